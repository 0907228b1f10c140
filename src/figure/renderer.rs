//! The choice between the complete renderer and the fast paths, and all that follows from it.

use std::{io, rc::Rc};

use super::{
    Content, DrawError, Extras, LONGEST_SIDE, Layout, MOST_SHAPED_CELLS, Style, draw,
    item::Item,
    metrics::Metrics,
    raster::{self, Blends, Overlay, sprites},
    runs,
    scene::Scene,
    theme::Ink,
};
use crate::{
    canvas::{Canvas, Pixels},
    maze::{Grid, Shape},
};

/// About this many pixels in full colour are held at once.
pub(super) const BAND_PIXELS: u32 = 1 << 23;

/// The largest cell that is kept as a sprite.
const LARGEST_SPRITE: u32 = 128;

/// No two cells of a round maze are alike, and the sprites of so many must all be kept. This is the
/// most cells times the width of one, with room for its lines.
const MOST_ROUND: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Renderer {
    /// [`draw`], which can draw any scene. Its pixels are in full colour.
    Complete,
    /// What [`draw`] draws of a maze, with palette indices from [`sprites`] as its pixels.
    Sprites,
    /// The same picture from merged [`runs`] as vectors, and from the scanlines of [`raster`] as
    /// palette indices. They know only squares, with tints, walls, rings and lines through sides.
    Squares,
}

impl Renderer {
    /// The fastest that can draw all that the figure needs.
    pub fn choose(content: &Content, style: &Style, metrics: &Metrics) -> Self {
        let Extras { terrain, diagonals } = content.extras;
        let is_plain = content.grid.shape() == Shape::Square && content.label_ems.is_none();
        let is_plain = is_plain && content.floor.is_none();
        let is_maze = content.floor.is_none() && content.trees.is_empty();
        let are_few = content.grid.shape() != Shape::Polar
            || content.grid.len() as u64 * u64::from(metrics.cell + 10) <= MOST_ROUND;
        if is_plain && terrain.is_none() && !diagonals {
            Self::Squares
        } else if is_maze && !style.transparent && are_few && metrics.cell <= LARGEST_SPRITE {
            Self::Sprites
        } else {
            Self::Complete
        }
    }
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut impl Canvas) {
        self.draw_panels(canvas);
        self.items().for_each(|item| item.draw(canvas, self.colors));
    }

    /// All that lies under the items.
    pub fn draw_panels(&self, canvas: &mut impl Canvas) {
        match self.renderer {
            Renderer::Complete | Renderer::Sprites => draw::panels(self, canvas, draw::cells),
            Renderer::Squares => draw::panels(self, canvas, runs::cells),
        }
    }

    /// Calls `emit` with each row of the panels under `overlay`, in full colour.
    pub fn rgb_rows(
        &self,
        mut overlay: Overlay,
        mut emit: impl FnMut(&[[u8; 3]]) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut rgb = Vec::new();
        self.premultiplied_rows(|y, row| {
            // The background is opaque, so premultiplied colours are the true ones.
            rgb.clear();
            rgb.extend(row.iter().map(|&[red, green, blue, _]| [red, green, blue]));
            overlay.paint_rgb(y, &mut rgb, self.colors);
            emit(&rgb)
        })
    }

    /// Like [`Self::rgb_rows`], with alpha that is not premultiplied.
    pub fn rgba_rows(
        &self,
        mut overlay: Overlay,
        mut emit: impl FnMut(&[[u8; 4]]) -> io::Result<()>,
    ) -> io::Result<()> {
        self.premultiplied_rows(|y, row| {
            overlay.paint_rgba(y, row, self.colors);
            for [rgb @ .., alpha] in row.iter_mut().filter(|it| (1..u8::MAX).contains(&it[3])) {
                let alpha = u32::from(*alpha);
                *rgb = rgb.map(|it| ((u32::from(it) * 255 + alpha / 2) / alpha).min(255) as u8);
            }
            emit(row)
        })
    }

    fn premultiplied_rows(
        &self,
        mut emit: impl FnMut(i64, &mut [[u8; 4]]) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut pixels = Pixels::new(self.width, self.height);
        draw::panels(self, &mut pixels, draw::cells);
        let band = BAND_PIXELS.div_ceil(self.width);
        for top in (0..self.height).step_by(band as usize) {
            let mut rgba = pixels.render(top, band)?;
            let rows = rgba.as_chunks_mut().0.chunks_mut(self.width as usize);
            (top.into()..).zip(rows).try_for_each(|(y, row)| emit(y, row))?;
        }
        Ok(())
    }

    /// The palette of the indices, unless that is the short one of plain squares.
    pub fn blends(&self) -> Option<Rc<Blends>> {
        let lines = [
            (Ink::TERRAIN, self.extras.terrain.is_some()),
            (Ink::WALL, true),
            (Ink::TREE, true),
            (Ink::PATH, true),
            (Ink::TEXT, self.metrics.node.is_some()),
        ];
        let lines = lines.into_iter().filter_map(|(ink, is_drawn)| is_drawn.then_some(ink));
        (self.renderer != Renderer::Squares).then(|| Blends::of(self.colors, lines.collect()))
    }

    /// Red, green and blue for each palette index.
    pub fn palette(&self) -> Vec<u8> {
        self.blends().map_or_else(|| raster::palette(self.colors, false), |blends| blends.rgb())
    }

    /// Calls `emit` with the palette indices of each row of the panels under `overlay`, and the
    /// number of times that it stands there.
    pub fn indexed_rows(
        &self,
        mut overlay: Overlay,
        mut emit: impl FnMut(&[u8], u32) -> io::Result<()>,
    ) -> io::Result<()> {
        let Some(blends) = self.blends() else { return raster::rows(self, overlay, emit) };
        let (mut above, mut times) = (Vec::new(), 0);
        if self.renderer == Renderer::Complete {
            return self.rgb_rows(overlay, |row| {
                above.clear();
                above.extend(row.iter().map(|&rgb| blends.nearest(rgb)));
                emit(&above, 1)
            });
        }
        sprites::rows(self, &blends, |y, row| {
            overlay.paint_blended(y, row, &blends);
            if *above != *row {
                if times > 0 {
                    emit(&above, std::mem::take(&mut times))?;
                }
                (*row).clone_into(&mut above);
            }
            times += 1;
            Ok(())
        })?;
        emit(&above, times)
    }

    /// Fills `pixels` with the palette indices of the panels under `items`.
    pub fn paint_indexed(
        &self,
        items: impl Iterator<Item = Item>,
        pixels: &mut Vec<u8>,
    ) -> io::Result<()> {
        pixels.clear();
        self.indexed_rows(Overlay::new(items)?, |row, times| {
            (0..times).for_each(|_| pixels.extend_from_slice(row));
            Ok(())
        })
    }
}

