"""A maze with its ends."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _native
from ._arrays import to_array
from ._errors import error
from ._figure import Figure, shown_if_small
from ._grade import Grade
from ._search import Search
from ._settings import FIGURE, GRADE, NEIGHBOURS, SEARCH_FIGURE, SOLVE, of_solver, settings
from ._work import FEW_CELLS, call

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from ._types import Answer, Cell, Pair, Path
    from .keywords import (
        FigureKeywords,
        GradeKeywords,
        NeighboursKeywords,
        SearchFigureKeywords,
        SolveKeywords,
    )

_NO_SETTINGS = settings({})


class Puzzle:
    """A maze with a start and targets, from `generate`, `load` or `from_array`. It never changes.

    A cell is `(row, col)`, from 0 at the top left. The `moves` that a puzzle was made with hold
    for its neighbours, searches, figures and grades. Puzzles are equal if their walls, costs and
    ends are.
    """

    __slots__ = ("_is_large", "_native")

    def __init__(self, native: _native.Puzzle) -> None:
        if not isinstance(native, _native.Puzzle):
            raise TypeError("a Puzzle comes from generate(), load() or from_array()")
        rows, cols = native.size()
        self._native, self._is_large = native, rows * cols > FEW_CELLS

    @property
    def size(self) -> tuple[int, int]:
        """The rows, and the length of the longest."""
        return self._native.size()

    @property
    def shape(self) -> str:
        """The shape of the cells: `square`, `hex`, `triangle` or `polar`."""
        return self._native.shape()

    @property
    def kind(self) -> str:
        """`rooms` if thin walls stand between the cells, and `tiles` if whole cells are wall."""
        return self._native.kind()

    @property
    def dialect(self) -> str | None:
        """How its file was read, if it has one."""
        return self._native.dialect()

    @property
    def seed(self) -> int | None:
        """The seed, given or drawn, if one decided the maze, its costs or its ends."""
        return (self._native.seed() or (None, None))[0]

    @property
    def index(self) -> int | None:
        """Which maze of that seed it is, from 1."""
        return (self._native.seed() or (None, None))[1]

    @property
    def start(self) -> Cell:
        """Where every search begins."""
        return self._native.start()

    @property
    def targets(self) -> list[Cell]:
        """Where a search may stop. There is at least one."""
        return self._native.targets()

    @property
    def cells(self) -> list[Cell]:
        """The cells that are not solid, in reading order."""
        return self._native.cells()

    @property
    def dead_ends(self) -> int:
        """How many cells have exactly one passage."""
        return self._native.measures()[1]

    @property
    def loops(self) -> int:
        """How many passages could be closed without parting any cells."""
        return self._native.measures()[2]

    @property
    def difficulty(self) -> float:
        """The mean number of cells that DFS explores when it picks each turning at random."""
        return call(self._native.difficulty, self._is_large)

    @property
    def flaws(self) -> list[str]:
        """What keeps the maze from being perfect, as `mazerender check` lists it."""
        return self._native.flaws()

    @property
    def tiles(self) -> NDArray[np.uint8]:
        """A new array with 0 for wall, 1 floor, 2 start and 3 target. R rooms are 2R+1 tiles."""
        return to_array(call(self._native.tiles, self._is_large), "uint8")

    @property
    def connections(self) -> NDArray[np.bool_]:
        """A new `bool[2, ROWS, COLS]`: whether each square is open to the south, and the east."""
        return to_array(call(self._native.connections, self._is_large), "bool")

    @property
    def costs(self) -> NDArray[np.float64]:
        """A new array with the cost of entering each cell: 1 by default, and `inf` if solid."""
        return to_array(call(self._native.costs, self._is_large), "float64")

    @NEIGHBOURS.documented
    def neighbours(self, cell: Pair, **keywords: Unpack[NeighboursKeywords]) -> list[Cell]:
        """The cells that one move reaches, in the order in which the solvers put them."""
        return [neighbour for neighbour, _ in self._moves(cell, "neighbours", keywords)]

    neighbors = neighbours

    @NEIGHBOURS.documented
    def moves(self, cell: Pair, **keywords: Unpack[NeighboursKeywords]) -> dict[Cell, float]:
        """Each of the cell's `neighbours`, with the cost of the move to it."""
        return dict(self._moves(cell, "moves", keywords))

    def _moves(
        self, cell: Pair, function: str, keywords: NeighboursKeywords
    ) -> list[tuple[Cell, float]]:
        chosen = settings(NEIGHBOURS.words(function, keywords)) if keywords else _NO_SETTINGS
        try:
            row, col = cell
            pair = (row.__index__(), col.__index__())
        except (AttributeError, TypeError, ValueError):
            pair = (-1, -1)
        if not 0 <= min(pair) <= max(pair) < 1 << 32:
            raise error("input", "`cell` must be (row, col), in whole numbers from 0", ["cell"])
        return self._native.moves(chosen, pair)

    @SOLVE.documented
    def solve(self, solver: str = "bfs", **keywords: Unpack[SolveKeywords]) -> Search:
        """Searches with dfs, bfs, dijkstra, astar, greedy, bidirectional or wall-follower."""
        if not keywords and type(solver) is str:
            return Search(self, *of_solver(solver))
        return Search(self, SOLVE.words("solve", keywords, solver=solver))

    @FIGURE.documented
    def figure(self, **keywords: Unpack[FigureKeywords]) -> Figure:
        """What `mazerender render` draws: a panel for each solver, or with none the bare maze.

        A notebook shows it in its `format`, which may be png, svg, gif or html.
        """
        return Figure(self, FIGURE.words("figure", keywords))._checked()

    @FIGURE.documented
    def player(self, **keywords: Unpack[FigureKeywords]) -> Figure:
        """The page that steps through the searches, to save as HTML or to use in a notebook."""
        return Figure(self, FIGURE.words("player", keywords, format="html"))._checked()

    @SEARCH_FIGURE.documented
    def save(self, path: Path, **keywords: Unpack[SearchFigureKeywords]) -> None:
        """Writes the maze without a search, in the format that the extension names."""
        Figure(self, SEARCH_FIGURE.words("save", keywords, solver="none")).save(path)

    def to_text(self) -> str:
        """The maze as a classroom file: six numbers, and then rows of `#` and space."""
        return Figure(self, {"solver": ["none"]}).to_bytes("txt").decode()

    @GRADE.documented
    def grade(self, given: Answer, **keywords: Unpack[GradeKeywords]) -> Grade:
        """Judges a path, or with `answer="trace"` the cells that a search explored.

        Give a sequence of cells or of moves, a text such as "SSEE" or a model's whole reply, the
        bytes or the `pathlib.Path` of a text or a picture, a `Search`, or `None` for no solution.
        """
        return Grade._of(self, given, GRADE.words("grade", keywords))

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return self._native.hash()

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return _unpack, (self._native.pack(),)

    def __repr__(self) -> str:
        (rows, cols), (first, *others) = self.size, self.targets
        more = f" and {len(others)} more" if others else ""
        seed = "" if self.seed is None else f", seed {self.seed}, index {self.index}"
        maze = f"{rows}x{cols} {self.shape} {self.kind}"
        return f"<Puzzle: {maze} from {self.start} to {first}{more}{seed}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return shown_if_small(self, {"solver": ["none"]})


def _unpack(packed: bytes) -> Puzzle:
    return Puzzle(_native.Puzzle.unpack(_native.Watch(), packed))
