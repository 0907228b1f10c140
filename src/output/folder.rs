//! An output folder, in which one run at a time replaces only the files of earlier runs.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
};

use super::{
    Checksum, Destination, Draft, OpenFile, Part, WriteError, backup,
    lock::Lock,
    unfinished::{self, Listed},
};
use crate::{Event, Listener, message::message, parallel::lock};

/// Drafts are made in a folder of their own, where a file system finds their names faster than among
/// thousands of figures. Only the lock's holder writes there, so the next one may empty it.
const DRAFTS: &str = ".mazerender-drafts";

/// Files by their paths from the folder, with what each held when we wrote it.
pub(crate) type Files = BTreeMap<String, Checksum>;

/// The hidden file that lists those of a command's files that no record of a run does.
#[derive(Clone, Copy)]
pub(crate) struct Ledger<'a>(pub &'a str);

impl Ledger<'_> {
    pub const BATCH: Self = Self(".mazerender-batch-files");
    pub const DATASET: Self = Self(".mazerender-dataset-files");
    pub const EXPERIMENT: Self = Self(".mazerender-experiment-files");
    pub const GRADE: Self = Self(".mazerender-grade-files");

    pub fn read(self, folder: &Path) -> Option<Files> {
        serde_json::from_slice(&fs::read(folder.join(self.0)).ok()?).ok()
    }

    pub fn write(self, folder: &Folder, files: &Files) -> Result<(), WriteError> {
        if files.is_empty() {
            let _ = fs::remove_file(folder.join(self.0));
            return Ok(());
        }
        let mut draft = folder.draft(self.0)?;
        draft.append(|out| Ok(serde_json::to_writer_pretty(out, files)?))?;
        draft.finish().map(drop)
    }
}

pub(crate) struct Folder<'a> {
    path: PathBuf,
    /// Absent, like the lock, in a folder that is shared.
    drafts: Option<(PathBuf, Listed)>,
    /// The files of earlier runs that this one has not yet replaced or kept.
    earlier: Mutex<Files>,
    listener: Listener<'a>,
    _lock: Option<Lock>,
}

impl<'a> Folder<'a> {
    /// Makes the folder if need be, locks it, and removes the drafts of a run that was killed.
    /// `listener` hears of each backup.
    pub fn open(path: &Path, listener: Listener<'a>) -> Result<Self, WriteError> {
        let blame = WriteError::at(path);
        fs::create_dir_all(path).map_err(&blame)?;
        let lock = Lock::take(path).map_err(&blame)?;
        let make = || {
            let _ = fs::remove_dir_all(path.join(DRAFTS));
            fs::create_dir(path.join(DRAFTS))?;
            std::path::absolute(path.join(DRAFTS))
        };
        let drafts = Some(unfinished::list(make, |path| path).map_err(blame)?);
        Ok(Self {
            path: path.into(),
            drafts,
            earlier: Mutex::default(),
            listener,
            _lock: Some(lock),
        })
    }

    /// A folder in which a run has a few files, and other runs may write theirs at the same time.
    pub fn shared(path: &Path, listener: Listener<'a>) -> Result<Self, WriteError> {
        let path = if path == Path::new("") { Path::new(".") } else { path };
        fs::create_dir_all(path).map_err(WriteError::at(path))?;
        Ok(Self {
            path: path.into(),
            drafts: None,
            earlier: Mutex::default(),
            listener,
            _lock: None,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The files that may be replaced without a backup, as long as they are unchanged.
    pub fn earlier(&self) -> MutexGuard<'_, Files> {
        lock(&self.earlier)
    }

    /// The earlier runs' files that are still there.
    pub fn left_over(&self) -> Files {
        let mut files = std::mem::take(&mut *self.earlier());
        files.retain(|name, _| self.join(name).is_file());
        files
    }

    pub fn draft(&self, name: &str) -> Result<Draft, WriteError> {
        Draft::made_in(self.drafts.as_ref().map_or(&self.path, |it| &it.0), self.join(name))
    }

    /// Finishes the draft of this name. A file that is not ours is first given a backup name.
    pub fn put(&self, name: &str, draft: Draft) -> Result<Checksum, WriteError> {
        draft.finish_after(|replacement| self.make_way(name, replacement))
    }

    pub(super) fn make_way(&self, name: &str, replacement: &Path) -> io::Result<()> {
        let (path, ours) = (self.join(name), self.earlier().remove(name));
        if let Some(backup) = backup::make(&path, ours, replacement)? {
            let (file, backup) = (path.display(), backup.display());
            (self.listener)(Event::Note(&message!(Backup: "{file} is not as an earlier run of \
                this command left it, so it is kept as {backup}")));
        }
        Ok(())
    }

    /// Gives what has this name a backup name, and says `why`.
    pub fn set_aside(&self, name: &str, why: &str) -> Result<(), WriteError> {
        let path = self.join(name);
        let backup = backup::rename(&path).map_err(WriteError::at(&path))?;
        let (path, backup) = (path.display(), backup.display());
        (self.listener)(Event::Note(&message!(Backup: "{path} {why}, so it is kept as {backup}")));
        Ok(())
    }

    pub fn copy_in(&self, name: &str, from: &Path) -> Result<Checksum, WriteError> {
        self.write(name, &|out| io::copy(&mut File::open(from)?, out).map(drop))
    }
}

impl Destination for Folder<'_> {
    fn begin(&self, name: &str) -> Result<Box<dyn OpenFile + '_>, WriteError> {
        Ok(Box::new(Drafted { folder: self, name: name.into(), draft: self.draft(name)? }))
    }
}

struct Drafted<'a> {
    folder: &'a Folder<'a>,
    name: String,
    draft: Draft,
}

impl OpenFile for Drafted<'_> {
    fn append(&mut self, part: Part) -> Result<(), WriteError> {
        self.draft.append(part)
    }

    fn finish(self: Box<Self>) -> Result<Checksum, WriteError> {
        self.folder.put(&self.name, self.draft)
    }
}

impl Drop for Folder<'_> {
    fn drop(&mut self) {
        self.drafts.iter().for_each(|it| _ = fs::remove_dir(&it.0));
    }
}
