"""Mazes from NumPy arrays, and many questions at once, against a plain search."""

import heapq
import tracemalloc
from collections.abc import Iterator
from typing import Any

import mazeway
import numpy as np
import pytest
from mazeway import Maze, MazeError, MazeWarning
from numpy.typing import NDArray

DTYPES = ["?", "i1", "u1", "i2", "u2", ">u2", "i4", "u8", ">i8", "f2", "f4", "f8", "g", "c8", "O"]


def least_cost(costs: NDArray[Any], start: tuple[int, int], exit: tuple[int, int]) -> int | None:
    unsettled = {(int(row), int(col)) for row, col in np.argwhere(costs)}
    queue = [(0, start)]
    while queue:
        cost, (row, col) = heapq.heappop(queue)
        if (row, col) in unsettled:
            if (row, col) == exit:
                return cost
            unsettled.remove((row, col))
            for near in {
                (row + 1, col),
                (row - 1, col),
                (row, col + 1),
                (row, col - 1),
            } & unsettled:
                heapq.heappush(queue, (cost + int(costs[near]), near))
    return None


def layouts(array: NDArray[Any]) -> Iterator[NDArray[Any]]:
    yield array
    yield np.asfortranarray(array)
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield array.repeat(2, axis=0).repeat(3, axis=1)[::2, ::3]
    if array.dtype != object:
        # Not aligned, and not writable.
        yield np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


@pytest.mark.parametrize("dtype", DTYPES)
def test_any_dtype_and_layout_gives_the_same_maze(dtype: str) -> None:
    values = np.random.default_rng(1).integers(0, 2 if dtype == "?" else 4, (9, 70))
    weighted = Maze.from_costs(values.tolist())
    for array in layouts(values.astype(dtype)):
        assert (Maze.from_walls(array).to_walls() == (values != 0)).all()
        assert Maze.from_costs(array) == weighted
        assert (array == values).all()


@pytest.mark.parametrize("cols", [1, 7, 63, 64, 65])
@pytest.mark.parametrize("dearest", [1, 65_535])
def test_routes_are_legal_and_cheapest(cols: int, dearest: int) -> None:
    dice = np.random.default_rng(cols)
    costs = dice.integers(1, dearest + 1, (11, cols)) * (dice.random((11, cols)) > 0.25)
    maze = Maze.from_walls(costs == 0) if dearest == 1 else Maze.from_costs(costs)
    queries = dice.integers(0, costs.shape, (30, 2, 2))
    ends = [(tuple(start), tuple(exit)) for start, exit in queries.tolist()]
    expected = [least_cost(costs, start, exit) for start, exit in ends]
    assert any(expected)
    prepared = mazeway.prepare(maze)
    assert prepared.fallback is None
    assert prepared.costs(queries).tolist() == [-1 if cost is None else cost for cost in expected]
    for solutions in (
        [maze.solve(start=start, exit=exit) for start, exit in ends],
        [prepared.solve(start, exit) for start, exit in ends],
        mazeway.solve_many(maze, queries),
        mazeway.solve_many(maze.replace(start=start, exit=exit) for start, exit in ends),
        prepared.solve_many(queries.reshape(-1, 4)),
    ):
        assert [r.cost for r in solutions] == expected
        for r, (start, exit) in zip(solutions, ends, strict=True):
            assert (r.maze.starts, r.maze.exits) == ([start], [exit])
            if r.path is None:
                assert r.reason is not None
                continue
            assert (tuple(r.path[0]), tuple(r.path[-1])) == (start, exit)
            assert (np.abs(np.diff(r.path, axis=0)).sum(axis=1) == 1).all()
            entered = costs[tuple(r.path[1:].T)]
            assert entered.all()
            assert entered.sum() == r.cost


def test_an_array_has_the_ends_of_a_matrix() -> None:
    assert str(Maze.from_walls([[1, 0, 1], [1, 0, 1], [1, 0, 1]])) == "#S#\n#.#\n#E#\n"
    maze = Maze.from_walls(np.zeros((10, 10)))
    assert [maze.solve().steps, maze.solve(start=(9, 0)).steps] == [18, 9]
    assert maze.solve(start=(0, 0), exit=(9, 9), diagonal=True).steps == 9


def test_the_maze_keeps_no_view_of_the_array() -> None:
    walls = np.zeros((1, 3), bool)
    maze = Maze.from_walls(walls)
    walls[0, 1] = True
    assert maze.solve().solved


def test_zero_and_infinity_are_walls() -> None:
    assert str(Maze.from_costs([[1.0, np.inf], [0.0, 1.0]])) == "S#\n#E\n"


@pytest.mark.parametrize("cost", [-1, -np.inf, np.nan, 1e300, 1j])
def test_a_cost_that_is_none_says_how_to_mend_it(cost: complex) -> None:
    with pytest.raises(MazeError, match=r"(?s)cost at \(1,0\).*help: "):
        Maze.from_costs(np.array([[1, 1], [cost, 1]]))


