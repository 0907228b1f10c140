//! The results of a grading, and `grades.csv`.

use std::{
    fmt,
    io::{self, Write},
};

use super::{
    answers::Entry,
    mazes::Mazes,
    stage::{Figures, Results},
};
use crate::{
    Grade, Report, Settings, Verdict,
    message::message,
    names::{join, printable},
    output::Checksum,
    summary::{csv_header, csv_line, inert, or_empty},
};

const COLUMNS: [&str; 11] = [
    "name",
    "maze",
    "verdict",
    "steps",
    "cost",
    "best_cost",
    "first_wrong_step",
    "matches",
    "message",
    "source",
    "image",
];

/// One answer of a [`Grading`](super::Grading), or a maze that has none. It displays as one line.
#[derive(Clone, Debug)]
pub struct Graded {
    name: String,
    maze: Option<String>,
    /// Whether its name picked the maze from several.
    was_paired: bool,
    source: String,
    grade: Grade,
    pub(super) stem: String,
    pub(super) figures: Figures,
}

impl Graded {
    /// The stem of its file, behind its folders if others have that too; or its name in JSONL.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of its maze, if it has one.
    pub fn maze(&self) -> Option<&str> {
        self.maze.as_deref()
    }

    /// Its file, with `:LINE` if that is JSONL. It is empty for a maze without an answer.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The verdict and its reasons.
    pub fn grade(&self) -> &Grade {
        &self.grade
    }

    /// The name of its first figure in the output folder.
    pub fn image(&self) -> Option<String> {
        self.files().next().map(|(name, _)| name)
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (String, Checksum)> {
        self.figures.iter().map(|&(format, checksum)| (format.file_name(&self.stem), checksum))
    }

    fn line(&self, for_excel: bool) -> Vec<u8> {
        let grade = &self.grade;
        // The flags are our own words, and a script needs them bare. A space keeps them text in Excel.
        let matches = grade.matches().map(|it| format!("{}{it}", if for_excel { " " } else { "" }));
        let fields: [_; COLUMNS.len()] = [
            inert(&self.name, "'"),
            inert(self.maze().unwrap_or_default(), "'"),
            grade.verdict().to_string(),
            or_empty(grade.steps()),
            or_empty(grade.cost()),
            or_empty(grade.best_cost()),
            or_empty(grade.first_wrong_step()),
            or_empty(matches),
            inert(&grade.message().to_string(), "'"),
            inert(&self.source, if self.source.starts_with("-:") { "'" } else { "./" }),
            inert(&or_empty(self.image()), "./"),
        ];
        csv_line(fields.into_iter())
    }
}

impl fmt::Display for Graded {
    /// `ada: illegal: step 14 goes from 3,4 to 3,5 through a wall`
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.name))?;
        let is_news =
            |maze: &&str| self.was_paired && maze.to_lowercase() != self.name.to_lowercase();
        self.maze().filter(is_news).map_or(Ok(()), |maze| write!(f, " on {}", printable(maze)))?;
        write!(f, ": {}: {}", self.grade.verdict(), self.grade.message())?;
        self.grade.matches().map_or(Ok(()), |flags| write!(f, " ({flags})"))
    }
}

/// The results of a [`Grading`](super::Grading). They display as the count of each verdict.
#[derive(Clone, Debug)]
pub struct Grades {
    answers: Vec<Graded>,
    reports: Vec<Report>,
    for_excel: bool,
}

impl Grades {
    /// `stems` is empty if there are no figures.
    pub(super) fn new(
        settings: &Settings,
        mazes: &Mazes,
        entries: Vec<Entry>,
        results: Results,
        stems: Vec<String>,
    ) -> Self {
        let stems = stems.into_iter().chain(std::iter::repeat(String::new()));
        let answers = entries.into_iter().zip(results).zip(stems).map(|((entry, result), stem)| {
            let without_maze = || {
                entry
                    .bytes()
                    .err()
                    .map_or_else(|| Grade::unreadable(message!(Input: "it has no maze")), |it| *it)
            };
            let (grade, figures) = result.unwrap_or_else(|| (without_maze(), Vec::new()));
            let maze = entry.maze.map(|place| mazes.named[place].name.clone());
            let was_paired = mazes.named.len() > 1;
            Graded {
                name: entry.name,
                maze,
                was_paired,
                source: entry.source,
                grade,
                stem,
                figures,
            }
        });
        let reports = if settings.out.is_some() { settings.reports() } else { Vec::new() };
        Self { answers: answers.collect(), reports, for_excel: settings.excel() }
    }

    /// The answers in the order in which they were named, and then the mazes that have none.
    pub fn answers(&self) -> &[Graded] {
        &self.answers
    }

    /// How many have this verdict.
    pub fn count(&self, verdict: Verdict) -> u64 {
        self.answers.iter().filter(|it| it.grade.verdict() == verdict).count() as u64
    }

    /// Whether every verdict [passes](Verdict::passes).
    pub fn all_pass(&self) -> bool {
        self.answers.iter().all(|it| it.grade.verdict().passes())
    }

    /// The reports that were written.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// Writes them as `grades.csv` has them.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(&csv_header(COLUMNS.into_iter().map(String::from), self.for_excel))?;
        self.answers.iter().try_for_each(|it| out.write_all(&it.line(self.for_excel)))
    }

    /// Each verdict that there is, and its count.
    pub(super) fn verdicts(&self) -> impl Iterator<Item = (Verdict, u64)> {
        Verdict::ALL.iter().map(|&it| (it, self.count(it))).filter(|it| it.1 > 0)
    }
}

impl fmt::Display for Grades {
    /// `3 graded: 2 shortest (66.7%), 1 illegal (33.3%)`
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = |count: u64| 100.0 * count as f64 / self.answers.len() as f64;
        let counts =
            self.verdicts().map(|(it, count)| format!("{count} {it} ({:.1}%)", share(count)));
        write!(f, "{} graded: {}", self.answers.len(), join(counts, ", "))
    }
}
