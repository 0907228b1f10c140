//! Whole replies of people and models: drafts, thoughts, explanations and denials.

use mazerender::{Grader, Verdict, Verdict::*};

use crate::support::{TWO_WAYS, expect, loaded, two_ways};

const PARTS: [(&str, &str); 5] = [
    ("CELLS", "(0,0), (1,0), (2,0), (2,1), (2,2), (2,3), (3,3)"),
    ("WORDS", "down, down, right, right, right, down"),
    ("MARKED", "S.....\n*####.\n****..\n###E##\n"),
    ("TABLE", "row,col\n0,0\n1,0\n2,0\n2,1\n2,2\n2,3\n3,3\n"),
    (
        "STEPS",
        "1. Move down to (1,0)\n2. Move down to (2,0)\n3. Move right to (2,1)\n\
         4. Move right to (2,2)\n5. Move right to (2,3)\n6. Move down to (3,3)\n",
    ),
];

#[track_caller]
fn check(answer: &str, verdict: Verdict, part: &str) {
    let answer = PARTS.iter().fold(answer.to_owned(), |text, (name, it)| text.replace(name, it));
    expect(&Grader::new(&two_ways()).source(TWO_WAYS.as_bytes()), answer, verdict, part);
}

#[test]
fn a_draft_does_not_stand_in_for_the_final_answer() {
    for draft in ["Path: CELLS\n", "MARKED", "TABLE"] {
        for (last, verdict, part) in [
            ("Final answer: no path", Incomplete, "no way through"),
            ("Final answer: I don't know", Unreadable, "its final answer, on line"),
            ("<answer>RRRXDD</answer>", Unreadable, "its final answer, on line"),
            ("Final answer: RD", Illegal, "step 2"),
            ("Final answer: see above", Shortest, ""),
            ("So it takes $\\boxed{6}$ steps.", Shortest, ""),
            ("That is my final answer.", Shortest, ""),
        ] {
            check(&format!("{draft}{last}"), verdict, part);
        }
    }
    for draft in ["Path: RRRDDD\n", "S***..\n.##*#.\n...*..\n###E##\n", "row,col\n0,0\n0,1\n1,1\n"]
    {
        check(&format!("{draft}Final answer: WORDS"), Shortest, "");
    }
    check("Path: RRRDDD\nFinal answer:\nMARKED", Shortest, "");
    check("Final answer: RRRDDD\n\nThat crosses a wall. Corrected answer: DDRRRD", Shortest, "");
}

#[test]
fn thoughts_are_no_answer() {
    for thoughts in ["CELLS", "\nMARKED", "\nTABLE"] {
        check(&format!("<think>{thoughts}</think> There is no path."), Incomplete, "no way");
        check(&format!("<think>{thoughts}</think> I give up."), Unreadable, "no path");
        check(&format!("<thinking>{thoughts}</thinking>\n"), Unreadable, "only thoughts");
        check(&format!("<think>{thoughts}"), Unreadable, "only thoughts");
    }
}

#[test]
fn what_explains_an_answer_is_no_part_of_it() {
    for answer in [
        "Answer: WORDS\n\nExplanation: from (0,0) we move down twice to (2,0), then right three times to (2,3), then down to the exit.",
        "**Final Answer:**\n\n```\nWORDS\n```\n\nThis path has 6 moves: 3 down and 3 right.",
        "\\boxed{DDRRRD}\n\nCheck: down to (1,0), down to (2,0). All good.",
        r#"{"answer": "DDRRRD", "reasoning": "Going right first leads to (0,3), (0,4), (0,5)."}"#,
        "CELLS\n\nVerification:\n- (1,0) is open\n- (2,0) is open\n- (2,1) is open\n- (2,2) is open\n- (2,3) is open\n- (3,3) is open",
        "MARKED\nThe path goes down, then right, then down.",
        "CELLS\nIt goes down, then right, then down.",
        "Let me read it.\nRow 0: S.....\nRow 1: .####.\nRow 2: ......\nRow 3: ###E##\n\nPath: CELLS",
        "dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nOutput:\n[CELLS]",
        "Name: Wes Lu\nID: 2024 1234\nDDRRRD",
        "d) DDRRRD",
        "d)D D R R R D",
        "S -> down -> down -> right -> right -> right -> down -> E",
        "CELLS\nThere is no path shorter than this.",
        "CELLS\nThere is no path from (0,3) to (2,3).",
        "STEPS\nSo: DDRRRD",
        "Answer: DDR\n\nthen RRD",
    ] {
        check(answer, Shortest, "of 6 steps");
    }
}

