//! The value of the size setting: one size, several for an experiment, or a range for a book.

use std::ffi::OsStr;

use serde_json::Value as Json;

use super::{Arity, value::Value};
use crate::{Size, names::ParseError};

const MOST_SIZES: usize = 100;

/// From 1 to 100 sizes. Only an experiment takes more than one, and only a book a range.
///
/// ```
/// use mazerender::{Size, Sizes};
///
/// let sizes = Sizes::new([10, 20, 50].map(|side| Size::new(side, side)))?;
/// assert_eq!(sizes.first(), Size::new(10, 10));
/// assert_eq!(Sizes::from(Size::new(4, 6)).as_slice(), [Size::new(4, 6)]);
/// # Ok::<(), mazerender::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sizes {
    sizes: Vec<Size>,
    /// Whether it was written as a list of two bare numbers, which could as well be two sizes.
    pub(super) is_bare_pair: bool,
    /// Whether its two sizes are the ends of a range.
    pub(crate) is_range: bool,
}

impl Sizes {
    /// These sizes, in this order.
    pub fn new(sizes: impl IntoIterator<Item = Size>) -> Result<Self, ParseError> {
        let sizes: Vec<_> = sizes.into_iter().take(MOST_SIZES + 1).collect();
        if !(1..=MOST_SIZES).contains(&sizes.len()) {
            return Err(ParseError(format!("give from 1 to {MOST_SIZES} sizes")));
        }
        Ok(Self { sizes, is_bare_pair: false, is_range: false })
    }

    /// The sizes from `first` to `last`, which grow through a book. It is written `6..24`.
    pub fn range(first: Size, last: Size) -> Result<Self, ParseError> {
        if first.rows > last.rows || first.cols > last.cols {
            return Err(ParseError("the smaller size comes first, as in 6..24".into()));
        }
        Ok(Self { sizes: vec![first, last], is_bare_pair: false, is_range: true })
    }

    /// Every size; or of a range, that of each of so many mazes, in even steps.
    pub(crate) fn each(&self, mazes: u64) -> Vec<Size> {
        let (true, &[first, last]) = (self.is_range, &self.sizes[..]) else {
            return self.sizes.clone();
        };
        let steps = (mazes - 1).max(1);
        let side = |from: u32, to: u32, at: u64| {
            from + ((u64::from(to - from) * at + steps / 2) / steps) as u32
        };
        let size = |at| Size::new(side(first.rows, last.rows, at), side(first.cols, last.cols, at));
        (0..mazes).map(size).collect()
    }

    /// The first size, which is the only one outside an experiment.
    pub fn first(&self) -> Size {
        self.sizes[0]
    }

    /// Every size.
    pub fn as_slice(&self) -> &[Size] {
        &self.sizes
    }

    pub(super) fn json_as(&self, word: fn(&Size) -> String) -> Json {
        let words: Vec<_> = self.sizes.iter().map(word).collect();
        if self.is_range { vec![words.join("..")] } else { words }.into()
    }
}

impl From<Size> for Sizes {
    fn from(size: Size) -> Self {
        Self { sizes: vec![size], is_bare_pair: false, is_range: false }
    }
}

impl Value for Sizes {
    const ARITY: Arity = Arity::List;

    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        Self::parse_all(&[word])
    }

    fn parse_all(words: &[&OsStr]) -> Result<Self, ParseError> {
        let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        if let [word] = &words[..]
            && let Some((first, last)) = word.split_once("..")
        {
            return Self::range(first.parse()?, last.parse()?);
        }
        let sizes = words.iter().flat_map(|word| word.split(',')).map(str::parse);
        Self::new(sizes.collect::<Result<Vec<_>, _>>()?)
    }

    fn json(&self) -> Json {
        self.json_as(Size::to_string)
    }
}
