//! Mazes in pictures: decode the [`pixels`], tell wall from floor by their [`ink`], find the
//! [`marks`], and fit a [`grid`].

mod decoded;
pub(super) mod freehand;
mod grid;
mod ink;
mod light;
mod marks;
mod netpbm;
mod photo;
mod pixels;
mod raster;
mod svg;

use decoded::decode_into;
pub(crate) use grid::Pictured;
use ink::Tone;
use pixels::Pixels;

use super::{Cause, Chooser, Dialect, Fault, Loader, Reading};
use crate::{
    generate::Mask,
    maze::{Coord, Puzzle, Size},
    message::message,
};

/// A mask is scaled down to at most this many pixels a side.
const MASK_SIDE: usize = 4096;
/// The bytes for each pixel while a maze is sought: its code, and a flood's mark or a second copy.
const PER_PIXEL: u64 = 2;

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    raster::format(bytes).is_some() || svg::is_svg(bytes)
}

/// Upper estimates of a picture's cells, and of the bytes that decoding and searching it take.
pub(super) fn memory_needed(loader: &Loader, bytes: &[u8]) -> (u64, u64) {
    let cost = if svg::is_svg(bytes) { svg::cost(bytes) } else { Some(raster::cost(bytes)) };
    // An unknown cost is taken as more than any budget, so that the picture is loaded alone.
    let Some((pixels, decoding)) = cost else { return (loader.max_cells, u64::MAX) };
    // What is refused for its size takes no memory.
    if pixels > loader.max_pixels {
        (0, 0)
    } else {
        (pixels, decoding.saturating_add(PER_PIXEL * pixels))
    }
}

/// The tone that the settings give for the walls. It means nothing to a text.
pub(super) fn named_tone(loader: &Loader) -> Option<Tone> {
    match loader.wall.as_deref()? {
        "dark" => Some(Tone::Dark),
        "light" => Some(Tone::Light),
        _ => None,
    }
}

/// The pixels that a maze is sought in.
fn decode(loader: &Loader, bytes: &[u8]) -> Result<Pixels, Cause> {
    let mut pixels: Pixels = decode_into(loader, bytes, ())?;
    pixels.stretch_bits();
    Ok(pixels)
}

pub(super) fn mask(loader: &Loader, bytes: &[u8]) -> Result<Mask, Fault> {
    let pixels: Pixels = decode_into(loader, bytes, ())?;
    let is_dark = ink::darkness(&pixels);
    let [width, height] = pixels.size;
    let [cols, rows] = pixels.size.map(|side| side.min(MASK_SIDE));
    let place = |index: u32, count, side| (2 * index as u64 + 1) * side as u64 / (2 * count as u64);
    Ok(Mask::new(Size::new(rows as u32, cols as u32), |Coord { row, col }| {
        is_dark(pixels.at([place(col, cols, width) as usize, place(row, rows, height) as usize]))
    }))
}

pub(super) fn read(loader: &Loader, bytes: &[u8], chooser: &mut Chooser) -> Result<Reading, Fault> {
    grid::read(loader, &decode(loader, bytes)?, chooser)
}

/// A PNG of the picture with its reading as a square maze drawn over it.
pub(super) fn overlay(
    loader: &Loader,
    bytes: &[u8],
    puzzle: Option<&Puzzle>,
) -> Result<Vec<u8>, Cause> {
    if loader.dialect.is_some_and(|it| it != Dialect::Picture) || !is_picture(bytes) {
        return Err(Cause::Unexplained(message!(Setting: Overlay,
            " is for pictures of square mazes; `mazerender render` shows how any other file is read")));
    }
    grid::overlay::png(loader, bytes, &decode(loader, bytes)?, puzzle)
}
