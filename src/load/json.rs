//! The JSON that mazerender writes.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, IgnoredAny, SeqAccess, Visitor},
};
use serde_json::{Map, Value};

use super::{Cause, Dialect, Fault, Loader, Reading, afford};
use crate::{
    generate::Seed,
    maze::{Coord, Geometry, Grid, Kind, Maze, SOLID, Shape, Size},
    names::ParseError,
    search::{Declared, Order},
};

const FORMAT: &str = "mazerender-maze";
const VERSION: u64 = 2;
/// The bytes for a cell's passages and for its cost, as they are parsed and then in the maze.
const PER_CELL: u64 = 3;
const PER_COST: u64 = 24;

/// Read first, because another version may give the other fields other meanings.
#[derive(Deserialize)]
struct Envelope {
    format: String,
    version: u64,
}

/// Read next, so that the size is checked before the cells take any memory.
#[derive(Deserialize)]
struct Outline {
    shape: String,
    kind: String,
    rows: usize,
    cols: usize,
    /// Only the lengths of the rows.
    costs: Option<Vec<Vec<IgnoredAny>>>,
}

#[derive(Deserialize)]
struct Body {
    start: Option<[u32; 2]>,
    #[serde(default)]
    targets: Vec<[u32; 2]>,
    passages: Passages,
    costs: Option<Vec<Box<[Option<f64>]>>>,
    // These do not decide the maze, so a value of the wrong kind is no error.
    #[serde(default)]
    order: Value,
    #[serde(default)]
    conventions: Value,
    #[serde(default)]
    seed_string: Value,
    #[serde(default)]
    index: Value,
}

/// How a maze's JSON says that it was made and searched.
#[derive(Clone, Debug, Default)]
pub(crate) struct Saved {
    pub seed: Option<Seed>,
    pub order: Option<Order>,
    /// The other rules that were not the default, by the names of their settings.
    pub conventions: Map<String, Value>,
}

/// The cells' bytes in one array, and the length of each row.
#[derive(Default)]
struct Passages {
    bytes: Vec<u8>,
    lengths: Vec<u32>,
}

pub(crate) fn is_ours(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

pub(super) fn read(loader: &Loader, text: &str) -> Result<Reading, Fault> {
    let Envelope { format, version } = parse(text)?;
    if format != FORMAT || version == 0 {
        return Err(invalid(format!("expected format {FORMAT:?} and version {VERSION}")));
    } else if version > VERSION {
        return Err(Cause::NewerVersion(version).into());
    }

    let outline: Outline = parse(text)?;
    let shape: Shape = outline.shape.parse().map_err(invalid::<ParseError>)?;
    let kind: Kind = outline.kind.parse().map_err(invalid::<ParseError>)?;
    if kind == Kind::Tiles && shape != Shape::Square {
        return Err(invalid("a maze of tiles must have the shape \"square\""));
    }
    let size = Size::new(outline.rows.try_into().unwrap_or(u32::MAX), 1);
    let size = match shape {
        // The rings fill only part of their rows and columns, so their own cells are counted.
        Shape::Polar => Size { cols: outline.cols.try_into().unwrap_or(u32::MAX), ..size },
        _ => loader.allow(outline.rows, outline.cols)?,
    };
    let grid = Grid::new(shape, size)?;
    if grid.len() as u64 > loader.max_cells {
        loader.allow(outline.rows, outline.cols)?;
    }

    let lengths = || (0..size.rows).map(|row| grid.row_len(row));
    let misshapen =
        |field| invalid(format!("{field:?} does not have the rows of a {size} {shape} maze"));
    let per_cost = match outline.costs {
        None => 0,
        Some(costs) if lengths().map(|it| it as usize).eq(costs.iter().map(Vec::len)) => PER_COST,
        Some(_) => return Err(misshapen("costs")),
    };
    afford((PER_CELL + per_cost) * grid.len() as u64)?;

    let Body { start, targets, passages, costs, order, conventions, seed_string, index } =
        parse(text)?;
    if grid.size() != size || !lengths().eq(passages.lengths) {
        return Err(misshapen("passages"));
    }
    let mut maze = build(grid, kind, &passages.bytes)?;
    if let Some(costs) = costs {
        let cost = |cell: Coord| costs[cell.row as usize][cell.col as usize].unwrap_or(f64::NAN);
        maze = maze
            .with_costs(cost)
            .map_err(|error| invalid(format!("{error}; correct \"costs\"")))?;
    }
    let cell = |[row, col]: [u32; 2]| Coord::new(row, col);
    let (start, targets) = (start.map(cell), targets.into_iter().map(cell).collect());
    let seed = seed_string.as_str().and_then(|seed| seed.parse().ok()).zip(index.as_u64());
    let saved = Saved {
        seed: seed.map(|(seed, index)| Seed::new(seed, index)),
        order: order.as_str().and_then(|order| order.parse().ok()),
        conventions: conventions.as_object().cloned().unwrap_or_default(),
    };
    let declared = Declared { start, targets, ..Declared::default() };
    Ok(Reading { saved, ..Reading::certain(Dialect::Json, maze, declared) })
}

fn invalid<T: ToString>(why: T) -> Fault {
    Cause::Json(why.to_string().chars().take(200).collect()).into()
}

/// Parses the object in `text`, which may stand in a code fence or under a comment.
fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    parse_from(text, &['{'])
}

/// Parses the value that begins at the first of these brackets.
pub(super) fn parse_from<T: DeserializeOwned>(text: &str, brackets: &[char]) -> Result<T, Fault> {
    let (before, object) = text.split_at(text.find(brackets).unwrap_or(0));
    serde_json::from_str(object.trim_end().trim_end_matches('`')).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let why = error.to_string().replace(&place, "; correct it or save the maze again");
        Fault { line: Some(before.matches('\n').count() + error.line()), ..invalid(why) }
    })
}

/// The maze with these bytes, if every passage in them is one that the maze can have.
fn build(grid: Grid, kind: Kind, bytes: &[u8]) -> Result<Maze, Fault> {
    let byte = |cell| bytes[grid.index(cell)];
    for cell in grid.coords().filter(|&cell| byte(cell) != SOLID) {
        for slot in 0..7 {
            let link = (slot < grid.slots()).then(|| grid.link(cell, slot)).flatten();
            let flaw = match (byte(cell) >> slot & 1 == 1, link.map(|it| (byte(it.to), it.back))) {
                (true, None) => "has a passage that leads off the grid",
                (true, Some((SOLID, _))) => "has a passage into a solid cell",
                (true, Some((other, back))) if other >> back & 1 == 0 => "has a one-sided passage",
                (false, Some((other, _))) if kind == Kind::Tiles && other != SOLID => {
                    "is not joined to an open tile beside it"
                }
                _ => continue,
            };
            return Err(Cause::Passages(cell, flaw).into());
        }
    }
    if kind == Kind::Tiles {
        return Ok(Maze::tiles(grid.size(), |cell| byte(cell) == SOLID)?);
    }
    let mut maze = Maze::walled(grid);
    maze.bytes_mut().copy_from_slice(bytes);
    Ok(maze)
}

impl<'de> Deserialize<'de> for Passages {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Passages {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element::<Vec<Option<u8>>>()? {
            self.lengths.push(row.len().try_into().unwrap_or(u32::MAX));
            // A number too large for any cell keeps a bit that leads off the grid.
            self.bytes.extend(row.iter().map(|cell| cell.map_or(SOLID, |it| it.min(SOLID - 1))));
        }
        Ok(self)
    }
}
