//! A table of costs, as a maze and as the costs of another.

#![no_main]

use mazerender::{Command, Dialect, Job, Loader, Setting};
use mazerender_fuzz::{assert_one_line, check, file, listen, settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(Loader::default().dialect(Dialect::Costs), bytes);

    let words = [(Setting::Size, "3"), (Setting::Seed, "1"), (Setting::Solver, "dijkstra,astar")];
    let settings = settings(&words, &[(Setting::Costs, file("costs.csv", bytes))]);
    let costs = Job::new(Command::Render, &settings).and_then(|job| {
        Ok(job.solve(&listen)?.searches().iter().map(|it| it.cost()).collect::<Vec<_>>())
    });
    match costs {
        Ok(costs) => assert!(costs[0].is_some_and(f64::is_finite) && costs[0] == costs[1]),
        Err(error) => assert_one_line(error),
    }
});
