//! The fast path for any shape as pixels: a canvas that lays ready-made [`Sprite`]s on palette indices.

use std::{io, rc::Rc};

use wide::u8x16;

use super::{
    Blends,
    sprite::{Key, PIECE, PlacedSprite, Sprite, pieces},
};
use crate::{
    canvas::{Color, Paint, Shapes},
    figure::{draw, scene::Scene, theme::Ink},
    maze::{Point, Stroke},
};

/// A layer is ended after this many sprites, so that a band can skip most layers.
const LAYER_SPRITES: usize = 4096;

/// How many rows of a picture are held at once. A sprite is gone through for each band that it
/// touches, so even the bands of a wide picture are higher than a sprite.
pub(in crate::figure) fn band_rows(width: u32) -> u32 {
    (1_u32 << 20).div_ceil(width).max(192)
}

/// Keeps what is drawn on it, to paint a band at a time.
struct Sprites<'a> {
    blends: &'a Blends,
    paint: Paint,
    key: Key,
    /// With their top left corners.
    placed: Vec<PlacedSprite>,
    layers: Vec<Layer>,
    error: Option<io::Error>,
}

/// Sprites of one ink.
struct Layer {
    ink: Ink,
    /// Lines overlap where they meet, and their soft edges must not add up there.
    are_lines: bool,
    sprites: Vec<PlacedSprite>,
    rows: [i32; 2],
}

/// Some rows of a picture.
struct Band {
    pixels: Vec<u8>,
    /// The most that any line of a layer covers of each pixel. It is all 0 between layers.
    coverage: Vec<u8>,
    width: usize,
}

/// Calls `emit` with the number and the pixels of each row of the panels.
pub(in crate::figure) fn rows(
    scene: &Scene,
    blends: &Blends,
    mut emit: impl FnMut(i64, &mut [u8]) -> io::Result<()>,
) -> io::Result<()> {
    let (key, placed, layers, error) = Default::default();
    let mut sprites =
        Sprites { blends, paint: Paint::Fill(Color::hex(0)), key, placed, layers, error };
    for panel in &scene.panels {
        draw::cells(scene, panel, &mut sprites);
        draw::nodes(scene, panel, &mut sprites);
    }
    sprites.error.take().map_or(Ok(()), Err)?;

    let (width, rows) = (scene.width as usize, band_rows(scene.width));
    let mut band = Band { pixels: Vec::new(), coverage: Vec::new(), width };
    for top in (0..scene.height).step_by(rows as usize) {
        let len = width * rows.min(scene.height - top) as usize;
        band.pixels.clear();
        band.pixels.resize(len, Ink::BACKGROUND.0);
        band.coverage.resize(len, 0);
        sprites.paint(top, &mut band);
        (top.into()..).zip(band.pixels.chunks_mut(width)).try_for_each(|(y, row)| emit(y, row))?;
    }
    Ok(())
}

impl Sprites<'_> {
    /// Paints the band that begins at row `top`.
    fn paint(&self, top: u32, band: &mut Band) {
        let (top, bottom) = (top as i32, (top as usize + band.pixels.len() / band.width) as i32);
        let mut shown = Vec::new();
        for layer in self.layers.iter().filter(|it| it.rows[0] < bottom && it.rows[1] > top) {
            let sprites = layer.sprites.iter().map(|(it, [x, y])| (&**it, [*x, y - top]));
            shown.clear();
            shown.extend(
                sprites.filter(|(it, [_, y])| (-i32::from(it.height)..bottom - top).contains(y)),
            );
            band.paint(&shown, layer, self.blends.with(layer.ink));
        }
    }

    fn add(&mut self, sprite: io::Result<PlacedSprite>) {
        if self.placed.len() >= LAYER_SPRITES {
            self.end();
        }
        match sprite {
            Ok((sprite, [x, y])) => {
                let corner = [x + sprite.offset[0], y + sprite.offset[1]];
                self.placed.push((sprite, corner));
            }
            Err(error) => self.error = Some(error),
        }
    }
}

