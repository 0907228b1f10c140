"""The types and the docstrings keep up with the table of settings, and notebooks get pictures."""

import base64
import html
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import PROJECT, command

import mazerender as mr
from mazerender import _settings, keywords


def test_the_types_of_the_keywords_are_those_of_the_table() -> None:
    script = PROJECT / "python/tools/write_keywords.py"
    expected = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert Path(keywords.__file__).read_text() == expected.stdout, f"run {script}, as it says"


@pytest.mark.parametrize(
    ("name", "taken", "others"),
    [
        ("batch", [_settings.BATCH], set()),
        ("book", [_settings.BOOK], set()),
        ("dataset", [_settings.DATASET], set()),
        ("merge", [_settings.MERGE], set()),
        ("grade", [_settings.GRADING], set()),
        ("experiment", [_settings.EXPERIMENT], {"json"}),
        (
            "render",
            [_settings.GENERATE, _settings.LOAD, _settings.FIGURE],
            {"output", "check", "quiet", "strict"},
        ),
    ],
)
def test_every_flag_is_a_keyword(
    name: str, taken: list[_settings.Keywords], others: set[str]
) -> None:
    flags = re.findall(r"^ +(?:-\w, )?--([a-z-]+)", command(name, "--help").decode(), re.M)
    names = {flag.replace("-", "_") for flag in flags} - {"help"}
    assert names - others == {keyword for it in taken for keyword in it.lines}


def test_everything_public_has_a_docstring() -> None:
    things = {name: getattr(mr, name) for name in mr.__all__}
    for name, kind in list(things.items()):
        members = vars(kind).items() if inspect.isclass(kind) else {}.items()
        things |= {f"{name}.{key}": it for key, it in members if not key.startswith("_")}
    assert [name for name, thing in things.items() if not thing.__doc__] == []
    assert "braid: The share of dead ends" in (mr.generate.__doc__ or "")


def test_importing_the_package_leaves_numpy_for_later() -> None:
    code = "import sys, mazerender; mazerender.generate().solve(); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"False\n"


def test_a_notebook_gets_the_picture_of_the_command() -> None:
    puzzle = mr.generate(size=4, seed=1)
    shown: list[mr.Puzzle | mr.Search | mr.Figure] = [puzzle, puzzle.solve("dfs"), puzzle.figure()]
    for thing, solvers in zip(shown, ["none", "dfs", "dfs,bfs"], strict=True):
        expected = command(f"render --size 4 --seed 1 --solver {solvers} --format png -o -")
        assert base64.b64decode(thing._repr_mimebundle_()["image/png"]) == expected
    assert mr.generate(size=501)._repr_mimebundle_() == {}


def test_a_users_text_stays_text_in_a_notebook() -> None:
    puzzle, text = mr.generate(size=3), '"></iframe><script>alert(1)</script>'
    player = puzzle.player(title=text)
    frame = player._repr_mimebundle_()["text/html"]
    assert frame.count("<") == 2
    assert html.unescape(frame.split('srcdoc="')[1].split('"')[0]) == player.to_bytes().decode()
    assert "<script" not in str(puzzle.grade(f"SE {text}")._repr_mimebundle_())
