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

pub(super) fn split(line: &str, separator: u8) -> Vec<String> {
    if separator == b' ' || !line.contains('"') {
        let fields = line.split(char::from(separator)).map(|it| it.trim().to_owned());
        return fields.filter(|it| separator != b' ' || !it.is_empty()).collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(separator).buffer_capacity(256);
    let record = reader.from_reader(line.as_bytes()).into_records().next().and_then(Result::ok);
    record.iter().flatten().map(|it| it.trim().trim_matches('"').into()).collect()
}
