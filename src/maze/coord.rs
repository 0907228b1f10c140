//! Positions, sizes and the four directions of a square grid.

use std::{fmt, str::FromStr};

use crate::names::ParseError;

/// A position, counted from 0 at the top left. It is written `ROW,COL` and sorts in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    /// The row; in a polar maze, the ring, counted from the centre.
    pub row: u32,
    /// The place in the row.
    pub col: u32,
}

impl Coord {
    /// The position in `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The position one step away, unless that is above row 0 or left of column 0.
    ///
    /// ```
    /// use mazerender::{Coord, Direction};
    ///
    /// assert_eq!(Coord::new(0, 0).step(Direction::South), Some(Coord::new(1, 0)));
    /// assert_eq!(Coord::new(0, 0).step(Direction::West), None);
    /// ```
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let Self { row, col } = self;
        Some(match direction {
            Direction::North => Self::new(row.checked_sub(1)?, col),
            Direction::East => Self::new(row, col.checked_add(1)?),
            Direction::South => Self::new(row.checked_add(1)?, col),
            Direction::West => Self::new(row, col.checked_sub(1)?),
        })
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Coord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_once(',')
            .and_then(|(row, col)| Some(Self::new(number(row)?, number(col)?)))
            .ok_or_else(|| ParseError("write a position as ROW,COL from 0, such as 0,5".into()))
    }
}

/// The rows and columns of a grid. It is written `ROWSxCOLS`, or `N` for as many of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of rows; in a polar maze, of rings.
    pub rows: u32,
    /// The length of the longest row.
    pub cols: u32,
}

impl Size {
    /// A size of `rows` by `cols`.
    pub const fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    pub(crate) fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (number(rows), number(cols)) {
            (Some(rows @ 1..), Some(cols @ 1..)) => Ok(Self::new(rows, cols)),
            _ => Err(ParseError("write a size as ROWSxCOLS or N, from 1 up, such as 20x30".into())),
        }
    }
}

fn number(text: &str) -> Option<u32> {
    text.trim().parse().ok()
}

/// A way to move on a square grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up, towards row 0.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left, towards column 0.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction that undoes this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The neighbour slot of a square cell that lies this way.
    pub(crate) const fn slot(self) -> u8 {
        self as u8
    }

    /// The passage bit of a square cell that lies this way.
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }
}
