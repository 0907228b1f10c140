//! A grid of symbols, and the tile maze that it becomes once each symbol has a role.

use super::{
    Cause, Fault, Line, Loader, MOST_PADDING, afford,
    marks::{Marks, Role},
    unlike,
};
use crate::{
    load::{
        clues::{Clues, EndMark, UnknownMark},
        decode::UNDECODED,
        doubt::{About, Doubt},
        error::quoted,
    },
    maze::{Coord, Maze, Puzzle, Size},
    message::message,
    search::{Order, Solver, solve},
};

/// The symbol of the cells that a short row lacks.
const PADDING: u8 = 0;
/// A larger sheet is not searched for a mere guess.
const MOST_CELLS_FLOODED: u64 = 1 << 16;
/// A symbol that occurs no more often than this may mark an end.
const RARE: u64 = 4;

/// A character or a value.
#[derive(Debug, Default)]
pub(super) struct Symbol {
    pub text: String,
    pub count: u64,
    pub first: Coord,
}

impl Symbol {
    /// The character, or NUL for a longer or an empty value.
    pub fn char(&self) -> char {
        self.text.parse().unwrap_or('\0')
    }
}

pub(super) struct Sheet {
    pub size: Size,
    /// The line number of each row.
    lines: Vec<usize>,
    /// Indices into `symbols`, in reading order.
    cells: Vec<u8>,
    symbols: Vec<Symbol>,
}

impl Sheet {
    /// Fills a grid with the first `cols` symbols that `split` finds in each row.
    pub fn fill<'a, S: Iterator<Item: AsRef<str>>>(
        loader: &Loader,
        rows: &[Line<'a>],
        cols: usize,
        split: impl Fn(&'a str) -> S,
    ) -> Result<Self, Fault> {
        let size = loader.allow(rows.len(), cols)?;
        let written: u64 = rows.iter().map(|row| row.text.len() as u64 + 1).sum();
        if size.area() == 0 || size.area() > MOST_PADDING * written {
            return Err(unlike("its rows are empty, or far shorter than the longest").into());
        }
        // The sheet, and the maze that it becomes.
        afford(2 * size.area())?;
        let mut cells = vec![PADDING; rows.len() * cols];
        let mut symbols = vec![Symbol::default()];
        // Nearly every symbol is one byte long, and is found here without a search.
        let mut by_byte = [None; 256];
        for ((line, cells), row) in rows.iter().zip(cells.chunks_mut(cols)).zip(0..) {
            for ((text, cell), col) in split(line.text).zip(cells).zip(0..) {
                let text = text.as_ref();
                let mut unshared = None;
                let known = match text.as_bytes() {
                    &[byte] => &mut by_byte[usize::from(byte)],
                    _ => &mut unshared,
                };
                let index = *known.get_or_insert_with(|| {
                    (1..symbols.len()).find(|&it| symbols[it].text == text).unwrap_or_else(|| {
                        let first = Coord::new(row, col);
                        symbols.push(Symbol { text: text.into(), count: 0, first });
                        symbols.len() - 1
                    })
                });
                *cell =
                    index.try_into().map_err(|_| unlike("it has over 255 different symbols"))?;
                symbols[index].count += 1;
            }
        }
        if let Some(symbol) = symbols.iter().find(|it| it.text.contains(UNDECODED)) {
            return Err(Cause::NotUtf8.at(rows[symbol.first.row as usize].number));
        }
        Ok(Self { size, lines: rows.iter().map(|row| row.number).collect(), cells, symbols })
    }

    /// The symbols, in the order of their first appearance.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols[1..]
    }

    pub fn count(&self, symbol: char) -> u64 {
        self.symbols().iter().find(|it| it.char() == symbol).map_or(0, |it| it.count)
    }

    /// The symbol in a cell, unless the cell is padding or outside.
    pub fn get(&self, cell: Coord) -> Option<&Symbol> {
        let inside = cell.row < self.size.rows && cell.col < self.size.cols;
        let index = inside.then(|| self.index(cell)).filter(|&index| index != PADDING)?;
        Some(&self.symbols[usize::from(index)])
    }

    pub fn is(&self, cell: Coord, symbol: &Symbol) -> bool {
        self.get(cell).is_some_and(|it| it.text == symbol.text)
    }

    /// How many unconnected parts the floor would have between walls of this symbol.
    pub fn parts(&self, wall: &Symbol) -> Option<u64> {
        let size = Some(self.size).filter(|size| size.area() <= MOST_CELLS_FLOODED)?;
        Some(Maze::tiles(size, |cell| self.is(cell, wall)).ok()?.measures().parts)
    }

    /// Whether a way would lead from one cell to the other between walls of this symbol.
    pub fn joins(&self, wall: &Symbol, [from, to]: [Coord; 2]) -> Option<bool> {
        let size = Some(self.size).filter(|size| size.area() <= MOST_CELLS_FLOODED)?;
        let puzzle = Puzzle::new(Maze::tiles(size, |cell| self.is(cell, wall)).ok()?, from, [to]);
        Some(solve(&puzzle.ok()?, Solver::Bfs, Order::default()).steps().is_some())
    }

