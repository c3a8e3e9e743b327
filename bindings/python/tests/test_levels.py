"""LDtk projects and ROS maps."""

import pickle
from pathlib import Path

import pytest
from mazeway import Maze, MazeError

MAZES = Path(__file__).parents[3] / "examples" / "mazes"


def test_each_level_of_a_project_is_loaded_by_its_name() -> None:
    path = MAZES / "tower.ldtk"
    costs = {name: Maze.load(path, level=name).check().cost for name in Maze.level_names(path)}
    assert costs == {"Cellar": 9, "Attic": 5}
    assert Maze.level_names(MAZES / "lever.txt") == []
    with pytest.raises(MazeError, match="level="):
        Maze.load(path)


def test_a_ros_map_is_asked_and_answers_in_metres() -> None:
    path = MAZES / "office.yaml"
    maze = Maze.load(path, start_xy=(-0.75, 0.25), exit_xy=(0.75, 0.25))
    for r in (maze.solve(), pickle.loads(pickle.dumps(maze.solve()))):
        assert (r.metres, r.waypoints[0], r.waypoints[-1]) == (2.5, (-0.75, 0.25), (0.75, 0.25))
    assert maze.solve(exit=maze.cell_at_xy(-0.75, 0.75)).metres == 0.5
    assert not Maze.load(path, start=(2, 2), exit=(2, 5), radius=0.5).solve()
    assert Maze.load(path, unknown="floor").solve(start=(4, 4), exit=(5, 7)).steps == 4
    assert Maze("SE").solve().metres is None


def test_svg_and_pdf_are_read() -> None:
    cases = Path(__file__).parents[3] / "tests/cases/drawn"
    assert Maze.load(cases / "lines.svg").solve().steps == 30
    assert Maze.load(cases / "page.pdf", page=1).solve().steps == 30
