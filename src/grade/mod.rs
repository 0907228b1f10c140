//! Judging one answer to one puzzle.

mod board;
mod conventions;
mod cover;
mod path;
mod result;
mod sketch;
mod trace;

use std::sync::OnceLock;

use board::Board;
use conventions::{Convention, Conventions};
pub use result::{Grade, Verdict};
pub use sketch::Sketch;

use crate::{
    AnswerKind, Coords, Kind, Loader, Message, Puzzle, Rules, Settings, Solver, Tiles,
    answer::{Answer, Axes, Form, Reader},
    job::rules_of,
    message::message,
    search::{Counts, Problem},
};

/// Grades answers to a puzzle: cells, moves, its text with a path marked, or its picture with one
/// drawn. Words round an answer are passed over.
///
/// ```
/// use mazerender::{AnswerKind, Grader, Loader, Settings, Verdict};
///
/// let puzzle = Loader::default().load("bend.txt", b"#S##\n#  E\n####\n")?.into_puzzle();
/// let grader = Grader::new(&puzzle);
/// assert_eq!(grader.grade("Go down, then right twice.").verdict(), Verdict::Shortest);
///
/// let grade = grader.grade("(0, 1) -> (1, 1) -> (2, 1)");
/// assert_eq!((grade.verdict(), grade.first_wrong_step()), (Verdict::Illegal, Some(2)));
/// assert_eq!(grade.message().to_string(), "step 2 goes from 1,1 to 2,1 through a wall");
///
/// let mut settings = Settings::default();
/// settings.answer = Some(AnswerKind::Trace);
/// let grade = Grader::with_settings(&puzzle, &settings)?.grade("0,1 1,1 1,2 1,3");
/// assert_eq!(grade.matches().unwrap().to_string(), "--solver dfs");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Grader<'a> {
    puzzle: &'a Puzzle,
    reader: Reader<'a>,
    rules: Rules,
    coords: Option<Coords>,
    conventions: Conventions,
    // What only some answers need is worked out once, for the first of them.
    best: OnceLock<Counts>,
    tile_form: OnceLock<Option<Puzzle>>,
    /// The cells that each convention explores, in the maze and in its tile form.
    counts: [OnceLock<Vec<(Convention, u64)>>; 2],
}

