//! The user's title, above the panels.

use std::cell::LazyCell;

use super::{
    Style,
    item::Item,
    lettering::{Lettering, line_height},
    theme::Ink,
    words::one_line,
};
use crate::{
    Puzzle, Rules, Search, Shape, Solver,
    canvas::Anchor,
    names::{grouped, join},
    search::Problem,
};

/// A title widens a narrow figure to at most this many ems, and wraps beyond that.
const WIDEST: i64 = 20;

/// The style's title with its fields filled in, and a line feed between its lines.
pub(crate) fn filled_title(style: &Style, puzzle: &Puzzle, searches: &[Search]) -> Option<String> {
    let (maze, (name, index)) = (puzzle.maze(), &style.subject);
    let steps = LazyCell::new(|| {
        let rules = searches.first().map_or_else(Rules::default, |search| search.rules());
        let problem = Problem { trace: false, ..Problem::of(puzzle, rules) };
        problem.solve(Solver::Bfs).steps().map_or("–".into(), grouped)
    });
    let text = filled(style.title.as_ref()?, |field| match field {
        "size" if maze.shape() == Shape::Polar => Some(maze.size().rows.to_string()),
        "size" => Some(maze.size().to_string()),
        "steps" => Some(String::clone(&steps)),
        _ => subject_field(field, name, *index),
    });
    Some(lines_of(&text))
}

/// The style's title as it is drawn, unless it has fields.
pub(crate) fn fixed_title(style: &Style) -> Option<String> {
    let has_fields = |title: &&String| {
        ["{name}", "{index}", "{size}", "{steps}"].iter().any(|it| title.contains(it))
    };
    style
        .title
        .as_ref()
        .filter(|title| !has_fields(title))
        .map(|it| lines_of(it))
        .filter(|it| !it.is_empty())
}

/// The title with only `{name}` and `{index}` filled in.
pub(crate) fn named_title(title: &str, name: &str, index: u64) -> String {
    filled(title, |field| subject_field(field, name, index))
}

/// The text as it is drawn.
pub(super) fn lines_of(text: &str) -> String {
    join(text.trim_ascii().lines().map(one_line), "\n")
}

fn subject_field(field: &str, name: &str, index: u64) -> Option<String> {
    match field {
        "name" => Some(name.into()),
        "index" => Some(index.to_string()),
        _ => None,
    }
}

/// Braces round anything that has no `value` stay as they are.
fn filled(title: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = title.split('{');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let field = piece.split_once('}').and_then(|(field, rest)| Some(value(field)? + rest));
        text + &field.unwrap_or_else(|| format!("{{{piece}"))
    })
}

pub(super) struct Title<'a> {
    text: &'a str,
    lettering: &'a Lettering,
    size: u32,
}

impl<'a> Title<'a> {
    pub fn new(text: &'a str, lettering: &'a Lettering, style: &Style) -> Self {
        let size = lettering.px(if style.fixes_text() { 16.0 } else { 22.0 }) as u32;
        Self { text, lettering, size }
    }

    pub fn least_width(&self) -> i64 {
        self.lettering.least_width(self.text, self.size)
    }

    pub fn usual_width(&self) -> i64 {
        let widest = self.text.lines().map(|line| self.lettering.width(line, self.size)).max();
        widest.unwrap_or(0).min(WIDEST * i64::from(self.size))
    }

    /// Its lines, centred in a room of this top left corner and width, and the height they take.
    pub fn items(&self, (x, y): (i64, i64), width: i64) -> (Vec<Item>, i64) {
        let Self { text, lettering, size } = *self;
        let lines: Vec<_> = text.lines().flat_map(|it| lettering.wrap(it, size, width)).collect();
        let height = lines.len() as i64 * line_height(size) + lettering.px(8.0);
        let at = (x + width / 2, y + i64::from(size));
        (lettering.lines(lines, at, size, (Anchor::Middle, Ink::TEXT)).collect(), height)
    }
}
