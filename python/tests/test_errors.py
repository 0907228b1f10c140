"""Errors name their keyword, warnings are Python's, and no value does worse than raise."""

import itertools
import logging
import subprocess
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import mazerender as mr
from mazerender import _settings


def maze() -> mr.Puzzle:
    return mr.generate(size=3, seed=1)


@pytest.mark.parametrize(
    ("call", "kind", "keyword", "said"),
    [
        (lambda: mr.generate(size=0), mr.SettingError, "size", "cannot be '0'"),
        (lambda: mr.generate(generator="primm"), mr.SettingError, "generator", "one of .*prim"),
        (lambda: mr.generate(braid=2), mr.SettingError, "braid", "from 0 to 1"),
        (lambda: mr.generate(seed=-1), mr.SettingError, "seed", "whole number"),
        (lambda: mr.generate(start=(50, 0)), mr.SettingError, "start", "outside"),
        (lambda: mr.generate(size=20_000), mr.LimitError, "size", "raise `max_cells`"),
        (lambda: maze().solve("all"), mr.SettingError, "solver", 'solver="bfs"'),
        (lambda: maze().solve(cut_corners=True), mr.SettingError, "cut_corners", "add moves=8"),
        (lambda: maze().figure(cell=1), mr.SettingError, "cell", "2"),
        (lambda: maze().figure(max_pixels=9).pixels, mr.LimitError, None, "`max_pixels`"),
        (lambda: mr.batch(count=0), mr.SettingError, "count", "from 1 up"),
    ],
)
def test_an_error_names_the_keyword_and_no_flag(
    call: Callable[[], object], kind: type[mr.Error], keyword: str | None, said: str
) -> None:
    with pytest.raises(kind, match=said) as raised:
        call()
    assert isinstance(raised.value, ValueError)
    assert "--" not in str(raised.value)
    assert raised.value.keywords[0] in str(raised.value)
    assert keyword in (None, raised.value.keywords[0])


def test_an_unknown_keyword_is_a_type_error_with_advice() -> None:
    with pytest.raises(TypeError, match=r"generate\(\) takes no keyword 'sise'.*nearest is size"):
        mr.generate(sise=3)  # type: ignore[call-arg]
    with pytest.raises(TypeError, match="where that is generated or loaded"):
        maze().solve(start=(1, 1))  # type: ignore[call-arg]


def test_the_errors_of_files_are_those_of_python() -> None:
    with pytest.raises(FileNotFoundError, match=r"absent\.txt"):
        mr.load("absent.txt")
    with pytest.raises(OSError, match="cannot write"):
        maze().save("samples/lineart.txt/maze.png")
    with pytest.raises(mr.SettingError, match="would be overwritten"):
        mr.load("samples/lineart.txt").save("samples/lineart.txt")


@pytest.mark.parametrize(
    ("call", "keyword"),
    [
        (lambda: mr.load("absent.txt"), "path"),
        (lambda: mr.book(names="absent.txt", output="a.pdf"), "names"),
        (lambda: maze().grade([(0.5, 1)]), "given"),  # type: ignore[list-item]
    ],
)
def test_an_input_that_cannot_be_read_has_its_argument(
    call: Callable[[], object], keyword: str
) -> None:
    with pytest.raises(mr.InputError) as raised:
        call()
    assert raised.value.keywords == (keyword,)


def test_a_doubt_is_one_warning_at_the_callers_line() -> None:
    with pytest.warns(mr.MazeWarning, match="2 starts are marked") as caught:
        mr.loads("#####\n#S S#\n#  E#\n#####\n").solve().figure().to_bytes()
    assert [it.filename for it in caught] == [__file__]
    assert isinstance(caught[0].message, mr.MazeWarning)
    assert "start" in caught[0].message.keywords


def test_a_note_goes_to_the_log(caplog: pytest.LogCaptureFixture) -> None:
    with caplog.at_level(logging.INFO, "mazerender"):
        maze().solve("astar", heuristic_weight=2)
    assert "heuristic_weight=2 the estimate can overestimate" in caplog.text


