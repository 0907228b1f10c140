//! The sinks of a batch's rows: the journal, the report, its list of cards, and the caller.

use std::{collections::HashSet, num::NonZeroUsize};

use super::{Record, cards::Cards, earlier::Earlier, journal::Journal, leftovers::Leftovers};
use crate::{
    Event, Listener, Message, RunError, Tally,
    job::Sink,
    output::{Folder, Ledger, left_over},
    report::{BatchReport, Subject},
    summary::Row,
};

/// What is kept of the rows so far. The caller hears each row's messages.
pub(super) struct Seen<'a> {
    pub report: BatchReport,
    pub leftovers: Leftovers,
    /// A note that every maze has is given once.
    notes: HashSet<String>,
    listener: Listener<'a>,
}

impl<'a> Seen<'a> {
    pub fn new(record: &Record, earlier: Option<&Earlier>, listener: Listener<'a>) -> Self {
        let report = BatchReport::new(Subject {
            command: record.command.clone(),
            settings: record.settings.clone(),
            skipped: record.skipped.clone(),
            shard: record.shard(),
            mazes: record.mazes,
        });
        Self { report, leftovers: Leftovers::new(earlier), notes: HashSet::new(), listener }
    }

    pub fn len(&self) -> u64 {
        self.report.tally.rows()
    }

    fn see(&mut self, row: &Row) {
        self.report.add(row);
        match &row.outcome {
            Ok(found) => {
                let is_new = |note: &&Message| self.notes.insert(note.to_string());
                found
                    .notes
                    .iter()
                    .filter(is_new)
                    .for_each(|note| (self.listener)(Event::Note(note)));
                found.warnings.iter().for_each(|it| (self.listener)(Event::Warning(it)));
            }
            Err(error) => (self.listener)(Event::Error(error)),
        }
    }
}

impl Sink<Row> for Seen<'_> {
    fn add(&mut self, row: &Row) -> Result<(), RunError> {
        self.see(row);
        Ok(())
    }
}

/// The sinks of a run that writes into a folder.
pub(super) struct Outputs<'a> {
    folder: &'a Folder<'a>,
    record: &'a Record,
    journal: Journal<'a>,
    cards: Cards<'a>,
    pub seen: Seen<'a>,
}

impl<'a> Outputs<'a> {
    /// Takes over the folder from any earlier run, and keeps that run's sound rows if `resume`.
    pub fn open(
        folder: &'a Folder,
        record: &'a Record,
        resume: bool,
        listener: Listener<'a>,
    ) -> Result<Self, RunError> {
        let earlier =
            if resume { Earlier::read(folder.path())? } else { Earlier::of_batch(folder.path()) };
        let resumed = earlier.as_ref().filter(|_| resume);
        if let Some(resumed) = resumed {
            record.check_resumes(&resumed.record).map_err(|it| it.at(folder.path(), None))?;
        }
        let files = earlier.as_ref().map(Earlier::files).or(Ledger::BATCH.read(folder.path()));
        *folder.earlier() = files.unwrap_or_default();
        // The record and the journal that list these files are about to be replaced.
        Ledger::BATCH.write(folder, &folder.earlier())?;

        let mut seen = Seen::new(record, earlier.as_ref(), listener);
        let (mut cards, mut failure) = (Cards::begin(folder, record)?, None);
        let kept = resumed.into_iter().flat_map(Earlier::sound_rows).inspect(|row| {
            seen.see(row);
            failure = failure.take().or_else(|| cards.add(row).err());
            for (name, _) in row.files() {
                folder.earlier().remove(&name);
            }
        });
        let journal = Journal::begin(folder, record, kept)?;
        failure.map_or(Ok(Self { folder, record, journal, cards, seen }), Err)
    }

    /// `inputs` are the lower-case names of the run's inputs in the folder.
    pub fn finish(
        self,
        inputs: &HashSet<String>,
        jobs: Option<NonZeroUsize>,
    ) -> Result<Tally, RunError> {
        let Self { folder, record, journal, cards, seen } = self;
        let Seen { report, leftovers, listener, .. } = seen;
        let mut files = cards.finish()?;
        files.extend(report.write(folder, jobs)?);
        journal.finish(files)?;
        let earlier = folder.left_over();
        Ledger::BATCH.write(folder, &earlier)?;
        let [misleading, others] = leftovers.find(folder.path(), record, inputs, &earlier);
        left_over(folder.path(), &misleading).iter().for_each(|it| listener(Event::Warning(it)));
        left_over(folder.path(), &others).iter().for_each(|it| listener(Event::Note(it)));
        Ok(report.tally)
    }
}

impl Sink<Row> for Outputs<'_> {
    fn add(&mut self, row: &Row) -> Result<(), RunError> {
        self.journal.add(row)?;
        self.cards.add(row)?;
        self.seen.add(row)
    }
}
