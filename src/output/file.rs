//! One file, written under a temporary name and then renamed.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::TempPath;

use super::{
    WriteError,
    unfinished::{self, Listed},
};

/// A file that appears at its path only when it is finished. Dropped before, it leaves nothing.
pub(crate) struct Draft {
    out: BufWriter<File>,
    path: PathBuf,
    /// Absent when writing straight to a device or a pipe.
    temporary: Option<(TempPath, Listed)>,
}

impl Draft {
    /// A draft of the file that a user named, in a folder that is made if need be.
    pub fn at(path: &Path) -> Result<Self, WriteError> {
        let blame = WriteError::at(path);
        // A rename would replace a link, a device or a pipe, where the user means to write through.
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            let file = File::options().write(true).open(path).map_err(blame)?;
            return Ok(Self { out: BufWriter::new(file), path: path.into(), temporary: None });
        }
        let real =
            if path.is_symlink() { fs::canonicalize(path).map_err(&blame)? } else { path.into() };
        fs::create_dir_all(parent(&real)).map_err(blame)?;
        Self::made_in(parent(&real), real.clone())
    }

    /// `folder` must be on the file system of `path`.
    pub(super) fn made_in(folder: &Path, path: PathBuf) -> Result<Self, WriteError> {
        // Opened like any new file, so that its permissions follow the umask.
        let create = || {
            let mut names = tempfile::Builder::new();
            names
                .prefix(".mazerender-")
                .suffix(".tmp")
                .make_in(folder, |name| File::create_new(name))
        };
        let (file, listed) =
            unfinished::list(create, |file| file.path()).map_err(WriteError::at(&path))?;
        let (file, temporary) = file.into_parts();
        Ok(Self {
            out: BufWriter::with_capacity(64 << 10, file),
            path,
            temporary: Some((temporary, listed)),
        })
    }

    /// Writes the whole file and finishes it.
    pub fn fill(
        mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        write(&mut self.out).map_err(WriteError::at(&self.path))?;
        self.finish()
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        self.out.write_all(bytes).map_err(WriteError::at(&self.path))
    }

    pub fn finish(self) -> Result<(), WriteError> {
        let blame = WriteError::at(&self.path);
        drop(self.out.into_inner().map_err(|error| blame(error.into_error()))?);
        match self.temporary {
            Some((temporary, _listed)) => {
                temporary.persist(&self.path).map_err(|it| blame(it.error))
            }
            None => Ok(()),
        }
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether both paths lead to one file or folder that exists.
pub(crate) fn same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
