//! What is marked in a maze, in a text or in a picture. Marks have no order.

use std::collections::BTreeSet;

use crate::{Coord, Puzzle, Tiles};

/// How a tile is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Blank,
    /// The path may come here: it touches the tile, or the tile has a mark of its own.
    Faint,
    Clear,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// The cells that the path comes through, solid ones too, without the start.
    pub cells: BTreeSet<Coord>,
    /// Those that it may come through.
    pub faint: BTreeSet<Coord>,
    /// The pairs of rooms whose wall it crosses, in reading order.
    pub crossings: BTreeSet<[Coord; 2]>,
    /// A room with a mark on its outer wall or on one of its posts.
    pub stray: Option<Coord>,
}

impl Marks {
    /// `mark` is asked about each tile of the maze's tile form.
    pub(super) fn of(puzzle: &Puzzle, tiles: &Tiles, mark: impl Fn(Coord) -> Mark) -> Self {
        let mut marks = Self::default();
        for tile in tiles.all() {
            let beside = tiles.beside(tile);
            let (is_cell, is_open) =
                (tiles.tile_of(beside[0]) == tile, tiles.cells_at(tile).is_some());
            let is_between = beside[0] != beside[1] && tile.row % 2 != tile.col % 2;
            match mark(tile) {
                Mark::Faint if is_cell && is_open => _ = marks.faint.insert(beside[0]),
                Mark::Clear if is_cell || is_between => {
                    marks.cells.extend(beside);
                    marks.crossings.extend((is_between && !is_open).then_some(beside));
                }
                Mark::Clear if !is_open => marks.stray = marks.stray.or(Some(beside[0])),
                _ => {}
            }
        }
        marks.cells.remove(&puzzle.start());
        marks
    }
}
