//! An output folder, which one run at a time writes into.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    Draft, WriteError,
    unfinished::{self, Listed},
};

const LOCK: &str = ".mazerender-lock";

/// Drafts are made in a folder of their own, where a file system finds their names faster than among
/// thousands of figures. Only the lock's holder writes there, so the next one may empty it.
const DRAFTS: &str = ".mazerender-drafts";

#[derive(Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    drafts: (PathBuf, Listed),
    /// The operating system releases it when the process ends, however that happens.
    _lock: ((File, PathBuf), Listed),
}

impl Folder {
    /// Makes the folder if need be, locks it, and removes the drafts of a run that was killed.
    pub fn open(path: &Path) -> Result<Self, WriteError> {
        let blame = WriteError::at(path);
        fs::create_dir_all(path).map_err(&blame)?;
        let lock = unfinished::list(|| lock(path.join(LOCK)), |(_, path)| path).map_err(&blame)?;
        let make = || {
            let _ = fs::remove_dir_all(path.join(DRAFTS));
            fs::create_dir(path.join(DRAFTS))?;
            std::path::absolute(path.join(DRAFTS))
        };
        let drafts = unfinished::list(make, |path| path).map_err(blame)?;
        Ok(Self { path: path.into(), drafts, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub fn make_subfolder(&self, name: &str) -> Result<(), WriteError> {
        fs::create_dir_all(self.join(name)).map_err(WriteError::at(&self.join(name)))
    }

    pub fn draft(&self, name: &str) -> Result<Draft, WriteError> {
        Draft::made_in(&self.drafts.0, self.join(name))
    }

    pub fn write(
        &self,
        name: &str,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        self.draft(name)?.fill(write)
    }

    pub fn copy_in(&self, name: &str, from: &Path) -> Result<(), WriteError> {
        self.write(name, |out| io::copy(&mut File::open(from)?, out).map(drop))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir(&self.drafts.0);
        let _ = fs::remove_file(self.join(LOCK));
    }
}

fn lock(path: PathBuf) -> io::Result<(File, PathBuf)> {
    loop {
        let file = File::options().append(true).create(true).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                let busy =
                    "another run is writing into this folder; wait for it, or choose another --out";
                return Err(io::Error::new(io::ErrorKind::ResourceBusy, busy));
            }
            // The holder before may have removed the file between the opening and the locking.
            Ok(()) if !is_still_at(&file, &path) => {}
            // A file system without locks is no reason to refuse the run.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok((file, path)),
        }
    }
}

#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path)
        .is_ok_and(|named| file.metadata().map_or(true, |held| held.ino() == named.ino()))
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}
