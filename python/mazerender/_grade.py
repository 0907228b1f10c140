"""The verdict on one answer, and answers as the text that the library reads."""

from __future__ import annotations

import html
import operator
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._errors import error
from ._figure import Figure, shown_if_small
from ._search import Search
from ._settings import GRADE_FIGURE, Words, settings
from ._work import call

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._native import GradeFields
    from ._puzzle import Puzzle
    from ._types import Answer, Row
    from .keywords import GradeFigureKeywords

# The library takes no larger picture, and no longer text.
_MOST_BYTES = 256 << 20
_MOST_LETTERS = 16 << 20

# An answer of at most so many bytes is read in a moment.
_FEW_BYTES = 1 << 14


class Grade:
    """The verdict on an answer and the reasons for it, from `Puzzle.grade`."""

    def __init__(self, puzzle: Puzzle, answer: bytes, words: Words, fields: GradeFields) -> None:
        self._puzzle, self._answer, self._words, self._fields = puzzle, answer, words, fields

    @classmethod
    def _of(cls, puzzle: Puzzle, given: Answer, words: Words) -> Grade:
        chosen, native = settings(words), puzzle._native
        answer = _bytes_of(given, chosen.grades_traces)
        is_long = puzzle._is_large or len(answer) > _FEW_BYTES
        return cls(
            puzzle, answer, words, call(lambda it: native.grade(it, chosen, answer), is_long)
        )

    @property
    def verdict(self) -> str:
        """shortest, longer, incomplete or illegal; of a trace, match or differs; or unreadable."""
        return self._fields["verdict"]

    @property
    def passes(self) -> bool:
        """Whether the verdict is `shortest`, `longer` or `match`."""
        return self._fields["passes"]

    @property
    def message(self) -> str:
        """A sentence that explains the verdict."""
        return self._fields["message"]

    @property
    def steps(self) -> int | None:
        """The moves of the path, legal or not. Of a trace, those of the path that it finds."""
        return self._fields["steps"]

    @property
    def cost(self) -> float | None:
        """The cost of those moves, if they are legal."""
        return self._fields["cost"]

    @property
    def best_cost(self) -> float | None:
        """The cost of a cheapest path, if there is a way through."""
        return self._fields["best_cost"]

    @property
    def first_wrong_step(self) -> int | None:
        """The first move that cannot be made, or place that no search agrees with, from 1."""
        return self._fields["first_wrong_step"]

    @property
    def matches(self) -> dict[str, Any] | None:
        """The fewest keywords that give a trace or its right beginning, for `solve` or `figure`."""
        matches = self._fields["matches"]
        return None if matches is None else {name: value or True for name, value in matches}

    @property
    def row(self) -> Row:
        """These values by their names. A list of such rows makes a DataFrame."""
        names = ("verdict", "steps", "cost", "best_cost", "first_wrong_step", "matches", "message")
        return {name: getattr(self, name) for name in names}

    @GRADE_FIGURE.documented
    def figure(self, **keywords: Unpack[GradeFigureKeywords]) -> Figure:
        """The answer on its maze, with its first wrong step marked."""
        words = self._words | GRADE_FIGURE.words("figure", keywords)
        return Figure(self._puzzle, words, self._answer)._checked()

    def __repr__(self) -> str:
        return f"<Grade: {self.verdict}: {self.message}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        shown = shown_if_small(self._puzzle, self._words, self._answer)
        if shown:
            picture = f'<img alt="The answer" src="data:image/png;base64,{shown["image/png"]}">'
            shown["text/html"] = (
                f"<p><b>{self.verdict}</b>: {html.escape(self.message)}</p>{picture}"
            )
        return shown


def _bytes_of(given: Answer, is_trace: bool) -> bytes:
    if isinstance(given, Search):
        # Its lists are the user's to change.
        given = given._native.trace() if is_trace else given._native.path()
    if isinstance(given, os.PathLike):
        with open(given, "rb") as file:
            answer = file.read(_MOST_BYTES + 1)
    elif isinstance(given, bytes | bytearray):
        answer = bytes(given)
    else:
        answer = _text_of(given).encode(errors="replace")
    if len(answer) > _MOST_BYTES:
        raise error("limit", f"an answer has at most {_MOST_BYTES >> 20} MiB", ["given"])
    return answer


def _text_of(given: Any) -> str:  # noqa: ANN401
    if given is None:
        return "no solution"
    if isinstance(given, str):
        return given
    if isinstance(given, set | frozenset):
        raise error("input", "a set has no order; give the cells as a list", ["given"])
    try:
        if not isinstance(given, Iterable):
            return str(operator.index(given))
        parts, length = [], 0
        for item in given:
            parts.append(item if isinstance(item, str) else _cell(*item))
            length += len(parts[-1]) + 1
            if length > _MOST_LETTERS:
                break
    except (TypeError, ValueError):
        advice = "give text, or a sequence of (row, col) in whole numbers"
        text = f"this {type(given).__name__} is no answer; {advice}"
        raise error("input", text, ["given"]) from None
    if length > _MOST_LETTERS:
        text = f"an answer's cells fill more than {_MOST_LETTERS >> 20} MiB as text"
        raise error("limit", text, ["given"])
    return " ".join(parts) if parts else "[]"


def _cell(row: int, col: int) -> str:
    return f"({operator.index(row)},{operator.index(col)})"
