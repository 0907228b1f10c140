//! A frontier that hands back the best entry first. What is best is all that tells Dijkstra's
//! algorithm, A* and greedy search apart.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Frontier, Location, Problem, Solver, Ties, estimate::Estimator, moves::Cost};
use crate::maze::Coord;

/// The least is taken first. It is what the solver minds, and then two numbers that settle a tie.
/// Costs are never negative, so their bits are in the order of their values.
pub(super) type Rank = (u64, u64, u64);

/// No search puts more entries than this: eight for each of 2³⁰ cells.
pub(super) const MOST_PUTS: u64 = (1 << 34) - 1;

pub(super) struct Ranking<'a> {
    solver: Solver,
    ties: Ties,
    estimator: Estimator<'a>,
    puts: u64,
}

impl<'a> Ranking<'a> {
    pub fn new(problem: &Problem<'a>, solver: Solver) -> Self {
        let estimator = Estimator::new(problem, solver);
        Self { solver, ties: problem.rules.ties, estimator, puts: 0 }
    }

    /// The rank of the next entry to be put.
    #[inline]
    pub fn rank(&mut self, cell: Coord, so_far: Cost) -> Rank {
        // Dijkstra's estimate is always 0.
        let estimate = self.estimator.of(cell);
        let minded = if self.solver == Solver::Greedy { estimate } else { so_far + estimate };
        self.puts += 1;
        let (tie, turn) = match self.ties {
            Ties::Estimate => (estimate.total().to_bits(), self.puts),
            Ties::First => (0, self.puts),
            Ties::Last => (0, MOST_PUTS - self.puts),
            Ties::Position => (u64::from(cell.row) << 32 | u64::from(cell.col), self.puts),
        };
        (minded.total().to_bits(), tie, turn)
    }
}

pub(super) struct Ranked<'a> {
    ranking: Ranking<'a>,
    /// Each rank with the place of its entry. A place that has been taken from is used again.
    heap: BinaryHeap<Reverse<(Rank, usize)>>,
    entries: Vec<Location>,
    free: Vec<usize>,
}

impl<'a> Ranked<'a> {
    pub fn new(problem: &Problem<'a>, solver: Solver) -> Self {
        let (heap, entries, free) = Default::default();
        Self { ranking: Ranking::new(problem, solver), heap, entries, free }
    }

    /// Puts an entry with the rank that `change` makes of its own.
    pub fn put_as(&mut self, location: Location, change: impl FnOnce(Rank) -> Rank) {
        let place = self.free.pop().unwrap_or(self.entries.len());
        match self.entries.get_mut(place) {
            Some(entry) => *entry = location,
            None => self.entries.push(location),
        }
        self.heap.push(Reverse((change(self.ranking.rank(location.coord, location.cost)), place)));
    }
}

impl Frontier for Ranked<'_> {
    fn put(&mut self, location: Location) {
        self.put_as(location, |rank| rank);
    }

    fn take(&mut self) -> Option<Location> {
        let Reverse((_, place)) = self.heap.pop()?;
        self.free.push(place);
        Some(self.entries[place])
    }
}
