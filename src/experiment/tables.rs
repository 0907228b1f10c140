//! The results as tables.

use super::{
    Results,
    findings::{Findings, Scores},
};
use crate::{
    names::{counted, grouped_like},
    report::Table,
    search::Solver,
    summary::{Mean, but},
};

impl Results<'_> {
    /// The one table that bears out the headline. With several generators, it is of the largest size.
    pub(super) fn comparison(&self) -> Table {
        let by_size = self.has_several_sizes() && !self.has_several_generators();
        let rows: Vec<_> =
            if by_size { self.findings.iter().collect() } else { self.at_largest_size().collect() };
        let at_size = rows.first().filter(|_| self.has_several_sizes() && !by_size);
        let at_size = at_size.map(|it| format!(" at size {}", it.size)).unwrap_or_default();
        let mut header = vec![if by_size { "size" } else { "generator" }.into()];
        header.extend(solver_names(&rows));
        // The difference stands by the two solvers that it is of.
        let after_bfs = || 1 + Solver::CLASSIC.len()..1 + Solver::CLASSIC.len();
        header.splice(after_bfs(), ["DFS minus BFS".into(), "95% interval".into()]);
        let row = |findings: &&Findings| {
            let name = if by_size { findings.size.clone() } else { findings.generator.to_string() };
            let mut row: Vec<_> = [name].into_iter().chain(means_explored(findings)).collect();
            let difference = findings.dfs().over_bfs;
            row.splice(after_bfs(), [format!("{:+.1}", difference.value()), interval(difference)]);
            row
        };
        let rows = rows.iter().map(row).collect();
        Table { title: format!("Mean cells explored{at_size}"), header, rows }
    }

    /// The tables that a paper may want alone, each with the stem of its file.
    pub(super) fn tables_for_papers(&self) -> impl Iterator<Item = (String, Table)> {
        let generators = self.by_generator().filter(|_| self.has_several_sizes());
        let growth = generators.map(|it| (format!("growth-{}", it[0].generator), growth(it)));
        growth.chain([("comparison".into(), self.comparison())])
    }

    /// Every number.
    pub(super) fn tables(&self) -> Vec<Table> {
        let strings = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        let totals = self.findings.iter().flat_map(|it| &it.solvers).map(|it| it.total_explored);
        let largest = totals.max().unwrap_or(0);
        // Where every move costs 1, the last column would repeat the steps.
        let columns = if self.has_costs() { 7 } else { 6 };
        let of_generator = |findings: &Findings| Table {
            title: format!("{}: {}", self.name(findings), counted(findings.problems, "problem")),
            header: strings(
                &[
                    "solver",
                    "total explored",
                    "mean",
                    "95% interval",
                    "peak frontier",
                    "steps",
                    "cost",
                ][..columns],
            ),
            rows: findings
                .solvers
                .iter()
                .map(|scores| solver_row(scores, largest)[..columns].into())
                .collect(),
        };
        let paired = Table {
            title: "DFS minus BFS, paired by problem".into(),
            header: strings(&[
                if self.has_several_sizes() { "generator and size" } else { "generator" },
                "mean",
                "95% interval",
                "DFS fewer",
                "BFS fewer",
                "tie",
            ]),
            rows: self.findings.iter().map(|it| paired_row(self.name(it), it)).collect(),
        };
        let growth = self.by_generator().filter(|_| self.has_several_sizes()).map(growth);
        growth.chain(self.findings.iter().map(of_generator)).chain([paired]).collect()
    }
}

/// One generator's means, with a row for each size and a column for each solver.
fn growth(sizes: &[Findings]) -> Table {
    let solvers = solver_names(&sizes.iter().collect::<Vec<_>>());
    let row = |findings: &Findings| {
        let size = [findings.size.clone(), findings.cells_text()];
        size.into_iter().chain(means_explored(findings)).collect()
    };
    Table {
        title: format!("{}: mean cells explored at each size", sizes[0].generator),
        header: ["size".into(), "cells".into()].into_iter().chain(solvers).collect(),
        rows: sizes.iter().map(row).collect(),
    }
}

/// The headings of the columns of [`means_explored`], over these rows.
fn solver_names(rows: &[&Findings]) -> Vec<String> {
    let gave_up = |place: usize| rows.iter().any(|it| it.solvers[place].gave_up > 0);
    let name = |(place, scores): (usize, &Scores)| {
        format!("{}{}", scores.solver.label(), if gave_up(place) { " (gave up)" } else { "" })
    };
    rows.iter().take(1).flat_map(|it| &it.solvers).enumerate().map(name).collect()
}

fn means_explored(findings: &Findings) -> impl Iterator<Item = String> {
    findings.solvers.iter().map(|it| format!("{:.1}", it.explored.value()))
}

/// `largest` is the largest total in any table.
fn solver_row(scores: &Scores, largest: u64) -> Vec<String> {
    vec![
        format!("{}{}", scores.solver.label(), but(scores.gave_up)),
        grouped_like(scores.total_explored, largest),
        format!("{:.1}", scores.explored.value()),
        interval(scores.explored),
        format!("{:.1}", scores.peak_frontier.value()),
        scores.mean_steps().map_or("none".into(), |steps| format!("{steps:.1}")),
        scores.mean_cost().map_or("none".into(), cost),
    ]
}

fn paired_row(name: String, findings: &Findings) -> Vec<String> {
    let (difference, wins) = (findings.dfs().over_bfs, findings.wins);
    let shares = [wins.dfs, wins.bfs, wins.ties]
        .map(|count| format!("{:.1}%", 100.0 * count as f64 / findings.problems as f64));
    [name, format!("{:+.1}", difference.value()), interval(difference)]
        .into_iter()
        .chain(shares)
        .collect()
}

pub(super) fn interval(mean: Mean) -> String {
    mean.interval().map_or("none".into(), |[low, high]| format!("{low:.1} to {high:.1}"))
}

/// To one decimal place, unless that would hide a tiny cost or spell out a huge one.
pub(super) fn cost(cost: f64) -> String {
    if cost == 0.0 || (1.0..1e12).contains(&cost) {
        format!("{cost:.1}")
    } else {
        format!("{cost:.3e}")
    }
}
