//! Rings. Row 0 is one cell in the centre; columns run clockwise from twelve o'clock.
//!
//! The slots are outward, second outward (where the next ring has twice the cells), clockwise,
//! inward and anticlockwise. The centre's six slots lead to the six cells of ring 1.

use std::f64::consts::TAU;

use super::{Coord, Geometry, MOST_CELLS, Point, Size, Slot, Stroke};

const OUT: Slot = 0;
const SECOND_OUT: Slot = 1;
const CLOCKWISE: Slot = 2;
const IN: Slot = 3;
const ANTICLOCKWISE: Slot = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Polar {
    /// The number of cells inside each ring, and then of all.
    starts: Vec<u32>,
}

impl Polar {
    /// `None` if the rings would hold too many cells.
    pub fn new(rings: u32) -> Option<Self> {
        let mut starts = vec![0, 1];
        let (mut len, mut total) = (6, 1);
        for ring in 1..u64::from(rings) {
            // Double where cells would be 1.5 wide, with π as 22/7 so that every platform agrees.
            if 88 * ring >= 21 * len {
                len *= 2;
            }
            total += len;
            if total > MOST_CELLS {
                return None;
            }
            starts.push(total as u32);
        }
        Some(Self { starts })
    }

    fn rings(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    fn splits(&self, ring: u32) -> bool {
        ring + 1 < self.rings() && self.row_len(ring + 1) > self.row_len(ring)
    }

    /// The point at `radius`, a share `turn` of the way round. `libm` is the same everywhere.
    fn point(&self, radius: f64, turn: f64) -> Point {
        let (sin, cos) = libm::sincos(turn * TAU);
        let middle = f64::from(self.rings());
        Point::new(middle + radius * sin, middle - radius * cos)
    }

    fn arc(&self, radius: f64, from: f64, to: f64) -> Stroke {
        let signed = if to > from { radius } else { -radius };
        Stroke { from: self.point(radius, from), to: self.point(radius, to), radius: signed }
    }

    /// The turn that lies a share `part` of the way across the cell.
    fn turn(&self, cell: Coord, part: f64) -> f64 {
        (f64::from(cell.col) + part) / f64::from(self.row_len(cell.row))
    }
}

impl Geometry for Polar {
    fn size(&self) -> Size {
        Size::new(self.rings(), self.row_len(self.rings() - 1))
    }

    fn slots(&self) -> Slot {
        6
    }

    fn beyond(&self, cell: Coord, slot: Slot) -> Option<(Coord, Slot)> {
        let Coord { row, col } = cell;
        let len = self.row_len(row);
        let (row, col, back) = match slot {
            _ if row == 0 => (1, slot.into(), IN),
            OUT | SECOND_OUT if self.splits(row) => (row + 1, 2 * col + u32::from(slot), IN),
            OUT => (row + 1, col, IN),
            CLOCKWISE => (row, (col + 1) % len, ANTICLOCKWISE),
            ANTICLOCKWISE => (row, (col + len - 1) % len, CLOCKWISE),
            IN if row == 1 => (0, 0, col as Slot),
            IN if self.splits(row - 1) => (row - 1, col / 2, (col % 2) as Slot),
            IN => (row - 1, col, OUT),
            _ => return None,
        };
        (row < self.rings()).then_some((Coord::new(row, col), back))
    }

    fn extent(&self) -> Point {
        let width = 2.0 * f64::from(self.rings());
        Point::new(width, width)
    }

    fn centre(&self, cell: Coord) -> Point {
        let radius = if cell.row == 0 { 0.0 } else { f64::from(cell.row) + 0.5 };
        self.point(radius, self.turn(cell, 0.5))
    }

    fn side(&self, cell: Coord, slot: Slot) -> Option<Stroke> {
        let (inner, outer) = (f64::from(cell.row), f64::from(cell.row) + 1.0);
        let [first, middle, last] = [0.0, 0.5, 1.0].map(|part| self.turn(cell, part));
        Some(match slot {
            _ if cell.row == 0 => self.arc(1.0, f64::from(slot) / 6.0, f64::from(slot + 1) / 6.0),
            OUT if self.splits(cell.row) => self.arc(outer, first, middle),
            SECOND_OUT if self.splits(cell.row) => self.arc(outer, middle, last),
            OUT => self.arc(outer, first, last),
            CLOCKWISE => Stroke::line(self.point(outer, last), self.point(inner, last)),
            IN => self.arc(inner, last, first),
            ANTICLOCKWISE => Stroke::line(self.point(inner, first), self.point(outer, first)),
            _ => return None,
        })
    }

    fn row_len(&self, row: u32) -> u32 {
        self.starts[row as usize + 1] - self.starts[row as usize]
    }

    fn row_start(&self, row: u32) -> usize {
        self.starts[row as usize] as usize
    }

    fn corners(&self) -> [Coord; 2] {
        [Coord::new(self.rings() - 1, 0), Coord::new(0, 0)]
    }

    fn track(&self, from: Coord, to: Coord) -> Stroke {
        let line = Stroke::line(self.centre(from), self.centre(to));
        if from.row != to.row {
            return line;
        }
        let clockwise = (from.col + 1) % self.row_len(from.row) == to.col;
        let radius = f64::from(from.row) + 0.5;
        Stroke { radius: if clockwise { radius } else { -radius }, ..line }
    }
}
