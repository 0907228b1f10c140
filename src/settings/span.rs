//! A range of steps or of difficulty.

use std::{
    fmt,
    ops::{RangeFrom, RangeInclusive, RangeToInclusive},
    str::FromStr,
};

use crate::names::ParseError;

/// The numbers from A to B, both included. It parses from `A..B`, where either end may be left out,
/// or from one number.
///
/// ```
/// use mazerender::Span;
///
/// assert_eq!("20..".parse(), Ok(Span::from(20.0..)));
/// assert_eq!("30".parse(), Ok(Span::from(30.0..=30.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    least: Option<f64>,
    most: Option<f64>,
}

impl Span {
    /// Whether the number is in the range.
    pub(crate) fn contains(self, number: f64) -> bool {
        self.least.is_none_or(|least| least <= number) && self.most.is_none_or(|it| number <= it)
    }

    /// Whether it names its lower end.
    pub(crate) fn has_least(self) -> bool {
        self.least.is_some()
    }
}

impl From<RangeInclusive<f64>> for Span {
    fn from(range: RangeInclusive<f64>) -> Self {
        Self { least: Some(*range.start()), most: Some(*range.end()) }
    }
}

impl From<RangeFrom<f64>> for Span {
    fn from(range: RangeFrom<f64>) -> Self {
        Self { least: Some(range.start), most: None }
    }
}

impl From<RangeToInclusive<f64>> for Span {
    fn from(range: RangeToInclusive<f64>) -> Self {
        Self { least: None, most: Some(range.end) }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [least, most] = [self.least, self.most].map(|it| it.map(|end| end.to_string()));
        write!(f, "{}..{}", least.unwrap_or_default(), most.unwrap_or_default())
    }
}

impl FromStr for Span {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let end = |word: &str| match word.trim() {
            "" => Some(None),
            // In `20...30`, the last would be 0.3.
            word if word.starts_with('.') => None,
            word => word.parse().ok().filter(|it| (0.0..1e15).contains(it)).map(Some),
        };
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match end(least).zip(end(most)) {
            Some((Some(least), Some(most))) if least > most => {
                Err(ParseError(format!("the smaller number comes first; write {most}..{least}")))
            }
            Some((least, most)) => Ok(Self { least, most }),
            None => Err(ParseError("write a range as A..B, A.. or ..B, such as 40..60".into())),
        }
    }
}

#[test]
fn a_range_includes_its_end() {
    assert!("20..30".parse::<Span>().unwrap().contains(30.0));
}
