"""An array of real costs, or of many floors, as the engine for those takes it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _arrays, _native
from ._errors import MazeError
from ._types import Path, Position

# No sum of 2³⁰ of these overflows.
_DEAREST = 1e290


class CostArray:
    """A copy of the costs with infinity for each wall, inside a border of walls."""

    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self.shape = shape
        self._bordered = np.empty([side + 2 for side in shape], dtype)
        for axis in range(len(shape)):
            self._bordered.swapaxes(0, axis)[[0, -1]] = np.inf
        self.cells: NDArray[np.floating[Any]] = self._bordered[(slice(1, -1),) * len(shape)]

    @classmethod
    def of_walls(cls, walls: NDArray[Any]) -> CostArray:
        array = cls(walls.shape, np.float32)
        array.cells[...] = np.where(walls != 0, np.float32(np.inf), np.float32(1))
        return array

    @classmethod
    def of_costs(cls, costs: NDArray[Any], zero_is_free: bool) -> CostArray:
        least = costs.real.min()
        if not least >= 0 or (costs.dtype.kind == "c" and costs.imag.any()):
            _arrays.refuse_cost(costs, ~(costs.real >= 0) | (costs.imag != 0))
        costs = costs.real
        if costs.dtype.kind == "f" and costs.itemsize >= 8:
            is_huge = (costs > _DEAREST) & (costs != np.inf)
            if is_huge.any():
                _arrays.refuse_cost(costs, is_huge)
        array = cls(costs.shape, np.float32 if np.can_cast(costs.dtype, "f4") else np.float64)
        array.cells[...] = costs
        if least == 0 and not zero_is_free:
            array.cells[costs == 0] = np.inf
        return array

    @cached_property
    def is_whole(self) -> bool:
        """Whether the library's own grids could hold these costs."""
        return _arrays.are_whole(self.cells)

    def _numbers(self, cells: Sequence[Position]) -> list[int]:
        numbers = np.ravel_multi_index(tuple(np.transpose(cells) + 1), self._bordered.shape)
        return [int(number) for number in np.ravel(numbers)]

    def route(
        self, starts: Sequence[Position], exits: Sequence[Position], rules: Mapping[str, Any]
    ) -> Path | None:
        found = _native.real_route(
            self._bordered, self._numbers(starts), self._numbers(exits), rules
        )
        if not found.size:
            return None
        return (np.column_stack(np.unravel_index(found, self._bordered.shape)) - 1).astype(np.int32)

    def distances(
        self, starts: Sequence[Position], most: float, rules: Mapping[str, Any]
    ) -> NDArray[np.float64]:
        if not most >= 0:
            raise MazeError(f"max_cost must be a number from 0, not {most}", "usage")
        found = _native.real_distances(self._bordered, self._numbers(starts), most, rules)
        return found.reshape(self._bordered.shape)[(slice(1, -1),) * len(self.shape)].copy()

    def cost_of(self, path: NDArray[Any], rules: Mapping[str, Any]) -> float:
        """The cost of a legal path, as an int if it is whole."""
        entered = self.cells[tuple(path[1:].T)].astype(np.float64)
        if str(rules.get("diagonal_cost")) != "1":
            entered[np.abs(np.diff(path, axis=0)).sum(axis=1) == 2] *= math.sqrt(2)
        cost = float(entered.sum())
        return int(cost) if cost.is_integer() and cost < 2**53 else cost
