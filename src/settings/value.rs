//! The values of settings: from the words that a user types, and to JSON.

use std::{
    ffi::{OsStr, OsString},
    num::{NonZeroU32, NonZeroU64, NonZeroUsize},
    path::{Path, PathBuf},
};

use serde_json::Value as Json;

use super::{After, Coords, InputPath, List, Paper, Shard, Span, Splits};
use crate::{
    Color, Coord, Length, Order, Role, Word,
    names::{Named, ParseError},
};

/// How many values a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Arity {
    /// It is on or off, and its flag takes no value.
    Switch,
    /// One value.
    One,
    /// Names with commas between them, or `all`, or `none`.
    List,
    /// Any number of values, each with a flag of its own.
    Repeated,
}

pub(super) trait Value: Sized {
    const ARITY: Arity = Arity::One;

    /// Reads one word.
    fn parse(word: &OsStr) -> Result<Self, ParseError>;

    /// Reads all the words that were given.
    fn parse_all(words: &[&OsStr]) -> Result<Self, ParseError> {
        match words {
            [word] => Self::parse(word),
            _ => Err(ParseError("give one value, not a list".into())),
        }
    }

    fn json(&self) -> Json;

    /// The words that read back as this value.
    fn words(&self) -> Vec<OsString> {
        words_of(&self.json())
    }

    fn choices() -> Vec<&'static str> {
        Vec::new()
    }

    /// Makes any path in it relative to `folder`.
    fn rebase(&mut self, _folder: &Path) {}
}

/// A JSON value as a user would type it.
pub(super) fn words_of(json: &Json) -> Vec<OsString> {
    match json {
        Json::Null => Vec::new(),
        Json::String(text) => vec![text.into()],
        Json::Array(items) => items.iter().flat_map(words_of).collect(),
        other => vec![other.to_string().into()],
    }
}

/// One field of the settings, whatever its type.
pub(super) trait Slot {
    fn set(&mut self, words: &[&OsStr]) -> Result<(), ParseError>;
    fn clear(&mut self);
    fn rebase(&mut self, folder: &Path);
    fn json(&self) -> Json;
    fn words(&self) -> Option<Vec<OsString>>;
    fn arity(&self) -> Arity;
    fn choices(&self) -> Vec<&'static str>;
}

impl<T: Value> Slot for Option<T> {
    fn set(&mut self, words: &[&OsStr]) -> Result<(), ParseError> {
        T::parse_all(words).map(|value| *self = Some(value))
    }

    fn clear(&mut self) {
        *self = None;
    }

    fn rebase(&mut self, folder: &Path) {
        self.iter_mut().for_each(|value| value.rebase(folder));
    }

    fn json(&self) -> Json {
        self.as_ref().map_or(Json::Null, T::json)
    }

    fn words(&self) -> Option<Vec<OsString>> {
        self.as_ref().map(T::words)
    }

    fn arity(&self) -> Arity {
        T::ARITY
    }

    fn choices(&self) -> Vec<&'static str> {
        T::choices()
    }
}

fn text(word: &OsStr) -> Result<&str, ParseError> {
    word.to_str().ok_or_else(|| ParseError("write it in UTF-8".into()))
}

/// Values that the standard library parses, each with the advice for a word that it cannot.
macro_rules! numbers {
    ($($type:ty: $arity:ident, $advice:literal;)+) => {$(
        impl Value for $type {
            const ARITY: Arity = Arity::$arity;

            fn parse(word: &OsStr) -> Result<Self, ParseError> {
                text(word)?.parse().map_err(|_| ParseError($advice.into()))
            }

            fn json(&self) -> Json {
                serde_json::json!(self)
            }
        }
    )+};
}

numbers! {
    bool: Switch, "use true or false";
    u32: One, "use a whole number of pixels without a unit, such as 30; 96 make an inch";
    u64: One, "use a whole number of at most 19 digits, such as 7";
    NonZeroU32: One, "use a whole number from 1 to 4294967295, such as 9";
    NonZeroU64: One, "use a whole number from 1 up";
    NonZeroUsize: One, "use a whole number from 1 up, or leave it out to use all cores";
    f64: One, "use a number with a point and no unit, such as 0.5";
}

/// Values of our own, whose errors have the advice.
macro_rules! texts {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn parse(word: &OsStr) -> Result<Self, ParseError> {
                text(word)?.parse()
            }

            fn json(&self) -> Json {
                self.to_string().into()
            }
        }
    )+};
}

