//! One path, written in every way that people and programs do.

use mazerender::{Grader, Verdict::*};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::{
    expect, grader, letters, listed, loaded, perfect, solution, tuples, two_ways,
};

#[test]
fn cells_are_read_in_every_usual_notation() {
    let cell: [fn(u32, u32) -> String; 15] = [
        |r, c| format!("({r}, {c})"),
        |r, c| format!("{r},{c}"),
        |r, c| format!("{r}, {c}"),
        |r, c| format!("[{r},{c}]"),
        |r, c| format!("[{r} {c}]"),
        |r, c| format!("[{r}][{c}]"),
        |r, c| format!("<{r},{c}>"),
        |r, c| format!("\"{r},{c}\""),
        |r, c| format!("({r}.0; {c}.0)"),
        |r, c| format!("R{r}C{c}"),
        |r, c| format!("row {r}, column {c}"),
        |r, c| format!("{{\"x\": {c}, \"y\": {r}}}"),
        |r, c| format!("Cell(col={c}, row={r})"),
        |r, c| format!("Location({r}, {c})"),
        |r, c| format!("(np.int64({r}), np.int64({c}))"),
    ];
    let (puzzle, betweens) =
        (perfect(1), [", ", "\n", "\r\n\r\n", " -> ", "->", " → ", " ", "; ", " - ", " to "]);
    let (grader, path) = (Grader::new(&puzzle), solution(&puzzle));
    for (cell, between) in cell.iter().flat_map(|cell| betweens.map(|it| (cell, it))) {
        for cells in [&path[..], &path[1..]] {
            let grade = expect(&grader, listed(cells, between, cell), Shortest, "");
            assert_eq!(
                grade.message().to_string(),
                format!("a shortest path, of {} steps", path.len() - 1)
            );
        }
    }
}

