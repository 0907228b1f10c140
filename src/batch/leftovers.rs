//! Figures and reports in the output folder that an earlier run wrote and this one does not. They are never
//! deleted, but a reader of the folder could take them for this run's.

use std::{collections::HashSet, fs, path::Path};

use super::{Record, journal::SUMMARY, naming};
use crate::{
    job::Format,
    names::{a_few, counted},
    report::stale_pages,
    summary::{Row, Rows},
};

pub(super) struct Leftovers<'a> {
    folder: &'a Path,
    record: Record,
    /// The stems of the loaded mazes of the run before and of this one. Generated mazes are known by
    /// their numbers, so that no list grows with the count.
    earlier: HashSet<String>,
    ours: HashSet<String>,
}

impl<'a> Leftovers<'a> {
    /// Call this before the folder's record is replaced.
    pub fn new(folder: &'a Path, record: &Record) -> Self {
        let before = Record::read(folder).ok().flatten().filter(|before| !before.inputs.is_empty());
        let rows = before
            .and_then(|before| Rows::open(&folder.join(SUMMARY), &before.list("solver")).ok());
        let loaded = rows.into_iter().flatten().filter(is_loaded);
        let earlier = loaded.map(|row| row.text("name").into()).collect();
        Self { folder, record: record.clone(), earlier, ours: HashSet::new() }
    }

    pub fn note(&mut self, row: &Row) {
        if is_loaded(row) {
            self.ours.insert(row.text("name").into());
        }
    }

    /// `inputs` are the lower-case names of the run's inputs in the folder.
    pub fn warning(&self, inputs: &HashSet<String>) -> Option<String> {
        let (record, formats) = (&self.record, self.record.list::<Format>("format"));
        let generated = !record.setting("generator").is_null();
        let is_left_over = |name: &String| {
            let (stem, extension) = name.rsplit_once('.')?;
            let (format, number) = (extension.parse().ok()?, naming::number_in(stem));
            let is_our_number = |it| {
                generated
                    && it <= record.mazes
                    && record.shard().has(it)
                    && naming::numbered(it, record.mazes) == stem
            };
            let is_ours = formats.contains(&format)
                && (self.ours.contains(stem) || number.is_some_and(is_our_number));
            Some(
                (number.is_some() || self.earlier.contains(stem))
                    && !is_ours
                    && !inputs.contains(&name.to_lowercase()),
            )
        };
        let names = fs::read_dir(self.folder)
            .ok()?
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok());
        let (mut count, mut first) = (0, Vec::new());
        let pages = stale_pages(self.folder, &record.list("report"));
        for name in names.filter(|name| is_left_over(name) == Some(true)).chain(pages) {
            count += 1;
            first.push(name);
            first.sort();
            first.truncate(8);
        }
        (count > 0).then(|| {
            format!(
                "{}: {} left from an earlier run, and not part of this one: {}; delete them or choose another --out",
                self.folder.display(),
                counted(count as u64, "file"),
                a_few(first, count)
            )
        })
    }
}

/// Whether the row is of a loaded maze whose files were written.
fn is_loaded(row: &Row) -> bool {
    row.status().is_some() && !row.text("source").is_empty()
}
