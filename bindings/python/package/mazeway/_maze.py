"""A maze, and a maze prepared for many queries."""

from __future__ import annotations

import os
import pathlib
import warnings
import zlib
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from . import _answers, _arrays, _native, _types
from ._common import Drawn, check_version, versioned
from ._errors import Doubt, MazeError, MazeWarning
from ._flow import FlowField
from ._results import Check, Solution, Verdict

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack


class Maze(Drawn):
    """A grid of cells with its ends and rules. It never changes, so threads may share it.

    `source` is maze text, a list of rows, nested lists, an array, the bytes of a file of any
    format, or a `pathlib.Path`. In a grid of only 0 and 1, 0 is floor and 1 is a wall.

    Keywords are named as the command's flags are. The ends are `start` and `exit`, each a
    (row, col) or a list of them; `exit` may also be "border", "anywhere" or "start". The rules are
    `diagonal`, `spend_keys`, `breaks`, `movement`, `floors`, `slide` and the rest. Reading takes
    `legend`, `preset`, `skip_lines`, `exact`, `input` and the flags for pictures, levels and ROS
    maps.

    >>> Maze("S*E\\n...", legend={"*": "wall"}).solve().steps
    4
    """

    __slots__ = ("_native",)

    def __init__(self, source: _types.Source, **keywords: Unpack[_types.Reading]) -> None:
        self._native = _read(source, keywords)
        for note in self._native.notes():
            if note.startswith("warning: "):
                warnings.warn(note.removeprefix("warning: "), MazeWarning, stacklevel=2)

    @classmethod
    def _of(cls, native: _native.Maze) -> Maze:
        maze = cls.__new__(cls)
        maze._native = native
        return maze

    @classmethod
    def load(cls, path: str | os.PathLike[str], **keywords: Unpack[_types.Reading]) -> Maze:
        """Reads a file: maze text, line art, a picture, or a Moving AI, Tiled, LDtk or ROS map."""
        return cls(pathlib.Path(os.fsdecode(path)), **keywords)

    @staticmethod
    def level_names(path: str | os.PathLike[str]) -> list[str]:
        """The levels of an LDtk project, as `level` takes them. Other files have none."""
        return _native.Maze.level_names(os.fsdecode(path))

    @classmethod
    def from_walls(cls, walls: ArrayLike, **keywords: Unpack[_types.Level]) -> Maze:
        """A maze from an array in which true or non-zero is a wall. Three dimensions are floors.

        An end that is never given is that of a matrix: the top-left or bottom-right corner if both
        are open, else one of the two openings in the border, with a warning unless that is a wall.

        >>> Maze.from_walls([[0, 1], [0, 0]]).solve().path.tolist()
        [[0, 0], [1, 0], [1, 1]]
        """
        array = _arrays.wall_bytes(walls)
        if array.ndim == 3:
            from ._costs import CostArray, CostMaze

            return CostMaze(CostArray.of_walls(array), keywords, is_even=True)
        # Not through `_of`: on a small maze, each call is a share of the time.
        maze = cls.__new__(cls)
        maze._native = _native.Maze.from_walls(array, keywords)
        return maze

    @classmethod
    def from_costs(
        cls, costs: ArrayLike, *, zero_is_free: bool = False, **keywords: Unpack[_types.Level]
    ) -> Maze:
        """A maze from the cost of entering each cell. Three dimensions are floors.

        Infinity is a wall, and so is 0 unless `zero_is_free`. Rules other than those of diagonals
        need whole costs up to 65,535.

        >>> Maze.from_costs([[1, 40], [0, 2]]).solve().cost
        42
        >>> Maze.from_costs([[1, 0.5], [0, 0.25]], zero_is_free=True).solve().cost
        0.25
        """
        from ._costs import CostArray, CostMaze

        array = _arrays.grid(costs, "costs")
        if array.ndim == 2 and _arrays.are_whole(array):
            whole, free = _arrays.whole_costs(array, zero_is_free)
            return cls._of(_native.Maze.from_costs(whole, free, keywords))
        return CostMaze(CostArray.of_costs(array, zero_is_free), keywords, is_even=False)

    @classmethod
    def from_connections(cls, connections: Any, **keywords: Unpack[_types.Level]) -> Maze:
        """A maze of maze-dataset's, or its `connection_list`, in that library's coordinates.

        The ends are its `start_pos` and `end_pos`, or else the corners.

        >>> Maze.from_connections([[[0, 1], [0, 0]], [[1, 0], [1, 0]]]).solve().path.tolist()
        [[0, 0], [0, 1], [1, 1]]
        """
        text = _arrays.connections_as_text(getattr(connections, "connection_list", connections))
        ends: Any = {"start": "start_pos", "exit": "end_pos"}
        ends = {name: getattr(connections, field, None) for name, field in ends.items()}
        given = {name: value for name, value in keywords.items() if value is not None}
        return cls._of(_native.Maze.read(text, {"input": "line-art"}).replace(ends | given))

    @staticmethod
    def from_minigrid(env: Any) -> Maze:
        """A Minigrid environment as it now stands. Its solution has the fewest `actions`.

        Positions are (row, col), which is Minigrid's (y, x). The environment is not changed.
        """
        from ._minigrid import Minigrid

        return Minigrid._of_env(env)

    @staticmethod
    def _restored(state: dict[str, Any]) -> Maze:
        """Pickles call this by its name."""
        from ._costs import CostMaze
        from ._minigrid import Minigrid

        check_version(state)
        return (CostMaze if state["kind"] == "costs" else Minigrid)._of_state(state)

    def cell_at_xy(self, x: float, y: float) -> _types.Position | None:
        """The cell at a point in metres, or None unless this is a ROS map that reaches there."""
        return self._native.cell_at_xy(x, y)

    def replace(self, **keywords: Unpack[_types.Level]) -> Maze:
        """The same cells with other ends or rules."""
        return self._of(self._native.replace(keywords))

    @property
    def shape(self) -> tuple[int, ...]:
        """The number of rows and of columns, after that of floors in three dimensions."""
        return self._native.shape()

    @property
    def starts(self) -> list[_types.Position]:
        """Where a route may begin, in reading order."""
        return self._native.ends()[0]

    @property
    def exits(self) -> list[_types.Position]:
        """Where a route may end, in reading order."""
        return self._native.ends()[1]

    @property
    def settings(self) -> dict[str, Any]:
        """The ends and rules, as keywords."""
        return self._native.settings()

    @property
    def notes(self) -> list[str]:
        """What the reader skipped, inferred or doubts, a sentence each."""
        moved = self._native.moved_ends()
        return self._native.notes() + (["warning: " * moved[1] + moved[0]] if moved else [])

    @property
    def doubts(self) -> list[Doubt]:
        """What the reader passed over or guessed. Each is a warning, or with `strict` an error."""
        doubts = [Doubt(*doubt) for doubt in self._native.doubts()]
        if (moved := self._native.moved_ends()) and moved[1]:
            doubts.append(Doubt("ends", moved[0], None, None, None, None))
        return doubts

    def to_walls(self) -> NDArray[np.bool_]:
        """A new array that is true for each wall cell. Walls between cells are not in it."""
        return self._native.walls()

    def solve(self, **keywords: Unpack[_types.LevelAndSearch]) -> Solution:
        """The cheapest route, or the reason there is none.

        It takes the ends, the rules, `algorithm`, `order`, `nearest`, `smooth` and `max_states`.
        """
        return Solution(self._native.solve(keywords), self, keywords)

    def solve_many(
        self, queries: ArrayLike, **keywords: Unpack[_types.RulesAndSearch]
    ) -> list[Solution]:
        """Solves each query, on all cores. The shape of `queries` is (n, 4) or (n, 2, 2).

        >>> [r.steps for r in Maze("S.#E").solve_many([[0, 0, 0, 1], [0, 0, 0, 3]])]
        [1, None]
        """
        if "start" in keywords or "exit" in keywords:
            raise TypeError("each query has its own start and exit")
        solutions = _native.solve_queries(self._native, _arrays.query_ends(queries), keywords)
        return [Solution(native, self, keywords) for native in solutions]

    def check(self, **keywords: Unpack[_types.LevelAndLimits]) -> Check:
        """Whether the level can be won, and whether a player can get stuck.

        >>> Maze(".A.Sa.A.E").check(spend_keys=True).softlock[-1].tolist()
        [0, 1]
        """
        return Check(self._native.check(keywords), self, keywords)

    def verify(self, route: _types.Answer, **keywords: Unpack[_types.LevelAndLimits]) -> Verdict:
        """Grades an answer: moves in letters or words, a path of (row, col), a number, or None.

        Text may hold any of those, or say "no path".

        >>> verdict = Maze("SE\\n..").verify("DRU")
        >>> verdict.legal, verdict.optimal, verdict.best
        (True, False, 1)
        """
        route = _answers.path_or_text(route)
        if isinstance(route, str):
            native = self._native.verify_answer(route, keywords)
        else:
            route = _arrays.path_cells(cast("ArrayLike", route))
            native = self._native.verify_path(route, keywords)
        verdict = Verdict(native, self, keywords)
        verdict._route = route
        return verdict

    def distances(self, **keywords: Unpack[_types.LevelAndRange]) -> _types.Costs:
        """The cost from the nearest start to every cell, and -1 where there is none.

        The array holds floats if a diagonal costs √2, and else integers. The search stops at
        `max_cost`, and the cells beyond get -1.

        >>> Maze("S.#E").distances().tolist()
        [[0, 1, -1, -1]]
        """
        return self._native.distances(keywords)

    def flow_field(self, **keywords: Unpack[_types.Level]) -> FlowField:
        """The way to the nearest exit from every cell, for steering a crowd.

        >>> Maze("S#E\\n...").flow_field().next((0, 0))
        (1, 0)
        """
        return FlowField(self._native.flow_field(keywords))

    def prepare(self, **keywords: Unpack[_types.Rules]) -> Prepared:
        """Builds an index that answers most queries in microseconds."""
        return Prepared(self.replace(**keywords))

    def _picture(self, png: bool) -> bytes:
        return self._native.picture(png)

    def __str__(self) -> str:
        """Maze text that reads back as an equal maze."""
        return self._native.text()

    def __repr__(self) -> str:
        return "<Maze of {}×{}>".format(*self.shape)

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __getstate__(self) -> dict[str, Any]:
        text = zlib.compress(str(self).encode(), 1)
        return versioned(text=text, preset=self._native.preset(), judging=self._native.judging())

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_version(state)
        judge = {"preset": state["preset"], **state.get("judging", {})}
        self._native = _native.Maze.restore(zlib.decompress(state["text"]), judge)


