//! Giving a maze the outline of a picture.

use crate::maze::{Coord, Geometry, Grid, Maze, SOLID, Size, UNREACHED, distances, largest_part};

/// Samples along each side of a cell.
const SAMPLES: u32 = 5;

/// A two-tone picture whose dark part is the outline of a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    dark: Vec<bool>,
}

impl Mask {
    /// A mask of `size` pixels. `is_dark` is asked once about each, in reading order.
    pub fn new(size: Size, is_dark: impl FnMut(Coord) -> bool) -> Self {
        let pixels =
            (0..size.rows).flat_map(|row| (0..size.cols).map(move |col| Coord::new(row, col)));
        Self { size, dark: pixels.map(is_dark).collect() }
    }

    /// The walled maze under the largest dark piece, and the number of cells in the other pieces.
    /// The picture is stretched over the grid's extent. `None` if no cell is dark.
    pub(super) fn cut(&self, grid: &Grid) -> Option<(Maze, u64)> {
        let mut maze = Maze::walled(grid.clone());
        for (byte, cell) in maze.bytes_mut().iter_mut().zip(grid.coords()) {
            *byte = if self.covers(grid, cell) { 0 } else { SOLID };
        }
        let kept = largest_part(&maze, |cell| maze.adjacent(cell))?;
        let steps = distances(grid, &[kept], |cell| maze.adjacent(cell));
        let mut dropped = 0;
        for (byte, _) in maze.bytes_mut().iter_mut().zip(steps).filter(|it| it.1 == UNREACHED) {
            dropped += u64::from(*byte != SOLID);
            *byte = SOLID;
        }
        Some((maze, dropped))
    }

    /// Whether most of the unit square round the cell's centre is dark.
    fn covers(&self, grid: &Grid, cell: Coord) -> bool {
        let (centre, extent) = (grid.centre(cell), grid.extent());
        let pixels = |centre: f64, extent: f64, len: u32| {
            (0..SAMPLES).map(move |sample| {
                let along = centre - 0.5 + (f64::from(sample) + 0.5) / f64::from(SAMPLES);
                ((along / extent * f64::from(len)) as u32).min(len.saturating_sub(1)) as usize
            })
        };
        let Size { rows, cols } = self.size;
        let dark = pixels(centre.y, extent.y, rows)
            .flat_map(|y| pixels(centre.x, extent.x, cols).map(move |x| y * cols as usize + x))
            .filter(|&pixel| self.dark.get(pixel) == Some(&true));
        2 * dark.count() as u32 > SAMPLES * SAMPLES
    }
}
