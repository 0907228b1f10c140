//! The problems of one maze, solved.

use std::io::Write;

use super::Experiment;
use crate::{
    Coord, Generator, Measures, Puzzle, Recipe, RunError, Solver,
    search::{Counts, count_all, ends_stream, random_ends},
    summary::{csv_header, or_empty},
};

pub(super) struct Trial {
    generator: Generator,
    size: String,
    index: u64,
    pub measures: Measures,
    ends: Vec<[Coord; 2]>,
    /// For each solver, for each problem.
    pub counts: Vec<Vec<Counts>>,
}

impl Trial {
    pub fn run(
        experiment: &Experiment,
        recipe: &Recipe,
        index: u64,
        puzzle: &Puzzle,
    ) -> Result<Self, RunError> {
        let (job, maze) = (&experiment.job, puzzle.maze());
        let mut ends = vec![[puzzle.start(), puzzle.targets()[0]]];
        if experiment.has_random_ends() {
            // The same stream as the puzzle's own ends, which are so the first problem.
            let (fixed, mut rng) = (&job.settings, ends_stream(job.seed(index)));
            let draws = (0..fixed.problems().get()).map(|_| random_ends(maze, &mut rng));
            ends = draws
                .map(|[start, target]| {
                    [fixed.start.unwrap_or(start), fixed.target.unwrap_or(target)]
                })
                .collect();
        }
        let counts = count_all(maze, job.rules, &experiment.solvers(), &ends);
        let (generator, size) = (recipe.generator, recipe.size_flag());
        Ok(Self { generator, size, index, measures: maze.measures(), ends, counts })
    }

    /// The maze's rows of `problems.csv`. No field needs quoting.
    pub fn lines(&self) -> Vec<u8> {
        let (mut lines, generator) = (Vec::new(), self.generator);
        // Writing to a vector cannot fail.
        for (problem, [start, target]) in self.ends.iter().enumerate() {
            let _ = write!(
                lines,
                "{generator},{},{},{start},{target},{}",
                self.index,
                problem + 1,
                self.measures.cells
            );
            for Counts { explored, steps, peak_frontier, status, .. } in
                self.counts.iter().map(|it| it[problem])
            {
                let steps = or_empty(steps);
                let _ = write!(lines, ",{explored},{steps},{peak_frontier},{status}");
            }
            let _ = write!(lines, ",{}", self.size);
            for cost in self.counts.iter().map(|it| it[problem].cost) {
                let _ = write!(lines, ",{}", or_empty(cost));
            }
            lines.push(b'\n');
        }
        lines
    }
}

pub(super) fn header(solvers: &[Solver], excel: bool) -> Vec<u8> {
    let shared = [
        "generator",
        "index",
        "problem",
        "start_row",
        "start_col",
        "target_row",
        "target_col",
        "cells",
    ];
    let each = |solver: &Solver| {
        ["explored", "steps", "peak_frontier", "status"]
            .map(|what| format!("{}_{what}", solver.column_prefix()))
    };
    let names = shared.map(String::from).into_iter().chain(solvers.iter().flat_map(each));
    let costs = solvers.iter().map(|solver| format!("{}_cost", solver.column_prefix()));
    csv_header(names.chain(["size".into()]).chain(costs), excel)
}
