//! Writing files so that each is whole or absent, whenever the process ends.

mod backup;
mod checksum;
mod compare;
mod file;
mod folder;
mod growing;
mod lock;
pub(crate) mod naming;
mod recognise;
mod stream;
mod unfinished;

use std::{
    collections::BTreeSet,
    io::{
        self,
        ErrorKind::{
            AlreadyExists, FileTooLarge, IsADirectory, NotADirectory, PermissionDenied,
            QuotaExceeded, ReadOnlyFilesystem, ResourceBusy, StorageFull,
        },
    },
    path::{Path, PathBuf},
};

pub(crate) use checksum::Checksum;
pub(crate) use compare::Comparer;
pub use compare::Comparison;
pub(crate) use file::{Draft, real_path, same_file};
pub(crate) use folder::{Files, Folder, Ledger};
pub(crate) use growing::Growing;
pub(crate) use recognise::{looks_ours, looks_whole};
pub use unfinished::abandon_unfinished_files;

use crate::{
    Message,
    message::message,
    names::{a_few, counted},
};

/// Writes the whole of a file.
pub(crate) type Content<'a> = &'a dyn Fn(&mut dyn io::Write) -> io::Result<()>;

/// Writes the next part of a file.
pub(crate) type Part<'a> = &'a mut dyn FnMut(&mut dyn io::Write) -> io::Result<()>;

/// Where a run's files go.
pub(crate) trait Destination: Sync {
    /// Begins a file that is written as the run goes.
    fn begin(&self, name: &str) -> Result<Box<dyn OpenFile + '_>, WriteError>;

    fn write(&self, name: &str, content: Content) -> Result<Checksum, WriteError> {
        let mut file = self.begin(name)?;
        file.append(&mut |out| content(out))?;
        file.finish()
    }
}

/// A file of a [`Destination`], which counts only once it is finished.
pub(crate) trait OpenFile: Send {
    fn append(&mut self, part: Part) -> Result<(), WriteError>;
    fn finish(self: Box<Self>) -> Result<Checksum, WriteError>;
}

/// What to say of these files, if there are any, which an earlier run left in the folder.
pub(crate) fn left_over(folder: &Path, names: &BTreeSet<String>) -> Option<Message> {
    let (files, list) = (counted(names.len() as u64, "file"), a_few(names, names.len()));
    let them = if names.len() == 1 { "it" } else { "them" };
    (!names.is_empty()).then(|| {
        message!(Folder: "{files} left from an earlier run, and not part of this one: {list}; \
            delete {them} or choose another ", Out)
        .at(folder, None)
    })
}

/// Why a file or folder could not be written.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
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

    /// Whether the disk, a quota or a limit on files had no room.
    pub fn is_disk_full(&self) -> bool {
        matches!(self.kind(), StorageFull | QuotaExceeded | FileTooLarge)
    }

    /// The error's kind, its text, and the settings that it names.
    pub fn message(&self) -> Message {
        let (cause, advice) = (
            &self.cause,
            match self.kind() {
                _ if self.is_disk_full() => "; the disk or your quota is full, so free some space",
                PermissionDenied | ReadOnlyFilesystem => "; choose a folder that you may write to",
                AlreadyExists | NotADirectory => {
                    "; a file stands where a folder should be, so choose another path"
                }
                IsADirectory => {
                    "; a folder stands where the file should be, so move it or choose another path"
                }
                _ => "",
            },
        );
        let message = match self.kind() {
            ResourceBusy => {
                message!(Write: "cannot write: {cause}; wait for it, or choose another ", Out)
            }
            _ => message!(Write: "cannot write: {cause}{advice}"),
        };
        message.at(&self.path, None)
    }
}
