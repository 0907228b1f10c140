//! Why a run cannot start or go on.

use crate::{
    Message, MessageKind, Setting, Settings,
    figure::DrawError,
    generate::RecipeError,
    load::LoadError,
    maze::{MazeError, Shape},
    message::message,
    output::WriteError,
    parallel::{Shortage, check_memory},
};

/// Why a run, or one maze of it, failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum RunError {
    #[error(transparent)]
    Maze(#[from] MazeError),
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Draw(#[from] DrawError),
    #[error(transparent)]
    Write(#[from] WriteError),
    NeedsSquares {
        what: &'static str,
        shape: Shape,
        instead: &'static str,
    },
    TooManyCells {
        size: String,
        cells: u64,
        most: u64,
    },
    NotEnoughMemory {
        needed: u64,
        available: u64,
    },
    /// What [`Batch::run`](crate::Batch::run) gives in place of [`Self::Invalid`].
    Refused(String),
    /// The settings contradict each other, or the files that are there.
    Invalid(Message),
}

impl RunError {
    /// The error's kind, its text, and the settings that it names.
    pub fn message(&self) -> Message {
        match self {
            Self::Maze(error) => error.message(),
            Self::Recipe(error) => error.message(),
            Self::Load(error) => error.message(),
            Self::Draw(error) => error.message(),
            Self::Write(error) => error.message(),
            Self::NeedsSquares { what, shape, instead } => Message::with_flags(
                MessageKind::Setting,
                &format!("{what} needs squares, but this is a {shape} maze; {instead}"),
            ),
            Self::TooManyCells { size, cells, most } => message!(Limit: Size = size,
                " has {cells} cells, over the limit of {most}; lower ", Size, " or raise ", MaxCells),
            Self::NotEnoughMemory { needed, available } => {
                let (needed, available) = (needed >> 20, available >> 20);
                message!(Limit: "one maze needs about {needed} MiB, but only {available} MiB of memory can be had; lower ", Size)
            }
            Self::Refused(why) => message!(Setting: "{why}"),
            Self::Invalid(message) => message.clone(),
        }
    }

    /// Fails if the work on one maze cannot have so many bytes.
    pub fn check_memory(bytes: u64) -> Result<(), Self> {
        check_memory(bytes)
            .map_err(|Shortage { needed, available }| Self::NotEnoughMemory { needed, available })
    }
}

impl From<Message> for RunError {
    fn from(message: Message) -> Self {
        Self::Invalid(message)
    }
}

impl Settings {
    /// The error of the file that a setting names. It is about the setting if a config gave that.
    pub(super) fn blame(&self, setting: Setting, error: LoadError) -> RunError {
        if self.is_from_file(setting) {
            error.message().about(Some(setting)).into()
        } else {
            error.into()
        }
    }
}
