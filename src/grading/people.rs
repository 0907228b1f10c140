//! People's names, which come back with other spaces, punctuation and order than a roster has.

use std::collections::HashMap;

use crate::{Message, message::message};

/// Longer names are found only as they are written.
const MOST_WORDS: usize = 8;

/// The maze of each name of several words, by its words run together, with each of them first in
/// turn. It is `None` where names are alike in that form.
#[derive(Default)]
pub(super) struct People(HashMap<String, Option<usize>>);

impl People {
    /// From lower-case names. One with a digit is no person's, and `1-2` must not pass for `12`.
    pub fn of<'a>(names: impl Iterator<Item = (&'a str, Option<usize>)>) -> Self {
        let mut forms = HashMap::new();
        for (name, place) in names.filter(|it| !it.0.contains(|c: char| c.is_numeric() || c == '/'))
        {
            let mut words = words(name);
            let turns = if (2..=MOST_WORDS).contains(&words.len()) { words.len() } else { 0 };
            for _ in 0..turns {
                let known = forms.entry(words.concat()).or_insert(place);
                *known = known.filter(|_| *known == place);
                words.rotate_left(1);
            }
        }
        Self(forms)
    }

    /// The maze of the person whom this lower-case text names, if that name is longer than `rival`.
    pub fn among(&self, text: &str, rival: &str) -> Option<Result<usize, Message>> {
        // A name in a table may be of any length.
        let words = words(&text[..text.floor_char_boundary(1000)]);
        let runs = (1..=MOST_WORDS).flat_map(|len| words.windows(len)).map(<[_]>::concat);
        let found: Vec<_> = runs.filter_map(|run| self.0.get_key_value(&run)).collect();
        let &(longest, &place) = found.iter().max_by_key(|it| it.0.len())?;
        let is_alone = found.iter().all(|it| *it.1 == place || longest.contains(it.0.as_str()));
        (longest.len() > rival.replace(|c: char| !c.is_alphanumeric(), "").len()).then(|| {
            place.filter(|_| is_alone).ok_or_else(|| {
                message!(Input: "{text:.80} fits the names of several mazes; name the answer exactly as its maze")
            })
        })
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect()
}
