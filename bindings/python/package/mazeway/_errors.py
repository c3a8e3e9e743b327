"""What is raised, and what is warned of."""

from __future__ import annotations

import dataclasses


class MazeError(ValueError):
    """Bad input, a bad argument or a limit, with the command's message, in terms of keywords.

    `kind` is "input", "usage", "limit" or "io". `line` and `column` count from 1, and are None
    unless the error is at a place in the text. No route is a result, never an error.
    """

    def __init__(
        self, message: str, kind: str = "input", line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.line = line
        self.column = column


class MazeWarning(UserWarning):
    """A doubt about how a maze was read, or something in it that is seldom meant."""


@dataclasses.dataclass(frozen=True)
class Doubt:
    """Something that the reader passed over or guessed, and that could change the answer.

    Its place is a `line` and `column` counted from 1, a cell `at`, a `pixel`, or none of them.
    """

    kind: str
    message: str
    line: int | None
    column: int | None
    at: tuple[int, int] | None
    pixel: tuple[int, int] | None
