//! The size of the targets' markers where there are many.

use super::metrics::Metrics;
use crate::{Puzzle, maze::Geometry};

/// So many targets keep their size wherever they stand, since they must be found.
pub(crate) const FEW_TARGETS: usize = 16;

/// The largest radius, from that of a cell to the usual one, at which few targets overlap.
pub(super) fn target_radius(puzzle: &Puzzle, metrics: &Metrics) -> f64 {
    let (targets, cell) = (puzzle.targets(), f64::from(metrics.cell));
    if targets.len() <= FEW_TARGETS || puzzle.backdrop().is_some() {
        return metrics.marker;
    }
    // Crowded means that over a tenth of them share a square of a marker's size with another.
    let is_crowded = |radius: f64| {
        let square = |cells: f64| (cells * cell / (2.0 * radius)) as u32;
        let centres = targets.iter().map(|&target| puzzle.maze().grid().centre(target));
        let mut squares: Vec<_> = centres.map(|it| (square(it.y), square(it.x))).collect();
        squares.sort_unstable();
        squares.dedup();
        10 * squares.len() < 9 * targets.len()
    };
    let mut radius = (f64::from(metrics.cell - metrics.wall) / 2.0).min(metrics.marker);
    while radius < metrics.marker {
        let larger = (1.25 * radius).min(metrics.marker);
        if is_crowded(larger) {
            break;
        }
        radius = larger;
    }
    radius
}