#[test]
fn tables_and_numbered_lines_are_read() {
    let puzzle = perfect(2);
    let (grader, path) = (Grader::new(&puzzle), solution(&puzzle));
    type Line = fn(usize, u32, u32) -> String;
    let tables: [(&str, Line); 13] = [
        ("row,col\n", |_, r, c| format!("{r},{c}")),
        ("\u{feff}My path\r\n\r\nCol;Row\r\n", |_, r, c| format!("{c};{r}\r")),
        ("step\tx\ty\tcost\n", |n, r, c| format!("{n}\t{c}\t{r}\t0.5")),
        (",row,col\n", |n, r, c| format!("{n},{r},{c}")),
        ("\"row\",\"col\"\n", |_, r, c| format!("\"{r}\",\"{c}\"")),
        ("| step | row | col |\n|---|---|---|\n", |n, r, c| format!("| {n} | {r} | {c} |")),
        ("Zeile;Spalte\n", |_, r, c| format!("{r};{c}")),
        ("", |_, r, c| format!("{r} {c}")),
        ("", |n, r, c| format!("{n} {r} {c}")),
        ("", |n, r, c| format!("{}. {r},{c}", n + 1)),
        ("", |n, r, c| format!("Step {n}: ({r}, {c})")),
        ("", |_, r, c| format!("- ({r}, {c})")),
        ("[", |n, r, c| format!("{{\"step\": {n}, \"row\": {r}, \"col\": {c}}},")),
    ];
    for (header, line) in tables {
        let lines: String =
            path.iter().enumerate().map(|(n, it)| line(n, it.row, it.col) + "\n").collect();
        let grade = expect(&grader, format!("{header}{lines}"), Shortest, "");
        assert!(!grade.message().to_string().contains("read"), "{header}");
    }
    let wide: Vec<_> =
        format!("\u{feff}{}", tuples(&path)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    expect(&grader, wide, Shortest, "");
    expect(&grader, "row,col\n0,0\n0,?\n1,1\n", Unreadable, "line 3");
}

#[test]
fn moves_are_read_as_letters_words_arrows_and_runs() {
    let puzzle = two_ways();
    for answer in [
        "SSEEES",
        "sseees",
        "S S E E E S",
        "DDRRRD",
        "d,d,r,r,r,d",
        "S\nS\nE\nE\nE\nS\n",
        "SS EE ES",
        "['S', 'S', 'E', 'E', 'E', 'S']",
        "2S3E1S",
        "2S 3E S",
        "2S3ES",
        "S2E3S1",
        "S2, E3, S",
        "2xS 3xE S",
        "S*2 E*3 S",
        "down, down, right, right, right, down",
        "South South East East East South",
        "down-down-right-right-right-down",
        "down → down → right → right → right → down",
        "down 2, right 3, down 1",
        "2 down 3 right 1 down",
        "down x2, right x3, down",
        "Go down twice, then three steps to the right, and finally down.",
        "1. Down\n2. Down\n3. Right\n4. Right\n5. Right\n6. Down",
        "1. down 2. down 3. right 4. right 5. right 6. down",
        "1 S\n2 S\n3 E\n4 E\n5 E\n6 S",
        "step,move\n1,S\n2,S\n3,E\n4,E\n5,E\n6,S",
        "↓↓→→→↓",
        "⬇️ ⬇️ ➡️ ➡️ ➡️ ⬇️",
        "vv>>>v",
        "SSEEES (6 steps)",
        "down, down, right, right, right, down (6 steps)",
        "SSEEES (down, down, right, right, right, down)",
        "<down> <down> <right> <right> <right> <down>",
        "down (2 steps), right (3 steps), down (1 step)",
    ] {
        expect(&Grader::new(&puzzle), answer, Shortest, "of 6 steps");
    }
}

#[test]
fn diagonals_count_only_where_there_are_eight_moves() {
    let puzzle = loaded("S...\n....\n....\n#...\n...E\n");
    for answer in [
        "SE SE SE S",
        "3SE S",
        "southeast, south-east, down-right, down",
        "↘↘↘↓",
        "DR,DR,DR,D",
        "0,0 1,1 2,2 3,3 4,3",
    ] {
        let grade = expect(&grader(&puzzle, "moves=8"), answer, Shortest, "");
        assert_eq!(grade.cost(), Some(1.0 + 3.0 * 2_f64.sqrt()));
    }
    expect(&grader(&puzzle, "moves=8"), "SSEEESS", Longer, "7 steps");
    expect(
        &Grader::new(&puzzle),
        "SE SE SE S",
        Illegal,
        "step 1 goes diagonally from 0,0 to 1,1, which needs --moves 8",
    );
    expect(&Grader::new(&puzzle), "SESESES", Shortest, "");
    expect(
        &grader(&puzzle, "moves=8"),
        "S S SE SE E",
        Illegal,
        "step 3 goes from 2,0 to 3,1 across the corner",
    );
    expect(&grader(&puzzle, "moves=8 cut_corners=true"), "S S SE SE E", Longer, "");
}

const CELLS: &str = "(0,0), (1,0), (2,0), (2,1), (2,2), (2,3), (3,3)";

#[test]
fn words_round_an_answer_are_passed_over() {
    let puzzle = two_ways();
    for answer in [
        "The maze is 4x6, from (0,0) to (3,3). The shortest path is: CELLS. It has 6 steps.",
        "Start: (0,0)\nGoal: (3,3)\nCELLS\nLength: 6\nTime: 0.02s",
        "Explored: (0,0), (0,1), (1,0), (0,2), (2,0)\nPath: CELLS\nMoves: SSEEES",
        "{\"start\": [0,0], \"goal\": [3,3], \"path\": [CELLS], \"visited\": [[0,0],[0,1],[1,0]]}",
        "We see that the path from S to E is SSEEES, which ends up at the bottom right corner.",
        "You can move up, down, left or right.\n\n**Answer:** down, down, right, right, right, down",
        "Let me try (0,0), (0,1), (1,1). That is a wall.\nFinal answer: CELLS",
        "<think>Path: EEEEESS? No.</think>\nSSEEES",
        "First EEES, but no. <answer>DDRRRD</answer> Hope that's right!",
        "So the path is $\\boxed{\\text{SSEEES}}$.",
        "Start at (0,0). Since (1,1) is a wall, move down to (1,0). From there we can get to (2,0). Then right through (2,1), (2,2) and (2,3). Finally we reach the goal at (3,3).",
        "Go down 2 to (2,0), then right 3 to (2,3), then down to (3,3).",
        "(0,0) -> (1,0)\n(1,0) -> (2,0)\n(2,0) -> (2,1)\n(2,1) -> (2,2)\n(2,2) -> (2,3)\n(2,3) -> (3,3)",
        "Here is the maze:\n```\nS.....\n.####.\n......\n###E##\n```\nMy route:\n```python\n[CELLS]\n```\nIt avoids the wall at (3,2).",
        "I try up, right, down, left in each cell.\n\nCELLS",
        "Here's the route, using N/E/S/W: SSEEES",
        "We need to reach (3,3) from (0,0).\nCELLS",
        "From (0,0) go to (1,0), (2,0), (2,1), (2,2), (2,3) and end at (3,3).",
        "Start (0,0) -> (1,0) -> (2,0) -> (2,1) -> (2,2) -> (2,3) -> Goal (3,3)",
        "Student: 12,345\nCELLS",
        "Ada Lovelace, lab 3, 2024-03-01\n\nCELLS\n",
    ] {
        expect(&Grader::new(&puzzle), answer.replace("CELLS", CELLS), Shortest, "of 6 steps");
    }
}

#[test]
fn no_part_of_an_answer_is_dropped_to_make_it_right() {
    let puzzle = two_ways();
    for (answer, verdict, part) in [
        ("CELLS, (3,4)", Illegal, "step 7"),
        ("CELLS. Then we carry on to (3,4).", Illegal, "step 7"),
        ("CELLS and back to (2,3)", Incomplete, "passes the target at step 6"),
        ("(0,5), CELLS", Illegal, "step 1"),
        (
            "(0,0), (1,0), (2,0), oops (0,5), sorry (2,1), (2,2), (2,3), (3,3)",
            Illegal,
            "step 3 jumps",
        ),
        ("(0,0), (1,0), (2,0), (2,?), (2,1), (2,2), (2,3), (3,3)", Unreadable, "two whole numbers"),
        (
            "(0,0), (1,0), (1.5,0), (2,0), (2,1), (2,2), (2,3), (3,3)",
            Unreadable,
            "two whole numbers",
        ),
        ("(0,0), (-1,0), CELLS", Illegal, "outside"),
        ("Either (0,0), (0,1), (1,1) or else CELLS", Unreadable, "two different answers"),
        ("Path: EEESSS\nPath: SSEEES", Unreadable, "lines 1 and 2"),
        ("Answer: SSEEES\nAnswer: EEESSS", Unreadable, "lines 1 and 2"),
        ("Path: CELLS\nMoves: EEESSS", Illegal, "in its moves, step 4"),
        ("Path: SSEEES\nFinal answer: EEESSS", Illegal, "without 1 other list"),
        ("Path: SSEEES\nFinal answer: ES", Illegal, "step 2"),
        ("SSEEESS", Illegal, "outside"),
        ("SSEEES. Then go north.", Incomplete, "passes the target"),
        ("S S X E E E S", Unreadable, "\"X\""),
        ("down down jump right right right down", Unreadable, "\"jump\""),
        (
            "{\"path\": [[1,0],[2,0],[2,1],[2,2],[2,3]], \"goal\": [3,3]}",
            Incomplete,
            "1 step short",
        ),
        (
            "(1,0), (2,0), (2,1), (2,2), (2,3), one short of the goal (3,3)",
            Incomplete,
            "1 step short",
        ),
        ("SSEEESX", Unreadable, "no path"),
        ("down, down, jump, right, right, right, down", Unreadable, "\"jump\""),
        (
            "Start: (0,0)\n(1,0), (2,0), (2,1), (2,2), (2,3)\nGoal: (3,3)",
            Incomplete,
            "1 step short",
        ),
        ("(0,0) -> (3,3)", Illegal, "jumps"),
        ("The path goes from (0,0) to (3,3).", Illegal, "jumps"),
    ] {
        expect(&Grader::new(&puzzle), answer.replace("CELLS", CELLS), verdict, part);
    }
}

#[test]
fn what_is_no_answer_is_unreadable_with_its_cause() {
    let puzzle = two_ways();
    let grader = Grader::new(&puzzle);
    expect(&grader, " \n", Unreadable, "empty");
    expect(&grader, "I could not do lab 3 in time.", Unreadable, "no path");
    expect(&grader, "%PDF-1.7 (0,0) (1,0)", Unreadable, "neither plain text nor a picture");
    expect(&grader, [0, 1, 2, 3, 200], Unreadable, "neither plain text nor a picture");
    expect(&grader, b"\x89PNG\r\n\x1a\n cut off", Unreadable, "damaged");
    expect(&grader, "99999999999999999999E", Unreadable, "over the limit");
    expect(&grader, "S".repeat((4 << 20) + 1), Unreadable, "4 MiB");
    expect(&grader, "S".repeat((16 << 20) + 1), Unreadable, "16 MiB");
    expect(&grader, "(99999999999999999999, -99999999999999999999)", Illegal, "outside");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gets_a_verdict_and_a_figure(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "(", ")", "[", "]", ",", " ", "\n", "0", "1", "3", "-1", ".", ":", "S", "E", "SE", "x", "down", "from", "to",
            "Path", "answer", "row", "col", "(0,0)", "(1,0)", "#", "↓", "→", "é", "\\", "step", "np.int64(", "+--+", "|", "'", "−", "a)",
        ]), 0..40),
        flags in prop::sample::select(vec!["", "moves=8", "answer=trace"]),
    ) {
        for puzzle in [two_ways(), crate::support::rooms(mazerender::Shape::Square, mazerender::Size::new(1, 2), 0.0, 1)] {
            let grader = grader(&puzzle, flags);
            let grade = grader.grade(pieces.concat());
            prop_assert!(!grade.message().to_string().is_empty());
            if let Some(sketch) = grader.sketch(&grade) {
                prop_assert!(sketch.figure(&Default::default()).unwrap().write_svg(std::io::sink()).is_ok());
            }
        }
    }

    #[test]
    fn one_changed_move_never_passes(index in 1..50_u64, place: prop::sample::Index, letter in "[NESW]") {
        let puzzle = perfect(index);
        let right = letters(&solution(&puzzle));
        let (mut changed, place) = (right.clone(), place.index(right.len()));
        changed.replace_range(place..=place, &letter);
        prop_assert_eq!(Grader::new(&puzzle).grade(&changed).verdict().passes(), changed == right);
    }
}

