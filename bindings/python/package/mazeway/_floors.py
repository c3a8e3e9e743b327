"""From the library's floors, which are bands of rows, to places of three numbers."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import numpy as np


class Lifted:
    """A native result about a stack of floors of `rows` each, with (floor, row, col) for places."""

    def __init__(self, native: Any, rows: int, settings: dict[str, Any]) -> None:
        self._native = native
        self._rows = rows
        self._settings = settings

    def _place(self, at: Any) -> Any:
        return None if at is None else (*divmod(at[0], self._rows), at[1])

    def _words(self, text: str) -> str:
        def lift(found: re.Match[str]) -> str:
            return "({},{},{})".format(*self._place((int(found[1]), int(found[2]))))

        return re.sub(r"\((\d+),(\d+)\)(?: on floor \d+)?", lift, text)

    def _cells(self, path: Any) -> Any:
        return np.column_stack([*np.divmod(path[:, 0], self._rows), path[:, 1]])

    def settings(self) -> dict[str, Any]:
        return self._settings

    def __getattr__(self, name: str) -> Any:
        lifts: dict[str, Callable[[Any], Any]] = {
            "path": self._cells,
            "softlock": self._cells,
            "summary": self._words,
            "walls": lambda cells: [self._place(at) for at in cells],
            "unreachable": lambda cells: [self._place(at) for at in cells],
            "_events": lambda events: [(step, self._place(at), kind) for step, at, kind in events],
            "_reason": lambda why: (why[0], self._place(why[1]), self._words(why[2])),
        }
        method = getattr(self._native, name)
        if name not in lifts:
            return method
        return lambda: None if (value := method()) is None else lifts[name](value)
