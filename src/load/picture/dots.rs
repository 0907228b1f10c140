//! Finding the dots and markers in a picture.

use std::collections::VecDeque;

use super::{
    Cause,
    ink::{Area, Ink, Palette, Tone},
    pixels::{CLEAR, Pixels, Place, colour},
};

/// In a larger picture only coloured dots are sought, which spares a flood of all the walls.
const MOST_FLOODED: usize = 1 << 26;
const MOST_DOTS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outline {
    Disc,
    Diamond,
    Other,
}

/// A patch of colour, or a disc or diamond in the colour of the walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dot {
    pub centre: [f64; 2],
    /// The longer side, in pixels.
    pub size: f64,
    pub outline: Outline,
    pub is_coloured: bool,
    pub is_green: bool,
}

impl Dot {
    pub fn is_near(&self, area: &Area) -> bool {
        let reach =
            |range: &std::ops::Range<usize>| range.start as f64 - 1.0..range.end as f64 + 1.0;
        area.iter().zip(self.centre).all(|(range, centre)| reach(range).contains(&centre))
    }
}

/// Finds the dots, and erases those that would pass for wall. A disc or a diamond stands on the
/// floor, so the tone of the walls is returned too if one shows it.
pub(super) fn lift(
    pixels: &mut Pixels,
    palette: &Palette,
    wall: Tone,
) -> Result<(Vec<Dot>, Option<Tone>), Cause> {
    let mut inks = palette.inks(wall);
    // A colour close to one tone stands out against the other.
    for (ink, other) in inks.iter_mut().zip(palette.inks(Tone::Light)) {
        *ink = if other == Ink::Colour { other } else { *ink };
    }
    let ink = |code: u8| inks[usize::from(code)];
    let floods_walls = pixels.codes.len() <= MOST_FLOODED;
    let mut seen = vec![false; pixels.codes.len()];
    let (mut dots, mut on_wall) = (Vec::new(), 0_isize);
    for index in 0..pixels.codes.len() {
        let kind = ink(pixels.codes[index]);
        if !(kind == Ink::Colour || kind == Ink::Wall && floods_walls) || seen[index] {
            continue;
        }
        let first = [index % pixels.size[0], index / pixels.size[0]];
        let area = flood(pixels, first, &mut seen, |code| ink(code) == kind);
        let outline = outline(&area, |place| ink(pixels.at(place)) == kind);
        if kind == Ink::Wall && outline == Outline::Other {
            continue;
        }
        let [r, g, b] = colour(pixels.at(area.clone().map(|it| it.start.midpoint(it.end - 1))));
        dots.push(Dot {
            centre: area.clone().map(|range| (range.start + range.end) as f64 / 2.0),
            size: area[0].len().max(area[1].len()) as f64,
            outline,
            is_coloured: kind == Ink::Colour,
            is_green: g > r && g >= b,
        });
        if outline != Outline::Other {
            on_wall +=
                if ink(pixels.at(area.clone().map(|it| it.start))) == Ink::Wall { 1 } else { -1 };
        }
        if kind == Ink::Wall {
            for place in places(&area) {
                let index = pixels.index(place);
                pixels.codes[index] = CLEAR;
            }
        }
        if dots.len() > MOST_DOTS {
            return Err(Cause::NoGrid);
        }
    }
    let other = if wall == Tone::Dark { Tone::Light } else { Tone::Dark };
    Ok((dots, (on_wall != 0).then_some(if on_wall > 0 { other } else { wall })))
}

/// The bounds of the patch that holds `first`. It takes a byte a pixel, where labelling all
/// components would take over twenty.
fn flood(pixels: &Pixels, first: Place, seen: &mut [bool], belongs: impl Fn(u8) -> bool) -> Area {
    let mut area = first.map(|at| at..at + 1);
    let mut queue = VecDeque::from([first]);
    seen[pixels.index(first)] = true;
    while let Some(place @ [x, y]) = queue.pop_front() {
        for (range, at) in area.iter_mut().zip(place) {
            *range = range.start.min(at)..range.end.max(at + 1);
        }
        for next in [[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]] {
            let is_inside = next[0] < pixels.size[0] && next[1] < pixels.size[1];
            if is_inside
                && belongs(pixels.at(next))
                && !std::mem::replace(&mut seen[pixels.index(next)], true)
            {
                queue.push_back(next);
            }
        }
    }
    area
}

fn places([across, down]: &Area) -> impl Iterator<Item = Place> + use<> {
    let across = across.clone();
    down.clone().flat_map(move |y| across.clone().map(move |x| [x, y]))
}

/// The shape that the patch in `area` differs least from, if it is close to one.
fn outline(area: &Area, belongs: impl Fn(Place) -> bool) -> Outline {
    let [width, height] = area.clone().map(|range| range.len());
    if width.min(height) < 5 || width.max(height) > 512 || width.abs_diff(height) > 1 + width / 8 {
        return Outline::Other;
    }
    let mut misses = [(0, Outline::Other), (0, Outline::Disc), (0, Outline::Diamond)];
    for place in places(area) {
        let [x, y] = [0, 1].map(|axis| {
            let range = &area[axis];
            (2 * place[axis] + 1).abs_diff(range.start + range.end) as f64 / range.len() as f64
        });
        let inside = [true, x * x + y * y <= 1.0, x + y <= 1.0 + 0.9 / width as f64];
        for ((count, _), inside) in misses.iter_mut().zip(inside) {
            *count += usize::from(inside != belongs(place));
        }
    }
    let close = misses.into_iter().filter(|(count, _)| *count <= width * height / 14 + width);
    close.min_by_key(|(count, _)| *count).map_or(Outline::Other, |(_, outline)| outline)
}
