//! What a grader draws over an answer: where it goes wrong, and what comes after that.

use super::{
    item::{Item, Symbol},
    scene::Scene,
    theme::Ink,
};
use crate::{canvas::between, maze::Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Wrong,
    /// A cell that the answer has after its first wrong step.
    Rest,
    /// Where a path leaves every cheapest one.
    Detour,
    /// The cell that a search would have taken.
    Expected,
}

/// Its points are those of the grid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Correction {
    /// In place of the search's counts.
    pub caption: String,
    pub signs: Vec<(Sign, Point)>,
    /// The moves that close a loop, which a search's tree cannot hold.
    pub loops: Vec<[Point; 2]>,
}

impl Sign {
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::Wrong => "first wrong step",
            Self::Rest => "rest of the answer",
            Self::Detour => "detour begins",
            Self::Expected => "expected",
        }
    }

    /// The sign within this `radius`.
    pub(super) fn items(self, centre: Point, radius: f64) -> Vec<Item> {
        let parts = match self {
            Self::Wrong => vec![
                (Symbol::Disc(radius), Ink::TEXT),
                (Symbol::Cross(0.72 * radius), Ink::BACKGROUND),
            ],
            Self::Rest => vec![(Symbol::Disc(0.34 * radius), Ink::PATH)],
            Self::Detour | Self::Expected => {
                vec![(Symbol::Ring(0.8 * radius, 0.26 * radius), Ink::TEXT)]
            }
        };
        parts.into_iter().map(|(symbol, ink)| Item::Symbol(symbol, centre, ink)).collect()
    }
}

impl Correction {
    /// The kinds of sign that it has, for the legend.
    pub(super) fn signs(&self) -> impl Iterator<Item = Sign> {
        let kinds = [Sign::Wrong, Sign::Rest, Sign::Detour, Sign::Expected].into_iter();
        kinds.filter(|&kind| self.signs.iter().any(|it| it.0 == kind))
    }

    /// What lies under the markers of a panel, and what lies over them.
    pub(super) fn items(&self, scene: &Scene, origin: (i64, i64)) -> [Vec<Item>; 2] {
        let (metrics, mut layers) = (scene.metrics, [Vec::new(), Vec::new()]);
        let width = f64::from(metrics.path);
        for ends in &self.loops {
            // Discs that overlap by three quarters make a line.
            let [from, to] = ends.map(|it| scene.place(origin, it));
            let count = (4.0 * libm::hypot(to.x - from.x, to.y - from.y) / width).ceil();
            let centres =
                (0..=count as u32).map(|it| between(from, to, f64::from(it) / count.max(1.0)));
            layers[0]
                .extend(centres.map(|it| Item::Symbol(Symbol::Disc(width / 2.0), it, Ink::PATH)));
        }
        for &(sign, point) in &self.signs {
            let is_rest = sign == Sign::Rest;
            let radius = if is_rest {
                (0.4 * f64::from(metrics.cell)).clamp(3.0, metrics.marker.max(3.0))
            } else {
                metrics.marker
            };
            layers[usize::from(!is_rest)].extend(sign.items(scene.place(origin, point), radius));
        }
        layers
    }
}
