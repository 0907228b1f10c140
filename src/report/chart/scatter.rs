//! DFS against BFS, a dot for each maze.

use super::{Chart, Frame, Plot};
use crate::{
    canvas::{Anchor, Canvas, Paint},
    maze::Point,
    search::Solver,
};

impl Chart {
    /// `points` are the cells that DFS and BFS explored in the first of `mazes` mazes.
    pub fn scatter(points: Vec<[u64; 2]>, mazes: u64) -> Self {
        let which = if points.len() as u64 == mazes {
            "each maze".into()
        } else {
            format!("each of the first {} mazes", points.len())
        };
        Self {
            name: "dfs-vs-bfs".into(),
            title: "DFS against BFS, maze by maze".into(),
            caption: format!(
                "A dot for {which}. Below the diagonal DFS explored fewer cells, and above it BFS did."
            ),
            plot: Plot::Scatter(points),
        }
    }
}

pub(super) fn draw(mut frame: Frame<impl Canvas>, points: &[[u64; 2]]) {
    let most = points.iter().flatten().fold(1, |most, &explored| explored.max(most)) as f64 * 1.04;
    frame.y_axis("cells explored by DFS", most, "");
    frame.x_axis("cells explored by BFS", most, "");
    frame.line((frame.x(0.0), frame.y(0.0)), (frame.x(most), frame.y(most)), frame.faded(40));
    frame.label(
        "BFS explored fewer".into(),
        (frame.left + 8.0, frame.y(most) + 18.0),
        Anchor::Start,
    );
    frame.label("DFS explored fewer".into(), (frame.right - 4.0, frame.bottom - 8.0), Anchor::End);

    let radius = if points.len() > 200 { 1.8 } else { 3.0 };
    let colors =
        [frame.palette.of(Solver::Dfs), frame.palette.series[2], frame.palette.of(Solver::Bfs)];
    for (color, side) in colors.into_iter().zip(-1..) {
        let on_this_side = points.iter().filter(|[dfs, bfs]| dfs.cmp(bfs) as i8 == side);
        let dots: Vec<_> = on_this_side
            .map(|&[dfs, bfs]| Point::new(frame.x(bfs as f64), frame.y(dfs as f64)))
            .collect();
        frame.canvas.layer(Paint::Fill(color), |canvas| {
            dots.iter().for_each(|&dot| canvas.circle(dot, radius))
        });
    }
}
