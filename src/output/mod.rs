//! Writing files so that each is whole or absent, whenever the process ends.

mod file;
mod folder;
mod unfinished;

use std::{
    io::{
        self,
        ErrorKind::{
            AlreadyExists, FileTooLarge, IsADirectory, NotADirectory, PermissionDenied,
            QuotaExceeded, ReadOnlyFilesystem, StorageFull,
        },
    },
    path::{Path, PathBuf},
};

pub(crate) use file::{Draft, same_file};
pub(crate) use folder::Folder;
pub(crate) use unfinished::abandon;

/// Why a file or folder could not be written.
#[derive(Debug, thiserror::Error)]
#[error("{}: cannot write: {cause}{}", path.display(), advice(cause))]
pub struct WriteError {
    path: PathBuf,
    #[source]
    cause: io::Error,
}

impl WriteError {
    /// For `map_err`: blames a failure on this path.
    pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self { path: path.into(), cause }
    }

    /// The kind of failure.
    pub fn kind(&self) -> io::ErrorKind {
        self.cause.kind()
    }

    pub(crate) fn is_disk_full(&self) -> bool {
        is_disk_full(&self.cause)
    }
}

fn is_disk_full(cause: &io::Error) -> bool {
    matches!(cause.kind(), StorageFull | QuotaExceeded | FileTooLarge)
}

fn advice(cause: &io::Error) -> &'static str {
    match cause.kind() {
        _ if is_disk_full(cause) => "; the disk or your quota is full, so free some space",
        PermissionDenied | ReadOnlyFilesystem => "; choose a folder that you may write to",
        AlreadyExists | NotADirectory => {
            "; a file stands where a folder should be, so choose another path"
        }
        IsADirectory => {
            "; a folder stands where the file should be, so move it or choose another path"
        }
        _ => "",
    }
}
