//! The classroom file: six numbers, then rows of `#` and space.

use std::io::{self, Write};

use crate::{
    Message,
    maze::{Coord, Direction, Kind, Maze, MazeError, Puzzle, Shape, Size},
    message::message,
    search::{Problem, Rules, Solver},
};

/// Writes a square maze as a classroom file. R×C rooms become (2R+1)×(2C+1) tiles.
///
/// Other shapes have no such form, and give an error of kind [`io::ErrorKind::InvalidInput`].
pub fn write_txt(puzzle: &Puzzle, mut out: impl Write) -> io::Result<()> {
    let tiles = Tiles::of(puzzle)
        .ok_or_else(|| io::Error::new(io::ErrorKind::InvalidInput, "a text maze needs squares"))?;
    let (Size { rows, cols }, start, exit) = (tiles.size, tiles.start, tiles.targets[0]);
    writeln!(out, "{rows} {cols} {} {} {} {}", start.row, start.col, exit.row, exit.col)?;
    tiles.write(out, |_| false)
}

/// How the puzzle would differ if its classroom file were loaded again.
pub(crate) fn txt_warning(puzzle: &Puzzle, rules: Rules) -> Option<Message> {
    let (maze, tiles) = (puzzle.maze(), Tiles::of(puzzle)?);
    if maze.costs().is_some() {
        return Some(
            message!(Loss: "a text maze has no costs, so they are not saved; use ", Format = "json"),
        );
    }
    if let Some(lost) = tiles.targets[1..].iter().position(|&tile| !tiles.is_on_border(tile)) {
        let lost = puzzle.targets()[1 + lost];
        return Some(message!(Loss:
            "a text maze names one exit, so target {lost} is not saved; use ", Format = "json"));
    }
    let is_other = |cell: &Coord| *cell != puzzle.start() && !tiles.targets.contains(cell);
    let others: Vec<_> =
        maze.open_border().filter(|_| maze.kind() == Kind::Tiles).filter(is_other).collect();
    let reached =
        Solver::CLASSIC.into_iter().filter(|_| !others.is_empty()).find_map(|solver| {
            let search = Problem { trace: false, ..Problem::of(puzzle, rules) }.solve(solver);
            others.iter().find(|&&cell| search.is_explored(cell))
        })?;
    Some(message!(Loss: "in the text maze a search would stop early, at the opening {reached}; \
        load it with ", Exits = "target", ", or use ", Format = "json"))
}

/// A square puzzle seen as tiles. Rooms have odd rows and columns, with walls and posts between.
#[derive(Clone, Debug)]
pub struct Tiles<'a> {
    puzzle: &'a Puzzle,
    size: Size,
    /// An end on the border of a room maze is the gap beside its room.
    start: Coord,
    targets: Vec<Coord>,
}

impl<'a> Tiles<'a> {
    /// `None` unless the maze is of squares.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let maze = puzzle.maze();
        let Size { rows, cols } = maze.size();
        let size = if maze.kind() == Kind::Rooms {
            Size::new(2 * rows + 1, 2 * cols + 1)
        } else {
            maze.size()
        };
        let tiles = Self { puzzle, size, start: puzzle.start(), targets: Vec::new() };
        let end = |cell, gap: Option<u8>| {
            let way = gap.filter(|&slot| maze.grid().link(cell, slot).is_none());
            let tile = tiles.tile_of(cell);
            way.and_then(|slot| tile.step(Direction::ALL[usize::from(slot)])).unwrap_or(tile)
        };
        (maze.shape() == Shape::Square).then(|| Self {
            start: end(puzzle.start(), puzzle.start_gap()),
            targets: puzzle
                .targets()
                .iter()
                .map(|&cell| end(cell, puzzle.target_gap(cell)))
                .collect(),
            puzzle,
            size,
        })
    }

    /// The rows and columns of tiles.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile that stands for a cell.
    pub fn tile_of(&self, cell: Coord) -> Coord {
        match self.puzzle.maze().kind() {
            Kind::Rooms => Coord::new(cell.row << 1 | 1, cell.col << 1 | 1),
            Kind::Tiles => cell,
        }
    }

    /// Every tile, in reading order.
    pub(crate) fn all(&self) -> impl Iterator<Item = Coord> + use<> {
        let Size { rows, cols } = self.size;
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Coord::new(row, col)))
    }

    /// The puzzle that its classroom file holds, without any costs.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, MazeError> {
        let maze = Maze::tiles(self.size, |tile| self.cells_at(tile).is_none())?;
        Puzzle::new(maze, self.start, self.targets.iter().copied())
    }

    pub(crate) fn is_on_border(&self, Coord { row, col }: Coord) -> bool {
        row == 0 || col == 0 || row + 1 == self.size.rows || col + 1 == self.size.cols
    }

    /// The cell of a tile twice, or the two rooms that it lies between.
    pub(crate) fn beside(&self, tile @ Coord { row, col }: Coord) -> [Coord; 2] {
        let (maze, Size { rows, cols }) = (self.puzzle.maze(), self.puzzle.maze().size());
        match maze.kind() {
            Kind::Tiles => [tile; 2],
            Kind::Rooms => [
                Coord::new(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2),
                Coord::new((row / 2).min(rows - 1), (col / 2).min(cols - 1)),
            ],
        }
    }

    /// The cells that an open tile stands for: one twice, or the two that a passage joins.
    /// A gap in the outer wall stands for its room. `None` for a wall.
    pub fn cells_at(&self, tile: Coord) -> Option<[Coord; 2]> {
        let maze = self.puzzle.maze();
        if maze.kind() == Kind::Tiles || tile.row >= self.size.rows || tile.col >= self.size.cols {
            return (!maze.is_solid(tile)).then_some([tile; 2]);
        }
        let [first, second] = self.beside(tile);
        let open = match (tile.row % 2, tile.col % 2) {
            (0, 0) => false,
            (1, 1) => !maze.is_solid(first),
            _ if first == second => tile == self.start || self.targets.contains(&tile),
            (0, _) => maze.byte(first) & Direction::South.bit() != 0,
            _ => maze.byte(first) & Direction::East.bit() != 0,
        };
        open.then_some([first, second])
    }

    /// Writes the rows, with a dot on each cell that is `marked`.
    pub fn write(&self, mut out: impl Write, marked: impl Fn(Coord) -> bool) -> io::Result<()> {
        let mut line = Vec::new();
        for row in 0..self.size.rows {
            line.clear();
            line.extend((0..self.size.cols).map(|col| Coord::new(row, col)).map(|tile| {
                match self.cells_at(tile) {
                    None => b'#',
                    Some([cell, _]) if self.tile_of(cell) == tile && marked(cell) => b'.',
                    Some(_) => b' ',
                }
            }));
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }
}
