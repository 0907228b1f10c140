"""The keywords of each function, for type checkers. python/tools/write_keywords.py writes this."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ._types import Pair, Path


class GenerateKeywords(TypedDict, total=False):
    generator: str | None
    size: str | int | Pair | None
    shape: str | None
    braid: float | None
    mask: Path | None
    density: float | None
    terrain: int | None
    costs: Path | ArrayLike | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    moves: int | None
    cut_corners: bool | None
    max_cells: int | None
    max_pixels: int | None
    index: int | None
    config: Path | None


class LoadKeywords(TypedDict, total=False):
    terrain: int | None
    costs: Path | ArrayLike | None
    dialect: str | None
    wall: str | int | Iterable[int] | None
    kind: str | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    moves: int | None
    cut_corners: bool | None
    max_cells: int | None
    max_pixels: int | None
    index: int | None
    config: Path | None


class ArrayKeywords(TypedDict, total=False):
    terrain: int | None
    costs: Path | ArrayLike | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    moves: int | None
    cut_corners: bool | None
    max_cells: int | None
    max_pixels: int | None
    index: int | None
    config: Path | None


class NeighboursKeywords(TypedDict, total=False):
    order: str | None
    moves: int | None
    cut_corners: bool | None
    config: Path | None


class SolveKeywords(TypedDict, total=False):
    order: str | None
    moves: int | None
    cut_corners: bool | None
    visited: str | None
    goal_test: str | None
    ties: str | None
    heuristic: str | None
    heuristic_weight: float | None
    config: Path | None


class FigureKeywords(TypedDict, total=False):
    order: str | None
    solver: str | Iterable[str] | None
    moves: int | None
    cut_corners: bool | None
    visited: str | None
    goal_test: str | None
    ties: str | None
    heuristic: str | None
    heuristic_weight: float | None
    cell: int | None
    margin: int | None
    wall_width: int | None
    path_width: int | None
    hide: str | Iterable[str] | None
    theme: str | None
    color: Mapping[str, str | None] | Iterable[str] | None
    font: Path | None
    font_index: int | None
    no_metadata: bool | None
    width: str | float | None
    font_size: str | float | None
    dpi: int | None
    title: str | None
    word: Mapping[str, str] | Iterable[str] | None
    labels: str | None
    axes: bool | None
    after: str | int | Iterable[int] | None
    list_frontier: bool | None
    view: str | None
    duration: float | None
    max_pixels: int | None
    format: str | None
    trace: bool | None
    config: Path | None


class SearchFigureKeywords(TypedDict, total=False):
    cell: int | None
    margin: int | None
    wall_width: int | None
    path_width: int | None
    hide: str | Iterable[str] | None
    theme: str | None
    color: Mapping[str, str | None] | Iterable[str] | None
    font: Path | None
    font_index: int | None
    no_metadata: bool | None
    width: str | float | None
    font_size: str | float | None
    dpi: int | None
    title: str | None
    word: Mapping[str, str] | Iterable[str] | None
    labels: str | None
    axes: bool | None
    after: str | int | Iterable[int] | None
    list_frontier: bool | None
    view: str | None
    duration: float | None
    max_pixels: int | None
    format: str | None
    trace: bool | None
    config: Path | None


class GradeKeywords(TypedDict, total=False):
    answer: str | None
    coords: Iterable[str] | None
    order: str | None
    solver: str | Iterable[str] | None
    moves: int | None
    cut_corners: bool | None
    visited: str | None
    goal_test: str | None
    ties: str | None
    heuristic: str | None
    heuristic_weight: float | None
    config: Path | None


class GradeFigureKeywords(TypedDict, total=False):
    cell: int | None
    margin: int | None
    wall_width: int | None
    path_width: int | None
    hide: str | Iterable[str] | None
    theme: str | None
    color: Mapping[str, str | None] | Iterable[str] | None
    font: Path | None
    font_index: int | None
    no_metadata: bool | None
    width: str | float | None
    font_size: str | float | None
    dpi: int | None
    title: str | None
    word: Mapping[str, str] | Iterable[str] | None
    labels: str | None
    axes: bool | None
    max_pixels: int | None
    format: str | Iterable[str] | None
    config: Path | None


class MazesKeywords(TypedDict, total=False):
    generator: str | None
    size: str | int | Pair | None
    shape: str | None
    braid: float | None
    mask: Path | None
    density: float | None
    terrain: int | None
    costs: Path | None
    steps: str | float | range | Sequence[float | None] | None
    difficulty: str | float | range | Sequence[float | None] | None
    distinct: bool | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    moves: int | None
    cut_corners: bool | None
    max_cells: int | None
    max_pixels: int | None
    count: int | None
    shard: str | Pair | None
    config: Path | None


class BatchKeywords(TypedDict, total=False):
    generator: str | None
    size: str | int | Pair | None
    shape: str | None
    braid: float | None
    mask: Path | None
    density: float | None
    terrain: int | None
    costs: Path | None
    steps: str | float | range | Sequence[float | None] | None
    difficulty: str | float | range | Sequence[float | None] | None
    distinct: bool | None
    dialect: str | None
    wall: str | int | Iterable[int] | None
    kind: str | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    order: str | None
    solver: str | Iterable[str] | None
    moves: int | None
    cut_corners: bool | None
    visited: str | None
    goal_test: str | None
    ties: str | None
    heuristic: str | None
    heuristic_weight: float | None
    max_cells: int | None
    cell: int | None
    margin: int | None
    wall_width: int | None
    path_width: int | None
    hide: str | Iterable[str] | None
    theme: str | None
    color: Mapping[str, str | None] | Iterable[str] | None
    font: Path | None
    font_index: int | None
    no_metadata: bool | None
    width: str | float | None
    font_size: str | float | None
    dpi: int | None
    title: str | None
    word: Mapping[str, str] | Iterable[str] | None
    labels: str | None
    axes: bool | None
    after: str | int | Iterable[int] | None
    list_frontier: bool | None
    view: str | None
    duration: float | None
    max_pixels: int | None
    out: Path | None
    format: str | Iterable[str] | None
    trace: bool | None
    report: str | Iterable[str] | None
    excel: bool | None
    count: int | None
    quiet: bool | None
    strict: bool | None
    jobs: int | None
    resume: bool | None
    shard: str | Pair | None
    check: bool | None
    config: Path | None


class BookKeywords(TypedDict, total=False):
    generator: str | None
    size: str | int | Pair | range | None
    shape: str | None
    braid: float | None
    mask: Path | None
    density: float | None
    terrain: int | None
    costs: Path | None
    steps: str | float | range | Sequence[float | None] | None
    difficulty: str | float | range | Sequence[float | None] | None
    distinct: bool | None
    dialect: str | None
    wall: str | int | Iterable[int] | None
    kind: str | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    moves: int | None
    cut_corners: bool | None
    max_cells: int | None
    cell: int | None
    margin: int | None
    wall_width: int | None
    path_width: int | None
    hide: str | Iterable[str] | None
    theme: str | None
    color: Mapping[str, str | None] | Iterable[str] | None
    font: Path | None
    font_index: int | None
    no_metadata: bool | None
    width: str | float | None
    font_size: str | float | None
    title: str | None
    word: Mapping[str, str] | Iterable[str] | None
    labels: str | None
    axes: bool | None
    max_pixels: int | None
    output: Path | None
    excel: bool | None
    count: int | None
    names: Path | None
    paper: str | None
    per_page: int | None
    answers: str | None
    gutter: str | float | None
    quiet: bool | None
    strict: bool | None
    jobs: int | None
    config: Path | None


class DatasetKeywords(TypedDict, total=False):
    generator: str | None
    size: str | int | Pair | None
    shape: str | None
    braid: float | None
    mask: Path | None
    density: float | None
    terrain: int | None
    costs: Path | None
    steps: str | float | range | Sequence[float | None] | None
    difficulty: str | float | range | Sequence[float | None] | None
    distinct: bool | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    order: str | None
    moves: int | None
    cut_corners: bool | None
    max_cells: int | None
    cell: int | None
    margin: int | None
    wall_width: int | None
    path_width: int | None
    hide: str | Iterable[str] | None
    theme: str | None
    color: Mapping[str, str | None] | Iterable[str] | None
    font: Path | None
    font_index: int | None
    no_metadata: bool | None
    width: str | float | None
    font_size: str | float | None
    dpi: int | None
    title: str | None
    word: Mapping[str, str] | Iterable[str] | None
    labels: str | None
    axes: bool | None
    max_pixels: int | None
    out: Path | None
    format: str | Iterable[str] | None
    count: int | None
    split: str | Mapping[str, float] | None
    quiet: bool | None
    strict: bool | None
    jobs: int | None
    resume: bool | None
    shard: str | Pair | None
    config: Path | None


class ExperimentKeywords(TypedDict, total=False):
    generator: str | Iterable[str] | None
    size: str | int | Pair | Iterable[str | int | Pair] | None
    shape: str | None
    braid: float | None
    mask: Path | None
    density: float | None
    terrain: int | None
    costs: Path | None
    mazes: int | None
    problems: int | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    order: str | None
    solver: str | Iterable[str] | None
    moves: int | None
    cut_corners: bool | None
    visited: str | None
    goal_test: str | None
    ties: str | None
    heuristic: str | None
    heuristic_weight: float | None
    max_cells: int | None
    theme: str | None
    max_pixels: int | None
    out: Path | None
    report: str | Iterable[str] | None
    excel: bool | None
    quiet: bool | None
    strict: bool | None
    jobs: int | None
    check: bool | None
    config: Path | None


class GradingKeywords(TypedDict, total=False):
    answer: str | None
    coords: Iterable[str] | None
    terrain: int | None
    costs: Path | None
    dialect: str | None
    wall: str | int | Iterable[int] | None
    kind: str | None
    seed: int | None
    endpoints: str | None
    start: str | Pair | None
    target: str | Pair | None
    exits: str | None
    order: str | None
    solver: str | Iterable[str] | None
    moves: int | None
    cut_corners: bool | None
    visited: str | None
    goal_test: str | None
    ties: str | None
    heuristic: str | None
    heuristic_weight: float | None
    max_cells: int | None
    cell: int | None
    margin: int | None
    wall_width: int | None
    path_width: int | None
    hide: str | Iterable[str] | None
    theme: str | None
    color: Mapping[str, str | None] | Iterable[str] | None
    font: Path | None
    font_index: int | None
    no_metadata: bool | None
    width: str | float | None
    font_size: str | float | None
    dpi: int | None
    title: str | None
    word: Mapping[str, str] | Iterable[str] | None
    labels: str | None
    axes: bool | None
    max_pixels: int | None
    out: Path | None
    format: str | Iterable[str] | None
    report: str | Iterable[str] | None
    excel: bool | None
    quiet: bool | None
    strict: bool | None
    jobs: int | None
    config: Path | None


class MergeKeywords(TypedDict, total=False):
    out: Path | None
    quiet: bool | None
    strict: bool | None
    config: Path | None
