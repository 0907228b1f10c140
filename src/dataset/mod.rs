//! A data set: distinct mazes in splits, as pictures, lines of JSON and arrays.

pub(crate) mod arrays;
mod example;
mod layout;
mod readme;
mod stored;
mod tables;

use std::path::{Path, PathBuf};

use example::{Example, Stage};
use layout::Layout;
pub(crate) use layout::METADATA;
use stored::Stored;
use tables::Tables;

use crate::{
    Command, Event, Format, Job, Listener, Message, RunError, Settings, Shard, Solver, Tally,
    job::{Inputs, MOST_CHOSEN, Pick, Runner, Sink, Source},
    message::message,
    names::join,
    output::{Folder, same_file},
    run::{self, Part, Record, damaged},
    search::Problem,
};

/// About the bytes of a maze's text, path and arrays for each of its cells.
const BYTES_PER_CELL: u64 = 80;

/// What `mazerender dataset` does: a folder for each split, `README.md` and `run.json`.
///
/// ```
/// use mazerender::{Dataset, Settings};
///
/// let out = tempfile::tempdir()?;
/// let mut settings = Settings::default();
/// (settings.count, settings.out) = (Some(20), Some(out.path().into()));
/// let tally = Dataset::new(&settings)?.run(&|_| {})?;
/// assert_eq!(tally.splits()[0], ("train".into(), 16));
/// assert!(out.path().join("test/tiles.npy").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dataset {
    settings: Settings,
    out: PathBuf,
}

impl Dataset {
    /// The folder that it writes into, unless the settings name one.
    pub const DEFAULT_OUT: &str = "data";

    /// A data set with these settings. Without a seed, a run draws one or takes that of the run that
    /// it resumes.
    pub fn new(settings: &Settings) -> Result<Self, RunError> {
        let mut settings = settings.for_command(Command::Dataset)?;
        settings.distinct = Some(true);
        let formats = settings.format().among(&[Format::Png]);
        if let Some(format) = formats.into_iter().find(|&it| it != Format::Png) {
            let why = message!(Setting: Format = format, " is not for a data set; use png or none");
            return Err(settings.locate(why).into());
        }
        Ok(Self { out: settings.out.clone().unwrap_or_default(), settings })
    }

    /// The folder that it writes into, which is made if need be.
    pub fn out(&self) -> &Path {
        &self.out
    }

    /// Chooses the mazes and writes them. A count that cannot be had is refused before the folder is
    /// touched.
    pub fn run(&self, listener: Listener) -> Result<Tally, RunError> {
        let out = self.out();
        let job = run::job_for(Command::Dataset, &self.settings, None, out, listener)?;
        job.check_shared_seed(false)?;
        let mut inputs = Inputs::default();
        inputs.hash_tables(&job, true);
        let record = Record::new(&job, &inputs, &[]);
        let earlier = if job.settings.resume() { Record::read(out)? } else { None };
        earlier
            .iter()
            .try_for_each(|it| record.check_resumes(it).map_err(|it| it.at(out, None)))?;

        let chosen = job.chosen(listener)?.unwrap_or_default();
        let (layout, shard) = (Layout::of(&record), record.shard());
        let source = Source::Chosen(&job.generated[0], &chosen);
        self.try_first(Pick { job: &job, source, index: 1 }, &layout)?;
        self.spare_inputs(&job, &layout)?;
        empty_splits(&layout).iter().for_each(|note| listener(Event::Note(note)));

        let folder = Folder::open(out, listener)?;
        let mut stored = earlier.map(|_| Stored::open(out, &layout, shard));
        let sound = layout.numbers(shard).map_while(|number| stored.as_mut()?.read(number).ok());
        let mut tables = Tables::open(&folder, &record, &layout, sound)?;
        let (stage, mazes, done) =
            (Stage { job: &job, layout: &layout, files: &folder }, record.mazes, tables.done);
        let result_bytes = BYTES_PER_CELL * job.generated[0].recipe.grid.len() as u64;
        listener(Event::Started { mazes: shard.len(mazes), done });
        Runner { job: &job, source, mazes, shard, done, result_bytes, listener }.run(
            |number, maze| stage.example(number, chosen[number as usize - 1], maze?.puzzle()),
            &mut [&mut tables],
        )?;
        tables.finish(listener)
    }

    /// So that pictures that cannot be drawn are refused before the folder is touched.
    fn try_first(&self, first: Pick, layout: &Layout) -> Result<(), RunError> {
        if layout.has_pictures {
            let maze = first.maze()?;
            let search = Problem::of(maze.puzzle(), first.job.rules).solve(Solver::Bfs);
            example::figures(first.job, (&layout.name(1), 1), maze.puzzle(), &search)?;
        }
        Ok(())
    }

    fn spare_inputs(&self, job: &Job, layout: &Layout) -> Result<(), Message> {
        let is_in_a_split = |input: &PathBuf| {
            let folder = input.parent().unwrap_or(Path::new(""));
            layout.splits.iter().any(|split| same_file(folder, &self.out.join(split)))
        };
        job.settings.files_read().map(|it| it.path()).find(is_in_a_split).map_or(Ok(()), |input| {
            Err(message!(Folder: "this input lies in a split's folder; move it, or choose another ", Out)
                .at(input, None))
        })
    }
}

fn empty_splits(layout: &Layout) -> Option<Message> {
    let sizes = layout.splits.iter().zip(layout.sizes(Shard::WHOLE));
    let empty = join(sizes.filter(|it| it.1 == 0).map(|it| it.0), " and ");
    (!empty.is_empty()).then(
        || message!(Setting: "no maze is left for {empty}; raise ", Count, ", or change ", Split),
    )
}

/// Joins the shards, which are in order, into the `whole` data set.
pub(crate) fn merge(
    parts: &[Part],
    whole: &Record,
    out: &Path,
    listener: Listener,
) -> Result<Tally, RunError> {
    if whole.mazes > MOST_CHOSEN || whole.settings.size().first().area() > crate::maze::MOST_CELLS {
        return Err(damaged(&parts[0].folder, format!("{} is changed", run::RECORD)));
    }
    let layout = &Layout::of(whole);
    let for_each = |visit: &mut dyn FnMut(&Path, Example) -> Result<(), RunError>| {
        let stored = parts.iter().map(|it| Stored::open(&it.folder, layout, it.record.shard()));
        let mut stored: Vec<_> = stored.collect();
        for (number, place) in (1..=whole.mazes).zip((0..parts.len()).cycle()) {
            let folder = &parts[place].folder;
            visit(folder, stored[place].read(number).map_err(|why| damaged(folder, why))?)?;
        }
        Ok::<_, RunError>(())
    };
    for_each(&mut |_, _| Ok(()))?;

    let folder = Folder::open(out, listener)?;
    let mut tables = Tables::open(&folder, whole, layout, std::iter::empty())?;
    listener(Event::Started { mazes: whole.mazes, done: 0 });
    for_each(&mut |from, example| {
        for (name, _) in example.pictures(layout) {
            folder.copy_in(&name, &from.join(&name))?;
        }
        tables.add(&example).map(|()| listener(Event::Finished))
    })?;
    tables.finish(listener)
}