#[test]
fn the_number_of_a_move_counts_wherever_it_stands() {
    for written in [
        r#"[{"direction": "down", "steps": 2}, {"direction": "right", "steps": @}, {"direction": "down", "steps": 1}]"#,
        r#"[["down", 2], ["right", @], ["down", 1]]"#,
        "[('S', 2), ('E', @), ('S', 1)]",
        "Down: 2\nRight: @\nDown: 1",
        "2,down\n@,right\n1,down",
        "Step 2 down, step @ right, step 1 down",
        "D^2 R^@ D",
    ] {
        check(&written.replace('@', "3"), Shortest, "");
        check(&written.replace('@', "4"), Illegal, "step 7");
    }
    check("D,3\nD,1\nR,1\nR,1\nR,1\nD,1", Illegal, "step 3");
    check("WORDS ten times", Illegal, "step 7");
    check("down one, down one, right three, down one", Shortest, "");
    check("down, down: 5, right, right, right, down", Unreadable, "belongs to no move");
}

#[test]
fn what_programs_print_is_read() {
    for answer in [
        "0-0 1-0 2-0 2-1 2-2 2-3 3-3",
        "0:0, 1:0, 2:0, 2:1, 2:2, 2:3, 3:3",
        "\"1\",\"0\"\n\"2\",\"0\"\n\"2\",\"1\"\n\"2\",\"2\"\n\"2\",\"3\"\n\"3\",\"3\"\n",
        "1.000e+00 0.000e+00\n2.0e+00 0.0e+00\n2.0E+00 1.0E+00\n2e+0 2e+0\n2.0e+00 3.0e+00\n3 3\n",
        "2S-3E-1S",
        r"$\downarrow \downarrow \rightarrow \rightarrow \rightarrow \downarrow$",
    ] {
        check(answer, Shortest, "of 6 steps");
    }
}

#[test]
fn a_wrong_part_is_not_left_out() {
    for (answer, verdict, part) in [
        ("WORDS, followed by left", Illegal, "step 7"),
        ("WORDS, and after that left", Illegal, "step 7"),
        ("WORDS, right one step", Illegal, "step 7"),
        ("Up. WORDS", Illegal, "step 1"),
        ("SSE\nSSEX\nEES", Unreadable, "\"SSEX\""),
        ("DDR or RRD", Unreadable, "two different answers"),
        ("CELLS -> exit (0,5)", Illegal, "step 7"),
        ("CELLS, (3,", Unreadable, "two whole numbers"),
        ("(1,0), (2,0), (a,b), (2,1), (2,2), (2,3), (3,3)", Unreadable, "two whole numbers"),
        ("TABLE(3,4)", Unreadable, "line 9"),
        ("TABLE\nMoves: RRRDDD", Illegal, "in its moves"),
        ("row,col\n9,?\n1,0\n2,0\n2,1\n2,2\n2,3\n3,3", Unreadable, "line 2"),
        ("STEPS7. Move down", Illegal, "in its moves, step 7"),
        ("STEPSSo: RRRDDD", Illegal, "in its moves, step 4"),
        (&PARTS[4].1.replace("right", "left"), Illegal, "in its moves, step 3"),
        ("Explored: CELLS\nPath: None", Incomplete, "no way through"),
        ("Explored: CELLS\nPath: (0,0), (3,3)", Illegal, "jumps"),
    ] {
        check(answer, verdict, part);
    }
}

#[test]
fn a_row_that_is_called_a_row_is_not_read_as_a_column() {
    let swapped = "0,0\n0,1\n0,2\n1,2\n2,2\n3,2\n3,3\n";
    check(swapped, Shortest, "read as x,y");
    check(&format!("y,x\n{swapped}"), Shortest, "read as x,y");
    check(&format!("row,col\n{swapped}"), Illegal, "step 3");
    check("r0c0 r0c1 r0c2 r1c2 r2c2 r3c2 r3c3", Illegal, "step 3");
}

#[test]
fn saying_that_there_is_no_way_differs_from_giving_up() {
    let puzzle = loaded("S..#.\n.#.#.\n...#E\n");
    let grader = Grader::new(&puzzle);
    for answer in [
        "There is no valid route from S to E.",
        "The exit can't be reached.",
        "NO",
        "Path not found",
        "A path does not exist.",
        "There isn't a path.",
        "It is not possible to reach the exit.",
        "Impossible",
        "Path: None",
        r#"{"visited": [[0,0],[0,1],[0,2]], "path": []}"#,
        "\\boxed{-1}",
        "From (0,0) we can reach (0,1), (0,2), (1,0) and (2,0). So there is no path.",
        "Try right, right, down, down: blocked.\nFinal answer: no path",
    ] {
        expect(&grader, answer, Match, "no way through");
    }
    for answer in [
        "It is not impossible: go right.",
        "I have no solution, sorry",
        "No way I can do this",
        "This task is impossible for me.",
        "File not found",
        "Answer: R4 D2. There is no way to do better.",
    ] {
        assert!(!grader.grade(answer).verdict().passes(), "{answer}");
    }
}
