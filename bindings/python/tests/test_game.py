import heapq
import pickle
import threading

import mazeway
import numpy as np
import pytest
from mazeway import Maze, MazeError, Mover, Solver


def dijkstra(costs, start):
    best, queue = {}, [(0, start)]
    while queue:
        cost, (row, col) = heapq.heappop(queue)
        if best.setdefault((row, col), cost) == cost:
            for to in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
                inside = 0 <= to[0] < len(costs) and 0 <= to[1] < len(costs[0])
                if inside and costs[to] and to not in best:
                    heapq.heappush(queue, (cost + int(costs[to]), to))
    return best


def test_trips_and_reaches_follow_edits_movers_and_blockers():
    random, arrived = np.random.default_rng(1), 0
    costs = random.choice([0, 1, 1, 1, 2, 5], size=(12, 15))
    solver, duck = Solver(Maze.from_costs(costs)), Mover(pays={5: 1, 2: None})
    for _ in range(200):
        edited, start, target, *others = map(tuple, random.integers(0, 12, size=(8, 2)).tolist())
        costs[edited], costs[start] = random.choice([0, 1, 5]), 1
        solver[edited], solver[start] = int(costs[edited]) or "wall", "floor"
        seen = np.select([costs == 5, costs == 2], [1, 0], costs)
        seen[tuple(zip(*others, strict=True))], seen[start] = 0, 1
        best = dijkstra(seen, start)
        blocked = np.array([*others, start])
        journey = solver.travel(start, target, mover=duck, blocked=blocked)
        assert journey.cost == best.get(target)
        arrived += bool(journey)
        reach = solver.reach(start, 4, mover=duck, blocked=others)
        found = dict(zip(map(tuple, reach.cells.tolist()), reach.costs.tolist(), strict=True))
        assert found == {at: cost for at, cost in best.items() if cost <= 4}
        for at, cost in found.items():
            assert sum(seen[tuple(cell)] for cell in reach.path(at)[1:]) == cost
    assert arrived > 30
    assert solver.maze == Maze.from_costs(costs)


def test_the_options_of_a_trip():
    solver = Solver(Maze("L....A..#.\na....#..#."))
    assert solver.travel((0, 1), (0, 7)).status == "no-route"
    journey = solver.travel((0, 1), [(0, 9), (0, 7)], mover=Mover(hold="a"))
    assert (journey.steps, journey.events) == (6, [(4, (0, 5), "door")])
    assert solver.travel((0, 1), (0, 5), within=1).path[-1].tolist() == [0, 4]
    assert solver.travel((0, 1), (0, 9), nearest=True).status == "stops-short"
    assert solver.travel((0, 1), (1, 4), smooth=True).smoothed == [(0, 1), (1, 4)]
    assert solver.travel((0, 1), (0, 9), mover=Mover(pays={"wall": 3}), max_cost=20).cost == 14
    assert solver.travel((0, 0), (1, 4), budget=2).status == "unfinished"
    assert solver.resume(100).steps == 5
    assert solver.line_of_sight((0, 0), (1, 4))
    assert not solver.line_of_sight((1, 4), (1, 6))
    assert (solver[0, 5], (0, 2) in solver.reach((0, 1), 1)) == ("door:a", True)


def test_bad_arguments_are_named():
    solver = Solver(Maze("S.E"))
    with pytest.raises(MazeError, match=r"blocked cell \(5,5\) is outside"):
        solver.travel((0, 0), (0, 2), blocked=[(5, 5)])
    with pytest.raises(MazeError, match="blocked must be"):
        solver.travel((0, 0), (0, 2), blocked=np.array([[0, -1]]))
    with pytest.raises(MazeError, match="no unfinished trip"):
        solver.resume(1)
    with pytest.raises(MazeError, match="a cost must be a whole number from 1"):
        solver[0, 1] = 0
    with pytest.raises(MazeError, match="'mud' is not a meaning"):
        solver[0, 1] = "mud"
    with pytest.raises(TypeError, match="'diagonal'"):
        solver.travel((0, 0), (0, 2), diagonal=True)
    with pytest.raises(IndexError):
        solver[1, 0]


def test_solvers_and_movers_pickle():
    solver = Solver(Maze("S.E\n..."), diagonal=True)
    solver[0, 1] = 9
    solver, mover = pickle.loads(pickle.dumps((solver, Mover(pays={9: None}))))
    assert solver.travel((0, 0), (0, 2), mover=mover).steps == 4


def test_threads_share_a_solver():
    solver, steps = Solver(Maze.from_walls(np.zeros((50, 50)))), []

    def ask():
        steps.extend(solver.travel((0, 0), (49, 49)).steps for _ in range(200))

    threads = [threading.Thread(target=ask) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert steps == [98] * 800


def test_a_flow_field_leads_to_the_exit():
    field = Maze("S#E\n...").flow_field()
    assert (field.next((0, 0)), field.next((0, 2))) == ((1, 0), None)
    assert field.path((0, 0)).tolist() == [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    assert field.distances.tolist() == [[4, -1, 0], [3, 2, 1]]
    assert field.next_cells[0].tolist() == [[1, 0], [-1, -1], [-1, -1]]


def test_calls_on_one_large_maze_do_not_mix_their_rules():
    costs = np.random.default_rng(2).choice([0, 1, 1, 1, 1, 3], size=(400, 400))
    costs[200, 200] = costs[207, 195] = 1
    maze, ends = Maze.from_costs(costs), {"start": (200, 200), "exit": (207, 195)}
    for rules in [{}, {"diagonal": True}, {}, {"size": 2}, {"movement": "hex"}, {"breaks": 1}, {}]:
        expected = mazeway.Maze.from_costs(costs).distances(start=(200, 200), **rules)[207, 195]
        assert (maze.solve(**ends, **rules).cost or -1) == pytest.approx(expected)
