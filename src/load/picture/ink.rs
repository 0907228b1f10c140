//! Telling wall from floor, and finding the part of a picture that is drawn on.

use std::ops::Range;

use image::GrayImage;
use imageproc::contrast::otsu_level;

use super::{
    Cause,
    pixels::{CLEAR, Pixels, Place, colour, is_grey, luma},
};

/// About how many pixels the tones are judged from.
const SAMPLED: usize = 1 << 20;
/// The least difference in brightness between wall and floor.
const LEAST_CONTRAST: u8 = 40;
/// The depth of a wall with next to no floor mixed in.
pub(super) const PURE: f64 = 0.85;

/// A rectangle: its columns, then its rows.
pub(super) type Area = [Range<usize>; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Dark,
    Light,
}

/// What a pixel is. All but `Wall` can be walked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Floor,
    /// On the way from floor to wall: a soft edge or a hairline.
    Faint,
    Wall,
    /// A strong colour that is not the wall's: a dot or a solution.
    Colour,
}

/// The two main tones of a picture.
pub(super) struct Palette {
    dark: u8,
    light: u8,
    /// Set where the floor is transparent, so that only one tone is drawn at all.
    pub only_wall: Option<Tone>,
}

impl Palette {
    /// `None` for a picture of one tone.
    pub fn of(pixels: &Pixels) -> Option<Self> {
        let mut counts = [0_u64; 256];
        for &code in &pixels.codes {
            counts[usize::from(code)] += 1;
        }
        // Thin walls can fall between sampled pixels, so the sample is drawn from the counts.
        let share =
            |count: u64| (count * SAMPLED as u64).div_ceil(pixels.codes.len() as u64).min(count);
        let lumas = (0..=255).zip(counts).flat_map(|(code, count)| {
            std::iter::repeat_n(luma(colour(code)), share(count) as usize)
        });
        let lumas: Vec<_> = lumas.collect();
        let level = otsu_level(&GrayImage::from_raw(lumas.len() as u32, 1, lumas)?);

        let count = |code: u8| counts[usize::from(code)];
        // A red solution can cover more than thin black walls, so a grey is preferred.
        let commonest = |is_dark: bool| {
            let side =
                (0..=255).filter(|&it| count(it) > 0 && (luma(colour(it)) <= level) == is_dark);
            let (greys, colours): (Vec<_>, Vec<_>) = side.partition(|&code| is_grey(code));
            let total = |codes: &[u8]| codes.iter().map(|&code| count(code)).sum::<u64>();
            let codes = if 5 * total(&greys) >= total(&colours) { greys } else { colours };
            // Blur makes the shades between the tones as common as the tones themselves.
            let most = codes.iter().map(|&code| count(code)).max()?;
            let common = codes.into_iter().filter(|&code| 4 * count(code) >= most);
            common.max_by_key(|&code| luma(colour(code)).abs_diff(level))
        };
        let contrast =
            |&(dark, light): &(u8, u8)| luma(colour(light)) - luma(colour(dark)) >= LEAST_CONTRAST;
        match commonest(true).zip(commonest(false)).filter(contrast) {
            Some((dark, light)) => {
                Some(Self { dark, light, only_wall: (light == CLEAR).then_some(Tone::Dark) })
            }
            None => {
                let light =
                    (0..CLEAR).max_by_key(|&code| count(code)).filter(|&it| count(it) > 0)?;
                (count(CLEAR) > 0).then_some(Self { dark: 0, light, only_wall: Some(Tone::Light) })
            }
        }
    }

    /// The codes of the floor and of the walls.
    fn tones(&self, wall: Tone) -> [u8; 2] {
        if wall == Tone::Dark { [self.light, self.dark] } else { [self.dark, self.light] }
    }

    /// The ink of each code, if the walls have this tone.
    pub fn inks(&self, wall: Tone) -> [Ink; 256] {
        let walls_are_dark = wall == Tone::Dark;
        let tones = self.tones(wall);
        let [floor, wall] = tones.map(|code| colour(code).map(f32::from));
        let dot = |a: [f32; 3], b: [f32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let minus = |a: [f32; 3], b: [f32; 3]| [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
        let length = |a: [f32; 3]| dot(a, a).sqrt();
        let way = minus(wall, floor);
        std::array::from_fn(|code| {
            let code = code as u8;
            let offset = minus(colour(code).map(f32::from), floor);
            let along = dot(offset, way) / dot(way, way);
            let aside = length(minus(offset, way.map(|it| it * along)));
            // JPEG spills a line's colour onto the walls beside it.
            let near_wall = walls_are_dark && length(minus(offset, way)) < 0.24 * length(way);
            let is_colour =
                !is_grey(code) && !near_wall && (aside > 70.0 || tones.into_iter().all(is_grey));
            match along {
                _ if code == CLEAR => Ink::Floor,
                _ if is_colour && length(offset) > 130.0 => Ink::Colour,
                _ if is_colour => Ink::Floor,
                0.42.. => Ink::Wall,
                0.08.. => Ink::Faint,
                _ => Ink::Floor,
            }
        })
    }
}

/// Whether a code is nearer the dark tone than the light. With one tone, whether that is dark.
pub(super) fn darkness(pixels: &Pixels) -> impl Fn(u8) -> bool + use<> {
    let tones = Palette::of(pixels).filter(|it| it.only_wall != Some(Tone::Light));
    let level = tones.map_or(128, |it| luma(colour(it.dark)).midpoint(luma(colour(it.light))));
    move |code| luma(colour(code)) < level
}

/// A picture, seen with walls of one tone.
pub(super) struct Canvas<'a> {
    pixels: &'a Pixels,
    inks: [Ink; 256],
    /// The brightness of the floor and of the walls.
    lumas: [u8; 2],
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a Pixels, palette: &Palette, wall: Tone) -> Self {
        let lumas = palette.tones(wall).map(|code| luma(colour(code)));
        Self { pixels, inks: palette.inks(wall), lumas }
    }

