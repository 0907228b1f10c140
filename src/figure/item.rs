//! The small things laid over the cells: text, markers and the legend's swatches.

use super::theme::{Colors, Ink};
use crate::{
    canvas::{Canvas, Color, DIAMOND_SIDE, Paint, Shapes, Text, hundredths},
    maze::{Point, Stroke},
};

#[derive(Clone, Debug)]
pub(super) enum Item {
    Text(Text, Ink),
    Bar { x: i64, y: i64, width: i64, height: i64, ink: Ink },
    Symbol(Symbol, Point, Ink),
}

/// A shape round a centre. Sizes are radii, and a ring's line width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symbol {
    Disc(f64),
    Diamond(f64),
    Ring(f64, f64),
    Cross(f64),
}

impl Symbol {
    /// The start's disc and the halo round it, which reaches `outer`.
    pub fn start(outer: f64) -> [(Self, Ink); 2] {
        [(Self::Disc(outer), Ink::BACKGROUND), (Self::Disc(outer - halo(outer)), Ink::START)]
    }

    /// A target's diamond and the halo round it, whose corners reach `outer`.
    pub fn target(outer: f64) -> [(Self, Ink); 2] {
        let inner = outer - halo(outer) * DIAMOND_SIDE;
        [(Self::Diamond(outer), Ink::BACKGROUND), (Self::Diamond(inner), Ink::TARGET)]
    }

    /// The ring on a waiting cell. One too small for a hole is a dot.
    pub fn waiting(outer: f64) -> [(Self, Ink); 2] {
        let width = if outer < 2.5 { outer } else { outer * 0.4 };
        let radius = outer - width / 2.0;
        [(Self::Disc(radius), Ink::BACKGROUND), (Self::Ring(radius, width), Ink::TREE)]
    }

    /// How far from its centre the symbol reaches.
    pub fn reach(self) -> f64 {
        match self {
            Self::Disc(radius) | Self::Diamond(radius) | Self::Cross(radius) => radius,
            Self::Ring(radius, width) => radius + width / 2.0,
        }
    }

    pub fn draw(
        self,
        canvas: &mut impl Shapes,
        centres: impl Iterator<Item = Point>,
        color: Color,
    ) {
        let paint = match self {
            Self::Ring(_, width) => Paint::Curves(color, hundredths(width)),
            Self::Cross(radius) => Paint::Curves(color, (radius * 40.0).round() / 100.0),
            _ => Paint::Fill(color),
        };
        canvas.layer(paint, |canvas| {
            centres.for_each(|centre| match self {
                Self::Disc(radius) | Self::Ring(radius, _) => canvas.circle(centre, radius),
                Self::Diamond(radius) => canvas.diamond(centre, radius),
                Self::Cross(radius) => {
                    let arm = 0.56 * radius;
                    for down in [arm, -arm] {
                        let end =
                            |way: f64| Point::new(centre.x + way * arm, centre.y + way * down);
                        canvas.outline(
                            &[Stroke { from: end(-1.0), to: end(1.0), radius: 0.0 }],
                            false,
                        );
                    }
                }
            });
        });
    }
}

/// A marker too small to spare a halo goes without.
fn halo(outer: f64) -> f64 {
    if outer < 4.0 { 0.0 } else { outer * 0.25 }
}

impl Item {
    pub fn symbols(parts: [(Symbol, Ink); 2], centre: Point) -> [Self; 2] {
        parts.map(|(symbol, ink)| Self::Symbol(symbol, centre, ink))
    }

    /// Four bars of this `line` width, just inside a rectangle.
    pub fn frame(
        (x, y): (i64, i64),
        (width, height): (i64, i64),
        line: i64,
        ink: Ink,
    ) -> [Self; 4] {
        let sides = [
            (x, y, width, line),
            (x, y + height - line, width, line),
            (x, y + line, line, height - 2 * line),
            (x + width - line, y + line, line, height - 2 * line),
        ];
        sides.map(|(x, y, width, height)| Self::Bar { x, y, width, height, ink })
    }

    pub fn draw(&self, canvas: &mut impl Canvas, colors: &Colors) {
        match *self {
            Self::Text(ref text, ink) => canvas.text(text, colors.of(ink)),
            Self::Bar { x, y, width, height, ink } => {
                // With hard edges, a thin line can vanish when the figure is scaled down.
                let paint =
                    if matches!(ink, Ink::TREE | Ink::NOTE) { Paint::Fill } else { Paint::Blocks };
                canvas.layer(paint(colors.of(ink)), |canvas| canvas.rect(x, y, width, height));
            }
            Self::Symbol(symbol, centre, ink) => {
                symbol.draw(canvas, [centre].into_iter(), colors.of(ink))
            }
        }
    }
}
