//! Where a job's mazes come from: a recipe, or files.

use std::path::{Path, PathBuf};

use super::{Input, Job, RunError, inputs::Content, memory};
use crate::{
    Generator, InputPath, Message, Setting, Settings, Shape, Size,
    generate::{Recipe, Seed},
    load::{Loaded, Problem, Published},
    maze::Puzzle,
    message::message,
    names::{counted, distinct},
    parallel::{Budget, Shortage, check_memory},
    search::{Declared, Placed},
};

#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Generated(&'a Generated),
    /// The candidates with these indices.
    Chosen(&'a Generated, &'a [u64]),
    Files(&'a [Input]),
    /// One file, whatever the index.
    File(&'a Input),
    /// A maze that is in memory, with the ends that stand unless the job has others.
    Given(&'a Puzzle),
    Picked(&'a [Pick<'a>]),
}

/// A maze of another source, made as its own job would.
#[derive(Clone, Copy)]
pub(crate) struct Pick<'a> {
    pub job: &'a Job,
    pub source: Source<'a>,
    pub index: u64,
}

impl Pick<'_> {
    pub fn maze(self) -> Result<Subject, RunError> {
        self.source.with_maze(self.job, self.index, (&Budget::new(), 0), |maze| maze)
    }
}

/// One maze with its ends.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Generated(Placed),
    /// With its path as the user wrote it.
    File(PathBuf, Loaded),
    /// One problem of a scenario.
    Problem(PathBuf, Loaded, Published),
}

impl Source<'_> {
    /// Gives maze `index` to `work`, once the memory for it and `more` bytes can be had.
    pub(super) fn with_maze<T>(
        self,
        job: &Job,
        index: u64,
        (budget, more): (&Budget, u64),
        work: impl FnOnce(Result<Subject, RunError>) -> T,
    ) -> T {
        let input = match self {
            Self::Generated(it) => {
                return budget.spend(it.memory + more, || work(it.maze(job, index)));
            }
            Self::Chosen(it, indices) => {
                let index = indices[index as usize - 1];
                return Self::Generated(it).with_maze(job, index, (budget, more), work);
            }
            Self::Files(inputs) => &inputs[index as usize - 1],
            Self::File(input) => input,
            Self::Given(puzzle) => return work(Subject::given(job, puzzle, index)),
            Self::Picked(picks) => {
                let Pick { job, source, index } = picks[index as usize - 1];
                return source.with_maze(job, index, (budget, more), work);
            }
        };
        let per_cell = memory::searching_per_cell(true, job.usage());
        if let Content::Problem(problem) = &input.content {
            let load = || Subject::pose(job, input.path.name(), problem);
            return budget.spend(problem.cells() * per_cell, || work(load()));
        }
        let bytes = match input.bytes(&job.loader) {
            Ok(bytes) => bytes,
            Err(message) => return work(Err(message.into())),
        };
        let (cells, loading) = job.loader.memory_needed(&bytes);
        budget.spend(loading.max(cells.saturating_mul(per_cell)), || {
            let subject = Subject::load(job, input.path.name(), &bytes, index);
            drop(bytes);
            work(subject)
        })
    }
}

impl Job {
    /// Its generated mazes, or those of them that are `chosen`. `None` if it loads its mazes.
    pub(crate) fn source<'a>(&'a self, chosen: Option<&'a [u64]>) -> Option<Source<'a>> {
        let generated = self.generated.first()?;
        Some(chosen.map_or(Source::Generated(generated), |it| Source::Chosen(generated, it)))
    }

    pub(crate) fn seed(&self, index: u64) -> Seed {
        Seed::new(self.settings.seed.unwrap_or(0), index)
    }

    /// Refuses a loaded maze if the memory cannot hold its searches too.
    fn check_loaded(&self, loaded: Loaded, name: &Path) -> Result<Loaded, Message> {
        let (maze, usage) = (loaded.puzzle().maze(), self.usage());
        let usage = memory::Usage { has_costs: usage.has_costs || maze.costs().is_some(), ..usage };
        let held = (size_of_val(maze.bytes()) + maze.costs().map_or(0, size_of_val)) as u64;
        let fits = |may_loop| check_memory(memory::searching(maze.grid(), may_loop, usage) - held);
        // Counting the loops takes a flood, so that waits until they matter.
        let may_loop = || self.rules.has_diagonals() || maze.measures().loops > 0;
        fits(true).or_else(|_| fits(may_loop())).map_err(|Shortage { needed, .. }| {
            let needed = needed >> 20;
            message!(Limit: "searching this maze needs about {needed} MiB, more memory than can be had; \
                use a smaller maze, or allow more memory").at(name, None)
        })?;
        Ok(loaded)
    }
}

impl Subject {
    pub(super) fn load(job: &Job, name: &Path, bytes: &[u8], index: u64) -> Result<Self, RunError> {
        let loader = job.loader.clone().seed(job.seed(index));
        let mut loaded = job.check_loaded(loader.load(&name.to_string_lossy(), bytes)?, name)?;
        loaded.placed =
            job.add_costs(loaded.placed, index).map_err(|error| error.message().at(name, None))?;
        Ok(Self::File(name.into(), loaded))
    }

    fn given(job: &Job, puzzle: &Puzzle, index: u64) -> Result<Self, RunError> {
        let (start, targets) = (Some(puzzle.start()), puzzle.targets().to_vec());
        let declared = Declared { start, targets, ..Declared::default() };
        let placed =
            job.loader.ends.place_over(puzzle.maze().clone(), &declared, job.seed(index))?;
        job.add_costs(placed, index).map(Self::Generated)
    }

