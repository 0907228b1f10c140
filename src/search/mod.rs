//! Solving mazes. The textbook loop is in `explore`, and its frontiers in `frontier` and `ranked`.

mod best_first;
mod bidirectional;
mod buckets;
mod difficulty;
mod ends;
mod estimate;
mod explore;
mod farthest;
mod follow;
mod frontier;
mod lanes;
mod level;
mod location_queue;
mod log;
mod moves;
mod order;
mod ranked;
mod record;
mod recording;
mod replay;
mod rules;
mod squares;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod waiting;
mod wall_follower;
mod ways;
mod words;

pub(crate) use ends::micromouse_ends;
pub(crate) use ends::{Declared, Placed, ends_stream, random_ends};
pub use ends::{Endpoints, Ends, Exits};
pub(crate) use follow::{Agreement, Claim};
pub use frontier::{Frontier, Location, Queue, Stack};
pub(crate) use lanes::count_all;
pub use location_queue::LocationQueue;
pub use log::{Action, LogEntry};
pub(crate) use moves::{Cost, MoveSet};
pub use order::Order;
pub(crate) use record::Counts;
pub use record::{Search, Status};
pub use replay::{OtherPuzzle, Replay};
pub use rules::{Heuristic, Moment, Moves, Rules, Ties};
pub(crate) use state::CellState;
pub(crate) use words::longest_captions;

use crate::{
    maze::{Coord, Maze, Puzzle},
    names::named_enum,
};

named_enum! {
    /// A way to search a maze.
    pub enum Solver as "solver" {
        /// Depth-first search: the frontier is a stack.
        Dfs = "dfs",
        /// Breadth-first search: the frontier is a queue. Its path has the fewest steps.
        Bfs = "bfs",
        /// A*: the least cost so far plus estimate first. Its path is a cheapest one.
        Astar = "astar",
        /// Greedy best-first search: nearest to the target first.
        Greedy = "greedy",
        /// Breadth-first from both ends. Its path has the fewest steps.
        Bidirectional = "bidirectional",
        /// Keeps its right hand on the wall, and gives up if that leads back to the start.
        WallFollower = "wall-follower",
        /// Dijkstra's algorithm: the least cost so far first. Its path is a cheapest one.
        Dijkstra = "dijkstra",
    }
}

impl Solver {
    /// The two solvers that are counted whatever is drawn.
    pub(crate) const CLASSIC: [Self; 2] = [Self::Dfs, Self::Bfs];

    /// What `all` stands for. Dijkstra differs from BFS only where there are costs or diagonals.
    pub(crate) fn all(has_costs: bool) -> Vec<Self> {
        let further =
            Self::ALL[Self::CLASSIC.len()..].iter().copied().filter(|&it| it != Self::Dijkstra);
        Self::CLASSIC
            .into_iter()
            .chain(has_costs.then_some(Self::Dijkstra))
            .chain(further)
            .collect()
    }

    /// Whether it goes by an estimate of the cost that is left.
    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::Astar | Self::Greedy)
    }

    /// DFS and BFS, and then the other solvers among `chosen`.
    pub(crate) fn classic_and(chosen: &[Self]) -> Vec<Self> {
        let further = chosen.iter().copied().filter(|solver| !Self::CLASSIC.contains(solver));
        Self::CLASSIC.into_iter().chain(further).collect()
    }

    /// The name above a panel, such as `Breadth-first`.
    pub fn title(self) -> &'static str {
        match self {
            Self::Dfs => "Depth-first",
            Self::Bfs => "Breadth-first",
            Self::Dijkstra => "Dijkstra",
            Self::Astar => "A*",
            Self::Greedy => "Greedy",
            Self::Bidirectional => "Bidirectional",
            Self::WallFollower => "Wall follower",
        }
    }

    /// The name in a sentence or a table, such as `BFS`.
    pub fn label(self) -> &'static str {
        match self {
            Self::Dfs => "DFS",
            Self::Bfs => "BFS",
            _ => self.title(),
        }
    }

    /// The start of this solver's column names in a CSV.
    pub(crate) fn column_prefix(self) -> String {
        self.name().replace('-', "_")
    }
}

/// Searches a puzzle with one of the built-in solvers.
///
/// ```
/// use mazerender::{Coord, Maze, Order, Puzzle, Size, Solver, solve};
///
/// let field = Maze::tiles(Size::new(3, 3), |_| false)?;
/// let puzzle = Puzzle::new(field, Coord::new(0, 0), [Coord::new(2, 2)])?;
/// let search = solve(&puzzle, Solver::Bfs, Order::default());
/// assert_eq!((search.explored(), search.steps()), (9, Some(4)));
/// # Ok::<(), mazerender::MazeError>(())
/// ```
pub fn solve(puzzle: &Puzzle, solver: Solver, order: Order) -> Search {
    Problem::of(puzzle, order).solve(solver)
}