#[test]
fn words_are_no_copy_of_a_maze_with_few_walls() {
    let sealed = loaded("1 3 0 0 0 2\n # \n");
    for words in ["no solution", "No path exists.", "unsolvable"] {
        expect(&Grader::new(&sealed), words, Match, "");
    }
}

#[test]
fn a_table_with_half_of_each_cell_is_unreadable() {
    let puzzle = perfect(2);
    let grader = Grader::new(&puzzle);
    expect(&grader, "step,row\n1,0\n2,0\n3,1\n", Unreadable, "no column `col`");
    expect(&grader, "step,row,col\n1,0,\n2,0,\n3,1,\n", Unreadable, "line 2");
    let whole = grader.grade(b"row,col,2nd try\n0,0,0\n");
    assert!(!whole.message().to_string().contains("no column"), "{}", whole.message());
}

#[test]
fn the_letter_case_of_a_solver_does_not_split_its_search() {
    let puzzle = perfect(2);
    let rows = solution(&puzzle).into_iter().zip(["bfs", "BFS"].into_iter().cycle());
    let rows: String =
        rows.map(|(cell, name)| format!("{name},{},{}\n", cell.row, cell.col)).collect();
    expect(&Grader::new(&puzzle), format!("solver,row,col\n{rows}"), Shortest, "");
}
