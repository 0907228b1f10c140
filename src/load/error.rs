//! Why a file cannot be loaded.

use super::Dialect;
use crate::{
    Message,
    maze::{Coord, MazeError, Size},
    message::message,
    names::counted,
    parallel::{Shortage, check_memory},
};

/// A file that cannot be loaded. It displays as one line: `name:line: cause; what to do`.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct LoadError {
    name: String,
    line: Option<usize>,
    cause: Cause,
}

impl LoadError {
    /// The line at fault, counted from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The error's kind, its text, and the settings that it names.
    pub fn message(&self) -> Message {
        self.cause.message().at(&self.name, self.line)
    }
}

/// The start of a value from a file, in quotes.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(24).collect::<String>())
}

/// Refuses a text whose reading is about to take more bytes than the process can have.
pub(super) fn afford(bytes: u64) -> Result<(), Cause> {
    check_memory(bytes).map_err(|_| Cause::TextMemory(bytes))
}

/// An error that does not know its file yet.
#[derive(Debug)]
pub(super) struct Fault {
    pub line: Option<usize>,
    pub cause: Cause,
}

impl Fault {
    pub fn in_file(self, name: &str) -> LoadError {
        LoadError { name: name.into(), line: self.line, cause: self.cause }
    }
}

impl<C: Into<Cause>> From<C> for Fault {
    fn from(cause: C) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

/// A variant that names a setting has its text in [`Self::message`].
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(super) enum Cause {
    #[error("no such file; check the path")]
    Missing,
    #[error("this is a folder; name a file in it, or use `mazerender batch`")]
    Folder,
    #[error("cannot be read: {0}")]
    Io(#[from] std::io::Error),
    #[error("the file is empty; save the maze again")]
    Empty,
    TooManyBytes(u64),
    #[error("the file has more than {0} {1}, the most that a maze file can have")]
    TooMany(usize, &'static str),
    TooManyCells {
        rows: usize,
        cols: usize,
        limit: u64,
    },
    #[error(
        "binary data, not a maze; save it as UTF-8 text, PNG, JPEG, GIF, BMP, WebP, TIFF, PNM or SVG"
    )]
    Binary,
    #[error("this line has characters that are not UTF-8; save the file as UTF-8")]
    NotUtf8,
    /// Why the file is not in a reader's format. It follows "as".
    #[error("{0}")]
    Unlike(String),
    /// No reading explains most of the file. The message says what was seen and tried.
    Unexplained(Message),
    NotDialect(Dialect),
    #[error(transparent)]
    Maze(#[from] MazeError),

    #[error("the header says {}, but the grid has {found}; correct one of them", counted(*said, "row"))]
    RowCount {
        said: u64,
        found: usize,
    },
    #[error("row has {}, but the header says {}", counted(*found as u64, "tile"), counted(*said, "column"))]
    RowLength {
        said: u64,
        found: usize,
    },
    #[error("the header says {said}, but the drawing has {found} rooms; correct one of them")]
    RoomCount {
        said: String,
        found: Size,
    },
    #[error(
        "this line interrupts the rows of the maze, as it has a word or symbols that they lack; correct it or remove it"
    )]
    Interrupted,
    MixedSeparators,
    NoSuchWall(String),
    #[error("{} at {cell} is no wall, floor or end; correct it", quoted(value))]
    BadValue {
        value: String,
        cell: Coord,
    },
    #[error("lists are nested too deeply; a maze is one list of rows")]
    TooDeep,
    #[error("the list of rows is never closed; the file may be cut off")]
    Unclosed,
    Misaligned,