def test_a_file_that_is_moved_aside_is_a_warning() -> None:
    Path("out").mkdir()
    Path("out/maze-0001.png").write_text("mine")
    with pytest.warns(mr.MazeWarning, match="maze-0001.png"):
        mr.batch(count=1, out="out")


ODD_VALUES: list[object] = [
    *(True, 0, -1, 2, 2**32, 2**64, 10**5000, 0.5, 1e300, float("nan"), float("inf"), 1j),
    *("", " ", "x", "\0", "\ud800", "\udcff", "é" * 5000, b"\xff", object(), int),
    *([], [None], [[]], [[[1]]], (2, 2), (2**32, 1), {}, {1: 2}, {"path": []}),
    *(range(0), range(3), np.zeros((2, 2)), np.array(None), np.datetime64("2000")),
]

# Many of the values are a sound wish for long work with these, so they are only read.
LONG = ("count", "steps", "difficulty")

CALLS: dict[str, Callable[..., object]] = {
    "GENERATE": lambda **it: mr.generate(**{"size": 3, **it}),
    "LOAD": lambda **it: mr.load("samples/matrix.csv", **it),
    "ARRAY": lambda **it: mr.from_array([[1, 1]], **it),
    "SOLVE": lambda **it: maze().solve("astar", **it),
    "FIGURE": lambda **it: maze().figure(**it).to_bytes(),
    "GRADE": lambda **it: maze().grade("SE", **it).figure().to_bytes(),
    "MAZES": lambda **it: next(mr.mazes(**{"size": 2, **it}), None),
    "BOOK": lambda **it: mr.book(**{"size": 2, "count": 1, "output": "book.pdf", **it}),
    "DATASET": lambda **it: mr.dataset(**{"size": 2, "count": 1, **it}),
    "BATCH": lambda **it: mr.batch(**{"size": 2, "count": 1, "report": [], **it}),
}


@pytest.mark.parametrize("name", CALLS)
def test_any_value_of_any_keyword_works_or_is_our_error(name: str) -> None:
    keywords = [it for it in getattr(_settings, name).lines if it not in LONG]
    worked, failures = 0, []
    for keyword, (place, value) in itertools.product(keywords, enumerate(ODD_VALUES)):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", mr.MazeWarning)
                CALLS[name](**{keyword: value})
            worked += 1
        except mr.Error:
            pass
        except BaseException as error:  # A panic is no `Exception`.
            failures.append((keyword, place, repr(error)))
    assert failures == []
    assert worked > 0


@pytest.mark.parametrize("keyword", LONG)
def test_any_wish_is_read_or_is_our_error(keyword: str) -> None:
    refused = []
    for value in ODD_VALUES:
        try:
            mr.mazes(**{keyword: value})  # type: ignore[arg-type]
        except mr.Error as error:
            refused.append(error.keywords[0])
    assert set(refused) == {keyword}
    assert len(refused) < len(ODD_VALUES)


def test_a_long_list_of_cells_is_whole_or_a_memory_error() -> None:
    corridor = mr.from_array(np.ones((1, 10_001)))
    search = corridor.solve()
    assert corridor.cells == search.path == search.trace == [(0, col) for col in range(10_001)]
    code = (
        "import resource, mazerender as mr\n"
        "puzzle = mr.generate(size=3000)\n"
        "resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))\n"
        "try: puzzle.cells\n"
        "except MemoryError: print('refused')\n"
    )
    assert subprocess.check_output([sys.executable, "-c", code], timeout=60) == b"refused\n"


def test_pixels_that_the_memory_cannot_hold_are_a_limit() -> None:
    code = (
        "import resource, mazerender as mr\n"
        "resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))\n"
        "try: mr.generate(size=60).figure(cell=200, solver=[]).pixels\n"
        "except mr.LimitError as error: print(*error.keywords)\n"
    )
    assert subprocess.check_output([sys.executable, "-c", code], timeout=60) == b"cell width\n"


def test_endless_input_meets_a_limit() -> None:
    endless: Any = itertools.repeat("east " * 200)
    with pytest.raises(mr.LimitError, match="16 MiB"):
        maze().grade(endless)
    with pytest.raises(mr.SettingError, match=r"`after`.*at most 1000000"):
        maze().figure(after=itertools.count())
