//! A maze as read from a picture, and how the picture differs from it.

use std::cell::OnceCell;

use super::placement::Placement;
use crate::{
    load::clues::Clues,
    maze::{Coord, Maze},
};

/// Of more places than this where the picture differs, only the pixels are counted.
const MOST_LISTED: usize = 64;

pub(super) struct Survey {
    pub maze: Maze,
    pub placement: Placement,
    pub clues: Clues,
    /// The sides where the outer wall of rooms is open, clockwise from the top, in rising order.
    pub gaps: Vec<(Coord, usize)>,
    pub differences: Differences,
    /// What [`knobs::markers`](super::knobs::markers) gives, which takes a look at every cell.
    pub knobs: OnceCell<Option<[Coord; 2]>>,
}

impl Survey {
    pub fn open_border(&self) -> Vec<Coord> {
        self.clues.open_border(&self.maze)
    }
}

/// Where the maze, drawn again, does not match the picture.
#[derive(Default)]
pub(super) struct Differences {
    /// The pixels that were compared, those of them that are drawn as wall, and those that differ.
    compared: f64,
    walls: f64,
    wrong: f64,
    /// The cells with a wall that is only partly there.
    pub unclear: Vec<Coord>,
    /// The open cells that hold something in the walls' colour.
    pub spots: Vec<Coord>,
    /// The cells with a wall that a marker covers.
    pub hidden: Vec<Coord>,
    /// How many rooms are filled in, as only tiles should be.
    pub filled: u64,
    /// How many rooms lie outside an outer wall that is no rectangle.
    pub outside: usize,
    /// Whether the picture ends before one of the outer walls.
    pub is_cut_off: bool,
}

impl Differences {
    /// Counts a part of `pixels` that is drawn as wall or not, of which the picture has a `share` as wall.
    #[inline]
    pub fn compare(&mut self, pixels: f64, is_wall: bool, share: f64) {
        self.compared += pixels;
        self.walls += if is_wall { pixels } else { 0.0 };
        self.wrong += pixels * if is_wall { 1.0 - share } else { share };
    }

    /// The pixels that differ, as a share of the walls or of the floor, whichever is less.
    pub fn mismatch(&self) -> f64 {
        self.wrong / (self.walls.min(self.compared - self.walls) + self.wrong).max(1.0)
    }
}

pub(super) fn list(cells: &mut Vec<Coord>, cell: Coord) {
    if cells.len() < MOST_LISTED {
        cells.push(cell);
    }
}
