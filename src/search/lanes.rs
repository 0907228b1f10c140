//! Counting many searches of one perfect square maze; a twin of `explore`, and tested against it.
//!
//! These are real searches: each puts and takes every cell that the plain loop would. One search is
//! a chain of loads that each wait for the last, so several run in step, in lanes, and a table made
//! once for the maze holds the entries that follow each entry. That is about four times as fast as
//! `loopless`.

use super::{Counts, Order, Problem, Solver, Status, loopless::strides};
use crate::maze::{Coord, Direction, Maze, SOLID, Shape};

const LANES: usize = 8;

/// Beyond this the table, at 68 bytes a cell with the lanes, costs more memory than it is worth.
pub(crate) const MOST_TABLED_CELLS: usize = 1 << 21;

/// The counts of each solver, in order, for each start and target.
pub(crate) fn count_all(
    maze: &Maze,
    order: Order,
    solvers: &[Solver],
    ends: &[[Coord; 2]],
) -> Vec<Vec<Counts>> {
    let fits = maze.shape() == Shape::Square && maze.bytes().len() <= MOST_TABLED_CELLS;
    let table = (fits && ends.len() >= LANES && maze.measures().is_perfect())
        .then(|| Table::new(maze, order));
    let breadth_first = table.as_ref().map(|table| table.run::<false>(ends));
    let one_by_one = |solver| {
        let problems = ends.iter().map(|[start, target]| {
            let problem = Problem::new(maze, *start, std::slice::from_ref(target), order);
            Problem { trace: false, ..problem }
        });
        problems.map(|problem| problem.solve(solver).counts).collect()
    };
    let count = |&solver| match (solver, &table, &breadth_first) {
        (Solver::Bfs, _, Some(bfs)) => bfs.clone(),
        // A perfect maze has one path, so DFS's is as long as BFS's.
        (Solver::Dfs, Some(table), Some(bfs)) => std::iter::zip(table.run::<true>(ends), bfs)
            .map(|(dfs, bfs)| Counts { steps: bfs.steps, ..dfs })
            .collect(),
        _ => one_by_one(solver),
    };
    solvers.iter().map(count).collect()
}

/// An *entry* is a cell with one of its passages as the way back. A cell's entries are consecutive.
struct Table<'a> {
    maze: &'a Maze,
    order: Order,
    /// Each cell's first entry, and then the number of entries.
    firsts: Vec<u32>,
    /// For each entry: the up to three entries that it puts, and how many. The last row is for idle
    /// lanes, and puts itself.
    rows: Vec<[u32; 4]>,
}

/// The state of the searches, a field at a time so that the hot loop unrolls over the lanes.
#[derive(Default)]
struct Lanes {
    /// A lane's waiting entries are `frontiers[head..tail]`.
    head: [usize; LANES],
    tail: [usize; LANES],
    peak: [usize; LANES],
    /// Where the queue's current level ends, and how far that level is from the start.
    level_end: [usize; LANES],
    steps: [u32; LANES],
    /// The target's first entry, and how many it has.
    target: [(u32, u32); LANES],
}

impl<'a> Table<'a> {
    fn new(maze: &'a Maze, order: Order) -> Self {
        let mut firsts = Vec::with_capacity(maze.bytes().len() + 1);
        let entries = maze.bytes().iter().fold(0, |first, &byte| {
            firsts.push(first);
            first + (byte & !SOLID).count_ones()
        });
        firsts.push(entries);

        // A cell's entries are numbered in the order of putting, so each row is the cell's
        // successors without one. Writing all four rows and keeping some avoids branches.
        let mut table = Self { maze, order, firsts, rows: Vec::new() };
        let mut rows = vec![[0; 4]; entries as usize + 4];
        for cell in 0..maze.bytes().len() {
            let ([a, b, c, d], count) = table.successors(cell);
            let rest = (count as u32).wrapping_sub(1);
            let all = [[b, c, d, rest], [a, c, d, rest], [a, b, d, rest], [a, b, c, rest]];
            rows[table.firsts[cell] as usize..][..4].copy_from_slice(&all);
        }
        rows.truncate(entries as usize);
        rows.push([entries, 0, 0, 1]);
        table.rows = rows;
        table
    }

