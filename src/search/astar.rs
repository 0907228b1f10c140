//! A*: the one loop, taking the cell with the least steps so far plus estimate of steps left.
//!
//! Ties go to the smaller estimate, and then to the entry put first. The estimate is the distance
//! without walls, which changes by at most one a step, so the path is a shortest one.

use super::{Problem, Search, explore::explore, ranked::Ranked};

pub(super) fn search(problem: &Problem) -> Search {
    explore(problem, Ranked::new(problem, |steps, estimate| (steps + estimate, estimate)))
}
