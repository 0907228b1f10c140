//! Reading the rows that an earlier run wrote. Columns go by name, so any release's will do.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    str::FromStr,
};

use csv::StringRecord;

use super::{
    Found, Row,
    columns::{BAR, BETWEEN_WARNINGS, CHECKSUMS, ESCAPED_BAR, is_formula},
};
use crate::{
    Format, Message, MessageKind,
    maze::{Coord, Size},
    search::{Counts, Solver},
};

/// The whole rows of a batch's CSV, up to the first that is not.
pub(crate) struct Rows {
    reader: csv::Reader<File>,
    /// The length of the file, if its last row lacks its line feed and so may be cut short.
    cut_at: Option<u64>,
    columns: HashMap<String, usize>,
    solvers: Vec<Solver>,
    formats: Vec<Format>,
}

impl Rows {
    /// `formats` are those of the run, for rows that do not list their files.
    pub fn open(path: &Path, formats: &[Format]) -> io::Result<Self> {
        let (mut file, mut last) = (File::open(path)?, [0]);
        let len = file.seek(SeekFrom::End(-1))? + 1;
        file.read_exact(&mut last)?;
        file.rewind()?;
        let mut reader = csv::Reader::from_reader(file);
        let names = reader.headers()?.clone();
        let has_column = |name| {
            Solver::ALL
                .iter()
                .copied()
                .find(|it| name == format!("{}_explored", it.column_prefix()))
        };
        Ok(Self {
            reader,
            cut_at: (last != *b"\n").then_some(len),
            columns: names.iter().map(String::from).zip(0..).collect(),
            solvers: Solver::classic_and(&names.iter().filter_map(has_column).collect::<Vec<_>>()),
            formats: formats.into(),
        })
    }

    /// Whether the table has as many columns as release 1.0 gave it.
    pub fn has_only_our_columns(&self) -> bool {
        self.columns.len() == 27 + 3 * (self.solvers.len() - Solver::CLASSIC.len())
    }
}

impl Iterator for Rows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        let mut record = StringRecord::new();
        let is_whole = self.reader.read_record(&mut record).ok()?
            && Some(self.reader.position().byte()) != self.cut_at
            // A power cut can leave zeros in place of a block.
            && !record.as_slice().contains('\0');
        is_whole.then(|| Fields { rows: self, record }.row())?
    }
}

struct Fields<'a> {
    rows: &'a Rows,
    record: StringRecord,
}

impl Fields<'_> {
    fn row(&self) -> Option<Row> {
        let outcome = match self.text("status") {
            "error" => Err(Message::new(MessageKind::Input, self.text("error"))),
            _ => Ok(self.found()?),
        };
        Some(Row {
            name: self.text("name").into(),
            index: self.value("index")?,
            recipe: self.value("generator").zip(self.value("braid")),
            seed: self.value("seed"),
            source: self.text("source").into(),
            outcome,
        })
    }

    fn found(&self) -> Option<Found> {
        let cell = |row, col| Some(Coord::new(self.value(row)?, self.value(col)?));
        let searches = self.rows.solvers.iter().map(|&solver| Some((solver, self.counts(solver)?)));
        let files = if self.rows.columns.contains_key(CHECKSUMS) {
            let file = |word: &str| {
                let (format, checksum) = word.split_once(':')?;
                Some((format.parse().ok()?, Some(checksum.parse().ok()?)))
            };
            self.text(CHECKSUMS).split_whitespace().map(file).collect::<Option<_>>()?
        } else {
            self.rows.formats.iter().map(|&format| (format, None)).collect()
        };
        let warnings = self.text("warning").split_terminator(BETWEEN_WARNINGS);
        Some(Found {
            size: Size::new(self.value("rows")?, self.value("cols")?),
            shape: self.value("shape")?,
            cells: self.value("cells")?,
            dead_ends: self.value("dead_ends")?,
            loops: self.value("loops")?,
            start: cell("start_row", "start_col")?,
            target: cell("target_row", "target_col")?,
            order: self.value("order"),
            searches: searches.collect::<Option<_>>()?,
            expected_cost: self.value("expected_cost"),
            difficulty: self.value("difficulty"),
            files,
            warnings: warnings
                .map(|it| Message::new(MessageKind::Doubt, it.replace(ESCAPED_BAR, BAR)))
                .collect(),
            notes: Vec::new(),
        })
    }

    fn counts(&self, solver: Solver) -> Option<Counts> {
        let column = |what| format!("{}_{what}", solver.column_prefix());
        let steps = self.value(&column("steps"));
        Some(Counts {
            status: self.value(&column("status")).or(self.value("status"))?,
            explored: self.value(&column("explored"))?,
            // Release 1.0 has none for the further solvers, and every move cost 1 there.
            peak_frontier: self.value(&column("peak_frontier")).unwrap_or(0),
            steps,
            cost: self.value(&column("cost")).or(steps.map(|steps: u64| steps as f64)),
        })
    }

    /// A field without the `'` that keeps a spreadsheet from running it.
    fn text(&self, column: &str) -> &str {
        let field = self.rows.columns.get(column).and_then(|&place| self.record.get(place));
        let field = field.unwrap_or_default();
        field.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(field)
    }

    fn value<T: FromStr>(&self, column: &str) -> Option<T> {
        self.text(column).parse().ok()
    }
}
