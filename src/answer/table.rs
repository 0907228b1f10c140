//! A table whose header names the columns of its cells, such as our step table.

use super::{
    Answer, Axes, Form, Reader, Spot,
    cells::{COLUMN_NAMES, ROW_NAMES},
    columns::{Columns, MOST_ABOVE, split},
    searches,
    steps::Steps,
};
use crate::{AnswerKind, Message, message::message, names::join};

pub(super) struct Table {
    pub answer: Answer,
    pub last_line: usize,
    /// The text with blank lines in place of the table.
    pub rest: String,
}

/// `None` if the text has no such header.
pub(super) fn read(reader: &Reader, text: &str) -> Option<Result<Table, Message>> {
    let mut lines = text.lines().zip(1..).filter(|(line, _)| line.contains(char::is_alphanumeric));
    let header =
        lines.by_ref().take(MOST_ABOVE).find_map(|(text, line)| Some((Header::of(text)?, line)));
    let Some((header, first_line)) = header else { return half_a_cell(text).map(Err) };
    let (mut searches, mut last_line) = (Vec::<Steps>::new(), first_line);
    // The first line that has no cell, and whether it is meant to have one.
    let mut note = None;
    for (text, line) in lines {
        let fields = split(text, header.separator);
        let Some(cell) = spot(&fields, header.cell) else {
            // Words under the table are a note, unless the table goes on.
            let is_number =
                |it: &String| it.trim_matches(['(', ')', '[', ']']).parse::<f64>().is_ok();
            let is_row = header.cell.iter().any(|&it| fields.get(it).is_some_and(is_number));
            let has_gap =
                header.cell.iter().any(|&it| fields.get(it).is_some_and(String::is_empty));
            if is_row && note.is_none() && (has_gap || !searches.is_empty()) {
                return Some(Err(broken(line)));
            }
            note = note.or(Some((line, is_row)));
            continue;
        };
        let field = |column: Option<usize>| column.and_then(|it| fields.get(it));
        let solver = field(header.solver).map(|it| it.to_lowercase()).unwrap_or_default();
        match note {
            Some((_, false)) if searches.is_empty() => return None,
            Some((line, _)) => return Some(Err(broken(line))),
            None => {}
        }
        // A table that is sorted by its steps has the rows of its searches in turn.
        let place = searches.iter().position(|it| it.solver == solver).unwrap_or(searches.len());
        if place == searches::MOST {
            return Some(Err(searches::too_many()));
        } else if place == searches.len() {
            searches.push(Steps { solver, ..Steps::default() });
        }
        let steps = &mut searches[place];
        steps.cells.push((cell, header.parent.and_then(|columns| spot(&fields, columns))));
        (steps.frontier, last_line) = (field(header.frontier).cloned(), line);
    }
    let is_tree = header.parent.is_some() && reader.kind == AnswerKind::Path;
    let form = |steps: Steps| {
        let cells = if is_tree {
            steps.path(reader)
        } else {
            Some(steps.cells.iter().map(|it| it.0).collect())
        };
        (steps.solver, cells.map_or(Form::NoWay, |cells| Form::Cells { cells, axes: header.axes }))
    };
    let mut answer = searches::answer(reader, searches.into_iter().map(form).collect())?;
    if header.solver.is_none() {
        answer.forms[0].0 = "its table".into();
    }
    let is_outside = |line| line < first_line || line > last_line;
    let rest = text.lines().zip(1..).map(|(text, line)| if is_outside(line) { text } else { "" });
    Some(Ok(Table { answer, last_line, rest: join(rest, "\n") }))
}

/// A table with a column for the rows or for the columns of its cells, and none for the other.
fn half_a_cell(text: &str) -> Option<Message> {
    let lines = text.lines().take(MOST_ABOVE);
    lines.clone().zip(lines.skip(1)).find_map(|(header, first)| {
        Columns::of(header, b",;\t").find_map(|columns| {
            let (place, lacking) = match [ROW_NAMES, COLUMN_NAMES].map(|it| columns.place(it)) {
                [_, None] => (columns.place(&["row"])?, "col"),
                [None, _] => (columns.place(&["col"])?, "row"),
                _ => return None,
            };
            let fields = split(first, columns.separator);
            (fields.len() == columns.names.len() && fields[place].parse::<u32>().is_ok())
                .then(|| message!(Input: "its table has no column `{lacking}`; add it"))
        })
    })
}

fn broken(line: usize) -> Message {
    message!(Input: "line {line} of its table has no whole numbers for the row and the column; correct it")
}

/// The places of the columns.
struct Header {
    separator: u8,
    cell: [usize; 2],
    parent: Option<[usize; 2]>,
    solver: Option<usize>,
    frontier: Option<usize>,
    axes: Axes,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        if line.len() > 1000 || !line.contains(['c', 'C', 'x', 'X']) {
            return None;
        }
        Columns::of(line, b",;\t| ").find_map(|columns| {
            let place = |wanted: &[&str]| columns.place(wanted);
            let cell = [place(ROW_NAMES)?, place(COLUMN_NAMES)?];
            let parent = place(&["parent_row"]).zip(place(&["parent_col"])).map(Into::into);
            let is_name = |it: &String| !it.starts_with(|c: char| c.is_ascii_digit());
            columns.names.iter().all(is_name).then(|| Self {
                separator: columns.separator,
                cell,
                parent,
                solver: place(&["solver"]),
                frontier: place(&["frontier"]),
                axes: Axes::named(place(&["y"]) == Some(cell[0])),
            })
        })
    }
}

fn spot(fields: &[String], columns: [usize; 2]) -> Option<Spot> {
    let [row, col] = columns.map(|column| {
        let number: f64 = fields.get(column)?.replace(',', ".").parse().ok()?;
        (number.fract() == 0.0).then_some(number.clamp(-1e12, 1e12) as i64)
    });
    Some(Spot::new(row?, col?))
}
