//! An output folder, which one run at a time writes into.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    Draft, WriteError,
    file::DRAFT_SUFFIX,
    unfinished::{self, Listed},
};

const LOCK: &str = ".mazerender-lock";

/// Drafts with this prefix are made only under the lock, so its next holder may remove them.
const DRAFT_PREFIX: &str = ".mazerender-";

#[derive(Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    /// The operating system releases it when the process ends, however that happens.
    _lock: ((File, PathBuf), Listed),
}

impl Folder {
    /// Makes the folder if need be, locks it, and removes the drafts of a run that was killed.
    pub fn open(path: &Path) -> Result<Self, WriteError> {
        let blame = WriteError::at(path);
        fs::create_dir_all(path).map_err(&blame)?;
        let lock = unfinished::list(|| lock(path.join(LOCK)), |(_, path)| path).map_err(blame)?;
        sweep(path);
        Ok(Self { path: path.into(), _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// Makes a folder inside this one. The lock covers it too.
    pub fn make_subfolder(&self, name: &str) -> Result<(), WriteError> {
        let path = self.join(name);
        fs::create_dir_all(&path).map_err(WriteError::at(&path))?;
        sweep(&path);
        Ok(())
    }

    pub fn draft(&self, name: &str) -> Result<Draft, WriteError> {
        Draft::with_prefix(self.join(name), DRAFT_PREFIX)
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

fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name
            .to_str()
            .is_some_and(|name| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
