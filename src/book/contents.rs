//! The puzzles of a book, before any is drawn: where each comes from, and what it is called.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

use super::{MOST_PUZZLES, pick, roster};
use crate::{
    Event, InputPath, Job, Listener, Message, RunError, Setting, Shape, Shard, Size, Solver,
    batch::expand,
    dataset::METADATA,
    job::{Generated, Inputs, Pick, Runner, Sink, Source, Subject},
    maze::Geometry,
    message::message,
    names::a_few,
    output::naming,
    search::Problem,
};

/// The least difficulty of each grade after the first, and the words for all five.
const GRADES: [f64; 4] = [40.0, 100.0, 200.0, 500.0];
const GRADE_WORDS: [&str; 5] = ["very easy", "easy", "medium", "hard", "very hard"];

#[derive(Clone)]
pub(super) struct Entry {
    /// The place of its recipe among the job's, and its index, or that of its input.
    recipe: Option<usize>,
    pub index: u64,
    /// The stem of its file, or the name that a batch would give it.
    pub stem: String,
    /// Whose sheet it is.
    pub person: Option<String>,
    pub source: String,
    pub size: Size,
    pub shape: Shape,
    pub steps: Option<u64>,
    pub difficulty: f64,
    pub grade: (usize, &'static str),
}

/// From 1 to 5, and in words.
fn grade_of(difficulty: f64) -> (usize, &'static str) {
    let below = GRADES.partition_point(|&least| least <= difficulty);
    (below + 1, GRADE_WORDS[below])
}

pub(super) struct Contents {
    pub entries: Vec<Entry>,
    pub inputs: Inputs,
}

impl Contents {
    pub fn new(job: &Job, listener: Listener) -> Result<Self, RunError> {
        Generated::warning(job).iter().for_each(|warning| listener(Event::Warning(warning)));
        let (settings, mut inputs) = (&job.settings, Inputs::default());
        let mut entries = match (&settings.inputs, &settings.names) {
            (_, Some(file)) => {
                return Ok(Self { entries: for_roster(job, file, listener)?, inputs });
            }
            (Some(named), _) => loaded(job, named, &mut inputs, listener)?,
            _ if settings.size().is_range => {
                generated(job, pick::growing(job, listener)?, listener)
            }
            _ => generated(job, pick::first(job, listener)?, listener),
        };
        entries.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
        let count = entries.len() as u64;
        for (entry, number) in entries.iter_mut().zip(1..).filter(|it| it.0.recipe.is_some()) {
            entry.stem = naming::numbered(number, count);
        }
        Ok(Self { entries, inputs })
    }

