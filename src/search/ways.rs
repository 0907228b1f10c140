//! What a search knows of the way to each cell: its steps, its cost, and the estimate of the rest.

use super::{
    CellState, Problem, Search, Solver,
    estimate::Estimator,
    moves::{Cost, MoveSet},
};
use crate::maze::{Coord, Maze, Puzzle};

/// Sums that differ by this share differ only in the order of adding.
const SAME_COST: f64 = 1e-13;

/// The steps and the cost along a search's tree to each cell that it has put.
#[derive(Clone, Debug)]
pub(crate) struct Ways<'a> {
    maze: &'a Maze,
    ways: Vec<Option<(u32, Cost)>>,
}

impl Ways<'_> {
    /// The steps and the cost to a cell, from the root of its tree. That is the start, or a target on
    /// the far side of a bidirectional search.
    pub fn to(&self, cell: Coord) -> Option<(u64, f64)> {
        let way = (!self.maze.is_solid(cell)).then(|| self.ways[self.maze.index(cell)])??;
        Some((way.0.into(), way.1.total()))
    }
}

impl Problem<'_> {
    /// How many cheapest paths lead to the nearest target, up to the most that signed 64 bits hold.
    /// `None` if a cell costs nothing, since a path could then go round and round.
    pub fn count_cheapest_paths(&self) -> Option<u64> {
        let maze = self.maze;
        if maze.measures().is_perfect() && !self.rules.cut_corners {
            return Some(1);
        } else if maze.cost_range().is_some_and(|[least, _]| least == 0.0) {
            return None;
        }
        let search = Self { trace: true, ..*self }.cheapest();
        // The cost of each explored cell and its paths. They are explored from the cheapest up.
        let mut known = vec![(f64::INFINITY, 0_u64); maze.grid().len()];
        known[maze.index(self.start)] = (0.0, 1);
        let moves = MoveSet::new(maze, &self.rules);
        for cell in search.trace() {
            let (so_far, paths) = known[maze.index(cell)];
            for (link, cost) in moves.from(cell) {
                let (cost, (least, count)) =
                    (so_far + cost.total(), &mut known[maze.index(link.to)]);
                if cost < *least * (1.0 - SAME_COST) {
                    (*least, *count) = (cost, paths);
                } else if cost <= *least * (1.0 + SAME_COST) {
                    *count = (*count + paths).min(i64::MAX as u64);
                }
            }
        }
        Some(search.reached().map_or(0, |target| known[maze.index(target)].1))
    }
}

impl Search {
    /// The way to every cell. With a puzzle that the search is not [of](Self::is_of), there are none.
    pub(crate) fn ways<'a>(&self, puzzle: &'a Puzzle) -> Ways<'a> {
        let (maze, is_ours) = (puzzle.maze(), self.is_of(puzzle));
        let (mut ways, mut below) = (vec![None; maze.grid().len()], Vec::new());
        for cell in maze.cells().filter(|&cell| is_ours && self.state(cell).has(CellState::PUT)) {
            let up = std::iter::successors(Some(cell), |&cell| self.parent(cell));
            below.extend(up.take(ways.len()).take_while(|&it| ways[maze.index(it)].is_none()));
            for cell in below.drain(..).rev() {
                let above = self.parent(cell).and_then(|it| Some((it, ways[maze.index(it)]?)));
                ways[maze.index(cell)] =
                    Some(above.map_or((0, Cost::default()), |(parent, (steps, cost))| {
                        (steps + 1, cost + Cost::between(maze, parent, cell))
                    }));
            }
        }
        Ways { maze, ways }
    }

    /// Gives the estimate of the cost from a cell to the nearest target, as this search's rules have
    /// it. A*'s is weighted. It is 0 for a solid cell, and in a puzzle that the search is not of.
    pub(crate) fn estimator<'a>(&self, puzzle: &'a Puzzle) -> impl FnMut(Coord) -> f64 + use<'a> {
        let solver = self.solver.filter(|solver| solver.is_informed()).unwrap_or(Solver::Greedy);
        let mut estimator =
            self.is_of(puzzle).then(|| Estimator::new(&Problem::of(puzzle, self.rules), solver));
        move |cell| {
            let estimator = estimator.as_mut().filter(|_| !puzzle.maze().is_solid(cell));
            estimator.map_or(0.0, |estimator| estimator.of(cell).total())
        }
    }

    /// Adds up the path's moves from the start, as the search did.
    pub(super) fn path_cost(&self, maze: &Maze) -> Option<f64> {
        if !self.rules.has_costs(maze) {
            return self.steps().map(|steps| steps as f64);
        }
        let path = self.path()?;
        let moves = path.windows(2).map(|pair| Cost::between(maze, pair[0], pair[1]));
        Some(moves.fold(Cost::default(), |sum, cost| sum + cost).total())
    }
}
