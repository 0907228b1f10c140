//! One maze's row of `summary.csv`.

use std::{fs::File, io, path::Path};

use csv::StringRecord;

use crate::{
    job::{Job, Origin, Solved},
    search::{Solver, Status},
};

const COLUMNS: [&str; 27] = [
    "name",
    "status",
    "rows",
    "cols",
    "dfs_explored",
    "bfs_explored",
    "dfs_steps",
    "bfs_steps",
    "dfs_peak_frontier",
    "bfs_peak_frontier",
    "cells",
    "dead_ends",
    "loops",
    "start_row",
    "start_col",
    "target_row",
    "target_col",
    "shape",
    "generator",
    "braid",
    "seed",
    "index",
    "order",
    "source",
    "image",
    "warning",
    "error",
];

/// The columns that each solver after DFS and BFS adds, behind its name.
const FURTHER: [&str; 3] = ["explored", "steps", "status"];

const BETWEEN_WARNINGS: &str = " | ";

/// The first line of the CSV of a batch that draws these solvers.
pub(crate) fn header(solvers: &[Solver]) -> Vec<u8> {
    let further = Solver::classic_and(solvers).into_iter().skip(Solver::CLASSIC.len());
    let further =
        further.flat_map(|solver| FURTHER.map(|what| format!("{}_{what}", solver.column_prefix())));
    csv_line(COLUMNS.map(String::from).into_iter().chain(further))
}

/// One record with RFC 4180 quoting and a line feed.
pub(crate) fn csv_line(fields: impl IntoIterator<Item: AsRef<[u8]>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    // Writing to a vector cannot fail.
    let _ = writer.write_record(fields);
    writer.into_inner().unwrap_or_default()
}

/// The fields as they stand in the file, in the order of the [`header`].
#[derive(Clone, Debug)]
pub(crate) struct Row(Vec<String>);

impl Row {
    /// A row with all that is known before the maze is.
    pub fn new(name: &str, index: u64, origin: Origin, job: &Job) -> Self {
        let further = Solver::classic_and(&job.solvers).len() - Solver::CLASSIC.len();
        let mut row = Self(vec![String::new(); COLUMNS.len() + FURTHER.len() * further]);
        row.set("name", inert(name, "'"));
        row.set("index", index);
        match origin {
            Origin::Generated(generated) => {
                row.set("generator", generated.recipe.generator);
                row.set("braid", generated.recipe.braid);
            }
            Origin::File(path) => row.set("source", inert(&path.to_string_lossy(), "./")),
        }
        if matches!(origin, Origin::Generated(_)) || job.has_random_ends() {
            row.set("seed", job.seed);
        }
        row
    }

    pub fn failed(mut self, error: &str) -> Self {
        self.set("status", "error");
        self.set("error", inert(error, "'"));
        self
    }

    /// `solved` must have counted DFS and BFS.
    pub fn solved(mut self, solved: &Solved, image: Option<String>, warnings: &[String]) -> Self {
        let (puzzle, maze) = (solved.puzzle, solved.puzzle.maze());
        let [(_, dfs, _), (_, bfs, reached), further @ ..] = &solved.results[..] else {
            return self;
        };
        let (measures, start, target) =
            (maze.measures(), puzzle.start(), reached.unwrap_or(puzzle.targets()[0]));
        let numbers = [
            ("rows", Some(maze.size().rows.into())),
            ("cols", Some(maze.size().cols.into())),
            ("dfs_explored", Some(dfs.explored)),
            ("bfs_explored", Some(bfs.explored)),
            ("dfs_steps", dfs.steps),
            ("bfs_steps", bfs.steps),
            ("dfs_peak_frontier", Some(dfs.peak_frontier)),
            ("bfs_peak_frontier", Some(bfs.peak_frontier)),
            ("cells", Some(measures.cells)),
            ("dead_ends", Some(measures.dead_ends)),
            ("loops", Some(measures.loops)),
            ("start_row", Some(start.row.into())),
            ("start_col", Some(start.col.into())),
            ("target_row", Some(target.row.into())),
            ("target_col", Some(target.col.into())),
        ];
        numbers.into_iter().for_each(|(column, number)| self.set(column, or_empty(number)));
        self.set("status", bfs.status);
        self.set("shape", maze.shape());
        self.set("order", or_empty(solved.order.on(maze.shape())));
        self.set("image", inert(&or_empty(image), "./"));
        self.set("warning", inert(&warnings.join(BETWEEN_WARNINGS), "'"));
        for (fields, (_, counts, _)) in
            self.0[COLUMNS.len()..].chunks_mut(FURTHER.len()).zip(further)
        {
            fields.clone_from_slice(&[
                counts.explored.to_string(),
                or_empty(counts.steps),
                counts.status.to_string(),
            ]);
        }
        self
    }

    fn set(&mut self, column: &str, value: impl ToString) {
        if let Some(place) = place(column) {
            self.0[place] = value.to_string();
        }
    }

    /// A field as the user wrote it: without the `'` that keeps a spreadsheet from running it.
    pub fn text(&self, column: &str) -> &str {
        let field = place(column).and_then(|place| self.0.get(place)).map_or("", String::as_str);
        field.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(field)
    }

    pub fn number(&self, column: &str) -> Option<u64> {
        self.text(column).parse().ok()
    }

    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.text("warning").split(BETWEEN_WARNINGS).filter(|warning| !warning.is_empty())
    }

    /// `None` for an error.
    pub fn status(&self) -> Option<Status> {
        Status::ALL.iter().copied().find(|status| status.name() == self.text("status"))
    }

    /// The explored counts of DFS, BFS and the further solvers. An error has none.
    pub fn explored(&self) -> Vec<u64> {
        let further =
            self.0.iter().skip(COLUMNS.len()).step_by(FURTHER.len()).map(|it| it.parse().ok());
        [self.number("dfs_explored"), self.number("bfs_explored")]
            .into_iter()
            .chain(further)
            .flatten()
            .collect()
    }

    pub fn line(&self) -> Vec<u8> {
        csv_line(&self.0)
    }
}

fn place(column: &str) -> Option<usize> {
    let place = COLUMNS.iter().position(|&name| name == column);
    debug_assert!(place.is_some(), "no column {column}");
    place
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// `-` alone, which names standard input, is no formula.
fn is_formula(text: &str) -> bool {
    text != "-"
        && (text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']))
}

/// The text, behind `guard` if a spreadsheet would run it.
fn inert(text: &str, guard: &str) -> String {
    format!("{}{text}", if is_formula(text) { guard } else { "" })
}

/// The whole rows of a CSV that a batch wrote, up to the first that is not.
pub(crate) struct Rows {
    reader: csv::Reader<File>,
    /// The length of the header and the rows read so far, in bytes.
    pub end: u64,
}

impl Rows {
    /// Fails unless the header is that of a batch with these solvers.
    pub fn open(path: &Path, solvers: &[Solver]) -> io::Result<Self> {
        let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(File::open(path)?);
        let mut rows = Self { reader, end: 0 };
        if rows.next().is_none_or(|row| row.line() != header(solvers)) {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "its columns are not those of this run",
            ));
        }
        Ok(rows)
    }
}

impl Iterator for Rows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut record = StringRecord::new();
        let read = self.reader.read_record(&mut record).ok()?;
        let row = Row(record.iter().map(String::from).collect());
        // A row that was cut short, if only of its line feed, is shorter than it would be written.
        let end = self.end + row.line().len() as u64;
        (read && end == self.reader.position().byte()).then(|| {
            self.end = end;
            row
        })
    }
}
