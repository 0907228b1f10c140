"""Calls that users try without the manual work, or say what to do."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import mazerender as mr


def test_marked_ends_hold_where_one_is_wall() -> None:
    assert mr.from_array([[2, 0, 0], [1, 1, 0], [3, 0, 0]], wall=1).solve().steps == 6
    tiles = mr.generate(size=5, seed=1).tiles
    swapped = np.where(tiles < 2, 1 - tiles, tiles)
    with pytest.warns(mr.MazeWarning, match="wall=1"):
        mr.from_array(swapped)
    assert mr.from_array(swapped, wall=1) == mr.from_array(tiles)


def test_a_maze_without_a_border_is_not_taken_for_one_with_walls_of_one() -> None:
    borderless = mr.generate(size=8, seed=1).tiles[1:-1, 1:-1] > 0
    assert mr.from_array(borderless).solve().status == "solved"


def test_an_array_for_a_mask_gets_advice_that_works() -> None:
    inside: Any = np.tri(6, dtype=bool)
    with pytest.raises(mr.SettingError, match=r"Image.fromarray\(inside == 0\)"):
        mr.generate(size=6, mask=inside)
    Image.fromarray(inside == 0).save("mask.png")
    assert np.array_equal(np.isfinite(mr.generate(size=6, mask="mask.png").costs), inside)


def test_an_open_file_gets_the_format_of_its_name(tmp_path: Path) -> None:
    with (tmp_path / "maze.pdf").open("wb") as file:
        mr.generate(size=3).figure().save(file)
    assert (tmp_path / "maze.pdf").read_bytes().startswith(b"%PDF")


def test_a_stale_folder_says_so(tmp_path: Path) -> None:
    assert "out of date" in str(mr.batch(count=2, seed=1, out=tmp_path / "absent", check=True))


def test_costs_from_an_array_keep_the_seed() -> None:
    puzzle = mr.generate(size=4, seed=9, index=2, costs=np.ones((4, 4)))
    for it in (puzzle, pickle.loads(pickle.dumps(puzzle))):
        assert (it.seed, it.index) == (9, 2)


def test_changing_a_path_does_not_change_its_search() -> None:
    search = mr.generate(size=5, seed=1).solve()
    (search.path or []).pop()
    assert search.puzzle.grade(search).verdict == "shortest"


def test_other_spellings_work() -> None:
    others: dict[str, Any] = {"target": [(1, 1)]}
    puzzle = mr.generate(size=4, seed=1, **others)
    assert puzzle.targets == [(1, 1)]
    assert puzzle.neighbors((0, 0)) == puzzle.neighbours((0, 0))
    others = {"steps": (10, float("inf"))}
    assert (next(mr.mazes(size=4, seed=1, **others)).solve().steps or 0) >= 10


@pytest.mark.parametrize(
    ("function", "arguments", "keywords", "advice"),
    [
        (mr.generate, [], {"algorithm": "prim"}, "the nearest is generator"),
        (mr.generate, [], {"quality": 5}, "it takes generator, size"),
        (mr.book, [], {"names": ["Ann", "Bob"]}, "`names`.*give a path"),
        (mr.grade, ["maze.txt", {"ann": "SSEE"}], {}, "give a path, not dict"),
        (mr.grade, ["maze.txt", pd.DataFrame({"name": [], "answer": []})], {}, "not DataFrame"),
        (mr.generate(size=2).grade, [{(0, 0), (0, 1)}], {}, "a set has no order"),
        (mr.load, ["#S#\n#E#\n"], {}, "loads"),
    ],
)
def test_a_wrong_guess_gets_advice(
    function: Any,  # noqa: ANN401
    arguments: list[object],
    keywords: dict[str, object],
    advice: str,
) -> None:
    with pytest.raises((TypeError, mr.Error), match=advice):
        function(*arguments, **keywords)
