//! One answer, as a path and as a trace, to a maze of rooms and to one of tiles.

#![no_main]

use std::sync::LazyLock;

use mazerender::{Grader, Loader, Puzzle, Setting, Verdict};
use mazerender_fuzz::{assert_one_line, settings};

const MAZES: [&str; 2] =
    ["+ +-+-+\n|   | |\n+ + + +\n|     |\n+-+-+ +\n", "#S####\n#    #\n# ## #\n#    E\n######\n"];

static PUZZLES: LazyLock<[Puzzle; 2]> = LazyLock::new(|| {
    MAZES.map(|it| Loader::default().load("maze", it.as_bytes()).unwrap().into_puzzle())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [style, answer @ ..] = bytes else { return };
    let bit = |place: u8| usize::from(style >> place & 1);
    let words =
        [(Setting::Answer, ["path", "trace"][bit(1)]), (Setting::Moves, ["4", "8"][bit(2)])];
    let grader = Grader::with_settings(&PUZZLES[bit(0)], &settings(&words, &[])).unwrap();
    let grader = grader.source(MAZES[bit(0)].as_bytes());

    let grade = grader.grade(answer);
    assert_one_line(grade.message());
    match grade.verdict() {
        Verdict::Shortest => assert_eq!(grade.cost(), grade.best_cost()),
        Verdict::Longer => assert!(grade.cost() > grade.best_cost()),
        Verdict::Illegal => assert!(grade.first_wrong_step().is_some()),
        _ => {}
    }
    if let Some(sketch) = grader.sketch(&grade) {
        sketch.figure(&Default::default()).unwrap().write_svg(&mut Vec::new()).unwrap();
    }
});
