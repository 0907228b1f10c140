//! The moves that a search may make, and the places where textbooks differ.

use super::{Frontier, Order, Problem, Search, Solver};
use crate::{
    Message,
    maze::{Kind, Maze, Puzzle, Shape},
    message::message,
    names::named_enum,
};

/// The largest weight of A*'s estimate.
const MOST_WEIGHT: f64 = 1e6;

named_enum! {
    /// The moves on squares.
    #[derive(Default)]
    pub enum Moves as "number of moves" {
        /// Through the four sides.
        #[default]
        Four = "4",
        /// Diagonally too, where both ways round the corner are open. That costs √2 times as much.
        Eight = "8",
    }
}

named_enum! {
    /// When a search does something to a cell.
    #[derive(Default)]
    pub enum Moment as "moment" {
        /// When it takes the cell from the frontier.
        #[default]
        Take = "take",
        /// When it puts the cell there.
        Put = "put",
    }
}

named_enum! {
    /// Which of several equally good cells Dijkstra, A* and greedy search take.
    #[derive(Default)]
    pub enum Ties as "rule for ties" {
        /// The one with the smaller estimate, and then the first put.
        #[default]
        Estimate = "estimate",
        /// The first put.
        First = "first",
        /// The last put.
        Last = "last",
        /// The one in the smaller row, then in the smaller column, and then the first put.
        Position = "position",
    }
}

named_enum! {
    /// A distance to the target, which times the least cost of any open cell is the estimate.
    pub enum Heuristic as "heuristic" {
        /// Rows plus columns.
        Manhattan = "manhattan",
        /// The length of the shortest way with diagonals.
        Octile = "octile",
        /// The straight line.
        Euclidean = "euclidean",
        /// Rows or columns, whichever are more.
        Chebyshev = "chebyshev",
        /// No estimate at all.
        Zero = "zero",
    }
}

/// How to search: the moves, their order and the conventions. The default is what [`solve`] does.
///
/// ```
/// use mazerender::{Coord, Maze, Moves, Puzzle, Rules, Size, Solver};
///
/// let field = Maze::tiles(Size::new(3, 5), |_| false)?;
/// let puzzle = Puzzle::new(field, Coord::new(0, 0), [Coord::new(2, 4)])?;
/// let mut rules = Rules::default();
/// rules.moves = Moves::Eight;
/// let search = rules.solve(&puzzle, Solver::Astar)?;
/// assert_eq!((search.steps(), search.cost()), (Some(4), Some(2.0 + 2.0 * 2_f64.sqrt())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`solve`]: crate::solve
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// The order of putting a square's sides. The diagonal clockwise of each follows them.
    pub order: Order,
    /// Whether there are diagonal moves.
    pub moves: Moves,
    /// Whether a diagonal between tiles needs only the tile that it enters.
    pub cut_corners: bool,
    /// When a cell counts as visited, so that it is not put again.
    pub visited: Moment,
    /// When a target ends the search. One that does so on being put is not explored.
    pub goal_test: Moment,
    /// Which of equally good cells is taken.
    pub ties: Ties,
    /// `None` is the distance without walls, on any shape.
    pub heuristic: Option<Heuristic>,
    /// Multiplies A*'s estimate.
    pub heuristic_weight: f64,
}

impl Default for Rules {
    fn default() -> Self {
        Order::default().into()
    }
}

impl From<Order> for Rules {
    fn from(order: Order) -> Self {
        let (moves, cut_corners, visited, goal_test, ties, heuristic) = Default::default();
        Self {
            order,
            moves,
            cut_corners,
            visited,
            goal_test,
            ties,
            heuristic,
            heuristic_weight: 1.0,
        }
    }
}

impl Rules {
    /// Searches a puzzle with a built-in solver, unless these rules make no sense in its maze.
    pub fn solve(&self, puzzle: &Puzzle, solver: Solver) -> Result<Search, Message> {
        self.check(puzzle.maze().shape(), puzzle.maze().kind())?;
        Ok(Problem::of(puzzle, *self).solve(solver))
    }

    /// Like [`Self::solve`], with any [`Frontier`], which is emptied first. The search keeps its log.
    pub fn solve_with(&self, puzzle: &Puzzle, frontier: impl Frontier) -> Result<Search, Message> {
        self.check(puzzle.maze().shape(), puzzle.maze().kind())?;
        Ok(Problem::of(puzzle, *self).solve_with(frontier))
    }

    /// Whether the solver's path is sure to be a cheapest one in this maze.
    pub fn finds_cheapest(&self, solver: Solver, maze: &Maze) -> bool {
        let by_cost = self.visited == Moment::Take && self.goal_test == Moment::Take;
        match solver {
            Solver::Dijkstra => by_cost || !self.has_costs(maze),
            Solver::Astar => by_cost && !self.can_overestimate(),
            Solver::Bfs | Solver::Bidirectional => !self.has_costs(maze),
            _ => false,
        }
    }

    /// Refuses what makes no sense in any maze.
    pub(crate) fn check_values(&self) -> Result<(), Message> {
        let weight = self.heuristic_weight;
        if !(0.0..=MOST_WEIGHT).contains(&weight) {
            return Err(message!(Setting: HeuristicWeight,
                " is {weight}, but must be from 0 to {MOST_WEIGHT}, such as 1.5"));
        }
        if self.cut_corners && !self.has_diagonals() {
            return Err(
                message!(Setting: CutCorners, " is for diagonal moves; add ", Moves = 8, ", or leave it out"),
            );
        }
        Ok(())
    }

    pub(crate) fn check(&self, shape: Shape, kind: Kind) -> Result<(), Message> {
        self.check_values()?;
        match self.heuristic.filter(|&it| it != Heuristic::Zero) {
            _ if shape != Shape::Square && self.has_diagonals() => {
                Err(message!(Setting: Moves = 8,
                " needs squares, but this is a {shape} maze, whose cells have no diagonals; leave it out"))
            }
            Some(heuristic) if shape != Shape::Square => {
                Err(message!(Setting: Heuristic = heuristic,
                " needs squares, but this is a {shape} maze; leave it out, for the distance without walls"))
            }
            _ if self.cut_corners && kind != Kind::Tiles => Err(message!(Setting: CutCorners,
                " needs a maze of tiles, since between rooms it would cross walls; leave it out, or use ",
                Generator = "obstacles")),
            _ => Ok(()),
        }
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        self.moves == Moves::Eight
    }

    /// The heuristic that is given, or else the distance without walls.
    pub(crate) fn distance(&self) -> Heuristic {
        let usual = if self.has_diagonals() { Heuristic::Octile } else { Heuristic::Manhattan };
        self.heuristic.unwrap_or(usual)
    }

    /// Whether a path's cost can be other than its steps.
    pub(crate) fn has_costs(&self, maze: &Maze) -> bool {
        self.has_diagonals() || maze.costs().is_some()
    }

    /// Whether A*'s estimate can be more than the cost that is left.
    pub(crate) fn can_overestimate(&self) -> bool {
        let most_of_a_move = match self.heuristic {
            Some(Heuristic::Zero) => 0.0,
            Some(Heuristic::Manhattan) if self.has_diagonals() => std::f64::consts::SQRT_2,
            _ => 1.0,
        };
        self.heuristic_weight * most_of_a_move > 1.0
    }
}
