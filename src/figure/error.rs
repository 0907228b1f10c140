//! Why a figure cannot be drawn.

use std::io;

use super::{LONGEST_SIDE, MOST_SHAPED_CELLS, Style, View};
use crate::{Message, MessageKind, Shape, message::message};

/// Why a figure cannot be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.message())]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum DrawError {
    OutOfRange {
        flag: &'static str,
        value: f64,
        allowed: String,
    },
    TooManyPixels {
        width: u64,
        height: u64,
        most: u64,
    },
    TooLong {
        width: u32,
        height: u32,
        what: &'static str,
    },
    TooManyCells {
        shape: Shape,
        cells: u64,
    },
    OtherMaze,
    Font(Message),
    /// The style contradicts itself, passes a limit, or does not suit this maze or format.
    Invalid(Message),
    #[error(transparent)]
    Write(#[from] io::Error),
}

impl DrawError {
    /// For a figure whose limits were checked before, so that only the write can fail.
    pub(crate) fn into_io(self) -> std::io::Error {
        if let Self::Write(cause) = self { cause } else { std::io::Error::other(self) }
    }

    pub(crate) fn freehand_gif() -> Self {
        Self::Invalid(message!(Setting: "a GIF has too few colours for the picture that ",
            Dialect = "freehand", " draws over; use ", Format = "png", ", with ", After, " for some steps"))
    }

    pub(crate) fn freehand_player() -> Self {
        Self::Invalid(message!(Setting: "the player steps from cell to cell, but under ",
            Dialect = "freehand", " a picture has none; use ", Format = "png", ", with ", After, " for some steps"))
    }

    pub(crate) fn secret_player() -> Self {
        Self::Invalid(message!(Setting: "the player holds every step of the searches, and ",
            NoMetadata, " keeps them out; leave it out, or choose another format"))
    }

    /// A figure that is too large gets other advice where the cell does not decide its size.
    pub(crate) fn advising(self, style: &Style) -> Self {
        let lower = match style {
            Style { cell: Some(_), .. } => return self,
            Style { width: Some(width), .. } if width.in_inches().is_none() => {
                message!(Limit: Width)
            }
            Style { dpi: Some(_), .. } => message!(Limit: Dpi),
            Style { width: Some(_), .. } => message!(Limit: Width, " or ", Dpi),
            Style { view: View::Tree, .. }
            | Style { labels: Some(_), .. }
            | Style { font_size: Some(_), .. } => {
                message!(Limit: FontSize, " or ", Size)
            }
            _ => return self,
        };
        Self::Invalid(match self {
            Self::TooManyPixels { width, height, most } => message!(Limit:
                "the figure would be {width}x{height} pixels, over the limit of {most}; raise ",
                MaxPixels, ", or lower ", (lower)),
            Self::TooLong { width, height, .. } => message!(Limit:
                "the figure would be {width}x{height} pixels, but a side of this picture has at \
                 most {LONGEST_SIDE}; use ", Format = "svg", ", or lower ", (lower)),
            _ => return self,
        })
    }

    /// The error's kind, its text, and the settings that it names.
    pub fn message(&self) -> Message {
        match self {
            Self::OutOfRange { flag, value, allowed } => Message::with_flags(
                MessageKind::Setting,
                &format!("{flag} is {value}, but must be from {allowed}"),
            ),
            Self::TooManyPixels { width, height, most } => message!(Limit:
                "the figure would be {width}x{height} pixels, over the limit of {most}; lower ",
                Cell, ", raise ", MaxPixels, ", or use ", Format = "none"),
            Self::TooLong { width, height, what } => message!(Limit:
                "the figure would be {width}x{height} pixels, but {what} has at most {LONGEST_SIDE} \
                 a side; lower ", Cell, " or use ", Format = "svg"),
            Self::TooManyCells { shape, cells } => message!(Limit:
                "a PNG or GIF of {shape} cells holds at most {MOST_SHAPED_CELLS} over all panels, \
                 not {cells}; lower ", Size, ", draw one ", Solver, ", or use ", Format = "svg"),
            Self::OtherMaze => {
                message!(Input: "a search can only be drawn on the maze that it ran in")
            }
            Self::Font(message) | Self::Invalid(message) => message.clone(),
            Self::Write(error) => message!(Write: "{error}"),
        }
    }
}
