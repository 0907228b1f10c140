//! The types of value that only settings have.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use crate::names::{ParseError, distinct, join, named_enum};

named_enum! {
    /// A thing that the program does. It decides which settings apply, and some of their defaults.
    pub enum Command as "command" {
        /// Many mazes into a folder.
        Batch = "batch",
        /// One maze with its searches.
        Render = "render",
        /// One maze without a search.
        Generate = "generate",
        /// One maze, by BFS on a linked list.
        Solve = "solve",
        /// One maze, with searches that can be replayed.
        Watch = "watch",
        /// Statistics over many problems.
        Experiment = "experiment",
        /// Reading mazes, to describe them.
        Check = "check",
        /// Joining shards.
        Merge = "merge",
        /// Answers, checked against their mazes.
        Grade = "grade",
        /// Puzzles and their answers, on pages to print.
        Book = "book",
        /// Distinct mazes in splits, as pictures, text and arrays.
        Dataset = "dataset",
    }
}

named_enum! {
    /// What the answers to a maze are.
    #[derive(Default)]
    pub enum AnswerKind as "kind of answer" {
        /// A way from the start to a target.
        #[default]
        Path = "path",
        /// The cells that a search explored, in order, or only their number.
        Trace = "trace",
    }
}

named_enum! {
    /// A report that a batch writes beside its figures.
    pub enum Report as "report" {
        /// `index.html`: charts and a gallery, which work offline.
        Html = "html",
        /// `report.md`, for a repository or a CI job summary.
        Md = "md",
        /// `report.tex`: the tables and charts, for `\input` in LaTeX.
        Tex = "tex",
    }
}

impl Report {
    /// The name of its file.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Html => "index.html",
            Self::Md => "report.md",
            Self::Tex => "report.tex",
        }
    }
}

named_enum! {
    /// What the dots in a maze's text mark.
    pub enum Dots as "mark" {
        /// The cells that the search explored.
        Explored = "explored",
        /// The path that it found.
        Path = "path",
        /// No dots, and no maze: only the path, as the letters of its moves.
        Moves = "moves",
    }
}

/// The values of a setting that takes several. What `all` stands for can depend on other settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List<T>(pub(super) Vec<Option<T>>);

impl<T: Copy + PartialEq> List<T> {
    /// Every value that fits.
    pub fn all() -> Self {
        Self(vec![None])
    }

    /// The values, each once, where `all` stands for these.
    pub fn among(&self, all: &[T]) -> Vec<T> {
        let values = self.0.iter().flat_map(|item| item.as_ref().map_or(all, std::slice::from_ref));
        distinct(&values.copied().collect::<Vec<_>>())
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().map(Some).collect())
    }
}

impl<T, const N: usize> From<[T; N]> for List<T> {
    fn from(values: [T; N]) -> Self {
        values.into_iter().collect()
    }
}

/// The numbers of explored cells after which a search is shown. It parses from `3,6,9` or `none`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct After(pub(crate) Vec<u64>);

impl FromIterator<u64> for After {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        Self(numbers.into_iter().collect())
    }
}

impl fmt::Display for After {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.0.is_empty() { "none".into() } else { join(&self.0, ",") })
    }
}

impl FromStr for After {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.is_empty() || text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::default());
        }
        let numbers = text.split(',').map(|number| number.trim().parse::<u64>());
        numbers.collect::<Result<_, _>>().map_err(|_| {
            ParseError(
                "use numbers of explored cells with commas between them, such as 3,6,9".into(),
            )
        })
    }
}

/// A file or folder to read; `-` is standard input. Results name it as the user wrote it, so that a
/// config file gives the same bytes from any working folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputPath {
    name: PathBuf,
    base: PathBuf,
}

impl InputPath {
    /// The path as the user wrote it.
    pub fn name(&self) -> &Path {
        &self.name
    }

    /// The path from the working folder.
    pub fn path(&self) -> PathBuf {
        if self.name == Path::new("-") { self.name.clone() } else { self.base.join(&self.name) }
    }

    /// The file, or standard input for `-`.
    pub(crate) fn open(&self) -> std::io::Result<Box<dyn std::io::Read>> {
        Ok(match self.name == Path::new("-") {
            true => Box::new(std::io::stdin().lock()),
            false => Box::new(std::fs::File::open(self.path())?),
        })
    }

    pub(super) fn relative_to(self, base: &Path) -> Self {
        Self { base: base.into(), ..self }
    }

    /// Another input, whose name is relative to the same folder.
    pub(crate) fn renamed(&self, name: PathBuf) -> Self {
        Self { name, base: self.base.clone() }
    }

    /// The input that a search of this one `found`.
    pub(crate) fn inside(&self, found: &Path) -> Self {
        let rest = found.strip_prefix(self.path()).ok().filter(|rest| *rest != Path::new(""));
        self.renamed(rest.map_or(self.name.clone(), |it| self.name.join(it)))
    }
}

impl<P: Into<PathBuf>> From<P> for InputPath {
    fn from(name: P) -> Self {
        Self { name: name.into(), base: PathBuf::new() }
    }
}
