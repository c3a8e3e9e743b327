"""The provably best way through a maze or grid puzzle, or the reason there is none.

>>> import mazeway
>>> r = mazeway.solve(["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"])
>>> r.solved, r.steps, r.cost
(True, 16, 16)
"""

from ._errors import Doubt, MazeError, MazeWarning
from ._flow import FlowField
from ._functions import check, distances, generate, prepare, solve, solve_many, verify
from ._game import Journey, Mover, Reach, Solver
from ._judges import generate_input, judge, presets, read_cases
from ._maze import Maze, Prepared
from ._native import VERSION as _VERSION
from ._results import Check, Event, Reason, Solution, Verdict
from ._stress import Counterexample, StressReport, stress

__version__: str = _VERSION

__all__ = [
    "Check",
    "Counterexample",
    "Doubt",
    "Event",
    "FlowField",
    "Journey",
    "Maze",
    "MazeError",
    "MazeWarning",
    "Mover",
    "Prepared",
    "Reach",
    "Reason",
    "Solution",
    "Solver",
    "StressReport",
    "Verdict",
    "check",
    "distances",
    "generate",
    "generate_input",
    "judge",
    "prepare",
    "presets",
    "read_cases",
    "solve",
    "solve_many",
    "stress",
    "verify",
]

# Pickles and tracebacks name things by their module, and only this one is promised.
for _name in __all__:
    globals()[_name].__module__ = __name__
Maze._restored.__module__ = __name__
