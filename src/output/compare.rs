//! A destination that writes nothing, and finds the files that writing would change.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::{Checksum, Destination, Files, OpenFile, Part, WriteError, checksum::Summing};
use crate::parallel::lock;

/// How the files that are there differ from those that a run would write. Each list is sorted.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Comparison {
    /// The files that it would write, and that are not there.
    pub missing: Vec<PathBuf>,
    /// The files that it would write otherwise.
    pub changed: Vec<PathBuf>,
    /// The files of earlier runs that it would not write.
    pub left_over: Vec<PathBuf>,
}

impl Comparison {
    /// Whether the files are as the run would leave them.
    pub fn is_current(&self) -> bool {
        self.missing.is_empty() && self.changed.is_empty() && self.left_over.is_empty()
    }
}

#[derive(Default)]
pub(crate) struct Comparer {
    folder: PathBuf,
    /// The files of earlier runs that nothing has been compared with.
    earlier: Mutex<Files>,
    found: Mutex<Comparison>,
}

impl Comparer {
    pub fn new(folder: &Path, mut earlier: Files) -> Self {
        earlier.retain(|name, _| folder.join(name).is_file());
        Self { folder: folder.into(), earlier: earlier.into(), ..Self::default() }
    }

    /// Like [`Destination::begin`], for a file anywhere.
    pub fn open(&self, path: PathBuf) -> Box<dyn OpenFile + '_> {
        let file = path.is_file().then(|| File::open(&path).ok()).flatten().map(BufReader::new);
        let out = Summing::new(ReadAlong { file, is_same: true });
        Box::new(Compared { found: &self.found, path, out })
    }

    /// The earlier runs' files that this one would not write.
    pub fn left_over(&self) -> Files {
        std::mem::take(&mut lock(&self.earlier))
    }

    /// `left_over` are the names to report as such.
    pub fn finish(&self, left_over: &BTreeSet<String>) -> Comparison {
        let mut found = std::mem::take(&mut *lock(&self.found));
        found.missing.sort();
        found.changed.sort();
        found.left_over = left_over.iter().map(|name| self.folder.join(name)).collect();
        found
    }
}

impl Destination for Comparer {
    fn begin(&self, name: &str) -> Result<Box<dyn OpenFile + '_>, WriteError> {
        lock(&self.earlier).remove(name);
        Ok(self.open(self.folder.join(name)))
    }
}

struct Compared<'a> {
    found: &'a Mutex<Comparison>,
    path: PathBuf,
    out: Summing<ReadAlong>,
}

impl OpenFile for Compared<'_> {
    fn append(&mut self, part: Part) -> Result<(), WriteError> {
        part(&mut self.out).map_err(WriteError::at(&self.path))
    }

    fn finish(self: Box<Self>) -> Result<Checksum, WriteError> {
        let (checksum, ReadAlong { file, is_same }) = (self.out.checksum(), self.out.out);
        match file.map(|mut rest| is_same && rest.fill_buf().is_ok_and(<[u8]>::is_empty)) {
            None => lock(self.found).missing.push(self.path),
            Some(false) => lock(self.found).changed.push(self.path),
            Some(true) => {}
        }
        Ok(checksum)
    }
}

/// A writer that holds what it gets against a file.
struct ReadAlong {
    file: Option<BufReader<File>>,
    is_same: bool,
}

impl Write for ReadAlong {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(file) = self.file.as_mut().filter(|_| self.is_same) {
            let mut old = vec![0; bytes.len()];
            self.is_same = file.read_exact(&mut old).is_ok() && old == bytes;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
