//! The DFS/BFS experiment: real searches of many problems in many mazes, and what they show.

mod across;
mod charts;
mod explain;
mod findings;
mod folder;
mod json;
mod means;
mod present;
mod tables;
mod trial;

use std::num::NonZeroU64;

use findings::Findings;
use folder::Problems;
pub(crate) use folder::files_in;
use trial::Trial;

use crate::{
    Command, Comparison, Endpoints, Event, Generator, Job, Listener, Moment, RunError, Settings,
    Shard, Size, Solver,
    job::{Generated, Runner, Sink, Source},
    maze::Grid,
    message::message,
    output::{Comparer, Folder, Ledger},
    report,
};

const MOST_PROBLEMS: u64 = 1_000_000;

/// Bytes that each problem needs for each solver.
const PER_PROBLEM: u64 = 128;

/// What `mazerender experiment` does: the mean counts of the solvers over many mazes and problems.
///
/// ```
/// use mazerender::{Experiment, Generator, Settings, Size, Solver};
///
/// let mut settings = Settings::default();
/// (settings.seed, settings.size) = (Some(1), Some(Size::new(10, 10).into()));
/// let experiment = Experiment::new(&settings)?;
/// let results = experiment.run(&|_| {})?;
/// let mean = results.mean_explored(Generator::Backtracker, Size::new(10, 10), Solver::Bfs);
/// assert!(mean.is_some_and(|mean| (mean - 50.5).abs() < 2.0));
/// # Ok::<(), mazerender::RunError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Experiment {
    job: Job,
    /// Whether more problems were asked for than fixed ends allow.
    has_fewer_problems: bool,
}

/// What an [`Experiment`] found. It displays as tables and paragraphs for a terminal.
#[derive(Debug)]
pub struct Results<'a> {
    experiment: &'a Experiment,
    /// For each generator, at each size.
    findings: Vec<Findings>,
}

impl Experiment {
    /// Checks the settings, and draws a seed if they have none.
    pub fn new(settings: &Settings) -> Result<Self, RunError> {
        if settings.problems().get() > MOST_PROBLEMS {
            let message = message!(Limit: Problems, " is at most {MOST_PROBLEMS}; raise ", Mazes, " for more");
            return Err(settings.locate(message).into());
        }
        let mut job = Job::new(Command::Experiment, settings)?;
        let Settings { endpoints, start, target, ref mut problems, .. } = job.settings;
        // Fixed ends give every problem of a maze the same answer.
        if endpoints != Some(Endpoints::Random) || (start.is_some() && target.is_some()) {
            *problems = Some(NonZeroU64::MIN);
        }
        let has_fewer_problems = settings.problems.is_some_and(|asked| Some(asked) != *problems);
        Ok(Self { job, has_fewer_problems })
    }

