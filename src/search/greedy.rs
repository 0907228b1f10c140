//! Greedy best-first search: the one loop, taking the cell that looks nearest to a target.
//!
//! Nearness is the distance without walls. Ties go to the entry put first. With loops, the path
//! may be longer than the shortest.

use super::{Problem, Search, explore::explore, ranked::Ranked};

pub(super) fn search(problem: &Problem) -> Search {
    explore(problem, Ranked::new(problem, |_, estimate| (estimate, 0)))
}
