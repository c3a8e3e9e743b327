"""One call for each job, on a `Maze` or on anything that `Maze` reads."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, overload

from . import _arrays, _native, _types
from ._adapted import Adapted
from ._errors import MazeError
from ._maze import Maze, Prepared
from ._results import Check, Solution, Verdict

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from typing_extensions import Unpack

_SEARCH = frozenset(_native.search_keywords())


def _split(source: Maze | _types.Source, keywords: Mapping[str, Any]) -> tuple[Maze, Any]:
    """The maze, and the keywords that reading it has not used."""
    if isinstance(source, Maze):
        return source, keywords
    reading = {name: value for name, value in keywords.items() if name not in _SEARCH}
    return Maze(source, **reading), {name: keywords[name] for name in keywords.keys() & _SEARCH}


def solve(maze: Maze | _types.Source, **keywords: Unpack[_types.ReadingAndSearch]) -> Solution:
    """The cheapest route, or the reason there is none. See `Maze` and `Maze.solve`.

    >>> solve("S.A.a.E").reason.kind
    'locked'
    """
    level, rest = _split(maze, keywords)
    return level.solve(**rest)


def check(maze: Maze | _types.Source, **keywords: Unpack[_types.ReadingAndLimits]) -> Check:
    """Whether a level can be won, and whether a player can get stuck. See `Maze.check`."""
    level, rest = _split(maze, keywords)
    return level.check(**rest)


def verify(
    maze: Maze | _types.Source, route: _types.Answer, **keywords: Unpack[_types.ReadingAndLimits]
) -> Verdict:
    """Grades an answer: moves, a path, a number, or that there is no route. See `Maze.verify`."""
    level, rest = _split(maze, keywords)
    return level.verify(route, **rest)


def distances(
    maze: Maze | _types.Source, **keywords: Unpack[_types.ReadingAndRange]
) -> _types.Costs:
    """The cost from the nearest start to every cell, or -1. See `Maze.distances`."""
    level, rest = _split(maze, keywords)
    return level.distances(**rest)


def prepare(maze: Maze | _types.Source, **keywords: Unpack[_types.Reading]) -> Prepared:
    """Builds an index that answers most queries in microseconds."""
    level, rest = _split(maze, keywords)
    return level.prepare(**rest)


@overload
def solve_many(
    mazes: Iterable[Maze | _types.Source],
    /,
    *,
    ends: ArrayLike | None = None,
    **keywords: Unpack[_types.ReadingAndSearch],
) -> list[Solution]: ...
@overload
def solve_many(
    maze: Maze | _types.Source, /, queries: ArrayLike, **keywords: Unpack[_types.ReadingAndSearch]
) -> list[Solution]: ...
def solve_many(
    mazes: Any,
    /,
    queries: ArrayLike | None = None,
    *,
    ends: ArrayLike | None = None,
    **keywords: Any,
) -> list[Solution]:
    """Solves each of many mazes, or each of many queries on one maze, on all cores.

    The shape of `queries` is (n, 4) or (n, 2, 2): a start's row and column, then an exit's. `ends`
    has the same shape, and gives each of many mazes its own start and exit.

    >>> [r.steps for r in solve_many(["S.E", "S#E"])]
    [2, None]
    >>> [r.steps for r in solve_many(["S.E", "S#E"], ends=[[0, 0, 0, 1], [0, 2, 0, 2]])]
    [1, 0]
    """
    if ends is not None and (queries is not None or keywords.keys() & {"start", "exit"}):
        raise TypeError("ends gives each maze its start and exit, so they cannot be given again")
    if queries is not None and isinstance(mazes, list) and any(isinstance(m, Maze) for m in mazes):
        raise MazeError("queries are for one maze\nhelp: for many mazes, use ends=", "usage")
    if queries is not None:
        level, rest = _split(mazes, keywords)
        return level.solve_many(queries, **rest)
    if isinstance(mazes, str | bytes) or not isinstance(mazes, Iterable):
        raise MazeError("solve_many takes a list of mazes, or one maze and its queries", "usage")
    shared = _SEARCH | _types.Level.__optional_keys__
    rest = {name: value for name, value in keywords.items() if name in shared}
    sources = list(mazes)
    levels = []
    for index, (source, own) in enumerate(zip(sources, _own_ends(ends, len(sources)), strict=True)):
        if isinstance(source, Maze) and rest.keys() != keywords.keys():
            raise TypeError(f"a Maze cannot take {', '.join(keywords.keys() - shared)}")
        try:
            level = _split(source, keywords | own)[0]
            levels.append(level.replace(**own) if own and level is source else level)
        except MazeError as error:
            raise MazeError(
                f"maze {index}: {error}", error.kind, error.line, error.column
            ) from None
    if any(isinstance(level, Adapted) for level in levels):
        return [level.solve(**rest) for level in levels]
    solutions = _native.solve_mazes([level._native for level in levels], rest)
    return [Solution(native, level, rest) for native, level in zip(solutions, levels, strict=True)]


def _own_ends(ends: ArrayLike | None, count: int) -> list[dict[str, Any]]:
    if ends is None:
        return [{}] * count
    pairs = _arrays.pairs_of_ends(ends)
    if len(pairs) != count:
        raise MazeError(f"there are {count} mazes, and ends for {len(pairs)}", "usage")
    return [{"start": start, "exit": exit} for start, exit in pairs.tolist()]


def generate(
    rows: int,
    cols: int,
    seed: int,
    *,
    algorithm: str = "backtracker",
    braid: float = 0.0,
    levers: int = 0,
    keys: int = 0,
    line_art: bool = False,
    density: float | None = None,
) -> Maze:
    """A maze that can be won. The same arguments give the same maze as `mazeway generate` does.

    `braid` is the probability that a dead end is opened into a loop. Each of the `keys` has a door
    that cannot be avoided. With `line_art`, the walls lie between the cells. `density` is the share
    of walls for the algorithm "noise".

    >>> generate(21, 41, seed=7, keys=2).solve().solved
    True
    """
    size = {"rows": rows, "cols": cols, "seed": seed, "levers": levers, "keys": keys}
    style = {"algorithm": algorithm, "braid": braid, "line_art": line_art, "density": density}
    return Maze._of(_native.Maze.generate(size | style))
