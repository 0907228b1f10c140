//! Reading an answer as people and programs write it. Nothing here knows whether it is right, so
//! no reading is ever chosen for its verdict.

mod cells;
mod columns;
mod count;
mod forms;
mod json;
mod labels;
mod lists;
mod marked;
mod marks;
mod moves;
mod no_way;
mod page;
mod picture;
mod prose;
mod repeats;
mod searches;
mod steps;
mod table;
mod thoughts;
mod tokens;
mod words;

use std::sync::OnceLock;

pub(crate) use columns::{Columns, MOST_ABOVE};
pub(crate) use marks::Marks;
pub(crate) use moves::Stretch;
use page::Copy;

use crate::{
    AnswerKind, Coord, Loader, Message, Puzzle, Solver,
    load::{decode_text, is_picture},
    message::message,
};

/// The most bytes of a text, and of a picture.
pub(crate) const MOST_TEXT: usize = 16 << 20;
pub(crate) const MOST_PICTURE: usize = 256 << 20;

/// A row and a column as they are written, which may lie outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub row: i64,
    pub col: i64,
}

impl Spot {
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    pub fn coord(self) -> Option<Coord> {
        Some(Coord::new(self.row.try_into().ok()?, self.col.try_into().ok()?))
    }

    /// The rows or the columns between the two, whichever are more.
    pub fn apart(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    pub fn moved(self, (down, right): (i8, i8)) -> Self {
        Self::new(self.row + i64::from(down), self.col + i64::from(right))
    }
}

impl From<Coord> for Spot {
    fn from(cell: Coord) -> Self {
        Self::new(cell.row.into(), cell.col.into())
    }
}

impl std::fmt::Display for Spot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// How an answer names the two numbers of its cells, from the least sure up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Axes {
    Unsaid,
    /// Some programs call the row `x`.
    XAndY,
    RowAndCol,
}

impl Axes {
    fn named(are_x_and_y: bool) -> Self {
        if are_x_and_y { Self::XAndY } else { Self::RowAndCol }
    }
}

/// What an answer says.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    Cells {
        cells: Vec<Spot>,
        axes: Axes,
    },
    Moves(Vec<Stretch>),
    Marks(Marks),
    /// A number of explored cells.
    Count(u64),
    /// That there is no way through.
    NoWay,
}

/// An answer may say its piece more than once, as cells and as moves, or for several solvers.
#[derive(Debug, Default)]
pub(crate) struct Answer {
    /// Each with what to call it, such as `its moves`. There is at least one.
    pub forms: Vec<(String, Form)>,
    /// What was left out that might have been meant.
    pub note: Option<String>,
}

impl Answer {
    fn of(form: Form) -> Self {
        Self { forms: vec![(String::new(), form)], note: None }
    }
}

/// Reads the answers to one puzzle.
#[derive(Debug)]
pub(crate) struct Reader<'a> {
    pub puzzle: &'a Puzzle,
    pub kind: AnswerKind,
    pub has_diagonals: bool,
    /// Of an answer with several searches, those that count.
    pub solvers: Vec<Solver>,
    /// It has the limits for pictures.
    pub loader: Loader,
    /// The maze's own file, and the maze as that has it.
    pub source: Option<&'a [u8]>,
    pub original: OnceLock<Option<Copy>>,
}

impl Reader<'_> {
    pub fn read(&self, bytes: &[u8]) -> Result<Answer, Message> {
        let is_picture = is_picture(bytes);
        let most = if is_picture { MOST_PICTURE } else { MOST_TEXT };
        if bytes.len() > most {
            return Err(too_long(most));
        } else if is_picture {
            self.takes_marks("a picture")?;
            return picture::read(self, bytes).map(|marks| Answer::of(Form::Marks(marks)));
        }
        let is_document = [&b"%PDF"[..], b"{\\rtf"].iter().any(|it| bytes.starts_with(it));
        let text = decode_text(bytes).filter(|_| !is_document).ok_or_else(|| {
            message!(Input: "it is neither plain text nor a picture; save it as .txt, .csv or .png")
        })?;
        if text.trim().is_empty() {
            return Err(message!(Input: "it is empty"));
        }
        if let Some(answer) = json::read(self, &text) {
            return answer;
        }
        let text = thoughts::without(&text)?;
        if let Some(table) = table::read(self, &text) {
            return self.beside_table(table?);
        }
        let copies = marked::find(self, &text);
        self.beside_copies(prose::read(self, copies.rest.as_deref().unwrap_or(&text))?, copies)
    }

    /// Joins what the words round a table say of a path to what the table says.
    fn beside_table(&self, table: table::Table) -> Result<Answer, Message> {
        let table::Table { mut answer, last_line, rest } = table;
        if self.kind == AnswerKind::Path {
            let said = prose::read(self, &rest)?;
            if let Some(line) = said.final_line.filter(|&it| it > last_line) {
                return Some(said.answer).filter(|it| !it.forms.is_empty()).ok_or(no_final(line));
            }
            answer.forms.extend(said.answer.forms.into_iter().filter(|_| said.is_clear));
        }
        Ok(answer)
    }

    /// Joins what the words say to what is marked in copies of the maze.
    fn beside_copies(
        &self,
        said: prose::Said,
        mut copies: marked::Copies,
    ) -> Result<Answer, Message> {
        let prose::Said { mut answer, is_clear, final_line } = said;
        // A maze that is copied wrongly on the way to a list has no marks to grade.
        let has_list = is_clear && !answer.forms.is_empty();
        copies
            .marked
            .retain(|(line, marks)| Some(*line) >= final_line && (marks.is_ok() || !has_list));
        let is_marked = !copies.marked.is_empty();
        if is_marked && !is_clear && self.kind == AnswerKind::Path {
            answer = Answer::default();
        }
        if is_marked && (answer.forms.is_empty() || self.kind == AnswerKind::Path) {
            self.takes_marks("a marked maze")?;
            for (line, marks) in copies.marked {
                answer.forms.push((format!("its maze on line {line}"), Form::Marks(marks?)));
            }
        }
        match (answer.forms.is_empty(), copies.rest, self.kind) {
            (false, ..) => Ok(answer),
            (.., AnswerKind::Path) if let Some(line) = final_line => Err(no_final(line)),
            (_, Some(_), AnswerKind::Path) => Err(message!(Input:
                "it has the maze, but no path is marked in it; mark the cells with any character")),
            (_, _, AnswerKind::Path) => Err(message!(Input: "it has no path; write cells such as \
                (0, 1), or moves such as SSEE, or mark the path in the whole maze")),
            _ => {
                Err(message!(Input: "it has no trace; write the explored cells in order, such as \
                (0, 0), (1, 0), or their number"))
            }
        }
    }

    fn takes_marks(&self, what: &str) -> Result<(), Message> {
        match self.kind {
            AnswerKind::Path => Ok(()),
            _ => {
                Err(message!(Input: "{what} does not show the order of exploring; list the cells, \
                or pass ", Answer = "path"))
            }
        }
    }
}

pub(crate) fn too_long(most_bytes: usize) -> Message {
    let most = most_bytes >> 20;
    message!(Limit: "it has more than {most} MiB; hand in only the answer")
}

fn no_final(line: usize) -> Message {
    message!(Input: "its final answer, on line {line}, is no path; write cells such as (0, 1), or \
        moves such as SSEE")
}
