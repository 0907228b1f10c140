//! A histogram of how much of the maze DFS and BFS explored.

use super::{Chart, Frame, Plot, frame::TOP};
use crate::{
    canvas::{Anchor, Canvas},
    search::Solver,
    summary::{BINS, Spread},
};

impl Chart {
    /// `unit` is what was counted: mazes or problems.
    pub fn spread(unit: &'static str, spreads: [Spread; 2]) -> Self {
        Self {
            name: "spread".into(),
            title: "How much of the maze each search explored".into(),
            caption: format!(
                "Each pair of bars counts the {unit} in which DFS, and BFS, explored that share of the cells."
            ),
            plot: Plot::Spread(unit, Box::new(spreads)),
        }
    }
}

pub(super) fn draw(mut frame: Frame<impl Canvas>, unit: &str, spreads: &[Spread; 2]) {
    let tallest = spreads.iter().flat_map(|spread| spread.0).fold(1, u64::max);
    frame.y_axis(unit, tallest as f64 * 1.08, "");
    frame.x_axis("share of the cells explored", 100.0, "%");
    let width = ((frame.right - frame.left) / BINS as f64 * 0.4).floor();
    for ((solver, spread), place) in Solver::CLASSIC.into_iter().zip(spreads).zip([0.0, 1.0]) {
        let color = frame.palette.of(solver);
        for (bin, &count) in spread.0.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let left =
                frame.x((bin as f64 + 0.5) * 100.0 / BINS as f64).round() + (place - 1.0) * width;
            frame.block(
                (left, frame.y(count as f64).min(frame.bottom - 1.0)),
                (left + width, frame.bottom),
                color,
            );
        }
        let key = frame.right - 100.0 + 58.0 * place;
        frame.block((key, TOP - 24.0), (key + 11.0, TOP - 13.0), color);
        frame.label(solver.label().into(), (key + 16.0, TOP - 14.0), Anchor::Start);
    }
}
