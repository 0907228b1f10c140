//! Triangles. A cell points up where row + column is even, and down elsewhere.
//!
//! The slots are those of a square. One that points up has no north side, and one that points
//! down no south side.

use super::{Coord, Geometry, MazeError, Point, Size, Slot, Stroke, polygon_side, square::Square};

/// Half of a side: √3/2.
const HALF: f64 = 0.866_025_403_784_438_6;
const HEIGHT: f64 = 1.5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Triangle(Square);

impl Triangle {
    pub fn new(size: Size) -> Result<Self, MazeError> {
        // In one column, the second and third cells meet only at a point.
        if size.cols == 1 && size.rows > 2 {
            return Err(MazeError::Disconnected { size, nearest: Size::new(size.rows, 2) });
        }
        Ok(Self(Square(size)))
    }
}

fn points_up(cell: Coord) -> bool {
    (cell.row ^ cell.col) & 1 == 0
}

fn has_side(cell: Coord, slot: Slot) -> bool {
    slot != if points_up(cell) { 0 } else { 2 }
}

impl Geometry for Triangle {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn slots(&self) -> Slot {
        4
    }

    fn beyond(&self, cell: Coord, slot: Slot) -> Option<(Coord, Slot)> {
        self.0.beyond(cell, slot).filter(|_| has_side(cell, slot))
    }

    fn extent(&self) -> Point {
        let Size { rows, cols } = self.size();
        Point::new((f64::from(cols) + 1.0) * HALF, f64::from(rows) * HEIGHT)
    }

    fn centre(&self, cell: Coord) -> Point {
        let below_top = if points_up(cell) { 1.0 } else { 0.5 };
        Point::new((f64::from(cell.col) + 1.0) * HALF, f64::from(cell.row) * HEIGHT + below_top)
    }

    fn side(&self, cell: Coord, slot: Slot) -> Option<Stroke> {
        // The apex stands twice, on either end of the missing side.
        let corners = if points_up(cell) {
            [(0.0, -1.0), (0.0, -1.0), (HALF, 0.5), (-HALF, 0.5)]
        } else {
            [(-HALF, -0.5), (HALF, -0.5), (0.0, 1.0), (0.0, 1.0)]
        };
        has_side(cell, slot).then(|| polygon_side(self.centre(cell), &corners, slot))
    }
}