    /// The entries that the cell would put if it had no way back, and how many they are.
    #[inline]
    fn successors(&self, cell: usize) -> ([u32; 4], usize) {
        let (bytes, strides) = (self.maze.bytes(), strides(self.maze.size().cols));
        let ways = self.order.directions();
        let (mut entries, mut count) = ([0; 4], 0);
        for way in ways {
            let open = u32::from(bytes[cell] & way.bit() != 0);
            let next = (cell as u32).wrapping_add(open * strides[way as usize]) as usize;
            let before_back = ways.iter().take_while(|&&other| other != way.opposite());
            let earlier: u8 = before_back.copied().map(Direction::bit).sum();
            entries[count & 3] = self.firsts[next] + (bytes[next] & earlier).count_ones();
            count += open as usize;
        }
        (entries, count)
    }

    fn run<const STACK: bool>(&self, ends: &[[Coord; 2]]) -> Vec<Counts> {
        let solved = |explored, peak: usize, steps: u32| Counts {
            status: Status::Solved,
            explored,
            peak_frontier: peak as u64,
            steps: Some(steps.into()),
        };
        let mut counts = vec![solved(1, 1, 0); ends.len()];
        let mut waiting = ends.iter().enumerate().filter(|(_, [start, target])| start != target);
        // A lane puts each cell at most once, and idles no longer than another takes to finish.
        let room = self.maze.bytes().len() + 8;
        let mut frontiers = vec![0; LANES * room];
        let mut lanes = Lanes::default();
        // Each busy lane's problem, and the round in which it began.
        let mut busy: [Option<(usize, u64)>; LANES] = [None; LANES];
        let (mut round, mut free) = (0, [true; LANES]);
        loop {
            for lane in (0..LANES).filter(|&lane| free[lane]) {
                if let Some((problem, began)) = busy[lane].take() {
                    let steps =
                        lanes.steps[lane] + u32::from(lanes.head[lane] == lanes.level_end[lane]);
                    counts[problem] = solved(round - began + 2, lanes.peak[lane], steps);
                }
                let (mut first, mut target) = (([self.rows.len() as u32 - 1; 4], 1), (0, 0));
                if let Some((problem, &[start, goal])) = waiting.next() {
                    busy[lane] = Some((problem, round));
                    first = self.successors(self.maze.index(start));
                    let entries = &self.firsts[self.maze.index(goal)..];
                    target = (entries[0], entries[1] - entries[0]);
                }
                let base = lane * room;
                frontiers[base..base + 4].copy_from_slice(&first.0);
                (lanes.head[lane], lanes.tail[lane]) = (base, base + first.1);
                (lanes.peak[lane], lanes.target[lane]) = (first.1, target);
                (lanes.level_end[lane], lanes.steps[lane]) = (base, 0);
            }
            if busy.iter().all(Option::is_none) {
                return counts;
            }
            round += lanes.advance::<STACK>(&self.rows, &mut frontiers);
            free = std::array::from_fn(|lane| {
                lanes.arrives(lane, lanes.next::<STACK>(lane, &frontiers))
            });
        }
    }
}

impl Lanes {
    #[inline]
    fn next<const STACK: bool>(&self, lane: usize, frontiers: &[u32]) -> u32 {
        frontiers[if STACK { self.tail[lane] - 1 } else { self.head[lane] }]
    }

    #[inline]
    fn arrives(&self, lane: usize, entry: u32) -> bool {
        entry.wrapping_sub(self.target[lane].0) < self.target[lane].1
    }

    /// Explores one cell in every lane until some lane's next cell is its target. Gives the rounds.
    fn advance<const STACK: bool>(&mut self, rows: &[[u32; 4]], frontiers: &mut [u32]) -> u64 {
        let mut rounds = 0;
        loop {
            let entries: [u32; LANES] =
                std::array::from_fn(|lane| self.next::<STACK>(lane, frontiers));
            if (0..LANES).fold(false, |any, lane| any | self.arrives(lane, entries[lane])) {
                return rounds;
            }
            for (lane, entry) in entries.into_iter().enumerate() {
                let (mut head, mut tail) = (self.head[lane], self.tail[lane]);
                if STACK {
                    tail -= 1;
                } else {
                    let new_level = head == self.level_end[lane];
                    self.steps[lane] += u32::from(new_level);
                    self.level_end[lane] =
                        std::hint::select_unpredictable(new_level, tail, self.level_end[lane]);
                    head += 1;
                    self.head[lane] = head;
                }
                let row = rows[entry as usize];
                frontiers[tail..tail + 4].copy_from_slice(&row);
                tail += row[3] as usize;
                self.tail[lane] = tail;
                self.peak[lane] = self.peak[lane].max(tail - head);
            }
            rounds += 1;
        }
    }
}
