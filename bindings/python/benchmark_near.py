"""Times one call with near ends on a large map, with the path fetched, in µs."""

import time
from collections.abc import Callable

import mazeway
import numpy as np

SIDE = 4097
CALLS = 5000

Position = tuple[int, int]


def microseconds(ask: Callable[[Position, Position], object], ends: list[list[Position]]) -> float:
    """The mean time of a call, the second time that it is made."""
    for _ in range(2):
        began = time.perf_counter()
        for start, exit in ends:
            ask(start, exit)
    return (time.perf_counter() - began) / len(ends) * 1e6


def row(name: str, maze: mazeway.Maze, ends: list[list[Position]]) -> None:
    solver = mazeway.Solver(maze)
    ends = [pair for pair in ends if solver.travel(pair[0], pair[1], max_cost=200)]
    solving = microseconds(lambda start, exit: maze.solve(start=start, exit=exit).path, ends)
    travelling = microseconds(lambda start, exit: solver.travel(start, exit).path, ends)
    print(f"| {name} | {solving:.0f} | {travelling:.0f} |")


def main() -> None:
    random = np.random.default_rng(1)
    costs = random.choice([0, 1, 2, 5], p=[0.1, 0.6, 0.2, 0.1], size=(SIDE, SIDE))
    starts = random.integers(20, SIDE - 20, size=(CALLS, 2))
    exits = starts + random.integers(-10, 11, size=(CALLS, 2))
    ends = [[(a, b), (c, d)] for a, b, c, d in np.hstack([starts, exits]).tolist()]
    walls, terrain = mazeway.Maze.from_walls(costs == 0), mazeway.Maze.from_costs(costs)
    locked = mazeway.Solver(walls)
    locked[0, 5], locked[5, 0] = "door:a", "key:a"
    print("| 4097², ends within 10 cells, µs | `Maze.solve` | `Solver.travel` |\n|---|--:|--:|")
    row("Walls", walls, ends)
    row("Walls, `diagonal`", walls.replace(diagonal=True), ends)
    row("The same, cutting corners", walls.replace(diagonal=True, corners="both"), ends)
    row("The same, diagonals of 1", walls.replace(diagonal=True, diagonal_cost=1), ends)
    row("A door far away", locked.maze, ends)
    row("Costs", terrain, ends)
    row("Costs, `diagonal`", terrain.replace(diagonal=True), ends)


if __name__ == "__main__":
    main()
