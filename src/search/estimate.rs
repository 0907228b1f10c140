//! Estimates of the cost from a cell to the nearest target. None looks at the whole grid first,
//! unless there are many targets.

use std::collections::VecDeque;

use super::{Heuristic, Problem, Solver, moves::Cost};
use crate::maze::{Coord, Geometry, Grid, Shape};

/// Up to this many targets, each is measured.
const FEW: usize = 8;

pub(super) struct Estimator<'a> {
    grid: &'a Grid,
    method: Method<'a>,
    /// The least cost of a cell, times the weight.
    scale: f64,
}

enum Method<'a> {
    Zero,
    Each(Heuristic, &'a [Coord]),
    /// For each cell, the rows to the nearest target in its column.
    Columns(Heuristic, Vec<u32>),
    /// A flood from the targets through every wall, which goes on only as far as it is asked. It
    /// holds one more than each cell's steps, and the cells at its edge.
    Flood(Vec<u32>, VecDeque<Coord>),
}

impl<'a> Estimator<'a> {
    pub fn new(&Problem { maze, targets, rules, .. }: &Problem<'a>, solver: Solver) -> Self {
        let (grid, squares) = (maze.grid(), maze.shape() == Shape::Square);
        let method = match rules.distance() {
            _ if solver == Solver::Dijkstra => Method::Zero,
            Heuristic::Zero => Method::Zero,
            heuristic if squares && targets.len() <= FEW => Method::Each(heuristic, targets),
            Heuristic::Manhattan => {
                let mut steps = vec![0; grid.len()];
                targets.iter().for_each(|&target| steps[grid.index(target)] = 1);
                Method::Flood(steps, targets.iter().copied().collect())
            }
            heuristic => Method::Columns(heuristic, rows_to_targets(grid, targets)),
        };
        let weight = if solver == Solver::Astar { rules.heuristic_weight.abs() } else { 1.0 };
        Self { grid, method, scale: weight * maze.cost_range().map_or(1.0, |[least, _]| least) }
    }

    #[inline]
    pub fn of(&mut self, cell: Coord) -> Cost {
        match self.method {
            Method::Zero => Cost::default(),
            Method::Each(heuristic, &[target]) => heuristic.between(cell, target),
            _ => self.nearest(cell),
        }
        .times(self.scale)
    }

    fn nearest(&mut self, cell: Coord) -> Cost {
        let grid = self.grid;
        let nearer = |a: Cost, b: Cost| if b.total() < a.total() { b } else { a };
        match &mut self.method {
            Method::Zero => Cost::default(),
            Method::Each(heuristic, targets) => targets
                .iter()
                .map(|&it| heuristic.between(cell, it))
                .reduce(nearer)
                .unwrap_or_default(),
            Method::Columns(heuristic, rows) => {
                let row = &rows[grid.row_start(cell.row)..grid.row_start(cell.row + 1)];
                let (col, mut best) = (cell.col as usize, heuristic.distance(u32::MAX, u32::MAX));
                // No target is nearer than its column.
                for across in 0..row.len() {
                    if across as f64 >= best.total() {
                        break;
                    }
                    let columns = [row.get(col.wrapping_sub(across)), row.get(col + across)];
                    let found = columns.into_iter().flatten();
                    best = found
                        .map(|&down| heuristic.distance(down, across as u32))
                        .fold(best, nearer);
                }
                best
            }
            Method::Flood(steps, edge) => {
                while steps[grid.index(cell)] == 0
                    && let Some(from) = edge.pop_front()
                {
                    for link in grid.links(from) {
                        if steps[grid.index(link.to)] == 0 {
                            steps[grid.index(link.to)] = steps[grid.index(from)] + 1;
                            edge.push_back(link.to);
                        }
                    }
                }
                Cost::of_move(steps[grid.index(cell)].saturating_sub(1).into(), false)
            }
        }
    }
}

impl Heuristic {
    #[inline]
    fn between(self, a: Coord, b: Coord) -> Cost {
        self.distance(a.row.abs_diff(b.row), a.col.abs_diff(b.col))
    }

    #[inline]
    fn distance(self, rows: u32, cols: u32) -> Cost {
        let (short, long) = (f64::from(rows.min(cols)), f64::from(rows.max(cols)));
        let (straight, diagonal) = match self {
            Self::Manhattan => (short + long, 0.0),
            Self::Octile => (long - short, short),
            // A line along a diagonal must tie with the moves along it.
            Self::Euclidean if rows == cols => (0.0, short),
            Self::Euclidean => ((short * short + long * long).sqrt(), 0.0),
            Self::Chebyshev => (long, 0.0),
            Self::Zero => (0.0, 0.0),
        };
        Cost { straight, diagonal }
    }
}

/// For each square, the rows to the nearest target in its column, or `u32::MAX`.
fn rows_to_targets(grid: &Grid, targets: &[Coord]) -> Vec<u32> {
    let (mut rows, cols) = (vec![u32::MAX; grid.len()], grid.size().cols as usize);
    targets.iter().for_each(|&target| rows[grid.index(target)] = 0);
    for cell in cols..rows.len() {
        rows[cell] = rows[cell].min(rows[cell - cols].saturating_add(1));
    }
    for cell in (cols..rows.len()).rev() {
        rows[cell - cols] = rows[cell - cols].min(rows[cell].saturating_add(1));
    }
    rows
}
