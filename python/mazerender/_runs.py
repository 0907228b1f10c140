"""The commands that work on many mazes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from . import _native
from ._errors import StrictError, error
from ._progress import Bar
from ._results import Batch, Book, Dataset, Experiment, Grades
from ._settings import BATCH, BOOK, DATASET, EXPERIMENT, GRADING, MERGE, Words, settings
from ._work import Messages, Progress, call

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import Path
    from .keywords import (
        BatchKeywords,
        BookKeywords,
        DatasetKeywords,
        ExperimentKeywords,
        GradingKeywords,
        MergeKeywords,
    )

Fields = TypeVar("Fields")
Result = TypeVar("Result")


@BATCH.documented
def batch(
    inputs: Path | Iterable[Path] | None = None,
    *,
    progress: Progress | None = None,
    **keywords: Unpack[BatchKeywords],
) -> Batch:
    """Solves and draws the mazes in these files and folders, or generated ones, into `out`.

    An input that cannot be read is a warning and a row, and the run goes on. After Ctrl-C, the
    same call with `resume=True` finishes the run. `progress(done, total)` replaces the bar.
    """
    words = BATCH.words("batch", keywords, inputs=inputs)
    return _run(_native.batch, Batch, words, progress, _fault_of_batch)


@BOOK.documented
def book(
    inputs: Path | Iterable[Path] | None = None,
    *,
    out: Path | None = None,
    progress: Progress | None = None,
    **keywords: Unpack[BookKeywords],
) -> Book:
    """Prints generated mazes, or those in these files and folders, as a PDF with answers.

    `output` names the PDF, and `out` is another name for it. `size=range(6, 25)` grows the mazes
    through the book.
    """
    if out is not None:
        if keywords.get("output") is not None:
            raise error("setting", "`output` and `out` are one setting; leave one out", ["output"])
        keywords["output"] = out
    words = BOOK.words("book", keywords, inputs=inputs)
    return _run(_native.book, Book, words, progress)


@DATASET.documented
def dataset(*, progress: Progress | None = None, **keywords: Unpack[DatasetKeywords]) -> Dataset:
    """Writes distinct mazes in splits into `out`, as pictures, JSONL and arrays.

    It resumes, and runs in shards that `merge` joins, as `batch` does.
    """
    return _run(_native.dataset, Dataset, DATASET.words("dataset", keywords), progress)


@MERGE.documented
def merge(
    shards: Iterable[Path], *, progress: Progress | None = None, **keywords: Unpack[MergeKeywords]
) -> Batch | Dataset:
    """Joins every shard's folder into `out`, as if the batch or the data set were one run."""
    folders = [shards] if isinstance(shards, str | os.PathLike) else list(shards)
    return _run(
        lambda watch, chosen: _native.merge(watch, chosen, folders),
        lambda fields: Dataset(fields) if fields["splits"] else Batch(fields),
        MERGE.words("merge", keywords),
        progress,
        _fault_of_batch,
    )


@EXPERIMENT.documented
def experiment(
    *, progress: Progress | None = None, **keywords: Unpack[ExperimentKeywords]
) -> Experiment:
    """Compares the solvers over many mazes and problems. It writes files only if given `out`.

    `size=(10, 20)` is one size, and `size=[10, 20]` is two.
    """
    words = EXPERIMENT.words("experiment", keywords)
    return _run(_native.experiment, Experiment, words, progress)


@GRADING.documented
def grade(
    mazes: Path,
    answers: Path | Iterable[Path],
    *,
    progress: Progress | None = None,
    **keywords: Unpack[GradingKeywords],
) -> Grades:
    """Grades files, folders or JSONL of answers against a maze's file, or a folder of mazes.

    It writes `grades.csv`, figures and a report only if given `out`. For an answer that is in
    memory, use `Puzzle.grade`.
    """
    words = GRADING.words("grade", keywords, inputs=[mazes], answer_files=answers)
    return _run(_native.grade, Grades, words, progress, _fault_of_grades)


def _run(
    run: Callable[[_native.Watch, _native.Settings], Fields],
    result_of: Callable[[Fields], Result],
    words: Words,
    progress: Progress | None,
    fault_of: Callable[[Result], str | None] = lambda _: None,
) -> Result:
    if progress is not None and not callable(progress):
        raise TypeError("`progress` must be a function of (done, total); quiet=True hides the bar")
    chosen, messages, bar = settings(words), Messages(), Bar()
    if progress is None and not chosen.quiet:
        progress = bar
    try:
        result = result_of(call(lambda watch: run(watch, chosen), True, messages, progress))
    finally:
        bar.close()
    fault = fault_of(result) or ("there was a warning" if messages.has_warned else None)
    if chosen.strict and fault:
        failure = StrictError(f"`strict` is on, and {fault}")
        failure.keywords, failure.result = ("strict",), result
        raise failure
    return result


def _fault_of_batch(result: Batch | Dataset) -> str | None:
    if isinstance(result, Dataset):
        return None
    if not result.is_current:
        return str(result)
    if result.errors or result.unsolvable:
        return f"not every maze is solved: {str(result).splitlines()[0]}"
    return None


def _fault_of_grades(result: Grades) -> str | None:
    is_best = result.all_pass and "longer" not in result.counts
    return None if is_best else f"not every answer is right: {result}"
