//! DFS and BFS tuned for square mazes without loops; the twin of `explore`, and tested against it.
//!
//! Without loops, the only explored neighbour of a cell is the one that put it. So an entry carries
//! its way back, no cell is looked up as explored, and a table gives all of a cell's new entries at
//! once, with no branch for each side. That is about three times as fast.

use super::{Mark, Order, Problem, Search, record::ROOT};
use crate::maze::{Direction, Shape};

pub(super) fn applies(problem: &Problem) -> bool {
    problem.maze.shape() == Shape::Square
        && problem.targets.len() == 1
        && problem.maze.measures().loops == 0
}

/// What to add to a cell's index for a step north, east, south and west.
pub(super) fn strides(cols: u32) -> [u32; 4] {
    [cols.wrapping_neg(), 1, cols, u32::MAX]
}

/// For each set of passages: what to add to `index << 2` for their entries, and how many they are.
/// An entry is a cell's index and, in the low two bits, its way back.
fn successors(order: Order, cols: u32) -> ([[u32; 4]; 16], [u8; 16]) {
    let (mut offsets, mut counts) = ([[0; 4]; 16], [0; 16]);
    for passages in 0..16 {
        for way in order.directions().into_iter().filter(|way| passages as u8 & way.bit() != 0) {
            offsets[passages][usize::from(counts[passages])] =
                strides(cols)[way as usize] << 2 | Direction::opposite(way) as u32;
            counts[passages] += 1;
        }
    }
    (offsets, counts)
}

pub(super) fn explore<const STACK: bool>(problem: &Problem) -> Search {
    let maze = problem.maze;
    let (bytes, cols) = (maze.bytes(), maze.size().cols);
    let (offsets, counts) = successors(problem.order, cols);
    let (start, target) = (maze.index(problem.start), maze.index(problem.targets[0]));
    let mut search = Search::begin(problem);
    let marks = &mut search.marks[..bytes.len()];
    let mut trace = Vec::with_capacity(if problem.trace { bytes.len() } else { 0 });

    // The waiting entries are `frontier[head..tail]`.
    let mut frontier = vec![0_u32; 1024];
    let (mut head, mut tail, mut peak, mut explored) = (0, 0, 1, 0);
    let (mut cell, mut back) = (start, ROOT);
    loop {
        marks[cell] = Mark::PUT | Mark::EXPLORED | back;
        explored += 1;
        if problem.trace {
            trace.push(cell as u32);
        }
        if cell == target {
            break;
        }
        if tail + 4 > frontier.len() {
            make_room(&mut frontier, head, tail);
            (head, tail) = (0, tail - head);
        }
        let onward = usize::from(bytes[cell] & !(1 << back) & 15);
        let entries = offsets[onward].map(|offset| offset.wrapping_add((cell as u32) << 2));
        frontier[tail..tail + 4].copy_from_slice(&entries);
        tail += usize::from(counts[onward]);
        peak = peak.max(tail - head);
        if head == tail {
            break;
        }
        let entry = if STACK {
            tail -= 1;
            frontier[tail]
        } else {
            head += 1;
            frontier[head - 1]
        };
        (cell, back) = ((entry >> 2) as usize, entry as u8 & 3);
    }

    for &entry in &frontier[head..tail] {
        marks[(entry >> 2) as usize] = Mark::PUT | entry as u8 & 3;
    }
    if cell == target {
        let steps = mark_path(marks, start, target, cols);
        search.solved(problem.targets[0], steps);
    }
    (search.counts.explored, search.counts.peak_frontier) = (explored, peak as u64);
    (search.trace, search.waiting) = (trace, (tail - head) as u64);
    search
}

#[cold]
fn make_room(frontier: &mut Vec<u32>, head: usize, tail: usize) {
    frontier.copy_within(head..tail, 0);
    frontier.resize(frontier.len().max(2 * (tail - head) + 4), 0);
}

fn mark_path(marks: &mut [u8], start: usize, target: usize, cols: u32) -> u64 {
    let (strides, mut cell, mut steps) = (strides(cols), target, 0);
    while cell != start {
        let mark = marks[cell];
        marks[cell] = mark | Mark::ON_PATH;
        cell = (cell as u32).wrapping_add(strides[usize::from(mark & 3)]) as usize;
        steps += 1;
    }
    marks[start] |= Mark::ON_PATH;
    steps
}
