"""What the mazes share that are more than a grid of the library's: real costs, blocks, Minigrid."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from ._common import versioned
from ._errors import Doubt, MazeError
from ._maze import Maze


class Adapted(Maze):
    """It has no native half, so whatever it does not define afresh is refused."""

    def _refusal(self) -> str:
        raise NotImplementedError

    def _state(self) -> dict[str, Any]:
        """All that makes it what it is. `Maze._restored` takes it back."""
        raise NotImplementedError

    def __getattr__(self, name: str) -> Any:
        if name == "_native":
            raise MazeError(self._refusal(), "usage")
        raise AttributeError(f"'Maze' object has no attribute {name!r}")

    @property
    def notes(self) -> list[str]:
        return []

    @property
    def doubts(self) -> list[Doubt]:
        return []

    def cell_at_xy(self, x: float, y: float) -> None:
        return None

    def __str__(self) -> str:
        return repr(self)

    def __repr__(self) -> str:
        return f"<Maze of {'×'.join(map(str, self.shape))}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return NotImplemented
        return isinstance(other, Adapted) and self._state() == other._state()

    def __hash__(self) -> int:
        return hash(self.shape)

    def __reduce__(self) -> tuple[Any, ...]:
        return Maze._restored, (versioned(**self._state()),)


class Answer:
    """Stands in for a native result. A field that it is not given does not apply, and is None.

    It is drawn by a `likeness`: the same answer in a native maze of the same walls.
    """

    _BORROWED = frozenset({"picture", "text", "moves", "walls", "remedy", "to_solution"})

    def __init__(self, fields: Mapping[str, Any], likeness: Callable[[], Any]) -> None:
        self._fields = fields
        self._make_likeness = likeness

    @cached_property
    def _likeness(self) -> Any:
        return self._make_likeness()

    def __getattr__(self, name: str) -> Any:
        if name in self._BORROWED and name not in self._fields:
            return getattr(self._likeness, name)
        return lambda: self._fields.get(name)
