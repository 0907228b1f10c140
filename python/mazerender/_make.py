"""The ways to get a puzzle."""

from __future__ import annotations

import functools
import os
import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from . import _arrays, _native
from ._errors import InputError, MissingFileError, error, warning
from ._puzzle import Puzzle
from ._settings import ARRAY, GENERATE, LOAD, Keywords, settings
from ._work import FEW_CELLS, call

if TYPE_CHECKING:
    from numpy.typing import ArrayLike
    from typing_extensions import Unpack

    from ._types import Path
    from .keywords import ArrayKeywords, GenerateKeywords, LoadKeywords

# A file may change between two calls, so what is read from one is not kept.
_FILES = frozenset(("mask", "costs", "config"))
_TOO_LARGE = 1 << 64

_Making = Callable[[_native.Watch, _native.Settings], _native.Puzzle]


@GENERATE.documented
def generate(**keywords: Unpack[GenerateKeywords]) -> Puzzle:
    """Generates one maze. The same `seed` and `index` give the same maze in every release.

    `costs` may be an array with a number for each cell.
    """
    others: dict[str, Any] = dict(keywords)
    seed, index = others.pop("seed", None), others.pop("index", 1)
    is_seed = seed is None or (type(seed) is int and 0 <= seed < _TOO_LARGE)
    if not (
        is_seed and type(index) is int and 0 < index < _TOO_LARGE and _FILES.isdisjoint(others)
    ):
        return _make(_native.Puzzle.make, GENERATE, "generate", keywords, cells=None)
    words = GENERATE.words("generate", others)
    maker, is_large = _maker(*[(name, *it) for name, it in words.items()])
    return Puzzle(call(lambda watch: maker.make(watch, seed, index), is_large))


def _new_maker(*words: tuple[str, ...]) -> tuple[_native.Maker, bool]:
    """A loop changes only the seed or the index, so the other keywords are checked once."""
    chosen = settings({name: list(rest) for name, *rest in words})
    return _native.Maker(_native.Watch(), chosen), chosen.area > FEW_CELLS


_maker = functools.lru_cache(maxsize=64)(_new_maker)


@LOAD.documented
def load(path: Path, **keywords: Unpack[LoadKeywords]) -> Puzzle:
    """Loads the maze in a file: text in any dialect, JSON or a picture.

    Of a Moving AI scenario it loads the problem `index`. What a file leaves open is a warning.
    """
    path = os.fspath(path)
    try:
        return _make(_native.Puzzle.make, LOAD, "load", keywords, inputs=[path])
    except InputError as refusal:
        if path == "-" or os.path.exists(path):
            raise
        if isinstance(path, str) and "\n" in path:
            raise error(
                "input", "`path` has several lines; loads() reads a text", ["path"]
            ) from None
        missing = MissingFileError(*refusal.args)
        missing.keywords = ("path",)
        raise missing from None


@LOAD.documented
def loads(content: str | bytes, **keywords: Unpack[LoadKeywords]) -> Puzzle:
    """Like `load`, for the text or the bytes of a file. Messages and figures call it `maze`."""
    data = (
        content.encode(errors="replace") if isinstance(content, str) else bytes(memoryview(content))
    )
    return _make(
        lambda watch, chosen: _native.Puzzle.from_bytes(watch, chosen, "maze", data),
        LOAD,
        "loads",
        keywords,
    )


@ARRAY.documented
def from_array(
    tiles: ArrayLike, *, wall: ArrayLike | None = None, **keywords: Unpack[ArrayKeywords]
) -> Puzzle:
    """A maze of tiles, in which 0 is wall, 1 floor, 2 the start and 3 a target.

    With `wall`, that value or those values are wall, and all others but 2 and 3 are floor. Ends
    that are neither marked nor given are the two openings in the border, or else the corners.
    """
    array = _arrays.numbers(tiles, "tiles", 2)
    if wall is None and _arrays.has_walls_of_one(array):
        text = "0 is read as wall, but this array seems to have walls of 1; pass wall=1 or wall=0"
        warnings.warn(warning(text, ["wall"]), stacklevel=2)
    size, values = (array.shape[0], array.shape[1]), _arrays.tile_values(array, wall)
    return _make(
        lambda watch, chosen: _native.Puzzle.from_tiles(watch, chosen, size, values),
        ARRAY,
        "from_array",
        keywords,
        cells=array.size,
    )


@ARRAY.documented
def from_connections(connections: ArrayLike, **keywords: Unpack[ArrayKeywords]) -> Puzzle:
    """A maze of square rooms, from `bool[2, ROWS, COLS]`: open to the south, and to the east."""
    array = _arrays.numbers(connections, "connections", 3)
    if array.shape[0] != 2:
        text = f"`connections` has the shape {array.shape}; give (2, ROWS, COLS)"
        raise error("input", text, ["connections"])
    size, sides = (array.shape[1], array.shape[2]), (array != 0).tobytes()
    return _make(
        lambda watch, chosen: _native.Puzzle.from_connections(watch, chosen, size, sides),
        ARRAY,
        "from_connections",
        keywords,
        cells=array.size,
    )


def _make(
    make: _Making,
    taken: Keywords,
    function: str,
    keywords: Mapping[str, Any],
    cells: int | None = FEW_CELLS + 1,
    **more: object,
) -> Puzzle:
    """`cells` is about the size of the work, or `None` if the settings tell it."""
    costs = None
    if not isinstance(keywords.get("costs"), str | os.PathLike | None):
        costs = _arrays.numbers(keywords["costs"], "costs", 2)
        keywords = {**keywords, "costs": None}
    chosen = settings(taken.words(function, keywords, **more))
    is_long = (chosen.area if cells is None else cells) > FEW_CELLS or "config" in keywords
    made = call(lambda watch: make(watch, chosen), is_long)
    if costs is None:
        return Puzzle(made)
    size, values = (costs.shape[0], costs.shape[1]), costs.astype("float64").tobytes()
    return Puzzle(call(lambda watch: made.with_costs(watch, size, values), is_long))
