//! Flooding a grid: connected parts, and distances.

use std::collections::VecDeque;

use super::{Coord, Grid, Link, Maze};

/// The distance of a cell that a flood did not reach.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// The steps from the nearest of `sources` to each cell, moving along `links`.
pub(crate) fn distances<L: Iterator<Item = Link>>(
    grid: &Grid,
    sources: &[Coord],
    links: impl Fn(Coord) -> L,
) -> Vec<u32> {
    let mut steps = vec![UNREACHED; grid.len()];
    for &source in sources {
        steps[grid.index(source)] = 0;
    }
    let mut queue: VecDeque<Coord> = sources.iter().copied().collect();
    while let Some(cell) = queue.pop_front() {
        let next = steps[grid.index(cell)] + 1;
        for link in links(cell) {
            let known = &mut steps[grid.index(link.to)];
            if *known == UNREACHED {
                *known = next;
                queue.push_back(link.to);
            }
        }
    }
    steps
}

/// Calls `found` with the first cell and the size of each part that `links` connect.
pub(super) fn for_each_part<L: Iterator<Item = Link>>(
    maze: &Maze,
    links: impl Fn(Coord) -> L,
    mut found: impl FnMut(Coord, u64),
) {
    let mut seen = vec![false; maze.grid().len()];
    let mut first_sight = |cell| !std::mem::replace(&mut seen[maze.index(cell)], true);
    let mut queue = VecDeque::new();
    for first in maze.cells() {
        if !first_sight(first) {
            continue;
        }
        queue.push_back(first);
        let mut size = 0;
        while let Some(cell) = queue.pop_front() {
            size += 1;
            for link in links(cell).filter(|link| first_sight(link.to)) {
                queue.push_back(link.to);
            }
        }
        found(first, size);
    }
}

pub(super) fn count_parts(maze: &Maze) -> u64 {
    let mut parts = 0;
    for_each_part(maze, |cell| maze.passages(cell), |_, _| parts += 1);
    parts
}

/// The first cell of the largest part that `links` connect. Ties go to reading order.
pub(crate) fn largest_part<L: Iterator<Item = Link>>(
    maze: &Maze,
    links: impl Fn(Coord) -> L,
) -> Option<Coord> {
    let (mut largest, mut most) = (None, 0);
    for_each_part(maze, links, |first, size| {
        if size > most {
            (largest, most) = (Some(first), size);
        }
    });
    largest
}
