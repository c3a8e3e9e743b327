"""A map that is edited and asked of frame by frame."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypedDict

import numpy as np

from . import _native, _types
from ._common import check_version, versioned
from ._maze import Maze
from ._results import Event

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Mover:
    """Who makes a trip: the side of their square, the keys they hold, and what they pay.

    `pays` maps a kind of ground, named by its cost in the maze or as "wall", to what it costs this
    mover. None makes it a wall.

    >>> solver = Solver(Maze(".99.\\n...."))
    >>> solver.travel((0, 0), (0, 3), mover=Mover(pays={9: 1})).steps
    3
    """

    def __init__(
        self,
        *,
        size: int = 1,
        hold: str | Iterable[str] = (),
        pays: Mapping[int | Literal["wall"], int | None] | None = None,
    ) -> None:
        keys, prices = [hold] if isinstance(hold, str) else list(hold), dict(pays or {})
        self._native = _native.Mover(size, keys, prices)
        self._keywords: dict[str, Any] = {"size": size, "hold": keys, "pays": prices}

    def __repr__(self) -> str:
        return "Mover(size={size}, hold={hold}, pays={pays})".format_map(self._keywords)

    def __getstate__(self) -> dict[str, Any]:
        return versioned(keywords=self._keywords)

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_version(state)
        Mover.__init__(self, **state["keywords"])


class _Mobility(TypedDict, total=False):
    mover: Mover | None
    blocked: _types.Pair | Iterable[_types.Pair] | None


class _Trip(_Mobility, total=False):
    within: int | None
    max_cost: float | None
    nearest: bool | None
    smooth: bool | None
    budget: int | None


class Journey:
    """How a trip turns out. It is true if it has a route, even one that stops short."""

    def __init__(self, native: _native.Journey) -> None:
        self._native = native

    @property
    def status(self) -> Literal["arrives", "stops-short", "no-route", "unfinished"]:
        """A route stops short only with `nearest`, and is unfinished only with `budget`."""
        return self._native.status()

    @property
    def steps(self) -> int | None:
        """The number of moves, or None with no route."""
        return self._native.steps()

    @property
    def cost(self) -> float | None:
        """The cost, as an int if it is whole, or None with no route."""
        return self._native.cost()

    @cached_property
    def path(self) -> _types.Path | None:
        """Every cell, both ends included, as an (n, 2) array of rows and columns."""
        return self._native.path()

    @property
    def smoothed(self) -> list[_types.Position] | None:
        """With `smooth`, waypoints that straight lines join."""
        return self._native.smoothed()

    @property
    def smoothed_jumps(self) -> list[int]:
        """The places in `smoothed` that are come to by a jump, a climb or round an edge."""
        return self._native.smoothed_jumps()

    @property
    def events(self) -> list[Event]:
        """The doors, jumps and changes of floor on the way, in order."""
        return [Event(*event) for event in self._native.events()]

    def __bool__(self) -> bool:
        return self.steps is not None

    def __repr__(self) -> str:
        return f"<Journey {self.status}{f': {self.steps} steps' if self else ''}>"


class Reach:
    """The cells that a trip can get to. Later edits of the map leave it as it is."""

    def __init__(self, cells: _types.Path, previous: _types.Path, costs: _types.Costs) -> None:
        self.cells = cells
        """An (n, 2) array of rows and columns, in reading order."""
        self.costs = costs
        """The least cost of each."""
        self._previous = previous

    @cached_property
    def _places(self) -> dict[_types.Position, int]:
        return {(row, col): place for place, (row, col) in enumerate(self.cells.tolist())}

    def path(self, to: _types.Pair) -> _types.Path | None:
        """The cheapest route to a cell as an (n, 2) array, or None if that is out of reach."""
        places, at = [], (int(to[0]), int(to[1]))
        while at in self._places:
            places.append(self._places[at])
            at = tuple(self._previous[places[-1]].tolist())
        return np.take(self.cells, places[::-1], axis=0) if places else None

    def __contains__(self, at: _types.Pair) -> bool:
        return tuple(at) in self._places

    def __len__(self) -> int:
        return len(self.cells)

    def __repr__(self) -> str:
        return f"<Reach of {len(self)} cells>"


class Solver:
    """A map to edit, and to ask for many trips. It takes the rules as keywords.

    A cell is read and set as a legend names it: "wall", "floor", "door:red". A number is a cost.
    Threads take turns on one solver, and run side by side on one each.

    >>> solver = Solver(Maze("...\\n..."))
    >>> solver[0, 1] = "wall"
    >>> solver.travel((0, 0), (0, 2)).steps
    4
    """

    def __init__(self, maze: Maze, **keywords: Unpack[_types.Rules]) -> None:
        if not isinstance(maze, Maze):
            raise TypeError(f"a Solver takes a Maze, not {type(maze).__name__}")
        self._native = _native.Solver((maze.replace(**keywords) if keywords else maze)._native)

    @property
    def maze(self) -> Maze:
        """The map as it is now. While that is kept, the next edit copies the map."""
        return Maze._of(self._native.maze())

    def __getitem__(self, at: _types.Pair) -> str:
        cell = self._native.cell(at)
        if cell is None:
            raise IndexError(f"{tuple(at)} is outside the maze")
        return cell

    def __setitem__(self, at: _types.Pair, cell: str | int) -> None:
        self._native.set_cell(at, cell)

    def travel(
        self,
        start: _types.Pair,
        to: _types.Pair | Iterable[_types.Pair],
        **keywords: Unpack[_Trip],
    ) -> Journey:
        """The cheapest route to a cell, or to the nearest of several. It pulls no levers.

        `mover` is who goes, and `blocked` are cells that count as walls, but for the mover's own.
        It stops `within` so many moves of a target, and pays at most `max_cost`. With `nearest`
        it gets as near as it can, and `smooth` adds waypoints. With a `budget` it expands at most
        so many cells, and leaves the rest to `resume`.
        """
        return Journey(self._native.travel(start, to, keywords))

    def resume(self, budget: int) -> Journey:
        """Expands at most so many more cells for the last trip that had a budget."""
        return Journey(self._native.resume(budget))

    def reach(self, start: _types.Pair, max_cost: float, **keywords: Unpack[_Mobility]) -> Reach:
        """Every cell that can be got to for `max_cost`, with its route.

        >>> Solver(Maze("..3.")).reach((0, 0), 4).costs.tolist()
        [0, 1, 4]
        """
        return Reach(*self._native.reach(start, {**keywords, "max_cost": max_cost}))

    def line_of_sight(self, start: _types.Pair, end: _types.Pair) -> bool:
        """Whether the line between two cells' centres touches no wall, not even at a corner."""
        return self._native.line_of_sight(start, end)

    def __repr__(self) -> str:
        return f"<Solver of {self.maze!r}>"

    def __getstate__(self) -> dict[str, Any]:
        return versioned(maze=self.maze)

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_version(state)
        Solver.__init__(self, state["maze"])
