"""Minigrid, against the real environment, and maze-dataset's connection lists."""

import copy
import pickle
from types import SimpleNamespace
from typing import Any

import gymnasium
import numpy as np
import pytest
from mazeway import Maze, MazeError, MazeWarning
from minigrid import wrappers
from minigrid.core.world_object import Ball, Box, Door, Key, Wall


def make(name: str, seed: int = 0) -> Any:
    env = gymnasium.make(f"MiniGrid-{name}-v0")
    env.reset(seed=seed)
    return env


def wins(env: Any, actions: list[int]) -> bool:
    outcomes = [env.step(action)[1:3] for action in actions]
    return [(reward > 0, ended) for reward, ended in outcomes] == [
        *[(False, False)] * (len(actions) - 1),
        (True, True),
    ]


def fewest(env: Any) -> int | None:
    """Breadth first over copies of the environment itself."""
    env = copy.deepcopy(env.unwrapped)
    env.gen_obs = dict
    movable = ("door", "key", "ball", "box")

    def fork(state: Any) -> Any:
        after = copy.copy(state)
        after.grid = copy.copy(state.grid)
        after.grid.grid = list(state.grid.grid)
        front = state.grid.get(*state.front_pos)
        after.grid.set(*state.front_pos, copy.copy(front))
        return after

    def key(state: Any) -> Any:
        items = enumerate([*state.grid.grid, state.carrying])
        placed = tuple((at, item.encode()) for at, item in items if item and item.type in movable)
        return tuple(state.agent_pos), state.agent_dir, placed

    seen, wave = {key(env)}, [env]
    for count in range(1, 999):
        wave, before = [], wave
        for state, action in ((state, action) for state in before for action in range(6)):
            after = fork(state)
            reward, ended = after.step(action)[1:3]
            if reward > 0:
                return count
            if not ended and (name := key(after)) not in seen:
                seen.add(name)
                wave.append(after)
    return None


@pytest.mark.parametrize(
    "name", ["DoorKey-6x6", "MultiRoom-N2-S4", "FourRooms", "LavaCrossingS9N2", "DistShift1"]
)
def test_the_actions_win_and_none_fewer_do(name: str) -> None:
    for seed in range(4):
        env = make(name, seed)
        r = Maze.from_minigrid(env).solve()
        assert r.actions is not None
        assert r.path is not None
        assert r.cost == len(r.actions) == fewest(env)
        assert wins(env, r.actions)
        assert r.path[-1].tolist() == list(env.unwrapped.agent_pos)[::-1]


@pytest.mark.parametrize("name", ["DoorKey-16x16", "MultiRoom-N6", "LockedRoom"])
def test_an_episode_can_be_taken_up_at_any_step(name: str) -> None:
    env = wrappers.FullyObsWrapper(make(name, 1))
    actions = Maze.from_minigrid(env).solve().actions
    assert actions is not None
    for done, action in enumerate(actions[:-1], 1):
        env.step(action)
        if done % 7 == 0:
            assert Maze.from_minigrid(env).solve().cost == len(actions) - done
    assert wins(env, actions[-1:])


def test_things_are_unboxed_and_moved_out_of_the_way() -> None:
    env = make("Empty-6x6")
    for y in range(1, 5):
        env.unwrapped.grid.set(3, y, Wall())
    for x, y, item in (3, 2, Door("red", is_locked=True)), (2, 2, Ball()), (1, 4, Key("blue")):
        env.unwrapped.grid.set(x, y, item)
    locked = Maze.from_minigrid(env).solve()
    assert (locked.solved, locked.actions, "<svg" in locked.to_svg()) == (False, None, True)
    env.unwrapped.grid.set(1, 4, Box("blue", Key("red")))
    r = pickle.loads(pickle.dumps(Maze.from_minigrid(env).solve()))
    assert (r.cost, "<svg" in r.to_svg()) == (fewest(env), True)
    assert 4 in r.actions
    assert wins(env, r.actions)


def test_what_cannot_be_modelled_is_refused_by_name() -> None:
    class Teleporter(Wall):
        pass

    odd = make("Empty-5x5")
    odd.unwrapped.grid.set(2, 2, Teleporter())
    for env, words in (
        (make("Dynamic-Obstacles-5x5"), "DynamicObstaclesEnv has rules of its own"),
        (make("Unlock"), "UnlockEnv"),
        (wrappers.StochasticActionWrapper(make("Empty-5x5")), "StochasticActionWrapper"),
        (odd, r"Teleporter at \(2,2\)"),
        (gymnasium.make("MiniGrid-Empty-5x5-v0"), "not been reset"),
        ("S.E", "no Minigrid environment"),
    ):
        with pytest.raises(MazeError, match=words):
            Maze.from_minigrid(env)
    with pytest.raises(MazeError, match="diagonal cannot be set"):
        Maze.from_minigrid(make("Empty-5x5")).solve(diagonal=True)


def test_a_goal_beyond_the_end_of_the_episode_is_warned_of() -> None:
    env = make("Empty-5x5")
    env.unwrapped.max_steps = 4
    with pytest.warns(MazeWarning, match="ends in 4 steps, and the goal is 5 away"):
        Maze.from_minigrid(env).solve()


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (5, 1), (2, 2), (6, 9)])
def test_a_connection_list_keeps_its_coordinates(shape: tuple[int, int]) -> None:
    dice = np.random.default_rng(sum(shape))
    for share in 0.0, 0.6, 0.8, 1.0:
        joins = dice.random((2, *shape)) < share
        joins[0, -1] = joins[1, :, -1] = False
        start, end = dice.integers(0, shape, (2, 2)).astype(np.int8)
        expected = np.full(shape, np.inf)
        expected[tuple(start)] = 0
        for _ in range(expected.size):
            for axis, row, col in np.argwhere(joins):
                pair = ([row, row + 1 - axis], [col, col + axis])
                expected[pair] = np.minimum(expected[pair], expected[pair].min() + 1)
        maze = Maze.from_connections(
            SimpleNamespace(connection_list=joins, start_pos=start, end_pos=end)
        )
        assert (maze.starts, maze.exits) == ([tuple(start)], [tuple(end)])
        assert (maze.distances() == np.where(np.isinf(expected), -1, expected)).all()
        assert Maze.from_connections(joins).exits == [(shape[0] - 1, shape[1] - 1)]


def test_a_bad_connection_list_is_refused() -> None:
    for joins, words in (np.ones((2, 3, 3)), "out of the maze"), (np.zeros((3, 3, 2)), "shape"):
        with pytest.raises(MazeError, match=words):
            Maze.from_connections(joins)
