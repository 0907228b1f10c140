//! Finding a known maze in the lines of a text.
//!
//! No dialect is guessed: each way of laying its tiles over the lines is tried, and one fits if the
//! walls are where they should be.

use std::{collections::BTreeMap, ops::Range};

use super::Reader;
use crate::{Coord, Kind, Size, Tiles, load::is_stroke};

/// The usual characters for floor. Of two in one maze, the later is the path.
const FLOORS: &str = " 0⬜□░.·_-";
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// A text may have so many copies, and so many lines besides.
pub(super) const MOST_COPIES: usize = 8;
const MOST_OTHER_LINES: usize = 10_000;
/// A row may have this many characters in front of it, such as its number.
const MOST_IN_FRONT: usize = 8;
/// So many walls are not in their places by chance.
const MANY_WALLS: usize = 16;

/// The maze as a text has it.
#[derive(Debug)]
pub(crate) struct Copy {
    pub lines: Range<usize>,
    /// The character of each tile, in reading order.
    pub symbols: Vec<char>,
    pub wall: char,
    pub floor: char,
}

/// How tiles lie on lines.
#[derive(Clone, Copy)]
struct Layout {
    /// Whether each field of a table counts as one character.
    in_fields: bool,
    /// The characters of the tiles in even columns, and in odd ones.
    widths: [usize; 2],
    /// Whether the wall below a room is an underscore in the room's own line.
    is_flat: bool,
    top: usize,
    left: usize,
}

impl Layout {
    fn line(self, row: u32) -> usize {
        self.top + if self.is_flat { row.div_ceil(2) } else { row } as usize
    }

    fn columns(self, col: u32) -> Range<usize> {
        let (pairs, odd) = (col as usize / 2, col as usize % 2);
        let start = self.left + pairs * (self.widths[0] + self.widths[1]) + odd * self.widths[0];
        start..start + self.widths[odd]
    }
}

pub(super) struct Page<'a> {
    pub tiles: &'a Tiles<'a>,
    pub has_rooms: bool,
    /// The characters of each line, and its fields.
    lines: Vec<[Vec<char>; 2]>,
    /// Whether each tile is wall.
    pub walls: Vec<bool>,
}

impl<'a> Page<'a> {
    /// `None` if the text is too small to hold the maze, or too long to be searched.
    pub fn new(reader: &Reader, tiles: &'a Tiles, text: &str) -> Option<Self> {
        let (size, has_rooms) = (tiles.size(), reader.puzzle.maze().kind() == Kind::Rooms);
        let is_row = |line: &&str| 2 * line.len() >= size.cols as usize && !is_cell(line);
        if 2 * text.lines().filter(is_row).count() < size.rows as usize
            || 4 * (text.len() as u64) < size.area()
            || text.lines().count() > MOST_COPIES * size.rows as usize + MOST_OTHER_LINES
        {
            return None;
        }
        let lines = text.lines().map(|line| match is_cell(line) {
            true => Default::default(),
            false => [line.chars().collect(), fields(line)],
        });
        let walls = tiles.all().map(|tile| tiles.cells_at(tile).is_none()).collect();
        Some(Self { tiles, has_rooms, lines: lines.collect(), walls })
    }

