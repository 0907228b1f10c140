//! The ways to get an instance: from a seed, a file, or a program's arrays.

use std::{num::NonZeroU64, path::Path};

use super::{Instance, undrawn};
use crate::{
    Command, Coord, Event, Job, Listener, Loaded, Loader, Puzzle, RunError, Settings, Size, Solved,
    job::Subject,
    load::{ARRAY, is_scenario},
    message::message,
};

impl Instance {
    /// Loads the settings' one input, or generates the maze of their index.
    pub fn new(settings: &Settings, listener: Listener) -> Result<Self, RunError> {
        let job = job(settings.clone())?;
        match settings.inputs.as_deref() {
            Some([input]) if !is_scenario(input.name()) => {
                let bytes = job.loader.read(input.path())?;
                Ok(Self::of(
                    &job,
                    settings,
                    job.solve_bytes(input.name(), &bytes, listener)?,
                    bytes,
                ))
            }
            _ => Ok(Self::of(&job, settings, job.solve(listener)?, Vec::new())),
        }
    }

    /// Loads the maze in `bytes`, as if they were the file `name`.
    pub fn from_bytes(
        name: impl AsRef<Path>,
        bytes: &[u8],
        settings: &Settings,
        listener: Listener,
    ) -> Result<Self, RunError> {
        let settings = named(name.as_ref(), settings);
        let job = job(settings.clone())?;
        Ok(Self::of(&job, &settings, job.solve_bytes(name, bytes, listener)?, bytes.into()))
    }

    /// A maze of tiles in reading order: 0 is wall, 1 floor, 2 the start and 3 a target. Ends that
    /// are not marked are found as in a file.
    pub fn from_tiles(
        size: Size,
        tiles: &[u8],
        settings: &Settings,
        listener: Listener,
    ) -> Result<Self, RunError> {
        Self::from_array(|loader| loader.load_tiles(size, tiles), settings, listener)
    }

    /// A maze of square rooms. `open` says in reading order whether each is open to the south, and
    /// then whether each is open to the east, by any value but 0.
    pub fn from_connections(
        size: Size,
        open: &[u8],
        settings: &Settings,
        listener: Listener,
    ) -> Result<Self, RunError> {
        Self::from_array(|loader| loader.load_connections(size, open), settings, listener)
    }

    /// The same puzzle with a cost for each cell, in reading order. Those of solid cells are
    /// ignored. No command makes it, so its figures record none.
    pub fn with_costs(&self, size: Size, costs: &[f64]) -> Result<Self, RunError> {
        let (puzzle, maze) = (self.puzzle(), self.puzzle().maze());
        if puzzle.backdrop().is_some() {
            Err(message!(Setting: Costs, " gives each cell a cost, but a picture has no cells"))?;
        } else if maze.costs().is_some() {
            Err(message!(Setting: Costs, " would replace the maze's own costs; leave it out"))?;
        } else if size != maze.size() || costs.len() as u64 != size.area() {
            let needed = maze.size();
            Err(message!(Setting: Costs, " has {size} numbers, but the maze has {needed} cells"))?;
        }
        let cost = |at: Coord| costs[at.row as usize * size.cols as usize + at.col as usize];
        let maze = maze.clone().with_costs(cost);
        let maze = maze.map_err(|error| message!(Setting: Costs, ": ", (error.message())))?;
        let mut placed = self.subject.placed().clone();
        placed.puzzle = Puzzle::new(maze, puzzle.start(), puzzle.targets().to_vec())?;
        let mut settings = named(Path::new(ARRAY), &self.settings.clone().without_puzzle());
        (settings.seed, settings.index) = (self.settings.seed, self.settings.index);
        Ok(Self { settings, subject: Subject::Generated(placed), source: Vec::new() })
    }

    fn from_array(
        load: impl FnOnce(&Loader) -> Result<Loaded, RunError>,
        settings: &Settings,
        listener: Listener,
    ) -> Result<Self, RunError> {
        let settings = named(Path::new(ARRAY), settings);
        let job = job(settings.clone())?;
        let mut loaded = load(&job.loader)?;
        loaded.placed = job.add_costs(loaded.placed, settings.index().get())?;
        loaded.notes().iter().for_each(|note| listener(Event::Note(note)));
        loaded.messages().iter().for_each(|warning| listener(Event::Warning(warning)));
        let solved = job.search_held(&Subject::Generated(loaded.placed), listener)?;
        Ok(Self::of(&job, &settings, solved, Vec::new()))
    }

    fn of(job: &Job, given: &Settings, solved: Solved, source: Vec<u8>) -> Self {
        let mut settings = given.clone().of_puzzle();
        // A scenario has moves of its own.
        (settings.seed, settings.moves) = (job.settings.seed, job.settings.moves);
        Self { settings, subject: solved.subject, source }
    }
}

/// Settings that are checked once, to generate an [`Instance`] for any seed and index. Checking
/// takes longer than making a small maze.
#[derive(Clone, Debug)]
pub struct Maker {
    job: Job,
    settings: Settings,
}

impl Maker {
    /// Checks the settings, and reads any mask and table of costs.
    pub fn new(settings: &Settings) -> Result<Self, RunError> {
        if settings.inputs.is_some() {
            Err(message!(Setting: "a maker generates its mazes; leave out ", Inputs))?;
        }
        Ok(Self { job: job(settings.clone())?, settings: settings.clone().of_puzzle() })
    }

    /// What [`Instance::new`] gives with this seed and index. Without a seed it draws one.
    pub fn make(
        &self,
        seed: Option<u64>,
        index: NonZeroU64,
        listener: Listener,
    ) -> Result<Instance, RunError> {
        let (job, mut settings) = (self.job.reseeded(seed, index), self.settings.clone());
        (settings.seed, settings.index) = (job.settings.seed, Some(index));
        Ok(Instance { settings, subject: job.solve(listener)?.subject, source: Vec::new() })
    }
}

/// The job that makes a maze, and neither searches nor draws it.
fn job(settings: Settings) -> Result<Job, RunError> {
    let mut settings = undrawn(settings);
    (settings.solver, settings.ties) = (Some([].into()), None);
    (settings.heuristic, settings.heuristic_weight) = (None, None);
    Job::new(Command::Render, &settings)
}

/// The settings with this input, and without a config's settings for generating.
fn named(name: &Path, settings: &Settings) -> Settings {
    let mut input = Settings::default();
    input.inputs = Some(vec![name.into()]);
    input.over(settings.clone())
}
