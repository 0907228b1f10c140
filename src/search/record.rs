//! What a search did: its counts, its path and its tree.

use std::sync::{Arc, OnceLock};

use super::{CellState, LogEntry, Rules, Solver, log::Entry, state::ROOT};
use crate::{
    maze::{Coord, Grid, Link, Puzzle},
    names::named_enum,
};

named_enum! {
    /// How a search ended.
    pub enum Status as "status" {
        /// It reached a target.
        Solved = "solved",
        /// It showed that there is no way through.
        Unsolvable = "unsolvable",
        /// It stopped with cells still unexplored, as a wall follower does round an island.
        GaveUp = "gave-up",
    }
}

/// The numbers that a search ends with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Counts {
    pub status: Status,
    pub explored: u64,
    pub peak_frontier: u64,
    pub steps: Option<u64>,
    pub cost: Option<f64>,
}

/// The record of one search.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) solver: Option<Solver>,
    pub(super) name: Option<String>,
    pub(super) rules: Rules,
    /// Whether a cost can be other than the steps.
    pub(crate) has_costs: bool,
    pub(super) grid: Grid,
    /// That of the puzzle, if the problem came from one.
    pub(super) checksum: Option<u32>,
    pub(crate) counts: Counts,
    /// A [`CellState`] for each cell.
    pub(crate) states: Vec<u8>,
    /// The indices of the explored cells in order, if the problem asked for them.
    pub(crate) trace: Vec<u32>,
    pub(super) keep_trace: bool,
    /// Each cell's place in the trace, worked out when one is first asked for.
    pub(super) places: OnceLock<Vec<u32>>,
    /// The log while it is written, and then once it is whole, when replays share it.
    pub(super) growing_log: Option<Vec<Entry>>,
    pub(super) log: Option<Arc<Vec<Entry>>>,
    pub(super) reached: Option<Coord>,
    pub(super) waiting: u64,
    pub(super) finished: bool,
}

impl Search {
    /// The built-in solver that ran, or `None` for a [`Frontier`](crate::Frontier) of one's own.
    pub fn solver(&self) -> Option<Solver> {
        self.solver
    }

    /// Whether the search ran in this puzzle or an equal one: the same walls and the same ends.
    pub fn is_of(&self, puzzle: &Puzzle) -> bool {
        self.grid == *puzzle.maze().grid() && self.checksum == Some(puzzle.checksum())
    }

    /// Whether the search has ended. Only one that a [`Replay`](crate::Replay) shows may not have.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// How the search ended. Until it [is finished](Self::is_finished), this means nothing.
    pub fn status(&self) -> Status {
        self.counts.status
    }

    /// The distinct cells taken off the frontier, with the start and, unless the
    /// [goal test](Rules::goal_test) is on putting, the target.
    pub fn explored(&self) -> u64 {
        self.counts.explored
    }

    /// The most distinct cells that were put but not yet explored at any one time.
    pub fn peak_frontier(&self) -> u64 {
        self.counts.peak_frontier
    }

    /// The moves along the path, one fewer than its cells.
    pub fn steps(&self) -> Option<u64> {
        self.counts.steps
    }

    /// The sum of the costs of those moves.
    pub fn cost(&self) -> Option<f64> {
        self.counts.cost
    }

    /// The moves and the conventions that it ran with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The target at which the search stopped.
    pub fn reached(&self) -> Option<Coord> {
        self.reached
    }

    /// The cells from the start to the target that was reached.
    pub fn path(&self) -> Option<Vec<Coord>> {
        let back = std::iter::successors(Some(self.reached?), |&cell| self.parent(cell));
        let mut path: Vec<_> = back.take(self.steps()? as usize + 1).collect();
        path.reverse();
        Some(path)
    }

    /// The cells in the order explored.
    pub fn trace(&self) -> impl Iterator<Item = Coord> + use<'_> {
        self.trace.iter().map(|&index| self.grid.coord(index as usize))
    }

    /// The cell's place in the order explored, from 0.
    pub(crate) fn place(&self, cell: Coord) -> Option<u64> {
        let places = self.places.get_or_init(|| {
            let mut places = vec![u32::MAX; self.states.len()];
            (0..).zip(&self.trace).for_each(|(place, &index)| places[index as usize] = place);
            places
        });
        let place = self.grid.contains(cell).then(|| places[self.grid.index(cell)]);
        place.filter(|&place| place != u32::MAX).map(u64::from)
    }

    /// Every put and take in order, if the search kept them: see
    /// [`solve_logged`](crate::solve_logged).
    pub fn log(&self) -> Option<impl Iterator<Item = LogEntry> + use<'_>> {
        let log = self.log.as_deref()?;
        let len = if self.finished { log.len() } else { super::log::len_at(log, self.explored()) };
        Some(log[..len].iter().map(|entry| entry.event(&self.grid)))
    }

    /// Whether the cell was explored.
    #[inline]
    pub fn is_explored(&self, cell: Coord) -> bool {
        self.grid.contains(cell) && self.state(cell).has(CellState::EXPLORED)
    }

    /// Whether the cell was put, and not explored.
    #[inline]
    pub fn is_waiting(&self, cell: Coord) -> bool {
        self.grid.contains(cell) && self.state(cell).is_waiting()
    }

    /// Whether the [path](Self::path) has the cell.
    pub fn is_on_path(&self, cell: Coord) -> bool {
        self.grid.contains(cell) && self.state(cell).has(CellState::ON_PATH)
    }

    /// The number of cells that are [waiting](Self::waiting).
    pub fn waiting_count(&self) -> u64 {
        self.waiting
    }

    /// The cells still on the frontier, in reading order.
    pub fn waiting(&self) -> impl Iterator<Item = Coord> + use<'_> {
        let cells = self.grid.coords().zip(&self.states);
        cells.filter(|&(_, &state)| CellState(state).is_waiting()).map(|(cell, _)| cell)
    }

    /// The cell above this one in the search tree: the one that put it.
    pub fn parent(&self, cell: Coord) -> Option<Coord> {
        self.grid.contains(cell).then(|| self.way_back(cell))?.map(|link| link.to)
    }

    #[inline]
    pub(crate) fn state(&self, cell: Coord) -> CellState {
        CellState(self.states[self.grid.index(cell)])
    }

    #[inline]
    pub(crate) fn way_back(&self, cell: Coord) -> Option<Link> {
        let state = self.state(cell);
        let slot = state.back();
        if state.has(CellState::PUT) && slot != ROOT { self.grid.link(cell, slot) } else { None }
    }
}
