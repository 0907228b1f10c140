//! A file of many answers, as JSONL, JSON or a table.

#![no_main]

use mazerender::{Grading, Setting};
use mazerender_fuzz::{assert_one_line, file, listen, settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [style, answers @ ..] = bytes else { return };
    let name =
        ["answers.jsonl", "answers.json", "answers.csv", "answers.tsv"][usize::from(style % 4)];
    let files = [
        (Setting::Inputs, file("maze.txt", "#S##\n#  E\n####\n")),
        (Setting::AnswerFiles, file(name, answers)),
    ];
    match Grading::new(&settings(&[], &files)).unwrap().run(&listen) {
        Ok(grades) => grades.answers().iter().for_each(assert_one_line),
        Err(error) => assert_one_line(error),
    }
});