texts!(Coord, Length, Order, Paper, Shard, Span);

/// The same for values with commas between their parts, which a config file can have as an array.
macro_rules! lists {
    ($($type:ty),+) => {$(
        impl Value for $type {
            fn parse(word: &OsStr) -> Result<Self, ParseError> {
                text(word)?.parse()
            }

            fn parse_all(words: &[&OsStr]) -> Result<Self, ParseError> {
                Self::parse(&words.join(OsStr::new(",")))
            }

            fn json(&self) -> Json {
                self.to_string().into()
            }
        }
    )+};
}

lists!(After, Coords, Splits);

impl<T: Named> Value for T {
    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        text(word)?.parse()
    }

    fn json(&self) -> Json {
        self.to_string().into()
    }

    fn choices() -> Vec<&'static str> {
        T::NAMES.into()
    }
}

impl Value for String {
    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        Ok(text(word)?.into())
    }

    fn json(&self) -> Json {
        self.as_str().into()
    }
}

/// No colour is transparent.
impl Value for (Role, Option<Color>) {
    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        let (role, color) = text(word)?
            .split_once('=')
            .ok_or_else(|| ParseError("write it as ROLE=CSS, such as path=teal".into()))?;
        match role.parse()? {
            Role::Background if Color::is_none(color) => Ok((Role::Background, None)),
            _ if Color::is_none(color) => {
                Err(ParseError(format!("only the background can be {color}; use an opaque colour")))
            }
            role => Ok((role, Some(color.parse()?))),
        }
    }

    fn json(&self) -> Json {
        format!("{}={}", self.0, self.1.map_or("none".into(), |it| it.to_string())).into()
    }
}

impl Value for (Word, String) {
    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        let (key, replacement) = text(word)?
            .split_once('=')
            .ok_or_else(|| ParseError("write it as KEY=TEXT, such as start=Anfang".into()))?;
        Ok((key.parse()?, replacement.into()))
    }

    fn json(&self) -> Json {
        format!("{}={}", self.0, self.1).into()
    }
}

impl Value for PathBuf {
    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        Ok(word.into())
    }

    fn json(&self) -> Json {
        self.to_string_lossy().into()
    }

    fn rebase(&mut self, folder: &Path) {
        *self = InputPath::from(&*self).relative_to(folder).path();
    }
}

impl Value for InputPath {
    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        Ok(word.into())
    }

    fn json(&self) -> Json {
        self.name().to_string_lossy().into()
    }

    fn words(&self) -> Vec<OsString> {
        vec![self.name().into()]
    }

    fn rebase(&mut self, folder: &Path) {
        *self = self.clone().relative_to(folder);
    }
}

impl<T: Value> Value for Vec<T> {
    const ARITY: Arity = Arity::Repeated;

    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        Self::parse_all(&[word])
    }

    fn parse_all(words: &[&OsStr]) -> Result<Self, ParseError> {
        words.iter().map(|word| T::parse(word)).collect()
    }

    fn json(&self) -> Json {
        self.iter().map(T::json).collect()
    }

    fn words(&self) -> Vec<OsString> {
        self.iter().flat_map(T::words).collect()
    }

    fn rebase(&mut self, folder: &Path) {
        self.iter_mut().for_each(|value| value.rebase(folder));
    }
}

impl<T: Named> Value for List<T> {
    const ARITY: Arity = Arity::List;

    fn parse(word: &OsStr) -> Result<Self, ParseError> {
        Self::parse_all(&[word])
    }

    fn parse_all(words: &[&OsStr]) -> Result<Self, ParseError> {
        let words = words.iter().map(|word| text(word)).collect::<Result<Vec<_>, _>>()?;
        let is = |word: &str, name| word.trim().eq_ignore_ascii_case(name);
        let (none, names): (Vec<_>, Vec<_>) =
            words.iter().flat_map(|word| word.split(',')).partition(|word| is(word, "none"));
        if let ([_, ..], [name, ..]) = (&none[..], &names[..]) {
            return Err(ParseError(format!("the list has both none and {name}; leave one out")));
        }
        let items = names.iter().map(|name| (!is(name, "all")).then(|| name.parse()).transpose());
        items.collect::<Result<_, _>>().map(List)
    }

    fn json(&self) -> Json {
        self.0.iter().map(|item| item.as_ref().map_or("all".into(), T::json)).collect()
    }

    fn choices() -> Vec<&'static str> {
        T::choices()
    }
}
