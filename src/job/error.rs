//! Why a run cannot start or go on.

use crate::{
    figure::DrawError,
    generate::RecipeError,
    load::LoadError,
    maze::{MazeError, Shape},
    output::WriteError,
};

/// Why a batch, or one maze of it, failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
    #[error("{what} needs squares, but this is a {shape} maze; {instead}")]
    NeedsSquares { what: &'static str, shape: Shape, instead: &'static str },
    #[error(
        "--size {size} has {cells} cells, over the limit of {most}; lower --size or raise --max-cells"
    )]
    TooManyCells { size: String, cells: u64, most: u64 },
    #[error("one maze needs about {} MiB, but only {} MiB of memory can be had; lower --size", needed >> 20, available >> 20)]
    NotEnoughMemory { needed: u64, available: u64 },
    /// The settings contradict each other, or the files that are there.
    #[error("{0}")]
    Refused(String),
}
