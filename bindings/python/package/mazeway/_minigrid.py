"""A Minigrid environment as it stands, and the fewest of its own actions that reach the goal."""

from __future__ import annotations

import warnings
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _types
from ._adapted import Adapted, Answer
from ._errors import MazeError, MazeWarning
from ._maze import Maze
from ._results import Solution

_LEFT, _RIGHT, _FORWARD, _PICKUP, _DROP, _TOGGLE = range(6)
# For each of Minigrid's directions, the rows and columns of a step.
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_GROUND = {"wall": "#", "lava": "#", "goal": "E", "floor": ",", "door": "D"}
_PORTABLE = ("key", "ball", "box")
_OTHER_ACTIONS = {"ActionWrapper", "MoveActionWrapper", "NoDeath"}
_MAX_STATES = 2_000_000

Cell = tuple[int, ...]
# A kind, a colour, and for a box the thing inside it.
Thing = tuple[str, str, Any]


class _State(NamedTuple):
    at: Cell
    facing: int
    carried: Thing | None
    things: frozenset[tuple[Cell, Thing]]
    # The doors that are not open, each with the colour of its lock if it is locked.
    doors: frozenset[tuple[Cell, str | None]]


def _kind(item: Any, where: str) -> str:
    kind: str = item.type
    if type(item).__module__ != "minigrid.core.world_object" or kind not in (*_GROUND, *_PORTABLE):
        raise MazeError(f"the {type(item).__name__} {where} is not one of Minigrid's own objects")
    return kind


def _thing(item: Any, where: str) -> Thing | None:
    if item is None:
        return None
    if _kind(item, where) not in _PORTABLE:
        raise MazeError(f"the {item.type} {where} cannot be modelled")
    inside = _thing(item.contains, f"in the box {where}") if item.type == "box" else None
    return item.type, item.color if item.type == "key" else "", inside


def _unwrapped(env: Any) -> Any:
    while env is not getattr(env, "unwrapped", env):
        if any(base.__name__ in _OTHER_ACTIONS for base in type(env).__mro__):
            raise MazeError(
                f"{type(env).__name__} changes what the actions do, and cannot be modelled\n"
                "help: env.unwrapped gives the answer without it"
            )
        env = env.env
    bases = [base for base in type(env).__mro__ if base.__name__ == "MiniGridEnv"]
    if not bases:
        raise MazeError(f"{type(env).__name__} is no Minigrid environment", "usage")
    if type(env).step is not vars(bases[0])["step"]:
        raise MazeError(
            f"{type(env).__name__} has rules of its own, which cannot be modelled\n"
            "help: the task must be to reach the goal square, among things that stay still"
        )
    if env.agent_pos is None or min(env.agent_pos) < 0:
        raise MazeError("the environment has not been reset", "usage")
    return env


