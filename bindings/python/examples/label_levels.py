"""Generates levels and labels them on a local Dask cluster: python label_levels.py [COUNT]

Mazes and results pickle, so they pass between processes and machines as they are.
"""

import sys

import dask.bag
import mazeway
from distributed import Client, LocalCluster


def make_level(seed: int) -> mazeway.Maze:
    return mazeway.generate(21, 21, seed, braid=0.2, levers=1, keys=2)


def label(level: mazeway.Maze) -> mazeway.Solution:
    return level.solve()


def label_levels(count: int) -> list[mazeway.Solution]:
    # For a real cluster, give Client the scheduler's address.
    local = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with local, Client(local):
        seeds = dask.bag.from_sequence(range(count), npartitions=8)
        return list(seeds.map(make_level).map(label).compute())


if __name__ == "__main__":
    print("seed,steps,first event")
    for seed, solution in enumerate(label_levels(int(sys.argv[1]) if sys.argv[1:] else 1000)):
        print(seed, solution.steps, solution.events[0].kind, sep=",")
