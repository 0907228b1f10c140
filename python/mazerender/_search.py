"""What one solver did in a puzzle."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ._arrays import to_array
from ._figure import Figure, shown_if_small
from ._rows import parse
from ._settings import SEARCH_FIGURE, Words, settings
from ._work import call

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from ._native import Settings
    from ._puzzle import Puzzle
    from ._types import Cell, Row
    from .keywords import SearchFigureKeywords


class Search:
    """The record of one search, from `Puzzle.solve`."""

    def __init__(self, puzzle: Puzzle, words: Words, checked: Settings | None = None) -> None:
        self._puzzle, self._words, chosen = puzzle, words, checked or settings(words)
        self._native = call(lambda watch: puzzle._native.solve(watch, chosen), puzzle._is_large)

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that was searched."""
        return self._puzzle

    @property
    def solver(self) -> str:
        """The name of the solver."""
        return self._native.solver() or ""

    @property
    def status(self) -> str:
        """`solved`, `unsolvable`, or `gave-up` for a wall follower that went round an island."""
        return self._native.status()

    @property
    def explored(self) -> int:
        """How many distinct cells were taken off the frontier, with the start and the target."""
        return self._native.explored()

    @property
    def peak_frontier(self) -> int:
        """The most distinct cells that waited at any one time."""
        return self._native.peak_frontier()

    @property
    def steps(self) -> int | None:
        """The moves of the path, which are one fewer than its cells."""
        return self._native.steps()

    @property
    def cost(self) -> float | None:
        """The sum of the costs of those moves."""
        return self._native.cost()

    @cached_property
    def path(self) -> list[Cell] | None:
        """The cells from the start to the target that was reached, if one was."""
        return self._native.path()

    @property
    def moves(self) -> str | None:
        """The path as the letters of its moves, such as `SSEE`, where the cells have such moves."""
        return self._native.moves()

    @property
    def solution(self) -> NDArray[np.uint8]:
        """A new array of the shape of the puzzle's `tiles`, with 1 on the path."""
        native, is_long = self._puzzle._native, self._puzzle._is_large
        return to_array(call(lambda watch: native.solution(watch, self._native), is_long), "uint8")

    @cached_property
    def trace(self) -> list[Cell]:
        """The cells in the order in which they were explored."""
        return self._native.trace()

    @cached_property
    def rows(self) -> list[Row]:
        """A row for each explored cell, with its parent and the frontier, for a DataFrame."""
        return parse(Figure(self._puzzle, self._words).to_bytes("csv"))

    @SEARCH_FIGURE.documented
    def figure(self, **keywords: Unpack[SearchFigureKeywords]) -> Figure:
        """The figure of this search."""
        return Figure(
            self._puzzle, self._words | SEARCH_FIGURE.words("figure", keywords)
        )._checked()

    @SEARCH_FIGURE.documented
    def player(self, **keywords: Unpack[SearchFigureKeywords]) -> Figure:
        """The page that steps through this search."""
        words = SEARCH_FIGURE.words("player", keywords, format="html")
        return Figure(self._puzzle, self._words | words)._checked()

    def __reduce__(self) -> tuple[object, tuple[Puzzle, Words]]:
        return Search, (self._puzzle, self._words)

    def __repr__(self) -> str:
        path = "" if self.steps is None else f", {self.steps} steps, cost {self.cost:g}"
        return f"<Search: {self.solver}, {self.status}, {self.explored} explored{path}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return shown_if_small(self._puzzle, self._words)
