"""The answers. Each reads its fields from the native half, or from the pickle that it came in."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, overload

import numpy as np

from ._common import Drawn, check_version, versioned
from ._native import search_keywords
from ._types import Path, Position

if TYPE_CHECKING:
    from ._maze import Maze

T = TypeVar("T")


class _Field(Generic[T]):
    """An attribute that is fetched from the native result once, when it is first read."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, result: None, owner: type) -> _Field[T]: ...
    @overload
    def __get__(self, result: _Result, owner: type) -> T: ...
    def __get__(self, result: _Result | None, owner: type) -> Any:
        if result is None:
            return self
        value = result.__dict__[self._name] = getattr(result._live(), self._name)()
        return value


class _Result(Drawn):
    _PICKLED: ClassVar[tuple[str, ...]]
    _native: Any

    def __init__(self, native: Any, base: Maze, keywords: Mapping[str, Any]) -> None:
        self._native = native
        self._base = base
        self._keywords = keywords

    summary = _Field[str]("One line that sums it up.")
    settings = _Field[dict[str, Any]]("The ends and rules that applied, as keywords.")

    @property
    def maze(self) -> Maze:
        """The maze, with the ends and rules that applied."""
        # `settings` leaves out most rules that have their default, and a call may have reset one.
        search = search_keywords()
        given = {name: value for name, value in self._keywords.items() if name not in search}
        return self._base.replace(**(given | self.settings))

    def _live(self) -> Any:
        """The native result. A pickle has none, so there it is made again."""
        if self._native is None:
            self._native = self._ask_again({**self._keywords, **self.settings})
        return self._native

    def _ask_again(self, keywords: dict[str, Any]) -> Any:
        raise NotImplementedError

    def _picture(self, png: bool) -> bytes:
        picture: bytes = self._live().picture(png)
        return picture

    def __str__(self) -> str:
        return self.summary

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.summary}>"

    def __getstate__(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in ("summary", "settings", *self._PICKLED)}
        search = {name: v for name, v in self._keywords.items() if name not in self.settings}
        # Results for one maze share it, so a pickle of many holds it once.
        return versioned(maze=self._base, search=search, fields=fields)

    def __setstate__(self, state: dict[str, Any]) -> None:
        check_version(state)
        _Result.__init__(self, None, state["maze"], state["search"])
        # An older release's pickle lacks the newer fields.
        self.__dict__.update(dict.fromkeys(self._PICKLED) | state["fields"])


class Event(NamedTuple):
    """Something that happens on a route, after `step` steps and at the cell `at`.

    `kind` is "lever", "key", "door", "portal", "break", "warp", "switch", "push" or "floor".
    """

    step: int
    at: Position
    kind: str


class Reason:
    """Why there is no route. As a string it is its message."""

    def __init__(self, kind: str, at: Position | None, message: str, solution: Solution) -> None:
        self.kind = kind
        """One of "start-blocked", "exit-blocked", "lever-unreachable", "exit-unreachable",
        "locked", "out-of-keys", "stranded", "harm", "boxes", "gate" and "forced"."""
        self.at = at
        """The cell that it is about."""
        self.message = message
        """A sentence that a designer can act on."""
        self._solution = solution

    @property
    def walls(self) -> list[Position | tuple[Position, Position]] | None:
        """The fewest walls whose removal would connect an unreachable lever or exit.

        A wall between cells is the pair that it parts. Finding them may search the whole maze.
        """
        return self._solution._live().walls()  # type: ignore[no-any-return]

    @property
    def remedy(self) -> str | None:
        """What removing the walls achieves, as a sentence. Finding out solves the maze again."""
        return self._solution._live().remedy()[0]  # type: ignore[no-any-return]

    @property
    def walls_give_route(self) -> bool | None:
        """Whether there is a route once the walls are removed; None if that is not known."""
        return self._solution._live().remedy()[1]  # type: ignore[no-any-return]

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Reason {self.kind}: {self.message}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self._solution, "reason")


