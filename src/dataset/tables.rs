//! The sink of a data set: its long files, which get their names only when they are whole.
//!
//! Until then they grow in a hidden folder. A maze has a line in the list of checksums, so a later
//! run can tell how far each file is sound.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::{
    example::Example,
    layout::{Layout, METADATA},
    readme, stored,
};
use crate::{
    Event, Listener, Message, RunError, Tally,
    job::Sink,
    message::message,
    names::join,
    output::{Destination, Files, Folder, Growing, Ledger, WriteError, left_over},
    run::{RECORD, Record},
};

pub(super) const CHECKSUMS: &str = "checksums.txt";
const README: &str = "README.md";
const UNFINISHED: &str = ".mazerender-unfinished";

/// An interruption loses at most the mazes of this time.
const FLUSH_EVERY: Duration = Duration::from_millis(20);

/// Where a long file is while it grows.
pub(super) fn unfinished(folder: &Path, name: &str) -> PathBuf {
    folder.join(UNFINISHED).join(name.replace('/', "-"))
}

pub(super) struct Tables<'a> {
    folder: &'a Folder<'a>,
    record: &'a Record,
    layout: &'a Layout,
    /// The files of each split, by their names.
    splits: Vec<Vec<(String, Growing)>>,
    checksums: Growing,
    flushed: Instant,
    pub done: u64,
}

impl<'a> Tables<'a> {
    /// Takes over the folder from any earlier run, and begins with the mazes that are `done` there.
    pub fn open(
        folder: &'a Folder,
        record: &'a Record,
        layout: &'a Layout,
        done: impl Iterator<Item = Example>,
    ) -> Result<Self, RunError> {
        *folder.earlier() = stored::files_in(folder.path());
        let sizes = layout.sizes(record.shard());
        refuse_other_splits(folder, layout, &sizes)?;
        // The record and the checksums that list these files are about to be replaced.
        Ledger::DATASET.write(folder, &folder.earlier())?;
        let make = |path: PathBuf| fs::create_dir_all(&path).map_err(WriteError::at(&path));
        make(folder.join(UNFINISHED))?;
        let mut splits = Vec::new();
        for (split, mazes) in sizes.into_iter().enumerate() {
            let begin = |(name, header): (String, Vec<u8>)| {
                make(folder.join(&layout.splits[split]))?;
                let mut file = Growing::new(unfinished(folder.path(), &name))?;
                file.append(&header).map(|()| (name, file))
            };
            splits.push(
                layout.tables(split, mazes).into_iter().map(begin).collect::<Result<_, _>>()?,
            );
        }
        let checksums = Growing::new(unfinished(folder.path(), CHECKSUMS))?;
        let flushed = Instant::now();
        let mut tables = Self { folder, record, layout, splits, checksums, flushed, done: 0 };
        for example in done {
            tables.add(&example)?;
            for (name, _) in example.pictures(layout) {
                folder.earlier().remove(&name);
            }
        }
        // The list vouches for no maze of an earlier run once `run.json` names this one.
        tables.files().try_for_each(Growing::replace)?;
        folder.put(RECORD, record.begun().draft(folder)?)?;
        Ok(tables)
    }

    fn files(&mut self) -> impl Iterator<Item = &mut Growing> {
        self.splits.iter_mut().flatten().map(|(_, file)| file).chain([&mut self.checksums])
    }

    pub fn finish(self, listener: Listener) -> Result<Tally, RunError> {
        let Self { folder, record, layout, splits, checksums, .. } = self;
        let sizes = layout.splits.iter().cloned().zip(layout.sizes(record.shard()));
        let sizes: Vec<_> = sizes.filter(|&(_, mazes)| mazes > 0).collect();
        let mut files = Files::new();
        for (name, file) in splits.into_iter().flatten().chain([(CHECKSUMS.into(), checksums)]) {
            let checksum = file.finish(folder, &name)?;
            files.insert(name, checksum);
        }
        let text = readme::of(record, layout, &sizes);
        files.insert(README.into(), folder.write(README, &|out| out.write_all(text.as_bytes()))?);
        record.completed(files).draft(folder)?.finish()?;
        let _ = fs::remove_dir_all(folder.join(UNFINISHED));

        let earlier = folder.left_over();
        Ledger::DATASET.write(folder, &earlier)?;
        let stale = left_over(folder.path(), &earlier.into_keys().collect());
        stale.iter().for_each(|it| listener(Event::Warning(it)));
        Ok(Tally::of_splits(&record.settings, sizes))
    }
}

/// Refuses an earlier data set's split that this one, with splits of these `sizes`, would leave.
fn refuse_other_splits(folder: &Folder, layout: &Layout, sizes: &[u64]) -> Result<(), Message> {
    let is_ours =
        |split: &str| layout.splits.iter().zip(sizes).any(|it| it.0 == split && *it.1 > 0);
    let earlier = folder.earlier();
    let mut splits = earlier.keys().filter_map(|it| it.strip_suffix(METADATA)?.strip_suffix('/'));
    let other = splits.find(|it| !is_ours(it) && folder.join(it).join(METADATA).exists());
    other.map_or(Ok(()), |split| {
        let why = message!(Folder: "this split is of an earlier data set, and would be loaded with \
            the new one, whose layouts it may share; delete it, or choose another ", Out);
        Err(why.at(folder.join(split), None))
    })
}

impl Sink<Example> for Tables<'_> {
    fn add(&mut self, example: &Example) -> Result<(), RunError> {
        let files = self.splits[self.layout.split_of(example.number)].iter_mut();
        files.zip(&example.parts).try_for_each(|((_, file), part)| file.append(part))?;
        let line =
            format!("{} {}\n", self.layout.stem(example.number), join(&example.checksums, " "));
        self.checksums.append(line.as_bytes())?;
        self.done += 1;
        if self.flushed.elapsed() >= FLUSH_EVERY {
            self.files().try_for_each(Growing::flush)?;
            self.flushed = Instant::now();
        }
        Ok(())
    }
}
