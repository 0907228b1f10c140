//! The mazes of a data set, from the `metadata.jsonl` of each of its splits. A line has all of its
//! maze, so a split can be copied or filtered.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{
    answers::MOST_ANSWERS,
    mazes::{Named, Origin},
};
use crate::{
    Command, Coord, InputPath, Loader, Maze, Message, Puzzle, Settings, Shape, Size,
    dataset::METADATA, job::Input, message::message, run::Record,
};

const LONGEST_LINE: usize = 512 << 20;

#[derive(Deserialize)]
struct Line {
    name: String,
    index: Option<u64>,
    text: String,
    start: [u32; 2],
    target: [u32; 2],
    costs: Option<Vec<Vec<Option<f64>>>>,
}

pub(super) fn is_metadata(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == METADATA)
}

/// The mazes of a data set, of one of its splits, or of a split's `metadata.jsonl`; and the settings
/// that it was made with, if its record is there. `None` if the input is none of these.
pub(super) fn read(
    input: &InputPath,
    loader: &Loader,
) -> Result<Option<(Vec<Named>, Settings)>, Message> {
    let (files, mut mazes) = (metadata_files(&input.path()), Vec::new());
    let settings = recorded(input, !files.is_empty())?;
    for file in files.iter().map(|it| input.inside(it)) {
        for_each_line(&file, |text, number| {
            if mazes.len() == MOST_ANSWERS {
                return Err(
                    message!(Limit: "there are more than {MOST_ANSWERS} mazes; grade one split at a time"),
                );
            }
            let line = serde_json::from_str::<Line>(text).map_err(|error| {
                message!(Input: "not a maze of a data set ({error}); write the data set again")
            })?;
            let origin = match line.puzzle(loader) {
                Ok(puzzle) => Origin::Given(puzzle.into()),
                Err(why) => {
                    Origin::File(Input::failed(file.clone(), why.at(file.name(), Some(number))))
                }
            };
            mazes.push(Named::new(line.name, origin, line.index.unwrap_or(1)));
            Ok(())
        })?;
    }
    Ok((!files.is_empty()).then(|| (mazes, settings.unwrap_or_default())))
}

fn metadata_files(path: &Path) -> Vec<PathBuf> {
    let own = if is_metadata(path) { path.into() } else { path.join(METADATA) };
    if own.is_file() {
        return vec![own];
    }
    let splits = fs::read_dir(path).into_iter().flatten().flatten();
    let mut files: Vec<_> = splits.map(|it| it.path().join(METADATA)).collect();
    files.retain(|it| it.is_file());
    files.sort();
    files
}

/// The settings of the data set that the input is, or is a split of. Refuses one that is unfinished,
/// whose splits may have no metadata yet.
fn recorded(input: &InputPath, has_metadata: bool) -> Result<Option<Settings>, Message> {
    let path = input.path();
    let folder = if is_metadata(&path) { path.parent().unwrap_or(&path) } else { &path };
    let folder = fs::canonicalize(Path::new(".").join(folder)).unwrap_or_default();
    for root in folder.ancestors().take(2).filter(|_| folder.is_dir()) {
        let record = Record::read(root).ok().flatten();
        let Some(record) = record.filter(|it| it.command() == Command::Dataset) else { continue };
        let is_split = record.settings.split().names().any(|it| root.join(it) == folder);
        if record.complete && has_metadata {
            return Ok(Some(record.settings));
        } else if !record.complete && (root == folder || is_split) {
            let why = message!(Folder: "the data set here is not finished; run its command again with ", Resume);
            return Err(why.at(if root == folder { input.name() } else { root }, None));
        }
    }
    Ok(None)
}

