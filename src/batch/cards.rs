//! The list of a large batch's cards, which is written as the rows come so that none is kept.

use super::Record;
use crate::{
    RunError, WriteError,
    job::Sink,
    output::{Destination, Files, OpenFile},
    report::{Card, CardList},
    summary::Row,
};

/// The list and its file, if the run has one.
pub(super) struct Cards<'a>(Option<(CardList, Box<dyn OpenFile + 'a>)>);

/// The list that this run writes, if any.
pub(super) fn list_of(record: &Record) -> Option<CardList> {
    CardList::new(&record.reports(), record.shard().len(record.mazes))
}

impl<'a> Cards<'a> {
    pub fn begin(files: &'a dyn Destination, record: &Record) -> Result<Self, WriteError> {
        let begin = |list| files.begin(CardList::FILE).map(|file| (list, file));
        list_of(record).map(begin).transpose().map(Self)
    }

    pub fn finish(self) -> Result<Files, WriteError> {
        self.0.into_iter().map(|(_, file)| Ok((CardList::FILE.into(), file.finish()?))).collect()
    }
}

impl Sink<Row> for Cards<'_> {
    fn add(&mut self, row: &Row) -> Result<(), RunError> {
        let Some((list, file)) = &mut self.0 else { return Ok(()) };
        Ok(file.append(&mut |out| list.add(|place| Card::of_maze(row, place), out))?)
    }
}
