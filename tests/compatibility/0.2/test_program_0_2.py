"""A Python program written against release 0.2. It must pass unchanged."""

import json
import pickle
from pathlib import Path

import mazeway
import numpy as np
import pytest
from mazeway import Maze, Mover, Solver
from minigrid.envs import EmptyEnv

SAVED = Path(__file__).parent / "saved"
EXAMPLES = Path(__file__).parents[3] / "examples" / "mazes"


def test_takes_the_new_rules():
    for text, keywords, cost in [
        ("#S\nE#", {"movement": "hex"}, 1),
        ("S#E", {"movement": [(0, 2)]}, 1),
        ("S#E", {"wrap": "horizontal"}, 1),
        ("S.\n..\nE.\n..", {"floors": 2}, 1),
        ("S.E.\n.#..", {"size": 2}, None),
        ("S.\n#E", {"turn_cost": 10, "facing": "W"}, 32),
        ("S.E.", {"slide": True}, None),
        ("SAAE#a", {"hold": "a", "spend": ["a"], "wide_doors": True}, 3),
        ("S...E", {"within": 2}, 2),
        ("a.S.", {"collect_keys": True, "exit": "start"}, 4),
        ("S5bt", {"legend": {"b": "box", "t": "target"}, "minimise": "pushes"}, 1),
    ]:
        assert mazeway.solve(text, **keywords).cost == cost, keywords
    r = mazeway.solve("S..\n..E", fewest_turns=True, count_routes=True, smooth=True)
    assert (r.turns, r.routes, r.route_cells) == (1, 3, 6)
    assert (r.smoothed, r.smoothed_jumps) == ([(0, 0), (1, 2)], [])
    assert mazeway.solve("S.L.LE", good_enough=60).lower_bound == 5
    assert mazeway.distances("S3.", max_cost=3).tolist() == [[0, 3, -1]]


def test_explains_doubts_and_grades():
    reason = mazeway.solve("S.#L#.#E").reason
    assert (reason.walls_give_route, type(reason.remedy)) == (False, str)
    assert mazeway.check("a.S>.AE").softlock_shortest
    with pytest.warns(mazeway.MazeWarning):
        (doubt,) = Maze("S.E.A").doubts
    assert isinstance(doubt, mazeway.Doubt)
    assert (doubt.kind, doubt.at, type(doubt.message)) == ("symbol", (0, 4), str)
    assert (doubt.line, doubt.column, doubt.pixel) == (None, None, None)
    with pytest.raises(mazeway.MazeError):
        Maze("S.E.A", strict=True)
    for answer in ("right, right", ["R", "R"], 2):
        assert mazeway.verify("S.E", answer).accepted
    assert mazeway.verify("S#E", None).accepted


def test_moves_units_in_a_game():
    solver = Solver(Maze("..99..\n..99..\n......"), diagonal=False)
    start, to = (0, 0), (0, 5)
    journey = solver.travel(start, to, mover=Mover(pays={9: 1}), smooth=True)
    assert isinstance(journey, mazeway.Journey)
    assert (journey.status, journey.steps, journey.cost, journey.events) == ("arrives", 5, 5, [])
    assert (len(journey.path), journey.smoothed, journey.smoothed_jumps) == (6, [start, to], [])
    assert not solver.travel(start, to, mover=Mover(size=2, pays={9: None}), within=1)
    assert solver.travel(start, [to], blocked=[start, (0, 1), to], within=1).cost == 8
    assert solver.travel(start, to, max_cost=1).status == "no-route"
    assert solver.travel(start, to, max_cost=1, nearest=True).status == "stops-short"
    assert solver.travel(start=start, to=to, budget=1).status == "unfinished"
    assert solver.resume(budget=1000).cost == 9

    reach = solver.reach((2, 0), max_cost=2, blocked=[(1, 0)])
    assert isinstance(reach, mazeway.Reach)
    assert (len(reach), (2, 2) in reach, reach.cells[0].tolist()) == (4, True, [1, 1])
    assert (reach.costs.tolist(), len(reach.path((1, 1)))) == ([2, 0, 1, 2], 3)

    solver[0, 1], solver[1, 0], solver[2, 0] = "wall", "door:red", 3
    assert (solver[1, 0], solver.line_of_sight(start, (0, 2))) == ("door:red", False)
    assert solver.travel(start, (2, 0), mover=Mover(hold="red")).cost == 4
    assert solver.travel(start, (0, 1), mover=Mover(pays={"wall": 7})).cost == 7

    field = solver.maze.flow_field(exit=to)
    assert isinstance(field, mazeway.FlowField)
    assert (field.next((0, 4)), len(field.path((0, 4))), field.distances[0, 4]) == (to, 2, 1)
    assert field.next_cells.shape == (3, 6, 2)


