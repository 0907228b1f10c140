//! Building a room maze from the walls in a drawing.

use crate::maze::{Coord, Direction, Maze, MazeError, Shape, Size};

/// The maze, and the rooms with a gap in the outer wall in reading order. The functions say whether
/// a wall stands above and left of a row and column, each of which goes one past the last.
pub(super) fn build(
    size: Size,
    wall_above: impl Fn(usize, usize) -> bool,
    wall_before: impl Fn(usize, usize) -> bool,
) -> Result<(Maze, Vec<Coord>), MazeError> {
    let mut maze = Maze::rooms(Shape::Square, size)?;
    let mut gaps = Vec::new();
    let (rows, cols) = (size.rows as usize, size.cols as usize);
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let cell = Coord::new(row as u32, col as u32);
        let mut has_gap = row == 0 && !wall_above(0, col) || col == 0 && !wall_before(row, 0);
        let onward = [
            (Direction::South, wall_above(row + 1, col)),
            (Direction::East, wall_before(row, col + 1)),
        ];
        for (way, _) in onward.into_iter().filter(|&(_, is_wall)| !is_wall) {
            match maze.grid().link(cell, way.slot()) {
                Some(link) => maze.carve(cell, link),
                None => has_gap = true,
            }
        }
        gaps.extend(has_gap.then_some(cell));
    }
    Ok((maze, gaps))
}
