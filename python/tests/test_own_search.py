"""A student's own search, written against a puzzle, and graded."""

import heapq
import math
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import mazerender as mr

Cell = tuple[int, int]

BEND = "#S##\n#  E\n####\n"


def search(puzzle: mr.Puzzle, is_depth_first: bool) -> tuple[list[Cell], list[Cell]]:
    """The path and the explored cells of the textbook loop."""
    frontier = deque([[puzzle.start]])
    explored: list[Cell] = []
    while True:
        path = frontier.pop() if is_depth_first else frontier.popleft()
        if path[-1] in explored:
            continue
        explored.append(path[-1])
        if path[-1] in puzzle.targets:
            return path, explored
        frontier.extend([*path, it] for it in puzzle.neighbours(path[-1]) if it not in explored)


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "polar"])
@pytest.mark.parametrize("solver", ["dfs", "bfs"])
def test_the_textbook_loop_explores_what_the_solver_does(shape: str, solver: str) -> None:
    puzzle = mr.generate(size=6, shape=shape, braid=0.5, seed=2)
    path, explored = search(puzzle, solver == "dfs")
    assert (path, explored) == (puzzle.solve(solver).path, puzzle.solve(solver).trace)
    assert puzzle.grade(path).passes
    assert puzzle.grade(explored, answer="trace").matches == {"solver": solver}


def test_a_dijkstra_on_the_moves_finds_the_cheapest_cost() -> None:
    puzzle = mr.generate(generator="obstacles", size=12, terrain=9, moves=8, seed=3)
    heap, costs = [(0.0, puzzle.start)], dict[Cell, float]()
    while heap:
        cost, cell = heapq.heappop(heap)
        if cell not in costs:
            costs[cell] = cost
            for neighbour, more in puzzle.moves(cell).items():
                heapq.heappush(heap, (cost + more, neighbour))
    assert costs[puzzle.targets[0]] == pytest.approx(puzzle.solve("dijkstra").cost)
    assert sorted(costs) == puzzle.cells


def test_neighbours_follow_the_order_and_the_moves() -> None:
    field = mr.from_array(np.ones((3, 3)))
    assert field.neighbours((1, 1), order="NESW") == [(0, 1), (1, 2), (2, 1), (1, 0)]
    assert field.moves(np.array([0, 0]), moves=8) == {(1, 0): 1, (0, 1): 1, (1, 1): math.sqrt(2)}


@pytest.mark.parametrize(
    "cell", [(0, 0), (9, 9), (-1, 0), (1.0, 1.0), (1,), "ab", None, (2**70, 0)]
)
def test_only_an_open_cell_has_neighbours(cell: Any) -> None:  # noqa: ANN401
    with pytest.raises(mr.Error, match="cell"):
        mr.loads(BEND).neighbours(cell)


def test_an_answer_may_have_any_form() -> None:
    puzzle, cells = mr.loads(BEND), [(0, 1), (1, 1), (1, 2), (1, 3)]
    Path("answer.txt").write_text("down, right, right")
    forms: list[Any] = ["SEE", b"SEE", ["S", "E", "E"], Path("answer.txt"), puzzle.solve()]
    forms += [cells, np.array(cells), iter(cells), deque(map(list, cells))]
    assert [puzzle.grade(form).verdict for form in forms] == ["shortest"] * len(forms)
    assert puzzle.grade(4, answer="trace").verdict == "match"


def test_a_wrong_path_is_explained() -> None:
    grade = mr.loads(BEND).grade([(0, 1), (1, 1), (2, 1)])
    assert (grade.passes, grade.first_wrong_step, grade.best_cost) == (False, 2, 3)
    assert grade.message == "step 2 goes from 1,1 to 2,1 through a wall"
    assert grade.row["verdict"] == "illegal"
    assert b"wrong at step 2" in grade.figure().to_bytes("svg")


def test_none_says_that_there_is_no_way_through() -> None:
    sealed = mr.loads("#####\n#S#E#\n#####\n")
    found = sealed.solve()
    assert (found.status, found.path, found.steps, found.cost) == ("unsolvable", None, None, None)
    assert sealed.grade(None).passes
    assert sealed.grade([]).passes
    assert not mr.loads(BEND).grade(None).passes


def test_the_keywords_of_a_match_give_the_trace_again() -> None:
    puzzle = mr.generate(size=8, braid=1, seed=1)
    trace = puzzle.solve("dfs", order="WSEN", visited="put").trace
    matches = puzzle.grade(trace, answer="trace").matches
    assert matches is not None
    assert puzzle.solve(**matches).trace == trace != puzzle.solve("dfs").trace


def test_an_unreadable_answer_has_no_figure() -> None:
    grade = mr.loads(BEND).grade("I would rather not say")
    assert grade.verdict == "unreadable"
    with pytest.raises(mr.InputError, match="no cells to draw"):
        grade.figure().to_bytes()
