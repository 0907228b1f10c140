//! Evidence that a maze is not perfect.

use super::{Coord, Maze, UNREACHED, distances, flood::for_each_part};

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Flaws {
    /// The first cell that the start does not reach.
    pub cut_off: Option<Coord>,
    /// The cells of one loop, in order round it.
    pub a_loop: Option<Vec<Coord>>,
}

impl Flaws {
    pub fn of(maze: &Maze, start: Coord) -> Self {
        let measures = maze.measures();
        Self {
            cut_off: (measures.parts > 1).then(|| cut_off(maze, start)).flatten(),
            a_loop: (measures.loops > 0).then(|| a_loop(maze)).flatten(),
        }
    }
}

fn cut_off(maze: &Maze, start: Coord) -> Option<Coord> {
    let steps = distances(maze.grid(), &[start], |cell| maze.passages(cell));
    maze.cells().find(|&cell| steps[maze.index(cell)] == UNREACHED)
}

/// Floods each part from one root. A passage outside the flood's tree closes a loop.
fn a_loop(maze: &Maze) -> Option<Vec<Coord>> {
    let mut roots = Vec::new();
    for_each_part(maze, |cell| maze.passages(cell), |first, _| roots.push(first));
    let steps = distances(maze.grid(), &roots, |cell| maze.passages(cell));
    let depth = |cell| steps[maze.index(cell)];
    let parent = |cell| maze.neighbours(cell).find(|&next| depth(next) < depth(cell));

    let (mut a, mut b) = maze.cells().find_map(|cell| {
        let closes = |&next: &Coord| depth(next) <= depth(cell) && Some(next) != parent(cell);
        maze.neighbours(cell).find(closes).map(|next| (cell, next))
    })?;
    let (mut one_way, mut other_way) = (Vec::new(), Vec::new());
    while a != b {
        let (cell, way) =
            if depth(a) >= depth(b) { (&mut a, &mut one_way) } else { (&mut b, &mut other_way) };
        way.push(*cell);
        *cell = parent(*cell)?;
    }
    Some([a].into_iter().chain(one_way.into_iter().rev()).chain(other_way).collect())
}
