//! Loading mazes from files.
//!
//! Bytes go to the reader for their kind, which finds the walls and the clues to the ends. Whatever
//! a file leaves open becomes a doubt, and the doubts that no setting settles become warnings.

pub(crate) mod array;
mod choose;
mod clues;
mod decode;
mod dialect;
mod doubt;
mod error;
mod folder;
mod json;
mod picture;
mod read;
mod rooms;
mod scenario;
mod text;

use std::{fmt, path::Path};

pub(crate) use array::ARRAY;
pub use choose::Candidate;
use choose::Chooser;
use clues::Reading;
pub use dialect::Dialect;
pub use error::LoadError;
use error::{Cause, Fault, afford};
pub(crate) use folder::{Run, find_files, find_inputs, is_listed, may_be_maze};
use json::Saved;
pub(crate) use json::is_ours as is_our_json;
pub(crate) use picture::{Pictured, is_picture};
pub(crate) use read::has_costs;
pub(crate) use scenario::{Problem, Published, is_scenario};
pub(crate) use text::{CostTable, is_stroke};

use crate::{
    Message, Shape,
    generate::{Mask, Seed},
    maze::{Kind, MazeError, Puzzle, Size, short_cost},
    names::{a_few, join},
    search::{Ends, Placed},
};

pub(crate) const DEFAULT_MAX_CELLS: u64 = 250_000_000;
pub(crate) const DEFAULT_MAX_PIXELS: u64 = 1 << 31;

/// The text in a file, as every reader of mazes sees it. `None` if it is binary.
pub(crate) fn decode_text(bytes: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    decode::text(bytes).ok()
}

/// Reads mazes in every [`Dialect`], which it tells apart by their content.
///
/// ```
/// use mazerender::{Coord, Dialect, Loader};
///
/// let loaded = Loader::default().load("bend.txt", b"#S##\n#  E\n####\n")?;
/// assert_eq!(loaded.dialect(), Dialect::Tiles);
/// assert_eq!(loaded.puzzle().targets(), [Coord::new(1, 3)]);
/// assert!(loaded.warnings().is_empty());
/// # Ok::<(), mazerender::LoadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Loader {
    pub(crate) dialect: Option<Dialect>,
    pub(crate) wall: Option<String>,
    pub(crate) kind: Option<Kind>,
    pub(crate) max_cells: u64,
    pub(crate) max_pixels: u64,
    pub(crate) ends: Ends,
    pub(crate) seed: Seed,
}

impl Default for Loader {
    fn default() -> Self {
        Self {
            dialect: None,
            wall: None,
            kind: None,
            max_cells: DEFAULT_MAX_CELLS,
            max_pixels: DEFAULT_MAX_PIXELS,
            ends: Ends::default(),
            seed: Seed::new(0, 1),
        }
    }
}

impl Loader {
    /// Reads every file as this dialect.
    pub fn dialect(self, dialect: Dialect) -> Self {
        Self { dialect: Some(dialect), ..self }
    }

    /// Says what is wall: the characters in rows of tiles, the values in a matrix (with commas
    /// between them), or `dark` or `light` in a picture.
    pub fn wall(self, wall: &str) -> Self {
        Self { wall: Some(wall.into()), ..self }
    }

    /// Reads pictures as rooms or as tiles. One whose walls are as thick as its corridors allows both.
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Refuses mazes of more cells than this, solid ones included. The default is 250 million.
    pub fn max_cells(self, max_cells: u64) -> Self {
        Self { max_cells, ..self }
    }

    /// Refuses pictures of more pixels than this. The default is 2³¹.
    pub fn max_pixels(self, max_pixels: u64) -> Self {
        Self { max_pixels, ..self }
    }

    /// Overrules the ends that a file names. Those of a [`Dialect::Freehand`] picture are given as
    /// the row and column of a pixel.
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// Sets the seed that [`Endpoints::Random`](crate::Endpoints::Random) draws from.
    pub fn seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// Loads the maze in `bytes`. Errors and warnings call it `name`.
    pub fn load(&self, name: &str, bytes: &[u8]) -> Result<Loaded, LoadError> {
        self.explain(name, bytes).1
    }

    /// Like [`Self::load`], and gives every reading that was tried, the best first.
    pub(crate) fn explain(
        &self,
        name: &str,
        bytes: &[u8],
    ) -> (Vec<Candidate>, Result<Loaded, LoadError>) {
        let mut chooser = Chooser::default();
        let reading = self.interpret(bytes, &mut chooser).map_err(|fault| fault.in_file(name));
        (chooser.ranking, reading.and_then(|reading| self.place(name, reading)))
    }

    /// A PNG of a picture with its best reading drawn over it, even if that reading is refused.
    pub(crate) fn overlay(&self, name: &str, bytes: &[u8]) -> Result<Vec<u8>, LoadError> {
        let loaded = self.load(name, bytes).ok();
        picture::overlay(self, bytes, loaded.as_ref().map(Loaded::puzzle))
            .map_err(|cause| Fault::from(cause).in_file(name))
    }

    /// Loads a table with a cost for each cell of a maze.
    pub(crate) fn load_costs(&self, input: &crate::InputPath) -> Result<CostTable, LoadError> {
        let (bytes, name) =
            (self.clone().dialect(Dialect::Costs).read(input.path())?, input.name());
        let read = || CostTable::read(self, name.into(), &decode::text(&bytes)?);
        read().map_err(|fault| fault.in_file(&name.to_string_lossy()))
    }

