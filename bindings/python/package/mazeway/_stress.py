"""Finding the smallest maze on which a function is wrong."""

from __future__ import annotations

import contextlib
import ctypes
import dataclasses
import inspect
import json
import random
import threading
import traceback
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from . import _answers, _native, _types
from ._errors import MazeError

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclasses.dataclass(frozen=True)
class Counterexample:
    """The smallest input that was found on which a function fails."""

    message: str
    """What is wrong."""
    arguments: tuple[Any, ...]
    """What the function was called with, so `function(*arguments)` shows the fault again."""
    input: str
    """The same in the judge's form."""
    cells: int
    """The size of the maze."""
    answer: str
    """What the function returned, or its traceback."""
    expected: str
    """What the judge expects."""
    route: str
    """The maze with the right route on it, or with the reason there is none."""


@dataclasses.dataclass(frozen=True)
class StressReport:
    """What `stress` found. It is true if every input passed, and prints as the command does."""

    seed: int
    """The seed that repeats this run."""
    passed: int
    """How many inputs passed before any failed."""
    failure: Counterexample | None
    """The smallest failure, or None."""
    summary: str
    """All of that in words."""

    def __bool__(self) -> bool:
        return self.failure is None

    def __repr__(self) -> str:
        return f"{self.summary} (seed={self.seed})"


class _TooSlow(BaseException):
    """It is no `Exception`, so that the function under test does not catch it."""


@contextlib.contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Raises `_TooSlow` in this thread. Unlike a signal, that works in any thread and system."""
    thread, lock, is_running = ctypes.c_ulong(threading.get_ident()), threading.Lock(), True

    def interrupt() -> None:
        with lock:
            if is_running:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_TooSlow))

    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), interrupt)
    timer.start()
    try:
        yield
    finally:
        with lock:
            is_running = False
        timer.cancel()
        timer.join()


class _Trial:
    """Calls a function, and gives how it failed, if it did, and its answer as text."""

    def __init__(self, function: Callable[..., object], time_limit: float) -> None:
        self.function = function
        self.time_limit = time_limit
        self.is_first = True
        self.is_known_slow = False

    def __call__(self, arguments: str) -> tuple[str | None, str]:
        if self.is_first:
            self.is_first = False
            self.check_signature(json.loads(arguments))
        # Until it has run out of time twice in a row, a busy machine may be to blame.
        for _ in range(1 if self.is_known_slow else 2):
            try:
                with _time_limit(self.time_limit):
                    return None, _answers.as_text(self.function(*json.loads(arguments)))
            except _TooSlow:
                continue
            except (Exception, SystemExit) as error:
                inside = error.__traceback__ and error.__traceback__.tb_next
                lines = traceback.format_exception(type(error), error, inside)
                return f"crashed: it raised {type(error).__name__}", "".join(lines)
        self.is_known_slow = True
        return f"too slow: it ran for more than {self.time_limit:g} s", ""

    def check_signature(self, arguments: list[Any]) -> None:
        try:
            inspect.signature(self.function).bind(*arguments)
        except ValueError:
            # A built-in function may have no signature.
            return
        except TypeError as error:
            call = f"function({', '.join(map(repr, arguments))})"
            raise TypeError(f"this problem's function is called as {call}: {error}") from None


def stress(
    function: Callable[..., object],
    *,
    seed: int | None = None,
    runs: int | None = None,
    seconds: float | None = None,
    time_limit: float = 2.0,
    max_side: int | None = None,
    **keywords: Unpack[_types.Reading],
) -> StressReport:
    """Finds the smallest maze on which a function is wrong, raises, or passes `time_limit`.

    The problem is a `preset`, or the keywords that one stands for. The function gets the judge's
    own arguments, as in `(grid, k)`. For a judge that reads standard input, it gets the grid and
    then any value that the grid does not show. It may return anything that `verify` takes.

    It stops after 500 `runs` or, if those are not given, after 20 `seconds`.

    >>> def straight(grid):
    ...     return len(grid) + len(grid[0]) - 1
    >>> stress(straight, preset="programmers-1844", seed=1).failure.expected
    '-1'
    """
    if not callable(function):
        raise TypeError("stress takes a function; for a program, run `mazeway stress`")
    if not time_limit > 0 or (seconds is not None and not seconds > 0):
        raise MazeError("time_limit and seconds must be above 0", "usage")
    seed = random.SystemRandom().randrange(10**9) if seed is None else seed
    effort = {"seed": seed, "runs": runs, "seconds": seconds, "max_side": max_side}
    passed, summary, found = _native.stress(_Trial(function, time_limit), effort, keywords)
    if found is None:
        return StressReport(seed, passed, None, summary)
    failure = Counterexample(found[0], tuple(json.loads(found[1])), *found[2:])
    return StressReport(seed, passed, failure, summary)
