//! The path that is drawn in colour on a picture of the maze.

use std::collections::BTreeSet;

use super::{
    Reader,
    marks::{Mark, Marks},
};
use crate::{Coord, Kind, Message, Tiles, figure::FEW_TARGETS, load::Pictured, message::message};

/// The least distance of a pen's colour from every blend of wall and floor.
const LEAST_COLOUR: f32 = 28.0;

/// Parts of a tile, from and to as shares of its side.
const MIDDLE: [f64; 2] = [0.25, 0.75];
const INSIDE: [f64; 2] = [0.05, 0.95];
const WHOLE: [f64; 2] = [0.0, 1.0];

/// Markers are larger than their cells only if they are few.
const MOST_LARGE_MARKERS: usize = FEW_TARGETS + 1;
/// The greatest radius of a marker, in cells. Ours grow with the maze.
const WIDEST_MARKER: u32 = 100;
/// A marker's halo reaches so many times as far as its colour.
const HALO: f64 = 1.3;

pub(super) fn read(reader: &Reader, bytes: &[u8]) -> Result<Marks, Message> {
    let (puzzle, shape) = (reader.puzzle, reader.puzzle.maze().shape());
    let tiles = Tiles::of(puzzle).ok_or_else(|| {
        message!(Input: "a drawn path is read only on squares, and this is a {shape} maze; list its cells")
    })?;
    let picture = reader.loader.pictured(bytes, tiles.size())?;
    let mut sheet = Sheet::new(&picture, &tiles);
    let ends: BTreeSet<_> = puzzle.targets().iter().copied().chain([puzzle.start()]).collect();
    let cells =
        puzzle.maze().grid().coords().filter(|it| !ends.contains(it)).map(|it| tiles.tile_of(it));
    let strongest = cells.map(|tile| sheet.strongest(tile, [MIDDLE; 2])).fold(0.0, f32::max);
    // Tints and a search tree are paler than the path over them.
    sheet.least = LEAST_COLOUR.max(strongest / 2.0);

    let inner = tiles.all().filter(|&it| !tiles.is_on_border(it));
    let differs = |&tile: &Coord| picture.is_wall(tile) != tiles.cells_at(tile).is_none();
    let wrong = inner.filter(differs).filter(|&it| !sheet.has(it, [WHOLE; 2])).count() as u64;
    if 12 * wrong > tiles.size().area() {
        return Err(
            message!(Input: "the maze in the picture has other walls than this one; draw the path on the right maze"),
        );
    }

    let has_rooms = puzzle.maze().kind() == Kind::Rooms;
    let ends_tiles =
        ends.iter().filter(|_| ends.len() <= MOST_LARGE_MARKERS).map(|&it| tiles.tile_of(it));
    let large: Vec<_> = ends_tiles.filter_map(|it| Some((it, sheet.large_marker(it)?))).collect();
    // Whether a tile's centre is under a large marker, or at most so many cells from it.
    let is_near = |tile: Coord, cells: f64| {
        large.iter().any(|&(end, radius)| {
            let apart =
                f64::from(tile.row.abs_diff(end.row)).hypot(tile.col.abs_diff(end.col).into());
            apart / if has_rooms { 2.0 } else { 1.0 } <= HALO * radius + cells
        })
    };
    let mut marks = Marks::of(puzzle, &tiles, |tile| match (tile.row % 2, tile.col % 2) {
        (0, 0) if has_rooms => Mark::Blank,
        _ if is_near(tile, 0.0) => Mark::Faint,
        (0, _) | (_, 0) if has_rooms => {
            let is_crossed = tiles.cells_at(tile).is_none()
                && !tiles.is_on_border(tile)
                && sheet.is_crossed(tile);
            if is_crossed { Mark::Clear } else { Mark::Blank }
        }
        _ if sheet.has(tile, [MIDDLE; 2]) && !is_near(tile, 0.25) => Mark::Clear,
        _ if sheet.has(tile, [INSIDE; 2]) => Mark::Faint,
        _ => Mark::Blank,
    });
    // A target may have a coloured marker, so a line must also come to its door.
    let is_entered = |cell: Coord| {
        puzzle
            .maze()
            .neighbours(cell)
            .any(|from| sheet.joins(tiles.tile_of(from), tiles.tile_of(cell)))
    };
    let is_line = marks.cells.iter().filter(|it| !ends.contains(it)).any(|&it| is_entered(it));
    for target in puzzle.targets() {
        let is_marked = marks.cells.remove(target) | marks.faint.remove(target);
        let is_coloured = is_marked || sheet.has_marker(tiles.tile_of(*target));
        let is_hidden = is_near(tiles.tile_of(*target), 0.0);
        if is_coloured && (!is_line || is_hidden || reader.has_diagonals || is_entered(*target)) {
            marks.faint.insert(*target);
        }
    }
    let is_drawn = !marks.cells.is_empty() || puzzle.targets().iter().any(|&it| is_entered(it));
    is_drawn.then_some(marks).ok_or_else(|| {
        message!(Input: "the picture has no path in colour; draw it in a strong colour, not in black or grey")
    })
}

