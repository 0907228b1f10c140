//! Orders of exploring, and their counts.

use mazerender::{Command, Coord, Grade, Job, Puzzle, Shape, Size, Verdict::*, write_json};

use crate::{
    support::{expect, grader, listed, loaded, rooms, settings, tuples},
    textbook::Textbook,
};

fn looped(index: u64) -> Puzzle {
    rooms(Shape::Square, Size::new(9, 11), 0.7, index)
}

fn flags(grade: &Grade) -> String {
    grade.matches().unwrap().to_string()
}

/// The trace that `render` gives with the flags that a grade names.
fn rendered(puzzle: &Puzzle, grade: &Grade) -> Vec<Coord> {
    let flags =
        grade.matches().unwrap().spelled(|name, value| format!("{name}={}", value.unwrap()));
    let (job, mut json) =
        (Job::new(Command::Render, &settings(&format!("{flags} inputs=-"))).unwrap(), Vec::new());
    write_json(puzzle, &[], Default::default(), &mut json).unwrap();
    job.solve_bytes("maze", &json, &|_| {}).unwrap().searches()[0].trace().collect()
}

#[test]
fn every_textbook_search_matches_and_its_flags_give_it_again() {
    for (index, order) in (1..).zip(["NESW", "NSWE", "ESWN", "SWNE", "WENS", "SNEW"]) {
        let level = looped(index);
        let costs =
            level.maze().clone().with_costs(|at| f64::from(1 + (at.row * 7 + at.col * at.col) % 4));
        let hilly = Puzzle::new(costs.unwrap(), level.start(), level.targets().to_vec()).unwrap();
        let (book, of_costs) =
            (Textbook { puzzle: &level, order }, Textbook { puzzle: &hilly, order });
        for (puzzle, trace, solver) in [
            (&level, book.recursive_dfs(), "dfs"),
            (&level, book.graph_search(true, false), "dfs"),
            (&level, book.graph_search(true, true), "dfs"),
            (&level, book.graph_search(false, false), "bfs"),
            (&level, book.graph_search(false, true), "bfs"),
            (&level, book.best_first(|a, b| a + b, |count| count), "astar"),
            (&level, book.best_first(|a, b| a + b, |_| 0), "astar"),
            (&level, book.best_first(|a, b| (a * a + b * b).sqrt(), |count| count), "astar"),
            (&hilly, of_costs.best_first(|_, _| 0.0, |count| count), "dijkstra"),
            (&hilly, of_costs.best_first(|_, _| 0.0, |_| 0), "dijkstra"),
        ] {
            let grade =
                expect(&grader(puzzle, "answer=trace"), tuples(&trace), Match, "this is a correct");
            assert!(flags(&grade).starts_with(&format!("--solver {solver}")), "{}", flags(&grade));
            let again = rendered(puzzle, &grade);
            assert!(
                again == trace || again == [&trace[..], puzzle.targets()].concat(),
                "{}",
                flags(&grade)
            );
        }
    }
}

#[test]
fn the_fewest_flags_are_named_and_put_in_words() {
    let puzzle = loaded(".......\n.......\n...S...\n.......\n.......\n.#.....\nE......\n");
    let (grader, book) =
        (grader(&puzzle, "answer=trace"), |order| Textbook { puzzle: &puzzle, order });
    let grade = expect(&grader, tuples(&book("NESW").graph_search(false, false)), Match, "");
    assert_eq!(flags(&grade), "--solver bfs --order NESW");
    let grade = expect(
        &grader,
        tuples(&book("ENWS").recursive_dfs()),
        Match,
        "(or recurses east, north, west, south)",
    );
    assert_eq!(flags(&grade), "--solver dfs");
    let grade = expect(&grader, tuples(&book("SWNE").graph_search(true, false)), Match, "");
    assert_eq!(flags(&grade), "--solver dfs --visited put");
    assert_eq!(
        grade.message().to_string(),
        "this is a correct DFS that puts its neighbours south, west, north, east, and marks them when it puts them"
    );
}

#[test]
fn given_flags_are_fixed_and_the_rest_are_tried() {
    let puzzle = looped(1);
    let trace = tuples(&Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, false));
    expect(&grader(&puzzle, "answer=trace solver=bfs"), &trace, Match, "BFS");
    expect(&grader(&puzzle, "answer=trace solver=dfs"), &trace, Differs, "DFS");
    expect(
        &grader(&puzzle, "answer=trace solver=bfs order=SWNE"),
        &trace,
        Differs,
        "south, west, north, east",
    );
}

#[test]
fn a_trace_that_differs_gets_the_longest_agreement_and_the_next_cell() {
    let puzzle = looped(2);
    let right = Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, false);
    let (grader, next) = (grader(&puzzle, "answer=trace"), right[60]);
    for (trace, why) in [
        (
            [&right[..60], &right[90..]].concat(),
            format!("place 61 has {}, which no explored cell leads to", right[90]),
        ),
        (
            [&right[..60], &right[4..5], &right[60..]].concat(),
            format!("place 61 has {} again, after place 5", right[4]),
        ),
        ([&right[..60], &[Coord::new(50, 0)]].concat(), "outside the maze".into()),
        (right[..60].to_vec(), "the answer stops".into()),
    ] {
        let grade = expect(&grader, tuples(&trace), Differs, &why);
        assert!(grade.message().to_string().contains(&format!("would take {next} next")));
        assert_eq!(grade.first_wrong_step(), Some(61));
        assert_eq!(rendered(&puzzle, &grade)[..61], right[..61]);
    }
    let grade = expect(&grader, tuples(&[&right[..], &right[..1]].concat()), Differs, "ends there");
    assert_eq!(grade.first_wrong_step(), Some(right.len() as u64 + 1));
    let grade =
        expect(&grader, tuples(&right[1..]), Differs, "every search begins at the start 0,0");
    assert_eq!((grade.first_wrong_step(), grade.matches()), (Some(1), None));
    expect(&grader, tuples(&right[..right.len() - 1]), Match, "BFS");
}

