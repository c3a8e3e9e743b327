"""Mazes from text, and the questions to ask of them."""

import doctest
import json
import re
import subprocess
import sys
import xml.etree.ElementTree
from pathlib import Path
from typing import Any

import mazeway
import numpy as np
import pytest
from mazeway import Maze, MazeError

ROOT = Path(__file__).parents[3]
MAZES = ROOT / "examples/mazes"
COMMAND = Path(sys.executable).with_name("mazeway")
LEVER = ["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]
CASES = json.loads((ROOT / "tests/cases/routes.json").read_text())


def command(*args: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
    words = [str(word) for word in (COMMAND, *args)]
    return subprocess.run(words, input=stdin, capture_output=True, encoding="utf-8", check=False)


def as_keywords(flags: list[str]) -> dict[str, Any]:
    named = re.findall(r"--(\S+)(?: (\w+))?", " ".join(flags))
    return {k.replace("-", "_"): int(v) if v.isdigit() else v or True for k, v in named}


def test_the_lever_maze() -> None:
    r = mazeway.solve(LEVER)
    assert (r.solved, r.steps, r.cost, r.optimal, r.reason) == (True, 16, 16, True, None)
    assert type(r.cost) is int
    assert r.path is not None
    assert (r.path.shape, r.path.dtype.kind) == ((17, 2), "i")
    assert r.path[[0, 4, -1]].tolist() == [[0, 0], [0, 4], [4, 4]]
    assert r.events == [mazeway.Event(4, (0, 4), "lever")]
    assert r.to_moves() == "RRRRDDLLLLDDRRRR"
    assert r.to_text() == command("solve", MAZES / "lever.txt").stdout


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_listed_case(case: dict[str, Any]) -> None:
    rules = as_keywords(case["flags"])
    for r in mazeway.solve(case["rows"], **rules), Maze(case["rows"]).solve(**rules):
        assert r.cost == pytest.approx(case["cost"])
        assert bool(r) == (r.reason is None) == (r.path is not None)
        assert r.path is None or mazeway.verify(r.maze, r.path)
    if case.get("softlock"):
        assert mazeway.check(case["rows"], **rules).softlock is not None


def test_every_kind_of_source_gives_the_same_maze() -> None:
    text = "\n".join(LEVER)
    cells = [list(row) for row in LEVER]
    sources: list[Any] = [
        text.encode("utf-16"),
        LEVER,
        cells,
        np.array(cells),
        np.array(LEVER, "S"),
    ]
    sources += [iter(LEVER), text.splitlines(keepends=True), MAZES / "lever.txt"]
    assert all(Maze(source) == Maze(text) for source in sources)
    matrix = np.array([[0, 1], [0, 0]])
    for numbers in matrix, matrix.tolist(), (matrix == 1).tolist(), list(matrix * 1.0):
        assert str(Maze(numbers)) == "S#\n.E\n"
    assert str(Maze(1 - matrix, legend={1: "floor", 0: "wall"})) == "S#\n.E\n"
    assert Maze(["S E"], exact=True).shape == (1, 3)


@pytest.mark.parametrize("path", sorted(MAZES.iterdir()), ids=lambda path: path.name)
def test_load_agrees_with_the_command(path: Path) -> None:
    printed = command("solve", path, "--format", "json")
    if printed.returncode == 2:
        with pytest.raises(MazeError) as raised:
            Maze.load(path).solve()
        assert str(raised.value).partition("\nhelp: ")[0] in printed.stderr
        return
    expected, r = json.loads(printed.stdout), Maze.load(str(path)).solve()
    assert (r.solved, r.steps) == (expected["solved"], expected["steps"])
    assert (None if r.path is None else r.path.tolist()) == expected["path"]
    assert json.loads(json.dumps(r.pixels)) == expected.get("pixels")


def test_a_tiled_map_is_told_its_walls() -> None:
    size = {"width": 3, "height": 1}
    layer = {"type": "tilelayer", "name": "Rock", "data": [0, 7, 0], **size}
    tiles = {"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "tilesets": []}
    text = json.dumps({"type": "map", "layers": [layer], **size, **tiles})
    for choice in ({"wall_layer": "Rock"}, {"wall_tiles": [7]}, {"floor_tiles": 0}):
        with pytest.warns(mazeway.MazeWarning, match="the corners were taken"):
            maze = Maze(text, **choice)
        assert maze.to_walls().tolist() == [[False, True, False]]


def test_no_route_is_a_result() -> None:
    r = mazeway.solve("S..#E", nearest=True)
    assert (r.solved, r.steps, r.cost, r.to_moves()) == (False, None, None, "RR")
    assert r.reason is not None
    assert (r.reason.kind, r.reason.at, r.reason.walls) == ("exit-unreachable", (0, 4), [(0, 3)])


def test_keywords_change_one_call_and_not_the_maze() -> None:
    maze = Maze("; mazeway 1: --diagonal\nS..\n...\n..E")
    assert maze.solve(diagonal=False).cost == 4
    assert maze.solve(diagonal_cost=1).cost == 2
    assert maze.solve(start=[(0, 0), (2, 1)], exit=np.array([2, 2])).steps == 1
    assert maze.solve(start=None).cost == pytest.approx(2 * 2**0.5)
    tried = maze.solve(diagonal=False, algorithm="backtrack", order="SENW")
    assert (tried.optimal, tried.engine, tried.visited) == (False, "backtrack", 5)
    assert (maze.starts, maze.exits, maze.settings["diagonal"]) == ([(0, 0)], [(2, 2)], True)
    assert mazeway.solve([[1, 0], [1, 1]], preset="boj-2178").number == 3


def test_sokoban_letters_and_the_lower_bound() -> None:
    level = mazeway.Maze("#@ $ .#", preset="sokoban")
    assert (level.solve().to_moves(), level.solve().lower_bound) == ("rRR", None)
    assert level.solve(good_enough=1.0).lower_bound == 3


def test_check_verify_and_distances() -> None:
    check = mazeway.check(".A.Sa.A.E#b", legend="b=key:b", spend_keys=True)
    assert (bool(check), check.solvable, check.cost, check.unreachable) == (
        False,
        True,
        5,
        [(0, 10)],
    )
    assert mazeway.check(LEVER)
    detour = mazeway.verify("SE\n..", "DRU")
    assert (bool(detour), detour.complete, detour.cost, detour.best) == (False, True, 3, 1)
    assert mazeway.verify("SE", [(0, 0), (-1, 0)]).failed_step == 1
    assert mazeway.distances("S3#.").tolist() == [[0, 3, -1, -1]]
    assert mazeway.distances("S.\n..", diagonal=True)[1, 1] == pytest.approx(2**0.5)


def test_generate_agrees_with_the_command() -> None:
    maze = mazeway.generate(15, 21, 3, algorithm="kruskal", braid=0.2, levers=2, keys=1)
    flags = "--rows 15 --cols 21 --seed 3 --algorithm kruskal --braid 0.2 --levers 2 --keys 1"
    assert maze == Maze(command("generate", *flags.split()).stdout)
    assert str(mazeway.generate(5, 5, 1, line_art=True)).startswith("+")


def test_bad_input_has_the_message_of_the_command() -> None:
    with pytest.raises(ValueError, match="line 2, column 2") as raised:
        Maze("S..\n.*E")
    assert isinstance(raised.value, MazeError)
    assert (raised.value.kind, raised.value.line, raised.value.column) == ("input", 2, 2)
    as_flags = re.sub(r'legend="(.*?)"', r"--legend '\1'", str(raised.value))
    assert command("solve", stdin="S..\n.*E").stderr == f"error: <stdin>: {as_flags}\n"


def test_messages_name_keywords_and_a_file_cannot_make_them() -> None:
    with pytest.raises(MazeError, match=r'legend="\?=wall" or legend="\?=floor"'):
        Maze("S?E")
    with pytest.raises(MazeError, match="use skip_lines=1"):
        Maze("S?E\n...")
    title = Maze("Use --breaks 2!\n\nS.E").notes[0]
    assert "Use --breaks 2!" in title
    assert title.endswith("use exact=True")


def test_a_doubt_is_a_warning_or_with_strict_an_error() -> None:
    with pytest.warns(mazeway.MazeWarning, match="no key") as warned:
        (doubt,) = Maze("S.A.E").doubts
    assert doubt == mazeway.Doubt("symbol", str(warned[0].message), None, None, (0, 2), None)
    with pytest.raises(MazeError, match=r"(?s)no key.*without strict=True"):
        mazeway.solve("S.A.E", strict=True)
    assert Maze("S.E", strict=True).doubts == []


@pytest.mark.parametrize(
    ("source", "keywords", "words"),
    [
        ("", {}, "no maze"),
        ([], {}, "no maze"),
        (None, {}, "a maze is text"),
        ([[0, None]], {}, "null"),
        (["S.", "E"], {}, "1 cell"),
        ("S\ud800E", {}, "UTF-8"),
        ("S..", {}, "no exit"),
        (Path("absent.txt"), {}, "absent.txt: cannot read"),
        (str(MAZES / "lever.txt"), {}, "Maze.load"),
        ("S.E", {"start": (0, 3)}, "outside"),
        ("S.E", {"start": (-1, 0)}, "counted from 0"),
        ("S.E", {"start": (0.5, 0)}, "whole numbers"),
        ("S.E", {"exit": []}, "a pair"),
        ("S.E", {"breaks": 2**40}, "whole number"),
        ("S.E", {"diagonal": "no"}, "True or False"),
        ("S.E", {"algorithm": "luck"}, "choose from"),
        ("S.E", {"legend": 3}, "a string or a dict"),
        ("S.a.A.b.B.E", {"max_states": 3}, "limit of 3"),
    ],
)
def test_bad_input_is_a_maze_error(source: Any, keywords: dict[str, Any], words: str) -> None:
    with pytest.raises(MazeError, match=words):
        mazeway.solve(source, **keywords)


def test_an_unknown_keyword_is_a_type_error() -> None:
    for source, keyword in ("S.E", "diagonals"), (Maze("S.E"), "legend"):
        with pytest.raises(TypeError, match=keyword):
            mazeway.solve(source, **{keyword: "x=wall"})  # type: ignore[arg-type]


def test_mazes_and_results_draw_themselves() -> None:
    maze = Maze(LEVER)
    things = [maze, maze.solve(), maze.check(), maze.verify("RRRRDDLLLLDDRRRR"), maze.verify("D")]
    for thing in things:
        assert xml.etree.ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
        assert thing.to_png().startswith(b"\x89PNG")
    assert "16 steps" in maze.solve().to_svg()


def test_the_wheel_has_the_command() -> None:
    assert command("--version").stdout == f"mazeway {mazeway.__version__}\n"
    assert [command("solve", stdin=text).returncode for text in ("S.E", "S#E", "S?E")] == [0, 1, 2]


PAGES_WITH_PYTHON = (
    "README.md",
    "bindings/python/README.md",
    "docs/games.md",
    "docs/judges.md",
    "docs/python.md",
)


def test_the_examples_in_docstrings_and_docs_hold(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(ROOT)
    tests = []
    for name in PAGES_WITH_PYTHON:
        page = (ROOT / name).read_text(encoding="utf-8").replace("```", "")
        tests.append(doctest.DocTestParser().get_doctest(page, {}, name, None, 0))
    tests += doctest.DocTestFinder().find(mazeway)
    runner = doctest.DocTestRunner()
    outcomes = [runner.run(test) for test in tests]
    assert sum(outcome.failed for outcome in outcomes) == 0
    assert sum(outcome.attempted for outcome in outcomes) > 25


def test_says_what_removing_the_walls_achieves():
    reason = mazeway.solve("S.#L#.#E").reason
    assert reason.walls_give_route is False
    assert reason.remedy.endswith("the exit at (0,7) cannot be reached")
    assert mazeway.check("a.S>.AE").softlock_shortest