@pytest.mark.parametrize(
    ("array", "words"),
    [
        (np.zeros(3, bool), "two dimensions"),
        (np.zeros((2, 2, 2, 2)), "two dimensions"),
        (np.zeros((0, 3), bool), "no cells"),
        ([[0], [0, 1]], "one length"),
        (np.array([[0], [0, 1]], object), "one length"),
        ([["#"]], "numbers"),
        ([[None]], "numbers"),
        (np.ma.array([[0, 1]], mask=[[False, True]]), "masked"),
        (np.broadcast_to(0, (60_000, 60_000)), "limit"),
    ],
)
def test_a_bad_array_is_refused(array: Any, words: str) -> None:
    for make in Maze.from_walls, Maze.from_costs:
        with pytest.raises(MazeError, match=words):
            make(array)


@pytest.mark.parametrize("value", [0, 2.5, True, "#", np.array(0, object)])
def test_an_oversized_array_is_refused_before_it_is_copied(value: Any) -> None:
    wide = np.broadcast_to(value, (100, 65_537))
    both = np.broadcast_to(wide, (2, *wide.shape))
    calls: list[tuple[Any, Any]] = [(Maze.from_connections, both)]
    for array in wide, list(wide), [wide[0].tolist()] * 100:
        calls += [(make, array) for make in (Maze, Maze.from_walls, Maze.from_costs, mazeway.solve)]
    tracemalloc.start()
    try:
        for make, array in calls:
            with pytest.raises(MazeError, match=r"65537.*past the limit"):
                make(array)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_a_batch_names_the_first_bad_item() -> None:
    maze = Maze("S.E")
    assert maze.solve_many([]) == mazeway.solve_many([]) == []
    for queries, words in (
        ([[0, 0, 0, 1]] + [[0, 0, 5, 5]] * 99, "query 1: the exit"),
        ([[0, 0, 0, 1], [0, -1, 0, 1]], "query 1"),
        ([[0, 0, 0.5, 1]], "whole numbers"),
        ([0, 0, 0, 1], "shape"),
    ):
        with pytest.raises(MazeError, match=words):
            maze.solve_many(queries)
    for bad in "S?E", "S..":
        with pytest.raises(MazeError, match="maze 1: "):
            mazeway.solve_many([maze, bad])
    assert [r.steps for r in mazeway.solve_many(["S*E", "S**E"], legend="*=wall", breaks=1)] == [
        2,
        None,
    ]


def test_an_end_that_leaves_its_corner_is_warned_of() -> None:
    walls = np.array([[1, 0, 0], [0, 0, 1], [1, 1, 1]])
    maze = Maze.from_walls(walls)
    for solve in maze.solve, lambda: mazeway.solve(walls), lambda: mazeway.solve_many([maze]):
        with pytest.warns(MazeWarning, match=r"start is at \(0,1\) and the exit is at \(1,0\)"):
            solve()
    with pytest.warns(MazeWarning, match=r"so the exit is at \(1,0\)"):
        maze.replace(start=(1, 1)).solve()
    assert [doubt.kind for doubt in maze.doubts] == ["ends"]
    assert maze.replace(start=(1, 1)).solve(exit=(0, 2)).steps == 2
    assert maze.solve_many([[1, 1, 0, 2]])[0].maze.doubts == []
    walled = Maze.from_walls([[1, 0, 1]] * 3)
    assert (walled.solve().steps, walled.doubts, len(walled.notes)) == (2, [], 1)


@pytest.mark.parametrize("cost", [1, 0.5])
def test_the_axes_that_np_where_gives_are_not_taken_for_cells(cost: float) -> None:
    maze = Maze.from_costs(np.full((4, 5), cost))
    for cells in [(0, 3)], [(0, 3), (1, 2)], [(0, 3), (1, 2), (3, 4)]:
        mask = np.zeros((4, 5), bool)
        mask[tuple(np.transpose(cells))] = True
        assert maze.replace(start=np.argwhere(mask)).starts == cells
        if len(cells) == 2:
            with pytest.raises(MazeError, match="argwhere"):
                maze.solve(start=np.where(mask))
        else:
            assert maze.replace(start=np.where(mask)).starts == cells


def test_each_of_many_mazes_may_have_its_own_ends() -> None:
    mazes: list[Any] = [np.zeros((3, 3)), Maze("S..E"), "S...\n...E"]
    ends = [[0, 0, 1, 1], [0, 3, 0, 2], [1, 0, 1, 3]]
    assert [r.steps for r in mazeway.solve_many(mazes, ends=ends)] == [2, 1, 3]
    with pytest.raises(MazeError, match="3 mazes, and ends for 2"):
        mazeway.solve_many(mazes, ends=ends[:2])
    with pytest.raises(MazeError, match="maze 1: the exit"):
        mazeway.solve_many(mazes, ends=[[0, 0, 1, 1]] * 3)
    with pytest.raises(MazeError, match="use ends="):
        mazeway.solve_many(mazes, ends)
