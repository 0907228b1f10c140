//! Vector drawing that knows nothing of mazes: one [`Canvas`], written as SVG, PDF or pixels.

mod color;
mod digits;
mod embedded;
mod font;
mod pdf;
mod pixels;
mod svg;

use std::f64::consts::FRAC_1_SQRT_2;

use image::RgbImage;
use kurbo::{Affine, BezPath};

pub use color::Color;
pub use font::Font;
pub(crate) use pdf::{Document, Pdf};
pub(crate) use pixels::Pixels;
pub(crate) use svg::Svg;

use crate::maze::{Point, Stroke};

/// The size of a drawing in pixels, and the words that travel with it.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub width: u32,
    pub height: u32,
    /// What gives the drawing its size on paper.
    pub pixels_per_inch: f64,
    pub title: String,
    pub description: String,
    /// The command that makes the drawing again.
    pub command: Option<String>,
}

/// The pixels in an inch of CSS and SVG.
pub(crate) const CSS_PIXELS_PER_INCH: f64 = 96.0;

impl Default for Page {
    fn default() -> Self {
        let (title, description, command) = Default::default();
        Self {
            width: 0,
            height: 0,
            pixels_per_inch: CSS_PIXELS_PER_INCH,
            title,
            description,
            command,
        }
    }
}

/// How the shapes between [`Shapes::begin`] and [`Shapes::end`] are painted.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Paint {
    /// Filled, with soft edges.
    Fill(Color),
    /// Filled rectangles in whole pixels, with hard edges so that no seam shows between them.
    Blocks(Color),
    /// Filled, and outlined thinly so that no seam shows between neighbours.
    Patches(Color),
    /// Lines in whole pixels with square ends. An odd width's extra pixel goes right or down.
    Bars(Color, u32),
    /// Lines with round ends.
    Curves(Color, f64),
}

impl Paint {
    pub fn color(self) -> Color {
        let (Self::Fill(color)
        | Self::Blocks(color)
        | Self::Patches(color)
        | Self::Bars(color, _)
        | Self::Curves(color, _)) = self;
        color
    }

    /// How far right and down the shapes are moved, so that their edges fall between pixels.
    fn nudge(self) -> f64 {
        if let Self::Bars(_, width) = self { f64::from(width % 2) / 2.0 } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text. `at` is on its baseline.
#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub words: String,
    pub at: Point,
    pub size: u32,
    pub anchor: Anchor,
    pub font: Font,
}

impl Text {
    pub fn left(&self) -> f64 {
        let width = self.font.width(&self.words, self.size);
        match self.anchor {
            Anchor::Start => self.at.x,
            Anchor::Middle => self.at.x - width / 2.0,
            Anchor::End => self.at.x - width,
        }
    }

    /// The letters as one shape on the page.
    pub fn outline(&self) -> BezPath {
        let size = f64::from(self.size);
        let on_page = Affine::new([size, 0.0, 0.0, -size, self.left(), self.at.y]);
        let mut whole = BezPath::new();
        for glyph in self.font.line(&self.words).glyphs {
            let place = on_page * Affine::translate((f64::from(glyph.x), f64::from(glyph.y)));
            whole.extend(place * self.font.face(&glyph).outline(glyph.id).unwrap_or_default());
        }
        whole
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Across,
    Down,
}

/// Something to draw shapes on. Coordinates are pixels from the top left.
pub(crate) trait Shapes {
    fn begin(&mut self, paint: Paint);

    fn end(&mut self);

    /// A line that runs `len` to the right.
    fn across(&mut self, x: i64, y: i64, len: i64) {
        self.outline(&[line((x, y), (x + len, y))], false);
    }

    /// A line that runs `len` downwards.
    fn down(&mut self, x: i64, y: i64, len: i64) {
        self.outline(&[line((x, y), (x, y + len))], false);
    }

    /// What [`Self::across`] or [`Self::down`] draws for each x, y and length.
    fn lines(&mut self, axis: Axis, lines: &[[i64; 3]]) {
        lines.iter().for_each(|&line| self.line(axis, line));
    }

    fn line(&mut self, axis: Axis, [x, y, len]: [i64; 3]) {
        match axis {
            Axis::Across => self.across(x, y, len),
            Axis::Down => self.down(x, y, len),
        }
    }

    fn rect(&mut self, x: i64, y: i64, width: i64, height: i64);

    /// Strokes that each begin where the last one ended. `closed` joins the last to the first.
    fn outline(&mut self, strokes: &[Stroke], closed: bool);

    fn circle(&mut self, centre: Point, radius: f64) {
        self.outline(&quarters(centre, radius, radius), true);
    }

    fn diamond(&mut self, centre: Point, radius: f64) {
        self.outline(&quarters(centre, radius, 0.0), true);
    }

    /// Paints whatever `draw` adds.
    fn layer(&mut self, paint: Paint, draw: impl FnOnce(&mut Self)) {
        self.begin(paint);
        draw(self);
        self.end();
    }
}

/// Something that takes text and pictures too, outside `begin` and `end`.
pub(crate) trait Canvas: Shapes {
    fn text(&mut self, text: &Text, color: Color);

    /// Stretches a picture over a rectangle.
    fn image(&mut self, image: &RgbImage, corner: (i64, i64), size: (i64, i64));
}

/// How far a diamond's side is from its centre, as a share of the way to a corner.
pub(crate) const DIAMOND_SIDE: f64 = FRAC_1_SQRT_2;

/// The width of the outline of [`Paint::Patches`].
const SEAM: f32 = 0.8;

fn line(from: (i64, i64), to: (i64, i64)) -> Stroke {
    let [from, to] = [from, to].map(|(x, y)| Point::new(x as f64, y as f64));
    Stroke { from, to, radius: 0.0 }
}

/// The point that is this `share` of the way from one to the other.
pub(crate) fn between(from: Point, to: Point, share: f64) -> Point {
    Point::new(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y))
}

/// Every canvas keeps lengths to a hundredth of a pixel, so that all show the same picture.
pub(crate) fn hundredths(pixels: f64) -> f64 {
    (pixels * 100.0).round() / 100.0
}

/// Four strokes, clockwise through the points `reach` north, east, south and west of `centre`.
fn quarters(centre: Point, reach: f64, radius: f64) -> [Stroke; 4] {
    let points = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)]
        .map(|(x, y)| Point::new(centre.x + x, centre.y + y));
    std::array::from_fn(|i| Stroke { from: points[i], to: points[(i + 1) % 4], radius })
}