impl Layout {
    /// Checks the limits of PNG, or of GIF if `animated`.
    pub fn check_raster(&self, grid: &Grid, animated: bool) -> Result<(), DrawError> {
        let (complete, width, height) =
            (self.renderer != Renderer::Squares, self.width, self.height);
        let cells = (grid.len() * self.origins.len()) as u64;
        if complete && cells > MOST_SHAPED_CELLS {
            return Err(DrawError::TooManyCells { shape: grid.shape(), cells });
        }
        if (animated || complete) && width.max(height) > LONGEST_SIDE {
            let what = if animated {
                "a GIF"
            } else {
                "a PNG of this shape, or with costs, diagonals or labels,"
            };
            return Err(DrawError::TooLong { width, height, what });
        }
        Ok(())
    }

    /// About the most memory that a PNG needs beside the maze and its searches; or a GIF.
    pub fn raster_memory(&self, grid: &Grid, animated: bool) -> u64 {
        let frames = if animated { 4 * self.pixels() } else { 0 };
        let paths = 300 * (grid.len() * self.origins.len()) as u64;
        match self.renderer {
            Renderer::Complete => frames + paths + 4 * self.pixels().min(BAND_PIXELS.into()),
            Renderer::Sprites => {
                let band = u64::from(sprites::band_rows(self.width)) * u64::from(self.width);
                frames + paths + 2 * self.pixels().min(band)
            }
            Renderer::Squares => frames + 8 * u64::from(self.width),
        }
    }
}
