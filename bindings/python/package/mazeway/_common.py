"""What mazes and results share: they draw themselves, and pickle under a version."""

from __future__ import annotations

from typing import Any

from ._errors import MazeError

PICKLE_VERSION = 1


class Drawn:
    __slots__ = ()

    def _picture(self, png: bool) -> bytes:
        raise NotImplementedError

    def to_svg(self) -> str:
        """A picture of it, as an SVG document."""
        return self._picture(png=False).decode()

    def to_png(self) -> bytes:
        """A picture of it, as a PNG file."""
        return self._picture(png=True)

    def _repr_svg_(self) -> str:
        return self.to_svg()


def versioned(**state: Any) -> dict[str, Any]:
    return {"version": PICKLE_VERSION, **state}


def check_version(state: dict[str, Any]) -> None:
    if state["version"] != PICKLE_VERSION:
        raise MazeError(
            f"this pickle is of version {state['version']}, and this mazeway reads "
            f"{PICKLE_VERSION}\nhelp: use a newer mazeway"
        )