    /// The copy that fits best. Its lines are then blank.
    pub fn take_copy(&mut self) -> Option<Copy> {
        let Size { rows, cols } = self.tiles.size();
        let plain = Layout { in_fields: false, widths: [1, 1], is_flat: false, top: 0, left: 0 };
        let mut layouts = vec![plain, Layout { in_fields: true, ..plain }];
        layouts.extend([[2, 2], [3, 3]].map(|widths| Layout { widths, ..plain }));
        if self.has_rooms {
            layouts.extend((2..8).map(|width| Layout { widths: [1, width], ..plain }));
            layouts.extend((1..4).map(|width| Layout {
                widths: [1, width],
                is_flat: true,
                ..plain
            }));
        }
        // The row with the most walls shows soonest that a layout does not fit.
        let row = |row: u32| &self.walls[(row * cols) as usize..][..cols as usize];
        let mut best: Option<(usize, Layout, char)> = None;
        for layout in layouts {
            let counted = (0..rows).rev().filter(|row| !layout.is_flat || row % 2 == 1);
            let anchor = counted.max_by_key(|&it| row(it).iter().filter(|&&wall| wall).count())?;
            let first = row(anchor).iter().position(|&wall| wall).unwrap_or(0) as u32;
            for top in 0..self.lines.len().saturating_sub(layout.line(rows - 1)) {
                let line = &self.lines[top + layout.line(anchor)][usize::from(layout.in_fields)];
                let indent = line.iter().position(|&c| c != ' ').unwrap_or(0);
                let least = indent.saturating_sub(layout.columns(first).start);
                for left in least.saturating_sub(1)..=least + MOST_IN_FRONT {
                    let (layout, most) = (Layout { top, left, ..layout }, best.map(|it| it.0));
                    best = self
                        .fit(layout, anchor, most)
                        .map(|(misses, wall)| (misses, layout, wall))
                        .or(best);
                }
            }
        }
        let (_, layout, wall) = best?;
        let symbols: Vec<_> =
            self.tiles.all().map(|tile| self.symbol(layout, tile, wall)).collect();
        let lines = layout.top..layout.line(rows - 1) + 1;
        self.lines[lines.clone()].fill(Default::default());
        let mut counts = BTreeMap::<char, usize>::new();
        let open = symbols.iter().zip(&self.walls).filter(|it| !it.1 && *it.0 != wall);
        open.for_each(|(&symbol, _)| *counts.entry(symbol).or_default() += 1);
        let commonest = counts.iter().max_by_key(|it| it.1).map_or(' ', |it| *it.0);
        let floor = FLOORS.chars().find(|it| counts.contains_key(it)).unwrap_or(commonest);
        Some(Copy { lines, symbols, wall, floor })
    }

    fn characters(&self, layout: Layout, tile: Coord) -> &[char] {
        let line = &self.lines[layout.line(tile.row)][usize::from(layout.in_fields)];
        let Range { start, end } = layout.columns(tile.col);
        &line[start.min(line.len())..end.min(line.len())]
    }

    /// A mark if the tile has one, and else its wall or a space.
    fn symbol(&self, layout: Layout, tile: Coord, wall: char) -> char {
        let mut drawn = self.characters(layout, tile).iter().copied().filter(|&c| c != ' ');
        let symbol = drawn.clone().find(|&c| !is_wall(c, wall)).or(drawn.next()).unwrap_or(' ');
        if layout.is_flat && (tile.row.is_multiple_of(2) || symbol == '_') { ' ' } else { symbol }
    }

    /// Posts are drawn in too many ways to count.
    pub fn is_post(&self, tile: Coord) -> bool {
        self.has_rooms && tile.row.is_multiple_of(2) && tile.col.is_multiple_of(2)
    }

