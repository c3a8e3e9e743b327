"""What is raised, and what is warned of."""

from __future__ import annotations


class MazeError(ValueError):
    """Bad input, a bad argument or a limit, with the message that the command would print.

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
    """Something in a maze that is allowed but seldom meant, such as a door with no key."""
