//! Mazes whose wall or floor is an ordinary letter, such as `B` and `W`, or `w` and `c`. Their rows
//! look like words and their tiles like marks, so they are spelled with `#` and `.` first.

use std::collections::BTreeMap;

use super::{
    Loader, SAMPLED_LINES,
    tiles::{is_usual_floor, is_usual_wall},
};

/// A wall, a floor, two ends, and a little more.
const MOST_SYMBOLS: usize = 6;

/// The text with the usual wall and floor, if it is such a maze.
pub(super) fn respelled(loader: &Loader, text: &str) -> Option<String> {
    let width = |line: &str| line.trim().chars().count();
    let is_row = |line: &&str| {
        line.trim().chars().all(|c| c.is_alphabetic() || c == '#' || is_usual_floor(c))
    };
    let sample: Vec<_> = text.lines().take(SAMPLED_LINES).filter(is_row).collect();
    if !sample.iter().any(|line| line.matches(char::is_alphabetic).count() > 2) {
        return None;
    }
    let cols =
        commonest(sample.iter().map(|line| width(line)).filter(|&cols| cols >= 3)).first()?.0;
    let in_grid = |line: &&str| is_row(line) && width(line) == cols;
    let rows: Vec<_> = text.lines().filter(in_grid).map(str::trim).collect();
    let [top, inner @ .., bottom] = &rows[..] else { return None };

    let symbols = commonest(rows.iter().take(SAMPLED_LINES).flat_map(|row| row.chars()));
    let [(first, _), (second, 3..), marks @ ..] = &symbols[..] else { return None };
    let sides =
        inner.iter().flat_map(|row| [row.chars().next(), row.chars().next_back()]).flatten();
    let border = commonest(top.chars().chain(bottom.chars()).chain(sides));
    let openings: usize = border[1..].iter().map(|it| it.1).sum();
    let wall = match &loader.wall {
        Some(wall) => wall.parse().ok()?,
        // `O` is the floor round the `X`s of a maze without an outer wall.
        None => Some(border[0].0)
            .filter(|&wall| openings <= 2 && !is_usual_floor(wall) && !"Oo".contains(wall))?,
    };
    let floor = if wall == *first { *second } else { Some(*first).filter(|_| wall == *second)? };
    let is_usual = is_usual_wall(wall) && !floor.is_alphabetic();
    if is_usual
        || floor == '#'
        || inner.is_empty()
        || symbols.len() > MOST_SYMBOLS
        || marks.iter().any(|it| it.1 > 4 || it.0 == '#')
    {
        return None;
    }

    let respell = |c| {
        if c == wall {
            '#'
        } else if c == floor && c != ' ' {
            '.'
        } else {
            c
        }
    };
    // A ragged row is respelled too, so that it is padded like any other.
    let in_grid = |line: &&str| line.trim().chars().all(|c| symbols.iter().any(|it| it.0 == c));
    // A row with some other symbol would keep its letters, and so lose its walls.
    let is_walled = |line: &str| line.matches(wall).count() > 1 && width(line).abs_diff(cols) <= 1;
    if text.lines().any(|line| !in_grid(&line) && is_walled(line)) {
        return None;
    }
    let lines = text.split_inclusive('\n');
    Some(
        lines
            .map(
                |line| {
                    if in_grid(&line) {
                        line.chars().map(respell).collect()
                    } else {
                        line.to_owned()
                    }
                },
            )
            .collect(),
    )
}

/// Each item with how often it occurs, the commonest first.
fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
