//! A run's progress in its folder, kept so that it can end at any moment and go on later.
//!
//! A row joins the journal only when its files are whole, and the journal is emptied before
//! `run.json` names a new run. So the journal never vouches for a file from an earlier run.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::Record;
use crate::{
    job::{Format, RunError},
    output::{Folder, WriteError},
    report::{self, BatchReport, Report},
    summary::{Row, Rows, Tally, header},
};

pub(super) const SUMMARY: &str = "summary.csv";
const JOURNAL: &str = ".mazerender-journal.csv";

/// Rows that come faster than this are written together. An interruption loses at most these.
const FLUSH_EVERY: Duration = Duration::from_millis(4);

pub(super) struct Journal<'a> {
    folder: &'a Folder,
    record: Record,
    path: PathBuf,
    file: BufWriter<File>,
    flushed: Instant,
    report: BatchReport,
    has_reports: bool,
}

impl<'a> Journal<'a> {
    /// Begins a run afresh.
    pub fn begin(folder: &'a Folder, record: Record) -> Result<Self, RunError> {
        folder.write(JOURNAL, |out| out.write_all(&header(&record.list("solver"))))?;
        Self::open(folder, record)
    }

    /// Goes on with the `earlier` run in the folder, from the first row whose files are not there.
    pub fn resume(
        folder: &'a Folder,
        record: Record,
        earlier: &Record,
        mut keep: impl FnMut(&Row),
    ) -> Result<Self, RunError> {
        let other_shard = || {
            (record.shard() != earlier.shard())
                .then(|| format!("--shard is {}, not {}", record.shard(), earlier.shard()))
        };
        if let Some(difference) = record.difference(earlier).or_else(other_shard) {
            return Err(RunError::Refused(format!(
                "{}: cannot resume, because {difference}; leave out --resume to start again, or repeat the run: {}",
                folder.path().display(),
                earlier.command
            )));
        }
        if earlier.complete && folder.join(SUMMARY).is_file() {
            folder.copy_in(JOURNAL, &folder.join(SUMMARY))?;
        }
        let Ok(mut rows) = Rows::open(&folder.join(JOURNAL), &record.list("solver")) else {
            return Self::begin(folder, record);
        };

        let (formats, shard) = (record.list("format"), record.shard());
        let mut journal = Self::open(folder, record)?;
        let mut end = rows.end;
        while journal.len() < shard.len(journal.record.mazes)
            && let Some(row) = rows.next()
            && row.number("index") == Some(shard.item(journal.len()))
            && missing_file(folder.path(), &row, &formats).is_none()
        {
            journal.count(&row);
            keep(&row);
            end = rows.end;
        }
        journal.file.get_ref().set_len(end).map_err(WriteError::at(&journal.path))?;
        Ok(journal)
    }

    fn open(folder: &'a Folder, mut record: Record) -> Result<Self, RunError> {
        record.complete = false;
        record.write(folder)?;
        let path = folder.join(JOURNAL);
        let file = File::options().append(true).open(&path).map_err(WriteError::at(&path))?;
        let has_reports = !record.list::<Report>("report").is_empty();
        let random_ends = record.setting("endpoints") == "random";
        let report = BatchReport::new(
            &record.list("solver"),
            record.list("format"),
            record.command.clone(),
            random_ends,
        );
        Ok(Self {
            folder,
            record,
            path,
            file: BufWriter::new(file),
            flushed: Instant::now(),
            report,
            has_reports,
        })
    }

    /// The number of rows so far.
    pub fn len(&self) -> u64 {
        self.report.tally.rows()
    }

    fn count(&mut self, row: &Row) {
        if self.has_reports { self.report.add(row) } else { self.report.tally.add(row) }
    }

    pub fn append(&mut self, row: &Row) -> Result<(), WriteError> {
        self.count(row);
        self.file.write_all(&row.line()).map_err(WriteError::at(&self.path))?;
        if self.flushed.elapsed() >= FLUSH_EVERY { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), WriteError> {
        self.flushed = Instant::now();
        self.file.flush().map_err(WriteError::at(&self.path))
    }

    /// Writes the summary and the reports, and only then calls the run complete.
    pub fn finish(mut self) -> Result<Tally, RunError> {
        self.flush()?;
        self.folder.copy_in(SUMMARY, &self.path)?;
        report::write(self.folder, &self.record.list("report"), || self.report.document())?;
        self.record.complete = true;
        self.record.write(self.folder)?;
        drop(self.file);
        fs::remove_file(&self.path).map_err(WriteError::at(&self.path))?;
        Ok(self.report.tally)
    }
}

/// The names of the files that a row stands for. An error has none.
pub(super) fn files_of(row: &Row, formats: &[Format]) -> Vec<String> {
    let written = formats.iter().filter(|_| row.status().is_some());
    written.map(|format| format.file_name(row.text("name"))).collect()
}

/// The first of a row's files that the folder lacks. A power cut can leave one empty.
pub(super) fn missing_file(folder: &Path, row: &Row, formats: &[Format]) -> Option<String> {
    let is_whole = |found: io::Result<fs::Metadata>| {
        found.is_ok_and(|found| found.is_file() && found.len() > 0)
    };
    let is_inside = |name: &str| Path::new(name).file_name().is_some_and(|last| last == name);
    files_of(row, formats)
        .into_iter()
        .find(|name| !is_inside(name) || !is_whole(fs::metadata(folder.join(name))))
}
