//! The names of mazes among other words, with other accents and punctuation, or with a surname first.

use std::collections::{HashMap, HashSet};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A name of more words is found only as it is written.
const MOST_WORDS: usize = 16;
/// Only so many characters of a text are looked through.
const MOST_CHARACTERS: usize = 500;

/// Each name has a form: its words run together.
pub(super) struct Loose {
    /// The place of the maze of each form, or `None` if several have it.
    places: HashMap<String, Option<usize>>,
    /// The forms that another name has with a number after them.
    numbered: HashSet<String>,
}

/// A name that a text has.
pub(super) struct Mention {
    pub form: String,
    /// `None` if it could be that of several mazes.
    pub place: Option<usize>,
}

impl Loose {
    pub fn of<'a>(names: impl Iterator<Item = (&'a str, Option<usize>)>) -> Self {
        let names: Vec<_> = names.map(|(name, place)| (words(name), place)).collect();
        let bases = names.iter().filter_map(|it| it.0.split_last()).filter(|it| is_number(it.0));
        let numbered: HashSet<_> = bases.map(|it| it.1.concat()).collect();
        let mut places = HashMap::new();
        for (mut words, place) in names {
            let is_person = (2..=MOST_WORDS).contains(&words.len())
                && !words.iter().any(|word| is_number(word));
            // The second of two namesakes does not know of the number that a roster gave.
            let place = place.filter(|_| !(is_person && numbered.contains(&words.concat())));
            for _ in 0..if is_person { words.len() } else { words.len().min(1) } {
                let known = places.entry(words.concat()).or_insert(place);
                *known = known.filter(|_| *known == place);
                words.rotate_left(1);
            }
        }
        Self { places, numbered }
    }

    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        let words = words(text);
        let ends = |start: usize| start + 1..=words.len().min(start + MOST_WORDS);
        let spans = (0..words.len()).flat_map(|start| ends(start).map(move |end| start..end));
        let mention = |span: std::ops::Range<usize>| {
            let has_number = words.get(span.end).is_some_and(|word| is_number(word));
            let form = words[span].concat();
            // Beside the mazes `maze` and `maze-2`, `maze-3` is neither.
            let is_clear = !(has_number && self.numbered.contains(&form));
            Some(Mention { place: self.places.get(&form)?.filter(|_| is_clear), form })
        };
        spans.filter_map(mention).collect()
    }
}

pub(super) fn form(name: &str) -> String {
    words(name).concat()
}

/// The runs of letters, without accents, and those of digits. A number is in brackets, so that `1-2`
/// does not pass for `12`.
fn words(text: &str) -> Vec<String> {
    let plain: Vec<_> =
        text.nfd().take(MOST_CHARACTERS).filter(|&c| !is_combining_mark(c)).collect();
    let kind = |c: &char| (c.is_alphabetic(), c.is_numeric());
    let runs = plain.chunk_by(|a, b| kind(a) == kind(b));
    let word = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_numeric() => format!("[{digits}]"),
        letters => letters,
    };
    runs.filter(|run| run[0].is_alphanumeric()).map(word).collect()
}

fn is_number(word: &str) -> bool {
    word.starts_with('[')
}