def _read(source: _types.Source, keywords: _types.Reading) -> _native.Maze:
    if isinstance(source, os.PathLike):
        return _native.Maze.load(os.fsdecode(source), keywords)
    if isinstance(source, bytes | bytearray | memoryview):
        return _native.Maze.read(bytes(source), keywords)
    if isinstance(source, str):
        if "\n" not in source and "." in source[-5:-2] and os.path.isfile(source):
            raise MazeError(f"{source!r} names a file, and is no maze\nhelp: use Maze.load for it")
        return _native.Maze.read(_arrays.encode(source), keywords)
    _arrays.check_size(source, "the maze")
    if keywords.keys() <= _types.Level.__optional_keys__ and _arrays.is_matrix(source):
        return _native.Maze.from_walls(_arrays.wall_bytes(cast("ArrayLike", source)), keywords)
    if hasattr(source, "connection_list"):
        raise MazeError("this is a maze of maze-dataset's\nhelp: use Maze.from_connections for it")
    if isinstance(source, np.ndarray) and source.ndim == 3:
        raise MazeError(
            "the array has more than two dimensions\n"
            "help: for floors, use Maze.from_walls or Maze.from_costs"
        )
    as_lines = any(keywords.get(name) for name in ("exact", "input", "skip_lines"))
    return _native.Maze.read(_arrays.rows_as_text(source, as_lines), keywords)