/// Gives `visit` each line that is not blank, with its number. The whole may not fit in memory.
fn for_each_line(
    file: &InputPath,
    mut visit: impl FnMut(&str, usize) -> Result<(), Message>,
) -> Result<(), Message> {
    let unread = |error| message!(Input: "it cannot be read: {error}").at(file.name(), None);
    let mut source = BufReader::new(File::open(file.path()).map_err(unread)?);
    let (mut decoder, mut text, mut number) = (encoding_rs::UTF_8.new_decoder(), String::new(), 0);
    let mut line = String::new();
    loop {
        let bytes = source.fill_buf().map_err(unread)?;
        let is_last = bytes.is_empty();
        text.clear();
        text.reserve(3 * bytes.len() + 16);
        let (_, len, _) = decoder.decode_to_string(bytes, &mut text, is_last);
        source.consume(len);
        for piece in text.split_inclusive('\n').chain(is_last.then_some("\n")) {
            line.push_str(piece);
            if line.len() > LONGEST_LINE {
                let most = LONGEST_LINE >> 20;
                let why = message!(Limit: "the line has more than {most} MiB; check that it is the right file");
                return Err(why.at(file.name(), Some(number + 1)));
            } else if piece.ends_with('\n') {
                number += 1;
                if !line.trim().is_empty() {
                    visit(&line, number).map_err(|it| it.at(file.name(), Some(number)))?;
                }
                line.clear();
            }
        }
        if is_last {
            return Ok(());
        }
    }
}

impl Line {
    /// The text is our JSON, or rows of `#` and floor, perhaps under a classroom file's numbers. That
    /// of rooms is their tile form, while the ends are counted in rooms. A data set has too many
    /// mazes for each to go through every dialect's reader.
    fn puzzle(&self, loader: &Loader) -> Result<Puzzle, Message> {
        let max_cells = loader.max_cells;
        if self.text.starts_with('{') {
            let loaded =
                Loader::default().max_cells(max_cells).load(&self.name, self.text.as_bytes());
            return loaded.map(|it| it.into_puzzle()).map_err(|error| error.message());
        }
        let rows = self.text.lines().skip_while(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        let rows: Vec<_> = rows.map(str::as_bytes).collect();
        let cols = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        if !rows.concat().iter().all(|it| b"# .".contains(it) || it.is_ascii_uppercase()) {
            return Err(
                message!(Input: "its text is not rows of # and spaces; write the data set again"),
            );
        } else if rows.len() as u64 * cols as u64 > max_cells {
            return Err(
                message!(Limit: "its text has more than {max_cells} tiles; raise ", MaxCells),
            );
        }
        let tile = |at: Coord| rows.get(at.row as usize)?.get(at.col as usize).copied();
        let (is_wall, size) =
            (|at| tile(at) == Some(b'#'), Size::new(rows.len() as u32, cols as u32));
        let [start, target] = [self.start, self.target].map(|[row, col]| Coord::new(row, col));
        // Among rooms, the start's mark is never at its own row and column.
        let of_rooms =
            rooms(size, is_wall).filter(|it| tile(start) != Some(b'S') && !it.is_solid(start));
        let halving = u32::from(of_rooms.is_some());
        let maze = of_rooms.map_or_else(|| Maze::tiles(size, is_wall), Ok);
        let marked = (0..).zip(&rows).flat_map(|(row, tiles)| {
            let marks = (0..).zip(*tiles).filter(|it| *it.1 == b'E');
            marks.map(move |(col, _): (u32, _)| Coord::new(row >> halving, col >> halving))
        });
        let maze = maze.and_then(|maze| match &self.costs {
            None => Ok(maze),
            Some(costs) => maze.with_costs(|Coord { row, col }| {
                costs.get(row as usize).and_then(|it| *it.get(col as usize)?).unwrap_or(f64::NAN)
            }),
        });
        let puzzle =
            maze.and_then(|maze| Puzzle::new(maze, start, [target].into_iter().chain(marked)));
        puzzle.map_err(|error| error.message())
    }
}

/// The rooms at the odd rows and columns, if a post stands at each of their corners.
fn rooms(Size { rows, cols }: Size, is_wall: impl Fn(Coord) -> bool) -> Option<Maze> {
    let mut posts = (0..rows)
        .step_by(2)
        .flat_map(|row| (0..cols).step_by(2).map(move |col| Coord::new(row, col)));
    if rows % 2 == 0 || cols % 2 == 0 || !posts.all(&is_wall) {
        return None;
    }
    let mut maze = Maze::rooms(Shape::Square, Size::new(rows / 2, cols / 2)).ok()?;
    let grid = maze.grid().clone();
    for room in grid.coords() {
        let is_open =
            |to: Coord| !is_wall(Coord::new(room.row + to.row + 1, room.col + to.col + 1));
        let mut passages = grid.links(room).filter(|it| it.to < room && is_open(it.to));
        maze.set_solid(room, !is_open(room)).ok()?;
        passages.try_for_each(|it| maze.open(room, it.to)).ok()?;
    }
    Some(maze)
}
