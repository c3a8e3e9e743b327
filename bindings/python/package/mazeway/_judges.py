"""Online judges' problems: their inputs, and what they expect."""

from __future__ import annotations

import os
import warnings
from typing import TYPE_CHECKING, Any

from . import _arrays, _native, _types
from ._errors import MazeWarning
from ._maze import Maze

if TYPE_CHECKING:
    from typing_extensions import Unpack


def presets() -> dict[str, dict[str, Any]]:
    """Each preset's name, and the keywords that it stands for.

    >>> presets()["boj-14442"]["fields"]
    'rows cols breaks'
    """
    return dict(_native.presets())


def _cases(source: _types.Source, keywords: _types.Reading) -> list[Maze]:
    if isinstance(source, os.PathLike):
        cases = _native.load_cases(os.fsdecode(source), keywords)
    elif isinstance(source, str | bytes):
        text = _arrays.encode(source) if isinstance(source, str) else source
        cases = _native.read_cases(text, keywords)
    else:
        return [Maze(source, **keywords)]
    for note in (note for case in cases for note in case.notes()):
        if note.startswith("warning: "):
            warnings.warn(note.removeprefix("warning: "), MazeWarning, stacklevel=3)
    return [Maze._of(case) for case in cases]


def read_cases(source: _types.Source, **keywords: Unpack[_types.Reading]) -> list[Maze]:
    """Each maze of an input that has several, by its preset or with `cases=True`.

    >>> [maze.solve().steps for maze in read_cases("S.E\\n\\nSE", cases=True)]
    [2, 1]
    """
    return _cases(source, keywords)


def judge(source: _types.Source, **keywords: Unpack[_types.Reading]) -> str:
    """What a preset's judge expects for an input, as `solve --format judge` prints it.

    >>> judge("grid = [[0,1,0]], k = 1", preset="leetcode-1293")
    '2'
    """
    return "\n".join(_native.judge(maze._native) for maze in _cases(source, keywords))


def generate_input(
    seed: int,
    *,
    rows: int | None = None,
    cols: int | None = None,
    algorithm: str = "noise",
    density: float | None = None,
    **keywords: Unpack[_types.Reading],
) -> str:
    """An input in a judge's form that has a route, as `mazeway generate --preset` prints it.

    >>> generate_input(1, rows=2, cols=5, preset="boj-2178").splitlines()[0]
    '2 5'
    """
    return _native.generate_input(seed, (rows, cols), algorithm, density, keywords)
