//! Finding two cells that are as far apart as any.

use crate::maze::{Coord, Maze, UNREACHED, distances, largest_part};

/// The ends of a longest shortest path in the maze's largest part, in reading order.
///
/// Two floods settle a maze without loops. With loops, each flood bounds how far every cell can be
/// from its own farthest, and flooding goes on until no cell could beat the best pair.
pub(super) fn farthest(maze: &Maze) -> Option<[Coord; 2]> {
    let flood = |from: usize| {
        let steps = distances(maze.grid(), &[maze.grid().coord(from)], |cell| maze.passages(cell));
        let reached = (0..steps.len()).filter(|&index| steps[index] != UNREACHED);
        let end = reached.rev().max_by_key(|&index| steps[index]).unwrap_or(from);
        (end, steps[end], steps)
    };
    let first = maze.index(largest_part(maze, |cell| maze.passages(cell))?);
    let (from, ..) = flood(first);
    let (to, mut longest, steps) = flood(from);
    let mut best = [from, to];

    if maze.measures().loops > 0 {
        let reached = (0..steps.len()).filter(|&index| steps[index] != UNREACHED);
        let mut cells: Vec<_> = reached.map(|index| Reach::unknown(index as u32)).collect();
        drop(steps);
        // Floods from the rim raise the best pair, and floods from the middle lower the bounds.
        for from_rim in [true, false].into_iter().cycle() {
            let Some(rim) = cells.iter().filter(|it| it.most > longest).max_by_key(|it| it.most)
            else {
                break;
            };
            let middle = cells.iter().filter(|it| !it.flooded).min_by_key(|it| it.least);
            let from = if from_rim { rim } else { middle.unwrap_or(rim) }.index as usize;
            let (to, reach, steps) = flood(from);
            if reach > longest {
                (best, longest) = ([from, to], reach);
            }
            for cell in &mut cells {
                cell.narrow(steps[cell.index as usize], reach);
            }
        }
    }
    best.sort_unstable();
    Some(best.map(|index| maze.grid().coord(index)))
}

/// Bounds on the steps from a cell to the cell farthest from it.
struct Reach {
    index: u32,
    least: u32,
    most: u32,
    flooded: bool,
}

impl Reach {
    fn unknown(index: u32) -> Self {
        Self { index, least: 0, most: u32::MAX, flooded: false }
    }

    /// Learns from a cell `steps` away, whose own farthest is `reach` steps from it.
    fn narrow(&mut self, steps: u32, reach: u32) {
        self.least = self.least.max(steps).max(reach - steps);
        self.most = self.most.min(reach + steps);
        self.flooded |= steps == 0;
    }
}
