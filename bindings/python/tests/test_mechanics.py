"""Hexes, floors, boxes and the other mechanics, as keywords, results and pickles."""

import math
import pickle
from pathlib import Path

import mazeway
import numpy as np
import pytest
from mazeway import Maze

MAZES = Path(__file__).parents[3] / "examples" / "mazes"
LEVELS = "boxes collect conveyors fire floors guards hexes ice knight large-player plate spikes"


def test_rules_are_keywords() -> None:
    assert mazeway.solve("S##\n##E", movement="knight").steps == 1
    assert mazeway.solve("S#.#E", movement=[(0, 2), (1, 0)]).steps == 2
    assert mazeway.solve("S...E", wrap="horizontal").steps == 1
    assert mazeway.solve("E.S", turn_cost=3, facing="E").cost == 8
    assert mazeway.solve("S..E", slide=True, minimise="moves").cost == 1
    assert mazeway.solve("SAE#a", hold=["a"]).steps == 2
    assert mazeway.solve("L.S...L", exit="start").steps == 12
    assert [r.steps for r in mazeway.solve_many([Maze("S..#E")], within=2)] == [2]
    assert mazeway.distances("S..E", max_cost=1).tolist() == [[0, 1, -1, -1]]


def test_an_array_keeps_an_exit_that_is_a_word() -> None:
    maze = Maze.from_walls(np.zeros((5, 5)), start=(1, 2), exit="border")
    assert (maze.solve().steps, maze.settings["exit"]) == (1, "border")


def test_turns_and_routes_are_there_when_asked_for() -> None:
    plain = mazeway.solve("S..\n..E")
    assert (plain.turns, plain.routes, plain.route_cells) == (None, None, None)
    asked = mazeway.solve("S..\n..E", fewest_turns=True, count_routes=True)
    assert (asked.turns, asked.routes, asked.route_cells) == (1, 3, 6)
    assert Maze.from_walls(np.zeros((51, 51))).solve(count_routes=True).routes == math.comb(100, 50)


def test_events_and_reasons_have_the_new_kinds() -> None:
    legend = "k=switch:x,H=gate:x,W=warp:y,w=landing:y,b=box,F=fire"
    events = mazeway.solve("SkHW#wbE.", legend=legend).events
    assert [event.kind for event in events] == ["switch", "warp", "push", "push"]
    assert mazeway.solve("S\nE", floors=2).events == [(1, (1, 0), "floor")]
    for text, kind in [("S.E.F", "harm"), ("SbE", "boxes"), ("SHE", "gate"), ("SWE#w", "forced")]:
        reason = mazeway.solve(text, legend=legend).reason
        assert reason is not None
        assert reason.kind == kind


@pytest.mark.parametrize("name", [*LEVELS.split(), "switches", "turns", "warps", "wrap"])
def test_levels_and_their_answers_pickle(name: str) -> None:
    maze = Maze.load(MAZES / f"{name}.txt")
    assert pickle.loads(pickle.dumps(maze)) == maze
    # Its free cells make the routes endless.
    counted = maze.solve(count_routes=name != "conveyors")
    for result in (maze.solve(), counted, maze.check()):
        again = pickle.loads(pickle.dumps(result))
        for field in result._PICKLED:
            np.testing.assert_equal(getattr(again, field), getattr(result, field))
        assert (again.maze, again.to_svg()) == (result.maze, result.to_svg())