def test_answers_judges():
    assert mazeway.judge("1 3\nA.B", preset="cses-1193") == "YES\n2\nRR"
    caves = mazeway.read_cases("2\n5 1\n9 2\n0", **mazeway.presets()["boj-4485"])
    assert [cave.solve().number for cave in caves] == [8]
    made = mazeway.generate_input(1, rows=4, cols=12, preset="boj-14442")
    assert made == (SAVED / "boj-14442.txt").read_text()

    effort = {"seed": 1, "runs": 3, "seconds": 600, "time_limit": 60, "max_side": 3}
    report = mazeway.stress(lambda grid, k: 99, preset="leetcode-1293", **effort)
    assert isinstance(report, mazeway.StressReport)
    assert (bool(report), report.seed, report.passed, type(report.summary)) == (False, 1, 0, str)
    failure = report.failure
    assert isinstance(failure, mazeway.Counterexample)
    assert (failure.answer, len(failure.arguments), type(failure.cells)) == ("99", 2, int)
    assert mazeway.judge(failure.input, preset="leetcode-1293") == failure.expected
    assert (type(failure.message), type(failure.route)) == (str, str)


def test_serves_research():
    costs = Maze.from_costs([[1, 0.5], [0, 0.25]], zero_is_free=True)
    assert costs.solve().cost == 0.25
    block = Maze.from_walls(np.zeros((2, 1, 2), bool))
    assert block.solve(start=(0, 0, 0), exit=(1, 0, 0)).path.tolist() == [[0, 0, 0], [1, 0, 0]]
    assert Maze.from_connections([[[0, 1], [0, 0]], [[1, 0], [1, 0]]]).solve().steps == 2
    ends = [[0, 0, 0, 1], [0, 2, 0, 2]]
    assert [r.steps for r in mazeway.solve_many(["S.E", "S#E"], ends=ends)] == [1, 0]

    env = EmptyEnv(size=5)
    env.reset(seed=0)
    assert Maze.from_minigrid(env).solve().actions == [2, 2, 1, 2, 2]


def test_reads_maps():
    assert Maze.level_names(EXAMPLES / "tower.ldtk") == ["Cellar", "Attic"]
    assert Maze.load(EXAMPLES / "tower.ldtk", level="Attic").solve().cost == 5
    office = Maze.load(EXAMPLES / "office.yaml", start_xy=(-0.75, 0.25), exit_xy=(0.75, 0.25))
    r = office.solve()
    assert (r.metres, r.waypoints[0], office.cell_at_xy(0.75, 0.25)) == (2.5, (-0.75, 0.25), (2, 5))


def test_opens_what_was_saved():
    levels = sorted((SAVED / "levels").glob("*.txt"))
    assert len(levels) == 7
    for level in levels:
        maze, route = Maze.load(level), json.loads(level.with_suffix(".json").read_text())
        assert maze.solve().cost == route["cost"], level
        assert maze.verify(route["path"]).optimal, level
    made = mazeway.generate(7, 15, 7, algorithm="noise", density=0.4, keys=1)
    assert made == Maze.load(SAVED / "noise.txt")


def test_opens_what_was_pickled():
    saved = pickle.loads((SAVED / "results.pickle").read_bytes())
    keys = saved["keys"]
    assert keys.maze == Maze.load(SAVED / "levels" / "keys.txt")
    assert (keys.cost, keys.turns, keys.routes, keys.route_cells) == (14, 4, 3, 10)
    assert saved["hazards"].to_moves().count(".") == 1
    assert saved["solver"].travel((0, 0), (0, 3), mover=saved["mover"]).cost == 7
    assert (saved["real"].cost, saved["real"].maze.solve().cost) == (0.75, 0.75)
    assert (saved["floors"].shape, saved["floors"].solve().steps) == ((2, 1, 2), 2)
    assert saved["cave"].solve().number == 8
    assert (saved["check"].softlock_shortest, saved["verdict"].accepted) == (True, True)
    assert (saved["doubt"].kind, saved["doubt"].at) == ("symbol", (0, 4))
    assert saved["minigrid"].actions == [2, 2, 1, 2, 2]
