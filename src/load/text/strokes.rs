//! The characters of line art, and the lattice of rooms that they lie on.

use super::{Cause, Fault, Line, afford, unlike};
use crate::load::decode::may_be_letter;

pub(super) fn is_across(c: char) -> bool {
    matches!(c, '-' | '_' | '─' | '━' | '═' | '–' | '—')
}

pub(super) fn is_upright(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦')
}

pub(super) fn is_round_post(c: char) -> bool {
    c.eq_ignore_ascii_case(&'o')
}

fn is_box(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

pub(crate) fn is_stroke(c: char) -> bool {
    is_across(c) || is_upright(c) || is_box(c) || c == '+'
}

fn reaches_down(c: char) -> bool {
    is_upright(c) || "┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬".contains(c)
}

pub(super) fn count(line: &str) -> usize {
    line.chars().filter(|&c| is_stroke(c)).count()
}

/// Whether a line is more drawing than writing. A room's row may hold nothing but marks.
pub(super) fn is_row(line: &str) -> bool {
    let letters = line.chars().filter(|&c| may_be_letter(c) && !is_round_post(c)).count();
    let has_word = line.split(|c| !may_be_letter(c)).any(|word| word.len() > 1);
    let is_framed =
        line.trim_start().starts_with(is_upright) && line.trim_end().ends_with(is_upright);
    let is_bare = line.chars().all(|c| c.is_ascii_alphabetic() || " .*".contains(c));
    if has_word {
        count(line) > letters || is_framed
    } else {
        count(line) > 0 || is_bare && line.len() > 2
    }
}

/// Whether rows have strokes both across and upright: `-` alone is a floor, and `+` a wall.
pub(super) fn is_art(rows: &[Line]) -> bool {
    let has = |test: fn(char) -> bool| rows.iter().any(|row| row.text.contains(test));
    has(is_across) && (has(is_upright) || rows.len() == 2)
}

/// A drawing, with the places of the lines between its rooms.
pub(super) struct Lattice {
    /// Each line's number and characters, from the top wall to the bottom wall.
    pub lines: Vec<(usize, Vec<char>)>,
    /// The columns of the outer walls.
    pub left: usize,
    pub right: usize,
    /// The characters and the lines from one room to the next.
    pub width: usize,
    pub height: usize,
    /// Whether floors are underscores, which share their line with the room above.
    pub underscores: bool,
    post: char,
}

impl Lattice {
    pub fn find(grid: &[Line]) -> Result<Self, Fault> {
        let mut lattice = Self::across(grid)?;
        let heights: &[usize] = match (lattice.underscores, lattice.width) {
            (true, 2) => &[1],
            (true, _) => &[2, 1],
            // Only box drawing shows on a wall's line whether a wall goes down from it.
            (false, _) if grid[0].text.contains(is_box) => &[2, 3, 1],
            (false, _) => &[2, 3, 4],
        };
        lattice.height = lattice.first_fit(heights, Self::misfit_down)?;
        Ok(lattice)
    }

    /// The lattice without its height, which needs the whole drawing.
    pub fn across(grid: &[Line]) -> Result<Self, Fault> {
        let no_rooms = || unlike("its strokes enclose no room");
        let has_across = |line: &Line| line.text.contains(is_across);
        let top = grid.first().ok_or_else(no_rooms)?;
        // Underscores on lines of their own are walls like any other.
        let shares_line = |line: &Line| line.text.contains('_') && line.text.contains(is_upright);
        let underscores =
            top.text.contains('_') && (grid.len() < 3 || grid.iter().any(shares_line));
        let post =
            top.text.trim_start().chars().next().filter(|&c| is_round_post(c)).unwrap_or('+');
        let is_wall_line = |line: &Line| has_across(line) || line.text.contains([post, '┼']);

        // The characters, and the maze that they become.
        afford(grid.iter().map(|line| 5 * line.text.len() as u64).sum())?;
        // A blank line is part of the drawing only where a line of the other kind is due.
        let mut lines: Vec<(usize, Vec<char>)> = Vec::new();
        let mut previous: Option<&Line> = None;
        for line in grid.iter().filter(|line| !line.is_blank()) {
            let is_due =
                |it: &&Line| it.number + 1 < line.number && is_wall_line(it) == is_wall_line(line);
            if !underscores && previous.filter(is_due).is_some() {
                lines.push((line.number - 1, Vec::new()));
            }
            lines.push((line.number, line.text.trim_end().chars().collect()));
            previous = Some(line);
        }

        let mut lattice = Self { lines, left: 0, right: 0, width: 0, height: 0, underscores, post };
        (lattice.left, lattice.right) = lattice.extent().ok_or_else(no_rooms)?;
        lattice.width = lattice.first_fit(&[8, 7, 6, 5, 4, 3, 2], Self::misfit_across)?;
        Ok(lattice)
    }

    pub fn rows(&self) -> usize {
        (self.lines.len() - 1) / self.height
    }

    pub fn cols(&self) -> usize {
        (self.right - self.left) / self.width
    }

    /// Whether a wall runs along the top of the room. `row` may be one past the last.
    pub fn wall_above(&self, row: usize, col: usize) -> bool {
        let x = self.left + col * self.width;
        (x + 1..x + self.width).any(|x| is_across(self.at(x, row * self.height)))
    }

    /// Whether a wall runs down the left of the room. `col` may be one past the last.
    pub fn wall_before(&self, row: usize, col: usize) -> bool {
        let (x, y) = (self.left + col * self.width, row * self.height);
        if self.height == 1 && !self.underscores {
            reaches_down(self.at(x, y))
        } else {
            is_upright(self.at(x, y + 1))
        }
    }

    pub fn is_drawing(&self, c: char) -> bool {
        is_stroke(c) || c == self.post
    }

    fn at(&self, x: usize, y: usize) -> char {
        self.lines[y].1.get(x).copied().unwrap_or(' ')
    }

    /// The columns of a line that hold a post or an upright wall.
    fn uprights(&self, y: usize) -> impl Iterator<Item = usize> {
        let chars = self.lines[y].1.iter().enumerate();
        chars.filter(|&(_, &c)| self.is_drawing(c) && !is_across(c)).map(|(x, _)| x)
    }

    /// The outer walls. Where a side is all opening, the top wall shows how far the rooms reach.
    fn extent(&self) -> Option<(usize, usize)> {
        let all = || (0..self.lines.len()).flat_map(|y| self.uprights(y));
        let top = &self.lines.first()?.1;
        let first = top.iter().position(|&c| is_across(c));
        let last = top.iter().rposition(|&c| is_across(c));
        let left = match (all().min(), first) {
            (Some(left), first) if first.is_none_or(|first| first >= left) => left,
            (_, first) => first?.checked_sub(1)?,
        };
        let right = all().max().filter(|&it| Some(it) >= last).or(last.map(|last| last + 1))?;
        (left < right && self.lines.len() > 1).then_some((left, right))
    }

    /// The first room size that every line fits, or the latest line at which one failed.
    fn first_fit(
        &self,
        pitches: &[usize],
        misfit: fn(&Self, usize) -> Option<usize>,
    ) -> Result<usize, Fault> {
        let mut latest = 0;
        for &pitch in pitches {
            match misfit(self, pitch) {
                None => return Ok(pitch),
                Some(y) => latest = latest.max(y),
            }
        }
        Err(Cause::Misaligned.at(self.lines[latest].0))
    }

    /// The first line with a post between the rooms' corners, or with part of a wall.
    fn misfit_across(&self, width: usize) -> Option<usize> {
        // Rooms count as wide only if their posts show it.
        if width > 5 && !self.lines[0].1.contains(&self.post) {
            return Some(0);
        }
        // A post that no wall hangs from shows that every column of corners has one.
        let is_idle = |x: usize| {
            let is_between = is_across(self.at(x - 1, 0)) && is_across(self.at(x + 1, 0));
            self.at(x, 0) == self.post && is_between && self.at(x, 1) == ' '
        };
        let corners = || (self.left..self.right).step_by(width).skip(1);
        let lacks_post = |x: usize| {
            is_across(self.at(x, 0)) && (1..self.lines.len()).all(|y| self.at(x, y) != self.post)
        };
        if corners().any(is_idle) && corners().any(lacks_post) {
            return Some(0);
        }
        let is_off = |x: usize| !(x - self.left).is_multiple_of(width);
        let is_broken = |y: usize, x: usize| {
            let side = || (x + 1..x + width).map(|x| self.at(x, y));
            side().any(is_across) && side().any(|c| c == ' ')
        };
        let misfit = (0..self.lines.len()).find(|&y| {
            let end = self.right.min(self.lines[y].1.len());
            self.uprights(y).any(is_off) || (self.left..end).step_by(width).any(|x| is_broken(y, x))
        });
        misfit.or(is_off(self.right).then_some(0))
    }

    /// The first line inside a row of rooms that has a wall across, or other walls than its row.
    fn misfit_down(&self, height: usize) -> Option<usize> {
        let last = self.lines.len() - 1;
        let misfit = (0..=last).find(|&y| {
            let inside = self.lines[y].1.iter().take(self.right).skip(self.left);
            let is_inside = y % height != 0;
            let continues =
                if self.underscores { y > 0 && (y - 1) % height > 0 } else { y % height > 1 };
            is_inside
                && inside.into_iter().any(|&c| is_across(c) || self.is_drawing(c) && !is_upright(c))
                || continues && !self.uprights(y).eq(self.uprights(y - 1))
        });
        let is_closed = self.lines[last].1.iter().any(|&c| is_across(c) || c == self.post);
        misfit.or((!last.is_multiple_of(height) || !is_closed).then_some(last))
    }
}
