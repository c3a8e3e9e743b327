"""The types of arguments, for editors and type checkers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

# A row and a column, after a floor in a maze of three dimensions.
Position: TypeAlias = tuple[int, ...]
Pair: TypeAlias = Sequence[int] | NDArray[np.integer[Any]]
Point: TypeAlias = Sequence[float] | NDArray[np.floating[Any]]
Source: TypeAlias = str | bytes | os.PathLike[str] | Iterable[Any]
Answer: TypeAlias = ArrayLike | Sequence[Any] | None
Path: TypeAlias = NDArray[np.int32]
Costs: TypeAlias = NDArray[np.int64] | NDArray[np.float64]


class Rules(TypedDict, total=False):
    diagonal: bool | None
    diagonal_cost: Literal[1, "1", "sqrt2"] | None
    corners: Literal["never", "one", "both"] | None
    spend_keys: bool | None
    breaks: int | None
    movement: str | Pair | Iterable[Pair] | None
    wrap: Literal["none", "horizontal", "vertical", "both"] | None
    floors: int | None
    size: int | None
    turn_cost: int | None
    facing: Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"] | None
    slide: bool | None
    hold: str | Iterable[str] | None
    spend: str | Iterable[str] | None
    wide_doors: bool | None
    within: int | None
    collect_keys: bool | None
    minimise: Literal["cost", "moves", "pushes"] | None
    fewest_turns: bool | None
    count_routes: bool | None
    good_enough: float | None


class Level(Rules, total=False):
    start: Pair | Iterable[Pair] | None
    exit: Pair | Iterable[Pair] | Literal["border", "other-border", "anywhere", "start"] | None


class Reading(Level, total=False):
    input: Literal["text", "movingai", "line-art", "picture", "tiled", "ldtk", "ros", "sokoban"] | None  # noqa: E501  # fmt: skip
    legend: str | Mapping[Any, str] | None
    preset: str | None
    skip_lines: int | None
    exact: bool | None
    no_default_ends: bool | None
    strict: bool | None
    start_px: Pair | Iterable[Pair] | None
    exit_px: Pair | Iterable[Pair] | None
    threshold: int | None
    invert: bool | None
    literal: bool | None
    follow_line: bool | None
    page: int | None
    wall_layer: str | Iterable[str] | None
    floor_tiles: int | Iterable[int] | None
    wall_tiles: int | Iterable[int] | None
    wall_property: str | Iterable[str] | None
    level: str | None
    start_xy: Point | Iterable[Point] | None
    exit_xy: Point | Iterable[Point] | None
    radius: float | None
    unknown: Literal["wall", "floor"] | None
    fields: str | None
    cases: bool | None
    case: int | None
    corner_to_corner: bool | None
    pair_ends: bool | None
    to_farthest: bool | None
    count: Literal["cost", "cells", "with-start"] | None
    print: str | None
    print_none: str | None
    any_route: bool | None
    promise: str | None


class Limits(TypedDict, total=False):
    max_states: int | None


class Search(Limits, total=False):
    algorithm: str | None
    order: str | None
    nearest: bool | None
    smooth: bool | None


class Range(Limits, total=False):
    max_cost: float | None


class RulesAndSearch(Rules, Search): ...


class LevelAndLimits(Level, Limits): ...


class LevelAndRange(Level, Range): ...


class LevelAndSearch(Level, Search): ...


class ReadingAndLimits(Reading, Limits): ...


class ReadingAndRange(Reading, Range): ...


class ReadingAndSearch(Reading, Search): ...
