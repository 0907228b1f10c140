//! A file of many answers, each with a name: JSONL, a JSON array, or a table.

use std::ffi::OsStr;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use crate::{
    Message,
    answer::{Columns, MOST_ABOVE, MOST_TEXT, too_long},
    load::is_listed,
    message::message,
    names::join,
};

pub(super) const JSONL: &str = "jsonl ndjson";
const EXAMPLE: &str = r#"write it as {"name": "maze-0001", "answer": "SSEE"}"#;

pub(super) struct Record {
    /// Its line, its row in a table or its place in an array, from 1.
    pub number: usize,
    pub name: Option<String>,
    /// `None` for `null`.
    pub answer: Result<Option<String>, Message>,
}

impl Record {
    fn is_whole(&self) -> bool {
        self.name.is_some() && self.answer.is_ok()
    }
}

#[derive(Deserialize)]
struct Fields {
    #[serde(default)]
    name: Value,
    /// Absent, as against `null`, if the line is no answer at all.
    #[serde(default, deserialize_with = "present")]
    answer: Option<Value>,
}

fn present<'de, D: serde::Deserializer<'de>>(field: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(field).map(Some)
}

/// The first `most` records, or `None` if the text is one answer. `extension` is that of its file.
pub(super) fn of(text: &str, extension: Option<&OsStr>, most: usize) -> Option<Vec<Record>> {
    let is_jsonl = is_listed(extension, JSONL);
    let table = || of_table(text, is_listed(extension, "csv tsv"), most);
    let lines = || {
        let lines = text.lines().zip(1..).filter(|it| is_record(it.0));
        lines.map(|(line, number)| of_object(line.trim().trim_end_matches([',', ']']), number))
    };
    if !is_jsonl && !text.contains("\"answer\"") {
        return table();
    }
    // Line by line, one that is damaged does no harm to the others.
    if lines().next().is_some_and(|it| it.is_whole()) {
        return Some(lines().take(most).collect());
    }
    let objects = objects(text).zip(1..=most).map(|(text, number)| of_object(text, number));
    let objects: Vec<_> = objects.collect();
    let is_list = is_jsonl || objects.len() > 1;
    match objects.iter().any(|it| it.is_whole() || (is_list && it.answer.is_ok())) {
        true => Some(objects),
        false if is_jsonl => Some(lines().take(most).collect()),
        false => table(),
    }
}

/// The objects of an array, or indented ones that follow each other. One that is damaged takes the
/// rest of the text with it.
fn objects(text: &str) -> impl Iterator<Item = &str> {
    let text = after_remarks(text);
    let is_array = text.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with('{'));
    let is_indented = text.lines().next().is_some_and(|it| it.trim() == "{");
    let mut rest = if is_array || is_indented { text } else { "" };
    std::iter::from_fn(move || {
        let is_between = |c: char| c.is_whitespace() || "[,]".contains(c);
        let text = after_remarks(rest.trim_start_matches(is_between));
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let len = if values.next()?.is_ok() { values.byte_offset() } else { text.len() };
        rest = &text[len..];
        Some(&text[..len])
    })
}

/// Whether a line is more than a remark, or a bracket round all the lines.
fn is_record(line: &str) -> bool {
    !["", "[", "]"].contains(&after_remarks(line).trim_end())
}

/// The text without the comments and code fences that it begins with.
fn after_remarks(mut text: &str) -> &str {
    while ["#", "//", "```"].iter().any(|it| text.trim_start().starts_with(it)) {
        text = text.trim_start().split_once('\n').map_or("", |it| it.1);
    }
    text.trim_start()
}

fn of_object(text: &str, number: usize) -> Record {
    let cause = match text.starts_with('{') {
        false => no_answer(),
        true if text.len() > MOST_TEXT => too_long(MOST_TEXT),
        true => match serde_json::from_str(text) {
            Ok(fields) => return of_fields(fields, number),
            Err(error) if error.line() > 1 => message!(Input: "its JSON is damaged; {EXAMPLE}"),
            Err(error) => {
                let column = error.column();
                message!(Input: "its JSON is damaged at column {column}; {EXAMPLE}")
            }
        },
    };
    Record { number, name: None, answer: Err(cause) }
}

fn no_answer() -> Message {
    message!(Input: "it is not a JSON object with an answer; {EXAMPLE}")
}

fn of_fields(Fields { name, answer }: Fields, number: usize) -> Record {
    let answer = answer.ok_or_else(no_answer).map(|answer| match answer {
        Value::Null => None,
        // The rows of a maze, like the cells of a path, each get a line.
        Value::Array(items) if !items.is_empty() => Some(join(items.into_iter().map(plain), "\n")),
        other => Some(plain(other)),
    });
    let name = Some(name).filter(|it| !it.is_null()).map(plain).filter(|it| !it.trim().is_empty());
    Record { number, name, answer }
}

/// A string's text, or else the JSON.
fn plain(value: Value) -> String {
    if let Value::String(text) = value { text } else { value.to_string() }
}

/// A table with the columns `name` and `answer`, which may have a title above it. If its file
/// says that it `is_table`, it needs no names.
fn of_table(text: &str, is_table: bool, most: usize) -> Option<Vec<Record>> {
    let mut rest = text;
    text.split_inclusive('\n').take(MOST_ABOVE).enumerate().find_map(|(above, line)| {
        let table = rest;
        rest = &rest[line.len()..];
        from_header(table, is_table, above, most)
    })
}

/// The table, if the text's first line is its header. So many lines stand `above` that.
fn from_header(text: &str, is_table: bool, above: usize, most: usize) -> Option<Vec<Record>> {
    let (columns, name, answer) = Columns::of(text.lines().next()?, b",;\t").find_map(|it| {
        let (name, answer) = (it.place(&["name"]), it.place(&["answer"])?);
        (is_table || name.is_some()).then_some((it, name, answer))
    })?;
    let mut reader = csv::ReaderBuilder::new();
    let mut table = reader.delimiter(columns.separator).flexible(true).from_reader(text.as_bytes());
    let rows = table.records().flatten().filter(|it| !["", "```"].contains(&it.as_slice().trim()));
    let record = |row: csv::StringRecord| Record {
        number: row.position().map_or(0, |it| above + it.record() as usize + 1),
        name: name
            .and_then(|it| row.get(it))
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .map(Into::into),
        answer: match row.iter().skip(columns.names.len()).all(str::is_empty) {
            true => Ok(Some(row.get(answer).unwrap_or_default().into())),
            false => Err(
                message!(Input: "the row has more fields than the header; put its answer in quotes"),
            ),
        },
    };
    Some(rows.take(most).map(record).collect())
}
