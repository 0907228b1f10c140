//! The names in a roster: a list, or a table as a spreadsheet saves it.

mod header;
#[cfg(test)]
mod tests;

use std::io::Read;

use super::MOST_PUZZLES;
use crate::{
    Event, Font, InputPath, Listener, Message,
    message::message,
    names::{join, printable},
};

const MOST_BYTES: u64 = 16 << 20;
/// With those that get no sheet.
const MOST_ROWS: usize = 2 * MOST_PUZZLES as usize;
const LONGEST_NAME: usize = 100;
const MOST_MESSAGES: usize = 100;

/// So many rows of title may stand above a header.
const MOST_ABOVE: usize = 10;

/// Words that no name has, but the title of a list may.
const TITLE_WORDS: &str = "class course group list names pupils roster students";

#[derive(Debug, Default)]
struct Roster {
    /// Each with its line.
    names: Vec<(String, usize)>,
    notes: Vec<Message>,
    warnings: Vec<Message>,
}

/// A row that is not empty, without the empty fields at its end.
struct Row {
    line: usize,
    fields: Vec<String>,
}

/// Where the names are: from which row, in which columns, and with what between those.
struct Reading(usize, Vec<usize>, &'static str);

/// A cause, and its line if it has one.
type Fault = (Message, Option<usize>);

/// The names in a file, which the font must be able to print.
pub(super) fn names(
    file: &InputPath,
    font: &Font,
    listener: Listener,
) -> Result<Vec<String>, Message> {
    let (at, mut bytes) = (|message: Message, line| message.at(file.name(), line), Vec::new());
    file.open().and_then(|it| it.take(MOST_BYTES).read_to_end(&mut bytes)).map_err(|error| {
        at(message!(Input: "the roster cannot be read: {error}; check the path"), None)
    })?;
    let roster = read(&bytes).map_err(|(why, line)| at(why, line))?;
    for (name, line) in &roster.names {
        font.check(&printable(name)).map_err(|why| at(why, Some(*line)))?;
    }
    roster.notes.into_iter().for_each(|it| listener(Event::Note(&at(it, None))));
    roster.warnings.into_iter().for_each(|it| listener(Event::Warning(&at(it, None))));
    Ok(roster.names.into_iter().map(|(name, _)| name).collect())
}

fn too_long() -> Fault {
    let mebibytes = MOST_BYTES >> 20;
    let why = message!(Limit: "a roster has at most {MOST_PUZZLES} names, in at most {MOST_ROWS} \
        rows and less than {mebibytes} MiB; print it in parts");
    (why, None)
}

fn read(bytes: &[u8]) -> Result<Roster, Fault> {
    if bytes.len() as u64 >= MOST_BYTES {
        return Err(too_long());
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err((
            message!(Input: "the roster is not UTF-8 text; save it as \"CSV UTF-8\""),
            None,
        ));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (rows, mut roster) = (rows(&text)?, Roster::default());
    let Reading(first, columns, between) = match header::reading(&rows)? {
        Some(reading) => reading,
        None => roster.without_header(&rows, &text)?,
    };
    let header = first.checked_sub(1).map(|above| &rows[above]);
    for row @ Row { line, fields } in &rows[first..] {
        let parts = columns.iter().filter_map(|&it| fields.get(it)).filter(|it| !it.is_empty());
        let name = join(parts, between);
        let name = without_bullet(&name);
        let fault = match name.chars().count() {
            0 => {
                roster
                    .warnings
                    .push(message!(Doubt: "line {line} has no name, and gets no sheet; \
                    add one, or delete the row"));
                continue;
            }
            _ if header::is_no_one(name, row, header) => {
                roster.notes.push(
                    message!(Input: "line {line}, {name:.60}, is no name, and gets no sheet"),
                );
                continue;
            }
            _ if name.contains('\n') => {
                message!(Input: "this name runs over two lines; close its quotes")
            }
            1..=LONGEST_NAME => {
                roster.names.push((join(name.split_whitespace(), " "), *line));
                continue;
            }
            _ => {
                message!(Limit: "a name has at most {LONGEST_NAME} characters; put each on its own line")
            }
        };
        return Err((fault, Some(*line)));
    }
    roster.notes.truncate(MOST_MESSAGES);
    roster.warnings.truncate(MOST_MESSAGES);
    match roster.names.len() as u64 {
        0 => Err((message!(Input: "the roster has no names; put one on each line"), None)),
        1..=MOST_PUZZLES => Ok(roster),
        _ => Err(too_long()),
    }
}

/// The separator is the one that most lines have.
fn rows(text: &str) -> Result<Vec<Row>, Fault> {
    let lines_with = |&it: &u8| text.lines().filter(|line| line.as_bytes().contains(&it)).count();
    let separator = b",;\t".iter().copied().max_by_key(lines_with).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(|record| {
        let mut fields: Vec<String> = record.iter().map(|it| it.trim().into()).collect();
        fields.truncate(fields.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1));
        // A record's position is that of the blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |it| (it.line(), it.byte()));
        let blank = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n').count();
        Row { line: line as usize + blank, fields }
    });
    let rows = rows.filter(|row| row.fields.first().is_some_and(|it| !it.starts_with("sep=")));
    Some(rows.take(MOST_ROWS + 1).collect::<Vec<_>>())
        .filter(|it| it.len() <= MOST_ROWS)
        .ok_or_else(too_long)
}

/// Whether a field is a number, a code or an address.
fn is_code(field: &str) -> bool {
    without_bullet(field).contains(|it: char| it.is_ascii_digit() || it == '@')
}

/// The columns that are mostly words, or else the first.
fn text_columns(rows: &[Row]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0).min(100);
    let is_text = |&column: &usize| {
        let fields =
            rows.iter().filter_map(|row| row.fields.get(column)).filter(|it| !it.is_empty());
        fields.map(|it| if is_code(it) { -1 } else { 1 }).sum::<i64>() > 0
    };
    Some((0..width).filter(is_text).collect::<Vec<_>>())
        .filter(|it| !it.is_empty())
        .unwrap_or(vec![0])
}

