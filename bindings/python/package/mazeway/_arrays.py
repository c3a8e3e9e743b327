"""From whatever a caller has to the plain arrays and text that the native half takes."""

from __future__ import annotations

import json
import math
import warnings
from collections.abc import Iterable, Sized
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import MazeError

MAX_COST = 65_535
MAX_SIDE = 65_536
MAX_CELLS = 2**30
_RAGGED_IS_ERROR = np.lib.NumpyVersion(np.__version__) >= "1.24.0"


def _rectangle(values: ArrayLike) -> NDArray[Any]:
    """`np.asarray`, but with a `ValueError` for ragged rows, where NumPy 1.23 only warns."""
    if _RAGGED_IS_ERROR:
        return np.asarray(values)
    with warnings.catch_warnings():
        warnings.filterwarnings("error", "Creating an ndarray from ragged")
        try:
            return np.asarray(values)
        except Warning as warning:
            raise ValueError from warning


def check_size(values: object, name: str) -> None:
    """Refuses by its shape what is too large, before a broadcast or mapped array is copied."""
    shape = getattr(values, "shape", None)
    if not isinstance(shape, tuple):
        # A list may hold one large row many times.
        shape, first = (), values
        while isinstance(first, list | tuple) and first and len(shape) < 3:
            shape, first = (*shape, len(first)), first[0]
        shape += first.shape if isinstance(first, np.ndarray) else ()
        # Line art has more lines than rows.
        shape = shape if len(shape) > 1 else ()
    if max(shape, default=0) > MAX_SIDE or math.prod(shape) > MAX_CELLS:
        raise MazeError(
            f"{name} has the shape {tuple(shape)}, past the limit of {MAX_SIDE} a side and "
            f"{MAX_CELLS} cells",
            "limit",
        )


def _numbers(values: ArrayLike, name: str) -> NDArray[Any]:
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise MazeError(f"{name} has masked cells\nhelp: say what they are, with .filled(value)")
    try:
        array = _rectangle(values)
        if array.dtype == object:
            array = _rectangle(array.tolist())
    except ValueError as error:
        raise MazeError(f"the rows of {name} are not all of one length") from error
    if array.dtype.kind not in "biufc":
        raise MazeError(f"{name} must hold numbers, not {array.dtype}")
    return array


def grid(values: ArrayLike, name: str) -> NDArray[Any]:
    check_size(values, name)
    array = _numbers(values, name)
    if array.ndim not in (2, 3):
        raise MazeError(f"{name} must have two dimensions or three, not the shape {array.shape}")
    if not array.size:
        raise MazeError(f"{name} has no cells")
    check_size(array, name)
    return array


def wall_bytes(walls: ArrayLike) -> NDArray[np.uint8]:
    """A byte a cell in row order, non-zero for a wall. It is a view where it can be."""
    is_ready = (
        type(walls) is np.ndarray
        and walls.dtype.char in "?bB"
        and walls.ndim == 2
        and walls.flags.c_contiguous
    )
    array: Any = walls if is_ready else np.ascontiguousarray(grid(walls, "walls") != 0)
    return array.view(np.uint8)  # type: ignore[no-any-return]


def are_whole(costs: NDArray[Any]) -> bool:
    """Whether each is infinite, or a whole number from 0 to `MAX_COST`."""
    if np.can_cast(costs.dtype, np.uint16):
        return True
    # The first row settles it for most arrays of real numbers.
    for part in costs[:1], costs:
        with np.errstate(invalid="ignore"):
            if not ((part.real.astype(np.uint16) == part) | (part == np.inf)).all():
                return False
    return True


def whole_costs(
    costs: NDArray[Any], zero_is_free: bool
) -> tuple[NDArray[np.uint16], NDArray[np.intp]]:
    """Whole costs in row order with 0 for a wall, and the numbers of the cells that are free."""
    free = np.flatnonzero(costs == 0) if zero_is_free else np.empty(0, np.intp)
    if costs.dtype.kind in "fc":
        costs = np.where(costs == np.inf, 0, costs.real)
    return np.require(costs, np.uint16, ["C_CONTIGUOUS", "ALIGNED"]), free