/// Like [`solve`], and keeps a [log](Search::log) of the puts and takes, at six bytes each.
///
/// ```
/// use mazerender::{Action, Coord, Maze, Order, Puzzle, Size, Solver, solve_logged};
///
/// let corridor = Maze::tiles(Size::new(1, 3), |_| false)?;
/// let puzzle = Puzzle::new(corridor, Coord::new(0, 1), [Coord::new(0, 2)])?;
/// let search = solve_logged(&puzzle, Solver::Dfs, Order::default());
/// let log: Vec<_> = search.log().unwrap().map(|event| (event.action, event.cell.col)).collect();
/// use Action::*;
/// assert_eq!(log, [(Put, 1), (Explore, 1), (Put, 0), (Put, 2), (Explore, 2), (LeftOver, 0)]);
/// # Ok::<(), mazerender::MazeError>(())
/// ```
pub fn solve_logged(puzzle: &Puzzle, solver: Solver, order: Order) -> Search {
    Problem { log: true, ..Problem::of(puzzle, order) }.solve(solver)
}

/// Runs the loop of DFS and BFS with any [`Frontier`], which is emptied first.
///
/// The search keeps its [log](Search::log), and can be given a [name](Search::named).
///
/// ```
/// use mazerender::{Coord, LocationQueue, Maze, Order, Puzzle, Size, solve_with};
///
/// let corridor = Maze::tiles(Size::new(1, 5), |_| false)?;
/// let puzzle = Puzzle::new(corridor, Coord::new(0, 2), [Coord::new(0, 4)])?;
/// assert_eq!(solve_with(&puzzle, LocationQueue::new(), Order::default()).explored(), 5);
/// # Ok::<(), mazerender::MazeError>(())
/// ```
pub fn solve_with(puzzle: &Puzzle, frontier: impl Frontier, order: Order) -> Search {
    Problem::of(puzzle, order).solve_with(frontier)
}

/// One search to run, and how much of it to keep.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    pub maze: &'a Maze,
    pub start: Coord,
    pub targets: &'a [Coord],
    /// They must make sense in the maze.
    pub rules: Rules,
    /// Whether to keep the order of exploring, at four bytes a cell.
    pub trace: bool,
    /// Whether to keep every put and take, at six bytes each.
    pub log: bool,
    /// That of the puzzle, if there is one. Only then can the search be drawn or replayed.
    pub checksum: Option<u32>,
}

impl<'a> Problem<'a> {
    pub fn of(puzzle: &'a Puzzle, rules: impl Into<Rules>) -> Self {
        let problem = Self::new(puzzle.maze(), puzzle.start(), puzzle.targets(), rules);
        Self { checksum: Some(puzzle.checksum()), ..problem }
    }

    pub fn new(
        maze: &'a Maze,
        start: Coord,
        targets: &'a [Coord],
        rules: impl Into<Rules>,
    ) -> Self {
        Self { maze, start, targets, rules: rules.into(), trace: true, log: false, checksum: None }
    }

    pub fn solve(&self, solver: Solver) -> Search {
        let search = match solver {
            Solver::Dfs if squares::applies(self) => squares::search::<true>(self),
            Solver::Bfs if squares::applies(self) => squares::search::<false>(self),
            Solver::Dfs => explore::explore(self, frontier::BareStack::default()),
            Solver::Bfs => explore::explore(self, Queue::default()),
            Solver::Bidirectional => bidirectional::search(self),
            Solver::WallFollower => wall_follower::search(self),
            Solver::Dijkstra | Solver::Astar | Solver::Greedy => {
                match level::search(self, solver) {
                    Some(search) => search,
                    None if best_first::applies(self) => best_first::search(self, solver),
                    None => explore::explore(self, ranked::Ranked::new(self, solver)),
                }
            }
        };
        search.finish(Some(solver), self.maze)
    }

    /// The search that finds a cheapest path with the least work.
    pub fn cheapest(&self) -> Search {
        self.solve(if self.rules.has_costs(self.maze) { Solver::Dijkstra } else { Solver::Bfs })
    }

    /// Nothing could run a frontier of the user's again, so its search keeps a log.
    pub fn solve_with(self, mut frontier: impl Frontier) -> Search {
        while frontier.take().is_some() {}
        explore::explore(&Self { log: true, ..self }, frontier).finish(None, self.maze)
    }
}
