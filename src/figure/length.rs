//! Lengths on paper or on a screen.

use std::{fmt, str::FromStr};

use crate::names::ParseError;

/// A length with its unit. It parses from text such as `8cm`, `80mm`, `3.5in`, `9pt` or `640px`, and
/// with a decimal comma, as in `8,5 cm`.
///
/// ```
/// use mazerender::Length;
///
/// assert_eq!("8 cm".parse(), Ok(Length::centimetres(8.0)));
/// assert_eq!(Length::points(9.5).to_string(), "9.5pt");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    number: f64,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Unit {
    name: &'static str,
    /// Absent for pixels.
    per_inch: Option<f64>,
    /// Advice is rounded to this fraction of the unit.
    parts: f64,
}

const MM: Unit = Unit { name: "mm", per_inch: Some(25.4), parts: 1.0 };
const CM: Unit = Unit { name: "cm", per_inch: Some(2.54), parts: 10.0 };
const IN: Unit = Unit { name: "in", per_inch: Some(1.0), parts: 10.0 };
const PT: Unit = Unit { name: "pt", per_inch: Some(72.0), parts: 1.0 };
const PX: Unit = Unit { name: "px", per_inch: None, parts: 1.0 };

impl Length {
    /// So many millimetres.
    pub const fn millimetres(number: f64) -> Self {
        Self { number, unit: MM }
    }

    /// So many centimetres.
    pub const fn centimetres(number: f64) -> Self {
        Self { number, unit: CM }
    }

    /// So many inches.
    pub const fn inches(number: f64) -> Self {
        Self { number, unit: IN }
    }

    /// So many points, of which 72 make an inch.
    pub const fn points(number: f64) -> Self {
        Self { number, unit: PT }
    }

    /// So many pixels, whatever the resolution.
    pub const fn pixels(number: f64) -> Self {
        Self { number, unit: PX }
    }

    /// Absent for a length in pixels.
    pub(crate) fn in_inches(self) -> Option<f64> {
        self.unit.per_inch.map(|per_inch| self.number / per_inch)
    }

    /// The nearest whole number of pixels.
    pub(crate) fn in_pixels(self, dpi: u32) -> i64 {
        self.in_inches().map_or(self.number, |inches| inches * f64::from(dpi)).round() as i64
    }

    /// The least round length in this one's unit that has so many pixels.
    pub(crate) fn at_least(self, pixels: i64, dpi: u32) -> Self {
        let Unit { per_inch, parts, .. } = self.unit;
        let exact = pixels as f64 * per_inch.map_or(1.0, |it| it / f64::from(dpi));
        Self { number: (exact * parts).ceil() / parts, ..self }
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, self.unit.name)
    }
}

impl FromStr for Length {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim().to_ascii_lowercase();
        let length = [MM, CM, IN, PT, PX].into_iter().find_map(|unit| {
            let number = decimal(text.strip_suffix(unit.name)?.trim_end())?;
            (0.0..1e9).contains(&number).then_some(Self { number, unit })
        });
        length.or((text == "0").then_some(Self::millimetres(0.0))).ok_or_else(|| {
            ParseError("use a number with mm, cm, in, pt or px after it, such as 8.5cm".into())
        })
    }
}

/// A comma before three digits may set off thousands, so such a number is not read.
fn decimal(text: &str) -> Option<f64> {
    let is_ambiguous = text.split_once(',').is_some_and(|(_, after)| after.len() == 3);
    text.replace(',', ".").parse().ok().filter(|_| !is_ambiguous)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_read_as_people_type_it_unless_it_has_two_meanings() {
        for text in ["8.5cm", " 8.5 cm ", "8.5CM", "8,5cm", "8,50 cm"] {
            assert_eq!(text.parse(), Ok(Length::centimetres(8.5)), "{text}");
        }
        for text in ["8.5", "1,200px", "1.200,5px", "8,5,5cm", ",cm", "-3cm", "nancm", "8em"] {
            assert!(text.parse::<Length>().is_err(), "{text}");
        }
    }
}