def refuse_cost(costs: NDArray[Any], is_wrong: NDArray[np.bool_]) -> NoReturn:
    at = np.unravel_index(is_wrong.argmax(), is_wrong.shape)
    cost = costs[at]
    if np.isnan(cost):
        mend = "make it a wall: np.where(np.isnan(costs), np.inf, costs)"
    elif cost.real < 0:
        mend = "make it a wall: np.where(costs < 0, np.inf, costs)"
    else:
        mend = "scale the costs down, and make walls np.inf" if cost.real > 1 else "use costs.real"
    raise MazeError(
        f"the cost at ({','.join(map(str, at))}) is {cost}, but costs are real numbers from 0 to "
        f"1e290, with infinity for a wall\nhelp: {mend}"
    )


def connections_as_text(connections: ArrayLike) -> bytes:
    """Line art of a lattice in which `[0]` joins each cell downward, and `[1]` to the right."""
    if getattr(connections, "ndim", 0) == 3 and np.size(connections):
        check_size(np.asarray(connections)[0], "the connections")
    array = _numbers(connections, "the connections")
    if array.ndim != 3 or len(array) != 2 or not array.size:
        raise MazeError(f"the connections must have the shape (2, rows, cols), not {array.shape}")
    down, right = grid(array[0], "the connections") != 0, array[1] != 0
    if down[-1].any() or right[:, -1].any():
        raise MazeError(
            "a connection leads out of the maze, from the last row down or the last column right\n"
            "help: [0] holds the connections down, and [1] those to the right"
        )
    art = np.full((2 * down.shape[0] + 1, 2 * down.shape[1] + 2), b" ")
    art[::2, ::2], art[::2, 1::2], art[1::2, ::2], art[:, -1] = b"+", b"-", b"|", b"\n"
    art[2::2, 1:-1:2][down] = b" "
    art[1::2, 2::2][right] = b" "
    return art.tobytes()


def places(value: Any, name: str, shape: tuple[int, ...]) -> list[tuple[int, ...]]:
    """One cell or several of an array, in reading order."""
    if isinstance(value, tuple) and all(np.ndim(it) == 1 and hasattr(it, "dtype") for it in value):
        value = _from_where(_numbers(value, name), name, len(shape))
    elif not isinstance(value, Sized) and isinstance(value, Iterable):
        value = list(value)
    cells = _positions(np.atleast_2d(_numbers(value, name)), name, [(len(shape),)])
    if not cells.size:
        raise MazeError(f"{name} must have at least one cell", "usage")
    for at in cells[((cells < 0) | (cells >= shape)).any(axis=1)]:
        size = "×".join(map(str, shape))
        raise MazeError(
            f"the {name} ({','.join(map(str, at))}) is outside the {size} maze", "usage"
        )
    return sorted(set(map(tuple, cells.tolist())))


def _from_where(axes: NDArray[Any], name: str, ndim: int) -> NDArray[Any]:
    if axes.shape == (ndim, ndim) and (axes != axes.T).any():
        raise MazeError(
            f"{name} may be the axes that np.where gives, or a cell in each array\n"
            "help: use np.argwhere(mask), or a list of cells",
            "usage",
        )
    return axes.T if len(axes) == ndim else axes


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


def path_cells(path: ArrayLike, ndim: int = 2) -> NDArray[np.int64]:
    return _positions(path, "a path", [(ndim,)])


def query_ends(queries: ArrayLike, ndim: int = 2) -> NDArray[np.int64]:
    ends = _positions(queries, "the queries", [(2 * ndim,), (2, ndim)])
    if (ends < 0).any():
        index = (ends < 0).any(axis=1).argmax()
        raise MazeError(f"query {index}: rows and columns count from 0", "usage")
    return ends


def pairs_of_ends(ends: ArrayLike) -> NDArray[np.int64]:
    """Of the shape (n, 2, 2), or (n, 2, 3) for mazes of three dimensions."""
    array = _numbers(ends, "the ends")
    ndim = 3 if array.shape[1:] in ((6,), (2, 3)) else 2
    return query_ends(array, ndim).reshape(-1, 2, ndim)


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
