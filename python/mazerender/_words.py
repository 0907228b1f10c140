"""A keyword's value as the words that a user would type for its flag."""

from __future__ import annotations

import os
from collections.abc import Mapping
from numbers import Real
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._native import Line

MOST_ITEMS = 1_000_000

# What stands between the items of a sequence, by how the help writes the value.
_SEPARATORS = {"ROWSxCOLS": "x", "A..B": "..", "K/N": "/"}

_PATHS = ("FILE", "DIR", "INPUT", "ANSWER")
_HOW_TO_SAVE = {
    "answer_files": "save a name and an answer on each line of a CSV or JSONL file first",
    "mask": "save a picture that is dark where the maze is: PIL.Image.fromarray(inside == 0)",
    "names": "save the names to a file first, one on each line",
}


def words_of(value: object, line: Line) -> list[str]:
    """Raises a `ValueError` with the advice if the value has no such form."""
    if type(value) in (str, int, float):
        return [str(value)]
    if line["value_name"] in _PATHS:
        return _paths(value, line)
    separator, takes_one = _SEPARATORS.get(line["value_name"], ","), line["arity"] == "one"
    if isinstance(value, range) and takes_one and separator in ("x", ".."):
        if value.step != 1 or not value:
            raise ValueError("a range must have a step of 1, and at least one number")
        return [f"{value.start}..{value.stop - 1}"]
    if type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return [f"{value[0]}{separator}{value[1]}"]
    items = _items(value)
    if items is None:
        return [_word(value)]
    if line["value_name"] == "ROW,COL" and len(items) == 1:
        return [_joined(items[0], separator)]
    if separator == "x" and not takes_one and not (isinstance(value, tuple) and len(items) == 2):
        return [_joined(item, separator) for item in items]
    if items and (takes_one or separator == "x"):
        return [_joined(items, separator)]
    return [_word(item) for item in items]


def _paths(value: object, line: Line) -> list[str]:
    # A mapping or a DataFrame would give its keys, as if they were paths.
    is_table = isinstance(value, Mapping) or hasattr(value, "columns")
    items = None if line["arity"] == "one" or is_table else _items(value)
    paths = []
    for path in [value] if items is None else items:
        if not isinstance(path, str | bytes | os.PathLike):
            advice = _HOW_TO_SAVE.get(line["name"], "save what is in memory to a file first")
            raise ValueError(f"give a path, not {type(path).__name__}; {advice}")
        paths.append(os.fsdecode(path))
    return paths


def _joined(value: object, separator: str) -> str:
    items = _items(value)
    if items is None:
        return _word(value)
    # Either end of a range may be left out.
    words = ("" if it is None and separator == ".." else _word(it) for it in items)
    return separator.join("" if it == "inf" and separator == ".." else it for it in words)


def _items(value: object) -> list[object] | None:
    """The items of a collection, with each of a mapping as KEY=VALUE."""
    if isinstance(value, str | bytes | os.PathLike) or getattr(value, "ndim", 1) == 0:
        return None
    if not hasattr(value, "__iter__"):
        return None
    items: list[object] = []
    for item in value:
        if len(items) == MOST_ITEMS:
            raise ValueError(f"give at most {MOST_ITEMS} values")
        if isinstance(value, Mapping):
            item = f"{_word(item)}={'none' if value[item] is None else _word(value[item])}"
        items.append(item)
    # The order of a set differs from run to run, and the bytes must not.
    return sorted(items, key=str) if isinstance(value, set | frozenset) else items


def _word(value: object) -> str:
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str | bytes | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, Real):
        return repr(float(value))
    raise ValueError(f"give text, a number or a path, not {type(value).__name__}")
