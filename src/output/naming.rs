//! The names of a batch's files.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use crate::names::is_unprintable;

/// Leaves room for a suffix and an extension within the usual limit of 255 bytes.
const LONGEST_STEM: usize = 200;

/// The stem of generated maze `index` of `count`.
pub(crate) fn numbered(index: u64, count: u64) -> String {
    format!("maze-{index:0digits$}", digits = (count.max(1).ilog10() as usize + 1).max(4))
}

/// The index in a stem that [`numbered`] could have made.
pub(crate) fn number_in(stem: &str) -> Option<u64> {
    let digits = stem.strip_prefix("maze-")?;
    digits
        .parse()
        .ok()
        .filter(|_| digits.len() >= 4 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A stem for each input, with its number if it is a problem of a scenario. The first input with a
/// stem keeps it, and the others get `-2`, `-3` and so on. Stems that differ only in case count as
/// one, as on some file systems they are.
///
/// `is_reserved` says whether writing under a lower-case stem would destroy a file.
pub(crate) fn stems<'a>(
    inputs: impl Iterator<Item = (&'a Path, Option<u64>)>,
    is_reserved: impl Fn(&str) -> bool,
) -> Vec<String> {
    let wanted = inputs
        .map(|(path, problem)| {
            stem(path) + &problem.map(|it| format!("-{it:04}")).unwrap_or_default()
        })
        .map(|stem| if is_reserved(&stem.to_lowercase()) { stem + "-solved" } else { stem });
    let mut stems: Vec<String> = wanted.collect();
    let mut taken = HashSet::new();
    let mut claim =
        |stem: &str| !is_reserved(&stem.to_lowercase()) && taken.insert(stem.to_lowercase());
    let clashing: Vec<_> = stems.iter_mut().filter(|stem| !claim(stem)).collect();
    let mut last_suffixes = HashMap::new();
    for stem in clashing {
        let suffix = last_suffixes.entry(stem.to_lowercase()).or_insert(1);
        *stem = loop {
            *suffix += 1;
            let candidate = format!("{stem}-{suffix}");
            if claim(&candidate) {
                break candidate;
            }
        };
    }
    stems
}

/// The input's stem, with `_` for whatever Windows, a CI service's artifacts or a reader of the CSV
/// could not take.
pub(crate) fn stem(input: &Path) -> String {
    if input == Path::new("-") {
        return "stdin".into();
    }
    let stem = input.file_stem().map_or("maze".into(), |stem| stem.to_string_lossy());
    let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
    // A leading dot would hide the figure, and a leading quote looks like the CSV's own guard.
    let unfit = |place, it: char| {
        is_unprintable(it) || "\\\":<>|*?\u{fffd}".contains(it) || (place == 0 && ".'".contains(it))
    };
    stem.char_indices().map(|(place, it)| if unfit(place, it) { '_' } else { it }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_that_share_a_stem_get_distinct_names_and_the_rest_keep_theirs() {
        let inputs = ["a/m.txt", "b/M.csv", "m-2.txt", "run.txt", "-", ".hidden", "two\nlines.txt"];
        let stems = stems(inputs.iter().map(|it| (Path::new(it), None)), |stem| stem == "run");
        assert_eq!(stems, ["m", "M-3", "m-2", "run-solved", "stdin", "_hidden", "two_lines"]);
    }

    #[test]
    fn numbers_have_four_digits_or_as_many_as_the_count() {
        assert_eq!([numbered(7, 9999), numbered(7, 10_000)], ["maze-0007", "maze-00007"]);
    }
}
