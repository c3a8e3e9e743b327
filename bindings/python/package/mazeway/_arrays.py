"""From whatever a caller has to the plain arrays and text that the native half takes."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import MazeError

MAX_COST = 65_535


def _numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise MazeError(f"{name} has masked cells\nhelp: say what they are, with .filled(value)")
    try:
        array = np.asarray(values)
        if array.dtype == object:
            array = np.asarray(array.tolist())
    except ValueError as error:
        raise MazeError(f"the rows of {name} are not all of one length") from error
    if array.dtype.kind not in "biufc":
        raise MazeError(f"{name} must hold numbers, not {array.dtype}")
    return array


def _grid(values: ArrayLike, name: str) -> NDArray[Any]:
    array = _numbers(values, name)
    if array.ndim != 2:
        raise MazeError(f"{name} must have two dimensions, not the shape {array.shape}")
    if max(array.shape) > 65_536 or array.size > 2**30:
        # Found here, before a broadcast or mapped array is copied.
        raise MazeError(
            f"{name} has the shape {array.shape}, past the limit of 65536 a side and {2**30} cells",
            "limit",
        )
    return array


def wall_bytes(walls: ArrayLike) -> NDArray[np.uint8]:
    """A byte a cell in row order, non-zero for a wall. It is a view where it can be."""
    is_ready = (
        type(walls) is np.ndarray
        and walls.dtype.char in "?bB"
        and walls.ndim == 2
        and walls.flags.c_contiguous
    )
    array: Any = walls if is_ready else np.ascontiguousarray(_grid(walls, "walls") != 0)
    return array.view(np.uint8)  # type: ignore[no-any-return]


def whole_costs(costs: ArrayLike) -> NDArray[np.uint16]:
    """The costs in row order, with 0 for a wall."""
    array = _grid(costs, "costs")
    if np.can_cast(array.dtype, np.uint16):
        return np.require(array, np.uint16, ["C_CONTIGUOUS", "ALIGNED"])
    if array.dtype.kind in "fc":
        array = np.where(array == np.inf, 0, array)
    with np.errstate(invalid="ignore"):
        whole: NDArray[np.uint16] = array.real.astype(np.uint16, order="C")
    wrong = whole != array
    if not wrong.any():
        return whole
    row, col = np.unravel_index(wrong.argmax(), wrong.shape)
    cost = array[row, col]
    if np.isnan(cost):
        mend = "make it a wall, then scale: np.rint(np.nan_to_num(costs, nan=0) * 100)"
    elif cost.real < 0:
        mend = "make it a wall, or shift and scale: np.rint((costs - costs.min()) * 100) + 1"
    elif cost.real > MAX_COST:
        mend = f"make walls 0 or np.inf, or scale down: np.ceil(costs / costs.max() * {MAX_COST})"
    else:
        mend = "scale and round them: np.rint(costs * 100)"
    raise MazeError(
        f"the cost at ({row},{col}) is {cost}, but costs are whole numbers from 1 to {MAX_COST}, "
        f"with 0 or infinity for a wall\nhelp: {mend}"
    )


def _positions(values: ArrayLike, name: str, shapes: list[tuple[int, ...]]) -> NDArray[np.int64]:
    array = _numbers(values, name)
    if array.size and array.shape[1:] not in shapes:
        wanted = " or ".join(str(("n", *shape)).replace("'", "") for shape in shapes)
        raise MazeError(f"{name} must have the shape {wanted}, not {array.shape}", "usage")
    with np.errstate(invalid="ignore"):
        whole: NDArray[np.int64] = array.real.astype(np.int64, order="C")
    if (whole != array).any():
        raise MazeError(f"{name} must hold whole numbers", "usage")
    return whole.reshape(-1, *shapes[0])


def path_cells(path: ArrayLike) -> NDArray[np.int64]:
    return _positions(path, "a path", [(2,)])


def query_ends(queries: ArrayLike) -> NDArray[np.int64]:
    ends = _positions(queries, "the queries", [(4,), (2, 2)])
    if (ends < 0).any():
        index = (ends < 0).any(axis=1).argmax()
        raise MazeError(f"query {index}: rows and columns count from 0", "usage")
    return ends


def is_matrix(source: object) -> bool:
    """Whether it is a NumPy array of nothing but 0 and 1."""
    return (
        type(source) is np.ndarray
        and source.ndim == 2
        and source.dtype.kind in "biuf"
        and (source.dtype.kind == "b" or bool(((source == 0) | (source == 1)).all()))
    )


def rows_as_text(rows: Iterable[Any], as_lines: bool) -> bytes:
    """Rows as an array of one row a line, so that an error's line number tells the row."""
    try:
        plain = [_plain(row) for row in rows]
        if as_lines and all(isinstance(row, str) for row in plain):
            return encode("\n".join(plain))
        return encode("[" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in plain) + "]")
    except (TypeError, RecursionError) as error:
        raise MazeError(
            f"a maze is text, a list of rows, or nested lists of symbols or numbers ({error})"
        ) from error


def _plain(item: Any) -> Any:
    if isinstance(item, np.ndarray | np.generic):
        item = item.tolist()
    if isinstance(item, bytes):
        item = item.decode(errors="replace")
    if isinstance(item, str):
        return item.rstrip("\r\n")
    if isinstance(item, list | tuple):
        return [cell if type(cell) in (int, str) else _plain(cell) for cell in item]
    return int(item) if isinstance(item, bool) else item


def encode(text: str) -> bytes:
    # A lone surrogate becomes bytes that the reader refuses, at their place.
    return text.encode(errors="surrogatepass")
