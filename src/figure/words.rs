//! The figure's own words, and what a user has in their place.

use std::{fmt, str::FromStr};

use crate::{
    Generator, Solver,
    names::{ParseError, grouped, join, printable},
};

/// One of the figure's own words, which [`Style::word`](crate::Style::word) replaces. It parses from
/// its key: the English with hyphens for spaces, such as `start` or `no-way-through`, or the name of
/// a solver or a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    key: &'static str,
    english: &'static str,
}

/// The key of the legend's line on labels, whose English depends on their kind.
const LABELS: &str = "labels";

pub(super) const CORRIDOR: &str = "steps in a corridor";

/// What stands between the parts of a caption.
pub(super) const BETWEEN: &str = " · ";

/// Each key and its English. The names of the layers `path` and `tree` are keys too.
const WORDS: &[(&str, &str)] = &[
    ("start", "start"),
    ("target", "target"),
    ("solution", "solution"),
    ("path", "solution"),
    ("search-tree", "search tree"),
    ("tree", "search tree"),
    ("frontier", "frontier"),
    ("explored", "explored"),
    ("of", "of"),
    ("step", "step"),
    ("steps", "steps"),
    ("no-way-through", "no way through"),
    ("gave-up", "gave up"),
    ("cost", "cost"),
    ("log-scale", "log scale"),
    ("corridor", CORRIDOR),
    (LABELS, LABELS),
    // The key of a graded answer.
    ("first-wrong-step", "first wrong step"),
    ("rest-of-the-answer", "rest of the answer"),
    ("detour-begins", "detour begins"),
    ("expected", "expected"),
    // The pages of a book.
    ("puzzle", "puzzle"),
    ("puzzles", "puzzles"),
    ("answers", "answers"),
    ("page", "page"),
    ("very-easy", "very easy"),
    ("easy", "easy"),
    ("medium", "medium"),
    ("hard", "hard"),
    ("very-hard", "very hard"),
    // The key of a generator's animation.
    ("braiding", "braiding"),
    ("dead-end", "dead end"),
    ("opened", "opened"),
    ("current", "current"),
    ("unvisited", "unvisited"),
    ("stack", "stack"),
    ("edge", "edge"),
    ("last-hunt", "last hunt"),
    ("active", "active"),
    ("run", "run"),
    ("walk", "walk"),
    ("regions", "regions"),
    ("wall-tried", "wall tried"),
    ("sets", "sets"),
    ("cut-off", "cut off"),
    ("region-to-cut", "region to cut"),
];

impl Word {
    /// What the legend calls the path.
    pub(crate) const SOLUTION: Self = Self { key: "solution", english: "solution" };

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let own = WORDS.iter().map(|&(key, english)| Self { key, english });
        let generators = Generator::ALL.iter().chain(&[Generator::Obstacles]);
        own.chain(Solver::ALL.iter().copied().map(Self::from))
            .chain(generators.map(|it| Self { key: it.name(), english: it.name() }))
    }
}

/// The solver's name above its panel.
impl From<Solver> for Word {
    fn from(solver: Solver) -> Self {
        Self { key: solver.name(), english: solver.title() }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key)
    }
}

impl FromStr for Word {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let key = text.trim().to_lowercase().replace([' ', '_'], "-");
        Self::all().find(|word| word.key == key).ok_or_else(|| {
            ParseError(format!("unknown word {text:?}; use one of {}", join(Self::all(), ", ")))
        })
    }
}

/// The replacements, of which later ones win.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Words(pub Vec<(Word, String)>);

impl Words {
    pub fn say(&self, english: &str) -> String {
        self.replacement(english).unwrap_or_else(|| english.into())
    }

    /// What the legend calls the labels.
    pub fn labels(&self, english: &str) -> String {
        self.replacement(LABELS).unwrap_or_else(|| english.into())
    }

    /// The parts of a search's caption, each phrase or word of them replaced.
    pub fn caption(&self, english: &str) -> Vec<String> {
        let by_word = |part: &str| {
            let words = part.split(' ').map(|word| self.say(word));
            join(words.filter(|word| !word.is_empty()), " ")
        };
        let parts = english.split(BETWEEN);
        let parts = parts.map(|part| self.replacement(part).unwrap_or_else(|| by_word(part)));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// A place in the order of exploring. Its ending is English, so it goes when `explored` does.
    pub fn ordinal(&self, place: u64) -> String {
        let ending = match (place / 10 % 10, place % 10) {
            _ if self.replacement("explored").is_some() => "",
            (1, _) | (_, 0 | 4..) => "th",
            (_, 1) => "st",
            (_, 2) => "nd",
            (_, 3) => "rd",
        };
        grouped(place) + ending
    }

    fn replacement(&self, english: &str) -> Option<String> {
        let given = self.0.iter().rfind(|(word, _)| word.english == english);
        let plural = || self.replacement("steps");
        given.map(|(_, text)| one_line(text)).or_else(|| (english == "step").then(plural)?)
    }
}

/// A user's text as it is drawn: with single spaces, and with what cannot be printed spelled out.
pub(super) fn one_line(text: &str) -> String {
    printable(join(text.split_ascii_whitespace(), " "))
}
