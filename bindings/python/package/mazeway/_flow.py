"""The way to an exit from every cell at once."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from . import _native, _types

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class FlowField:
    """For each cell, the next one on a cheapest way to an exit, from `Maze.flow_field`.

    Whoever follows it carries nothing: doors are shut, walls hold, and levers do not count.
    """

    def __init__(self, native: _native.FlowField) -> None:
        self._native = native

    def next(self, at: _types.Pair) -> _types.Position | None:
        """Where to go from a cell. None on an exit, and where no way leads to one."""
        return self._native.next(at)

    def path(self, start: _types.Pair) -> _types.Path:
        """Every cell from there to an exit, as an (n, 2) array. It is empty if there is no way."""
        return self._native.path(start)

    @cached_property
    def next_cells(self) -> NDArray[np.int32]:
        """`next` for every cell, as a (rows, cols, 2) array with -1 for none."""
        return self._native.next_cells()

    @cached_property
    def distances(self) -> _types.Costs:
        """The cost from each cell to the nearest exit, and -1 where there is none."""
        return self._native.distances()
