//! Many mazes into one folder: plan the items, run them, and keep their rows in order.

mod cards;
mod check;
mod earlier;
mod inputs;
mod journal;
mod leftovers;
mod merge;
mod outputs;
mod plan;

use std::{
    num::{NonZeroU64, NonZeroUsize},
    path::{Path, PathBuf},
};

pub use inputs::find_mazes;
pub(crate) use inputs::{batch_in, expand, run_in};
pub(crate) use merge::merge;
use outputs::Outputs;
use plan::Plan;
pub(crate) use plan::names_inside;

use crate::{
    Command, Comparison, Ends, Format, Layer, Listener, Loader, Order, Recipe, Report, Role,
    RunError, Settings, Solver, Style, Tally, maze::Geometry, names::Named, output::Folder,
    run::Record,
};

/// What `mazerender batch` does: a figure for each maze, `summary.csv`, `run.json` and a report.
///
/// ```
/// use mazerender::{Batch, Format, Generator, Recipe, Shape, Size};
///
/// let recipe = Recipe::new(Generator::Kruskal, Shape::Square, Size::new(10, 10))?;
/// let out = tempfile::tempdir()?;
/// let tally = Batch::generate(recipe, 5).seed(7).formats(&[Format::Svg]).run(&out)?;
/// assert_eq!(tally.solved(), 5);
/// assert!(out.path().join("maze-0005.svg").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Batch::new`] reaches every setting, shards and resuming among them.
#[derive(Clone, Debug)]
pub struct Batch {
    settings: Settings,
    /// A program's own recipe, which the settings only describe.
    recipe: Option<Recipe>,
    /// A program's own limit on the pixels that it reads, beside its style's on those drawn.
    max_pixels_read: Option<u64>,
}

impl Batch {
    /// The folder that the program writes into, unless the settings name one.
    pub const DEFAULT_OUT: &str = "out";

    /// A batch with these settings. Without a seed, a run draws one or takes that of the run that it
    /// resumes.
    pub fn new(settings: &Settings) -> Result<Self, RunError> {
        Ok(Self {
            settings: settings.for_command(Command::Batch)?,
            recipe: None,
            max_pixels_read: None,
        })
    }

    /// A batch of the recipe's mazes 1 to `count`.
    pub fn generate(recipe: Recipe, count: u64) -> Self {
        let mut settings = Settings::default();
        (settings.generator, settings.count) = (Some([recipe.generator].into()), Some(count));
        (settings.shape, settings.size) =
            (Some(recipe.grid.shape()), Some(recipe.grid.size().into()));
        settings.density = recipe.density;
        // A mask that a program made has no file to name.
        (settings.braid, settings.mask) =
            (Some(recipe.braid), recipe.is_masked().then(|| "MASK".into()));
        Self { settings, recipe: Some(recipe), max_pixels_read: None }.seed(0)
    }

    /// A batch of the mazes in these files and folders. The loader's seed is not used.
    pub fn load(inputs: impl IntoIterator<Item: Into<PathBuf>>, loader: Loader) -> Self {
        let mut settings = Settings::default();
        settings.inputs = Some(inputs.into_iter().map(|path| path.into().into()).collect());
        (settings.dialect, settings.wall, settings.kind) =
            (loader.dialect, loader.wall, loader.kind);
        settings.max_cells = limit(loader.max_cells);
        Self { settings, recipe: None, max_pixels_read: Some(loader.max_pixels) }
            .seed(0)
            .ends(loader.ends)
    }

    /// Sets the seed of generated mazes and random ends. The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// Says how each maze's ends are chosen.
    pub fn ends(mut self, ends: Ends) -> Self {
        let it = &mut self.settings;
        (it.endpoints, it.start, it.target, it.exits) =
            (ends.endpoints, ends.start, ends.target, ends.exits);
        self
    }

    /// Sets the order of putting neighbours, which only square mazes have.
    pub fn order(mut self, order: Order) -> Self {
        self.settings.order = Some(order);
        self
    }

