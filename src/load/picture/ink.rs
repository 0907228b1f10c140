//! Telling wall from floor by their colours.

use image::GrayImage;
use imageproc::contrast::otsu_level;

use super::pixels::{CLEAR, Pixels, colour, is_grey, luma};

/// About how many pixels the tones are judged from.
const SAMPLED: usize = 1 << 20;
/// The least difference in brightness between wall and floor.
const LEAST_CONTRAST: u8 = 40;
/// The most colours in a picture of flat paint, which has no soft edges.
const FLAT_COLOURS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::load) enum Tone {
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
    is_flat: bool,
    /// Whether the shades between the tones are floor.
    drops_greys: bool,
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
        let is_flat = (3..=FLAT_COLOURS).contains(&counts.iter().filter(|&&it| it > 0).count());
        let new =
            |dark, light, only_wall| Self { dark, light, only_wall, is_flat, drops_greys: false };
        match commonest(true).zip(commonest(false)).filter(contrast) {
            Some((dark, light)) => Some(new(dark, light, (light == CLEAR).then_some(Tone::Dark))),
            None => {
                let light =
                    (0..CLEAR).max_by_key(|&code| count(code)).filter(|&it| count(it) > 0)?;
                (count(CLEAR) > 0).then_some(new(0, light, Some(Tone::Light)))
            }
        }
    }

    /// The same tones with the shades between them as floor, if those are paint and not blur.
    pub fn without_greys(&self) -> Option<Self> {
        self.is_flat.then_some(Self { drops_greys: true, ..*self })
    }

    /// The codes of the floor and of the walls.
    pub fn tones(&self, wall: Tone) -> [u8; 2] {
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
                ..0.75 if self.drops_greys => Ink::Floor,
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