#[test]
fn a_corridor_is_too_small_to_tell_solvers_apart() {
    let puzzle = loaded("######\n#S  E#\n######\n");
    expect(
        &grader(&puzzle, "answer=trace"),
        "1,1 1,2 1,3 1,4",
        Match,
        "too small to tell it from BFS, A*",
    );
    let puzzle = looped(1);
    let trace = tuples(&Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, false));
    assert!(
        !expect(&grader(&puzzle, "answer=trace"), trace, Match, "")
            .message()
            .to_string()
            .contains("small")
    );
}

#[test]
fn a_trace_is_read_from_a_log_and_in_other_coordinates() {
    let puzzle = looped(3);
    let (grader, trace) = (
        grader(&puzzle, "answer=trace"),
        Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, false),
    );
    for (answer, part) in [
        (listed(&trace, "\n", |r, c| format!("Visiting ({r}, {c})")), "BFS"),
        (
            listed(&trace, "\n", |r, c| format!("pop {r},{c}\n  queue: [(1, 1), (2, 2), (3, 3)]")),
            "BFS",
        ),
        (
            format!(
                "Start: (0, 0)\nExplored {} cells: {}\nPath: (0, 0), (0, 1), (0, 2)",
                trace.len(),
                tuples(&trace)
            ),
            "BFS",
        ),
        (listed(&trace, " ", |r, c| format!("{},{}", c + 1, r + 1)), "read as x,y, counted from 1"),
    ] {
        expect(&grader, answer, Match, part);
    }
    let mut text = Vec::new();
    mazerender::write_txt(&puzzle, &mut text).unwrap();
    let tiles = loaded(str::from_utf8(&text).unwrap());
    expect(
        &grader,
        tuples(&Textbook { puzzle: &tiles, order: "NESW" }.recursive_dfs()),
        Match,
        "as the maze's tiles",
    );
}

#[test]
fn a_bare_number_is_matched_with_the_conventions_that_explore_so_many() {
    let puzzle = looped(4);
    let count = Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, true).len();
    let of_bfs = grader(&puzzle, "answer=trace solver=bfs order=NESW");
    for answer in [
        format!("{count}\n"),
        format!("a){count}"),
        format!("Nodes expanded: {count}\nPath length: 18"),
        format!("BFS explored {count} of 99 rooms"),
    ] {
        let grade = expect(&of_bfs, answer, Match, "stops when it puts the target");
        assert_eq!(rendered(&puzzle, &grade).len(), count);
    }
    expect(
        &of_bfs,
        "3",
        Differs,
        &format!("the nearest: {count} with --solver bfs --order NESW --goal-test put"),
    );
    expect(
        &grader(&puzzle, "answer=trace"),
        "1,500 cells",
        Differs,
        "no search explores 1500 cells",
    );
    expect(&of_bfs, "explored 40, or explored 41", Unreadable, "two different counts");
    expect(
        &grader(&puzzle, ""),
        count.to_string(),
        Unreadable,
        "a number is no path; as a count for --answer trace",
    );

    let whole = Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, false).len();
    let of_takes = grader(&puzzle, "answer=trace solver=bfs order=NESW goal_test=take");
    expect(&of_takes, (whole - 1).to_string(), Match, "if the target is not counted");
}

#[test]
fn a_trace_that_differs_only_in_ties_or_repeats_is_told_so() {
    let puzzle = loaded("S....\n.....\n.....\n....E\n");
    let (free, fixed) =
        (grader(&puzzle, "answer=trace"), grader(&puzzle, "answer=trace ties=first"));
    let ties = "an A* search that settles ties in some other way gives all of it";
    let wandering = "0,0 0,1 1,0 2,0 0,2 1,2 3,0 2,2 2,3 1,1 3,3 3,4";
    expect(&free, wandering, Differs, ties);
    let is_excused = |grade: Grade| grade.message().to_string().contains("some other way");
    assert!(!is_excused(fixed.grade(wandering)));
    assert!(!is_excused(free.grade("0,0 0,1 1,0 2,0 0,2 1,2 3,0")));
    let middle = loaded(".....\n..S..\n.....\n....E\n");
    assert!(!is_excused(grader(&middle, "answer=trace").grade("1,2 1,1 2,2 2,3 3,3 3,4")));

    let puzzle = looped(2);
    let right = Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, false);
    let again = tuples(&[&right[..60], &right[4..5], &right[60..]].concat());
    expect(&grader(&puzzle, "answer=trace"), again, Differs, "only once, this is a correct BFS");
}

#[test]
fn a_path_or_a_frontier_beside_a_trace_is_not_taken_for_it() {
    let puzzle = looped(3);
    let trace = Textbook { puzzle: &puzzle, order: "NESW" }.graph_search(false, false);
    let (path, count) = (tuples(&trace[..5]), trace.len());
    for answer in [
        format!("Path: {path}\nNodes expanded: {count}"),
        format!("{{\"path\": [{path}], \"expanded\": {count}}}"),
        format!("Explored: {}\nFinal path: {path}", tuples(&trace)),
        listed(&trace, "\n", |r, c| format!("Visiting ({r}, {c})\n  adding ({r}, 1) to queue")),
    ] {
        expect(&grader(&puzzle, "answer=trace solver=bfs"), answer, Match, "BFS");
    }
}
