//! Hexagons with a point at the top. Odd rows lie half a cell to the right.
//!
//! The slots are north-east, east, south-east, south-west, west and north-west.

use super::{Coord, Geometry, Point, Size, Slot, Stroke, offset, polygon_side};

/// From the centre to a corner: 1/√3.
const RADIUS: f64 = 0.577_350_269_189_625_8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hex(pub Size);

impl Geometry for Hex {
    fn size(&self) -> Size {
        self.0
    }

    fn slots(&self) -> Slot {
        6
    }

    fn beyond(&self, cell: Coord, slot: Slot) -> Option<(Coord, Slot)> {
        let east = (cell.row % 2) as i32;
        let steps = [(-1, east), (0, 1), (1, east), (1, east - 1), (0, -1), (-1, east - 1)];
        Some((offset(self.0, cell, *steps.get(usize::from(slot))?)?, (slot + 3) % 6))
    }

    fn extent(&self) -> Point {
        let Size { rows, cols } = self.0;
        let shift = if rows > 1 { 0.5 } else { 0.0 };
        Point::new(f64::from(cols) + shift, (1.5 * f64::from(rows) + 0.5) * RADIUS)
    }

    fn centre(&self, cell: Coord) -> Point {
        let x = f64::from(cell.col) + 0.5 + f64::from(cell.row % 2) / 2.0;
        Point::new(x, (1.5 * f64::from(cell.row) + 1.0) * RADIUS)
    }

    fn side(&self, cell: Coord, slot: Slot) -> Option<Stroke> {
        let (r, half) = (RADIUS, RADIUS / 2.0);
        let corners = [(0.0, -r), (0.5, -half), (0.5, half), (0.0, r), (-0.5, half), (-0.5, -half)];
        Some(polygon_side(self.centre(cell), &corners, slot))
    }
}
