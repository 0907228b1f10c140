//! A frontier that hands back the best entry first, for the searches that know where the target is.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Frontier, Location, Problem};
use crate::maze::{Coord, Grid, Slot, distances};

/// The steps taken and the estimate of steps left, to a rank. The least rank is taken first.
pub(super) type Rank = fn(u32, u32) -> (u32, u32);

/// Ordered by rank, and then by the earlier put.
type Entry = ((u32, u32), u64, Coord, u32, Slot);

pub(super) struct Ranked<'a> {
    grid: &'a Grid,
    /// The steps from each cell to the nearest target if there were no walls and no solid cells.
    /// On squares that is the Manhattan distance. It never overestimates, on any shape.
    estimates: Vec<u32>,
    rank: Rank,
    heap: BinaryHeap<Reverse<Entry>>,
    puts: u64,
}

impl<'a> Ranked<'a> {
    pub fn new(problem: &Problem<'a>, rank: Rank) -> Self {
        let grid = problem.maze.grid();
        let estimates = distances(grid, problem.targets, |cell| grid.links(cell));
        Self { grid, estimates, rank, heap: BinaryHeap::new(), puts: 0 }
    }
}

impl Frontier for Ranked<'_> {
    fn put(&mut self, Location { coord, steps, back }: Location) {
        let rank = (self.rank)(steps, self.estimates[self.grid.index(coord)]);
        self.heap.push(Reverse((rank, self.puts, coord, steps, back)));
        self.puts += 1;
    }

    fn take(&mut self) -> Option<Location> {
        self.heap.pop().map(|Reverse((_, _, coord, steps, back))| Location { coord, steps, back })
    }
}
