//! Painting text, symbols and bars over the rows as they pass.

use std::{io, ops::Range, rc::Rc};

use super::{
    overlap,
    stamp::{self, Placed, Stamp},
};
use crate::{
    figure::{
        item::{Item, Symbol},
        theme::Ink,
    },
    maze::Point,
};

struct Patch {
    /// Later layers are painted over earlier ones.
    layer: usize,
    x: i64,
    rows: Range<i64>,
    ink: Ink,
    body: Body,
}

enum Body {
    Bar { width: i64 },
    Stamp(Rc<Stamp>),
}

/// The layers of a symbol that lies under all the items.
const UNDER: usize = 2;

pub(super) struct Overlay {
    /// The patches below the current row, the highest last.
    coming: Vec<Patch>,
    /// The patches that the current row may cross.
    current: Vec<Patch>,
    sorted: bool,
}

impl Overlay {
    pub fn new(items: &[Item]) -> io::Result<Self> {
        let mut coming = Vec::new();
        for (layer, item) in (UNDER..).zip(items) {
            match *item {
                Item::Text(ref text, ink) => {
                    coming.extend(
                        stamp::text(text, ink)?.into_iter().map(|it| Patch::stamp(layer, it, ink)),
                    );
                }
                Item::Symbol(symbol, centre, ink) => {
                    coming.push(Patch::stamp(layer, stamp::symbol(symbol, centre, ink)?, ink));
                }
                Item::Bar { x, y, width, height, ink } => {
                    coming.push(Patch {
                        layer,
                        x,
                        rows: y..y + height,
                        ink,
                        body: Body::Bar { width },
                    });
                }
            }
        }
        coming.sort_by_key(|patch| -patch.rows.start);
        Ok(Self { coming, current: Vec::new(), sorted: true })
    }

    /// Adds a symbol near the current row, under all the items.
    pub fn add_under(&mut self, parts: [(Symbol, Ink); UNDER], centre: Point) -> io::Result<()> {
        for (layer, (symbol, ink)) in parts.into_iter().enumerate() {
            self.current.push(Patch::stamp(layer, stamp::symbol(symbol, centre, ink)?, ink));
        }
        self.sorted = false;
        Ok(())
    }

    /// Whether the last row got no paint.
    pub fn is_clear(&self) -> bool {
        self.current.is_empty()
    }

    /// Paints row `y`, and gives the next row that differs. `y` only grows.
    pub fn paint(&mut self, y: i64, row: &mut [u8]) -> i64 {
        while let Some(patch) = self.coming.pop_if(|patch| patch.rows.start <= y) {
            self.current.push(patch);
            self.sorted = false;
        }
        self.current.retain(|patch| patch.rows.end > y);
        if !std::mem::replace(&mut self.sorted, true) {
            self.current.sort_by_key(|patch| patch.layer);
        }
        let next = self.coming.last().map_or(i64::MAX, |patch| patch.rows.start);
        self.current.iter().fold(next, |next, patch| next.min(patch.paint(y, row)))
    }
}

impl Patch {
    fn stamp(layer: usize, (stamp, (x, y)): Placed, ink: Ink) -> Self {
        let rows = y..y + (stamp.soft.len() / stamp.width) as i64;
        Self { layer, x, rows, ink, body: Body::Stamp(stamp) }
    }

    fn paint(&self, y: i64, row: &mut [u8]) -> i64 {
        if y < self.rows.start {
            return self.rows.start;
        }
        match &self.body {
            Body::Bar { width } => {
                let [start, end] =
                    [self.x, self.x + width].map(|x| x.clamp(0, row.len() as i64) as usize);
                row[start..end].fill(self.ink.0);
                self.rows.end
            }
            Body::Stamp(stamp) => {
                let line = (y - self.rows.start) as usize * stamp.width;
                let (pixels, soft) = overlap(row, self.x, &stamp.soft[line..line + stamp.width]);
                let hard = &stamp.hard[line..][((-self.x).max(0) as usize).min(stamp.width)..];
                // The palette blends inks with the background only; on other colours edges are hard.
                for ((pixel, &soft), &hard) in pixels.iter_mut().zip(soft).zip(hard) {
                    *pixel = if *pixel == 0 { soft } else { *pixel & !hard | self.ink.0 & hard };
                }
                y + 1
            }
        }
    }
}
