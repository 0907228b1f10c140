//! A picture of a maze whose size is known, with the colours in each of its tiles.

use image::RgbImage;
use imageproc::geometric_transformations::Projection;

use super::{
    super::{
        decode,
        decoded::{Original, original},
    },
    found::{Found, Kept},
};
use crate::{
    Message, Puzzle, Tiles,
    load::{Cause, Loader},
    maze::{Coord, Kind, Size},
    message::message,
};

/// The colours are taken from a copy of at most this many pixels a side.
const MOST_SIDE: u32 = 8192;

pub(crate) struct Pictured {
    /// Across and down, where each tile begins and ends. Between rooms, the walls are tiles too.
    spans: [Vec<[f64; 2]>; 2],
    /// As the picture has them, in reading order.
    walls: Vec<bool>,
    /// From a straightened view back to the picture, and from that to the image.
    back: Option<Projection>,
    scale: f64,
    image: RgbImage,
}

impl Loader {
    /// Finds a maze of so many tiles in a picture, drawn as tiles or as rooms.
    pub(crate) fn pictured(&self, bytes: &[u8], size: Size) -> Result<Pictured, Message> {
        let find = || {
            let pixels = decode(self, bytes)?;
            let mut other = None;
            for kind in [None, Some(Kind::Rooms), Some(Kind::Tiles)] {
                let mut best = Found::in_picture(&Self { kind, ..self.clone() }, &pixels)?.best;
                other = other.or(best.first().map(|it| it.label));
                best.retain(|it| in_tiles(it) == size);
                if let Some(kept) = best.into_iter().next() {
                    return Pictured::new(kept, original(self, bytes, MOST_SIDE)?);
                }
            }
            let found =
                other.map_or("no square grid".into(), |it| format!("{} {}", it.size, it.kind));
            Err(Cause::Unexplained(
                message!(Input: "the picture shows {found}, which is not this maze; draw the path on the whole maze"),
            ))
        };
        find().map_err(|cause| cause.message())
    }
}

fn in_tiles(kept: &Kept) -> Size {
    let size @ Size { rows, cols } = kept.label.size;
    if kept.label.kind == Kind::Rooms { Size::new(2 * rows + 1, 2 * cols + 1) } else { size }
}

impl Pictured {
    fn new(Kept { label, candidate, back }: Kept, original: Original) -> Result<Self, Cause> {
        let (placement, maze) = (candidate.survey.placement, candidate.survey.maze);
        let spans = [0, 1].map(|axis| {
            let edges = placement.faces[axis].as_flattened().windows(2).map(|it| [it[0], it[1]]);
            let tiled = usize::from(label.kind == Kind::Tiles);
            edges.skip(tiled).step_by(1 + tiled).collect()
        });
        let cell = maze.cells().next().unwrap_or_default();
        let puzzle = Puzzle::new(maze, cell, [cell])?;
        let tiles = Tiles::of(&puzzle).ok_or(Cause::Blank)?;
        let walls = tiles.all().map(|tile| tiles.cells_at(tile).is_none()).collect();
        let scale = f64::from(original.image.width()) / f64::from(original.size[0]);
        Ok(Self { spans, walls, back, scale, image: original.image })
    }

    pub fn is_wall(&self, tile: Coord) -> bool {
        self.walls[tile.row as usize * self.spans[0].len() + tile.col as usize]
    }

    /// The pixels in a part of a tile, which is given across and down as shares of its sides.
    pub fn colours(&self, tile: Coord, part: [[f64; 2]; 2]) -> impl Iterator<Item = [u8; 3]> {
        let places = move |axis: usize, index: u32| {
            let [begin, end] = self.spans[axis][index as usize];
            let [from, to] = part[axis].map(|share| begin + share * (end - begin));
            let count = ((to - from) * self.scale).ceil().max(1.0);
            (0..count as u32).map(move |it| from + (to - from) * (f64::from(it) + 0.5) / count)
        };
        let points = places(1, tile.row)
            .flat_map(move |y| places(0, tile.col).map(move |x| (x as f32, y as f32)));
        points.filter_map(|point| {
            let (x, y) = self.back.map_or(point, |back| back * point);
            let [x, y] = [x, y].map(|it| (f64::from(it) * self.scale) as u32);
            self.image.get_pixel_checked(x, y).map(|pixel| pixel.0)
        })
    }
}
