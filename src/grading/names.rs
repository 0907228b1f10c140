//! Which maze an answer's name means.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use super::people::People;
use crate::{Message, message::message};

#[derive(Default)]
pub(super) struct Names {
    /// The place of the maze of each lower-case name, or `None` if several have it. A maze in a
    /// subfolder is `folder/stem`, and also just `stem`.
    places: HashMap<String, Option<usize>>,
    /// The names that another has with a number after them.
    numbered: HashSet<String>,
    people: People,
}

impl Names {
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let (mut whole, mut stems) = (HashMap::new(), HashMap::new());
        for (place, name) in names.map(str::to_lowercase).enumerate() {
            let stem = name.rsplit_once('/').map(|(_, stem)| stem.to_owned());
            for (names, name) in [(&mut stems, stem), (&mut whole, Some(name))] {
                name.map(|name| {
                    names.entry(name).and_modify(|it| *it = None).or_insert(Some(place))
                });
            }
        }
        stems.into_iter().for_each(|(stem, place)| _ = whole.entry(stem).or_insert(place));
        let bases = whole.keys().filter(|it| it.ends_with(|c: char| c.is_ascii_digit()));
        let bases = bases.map(|it| it.trim_end_matches(|c: char| !c.is_alphabetic()));
        let numbered: HashSet<String> =
            bases.filter(|it| whole.contains_key(*it)).map(Into::into).collect();
        let people = People::of(
            whole
                .iter()
                .map(|(name, place)| (name.as_str(), place.filter(|_| !numbered.contains(name)))),
        );
        Self { places: whole, numbered, people }
    }

    /// The maze of this name, or of its end after a folder, or of that without an extension.
    pub fn find(&self, name: &str) -> Result<usize, Message> {
        let plain = name.trim().to_lowercase().replace('\\', "/");
        let stems = [plain.as_str()].into_iter().chain(plain.rsplit_once('.').map(|it| it.0));
        let exact = self.first(name, stems.flat_map(ends));
        exact.or_else(|| self.people.among(&plain, "")).unwrap_or_else(|| Err(unknown(name)))
    }

    /// The maze of a file with this path and no extension. Its stem may have more words round the
    /// maze's name, such as `ada-maze-0001-final`; or its folder has that name.
    pub fn find_file(&self, name: &str) -> Result<usize, Message> {
        let plain = name.to_lowercase();
        let (folders, stem) = plain.rsplit_once('/').unwrap_or(("", &plain));
        if let Some(exact) = self.first(name, ends(&plain)) {
            return exact;
        }
        let gaps = || stem.match_indices(|c: char| !c.is_alphanumeric());
        let starts = gaps().map(|(at, gap)| at + gap.len()).chain([0]);
        let spans = starts.flat_map(|start| {
            gaps()
                .map(|it| it.0)
                .chain([stem.len()])
                .filter(move |&end| end > start)
                .map(move |end| start..end)
        });
        // Beside the mazes `maze` and `maze-2`, `maze-3` is neither.
        let is_maze = |span: &Range<usize>| {
            let (part, after) = (&stem[span.clone()], &stem[span.end..]);
            let has_number = after.chars().nth(1).is_some_and(|it| it.is_ascii_digit());
            self.places.contains_key(part) && !(has_number && self.numbered.contains(part))
        };
        let mut parts: Vec<_> = spans.filter(is_maze).map(|it| &stem[it]).collect();
        parts.sort_by_key(|it| (std::cmp::Reverse(it.len()), *it));
        parts.dedup();
        if let Some(person) = self.people.among(stem, parts.first().unwrap_or(&"")) {
            return person;
        }
        match parts[..] {
            [first, second, ..] if first.len() == second.len() => Err(message!(Input:
                "its name has those of two mazes, {first:.80} and {second:.80}; keep one")),
            _ => self
                .first(name, parts.into_iter().chain(folders.rsplit('/')))
                .or_else(|| folders.rsplit('/').find_map(|it| self.people.among(it, "")))
                .unwrap_or_else(|| Err(unknown(name))),
        }
    }

    /// The maze of the first of these that is a maze's name.
    fn first<'a>(
        &self,
        name: &str,
        mut tried: impl Iterator<Item = &'a str>,
    ) -> Option<Result<usize, Message>> {
        Some(tried.find_map(|it| self.places.get(it))?.ok_or_else(|| {
            message!(Input: "several mazes have the name {name:.80}; put the maze's folder \
                before it, or grade one folder at a time")
        }))
    }
}

fn unknown(name: &str) -> Message {
    message!(Input: "no maze has the name {name:.80}; name the answer after its maze")
}

/// The path, and what follows each of its folders.
fn ends(path: &str) -> impl Iterator<Item = &str> {
    [path].into_iter().chain(path.match_indices('/').map(|(at, _)| &path[at + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROSTER: [&str; 9] = [
        "Ada",
        "Ada Lovelace",
        "Alan Turing",
        "Sean O'Brien",
        "Bo Wu",
        "Jan van der Berg",
        "Li Wei",
        "Li Wei-2",
        "Софья Ковалевская",
    ];

    #[test]
    fn a_person_is_found_as_students_and_their_platforms_name_files() {
        let names = Names::of(ROSTER.into_iter());
        for (file, owner) in [
            ("ada-final", "Ada"),
            ("ada_lovelace", "Ada Lovelace"),
            ("Lovelace, Ada", "Ada Lovelace"),
            ("hw3-AdaLovelace2", "Ada Lovelace"),
            ("turingalan_12345_678_hw3", "Alan Turing"),
            ("sean obrien", "Sean O'Brien"),
            ("Bo Wu_123_assignsubmission_file_/answer", "Bo Wu"),
            ("van der Berg, Jan", "Jan van der Berg"),
            ("li wei", "Li Wei"),
            ("li wei-2 final", "Li Wei-2"),
            ("Ковалевская_Софья", "Софья Ковалевская"),
        ] {
            assert_eq!(names.find_file(file).map(|it| ROSTER[it]).ok(), Some(owner), "{file}");
        }
        assert_eq!(names.find("Turing, Alan").ok(), Some(2));
    }

    #[test]
    fn a_name_that_fits_two_people_or_half_of_one_is_nobodys() {
        let names = Names::of(ROSTER.into_iter());
        for (file, why) in [
            ("wei_li", "several"),
            ("alan_turing+bo_wu", "several"),
            ("turing", "no maze"),
            ("malan_turing", "no maze"),
        ] {
            assert!(names.find_file(file).unwrap_err().to_string().contains(why), "{file}");
        }
    }
}