impl Band {
    fn paint(
        &mut self,
        sprites: &[(&Sprite, [i32; 2])],
        layer: &Layer,
        blend: impl Fn(u8, u8) -> u8,
    ) {
        let (pixels, width) = (&mut self.pixels[..], self.width);
        let coverage = &mut self.coverage[..pixels.len()];
        if layer.are_lines {
            soft(sprites, width, pixels.len(), |at, part| coverage[at] = coverage[at].max(part));
            soft(sprites, width, pixels.len(), |at, _| {
                pixels[at] = blend(pixels[at], std::mem::take(&mut coverage[at]));
            });
        } else {
            soft(sprites, width, pixels.len(), |at, part| pixels[at] = blend(pixels[at], part));
        }
        let (ink, places) =
            (u8x16::splat(layer.ink.0), u8x16::from_array(std::array::from_fn(|it| it as u8)));
        for &(sprite, [x, y]) in sprites {
            if let Some(corner) = inside(sprite, [x, y], width, pixels.len()) {
                for &[col, row, len] in &sprite.solid {
                    let at = corner + usize::from(row) * width + usize::from(col);
                    let piece: &mut [u8; PIECE] = &mut pixels[at..at + PIECE].as_chunks_mut().0[0];
                    let is_inked = places.min(u8x16::splat(len as u8 - 1)).simd_eq(places);
                    *piece = (is_inked & ink | !is_inked & u8x16::from_array(*piece)).to_array();
                }
                continue;
            }
            for &[col, row, len] in &sprite.solid {
                let start = ((y + i32::from(row)) as usize).wrapping_mul(width);
                let [from, to] = [col, col + len].map(|col| {
                    start.wrapping_add(((x + i32::from(col)).max(0) as usize).min(width))
                });
                if let Some(run) = pixels.get_mut(from..to) {
                    run.fill(layer.ink.0);
                }
            }
        }
    }
}

/// The place of a sprite's corner, if a band of `len` pixels holds all of it and a piece more.
#[inline(always)]
fn inside(sprite: &Sprite, [x, y]: [i32; 2], width: usize, len: usize) -> Option<usize> {
    let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
    let fits = x + usize::from(sprite.width) <= width
        && (y + usize::from(sprite.height)) * width + PIECE <= len;
    fits.then_some(y * width + x)
}

/// Visits the place and coverage of each soft pixel that lies in a band of `len` pixels.
#[inline(always)]
fn soft(
    sprites: &[(&Sprite, [i32; 2])],
    width: usize,
    len: usize,
    mut visit: impl FnMut(usize, u8),
) {
    for &(sprite, [x, y]) in sprites {
        for &[col, row, part] in &sprite.soft {
            // What lies left of the band or above it wraps round to beyond it.
            let [x, y] = [x + i32::from(col), y + i32::from(row)].map(|it| it as usize);
            let at = y.wrapping_mul(width).wrapping_add(x);
            if x < width && at < len {
                visit(at, part as u8);
            }
        }
    }
}

impl Shapes for Sprites<'_> {
    fn begin(&mut self, paint: Paint) {
        self.paint = paint;
    }

    fn end(&mut self) {
        let sprites = std::mem::take(&mut self.placed);
        let top = sprites.iter().map(|(_, [_, y])| *y).min();
        let bottom = sprites.iter().map(|(it, [_, y])| y + i32::from(it.height)).max();
        let Some((top, bottom)) = top.zip(bottom) else { return };
        let (ink, are_lines) = (
            self.blends.ink(self.paint.color()).unwrap_or(Ink::WALL),
            matches!(self.paint, Paint::Curves(..)),
        );
        self.layers.push(Layer { ink, are_lines, sprites, rows: [top, bottom] });
    }

    fn rect(&mut self, x: i64, y: i64, width: i64, height: i64) {
        let (height, soft) = (height as u16, Vec::new());
        let solid = (0..height).flat_map(|row| pieces(0..width as u16, row)).collect();
        self.add(Ok((
            Rc::new(Sprite { offset: [0; 2], width: width as u16, height, solid, soft }),
            [x as i32, y as i32],
        )));
    }

    fn outline(&mut self, strokes: &[Stroke], closed: bool) {
        let sprite = self.key.outline(self.paint, strokes, closed);
        self.add(sprite);
    }

    fn circle(&mut self, centre: Point, radius: f64) {
        let sprite = self.key.circle(self.paint, centre, radius);
        self.add(sprite);
    }
}
