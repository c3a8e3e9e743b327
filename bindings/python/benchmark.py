"""Times mazeway beside pyastar2d, tcod and dijkstra3d, from a NumPy array to a path.

Each starts from the same boolean array of walls, and the costs of their routes must agree. The
table also gives each peer's time without the conversion to the array that it wants.
"""

import argparse
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import dijkstra3d
import mazeway
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray

KINDS = ["backtracker", "kruskal", "braided", "random", "rooms"]
ROOT = Path(__file__).parents[2]
Walls = NDArray[np.bool_]


class Solver(NamedTuple):
    convert: Callable[[Walls], Any]
    search: Callable[[Any, tuple[int, int]], Any]


def tcod_search(costs: Any, exit: tuple[int, int]) -> Any:
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=costs, cardinal=1, diagonal=0))
    finder.add_root((0, 0))
    return finder.path_to(exit)


SOLVERS = {
    "mazeway": Solver(
        lambda walls: walls,
        lambda walls, exit: mazeway.Maze.from_walls(walls).solve(start=(0, 0), exit=exit).path,
    ),
    "pyastar2d": Solver(
        lambda walls: np.where(walls, np.float32(np.inf), np.float32(1)),
        lambda weights, exit: pyastar2d.astar_path(weights, (0, 0), exit),
    ),
    "tcod": Solver(lambda walls: (~walls).view(np.int8), tcod_search),
    # It takes Fortran order, which the transpose is without a copy.
    "dijkstra3d": Solver(
        lambda walls: (~walls).T,
        lambda floor, exit: dijkstra3d.binary_dijkstra(floor, (0, 0), exit[::-1], connectivity=4),
    ),
}


def yardstick_grid(kind: str, side: int, seed: int, program: str | None) -> Walls:
    cargo = ["cargo", "run", "--quiet", "--release", "--package", "mazeway-benchmarks", "--"]
    command = [*([program] if program else cargo), "make", kind, str(side), str(seed)]
    text = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    cells = np.frombuffer(text + b"\n", np.uint8).reshape(side, side + 1)[:, :side]
    return np.ascontiguousarray(cells == ord("#"))


def small_mazes(count: int) -> list[Walls]:
    """Mazes of 31×31 cells, corner to corner, half of them with loops."""
    mazes = (mazeway.generate(33, 33, seed, braid=0.3 * (seed % 2)) for seed in range(count))
    return [maze.to_walls()[1:-1, 1:-1].copy() for maze in mazes]


def race(name: str, grids: list[Walls], rounds: int) -> None:
    exit = (grids[0].shape[0] - 1, grids[0].shape[1] - 1)
    best = dict.fromkeys(SOLVERS, (np.inf, np.inf))
    for _ in range(rounds):
        steps = {}
        for solver, (convert, search) in SOLVERS.items():
            began = time.perf_counter()
            inputs = [convert(walls) for walls in grids]
            converted = time.perf_counter()
            steps[solver] = [len(search(each, exit)) - 1 for each in inputs]
            ended = time.perf_counter()
            best[solver] = min(best[solver], (ended - began, ended - converted))
        for solver, found in steps.items():
            if found != steps["mazeway"] or min(found) < sum(exit):
                raise SystemExit(f"{name}: {solver} and mazeway do not agree on a route's cost")
    ours = best.pop("mazeway")[0]
    peers = " | ".join(f"{1e3 * whole:.0f} ({1e3 * bare:.0f})" for whole, bare in best.values())
    lead = min(whole for whole, _ in best.values()) / ours
    print(f"| {name} | {1e3 * ours:.1f} | {peers} | {lead:.1f}× |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=[*KINDS, "small"])
    parser.add_argument("--side", type=int, default=4097)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--grids", help="a built mazeway-benchmarks, in place of cargo run")
    args = parser.parse_args()
    print(f"| best of {args.rounds}, in ms | {' | '.join(SOLVERS)} | lead over the fastest |")
    print("|---" * (len(SOLVERS) + 2) + "|")
    for kind in args.kinds:
        if kind == "small":
            race("10,000 mazes of 31²", small_mazes(10_000), args.rounds)
        else:
            race(kind, [yardstick_grid(kind, args.side, args.seed, args.grids)], args.rounds)


if __name__ == "__main__":
    main()