class Solution(_Result):
    """The route through a maze, or the reason there is none. It is true if there is a route."""

    _PICKLED = (
        *("solved", "steps", "cost", "number", "optimal", "lower_bound", "engine", "visited"),
        *("path", "pixels", "metres", "waypoints", "_events", "_reason"),
        *("turns", "_routes", "route_cells", "smoothed", "smoothed_jumps", "actions"),
    )

    actions: list[int] | None = None
    """For a Minigrid maze, the fewest of its own actions that win, as `env.step` takes them."""

    solved = _Field[bool]("Whether there is a route.")
    steps = _Field[int | None]("The number of moves, or None with no route.")
    cost = _Field[float | None]("The cost, as an int if it is whole, or None with no route.")
    number = _Field[float | None]("What the preset's judge counts; without a preset, the cost.")
    optimal = _Field[bool]("Whether there is a route and it is proven cheapest.")
    lower_bound = _Field[float | None]("With `good_enough`, a cost that no route is under.")
    engine = _Field[str]("The engine that ran. Its name may change between releases.")
    visited = _Field[int | None]("How many cells a textbook algorithm visited.")
    turns = _Field[int | None]("With `fewest_turns`, how often the route changes direction.")
    route_cells = _Field[int | None]("With `count_routes`, how many cells lie on a cheapest route.")
    path = _Field[Path | None](
        "Every cell, both ends included, as an (n, 2) array of rows and columns. With no route it "
        "is None, or the partial route that `nearest` asks for."
    )
    smoothed = _Field[list[Position] | None]("With `smooth`, waypoints that straight lines join.")
    smoothed_jumps = _Field[list[int]]("The places in `smoothed` that no line leads to.")
    pixels = _Field[list[tuple[int, int]] | None]("For a picture, the route as a line of (x, y).")
    metres = _Field[float | None]("For a ROS map, the route's length.")
    waypoints = _Field[list[tuple[float, float]] | None](
        "For a ROS map, its turns as (x, y) in metres."
    )
    _routes = _Field[str | None]("")
    _events = _Field[list[tuple[int, Position, str]]]("")
    _reason = _Field[tuple[str, Position | None, str] | None]("")

    @property
    def routes(self) -> int | None:
        """With `count_routes`, the number of cheapest routes."""
        # `int` refuses a string of more than 4,300 digits.
        return None if self._routes is None else int(Decimal(self._routes))

    @property
    def events(self) -> list[Event]:
        """What happens on the way, in order."""
        return [Event(*event) for event in self._events]

    @property
    def reason(self) -> Reason | None:
        """Why there is no route, or None if there is one."""
        return None if self._reason is None else Reason(*self._reason, self)

    def to_moves(self) -> str | None:
        """The chosen moves as U, D, L and R, with . for a wait. Any other is a `MazeError`."""
        moves: str | None = self._live().moves()
        return moves

    def to_text(self, *, color: bool = False) -> str:
        """The maze with the route on it, and the summary, as the command prints them."""
        text: str = self._live().text(color)
        return text

    def __bool__(self) -> bool:
        return self.solved

    def _ask_again(self, keywords: dict[str, Any]) -> Any:
        if not self.solved or self.path is None or self.engine in ("minigrid", "none"):
            return self._base.solve(**keywords)._native
        if self._routes is not None:
            # Only a search counts the routes.
            again = self._base.solve(**keywords)
            if again.path is not None and np.array_equal(again.path, self.path):
                return again._native
        # Another release, or an index, may have chosen this route where a search would not.
        verdict = self.maze.verify(self.path, max_states=keywords.get("max_states"))
        return verdict._native.to_solution()


class Check(_Result):
    """Whether a level can be won, and whether a player can get stuck. It is true if sound."""

    _PICKLED = ("sound", "solvable", "cost", "softlock", "softlock_shortest", "unreachable")

    sound = _Field[bool]("Whether it can be won and has no soft-lock.")
    solvable = _Field[bool]("Whether it can be won.")
    cost = _Field[float | None]("The least cost of winning, unless the best order is out of reach.")
    softlock = _Field[Path | None]("The shortest walk after which it cannot be won, as a path.")
    softlock_shortest = _Field[bool]("False only where proving that was past the limit.")
    unreachable = _Field[list[Position]]("The keys, levers and exits that no walk gets to.")

    def __bool__(self) -> bool:
        return self.sound

    def _ask_again(self, keywords: dict[str, Any]) -> Any:
        return self._base.check(**keywords)._native


class Verdict(_Result):
    """The grade of an answer. It is true if that is accepted."""

    _PICKLED = ("legal", "complete", "optimal", "accepted", "cost", "best", "failed_step", "_route")
    _route: Any

    legal = _Field[bool]("Whether every step obeys the rules.")
    complete = _Field[bool]("Whether it wins.")
    optimal = _Field[bool]("Whether it wins at the least cost.")
    accepted = _Field[bool]("Whether it is optimal, or its judge takes any route.")
    cost = _Field[float | None]("Its cost.")
    best = _Field[float | None]("The least cost of winning, or None if there is no route.")
    failed_step = _Field[int | None]("The first illegal step, counted from 1; 0 is the start.")

    def __bool__(self) -> bool:
        # An older pickle knows only the second.
        return self.accepted or self.optimal

    def _ask_again(self, keywords: dict[str, Any]) -> Any:
        return self._base.verify(self._route, **keywords)._native
