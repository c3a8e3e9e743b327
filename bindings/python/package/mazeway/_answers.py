"""An answer of any type, as the text that the native half grades."""

from __future__ import annotations

import numbers
from typing import Any

import numpy as np


def as_text(answer: Any) -> str:
    if isinstance(answer, np.ndarray | np.generic):
        answer = answer.tolist()
    if isinstance(answer, list | tuple):
        return f"[{', '.join(map(as_text, answer))}]"
    return str(answer)


def is_path(answer: Any) -> bool:
    """Whether it should hold nothing but the numbers of cells."""
    if answer is None or isinstance(answer, str | numbers.Number):
        return False
    if isinstance(answer, np.ndarray):
        return answer.ndim > 0 and answer.dtype.kind != "U"
    first = answer[0] if isinstance(answer, list | tuple) and answer else None
    parts = first if isinstance(first, list | tuple) else [first]
    return not any(isinstance(part, str | dict) for part in parts)