impl<'a> Grader<'a> {
    /// A grader of paths with four moves, whose cells are written in any way that fits.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::unchecked(puzzle, &Settings::default())
    }

    /// A grader with the kind of answer, the reading of cells and the moves of these settings. For a
    /// trace, the solvers and conventions that they have are fixed, and the others are tried.
    pub fn with_settings(puzzle: &'a Puzzle, settings: &Settings) -> Result<Self, Message> {
        let (grader, maze) = (Self::unchecked(puzzle, settings), puzzle.maze());
        grader.rules.check(maze.shape(), maze.kind())?;
        Self::check(settings)?;
        if grader.coords.is_some_and(|it| it.tiles) && grader.board(true).is_none() {
            return Err(
                message!(Setting: Coords = "tiles", " is for square rooms, which this maze does not have; leave it out"),
            );
        }
        Ok(grader)
    }

    /// Refuses what makes no sense for any maze.
    pub(crate) fn check(settings: &Settings) -> Result<(), Message> {
        if settings.solver.as_ref().is_some_and(|it| it.among(Solver::ALL).is_empty()) {
            return Err(
                message!(Setting: Solver = "none", " leaves nothing to match; name one, or leave it out"),
            );
        }
        match settings.coords.is_some_and(|it| it.backwards)
            && settings.answer() == AnswerKind::Trace
        {
            true => Err(
                message!(Setting: Coords = "backwards", " is for paths, and not for ", Answer = "trace", "; leave it out"),
            ),
            false => Ok(()),
        }
    }

    fn unchecked(puzzle: &'a Puzzle, settings: &Settings) -> Self {
        let rules = rules_of(settings);
        let conventions = Conventions::new(settings, rules, puzzle.maze().shape());
        let reader = Reader {
            puzzle,
            kind: settings.answer(),
            has_diagonals: rules.has_diagonals(),
            solvers: conventions.solvers.clone(),
            loader: Loader::default()
                .max_cells(settings.max_cells().get())
                .max_pixels(settings.max_pixels().get()),
            source: None,
            original: OnceLock::new(),
        };
        let (coords, (best, tile_form, counts)) = (settings.coords, Default::default());
        Self { puzzle, reader, rules, coords, conventions, best, tile_form, counts }
    }

    /// Gives the file that the maze was loaded from. In a marked copy, what that has too is then no
    /// mark, such as a cost or a ghost.
    pub fn source(mut self, bytes: &'a [u8]) -> Self {
        (self.reader.source, self.reader.original) = (Some(bytes), OnceLock::new());
        self
    }

    /// Grades a text or a picture. One that cannot be read is [`Verdict::Unreadable`], with the cause.
    pub fn grade(&self, answer: impl AsRef<[u8]>) -> Grade {
        let read = match self.puzzle.backdrop() {
            Some(_) => Err(no_cells()),
            None => self.reader.read(answer.as_ref()),
        };
        self.with_best(read.map_or_else(Grade::unreadable, |answer| self.worst(answer)))
    }

    /// Adds the cost of a cheapest path.
    pub(crate) fn with_best(&self, grade: Grade) -> Grade {
        Grade { best_cost: self.best().cost, ..grade }
    }

    /// An answer that says several things is as good as the worst of them.
    fn worst(&self, Answer { forms, note }: Answer) -> Grade {
        let grades: Vec<_> =
            forms.into_iter().map(|(name, form)| (name, self.judge(form))).collect();
        let are_alike = grades.windows(2).all(|pair| pair[0].1.message == pair[1].1.message);
        let worst = grades.into_iter().min_by_key(|(_, grade)| grade.verdict.rank());
        let Some((name, mut grade)) = worst else {
            return Grade::unreadable(message!(Input: "it is empty"));
        };
        if !are_alike {
            grade.message = message!(Doubt: "in {name}, ", (grade.message));
        }
        note.into_iter().fold(grade, Grade::noting)
    }

    fn judge(&self, form: Form) -> Grade {
        match (form, self.reader.kind) {
            (Form::Cells { cells, axes }, AnswerKind::Path) => self.cells(&cells, axes),
            (Form::Cells { cells, axes }, _) => self.trace(&cells, axes),
            (Form::Moves(stretches), _) => self.moves(&stretches),
            (Form::Marks(marks), _) => self.marks(&marks),
            (Form::NoWay, _) => self.no_way(),
            (Form::Count(count), AnswerKind::Path) => {
                let Grade { matches, message: said, .. } = self.count(count);
                let message = message!(Input: "a number is no path; as a count for ", Answer = "trace", ", ", (said));
                Grade { matches, ..Grade::unreadable(message) }
            }
            (Form::Count(count), _) => self.count(count),
        }
    }

    fn best(&self) -> Counts {
        *self.best.get_or_init(|| self.cheapest_from(self.puzzle.start()))
    }

    /// Those of a cheapest path from this cell to a target.
    fn cheapest_from(&self, start: crate::Coord) -> Counts {
        let (maze, Rules { moves, cut_corners, .. }) = (self.puzzle.maze(), self.rules);
        let rules = Rules { moves, cut_corners, ..Rules::default() };
        let problem =
            Problem { trace: false, ..Problem::new(maze, start, self.puzzle.targets(), rules) };
        problem.cheapest().counts
    }

    /// The maze, or its tile form if it has one.
    fn board(&self, in_tiles: bool) -> Option<Board<'_>> {
        let tiles = || {
            Tiles::of(self.puzzle)
                .filter(|_| self.puzzle.maze().kind() == Kind::Rooms)?
                .puzzle()
                .ok()
        };
        let puzzle =
            if in_tiles { self.tile_form.get_or_init(tiles).as_ref()? } else { self.puzzle };
        Some(Board::new(puzzle, self.rules))
    }

    /// The readings to try. Where the answer names its rows and columns, no setting exchanges them,
    /// and only `x` and `y` are tried the other way round.
    fn readings(&self, axes: Axes) -> impl Iterator<Item = Coords> {
        let is_named = axes != Axes::Unsaid;
        let fixed =
            self.coords.map(|it| Coords { column_first: it.column_first && !is_named, ..it });
        let readings = Coords::all().filter(move |it| axes != Axes::RowAndCol || !it.column_first);
        readings.filter(move |&it| fixed.is_none_or(|fixed| fixed == it))
    }

    /// Says how the answer was read, unless that is the usual way or the user's own choice.
    fn read_as(&self, grade: Grade, coords: Coords) -> Grade {
        let words = coords.in_words().filter(|_| self.coords.is_none());
        words
            .into_iter()
            .fold(grade, |grade, words| grade.noting(format!("the answer is read {words}")))
    }
}

pub(crate) fn no_cells() -> Message {
    message!(Setting: "a maze of ", Dialect = "freehand", " has no cells for an answer to name; grade on a maze with a grid")
}
