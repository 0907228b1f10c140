//! Counting a maze's cells, passages, dead ends and loops.

use super::SOLID;

/// The counts that describe a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Measures {
    /// Cells that are not solid.
    pub cells: u64,
    /// Pairs of cells that are joined.
    pub passages: u64,
    /// Cells with exactly one passage.
    pub dead_ends: u64,
    /// Groups of cells that reach each other.
    pub parts: u64,
    /// Passages − cells + parts.
    pub loops: u64,
}

impl Measures {
    /// Whether every cell reaches every other, and there is no loop.
    pub fn is_perfect(self) -> bool {
        self.parts == 1 && self.loops == 0
    }

    pub(super) fn of(bytes: &[u8], parts: u64) -> Self {
        let (mut cells, mut passage_ends, mut dead_ends) = (0, 0, 0);
        // Sums over 32 cells fit in a byte, which lets the inner loop vectorise.
        for chunk in bytes.chunks(32) {
            let (mut open, mut ends, mut dead) = (0_u8, 0_u8, 0_u8);
            for &byte in chunk {
                let degree = (byte & !SOLID).count_ones() as u8;
                open += u8::from(byte != SOLID);
                ends += degree;
                dead += u8::from(degree == 1);
            }
            cells += u64::from(open);
            passage_ends += u64::from(ends);
            dead_ends += u64::from(dead);
        }
        let passages = passage_ends / 2;
        Self { cells, passages, dead_ends, parts, loops: passages + parts - cells }
    }
}