    /// Every problem of a scenario has the terrain of the first, as it has its map.
    pub(super) fn pose(job: &Job, name: &Path, problem: &Problem) -> Result<Self, RunError> {
        let mut loaded = job.check_loaded(problem.load(&job.loader, name)?, name)?;
        loaded.placed = job.add_costs(loaded.placed, 1)?;
        Ok(Self::Problem(name.into(), loaded, problem.published))
    }

    pub fn loaded(&self) -> Option<&Loaded> {
        match self {
            Self::Generated(_) => None,
            Self::File(_, loaded) | Self::Problem(_, loaded, _) => Some(loaded),
        }
    }

    pub fn published(&self) -> Option<Published> {
        if let Self::Problem(.., published) = self { Some(*published) } else { None }
    }

    pub fn placed(&self) -> &Placed {
        match self {
            Self::Generated(placed) => placed,
            Self::File(_, loaded) | Self::Problem(_, loaded, _) => &loaded.placed,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.placed().puzzle
    }

    pub fn into_puzzle(self) -> Puzzle {
        match self {
            Self::Generated(placed) => placed.puzzle,
            Self::File(_, loaded) | Self::Problem(_, loaded, _) => loaded.into_puzzle(),
        }
    }

    pub fn name(&self) -> Option<&Path> {
        if let Self::File(name, _) | Self::Problem(name, ..) = self { Some(name) } else { None }
    }
}

/// A recipe that is checked against its job.
#[derive(Clone, Debug)]
pub(crate) struct Generated {
    pub recipe: Recipe,
    /// About the bytes that one maze needs.
    memory: u64,
}

impl Generated {
    /// One for each of the job's generators at each of its sizes, or for a program's `own` recipe.
    pub(super) fn all(job: &Job, own: Option<&Recipe>) -> Result<Vec<Self>, RunError> {
        if let Some(recipe) = own {
            return Ok(vec![Self::new(job, recipe.clone(), None)?]);
        }
        let settings = &job.settings;
        let is_rectangle = settings.shape() == Shape::Square && settings.mask.is_none();
        let fitting =
            Generator::ALL.iter().copied().filter(|it| is_rectangle || !it.needs_rectangle());
        let generators = settings.generator().among(&fitting.collect::<Vec<_>>());
        if generators.is_empty() {
            return Err(
                message!(Setting: Generator = "none", " makes no mazes; name one, or all").into()
            );
        }
        let has_obstacles = generators.contains(&Generator::Obstacles);
        let sizes = distinct_sizes(settings);
        let pairs = generators.iter().flat_map(|&it| sizes.iter().map(move |&size| (it, size)));
        let each = pairs.map(|(generator, size)| {
            let recipe = Recipe::new(generator, settings.shape(), size)?;
            // Beside other generators, the density is for the obstacles alone.
            let is_for_others = has_obstacles && generator != Generator::Obstacles;
            let recipe = settings
                .density
                .filter(|_| !is_for_others)
                .into_iter()
                .try_fold(recipe, Recipe::density)?;
            Self::new(job, recipe.braid(settings.braid())?, settings.mask.as_ref())
        });
        each.collect()
    }

    /// The mask is cut only once the size is known to be within the limits.
    fn new(job: &Job, mut recipe: Recipe, mask: Option<&InputPath>) -> Result<Self, RunError> {
        let (cells, most) = (recipe.grid.len() as u64, job.loader.max_cells);
        if cells > most {
            return Err(RunError::TooManyCells { size: recipe.size_flag(), cells, most });
        }
        let generating = memory::generating(&recipe, mask.is_some() || recipe.is_masked());
        let memory = job
            .check_grid(&recipe.grid, recipe.kind(), recipe.may_loop(), job.settings.gives_costs())?
            .max(generating);
        let memory = memory + if job.animates_generator() { memory::animating(&recipe) } else { 0 };
        RunError::check_memory(memory)?;
        if let Some(mask) = mask {
            recipe = recipe.mask(
                &job.loader
                    .load_mask(mask.path())
                    .map_err(|it| job.settings.blame(Setting::Mask, it))?,
            )?;
        }
        for (role, cell) in [("start", job.settings.start), ("target", job.settings.target)] {
            cell.map_or(Ok(()), |cell| recipe.blank().check_open(role, cell))?;
        }
        job.costs
            .iter()
            .filter(|_| recipe.density.is_none())
            .try_for_each(|it| it.lay_over(recipe.blank()).map(drop))?;
        Ok(Self { recipe, memory })
    }

    pub(super) fn maze(&self, job: &Job, index: u64) -> Result<Subject, RunError> {
        let (ends, seed) = (job.loader.ends, job.seed(index));
        let placed = ends.place_generated(self.recipe.generate(seed), seed)?;
        job.add_costs(placed, index).map(Subject::Generated)
    }

    /// Says so if the job's mask fell into pieces.
    pub fn warning(job: &Job) -> Option<Message> {
        let mask = job.settings.mask.as_ref()?;
        let recipe = job.generated.iter().map(|it| &it.recipe).find(|it| it.dropped_cells() > 0)?;
        let (size, cells) = (recipe.size_flag(), counted(recipe.dropped_cells(), "cell"));
        let message = message!(Doubt: "the mask is in pieces at size {size}, so only the largest \
            is kept, without {cells}; join them, or raise ", Size);
        Some(message.at(mask.name(), None))
    }
}

/// The sizes that give different grids. A polar one has only rings.
fn distinct_sizes(settings: &Settings) -> Vec<Size> {
    let is_polar = settings.shape() == Shape::Polar;
    let plain = |&size: &Size| if is_polar { Size::new(size.rows, size.rows) } else { size };
    distinct(&settings.size().each(settings.count()).iter().map(plain).collect::<Vec<_>>())
}