    #[error("row has {}, but line {first} has {cols}; give every row as many", counted(*found as u64, "room"))]
    Ragged {
        found: usize,
        first: usize,
        cols: usize,
    },
    #[error("rooms {0} and {1} disagree on the wall between them; correct one of them")]
    Disputed(Coord, Coord),
    #[error("not a room; write {0}, and then 0 or 1 for each side")]
    BadRecord(&'static str),
    #[error(
        "room number {0} in the list lacks its place or a side; give it true or false for all four"
    )]
    BadObject(usize),
    #[error("{} listed for a maze of {size}; list each room once", counted(*found as u64, "room"))]
    RecordCount {
        found: usize,
        size: Size,
    },
    #[error("room {0} is listed twice; list each room once")]
    RecordTwice(Coord),

    #[error("no table of costs found; write a row of numbers on each line")]
    NoCosts,
    #[error("{0} is no cost; use a number from 0 to 1e280, or # for a wall")]
    BadCost(String),
    #[error(
        "the {0} in {1} may set off thousands or decimals; leave it out, or add a 0 after the decimals"
    )]
    Thousands(&'static str, String),
    #[error("the open cell {0} has no cost; give it a number")]
    NoCost(Coord),
    #[error("row has {}, but the first has {first}; give every row as many", counted(*found as u64, "value"))]
    CostsRagged {
        first: usize,
        found: usize,
    },
    #[error("the table has {}, but the maze is {maze}; give a cost for each of its cells", counted(*found as u64, "row"))]
    CostRows {
        maze: Size,
        found: usize,
    },
    #[error("row has {}, but the maze has {needed} cells there; give a cost for each", counted(*found as u64, "value"))]
    CostColumns {
        needed: usize,
        found: usize,
    },

    #[error(
        "not a problem; write it as bucket, map, width, height, start x and y, goal x and y, and length"
    )]
    ScenarioLine,
    #[error("no problems found; write each on a line, with tabs or spaces between its fields")]
    NoProblems,
    #[error("the map {0} is missing; put it beside the scenario")]
    NoMap(String),
    #[error(
        "the problem is for a map of {said}, but {name} is {found}; correct the line, or use the scenario's own map"
    )]
    MapSize {
        name: String,
        said: Size,
        found: Size,
    },

    #[error("invalid maze JSON: {0}")]
    Json(String),
    #[error("maze JSON of version {0} is newer than this program; upgrade mazerender")]
    NewerVersion(u64),
    #[error("cell {0} {1}; correct \"passages\"")]
    Passages(Coord, &'static str),

    #[error("not a picture; use PNG, JPEG, GIF, BMP, WebP, TIFF, PBM, PGM, PPM or SVG")]
    NotPicture,
    #[error("the picture is damaged or cut off ({0}); save it again")]
    Damaged(String),
    #[error("this kind of picture is not read ({0}); save it as a PNG")]
    Unsupported(String),
    TooManyPixels {
        width: u32,
        height: u32,
        limit: u64,
    },
    #[error("a picture of {width}x{height} pixels is too large to decode; scale it down")]
    TooLargeToDecode {
        width: u32,
        height: u32,
    },
    // What is free changes from run to run, and must not reach a batch's files.
    #[error("the picture needs about {} MiB, more memory than can be had; scale it down", .0.needed >> 20)]
    Memory(#[from] Shortage),
    #[error("reading this text needs about {} MiB, more memory than can be had; use a smaller maze, or allow more memory", .0 >> 20)]
    TextMemory(u64),
    #[error("the SVG has too many large shapes and layers to render; save it as a PNG")]
    SvgWork,
    #[error("the SVG repeats its parts too often to render; save it as a PNG")]
    SvgCopies,
    #[error("the SVG nests more than {0} elements and references; save it as a PNG")]
    SvgChain(usize),
    #[error("the SVG uses filters, which are not rendered; save it as a PNG")]
    Filters,
    #[error("the SVG's layers need about {} MiB of memory, too much to render; save it as a PNG", .0 >> 20)]
    SvgLayers(u64),
    #[error(
        "the SVG gives var({0}) no value, or several; write the value out, or save it as a PNG"
    )]
    SvgVariable(String),
    #[error(
        "the SVG uses vector-effect at several scales, which is not rendered; save it as a PNG"
    )]
    SvgStrokes,
    #[error("the picture is blank; draw dark walls on a light ground")]
    Blank,
    #[error("the picture shows several mazes; crop it to one, or load the maze's JSON")]
    SeveralMazes,
    NoCorridors,
    #[error("the corridors are too narrow for a picture this large; crop it to the maze")]
    TooFine,
    /// A pixel that a setting names is no place for an end.
    BadEnd(Message),
}

impl Cause {
    pub fn message(&self) -> Message {
        match self {
            Self::TooManyBytes(most) => message!(Limit:
                "the file has more than {most} bytes; raise ", MaxCells, " if it is a maze"),
            Self::TooManyCells { rows, cols, limit } => {
                message!(Limit: "a {rows}x{cols} maze has more than {limit} cells; raise ", MaxCells)
            }
            Self::TooManyPixels { width, height, limit } => message!(Limit:
                "a picture of {width}x{height} has more than {limit} pixels; raise ", MaxPixels),
            Self::NotDialect(dialect) => message!(Input:
                "not written in the {dialect} dialect; change ", Dialect, " or leave it out"),
            Self::MixedSeparators => message!(Input:
                "only some rows have separators between their values; correct them, or pass ",
                Dialect = "tiles", " and ", Wall, " if spaces are floor"),
            Self::NoSuchWall(wall) => message!(Setting:
                Wall = quoted(wall), " names nothing in this maze; change it or leave it out"),
            Self::Misaligned => message!(Input:
                "the walls here do not line up with the others; correct them, or pass ",
                Dialect = "tiles", " to read each character as a tile"),
            Self::Unexplained(message) => message.clone(),
            Self::BadEnd(message) => message.clone(),
            Self::NoCorridors => message!(Input:
                "no corridors found between the lines of the picture; if it shows a maze, pass ",
                Wall = "dark", " or ", Wall = "light"),
            Self::Maze(error) => error.message(),
            Self::TooMany(..)
            | Self::TooLargeToDecode { .. }
            | Self::Memory(_)
            | Self::TextMemory(_) => {
                message!(Limit: "{self}")
            }
            Self::SvgWork | Self::SvgCopies | Self::SvgChain(_) | Self::SvgLayers(_) => {
                message!(Limit: "{self}")
            }
            _ => message!(Input: "{self}"),
        }
    }

    pub fn at(self, line: usize) -> Fault {
        Fault { line: Some(line), cause: self }
    }
}