    fn place(&self, name: &str, reading: Reading) -> Result<Loaded, LoadError> {
        let Reading { dialect, maze, declared, header_line, doubts, notes, saved, backdrop } =
            reading;
        let mut ends = self.ends;
        if backdrop.is_some() {
            // The settings name pixels, which the reader has declared as tiles.
            ends.start = ends.start.and(declared.start);
            ends.target = ends.target.and(declared.targets.first().copied());
        }
        let mut placed = ends.place_over(maze, &declared, self.seed).map_err(|error| {
            let line = header_line.filter(|_| self.blames_file(&error));
            Fault { line, cause: error.into() }.in_file(name)
        })?;
        if let Some(backdrop) = backdrop {
            placed.puzzle.set_backdrop(backdrop);
            placed.moved.iter_mut().for_each(|(_, cell)| *cell = placed.puzzle.shown(*cell));
        }
        let messages = doubt::warnings(name, doubts, &self.ends, &placed);
        let warnings = messages.iter().map(Message::to_string).collect();
        let notes = notes.into_iter().map(|note| note.at(name, None)).collect();
        Ok(Loaded { placed, dialect, messages, warnings, notes, saved })
    }

    /// Loads the maze in a file. The path `-` is standard input.
    pub fn load_file(&self, path: impl AsRef<Path>) -> Result<Loaded, LoadError> {
        let path = path.as_ref();
        self.load(&path.to_string_lossy(), &self.read(path)?)
    }

    /// Loads a picture whose dark part is the outline of a maze. Transparent counts as light.
    pub fn load_mask(&self, path: impl AsRef<Path>) -> Result<Mask, LoadError> {
        let path = path.as_ref();
        picture::mask(self, &self.read(path)?).map_err(|it| it.in_file(&path.to_string_lossy()))
    }

    fn interpret(&self, bytes: &[u8], chooser: &mut Chooser) -> Result<Reading, Fault> {
        if bytes.is_empty() {
            return Err(Cause::Empty.into());
        }
        match (self.dialect, picture::is_picture(bytes)) {
            (Some(Dialect::Picture), _) | (None, true) => {
                return picture::read(self, bytes, chooser);
            }
            (Some(Dialect::Freehand), _) => return picture::freehand::read(self, bytes, chooser),
            (Some(dialect), true) => return Err(Cause::NotDialect(dialect).into()),
            (_, false) => {}
        }
        let wall = self.wall.clone().filter(|_| picture::named_tone(self).is_none());
        text::read(&Self { wall, ..*self }, bytes, chooser)
    }

    /// Whether the end that cannot be placed is the file's own.
    fn blames_file(&self, error: &MazeError) -> bool {
        match error {
            MazeError::Outside { role, .. } | MazeError::InWall { role, .. } => {
                (if *role == "start" { self.ends.start } else { self.ends.target }).is_none()
            }
            _ => false,
        }
    }

    /// The size of a grid that is about to be allocated, if it is within the limit.
    fn allow(&self, rows: usize, cols: usize) -> Result<Size, Cause> {
        let size = u32::try_from(rows).ok().zip(u32::try_from(cols).ok());
        let size = size.map(|(rows, cols)| Size::new(rows, cols));
        let too_many = Cause::TooManyCells { rows, cols, limit: self.max_cells };
        size.filter(|size| size.area() <= self.max_cells).ok_or(too_many)
    }
}

/// A puzzle from a file, and how the file was read.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub(crate) placed: Placed,
    dialect: Dialect,
    messages: Vec<Message>,
    warnings: Vec<String>,
    notes: Vec<Message>,
    pub(crate) saved: Saved,
}

impl Loaded {
    /// The maze and its ends.
    pub fn puzzle(&self) -> &Puzzle {
        &self.placed.puzzle
    }

    /// Gives up the puzzle.
    pub fn into_puzzle(self) -> Puzzle {
        self.placed.puzzle
    }

    /// The dialect that the file was read as.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// A line for each thing that the file leaves open, with its place and how to settle it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The warnings, each with its kind and the settings that it names.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// What is worth knowing of a sound reading, such as another that is just as sound.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

impl fmt::Display for Loaded {
    /// `read as tiles: 9x11 tiles, 41 open, start 0,1, target 8,9`
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (puzzle, maze, targets) =
            (self.puzzle(), self.puzzle().maze(), self.puzzle().targets());
        write!(f, "read as {}: {} ", self.dialect, maze.size())?;
        if maze.shape() != Shape::Square {
            write!(f, "{} ", maze.shape())?;
        }
        write!(f, "{}, {} open, ", maze.kind(), maze.measures().cells)?;
        let unit = if puzzle.backdrop().is_some() { "at pixel " } else { "" };
        write!(f, "start {unit}{}, ", puzzle.shown(puzzle.start()))?;
        let noun = if targets.len() == 1 { "target" } else { "targets" };
        write!(
            f,
            "{noun} {unit}{}",
            a_few(targets.iter().map(|&it| puzzle.shown(it)), targets.len())
        )?;
        maze.cost_range()
            .map_or(Ok(()), |range| write!(f, ", costs {}", join(range.map(short_cost), " to ")))
    }
}
