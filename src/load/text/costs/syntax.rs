//! The fields of a table of costs, and what each one means.

use super::{Cause, Fault, Line, Loader, Role, Row};
use crate::{
    load::error::quoted,
    maze::{Coord, MOST_COST},
};

/// What may stand between values, in the order of trying. `None` is packed digits.
const SEPARATORS: [Option<char>; 5] = [Some(';'), Some('\t'), Some(','), Some(' '), None];
const SAMPLED_LINES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    /// It may be negative or NaN, as what stands for a solid cell often is.
    Cost(f64),
    Solid,
    End(char),
    Empty,
}

impl Value {
    /// The cost of an open cell that has this value.
    pub fn cost(self, cell: Coord) -> Result<f64, Cause> {
        match self {
            Self::Cost(cost @ 0.0..) => Ok(cost),
            Self::Cost(other) => Err(Cause::BadCost(quoted(&other.to_string()))),
            Self::End(_) => Ok(1.0),
            Self::Solid | Self::Empty => Err(Cause::NoCost(cell)),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Syntax<'a> {
    loader: &'a Loader,
    pub separator: Option<char>,
}

impl<'a> Syntax<'a> {
    /// The separator under which most lines are rows.
    pub fn of(loader: &'a Loader, lines: &[Line]) -> Self {
        let shares = |separator| {
            let shares =
                lines.iter().take(SAMPLED_LINES).map(|it| Self { loader, separator }.share(it));
            let rows = shares.filter(|&(_, all)| all > 1 || separator.is_none());
            rows.fold((0, 0), |(whole, most), (good, all)| {
                (whole + usize::from(good == all && good > 0), most + usize::from(2 * good > all))
            })
        };
        Self {
            loader,
            separator: SEPARATORS.into_iter().rev().max_by_key(|&it| shares(it)).flatten(),
        }
    }

    /// A line's fields. A separator between double quotes is part of its field.
    pub fn fields(self, text: &str) -> impl Iterator<Item = &str> {
        let mut is_quoted = false;
        let apart = self.separator.map(|separator| {
            let fields = text.trim_matches(' ').split(move |it| {
                is_quoted ^= it == '"';
                it == separator && !is_quoted
            });
            fields.filter(move |field| separator != ' ' || !field.is_empty())
        });
        let packed = self.separator.is_none().then(|| text.trim().matches(|_| true));
        let fields = apart.into_iter().flatten().chain(packed.into_iter().flatten());
        fields.map(move |it| {
            if self.separator.is_some() { it.trim().trim_matches(['"', '\'']).trim() } else { it }
        })
    }

    /// How many of a line's fields are numbers or walls, or marks beside those; and how many it has.
    pub fn share(self, line: &Line) -> (usize, usize) {
        let values = self.fields(line.text).filter(|it| !it.is_empty()).map(|it| self.value(it));
        let (mut cells, mut marks, mut all) = (0, 0, 0);
        for value in values {
            marks += usize::from(matches!(value, Some(Value::End(_))));
            cells += usize::from(matches!(value, Some(Value::Cost(_) | Value::Solid)));
            all += 1;
        }
        (if cells > 0 { cells + marks } else { 0 }, all)
    }

    /// The number of fields in the rows, and their decimal mark unless they have both. Where no
    /// number shows it, it is a comma between semicolons and else a point.
    pub fn survey(self, rows: &[Line]) -> (u64, Option<char>) {
        let (mut count, mut has_point, mut has_comma) = (0, false, false);
        for field in rows.iter().flat_map(|row| self.fields(row.text)) {
            count += 1;
            if field.len() > 1 && may_be_thousands(field).is_none() {
                has_point |= field.contains('.');
                has_comma |= field.contains(',');
            }
        }
        let is_comma = has_comma || !has_point && self.separator == Some(';');
        (count, (!(has_point && has_comma)).then_some(if is_comma { ',' } else { '.' }))
    }

    pub fn row(self, line: &Line, decimal: Option<char>) -> Result<Row, Fault> {
        let value = |field: &str| match (self.value(field), may_be_thousands(field)) {
            (Some(Value::Cost(cost)), _) if cost > MOST_COST => Err(Cause::BadCost(quoted(field))),
            (Some(Value::Cost(_)), Some(mark)) if Some(mark) != decimal => {
                Err(Cause::Thousands(if mark == ',' { "comma" } else { "point" }, quoted(field)))
            }
            (value, _) => value.ok_or_else(|| Cause::BadCost(quoted(field))),
        };
        let values = self.fields(line.text).map(value).collect::<Result<Vec<_>, _>>();
        let mut values = values.map_err(|cause| cause.at(line.number))?;
        while values.pop_if(|value| *value == Value::Empty).is_some() {}
        values.shrink_to_fit();
        Ok(Row { line: line.number, values })
    }

    /// A number that is no valid cost is still given, so that its row counts as one.
    pub fn value(self, field: &str) -> Option<Value> {
        let number =
            |text: &str| text.parse::<f64>().or_else(|_| text.replace(',', ".").parse()).ok();
        let is_named_wall = self.loader.wall.as_ref().is_some_and(|wall| {
            let same =
                |it: &str| it == field || number(it).is_some_and(|it| number(field) == Some(it));
            wall.split([',', ' ']).any(same) || (self.separator.is_none() && wall.contains(field))
        });
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(field));
        Some(match field.parse() {
            _ if field.is_empty() => Value::Empty,
            _ if is_named_wall || is(&["#", "x", "inf", "infinity", "∞", "null"]) => Value::Solid,
            Ok(letter) if Role::of_letter(letter) != Role::Unknown => Value::End(letter),
            _ if field == "." => Value::Cost(1.0),
            _ => Value::Cost(number(field)?),
        })
    }
}

/// The comma or point in a number, if that could as well set off its thousands: `1,250`.
fn may_be_thousands(number: &str) -> Option<char> {
    let [whole @ .., mark @ (b',' | b'.'), a, b, c] = number.as_bytes() else { return None };
    let are_digits = whole.iter().chain([a, b, c]).all(u8::is_ascii_digit);
    (are_digits && whole.len() <= 3 && *whole.first()? != b'0').then_some(char::from(*mark))
}
