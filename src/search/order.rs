//! The order in which a search puts a square's neighbours.

use std::{fmt, str::FromStr};

use crate::{
    maze::{Direction, Geometry, Maze, Shape, Slot},
    names::ParseError,
};

/// The order in which neighbours are *put* on the frontier: an arrangement of `NESW`.
///
/// A stack hands them back last first, so a recursive DFS that tries north, east, south, west
/// matches `WSEN`. The default is `SWNE`. Shapes other than squares have one fixed order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

impl Default for Order {
    fn default() -> Self {
        Self([Direction::South, Direction::West, Direction::North, Direction::East])
    }
}

impl Order {
    /// The four directions, first put first.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// The maze's slots, first put first.
    pub(crate) fn slots(self, maze: &Maze) -> Vec<Slot> {
        match self.on(maze.shape()) {
            Some(order) => order.0.map(Direction::slot).to_vec(),
            None => (0..maze.grid().slots()).collect(),
        }
    }

    /// This order, if it has a meaning on the shape.
    pub(crate) fn on(self, shape: Shape) -> Option<Self> {
        (shape == Shape::Square).then_some(self)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| write!(f, "{}", direction.letter()))
    }
}

impl FromStr for Order {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let letters = text.to_ascii_uppercase();
        if letters.len() != 4 || !Direction::ALL.iter().all(|way| letters.contains(way.letter())) {
            return Err(ParseError("an order has each of N, E, S and W once, such as SWNE".into()));
        }
        let mut directions = Direction::ALL;
        directions.sort_by_key(|way| letters.find(way.letter()));
        Ok(Self(directions))
    }
}