impl Roster {
    fn without_header(&mut self, rows: &[Row], text: &str) -> Result<Reading, Fault> {
        let is_typed =
            text.contains(',') && text.matches(',').count() == text.matches(", ").count();
        let above = |&at: &usize| is_heading(&rows[at], &rows[at + 1..], is_typed);
        let first = (0..rows.len().saturating_sub(1).min(MOST_ABOVE)).take_while(above).count();
        self.notes.extend(rows[..first].iter().map(|Row { line, fields }| {
            let text = join(fields, " ");
            message!(Input: "line {line}, {text:.60}, is taken for a heading and gets no sheet")
        }));
        if let [top, next, rest @ ..] = &rows[first..]
            && next.line > top.line + 1
            && rest.last().is_some_and(|last| last.line == next.line + rest.len())
        {
            let (line, text) = (top.line, join(&top.fields, " "));
            self.warnings
                .push(message!(Doubt: "line {line}, {text:.60}, stands apart, but gets a \
                sheet; if it is a title, delete it, and else the empty line"));
        }
        let columns = text_columns(&rows[first..]);
        match columns.len() {
            1 if rows[first..].iter().all(|it| it.fields.len() > 1 && it.fields.iter().all(|it| is_code(it))) => {
                self.warnings.push(message!(Doubt: "no column has words, so the first gives the \
                    names; write \"name\" above the right one"));
            }
            1 => {}
            2 if is_typed => return Ok(Reading(first, columns, ", ")),
            2 if first == 0 => self.warnings.push(message!(Doubt: "there is no header, so two columns \
                are joined into each name; write \"name\" above the right one, or \"first name\" and \
                \"last name\" above both")),
            _ => {
                let why = message!(Input: "several columns could hold the names; write \"name\" above \
                    the right one, or \"first name\" and \"last name\" above two");
                return Err((why, None));
            }
        }
        Ok(Reading(first, columns, " "))
    }
}

/// Whether a row is unlike all those `below` it, as a title or a header is.
fn is_heading(row: &Row, below: &[Row], is_typed: bool) -> bool {
    let all = |is: &dyn Fn(&Row) -> bool| below.len() > 1 && below.iter().all(is);
    let heads_codes = |(column, field): (usize, &String)| {
        !is_code(field) && all(&|it| it.fields.get(column).is_some_and(|it| is_code(it)))
    };
    let [one] = &row.fields[..] else { return row.fields.iter().enumerate().any(heads_codes) };
    (is_title(one) && below.iter().rev().take(2).all(|it| !is_title(&it.fields[0])))
        || heads_codes((0, one))
        || (!is_typed && all(&|it| it.fields.len() > 1))
}

fn is_title(text: &str) -> bool {
    let is_listed = |word| TITLE_WORDS.split(' ').any(|it: &str| it.eq_ignore_ascii_case(word));
    let mut words = text.split(|it: char| !it.is_alphabetic());
    text.ends_with(':') || text.starts_with('#') || words.any(is_listed) || is_code(text)
}

/// The name without the `1. ` or `- ` of a list.
fn without_bullet(name: &str) -> &str {
    let rest = name.trim_start_matches(|it: char| it.is_ascii_digit());
    let bullets: &[_] = if rest.len() < name.len() { &[". ", ") "] } else { &["- ", "* ", "• "] };
    bullets.iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(name).trim()
}