    /// Sets the solvers that get a panel. DFS and BFS are counted in any case.
    pub fn solvers(mut self, solvers: &[Solver]) -> Self {
        self.settings.solver = Some(solvers.iter().copied().collect());
        self
    }

    /// Sets the files written for each maze. The default is PNG.
    pub fn formats(mut self, formats: &[Format]) -> Self {
        self.settings.format = Some(formats.iter().copied().collect());
        self
    }

    /// Sets the look of the figures.
    pub fn style(mut self, style: Style) -> Self {
        let it = &mut self.settings;
        it.hide =
            Some(Layer::VARIANTS.iter().copied().filter(|&layer| !style.shows(layer)).collect());
        (it.cell, it.margin) = (style.cell, style.margin);
        (it.wall_width, it.path_width) = (style.wall_width, style.path_width);
        (it.theme, it.duration) = (Some(style.theme), Some(style.duration));
        let colors = style.colors.iter().map(|&(role, color)| (role, Some(color)));
        it.color =
            Some(colors.chain(style.transparent.then_some((Role::Background, None))).collect());
        it.font = style.font.file().map(|file| file.path.clone().into());
        it.font_index = style.font.file().map(|file| file.index().into()).filter(|&it| it > 0);
        (it.width, it.font_size) = (style.width, style.font_size);
        // A resolution of 0 must still be refused.
        it.dpi = style.dpi.and_then(|dpi| limit(dpi.max(1).into()));
        (it.title, it.word) = (style.title.clone(), Some(style.words.0.clone()));
        (it.labels, it.axes, it.view) = (style.labels, Some(style.axes), Some(style.view));
        it.after = (!style.after.is_empty()).then(|| style.after.iter().copied().collect());
        it.list_frontier = Some(style.list_frontier);
        (it.no_metadata, it.max_pixels) = (Some(!style.has_metadata), limit(style.max_pixels));
        self
    }

    /// Sets the reports. The default is HTML.
    pub fn reports(mut self, reports: &[Report]) -> Self {
        self.settings.report = Some(reports.iter().copied().collect());
        self
    }

    /// Sets the number of threads. The default is one for each core; the output is the same.
    pub fn jobs(mut self, jobs: NonZeroUsize) -> Self {
        self.settings.jobs = Some(jobs);
        self
    }

    /// Runs the batch into the folder `out`, which is made if need be.
    ///
    /// An input that cannot be read is no failure of the run: it gets an error row, and is counted
    /// in [`Tally::errors`].
    pub fn run(&self, out: impl AsRef<Path>) -> Result<Tally, RunError> {
        self.run_with(out, &|_| {}).map_err(|error| match error {
            RunError::Invalid(message) => RunError::Refused(message.to_string()),
            error => error,
        })
    }

    /// Like [`Self::run`], and tells `listener` of the progress, the warnings and the failed inputs.
    pub fn run_with(&self, out: impl AsRef<Path>, listener: Listener) -> Result<Tally, RunError> {
        let plan = Plan::new(self, out.as_ref(), false, listener)?;
        crate::report::spare_foreign_pages(out.as_ref(), &plan.record.reports())?;
        let folder = Folder::open(out.as_ref(), listener)?;
        let mut outputs = Outputs::open(&folder, &plan.record, self.settings.resume(), listener)?;
        let done = outputs.seen.len();
        plan.run(&folder, done, &mut [&mut outputs], listener)?;
        outputs.finish(&plan.inputs_inside, self.settings.jobs)
    }

    /// Writes nothing, and compares the folder `out` with what the batch would write there. It also
    /// gives the totals that the run would.
    pub fn check(
        &self,
        out: impl AsRef<Path>,
        listener: Listener,
    ) -> Result<(Tally, Comparison), RunError> {
        let plan = Plan::new(self, out.as_ref(), true, listener)?;
        check::compare(&plan, out.as_ref(), self.settings.jobs, listener)
    }
}

fn limit(most: u64) -> Option<NonZeroU64> {
    Some(NonZeroU64::new(most).unwrap_or(NonZeroU64::MIN))
}