    /// Runs every search. If the settings name a folder, writes the problems and reports there.
    pub fn run(&self, listener: Listener) -> Result<Results<'_>, RunError> {
        let (settings, reports) = (&self.job.settings, self.job.settings.reports());
        let Some(out) = &settings.out else { return self.search(None, listener) };
        report::spare_foreign_pages(out, &reports)?;
        let folder = Folder::open(out, listener)?;
        *folder.earlier() = files_in(out).unwrap_or_default();
        let (results, files) = self.write(&folder, listener)?;
        report::close(&folder, Ledger::EXPERIMENT, &reports, files, listener)?;
        Ok(results)
    }

    /// Writes nothing, and compares the settings' folder with what [`Self::run`] would write there.
    pub fn check(&self, listener: Listener) -> Result<(Results<'_>, Comparison), RunError> {
        let settings = &self.job.settings;
        let no_folder = || message!(Setting: Check, " compares a folder; name it with ", Out);
        let out = settings.out.as_deref().ok_or_else(no_folder)?;
        self.job.check_shared_seed(true)?;
        let comparer = Comparer::new(out, files_in(out).unwrap_or_default());
        let (results, _) = self.write(&comparer, listener)?;
        let left_over = report::stale_files(out, &comparer.left_over(), &settings.reports());
        Ok((results, comparer.finish(&left_over)))
    }

    fn search(
        &self,
        mut problems: Option<&mut Problems>,
        listener: Listener,
    ) -> Result<Results<'_>, RunError> {
        let (job, settings, solvers) = (&self.job, &self.job.settings, self.solvers());
        Generated::warning(job).iter().for_each(|warning| listener(Event::Warning(warning)));
        job.notes().iter().for_each(|note| listener(Event::Note(note)));
        if self.has_fewer_problems {
            listener(Event::Note(&message!(Setting:
                "the ends are fixed, so each maze has one problem; raise ", Mazes, " for more")));
        }
        let (mazes, mut results) =
            (settings.mazes().get(), Results { experiment: self, findings: Vec::new() });
        let result_bytes = PER_PROBLEM * settings.problems().get() * solvers.len() as u64;
        listener(Event::Started {
            mazes: mazes.saturating_mul(job.generated.len() as u64),
            done: 0,
        });
        for generated in &job.generated {
            let (source, recipe) = (Source::Generated(generated), &generated.recipe);
            let mut findings = Findings::new(recipe, &solvers);
            let mut sinks: Vec<&mut dyn Sink<Trial>> = vec![&mut findings];
            sinks.extend(problems.as_deref_mut().map(|it| it as &mut dyn Sink<Trial>));
            Runner { job, source, mazes, shard: Shard::WHOLE, done: 0, result_bytes, listener }
                .run(|index, maze| Trial::run(self, recipe, index, maze?.puzzle()), &mut sinks)?;
            results.findings.push(findings);
        }
        Ok(results)
    }

    fn solvers(&self) -> Vec<Solver> {
        Solver::classic_and(&self.job.solvers)
    }

    fn has_random_ends(&self) -> bool {
        self.job.settings.endpoints == Some(Endpoints::Random)
    }

    /// Whether every cell is as likely to be the target, wherever the start is.
    fn has_uniform_target(&self) -> bool {
        self.has_random_ends() && self.job.settings.target.is_none()
    }

    /// Whether a search stops on putting the target, and so never explores it.
    fn stops_on_putting(&self) -> bool {
        self.job.rules.goal_test == Moment::Put
    }

    /// Whether every search that ignores the target is expected to explore (N+1)/2 cells.
    fn is_level(&self) -> bool {
        self.has_uniform_target() && !self.stops_on_putting()
    }

    fn command(&self) -> String {
        self.job.settings.command_line(Command::Experiment)
    }
}

impl Results<'_> {
    /// The seed of the mazes and the problems.
    pub fn seed(&self) -> u64 {
        self.experiment.job.settings.seed.unwrap_or_default()
    }

    /// The mean cells that a solver explored in a generator's mazes of this size, if that was run.
    pub fn mean_explored(&self, generator: Generator, size: Size, solver: Solver) -> Option<f64> {
        let grid = Grid::new(self.experiment.job.settings.shape(), size).ok()?;
        let findings =
            self.findings.iter().find(|it| it.generator == generator && it.grid == grid)?;
        let scores = findings.solvers.iter().find(|it| it.solver == solver)?;
        Some(findings.mean_explored(scores))
    }

    /// Each generator's findings, which have the same sizes in the same order.
    fn by_generator(&self) -> impl Iterator<Item = &[Findings]> {
        self.findings.chunk_by(|a, b| a.generator == b.generator)
    }

    /// One generator's findings, to tell the sizes by.
    fn sizes(&self) -> &[Findings] {
        self.by_generator().next().unwrap_or_default()
    }

    fn has_several_sizes(&self) -> bool {
        self.sizes().len() > 1
    }

    fn has_costs(&self) -> bool {
        self.findings.iter().any(|findings| findings.has_costs)
    }

    fn has_several_generators(&self) -> bool {
        self.findings.len() > self.sizes().len()
    }

    /// Whether every maze of the run has as many cells.
    fn has_same_cells(&self) -> bool {
        self.findings
            .iter()
            .all(|it| it.same_cells.is_some_and(|_| it.same_cells == self.findings[0].same_cells))
    }

    /// Each generator's findings at the size with the most cells.
    fn at_largest_size(&self) -> impl Iterator<Item = &Findings> {
        self.by_generator().filter_map(|sizes| sizes.iter().max_by_key(|it| it.grid.len()))
    }

    /// `prim`, or `prim 20x20` if there are several sizes.
    fn name(&self, findings: &Findings) -> String {
        let Findings { generator, size, .. } = findings;
        if self.has_several_sizes() { format!("{generator} {size}") } else { generator.to_string() }
    }
}