class Minigrid(Adapted):
    def __init__(self, ground: tuple[str, ...], first: _State, steps_left: int) -> None:
        self._ground = ground
        self._first = first
        self._steps_left = steps_left

    @classmethod
    def _of_env(cls, env: Any) -> Minigrid:
        env = _unwrapped(env)
        ground = [["."] * env.grid.width for _ in range(env.grid.height)]
        things, doors = [], []
        for row, col in np.ndindex(env.grid.height, env.grid.width):
            if (item := env.grid.get(col, row)) is None:
                continue
            where = f"at ({row},{col})"
            ground[row][col] = _GROUND.get(_kind(item, where), ".")
            if item.type in _PORTABLE and (thing := _thing(item, where)):
                things.append(((row, col), thing))
            elif item.type == "door" and not item.is_open:
                doors.append(((row, col), item.color if item.is_locked else None))
        if not any("E" in row for row in ground):
            raise MazeError(f"{type(env).__name__} has no goal square to reach")
        at = int(env.agent_pos[1]), int(env.agent_pos[0])
        carried = _thing(env.carrying, "in the agent's hands")
        first = _State(at, int(env.agent_dir), carried, frozenset(things), frozenset(doors))
        return cls(tuple(map("".join, ground)), first, int(env.steps_remaining))

    def _refusal(self) -> str:
        return "a Minigrid maze has its own ends and rules, and can only be solved and drawn"

    @property
    def shape(self) -> tuple[int, ...]:
        return len(self._ground), len(self._ground[0])

    @property
    def starts(self) -> list[_types.Position]:
        return [self._first.at]

    @property
    def exits(self) -> list[_types.Position]:
        return [at for at in np.ndindex(self.shape) if self._ground[at[0]][at[1]] == "E"]

    @property
    def settings(self) -> dict[str, Any]:
        return {}

    def to_walls(self) -> NDArray[np.bool_]:
        return np.array([[symbol == "#" for symbol in row] for row in self._ground])

    def replace(self, **keywords: Any) -> Maze:
        for name in (name for name, value in keywords.items() if value is not None):
            raise MazeError(f"{name} cannot be set: {self._refusal()}", "usage")
        return self

    def _likeness(self) -> Maze:
        return Maze.from_walls(self.to_walls(), start=self.starts, exit=self.exits)

    def _picture(self, png: bool) -> bytes:
        return self._likeness()._picture(png)

    def _moves(self, state: _State, may_drop: bool) -> Iterator[tuple[int, _State]]:
        """All but shutting a door and stepping into lava, which never help."""
        at, facing, carried, things, doors = state
        front = at[0] + _STEPS[facing][0], at[1] + _STEPS[facing][1]
        if not (0 <= front[0] < len(self._ground) and 0 <= front[1] < len(self._ground[0])):
            # Minigrid fails at any action of an agent that faces out of the grid.
            return
        ground = self._ground[front[0]][front[1]]
        thing = next((thing for cell, thing in things if cell == front), None)
        door = next((door for door in doors if door[0] == front), None) if ground == "D" else None
        if thing:
            others = things - {(front, thing)}
            if not carried:
                yield _PICKUP, _State(at, facing, thing, others, doors)
            if thing[0] == "box":
                emptied = others | {(front, thing[2])} if thing[2] else others
                yield _TOGGLE, _State(at, facing, carried, emptied, doors)
        elif door:
            if door[1] is None or carried == ("key", door[1], None):
                yield _TOGGLE, _State(at, facing, carried, things, doors - {door})
        elif ground != "#":
            yield _FORWARD, _State(front, facing, carried, things, doors)
            if carried and may_drop and ground == ".":
                yield _DROP, _State(at, facing, None, things | {(front, carried)}, doors)
        yield _LEFT, _State(at, (facing - 1) % 4, carried, things, doors)
        yield _RIGHT, _State(at, (facing + 1) % 4, carried, things, doors)

    def _search(self, max_states: int) -> list[tuple[int, _State]] | None:
        """Each action with the state that it leads to, breadth first."""
        first = self._first
        loose = [thing for _, thing in first.things] + [first.carried] * bool(first.carried)
        # Hands need be freed only to take something else.
        may_drop = len(loose) > 1 or any(thing and thing[2] for thing in loose)
        came_by: dict[_State, tuple[int, _State] | None] = {first: None}
        queue = deque([first])
        while queue:
            state = queue.popleft()
            if self._ground[state.at[0]][state.at[1]] == "E":
                plan = []
                while step := came_by[state]:
                    plan.append((step[0], state))
                    state = step[1]
                return plan[::-1]
            if len(came_by) > max_states:
                raise MazeError(
                    f"the search has passed the limit of {max_states} states, with {len(loose)} "
                    "things that can be carried\nhelp: raise it with max_states",
                    "limit",
                )
            for action, after in self._moves(state, may_drop):
                if after not in came_by:
                    came_by[after] = action, state
                    queue.append(after)
        return None

    def solve(self, **keywords: Any) -> Solution:
        self.replace(**{name: value for name, value in keywords.items() if name != "max_states"})
        plan = self._search(keywords.get("max_states") or _MAX_STATES)
        is_solved = plan is not None
        fields: dict[str, Any] = {"solved": is_solved, "optimal": is_solved, "engine": "minigrid"}
        fields |= {"settings": {}, "_events": []}
        if plan is None:
            why = "no actions lead to the goal at ({},{})".format(*self.exits[0])
            fields |= {"summary": f"no route: {why}", "moves": None}
            fields |= {"_reason": ("exit-unreachable", self.exits[0], why)}
            return Solution(Answer(fields, self._without_route), self, keywords)
        if len(plan) > self._steps_left:
            late = f"the episode ends in {self._steps_left} steps, and the goal is {len(plan)} away"
            warnings.warn(late, MazeWarning, stacklevel=2)
        cells = [self._first.at, *(state.at for action, state in plan if action == _FORWARD)]
        path = np.array(cells, np.int32)
        ends = "start ({},{}) → exit ({},{})".format(*cells[0], *cells[-1])
        fields |= {"path": path, "steps": len(path) - 1, "cost": len(plan), "number": len(plan)}
        fields |= {"summary": f"{len(plan)} action{'s' * (len(plan) != 1)}: {ends}"}
        answer = Answer(fields, lambda: self._likeness().verify(path)._native.to_solution())
        solution = Solution(answer, self, keywords)
        solution.actions = [action for action, _ in plan]
        return solution

    def _without_route(self) -> Any:
        """Here what the agent cannot pass is a wall."""
        walls = self.to_walls()
        for at, _ in (*self._first.things, *(door for door in self._first.doors if door[1])):
            walls[at] = True
        return Maze.from_walls(walls, start=self.starts, exit=self.exits).solve()._native

    def _state(self) -> dict[str, Any]:
        state = {"ground": self._ground, "first": tuple(self._first), "steps": self._steps_left}
        return {"kind": "minigrid", **state}

    @classmethod
    def _of_state(cls, state: dict[str, Any]) -> Minigrid:
        return cls(state["ground"], _State(*state["first"]), state["steps"])