    #[inline]
    pub fn ink(&self, place: Place) -> Ink {
        self.inks[usize::from(self.pixels.at(place))]
    }

    #[inline]
    pub fn is_wall(&self, place: Place) -> bool {
        self.ink(place) == Ink::Wall
    }

    /// How far a pixel's brightness is from the floor's, 0, towards the walls', 1.
    pub fn depth(&self, place: Place) -> f64 {
        if matches!(self.ink(place), Ink::Floor | Ink::Colour) {
            return 0.0;
        }
        let [floor, wall] = self.lumas.map(f64::from);
        (f64::from(luma(colour(self.pixels.at(place)))) - floor) / (wall - floor)
    }

    pub fn is_pure_wall(&self, place: Place) -> bool {
        self.depth(place) > PURE
    }

    pub fn is_walled_in(&self) -> bool {
        ring(&self.all()).all(|place| self.is_wall(place))
    }

    /// What a hairline frame encloses, if there is one.
    pub fn framed(&self) -> Option<Area> {
        let drawn = self.bounds(&self.all(), |ink| ink == Ink::Faint || ink == Ink::Wall)?;
        // A line has one colour, which a blurred margin has not.
        let line = self.pixels.at([drawn[0].start, drawn[1].start]);
        let is_line =
            |place| self.ink(place) == Ink::Faint && self.pixels.at(place).abs_diff(line) <= 4;
        let mut inside = drawn.clone();
        while inside.iter().all(|it| it.len() > 2) && ring(&inside).all(is_line) {
            inside = inside.map(|range| range.start + 1..range.end - 1);
        }
        (inside != drawn).then_some(inside)
    }

    /// The inside of the frame, or else the smallest area round the walls.
    pub fn extent(&self) -> Option<Area> {
        self.framed().or_else(|| self.bounds(&self.all(), |ink| ink == Ink::Wall))
    }

    /// The largest piece that blank rows and columns cut an area into, if it dwarfs the others.
    pub fn main_part(&self, area: &Area) -> Result<Area, Cause> {
        let mut area = area.clone();
        for axis in [1, 0, 1] {
            let drawn = self.projections(&area, |ink| ink == Ink::Wall);
            let mut start = area[axis].start;
            let bands = drawn[axis].chunk_by(|a, b| a == b).filter_map(|band| {
                start += band.len();
                band[0].then_some(start - band.len()..start)
            });
            let mut bands: Vec<_> = bands.collect();
            bands.sort_by_key(Range::len);
            let main = bands.pop().ok_or(Cause::Blank)?;
            match bands.last().map_or(0, Range::len) {
                next if next > 32 && 10 * next > 9 * main.len() => return Err(Cause::SeveralMazes),
                next if 2 * next > main.len() => return Err(Cause::NoGrid),
                _ => {}
            }
            area[axis] = main;
        }
        Ok(area)
    }

    fn all(&self) -> Area {
        self.pixels.size.map(|side| 0..side)
    }

    fn bounds(&self, area: &Area, counts: impl Fn(Ink) -> bool) -> Option<Area> {
        let drawn = self.projections(area, counts);
        let [across, down] = [0, 1].map(|axis| {
            let (drawn, start) = (&drawn[axis], area[axis].start);
            Some(
                start + drawn.iter().position(|&it| it)?
                    ..start + drawn.iter().rposition(|&it| it)? + 1,
            )
        });
        Some([across?, down?])
    }

    /// Which of an area's columns, and which of its rows, have ink that `counts`.
    fn projections(&self, [across, down]: &Area, counts: impl Fn(Ink) -> bool) -> [Vec<bool>; 2] {
        let counts = self.inks.map(counts);
        let mut columns = vec![false; across.len()];
        let rows = down.clone().map(|y| {
            let codes = &self.pixels.codes[self.pixels.index([across.start, y])..];
            columns.iter_mut().zip(codes).fold(false, |any, (column, &code)| {
                *column |= counts[usize::from(code)];
                any | counts[usize::from(code)]
            })
        });
        let rows = rows.collect();
        [columns, rows]
    }
}

/// The outermost pixels of an area.
fn ring([across, down]: &Area) -> impl Iterator<Item = Place> {
    let rows = across.clone().flat_map(|x| [[x, down.start], [x, down.end - 1]]);
    rows.chain(down.clone().flat_map(|y| [[across.start, y], [across.end - 1, y]]))
}
