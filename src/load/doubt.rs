//! What a file leaves open, and the warnings that say so.

use super::error::located;
use crate::{
    maze::Coord,
    search::{Ends, Placed},
};

/// What is in doubt, and so which settings remove the doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum About {
    Start,
    Target,
    Ends,
    /// Whether this cell of the border is open. It is if it turns out to be an end.
    Opening(Coord),
    /// The maze itself.
    Walls,
}

#[derive(Clone, Debug)]
pub(super) struct Doubt {
    about: About,
    line: Option<usize>,
    text: String,
}

impl About {
    /// A doubt about the ends names its flags by itself. Any other says in `text` what to do.
    pub fn doubt(self, line: impl Into<Option<usize>>, text: impl Into<String>) -> Doubt {
        Doubt { about: self, line: line.into(), text: text.into() }
    }

    fn is_settled(self, ends: &Ends, placed: &Placed) -> bool {
        let [start, target] = [ends.start, ends.target].map(|end| end.is_some());
        let puzzle = &placed.puzzle;
        match self {
            Self::Start => start || ends.endpoints.is_some(),
            Self::Target => target || ends.endpoints.is_some(),
            Self::Ends => start && target || ends.endpoints.is_some(),
            Self::Opening(cell) => {
                let mut named = puzzle.targets().iter().take(placed.named_targets);
                cell == puzzle.start() || named.any(|&target| target == cell)
            }
            Self::Walls => false,
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Start => "; pass --start to choose",
            Self::Target => "; pass --target to choose",
            Self::Ends => "; pass --start and --target to choose the ends",
            Self::Opening(_) | Self::Walls => "",
        }
    }
}

/// A message for each doubt that remains. Of the doubtful openings only the first is reported.
pub(super) fn warnings(name: &str, all: Vec<Doubt>, ends: &Ends, placed: &Placed) -> Vec<String> {
    let mut doubts: Vec<_> = all.iter().filter(|it| !it.about.is_settled(ends, placed)).collect();
    doubts.dedup_by(|a, b| matches!((a.about, b.about), (About::Opening(_), About::Opening(_))));
    let moved = placed.moved.iter().map(|(role, cell)| {
        let text =
            format!("the corner is a wall, so the {role} is {cell}; pass --{role} to choose");
        located(name, None, &text)
    });
    let message = |it: &Doubt| located(name, it.line, &format!("{}{}", it.text, it.about.advice()));
    doubts.into_iter().map(message).chain(moved).collect()
}
