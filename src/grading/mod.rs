//! Many answers against their mazes: pair them by name, grade and draw each, and write the results.

mod answers;
mod dataset;
mod grades;
mod loose;
mod mazes;
mod names;
mod page;
mod records;
mod stage;

use std::path::Path;

use answers::Entry;
pub use grades::{Graded, Grades};
use mazes::Mazes;
use stage::Stage;

use crate::{
    AnswerKind, Command, Dialect, Event, Format, Grader, InputPath, Job, Listener, Message,
    RunError, Setting, Settings,
    batch::names_inside,
    grade::no_cells,
    load::is_scenario,
    message::message,
    output::{Checksum, Destination, Folder, Ledger, WriteError, naming, same_file},
    report,
};

const GRADES: &str = "grades.csv";

/// What `mazerender grade` does. It writes `grades.csv`, a figure for each answer and a report, if
/// the settings name a folder.
///
/// ```
/// use mazerender::{Grading, Settings, Verdict};
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("bend.txt"), "#S##\n#  E\n####\n")?;
/// std::fs::write(folder.path().join("ada.txt"), "SEE")?;
/// let mut settings = Settings::default();
/// settings.inputs = Some(vec![folder.path().join("bend.txt").into()]);
/// settings.answer_files = Some(vec![folder.path().join("ada.txt").into()]);
/// let grades = Grading::new(&settings)?.run(&|_| {})?;
/// let first = &grades.answers()[0];
/// assert_eq!((first.name(), first.grade().verdict()), ("ada", Verdict::Shortest));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grading {
    job: Job,
    /// Without defaults, since a convention that is given is fixed.
    given: Settings,
}

impl Grading {
    /// Checks all that can be known before a file is read.
    pub fn new(settings: &Settings) -> Result<Self, RunError> {
        let mut given = settings.for_command(Command::Grade)?;
        let job = Job::new(Command::Grade, &given)?;
        if given.inputs.iter().flatten().any(|it| is_scenario(it.name())) {
            given.moves = job.settings.moves;
        }
        Self::check(&job, &given).map_err(|message| given.locate(message))?;
        Ok(Self { job, given })
    }

    fn check(job: &Job, given: &Settings) -> Result<(), Message> {
        let [mazes, answers] =
            [&given.inputs, &given.answer_files].map(|it| it.as_deref().unwrap_or_default());
        let piped = mazes.iter().chain(answers).filter(|it| it.name() == Path::new("-")).count();
        let is_out = |it: &&InputPath| {
            given.out.as_ref().is_some_and(|out| out.is_dir() && same_file(&it.path(), out))
        };
        Err(match job.formats.iter().find(|it| !Format::STILL.contains(it)) {
            _ if mazes.is_empty() || answers.is_empty() => {
                message!(Setting: "name the maze, and then the answers")
            }
            _ if piped > 1 => {
                message!(Setting: "standard input can be read only once; name files for the others")
            }
            _ if given.dialect == Some(Dialect::Freehand) => no_cells(),
            _ if job.drawn_seed().is_some() => {
                message!(Setting: "random ends and terrain need the ", Seed,
                " that the answers were made for; add it")
            }
            _ if let Some(folder) = mazes.iter().chain(answers).find(is_out) => {
                message!(Setting: "this folder is both an \
                input and ", Out, "; choose another ", Out, ", which may lie inside it")
                .at(folder.path(), None)
            }
            Some(format) => {
                message!(Setting: Format = format, " cannot show a graded answer; use png, svg, pdf or none")
            }
            None => return Grader::check(given),
        })
    }

    /// Grades every answer. One that cannot be read is no failure of the run, and nor is one maze of
    /// several.
    pub fn run(&self, listener: Listener) -> Result<Grades, RunError> {
        let (job, out) = (&self.job, self.given.out.as_deref());
        self.unused().iter().for_each(|note| listener(Event::Note(note)));
        let mazes = Mazes::find(job, &self.given, listener)?;
        let entries = answers::find(&self.given, &mazes, listener)?;
        if mazes.is_one_file {
            let maze = &mazes.named[0];
            let subject = mazes.pick(job, maze).maze()?;
            Grader::with_settings(subject.puzzle(), mazes.settings(maze, &self.given))?;
        }
        out.map_or(Ok(()), |out| report::spare_foreign_pages(out, &self.given.reports()))?;
        let folder = out.map(|out| open(out, listener)).transpose()?;
        let stems = self.stems(&entries, &mazes);

        let stage = Stage {
            job,
            given: &self.given,
            mazes: &mazes,
            entries: &entries,
            stems: &stems,
            folder: folder.as_ref(),
        };
        let results = stage.run(listener)?;
        let grades = Grades::new(&self.given, &mazes, entries, results, stems);
        folder.map_or(Ok(()), |folder| self.write(&folder, &grades, listener))?;
        Ok(grades)
    }

    /// A note for each setting that has no effect.
    fn unused(&self) -> Vec<Message> {
        let given =
            |setting: &Setting| self.given.has(*setting) && !self.given.is_from_file(*setting);
        let of_traces = [
            Setting::Order,
            Setting::Visited,
            Setting::GoalTest,
            Setting::Ties,
            Setting::Heuristic,
            Setting::HeuristicWeight,
        ];
        let of_traces =
            of_traces.into_iter().filter(|it| given(it) && self.given.answer() == AnswerKind::Path);
        let notes = of_traces.map(|it| message!(Setting: (it), " changes nothing for a path; it is for ", Answer = "trace"));
        let is_idle =
            self.given.out.is_none() && given(&Setting::Format) && !self.job.formats.is_empty();
        notes
            .chain(is_idle.then(|| message!(Setting: "no figure is written without ", Out)))
            .collect()
    }

    /// The stem of each answer's figures, or none if there are no figures.
    fn stems(&self, entries: &[Entry], mazes: &Mazes) -> Vec<String> {
        let Some(out) = self.given.out.as_ref().filter(|_| !self.job.formats.is_empty()) else {
            return Vec::new();
        };
        let files = entries
            .iter()
            .filter_map(Entry::file)
            .chain(mazes.files())
            .chain(self.given.files_read());
        let inputs = names_inside(out, files);
        let is_reserved =
            |stem: &str| self.job.formats.iter().any(|it| inputs.contains(&it.file_name(stem)));
        // With an extension, a name keeps what follows a dot of its own.
        let names: Vec<_> =
            entries.iter().map(|it| it.name.replace('/', "-") + ".answer").collect();
        naming::stems(names.iter().map(|it| (Path::new(it), None)), is_reserved)
    }

    fn write(&self, folder: &Folder, grades: &Grades, listener: Listener) -> Result<(), RunError> {
        let reports = self.given.reports();
        let table = (GRADES.into(), folder.write(GRADES, &|out| grades.write_csv(out))?);
        let pages = page::write(folder, grades, &self.given)?;
        let files = grades.answers().iter().flat_map(Graded::files).chain(pages).chain([table]);
        Ok(report::close(folder, Ledger::GRADE, &reports, files, listener)?)
    }
}

/// A folder gets its ledger at once, so that what a killed run leaves is never taken for answers.
fn open<'a>(out: &Path, listener: Listener<'a>) -> Result<Folder<'a>, WriteError> {
    let folder = Folder::open(out, listener)?;
    match Ledger::GRADE.read(out) {
        Some(files) => *folder.earlier() = files,
        None => Ledger::GRADE.write(&folder, &[(GRADES.into(), Checksum::of_parts(&[]))].into())?,
    }
    Ok(folder)
}