    /// The cells of the outermost rows and columns.
    pub fn border(&self) -> impl Iterator<Item = Coord> + use<> {
        let Size { rows, cols } = self.size;
        let across = (0..cols).flat_map(move |col| [0, rows - 1].map(|row| Coord::new(row, col)));
        let down = (1..rows - 1).flat_map(move |row| [0, cols - 1].map(|col| Coord::new(row, col)));
        across.chain(down)
    }

    pub fn line(&self, cell: Coord) -> usize {
        self.lines[cell.row as usize]
    }

    fn index(&self, cell: Coord) -> u8 {
        self.cells[cell.row as usize * self.size.cols as usize + cell.col as usize]
    }

    /// The maze, with its marks and the doubts about its symbols and its short rows.
    pub fn read(
        &self,
        loader: &Loader,
        role: impl Fn(&Symbol) -> Role,
    ) -> Result<(Maze, Clues), Fault> {
        let roles: Vec<_> =
            [Role::Floor].into_iter().chain(self.symbols().iter().map(role)).collect();
        let with_role =
            |role| self.symbols.iter().zip(&roles).filter(move |it| *it.1 == role).map(|it| it.0);
        let total = |role| with_role(role).map(|symbol| symbol.count).sum::<u64>();
        if let Some(wall) = loader.wall.as_ref().filter(|_| total(Role::Wall) == 0) {
            return Err(Cause::NoSuchWall(wall.clone()).into());
        } else if loader.wall.is_none() && total(Role::Unknown) > (self.size.area() / 3).max(2) {
            return Err(unlike("over a third of its cells are neither wall nor floor").into());
        }

        let (mut clues, mut marks) = (Clues::default(), Marks::default());
        let mark = |cell| EndMark { cell, line: Some(self.line(cell)) };
        let maze = Maze::tiles(self.size, |cell| {
            let index = usize::from(self.index(cell));
            if let role @ (Role::Start | Role::Target) = roles[index] {
                marks.add(role, self.symbols[index].text.chars().next().unwrap_or(' '), mark(cell));
            }
            roles[index] == Role::Wall
        })?;
        marks.hand_to(&mut clues)?;

        let (rare, common): (Vec<_>, Vec<_>) =
            with_role(Role::Unknown).partition(|it| it.count <= RARE);
        // Once the walls are named, an unknown mark can only be an end.
        let rare = rare.iter().filter(|_| loader.wall.is_none() || !clues.is_plainly_marked);
        clues.unknown = rare
            .map(|it| UnknownMark {
                text: it.text.clone(),
                first: mark(it.first),
                stands_once: it.count == 1,
            })
            .collect();
        if let Some(symbol) = common.first().filter(|_| loader.wall.is_none()) {
            let text = message!(Doubt:
                (quoted(&symbol.text)), " is read as floor; pass ", Wall, " to say what is wall");
            clues.doubts.push(About::Walls.doubt(self.line(symbol.first), text));
        }
        if let Some(mark) = self.walled_in_mark(&maze).filter(|_| loader.wall.is_none()) {
            let text = message!(Doubt: "both marks are walled in, so wall and floor may be the \
                other way round; pass ", Wall, " to say what is wall");
            clues.doubts.push(About::Walls.doubt(self.line(mark), text));
        }
        if let Some(tab) = self.symbols().iter().find(|symbol| symbol.text == "\t") {
            let text = "a tab is read as one tile; replace it with spaces";
            clues.doubts.push(About::Walls.doubt(self.line(tab.first), text));
        }
        let last_cells = (0..self.size.rows).map(|row| Coord::new(row, self.size.cols - 1));
        let short_rows = last_cells.filter(|&cell| self.index(cell) == PADDING);
        clues.short_rows = short_rows.map(|cell| self.line(cell)).take(3).collect();
        clues.doubts.extend(self.padded_openings());
        Ok((maze, clues))
    }

    /// The first of two marks that both stand in a mass of wall, away from all the floor.
    fn walled_in_mark(&self, maze: &Maze) -> Option<Coord> {
        let lone = self.symbols().iter().filter(|it| it.count == 1).map(|it| it.first);
        let marks @ [first, _] = <[Coord; 2]>::try_from(lone.collect::<Vec<_>>()).ok()?;
        let is_walled_in = |mark: Coord| {
            let is_beside =
                |cell: Coord| cell.row.abs_diff(mark.row).max(cell.col.abs_diff(mark.col)) == 1;
            !maze.cells().any(is_beside)
        };
        let is_small = self.size.area() <= MOST_CELLS_FLOODED;
        (is_small && marks.into_iter().all(is_walled_in) && maze.cells().count() > 2)
            .then_some(first)
    }

    /// Doubts for the first cells of the border that padding has opened: more than can be ends.
    fn padded_openings(&self) -> Vec<Doubt> {
        let padded = self.border().filter(|&cell| self.index(cell) == PADDING);
        let doubt = |cell: Coord| {
            let text = message!(Doubt: "row is short, and padding it opens the border at {cell}; \
                complete the row, or pass ", Target = cell, " if that is the exit");
            About::Opening(cell).doubt(self.line(cell), text)
        };
        padded.take(64).map(doubt).collect()
    }
}