    /// Each puzzle's maze, in the order of the book.
    pub fn picks<'a>(&'a self, job: &'a Job) -> Vec<Pick<'a>> {
        let source = |it: usize| Source::Generated(&job.generated[it]);
        let pick = |&Entry { recipe, index, .. }: &Entry| Pick {
            job,
            source: recipe.map_or(Source::Files(&self.inputs.mazes), source),
            index,
        };
        self.entries.iter().map(pick).collect()
    }
}

fn generated(job: &Job, picked: Vec<pick::Picked>, listener: Listener) -> Vec<Entry> {
    let layouts = picked.iter().map(|(recipe, it)| (recipe, it.layout.ok_or(it.index)));
    let repeats = picked.len() - layouts.collect::<HashSet<_>>().len();
    if repeats > 0 {
        listener(Event::Note(
            &message!(Doubt: "{repeats} of the puzzles have the walls of another, \
            perhaps turned or mirrored; add ", Distinct, ", or raise ", Size),
        ));
    }
    let is_short = |(recipe, rating): &&pick::Picked| {
        rating.steps < Some(job.generated[*recipe].recipe.grid.len().isqrt() as u64 / 2)
    };
    let short = picked.iter().filter(is_short).count();
    if short > 0 && job.settings.steps.is_none() {
        listener(Event::Note(
            &message!(Doubt: "in {short} of the puzzles the ends are only a few steps \
            apart; add ", Steps, ", or use ", Endpoints = "farthest"),
        ));
    }
    let entry = |(recipe, rating): pick::Picked| {
        let grid = &job.generated[recipe].recipe.grid;
        Entry {
            recipe: Some(recipe),
            index: rating.index,
            stem: String::new(),
            person: None,
            source: String::new(),
            size: grid.size(),
            shape: grid.shape(),
            steps: rating.steps,
            difficulty: pick::difficulty(&rating),
            grade: grade_of(pick::difficulty(&rating)),
        }
    };
    picked.into_iter().map(entry).collect()
}

fn for_roster(job: &Job, file: &InputPath, listener: Listener) -> Result<Vec<Entry>, RunError> {
    let names = roster::names(file, &job.style.font, listener)
        .map_err(|why| why.about(Some(Setting::Names)))?;
    // With an extension, a name keeps what follows a dot of its own.
    let files: Vec<_> = names.iter().map(|name| name.replace('/', "-") + ".json").collect();
    let stems = naming::stems(files.iter().map(|it| (Path::new(it), None)), |_| false);
    let mut uses = HashMap::<_, u64>::new();
    names.iter().for_each(|name| *uses.entry(name.to_lowercase()).or_default() += 1);

    let (picked, usual) = pick::equals(job, names.len() as u64, listener)?;
    let mut entries = generated(job, picked, listener);
    let mut repeated = Vec::new();
    for ((entry, name), (stem, wanted)) in
        entries.iter_mut().zip(names).zip(stems.into_iter().zip(&files))
    {
        // The sheet must say which of two files is its own.
        let suffix = stem.strip_prefix(&naming::stem(Path::new(wanted))).unwrap_or_default();
        if !suffix.is_empty() && uses[&name.to_lowercase()] > 1 {
            repeated.push(stem.clone());
        }
        (entry.person, entry.stem, entry.grade) = (Some(name + suffix), stem, grade_of(usual));
    }
    if !repeated.is_empty() {
        let names = a_few(&repeated, repeated.len());
        let note = message!(Doubt: "a name that stands twice gets a number: {names}");
        listener(Event::Note(&note.at(file.name(), None)));
    }
    Ok(entries)
}

/// A book with a puzzle missing is of no use, so a file that cannot be read ends the run.
fn loaded(
    job: &Job,
    named: &[InputPath],
    inputs: &mut Inputs,
    listener: Listener,
) -> Result<Vec<Entry>, RunError> {
    let (paths, _) = expand(named, None, listener)?;
    if let Some(lines) = paths.iter().find(|it| it.name().ends_with(METADATA)) {
        let why = message!(Input: "a book does not read the lines of a data set; name the pictures \
            of its puzzles, or print all its splits with its run.json as the config");
        return Err(why.at(lines.name(), None).into());
    }
    paths.into_iter().for_each(|path| inputs.add(path, &job.loader));
    let mazes = inputs.mazes.len() as u64;
    if mazes > MOST_PUZZLES {
        return Err(
            message!(Limit: "a book has at most {MOST_PUZZLES} puzzles, not {mazes}; name fewer")
                .into(),
        );
    }
    let stems =
        naming::stems(inputs.mazes.iter().map(|it| (it.path.name(), it.problem)), |_| false);
    let rate = |index, maze: Result<Subject, RunError>| {
        let (maze, place) = (maze?, index as usize - 1);
        let (puzzle, file) = (maze.puzzle(), inputs.mazes[place].path.name());
        job.rules
            .check(puzzle.maze().shape(), puzzle.maze().kind())
            .map_err(|it| it.at(file, None))?;
        let problem = Problem { trace: false, ..Problem::of(puzzle, job.rules) };
        let steps = problem.solve(Solver::Bfs).steps();
        let mut warnings = maze.loaded().map_or(Vec::new(), |it| it.messages().to_vec());
        warnings.extend(steps.is_none().then(|| {
            message!(Doubt: "it has no way through; leave it out, or move its ends").at(file, None)
        }));
        let (size, shape) = (puzzle.maze().size(), puzzle.maze().shape());
        let (stem, source, difficulty) =
            (stems[place].clone(), file.display().to_string(), problem.difficulty());
        Ok((
            Entry {
                recipe: None,
                index,
                stem,
                person: None,
                source,
                size,
                shape,
                steps,
                difficulty,
                grade: grade_of(difficulty),
            },
            warnings,
        ))
    };
    let (source, mut rated) = (Source::Files(&inputs.mazes), Rated(Vec::new(), listener));
    listener(Event::Started { mazes, done: 0 });
    Runner { job, source, mazes, shard: Shard::WHOLE, done: 0, result_bytes: 0, listener }
        .run(rate, &mut [&mut rated])?;
    Ok(rated.0)
}

struct Rated<'a>(Vec<Entry>, Listener<'a>);

impl Sink<(Entry, Vec<Message>)> for Rated<'_> {
    fn add(&mut self, (entry, warnings): &(Entry, Vec<Message>)) -> Result<(), RunError> {
        warnings.iter().for_each(|warning| (self.1)(Event::Warning(warning)));
        self.0.push(entry.clone());
        Ok(())
    }
}
