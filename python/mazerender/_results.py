"""What the runs of many mazes give back."""

from __future__ import annotations

import json
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._rows import Stored, parse

if TYPE_CHECKING:
    from ._native import BookFields, ExperimentFields, GradesFields, TallyFields
    from ._types import Row


class _Result:
    def __init__(self, summary: str) -> None:
        self._summary = summary

    def __repr__(self) -> str:
        return self._summary.rstrip()


class _Checked(_Result):
    """The result of a run that takes `check=True`."""

    def __init__(self, fields: TallyFields | ExperimentFields) -> None:
        super().__init__(fields["summary"])
        self.missing, self.changed = fields.get("missing", []), fields.get("changed", [])
        self.left_over = fields.get("left_over", [])
        if not self.is_current:
            counts = f"{len(self.missing)} missing, {len(self.changed)} changed"
            counts += f", {len(self.left_over)} left over"
            self._summary = f"{fields['out']} is out of date: {counts}"

    @property
    def is_current(self) -> bool:
        """Whether the folder is as the run would leave it. Only `check=True` can find it stale."""
        return not (self.missing or self.changed or self.left_over)


class Batch(_Checked):
    """The totals and the rows of a batch. It prints as the command's summary.

    Attributes:
        out: The folder.
        seed: The seed, given or drawn, if one decided the mazes or their ends.
        solved: How many mazes have a way through.
        unsolvable: How many have none.
        errors: How many inputs could not be read or drawn. Their rows say why.
        warned: How many rows have a warning.
        missing: With `check=True`, the files that the run would write and that are not there.
        changed: With `check=True`, those that it would write otherwise.
        left_over: With `check=True`, those of earlier runs that it would not write.
    """

    def __init__(self, fields: TallyFields) -> None:
        super().__init__(fields)
        self.out, self.seed = Path(fields["out"]), fields["seed"]
        self.solved, self.unsolvable = fields["solved"], fields["unsolvable"]
        self.errors, self.warned = fields["errors"], fields["warned"]
        self._table = Stored(self.out / "summary.csv")

    @cached_property
    def rows(self) -> list[Row]:
        """The rows of the folder's `summary.csv`."""
        return parse(self._table.read())


class Dataset(_Result):
    """A data set that was written. It prints as the command's summary.

    Attributes:
        out: The folder, which has one of its own for each split.
        seed: The seed, given or drawn.
        splits: How many mazes each split has, if it has any.
    """

    def __init__(self, fields: TallyFields) -> None:
        super().__init__(fields["summary"])
        self.out, self.seed, self.splits = (
            Path(fields["out"]),
            fields["seed"],
            dict(fields["splits"]),
        )
        self._tables = {it: Stored(self.out / it / "metadata.jsonl") for it in self.splits}

    @cached_property
    def rows(self) -> list[Row]:
        """The lines of each split's `metadata.jsonl`, with the `split` in front."""
        tables = ((split, table.read().splitlines()) for split, table in self._tables.items())
        return [{"split": split, **json.loads(line)} for split, lines in tables for line in lines]


class Book(_Result):
    """A book that was printed. It prints as the command's summary.

    Attributes:
        output: The PDF.
        answers: The PDF of the answers, if they are separate.
        mazes: The folder with the maze of each name, if there is a roster.
        seed: The seed, given or drawn, if one decided the mazes or their ends.
        puzzles: How many puzzles it has.
        pages: Its pages, without any separate answers.
        rows: The rows of the CSV beside it: one for each puzzle.
    """

    def __init__(self, fields: BookFields) -> None:
        super().__init__(fields["summary"])
        self.output, self.answers, self.mazes = fields["book"], fields["answers"], fields["mazes"]
        self.seed, self.puzzles, self.pages = fields["seed"], fields["puzzles"], fields["pages"]
        self.rows = parse(fields["list"].read_bytes())


class Experiment(_Checked):
    """What an experiment found. It prints as the command's tables and paragraphs.

    Attributes:
        out: The folder, if one was named.
        seed: The seed, given or drawn.
        rows: The rows of `means.csv`: one for each generator, size and solver.
        results: What `mazerender experiment --json` prints.
        missing, changed, left_over: With `check=True`, as those of a `Batch`.
    """

    def __init__(self, fields: ExperimentFields) -> None:
        super().__init__(fields)
        self.out, self.seed = fields["out"], fields["seed"]
        self.rows = parse(fields["table"])
        self.results: dict[str, Any] = json.loads(fields["json"])


class Grades(_Result):
    """The grades of many answers. They print as the count of each verdict.

    Attributes:
        out: The folder, if one was named.
        counts: How many answers have each verdict.
        all_pass: Whether every verdict is `shortest`, `longer` or `match`.
    """

    def __init__(self, fields: GradesFields) -> None:
        super().__init__(fields["summary"])
        self.out, self.all_pass = fields["out"], fields["all_pass"]
        self.counts, self._table = dict(fields["counts"]), fields["table"]

    @cached_property
    def rows(self) -> list[Row]:
        """The rows of `grades.csv`."""
        return parse(self._table)
