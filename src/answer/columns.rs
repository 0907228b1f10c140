//! Finding the header of a table, and cutting its lines into fields.

/// A title may take this many lines above the header.
pub(crate) const MOST_ABOVE: usize = 20;
const LONGEST_HEADER: usize = 1 << 16;

/// The names of a table's columns.
pub(crate) struct Columns {
    pub separator: u8,
    pub names: Vec<String>,
}

impl Columns {
    /// The line as a header, with each of these separators that it has. The right one gives the
    /// names that are looked for.
    pub fn of(line: &str, separators: &[u8]) -> impl Iterator<Item = Self> {
        let is_there = |it: &&u8| line.len() <= LONGEST_HEADER && line.as_bytes().contains(it);
        let separators = separators.iter().filter(is_there);
        separators.map(|&separator| Self { separator, names: split(line, separator) })
    }

    /// The place of the first of these names that it has. `Parent Row` is `parent_row`.
    pub fn place(&self, wanted: &[&str]) -> Option<usize> {
        let place = |name: &&str| {
            self.names.iter().position(|it| it.replace([' ', '-'], "_").eq_ignore_ascii_case(name))
        };
        wanted.iter().find_map(place)
    }
}

/// A separator between double quotes is part of its field.
pub(super) fn split(line: &str, separator: u8) -> Vec<String> {
    let mut is_quoted = false;
    let fields = line.split(move |c| {
        is_quoted ^= c == '"';
        c == char::from(separator) && !is_quoted
    });
    let fields = fields.filter(|it| separator != b' ' || !it.trim().is_empty());
    fields.map(|it| it.trim().trim_matches('"').trim().into()).collect()
}
