//! A Moving AI scenario beside its map.

#![no_main]

use mazerender::{Command, Job, Setting};
use mazerender_fuzz::{assert_one_line, file, listen, settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    file("a.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n");
    // Without slashes it can name no file outside the scratch folder.
    let scenario: Vec<_> = bytes.iter().copied().filter(|it| !b"/\\".contains(it)).collect();
    let files = [(Setting::Inputs, file("a.map.scen", scenario))];
    for index in ["1", "2"] {
        let job = Job::new(Command::Render, &settings(&[(Setting::Index, index)], &files));
        if let Err(error) = job.and_then(|job| job.solve(&listen).map(drop)) {
            assert_one_line(error);
        }
    }
});