struct Sheet<'a> {
    picture: &'a Pictured,
    /// The floor's colour, and the direction from it to that of the walls.
    floor: [f32; 3],
    to_walls: [f32; 3],
    /// The least strength of the path's colour.
    least: f32,
}

impl<'a> Sheet<'a> {
    fn new(picture: &'a Pictured, tiles: &Tiles) -> Self {
        // The path may cover most of the floor, so a fairly grey sample is taken.
        let greyish = |is_wall: bool, share: usize| {
            let kind = tiles.all().filter(|&it| tiles.cells_at(it).is_none() == is_wall);
            let mut colours: Vec<_> =
                kind.filter_map(|it| picture.colours(it, [[0.5; 2]; 2]).next()).collect();
            colours.sort_by_key(|it| {
                it.iter().max().zip(it.iter().min()).map(|(most, least)| most - least)
            });
            colours.get(colours.len() / share).map(|it| it.map(f32::from))
        };
        let floor = greyish(false, 16).unwrap_or([255.0; 3]);
        let way = greyish(true, 2).map(|wall| [0, 1, 2].map(|it| wall[it] - floor[it]));
        let way = way.filter(|&it| dot(it, it) > 1600.0).unwrap_or([1.0; 3]);
        Self {
            picture,
            floor,
            to_walls: way.map(|it| it / dot(way, way).sqrt()),
            least: LEAST_COLOUR,
        }
    }

    /// How far the colours in a part of a tile come from the blends of wall and floor.
    fn strongest(&self, tile: Coord, part: [[f64; 2]; 2]) -> f32 {
        let strength = |colour: [u8; 3]| {
            let offset = [0, 1, 2].map(|it| f32::from(colour[it]) - self.floor[it]);
            let [most, least] =
                [u8::max, u8::min].map(|pick| colour.into_iter().fold(colour[0], pick));
            let squared = dot(offset, offset) - dot(offset, self.to_walls).powi(2);
            squared.min(f32::from(most - least).powi(2))
        };
        self.picture.colours(tile, part).map(strength).fold(0.0, f32::max).sqrt()
    }

    fn has(&self, tile: Coord, part: [[f64; 2]; 2]) -> bool {
        self.strongest(tile, part) >= self.least
    }

    /// A marker may be much paler than the path.
    fn has_marker(&self, tile: Coord) -> bool {
        self.strongest(tile, [[0.5; 2]; 2]) >= LEAST_COLOUR
    }

    /// The radius in cells of a marker that is larger than its tile, and so may hide the path. Unlike
    /// a line, it goes on in all four directions.
    fn large_marker(&self, tile: Coord) -> Option<f64> {
        let colour =
            |x: f64, y: f64| self.picture.colours(tile, [[0.5 + x; 2], [0.5 + y; 2]]).next();
        let own = colour(0.0, 0.0).filter(|_| self.has_marker(tile))?;
        let is_own = |it: [u8; 3]| (0..3).all(|part| it[part].abs_diff(own[part]) < 64);
        let is_inside = |&r: &f64| {
            let around = [(r, 0.0), (-r, 0.0), (0.0, r), (0.0, -r)];
            around.into_iter().all(|(x, y)| colour(x, y).is_some_and(is_own))
        };
        (11..=20 * WIDEST_MARKER).map(|it| f64::from(it) / 20.0).take_while(is_inside).last()
    }

    /// Whether colour covers the middle of the wall between two rooms, and both of its sides.
    fn is_crossed(&self, wall: Coord) -> bool {
        let (down, right) = if wall.row.is_multiple_of(2) { (1, 0) } else { (0, 1) };
        let rooms = [
            Coord::new(wall.row - down, wall.col - right),
            Coord::new(wall.row + down, wall.col + right),
        ];
        let part = if down == 1 { [INSIDE, [0.5; 2]] } else { [[0.5; 2], INSIDE] };
        self.has(wall, part) && self.joins(rooms[0], rooms[1])
    }

    /// Whether two tiles in one row or column both have colour on the sides that face each other.
    /// Of the second, which may be under a marker's halo, only the very edge counts.
    fn joins(&self, from: Coord, to: Coord) -> bool {
        let side = |tile: Coord, other: Coord, depth: f64| {
            let edge = if tile < other { [1.0 - depth, 1.0] } else { [0.0, depth] };
            if tile.row == other.row { [edge, WHOLE] } else { [WHOLE, edge] }
        };
        let between = Coord::new(from.row.midpoint(to.row), from.col.midpoint(to.col));
        let is_door = between != from && between != to && self.has(between, [WHOLE; 2]);
        self.has(from, side(from, to, 0.15)) && (is_door || self.has(to, side(to, from, 0.1)))
    }
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