class Prepared:
    """A maze with an index, from `prepare`. Threads may share it.

    It pickles as its maze, and builds the index again when it is loaded.

    >>> Maze("S#E\\n...").prepare().solve((0, 0), (0, 2)).steps
    4
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        """The maze that was prepared."""
        self._native = _native.Prepared(maze._native)

    @property
    def engine(self) -> str:
        """The method chosen, or "online" where there is no index."""
        return self._native.engine()

    @property
    def fallback(self) -> str | None:
        """Why there is no index, if there is none. Answers are as right, only slower."""
        return self._native.fallback()

    @property
    def nbytes(self) -> int:
        """The memory that the index takes."""
        return self._native.nbytes()

    def solve(self, start: _types.Pair, exit: _types.Pair) -> Solution:
        """The cheapest route between two cells, or the reason there is none."""
        return Solution(self._native.solve(start, exit), self.maze, {})

    def solve_many(self, queries: ArrayLike) -> list[Solution]:
        """Solves each query, on all cores. The shape of `queries` is (n, 4) or (n, 2, 2)."""
        solutions = self._native.solve_many(_arrays.query_ends(queries))
        return [Solution(native, self.maze, {}) for native in solutions]

    def costs(self, queries: ArrayLike) -> _types.Costs:
        """The cost of each query alone, which is quicker, and -1 where there is no route."""
        return self._native.costs(_arrays.query_ends(queries))

    def __repr__(self) -> str:
        return f"<Prepared by {self.engine}: {self.maze!r}>"

    def __getstate__(self) -> dict[str, Any]:
        return versioned(maze=self.maze)

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_version(state)
        Prepared.__init__(self, state["maze"])
