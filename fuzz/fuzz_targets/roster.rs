//! A roster, as far as its printed sheets.

#![no_main]

use std::fs;

use mazerender::{Book, Setting};
use mazerender_fuzz::{assert_one_line, file, listen, path, settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let words = [(Setting::Size, "6"), (Setting::Seed, "1"), (Setting::Answers, "none")];
    let files = [(Setting::Names, file("roster.csv", bytes)), (Setting::Output, path("out/a.pdf"))];
    match Book::new(&settings(&words, &files)).unwrap().run(&listen) {
        Ok(printed) => {
            let mazes = fs::read_dir(path("out/a-mazes")).unwrap().count();
            assert_eq!(mazes as u64, printed.puzzles(), "each sheet has a saved maze");
        }
        Err(error) => assert_one_line(error),
    }
    let _ = fs::remove_dir_all(path("out"));
});
