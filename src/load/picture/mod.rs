//! Mazes in pictures: decode the [`pixels`], tell wall from floor by [`ink`], lift off the
//! [`dots`], fit a grid to each [`axis`], and read its [`cells`].

mod axis;
mod canvas;
mod cells;
mod dots;
mod ends;
mod grid;
mod ink;
mod pixels;
mod raster;
mod survey;
mod svg;

use canvas::{Area, Canvas};
use dots::Dot;
use ink::{Palette, Tone};
use pixels::Pixels;
use survey::Survey;

use super::{Cause, Dialect, Fault, Loader, Reading, doubt::About};
use crate::{
    generate::Mask,
    maze::{Coord, Kind, Size},
};

/// A mask is scaled down to at most this many pixels a side.
const MASK_SIDE: usize = 4096;

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    raster::format(bytes).is_some() || svg::is_svg(bytes)
}

/// Upper estimates of a picture's cells, and of the bytes that decoding and searching it take.
pub(super) fn memory_needed(loader: &Loader, bytes: &[u8]) -> (u64, u64) {
    let (pixels, decoding) =
        if svg::is_svg(bytes) { svg::cost(bytes) } else { raster::cost(bytes) };
    // What is refused for its size takes no memory.
    if pixels > loader.max_pixels { (0, 0) } else { (pixels, decoding + 2 * pixels) }
}

/// The tone that the settings give for the walls. It means nothing to a text.
pub(super) fn named_tone(loader: &Loader) -> Option<Tone> {
    match loader.wall.as_deref()? {
        "dark" => Some(Tone::Dark),
        "light" => Some(Tone::Light),
        _ => None,
    }
}

fn decode(loader: &Loader, bytes: &[u8]) -> Result<Pixels, Cause> {
    if svg::is_svg(bytes) { svg::decode(loader, bytes) } else { raster::decode(loader, bytes) }
}

pub(super) fn mask(loader: &Loader, bytes: &[u8]) -> Result<Mask, Fault> {
    let pixels = decode(loader, bytes)?;
    let is_dark = ink::darkness(&pixels);
    let [width, height] = pixels.size;
    let [cols, rows] = pixels.size.map(|side| side.min(MASK_SIDE));
    let place = |index: u32, count, side| (2 * index as u64 + 1) * side as u64 / (2 * count as u64);
    Ok(Mask::new(Size::new(rows as u32, cols as u32), |Coord { row, col }| {
        is_dark(pixels.at([place(col, cols, width) as usize, place(row, rows, height) as usize]))
    }))
}

pub(super) fn read(loader: &Loader, bytes: &[u8]) -> Result<Reading, Fault> {
    let mut pixels = decode(loader, bytes)?;
    let palette = Palette::of(&pixels).ok_or(Cause::Blank)?;
    let tone = named_tone(loader).or(palette.only_wall);
    let (dots, tone_by_dots) = dots::lift(&mut pixels, &palette, tone.unwrap_or(Tone::Dark))?;
    if dots::mark_several_mazes(&dots) {
        return Err(Cause::SeveralMazes.into());
    }
    let canvas = |tone| Canvas::new(&pixels, &palette, tone);
    let survey = |tone| survey(loader, &canvas(tone), &dots);

    let mut survey = match tone.or(tone_by_dots) {
        Some(tone) => survey(tone)?,
        None if !canvas(Tone::Dark).is_walled_in() => survey(Tone::Dark)?,
        None if canvas(Tone::Light).framed().is_some() => survey(Tone::Light)?,
        None => likelier(survey(Tone::Dark), survey(Tone::Light))?,
    };
    ends::place(&mut survey, &dots);
    Ok(survey.clues.settle(Dialect::Picture, survey.maze))
}

/// Chooses between the readings of a picture that is dark all round: that is either an outer wall
/// with no opening, or the margin round light walls.
fn likelier(dark: Result<Survey, Cause>, light: Result<Survey, Cause>) -> Result<Survey, Cause> {
    let light = light.ok().filter(|light| light.openings() <= 2);
    let (dark, light) = match (dark, light) {
        (dark, None) => return dark,
        (Ok(dark), Some(light)) if light.maze.kind() == Kind::Tiles && dark.has_thin_border() => {
            (dark, light)
        }
        (_, Some(light)) => return Ok(light),
    };
    let (mut survey, tone) = if light.openings() == 2 { (light, "light") } else { (dark, "dark") };
    let text = format!(
        "the walls may be dark or light, and {tone} is taken; pass --wall dark or --wall light"
    );
    survey.clues.doubts.push(About::Walls.doubt(None, text));
    Ok(survey)
}

/// Reads the whole of what is drawn, or else the part without its title and caption.
fn survey(loader: &Loader, canvas: &Canvas, dots: &[Dot]) -> Result<Survey, Cause> {
    let read = |area: &Area| {
        let inside: Vec<_> = dots.iter().filter(|dot| dot.is_near(area)).copied().collect();
        let mut surveys =
            grid::candidates(canvas, area, &inside).map(|grid| cells::read(loader, canvas, grid));
        surveys.find(|survey| !matches!(survey, Err(Cause::NoGrid))).unwrap_or(Err(Cause::NoGrid))
    };
    let whole = canvas.extent().ok_or(Cause::Blank)?;
    let survey = read(&whole);
    // A caption that happens to lie on the grid leaves the border open all round.
    let has_caption =
        survey.as_ref().is_ok_and(|it| it.openings() > 2) && canvas.framed().is_none();
    if !has_caption && !matches!(survey, Err(Cause::NoGrid)) {
        return survey;
    }
    let main = canvas.main_part(&whole);
    match main.and_then(|main| if main == whole { Err(Cause::NoGrid) } else { read(&main) }) {
        // Without an outer wall, what was cut off could be part of the maze.
        Ok(main) if main.openings() <= 2 || !has_caption && main.is_walled() => Ok(main),
        Err(cause) if !has_caption => Err(cause),
        _ => survey,
    }
}
