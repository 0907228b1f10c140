//! The recursive backtracker, with a stack in place of recursion.
//!
//! From a random cell, walk to a uniformly random unvisited neighbour. Where there is none, go
//! back to the latest cell that has one.

use super::{Chance, chance::DIE, unvisited};
use crate::maze::{Coord, Maze, SOLID, Shape};

pub(super) fn carve(maze: &mut Maze, chance: &mut Chance) {
    let first = chance.cell(maze);
    if maze.shape() == Shape::Square {
        tuned(maze, first, chance)
    } else {
        plain(maze, first, chance)
    }
}

pub(super) fn plain(maze: &mut Maze, first: Coord, chance: &mut Chance) {
    let mut stack = vec![first];
    while let Some(&cell) = stack.last() {
        if let Some(link) = chance.pick(unvisited(maze, cell)) {
            maze.carve(cell, link);
            stack.push(link.to);
        } else {
            stack.pop();
        }
    }
}

/// For each roll of the die and each set of four sides, the side that [`Chance::pick`] takes.
static PICKS: [[u8; 16]; DIE as usize] = {
    let mut picks = [[0; 16]; DIE as usize];
    let mut entry = 0;
    while entry < DIE as usize * 16 {
        let (roll, mut sides) = (entry / 16, entry % 16);
        if sides != 0 {
            let mut skip = roll % sides.count_ones() as usize;
            while skip > 0 {
                sides &= sides - 1;
                skip -= 1;
            }
            picks[roll][entry % 16] = sides.trailing_zeros() as u8;
        }
        entry += 1;
    }
    picks
};

/// The same maze as [`plain`] on squares, several times as fast. A solid frame replaces the tests
/// for the edge, a table replaces the list of options, and only cells with a choice left are
/// stacked.
pub(super) fn tuned(maze: &mut Maze, first: Coord, chance: &mut Chance) {
    let (rows, cols) = (maze.size().rows as usize, maze.size().cols as usize);
    let stride = cols + 1;
    let mut framed = vec![SOLID; (rows + 2) * stride];
    for (to, from) in framed[stride..].chunks_mut(stride).zip(maze.bytes().chunks(cols)) {
        to[..cols].copy_from_slice(from);
    }

    let steps = [stride.wrapping_neg(), 1, stride, usize::MAX];
    let mut cell = (first.row as usize + 1) * stride + first.col as usize;
    let (mut stack, mut height) = (vec![0_u32; 1024], 0);
    let mut local = chance.clone();
    loop {
        let free = |side: usize| usize::from(framed[cell.wrapping_add(steps[side])] == 0) << side;
        let sides = free(0) | free(1) | free(2) | free(3);
        if sides == 0 {
            let Some(below) = usize::checked_sub(height, 1) else { break };
            (cell, height) = (stack[below] as usize, below);
            continue;
        }
        if height == stack.len() {
            stack.resize(height + height / 2, 0);
        }
        stack[height] = cell as u32;
        height += usize::from(sides & (sides - 1) != 0);
        let side = PICKS[local.below(DIE) as usize][sides] & 3;
        framed[cell] |= 1 << side;
        cell = cell.wrapping_add(steps[usize::from(side)]);
        framed[cell] = 1 << (side ^ 2);
    }
    *chance = local;

    for (to, from) in maze.bytes_mut().chunks_mut(cols).zip(framed[stride..].chunks(stride)) {
        to.copy_from_slice(&from[..cols]);
    }
}
