//! The totals of a batch.

use super::{Row, Spread, Wins};
use crate::{
    names::counted,
    search::{Solver, Status},
};

/// The totals over a batch's rows.
#[derive(Clone, Debug)]
pub struct Tally {
    solved: u64,
    unsolvable: u64,
    errors: u64,
    warned: u64,
    /// DFS, BFS and the further solvers, with the cells that each explored in all.
    pub(crate) explored: Vec<(Solver, u128)>,
    pub(crate) spreads: [Spread; 2],
    pub(crate) wins: Wins,
}

impl Tally {
    pub(crate) fn new(drawn: &[Solver]) -> Self {
        let explored = Solver::classic_and(drawn).into_iter().map(|solver| (solver, 0)).collect();
        let (spreads, wins) = Default::default();
        Self { solved: 0, unsolvable: 0, errors: 0, warned: 0, explored, spreads, wins }
    }

    pub(crate) fn add(&mut self, row: &Row) {
        match row.status() {
            Some(Status::Solved) => self.solved += 1,
            Some(_) => self.unsolvable += 1,
            None => self.errors += 1,
        }
        self.warned += u64::from(!row.text("warning").is_empty());
        let explored = row.explored();
        for ((_, total), &explored) in self.explored.iter_mut().zip(&explored) {
            *total += u128::from(explored);
        }
        if let ([dfs, bfs, ..], Some(cells)) = (&explored[..], row.number("cells")) {
            self.wins.add(*dfs, *bfs);
            self.spreads[0].add(*dfs, cells);
            self.spreads[1].add(*bfs, cells);
        }
    }

    /// The mazes with a way through.
    pub fn solved(&self) -> u64 {
        self.solved
    }

    /// The mazes with no way through.
    pub fn unsolvable(&self) -> u64 {
        self.unsolvable
    }

    /// The inputs that could not be read or drawn. Their rows say why.
    pub fn errors(&self) -> u64 {
        self.errors
    }

    /// The mazes whose rows have a warning.
    pub fn warned(&self) -> u64 {
        self.warned
    }

    /// The mean cells that a solver explored, over the mazes without an error, if it ran on any.
    pub fn mean_explored(&self, solver: Solver) -> Option<f64> {
        let &(_, total) = self.explored.iter().find(|&&(it, _)| it == solver)?;
        (self.searched() > 0).then(|| total as f64 / self.searched() as f64)
    }

    pub(crate) fn searched(&self) -> u64 {
        self.solved + self.unsolvable
    }

    pub(crate) fn rows(&self) -> u64 {
        self.searched() + self.errors
    }

    /// `12 mazes: 10 solved, 1 unsolvable, 1 error`
    pub(crate) fn outcomes(&self) -> String {
        let mut text = format!("{}: {} solved", counted(self.rows(), "maze"), self.solved);
        if self.unsolvable > 0 {
            text += &format!(", {} unsolvable", self.unsolvable);
        }
        if self.errors > 0 {
            text += &format!(", {}", counted(self.errors, "error"));
        }
        if self.warned > 0 {
            text += &format!("; {} with a warning", self.warned);
        }
        text
    }

    /// `DFS 248.3, BFS 284.1`, if any maze was searched.
    pub(crate) fn means(&self) -> Option<String> {
        let mean = |&(solver, _): &(Solver, _)| {
            Some(format!("{} {:.1}", solver.label(), self.mean_explored(solver)?))
        };
        Some(self.explored.iter().map(mean).collect::<Option<Vec<_>>>()?.join(", "))
    }
}
