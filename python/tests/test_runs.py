"""Batches, experiments and gradings write the command's folders, and give their rows."""

import json
from pathlib import Path

import pandas as pd
import pytest
from support import command, files

import mazerender as mr


def test_a_batch_writes_the_folder_of_the_command() -> None:
    result = mr.batch(count=12, size=6, seed=1, format=["png", "json"], report="all", out="ours")
    said = command("batch --count 12 --size 6 --seed 1 --format png,json --report all --out theirs")
    assert files("ours") == files("theirs")
    assert said.decode().startswith(str(result))
    assert (result.solved, result.errors, result.seed, result.out) == (12, 0, 1, Path("ours"))


def test_rows_make_the_frame_that_the_csv_does() -> None:
    rows = mr.batch(count=20, seed=1, solver="all", terrain=5, format=[], out="out").rows
    ours, theirs = pd.DataFrame(rows), pd.read_csv("out/summary.csv")
    assert list(ours.columns) == list(theirs.columns)
    pd.testing.assert_frame_equal(
        ours.dropna(axis=1), theirs.dropna(axis=1), check_dtype=False, check_exact=True
    )
    assert ours["bfs_explored"].dtype == "int64"


def test_rows_stay_those_of_their_own_run() -> None:
    first = mr.batch(count=2, seed=1, format="none")
    mr.batch(count=2, seed=2, format="none")
    assert [row["seed"] for row in first.rows] == [1, 1]


def test_a_failed_input_is_a_warning_and_a_row() -> None:
    Path("0007.txt").write_text("no maze here\n")
    with pytest.warns(mr.MazeWarning, match="0007.txt"):
        result = mr.batch([Path("samples/lineart.txt"), "0007.txt"], out="ours")
    command("batch samples/lineart.txt 0007.txt --out theirs", status=2)
    assert files("ours") == files("theirs")
    assert (result.solved, result.errors) == (1, 1)
    failed = next(row for row in result.rows if row["status"] == "error")
    assert (failed["name"], failed["bfs_steps"]) == ("0007", None)


def test_strict_raises_at_the_end_with_the_result() -> None:
    Path("sealed.txt").write_text("#####\n#S#E#\n#####\n")
    assert mr.batch("sealed.txt").unsolvable == 1
    with pytest.raises(mr.StrictError, match="1 unsolvable") as raised:
        mr.batch("sealed.txt", strict=True)
    assert isinstance(raised.value.result, mr.Batch)


def test_check_names_the_stale_files_and_writes_nothing() -> None:
    mr.batch(count=3, seed=1, out="out")
    assert mr.batch(count=3, seed=1, out="out", check=True).is_current
    Path("out/maze-0002.png").unlink()
    result = mr.batch(count=3, seed=1, out="out", check=True)
    assert (result.is_current, result.missing) == (False, [Path("out/maze-0002.png")])
    assert not Path("out/maze-0002.png").exists()


def test_an_experiment_can_be_checked_too() -> None:
    assert Path("out/means.csv") in mr.experiment(size=3, seed=1, out="out", check=True).missing
    mr.experiment(size=3, seed=1, out="out")
    assert mr.experiment(size=3, seed=1, out="out", check=True).is_current


def test_merged_shards_are_the_whole_batch() -> None:
    shards = [mr.batch(count=7, size=5, seed=1, shard=(k, 2), out=f"part-{k}").out for k in (1, 2)]
    assert len(mr.merge(shards, out="ours").rows) == 7
    command("batch --count 7 --size 5 --seed 1 --out theirs")
    assert files("ours") == files("theirs")
    with pytest.raises(mr.FolderError, match="shard 2/2"):
        mr.merge(shards[:1], out="half")


def test_an_experiment_has_the_results_of_the_command() -> None:
    result = mr.experiment(size=[5, (4, 8)], generator=["prim", "kruskal"], seed=1, out="ours")
    flags = "experiment --size 5,4x8 --generator prim,kruskal --seed 1"
    assert result.results == json.loads(command(f"{flags} --json --out theirs"))
    assert files("ours") == files("theirs")
    assert str(result) == command(flags).decode().rstrip()
    pd.testing.assert_frame_equal(
        pd.DataFrame(result.rows), pd.read_csv("theirs/means.csv"), check_dtype=False
    )


def test_a_tuple_is_one_size_of_an_experiment_and_a_list_is_several() -> None:
    def sizes(size: tuple[int, int] | list[int] | range) -> set[str]:
        return {row["size"] for row in mr.experiment(size=size, mazes=2, problems=2).rows}

    assert sizes((3, 5)) == {"3x5"}
    assert sizes([3, 5]) == sizes(range(3, 6, 2)) == {"3x3", "5x5"}


def test_a_grading_writes_the_folder_of_the_command() -> None:
    Path("bend.txt").write_text("#S##\n#  E\n####\n")
    Path("answers").mkdir()
    Path("answers/ada.txt").write_text("SEE")
    Path("answers/bob.txt").write_text("SSE")
    result = mr.grade("bend.txt", "answers", out="ours")
    command("grade bend.txt answers --out theirs", status=1)
    assert files("ours") == files("theirs")
    assert (result.counts, result.all_pass) == ({"shortest": 1, "illegal": 1}, False)
    assert [(it["name"], it["first_wrong_step"]) for it in result.rows] == [
        ("ada", None),
        ("bob", 2),
    ]
    assert mr.load("bend.txt").grade("SSE").figure().to_bytes() == files("theirs")["bob.png"]


def test_the_steps_of_a_search_are_rows() -> None:
    search = mr.generate(size=4, seed=1).solve("dfs")
    frame = pd.DataFrame(search.rows)
    assert list(zip(frame["row"], frame["col"], strict=True)) == search.trace
    assert list(frame["step"]) == list(range(1, search.explored + 1))