    /// How many tiles a layout gets wrong, if they are few and fewer than `most`; and the walls'
    /// character.
    fn fit(&self, layout: Layout, anchor: u32, most: Option<usize>) -> Option<(usize, char)> {
        let Size { rows, cols } = self.tiles.size();
        let in_row =
            |row| (0..cols).map(move |col| Coord::new(row, col)).filter(|&it| !self.is_post(it));
        let should_be_wall = |tile: &Coord| self.walls[(tile.row * cols + tile.col) as usize];
        let line = |row| &self.lines[layout.line(row)][usize::from(layout.in_fields)];
        if most == Some(0) || 2 * line(anchor).len() < layout.columns(cols - 1).end {
            return None;
        }
        // The majority of the anchor's walls. In a maze without walls, no character is one.
        let votes = in_row(anchor)
            .filter(should_be_wall)
            .map(|it| self.characters(layout, it).first().copied());
        let (wall, _) = votes.fold((Some('\0'), 0), |(leader, lead), vote| match lead {
            0 => (vote, 1),
            _ => (leader, if vote == leader { lead + 1 } else { lead - 1 }),
        });
        let wall = wall.filter(|&it| it != ' ')?;
        let (mut misses, mut walls, mut lost, mut floors, mut seen) = (0, 0, 0, 0, 0);
        for row in [anchor].into_iter().chain((0..rows).filter(|&it| it != anchor)) {
            for tile in in_row(row) {
                let (drawn, is_level) = (self.characters(layout, tile), row % 2 == 0);
                let shows_wall = match layout.is_flat {
                    true if tile.col % 2 == 1 => is_level && drawn.contains(&'_'),
                    _ => drawn.iter().any(|&c| is_wall(c, wall) && !(layout.is_flat && c == '_')),
                };
                let is_wall = should_be_wall(&tile);
                (walls, seen) = (walls + usize::from(is_wall), seen + 1);
                misses += usize::from(is_wall != shows_wall);
                lost += usize::from(is_wall && !shows_wall);
                floors += usize::from(
                    drawn
                        .first()
                        .is_some_and(|&c| c != ' ' && FLOORS.contains(c) || c.is_ascii_digit()),
                );
            }
            if 3 * misses > seen + 3 || most.is_some_and(|most| misses >= most) {
                return None;
            }
        }
        // Few walls prove little: words may fit them, and with very few the rows must be whole and have floor.
        let is_word = |it: &[char]| {
            it.iter().all(char::is_ascii_lowercase)
                && it[0] != it[1]
                && it[1] != it[2]
                && it[0] != it[2]
        };
        let is_prose = |text: &Vec<char>| {
            let is_table = layout.in_fields && text.iter().any(|it| SEPARATORS.contains(it));
            !is_table && text.windows(3).any(is_word)
        };
        let has_words = || (0..rows).any(|row| is_prose(&self.lines[layout.line(row)][0]));
        let is_whole = |row| {
            line(row).len().abs_diff(layout.columns(cols - 1).end) < layout.widths[0]
                && line(row).iter().take(layout.left).all(|&c| c == ' ')
        };
        let is_likely = || {
            walls >= seen.div_ceil(4) || (8 * floors >= seen && rows > 1 && (0..rows).all(is_whole))
        };
        let is_proven = walls >= MANY_WALLS || (is_likely() && !has_words());
        (is_proven && 4 * misses <= seen && 3 * lost <= walls + 2).then_some((misses, wall))
    }
}

pub(super) fn is_wall(symbol: char, wall: char) -> bool {
    // A map of the Moving AI benchmarks has trees beside its walls.
    symbol == wall
        || (is_stroke(wall) && is_stroke(symbol))
        || ("@T".contains(wall) && "@T".contains(symbol))
}

/// Whether a line is one cell, which a narrow maze's row could be mistaken for.
fn is_cell(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    line.chars().all(|c| c.is_ascii_digit() || " \t,;()[]->".contains(c)) && numbers.count() == 2
}

/// A character for each field of a table's row. One for private use stands for a longer field.
fn fields(line: &str) -> Vec<char> {
    let is_wrapper = |c: char| c.is_whitespace() && c != '\t' || "[]{}()\"'".contains(c);
    let line = line.trim_matches(is_wrapper);
    let character = |field: &str| {
        let field = field.trim_matches(is_wrapper);
        let field = field.strip_suffix(".0").unwrap_or(field);
        match field.chars().nth(1) {
            None => field.chars().next().unwrap_or(' '),
            Some(_) => {
                char::from_u32(0xf0000 + crc32fast::hash(field.as_bytes()) % 0xfff0).unwrap_or('?')
            }
        }
    };
    match SEPARATORS.into_iter().find(|&it| line.contains(it)) {
        Some(separator) => line.split(separator).map(character).collect(),
        None => line.split_whitespace().filter(|&it| it != "|").map(character).collect(),
    }
}
