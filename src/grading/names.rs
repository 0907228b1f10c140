//! Which maze an answer's name means.

use std::{collections::HashMap, sync::OnceLock};

use unicode_normalization::UnicodeNormalization;

use super::loose::{self, Loose, Mention};
use crate::{Message, message::message};

#[derive(Default)]
pub(super) struct Names {
    /// The place of the maze of each [`plain`] name, or `None` if several have it. A maze in a
    /// subfolder is `folder/stem`, and also just `stem`.
    places: HashMap<String, Option<usize>>,
    /// Made when an answer first needs it. Those to a large data set never do.
    loose: OnceLock<Loose>,
}

impl Names {
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let (mut whole, mut stems) = (HashMap::new(), HashMap::new());
        for (place, name) in names.map(plain).enumerate() {
            let stem = name.rsplit_once('/').map(|(_, stem)| stem.to_owned());
            for (names, name) in [(&mut stems, stem), (&mut whole, Some(name))] {
                name.map(|name| {
                    names.entry(name).and_modify(|it| *it = None).or_insert(Some(place))
                });
            }
        }
        stems.into_iter().for_each(|(stem, place)| _ = whole.entry(stem).or_insert(place));
        Self { places: whole, loose: OnceLock::new() }
    }

    /// The maze of this name, or of its end after a folder, or of that without an extension.
    pub fn find(&self, name: &str) -> Result<usize, Message> {
        let plain = plain(name.trim()).replace('\\', "/");
        let stems = [plain.as_str()].into_iter().chain(plain.rsplit_once('.').map(|it| it.0));
        let exact = stems.flat_map(ends).find_map(|it| self.places.get(it));
        exact.map_or_else(|| self.only(name, [&*plain]), |it| it.ok_or_else(|| several(name)))
    }

    /// The maze of a file with this path and no extension. Its stem and its folders may have more
    /// words round the maze's name, such as `ada-maze-0001-final`.
    pub fn find_file(&self, name: &str) -> Result<usize, Message> {
        let plain = plain(name);
        let exact = ends(&plain).filter(|it| it.contains('/')).find_map(|it| self.places.get(it));
        exact
            .map_or_else(|| self.only(name, plain.split('/')), |it| it.ok_or_else(|| several(name)))
    }

    /// The one maze that these parts of a path name. A name within a longer one does not count.
    fn only<'a>(
        &self,
        name: &str,
        parts: impl IntoIterator<Item = &'a str>,
    ) -> Result<usize, Message> {
        let stems = self.places.iter().filter(|it| !it.0.contains('/'));
        let loose = || Loose::of(stems.clone().map(|(stem, place)| (stem.as_str(), *place)));
        let mentions = |part: &str| match self.places.get(part) {
            Some(&place) => vec![Mention { form: loose::form(part), place }],
            None => self.loose.get_or_init(loose).mentions(part),
        };
        let found: Vec<_> = parts.into_iter().flat_map(mentions).collect();
        let best = found.iter().max_by_key(|it| (it.form.len(), it.place.is_some()));
        let best = best.ok_or_else(
            || message!(Input: "no maze has the name {name:.80}; name the answer after its maze"),
        )?;
        let agrees = |it: &Mention| match it.form == best.form {
            true => it.place.is_none() || it.place == best.place,
            false => it.place == best.place || best.form.contains(&it.form),
        };
        best.place.filter(|_| found.iter().all(agrees)).ok_or_else(|| several(name))
    }
}

fn several(name: &str) -> Message {
    message!(Input: "the name {name:.80} fits several mazes; name the answer exactly as its maze, \
        behind any folder that the maze is in")
}

/// In lower case, and with each accent joined to its letter, which some file systems undo.
fn plain(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// The path, and what follows each of its folders.
fn ends(path: &str) -> impl Iterator<Item = &str> {
    [path].into_iter().chain(path.match_indices('/').map(|(at, _)| &path[at + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 17] = [
        "Ada",
        "Ada Lovelace",
        "Alan Turing",
        "Sean O'Brien",
        "Bo Wu",
        "Jan van der Berg",
        "Li Wei",
        "Li Wei-2",
        "Софья Ковалевская",
        "Maria Garcia",
        "María García López",
        "Max",
        "Zoë",
        "Zoe",
        "maze-1",
        "maze-12",
        "week2/hall",
    ];

    #[test]
    fn a_maze_is_found_as_students_and_their_platforms_name_files() {
        let names = Names::of(NAMES.into_iter());
        for (file, owner) in [
            ("ada-final", "Ada"),
            ("ada_lovelace", "Ada Lovelace"),
            ("Lovelace, Ada", "Ada Lovelace"),
            ("hw3-AdaLovelace2", "Ada Lovelace"),
            ("turingalan_12345_678_hw3", "Alan Turing"),
            ("sean obrien", "Sean O'Brien"),
            ("Bo Wu_123_assignsubmission_file_/answer", "Bo Wu"),
            ("Max_123_assignsubmission_file_/answer", "Max"),
            ("van der Berg, Jan", "Jan van der Berg"),
            ("li wei", "Li Wei"),
            ("li wei/li_wei", "Li Wei"),
            ("li wei-2 final", "Li Wei-2"),
            ("Ковалевская_Софья", "Софья Ковалевская"),
            ("maria_garcia_hw3", "Maria Garcia"),
            ("maria_garcia_lopez_hw3", "María García López"),
            ("Zoe\u{308}", "Zoë"),
            ("bob-maze1-2", "maze-1"),
            ("Maze 12 (1)", "maze-12"),
            ("bob/week2/hall", "week2/hall"),
            ("bob_hall", "week2/hall"),
        ] {
            assert_eq!(names.find_file(file).map(|it| NAMES[it]).ok(), Some(owner), "{file}");
        }
        assert_eq!(names.find("Turing, Alan").ok(), Some(2));
    }

    #[test]
    fn a_name_that_fits_two_mazes_or_half_of_one_is_refused() {
        let names = Names::of(NAMES.into_iter());
        for (file, why) in [
            ("wei_li", "several"),
            ("Li Wei (3)", "several"),
            ("zoe-final", "several"),
            ("alan_turing+bo_wu", "several"),
            ("Ada/max_path", "several"),
            ("Ada Lovelace_22_assignsubmission_file_/Alan Turing", "several"),
            ("turing", "no maze"),
            ("malan_turing", "no maze"),
            ("maze-123", "no maze"),
        ] {
            assert!(names.find_file(file).unwrap_err().to_string().contains(why), "{file}");
        }
    }
}
