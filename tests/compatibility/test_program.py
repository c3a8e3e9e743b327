"""A program written against release 0.1. It must pass unchanged."""

import pickle
from pathlib import Path

import mazeway
import numpy as np
import pytest

SAVED = Path(__file__).parent / "saved"


def test_solves_and_explains():
    r = mazeway.solve(["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"])
    assert (r.solved, r.steps, r.cost, r.optimal, r.path.shape) == (True, 16, 16, True, (17, 2))
    assert [(event.step, event.at, event.kind) for event in r.events] == [(4, (0, 4), "lever")]
    reason = mazeway.solve("S.#E", nearest=True).reason
    assert (reason.kind, reason.at, reason.walls) == ("exit-unreachable", (0, 3), [(0, 2)])
    with pytest.raises(mazeway.MazeError) as caught:
        mazeway.Maze("S?E")
    assert isinstance(caught.value, ValueError)
    assert (caught.value.kind, caught.value.line, caught.value.column) == ("input", 1, 2)


def test_takes_arrays():
    maze = mazeway.Maze.from_walls(np.eye(3)[::-1] * [1, 0, 1])
    assert maze.solve(start=(0, 0), exit=(2, 2), diagonal=True, diagonal_cost=1).cost == 2
    assert [r.steps for r in maze.solve_many([[0, 0, 2, 2], [0, 0, 0, 2]])] == [4, None]
    assert maze.prepare().costs([[0, 0, 1, 1]]).tolist() == [2]
    assert mazeway.Maze.from_costs([[1, 9, 1], [2, 2, 1]]).solve(algorithm="dijkstra").cost == 5


def test_checks_grades_measures_and_generates():
    check = mazeway.check(".A.Sa.A.E", spend_keys=True)
    assert (check.solvable, check.sound, check.cost, len(check.softlock)) == (True, False, 5, 5)
    verdict = mazeway.verify("SE\n..", "DRU")
    assert (verdict.legal, verdict.complete, verdict.optimal, verdict.best) == (
        True,
        True,
        False,
        1,
    )
    assert mazeway.distances("S.#E").tolist() == [[0, 1, -1, -1]]
    made = mazeway.generate(9, 15, 7, algorithm="kruskal", keys=1)
    assert made == mazeway.Maze.load(SAVED / "generated.txt")


def test_opens_what_was_pickled():
    level, solution, failure, check, verdict = pickle.loads((SAVED / "results.pickle").read_bytes())
    assert level == mazeway.Maze.load(SAVED / "level.txt") == solution.maze
    assert solution.cost == level.solve().cost
    assert level.verify(solution.path).optimal
    assert (failure.solved, failure.reason.kind, failure.reason.at) == (False, "locked", (0, 2))
    assert (check.solvable, check.cost, len(check.softlock)) == (True, 5, 5)
    assert (verdict.legal, verdict.optimal, verdict.cost) == (True, False, 3)
