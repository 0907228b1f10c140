//! The numbers of the rows and columns round a panel.

use super::{
    item::Item,
    lettering::{DIGIT_HEIGHT, Lettering},
    metrics::Metrics,
    theme::Ink,
};
use crate::maze::{Coord, Geometry, Grid, Point, Shape};

/// The room that something takes beyond each side of the grid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Insets {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

/// Rows are numbered down the left side, and columns along the top. A polar maze has its rings on
/// the left, level with their tops, and the columns of its outer ring round the rim.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axes {
    pub insets: Insets,
    size: u32,
    /// From the grid's edge to the nearest that a number comes.
    clear: f64,
    /// The widths of the last row's number and the last column's.
    widest: [f64; 2],
}

impl Axes {
    pub fn fit(lettering: &Lettering, grid: &Grid, metrics: &Metrics) -> Self {
        let size = lettering.px(11.0) as u32;
        let widest = [grid.size().rows, grid.size().cols]
            .map(|count| lettering.width(&(count - 1).to_string(), size));
        let (em, clear) = (i64::from(size), metrics.overhang() + lettering.px(4.0));
        let insets = if grid.shape() == Shape::Polar {
            let rim = clear + widest[1] + em / 2;
            let left = rim + widest[0] + lettering.px(20.0);
            Insets { left, top: rim, right: rim, bottom: rim }
        } else {
            // The number 0 is always there, even if it is larger than the whole grid.
            let [right, bottom] = [metrics.panel.0, metrics.panel.1].map(|it| (em - it).max(0));
            Insets { left: clear + widest[0], top: clear + em, right, bottom }
        };
        Self { insets, size, clear: clear as f64, widest: widest.map(|it| it as f64) }
    }

    /// How far the numbers reach beyond the side of the grid that faces this way.
    pub fn depth(&self, grid: &Grid, [dx, dy]: [f64; 2]) -> i64 {
        match grid.shape() {
            Shape::Polar => self.insets.top,
            _ if dx < -dy.abs() => self.insets.left,
            _ if dy < 0.0 => self.insets.top,
            _ => 0,
        }
    }

    pub fn items(
        &self,
        lettering: &Lettering,
        grid: &Grid,
        metrics: &Metrics,
        (left, top): (i64, i64),
    ) -> Vec<Item> {
        let (cell, em) = (f64::from(metrics.cell), f64::from(self.size));
        let (width, height) = (metrics.panel.0 as f64, metrics.panel.1 as f64);
        let (rows, cols, is_polar) =
            (grid.size().rows, grid.size().cols, grid.shape() == Shape::Polar);
        let mut items = Vec::new();
        let half_width = |number: u32| lettering.font.width(&number.to_string(), self.size) / 2.0;
        let number = |number: u32, x: f64, y: f64| {
            let centre = Point::new(left as f64 + x, top as f64 + y);
            Item::Text(lettering.centred(number.to_string(), centre, self.size), Ink::NOTE)
        };

        let level = |row: u32| cell * row_level(grid, row);
        let pitch =
            if rows > 1 { (level(rows - 1) - level(0)).abs() / f64::from(rows - 1) } else { em };
        let right = self.widest[0] - self.insets.left as f64;
        // The rings do not reach their numbers, so those stand on a ruler.
        let (line, tick) = (lettering.px(1.0).max(1), lettering.px(5.0));
        let (x, ink) = (left + right as i64 + lettering.px(3.0), Ink::NOTE);
        for row in every(rows, 1.25 * em / pitch) {
            if row == 0 || level(row) + em / 2.0 <= height {
                items.push(number(row, right - half_width(row), level(row)));
            }
            let y = top + level(row) as i64 - line / 2;
            items.extend(is_polar.then_some(Item::Bar { x, y, width: tick, height: line, ink }));
        }
        let ruler =
            Item::Bar { x: x + tick, y: top, width: line, height: metrics.panel.1 / 2, ink };
        items.extend(is_polar.then_some(ruler));

        let row = if is_polar { rows - 1 } else { 0 };
        let centre = |col| grid.centre(Coord::new(row, col));
        let (first, second) = (centre(0), centre(1.min(cols - 1)));
        let across = second.x - first.x;
        let pitch = cell * if is_polar { libm::hypot(across, second.y - first.y) } else { across };
        let apart = (self.widest[1] + 0.7 * em) / pitch;
        for col in every(cols, apart) {
            let Point { x, y } = centre(col);
            if !is_polar {
                if col == 0 || x * cell + half_width(col) <= width {
                    items.push(number(col, x * cell, -self.clear - DIGIT_HEIGHT * em / 2.0));
                }
            } else if col == 0 || f64::from(cols - col) >= apart {
                let (dx, dy) = (x * cell - width / 2.0, y * cell - height / 2.0);
                let reach = libm::hypot(dx, dy);
                let (dx, dy) = if rows > 1 { (dx / reach, dy / reach) } else { (0.0, -1.0) };
                let depth = half_width(col) * dx.abs() + DIGIT_HEIGHT * em / 2.0 * dy.abs();
                let radius = width / 2.0 + self.clear + depth;
                items.push(number(col, width / 2.0 + dx * radius, height / 2.0 + dy * radius));
            }
        }
        items
    }
}

/// How far down the grid a row's number stands, in cells.
fn row_level(grid: &Grid, row: u32) -> f64 {
    let (height, rows) = (grid.extent().y, f64::from(grid.size().rows));
    match grid.shape() {
        Shape::Polar => rows - f64::from(row) - 0.5,
        Shape::Triangle => height * (f64::from(row) + 0.5) / rows,
        _ => grid.centre(Coord::new(row, 0)).y,
    }
}

/// The numbers below `count`, in the least step of 1, 2, 5, 10 and so on that is `apart`.
fn every(count: u32, apart: f64) -> impl Iterator<Item = u32> {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let step = steps.find(|&step| f64::from(step) >= apart).unwrap_or(u32::MAX);
    (0..count).step_by(step as usize)
}
