//! The pipeline: settings are checked once into a [`Job`], a source gives its mazes, each is
//! [`Solved`], and the runner hands the results in order to sinks.

mod choice;
mod drawing;
mod error;
mod finish;
mod held;
mod inputs;
mod memory;
mod rules;
mod runner;
mod single;
mod solved;
mod source;
mod stream;

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

pub(crate) use choice::{MOST_CHOSEN, Request};
pub use error::RunError;
pub(crate) use inputs::{Input, Inputs};
pub(crate) use rules::of as rules_of;
pub(crate) use runner::{Runner, Sink};
pub use solved::Solved;
pub(crate) use source::{Generated, Pick, Source, Subject};
pub use stream::Mazes;

use crate::{
    Command, Format, List, Message, Rules, Setting, Settings,
    figure::{Layer, Style},
    generate::Recipe,
    load::{CostTable, Loader},
    maze::{Grid, Kind, Shape},
    message::message,
    names::{Named, distinct},
    search::{Endpoints, Ends, Solver},
};

/// A command's [`Settings`], checked, and with its seed drawn: what to do with each maze.
///
/// ```
/// use mazerender::{Command, Format, Job, Settings};
///
/// let mut settings = Settings::default();
/// (settings.seed, settings.format, settings.trace) = (Some(7), Some([Format::Json].into()), Some(true));
/// let job = Job::new(Command::Render, &settings)?;
/// let mut json = Vec::new();
/// job.solve(&|_| {})?.write(&mut json)?;
/// assert!(String::from_utf8(json)?.contains(r#""trace":[[0,0],"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Job {
    pub(crate) command: Command,
    /// With every default filled in, and a seed only if it decides anything.
    pub(crate) settings: Settings,
    drew_seed: bool,
    /// One for each generator and size, and none if the mazes are loaded.
    pub(crate) generated: Vec<Generated>,
    pub(crate) loader: Loader,
    /// Whether the user chose the order, which only squares can have.
    has_order: bool,
    pub(crate) rules: Rules,
    costs: Option<Arc<CostTable>>,
    /// As the user named them, perhaps as `all`.
    named_solvers: List<Solver>,
    /// The solvers that get a panel.
    pub(crate) solvers: Vec<Solver>,
    pub(crate) formats: Vec<Format>,
    pub(crate) style: Style,
    /// The flags of the command that draws a figure again.
    figure_flags: String,
}

impl Job {
    /// Checks all that can be known before a maze is made. Other commands' settings are ignored.
    pub fn new(command: Command, settings: &Settings) -> Result<Self, RunError> {
        Self::with_recipe(command, settings.for_command(command)?, None)
    }

    /// The settings, with the defaults filled in.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The seed, if the job needs one and the settings had none.
    pub fn drawn_seed(&self) -> Option<u64> {
        self.settings.seed.filter(|_| self.drew_seed)
    }

    /// Whether the job's files say which seed made them.
    #[doc(hidden)]
    pub fn records_seed(&self) -> bool {
        self.style.has_metadata && self.formats.iter().any(|format| format.records_seed())
    }

    /// Refuses a drawn seed where other runs must have the same mazes: shards, and one that is
    /// `checking` its files.
    pub(crate) fn check_shared_seed(&self, checking: bool) -> Result<(), Message> {
        let needs = match (self.drawn_seed(), self.settings.shard) {
            (Some(_), _) if checking => {
                message!(Setting: Check, " needs ", Seed, ", since each run would draw other mazes")
            }
            (Some(_), Some(_)) => {
                message!(Setting: Shard, " needs ", Seed, ", so that every shard is of the same batch")
            }
            _ => return Ok(()),
        };
        Err(needs.then(message!(Setting: "; add one, such as ", Seed = 1)))
    }

    /// The loader for the job's one input.
    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    /// `recipe` is a program's own, which the settings only describe.
    pub(crate) fn with_recipe(
        command: Command,
        settings: Settings,
        recipe: Option<&Recipe>,
    ) -> Result<Self, RunError> {
        Self::checked(command, settings.clone(), recipe).map_err(|error| {
            let located = settings.locate(error.message());
            if located == error.message() { error } else { located.into() }
        })
    }

    fn checked(
        command: Command,
        mut given: Settings,
        own: Option<&Recipe>,
    ) -> Result<Self, RunError> {
        rules::for_scenarios(&mut given)?;
        let formats = match command {
            Command::Batch => given.format().among(Format::ALL),
            Command::Render | Command::Generate => vec![single::format_of(command, &given)?],
            Command::Grade => given.format().among(&Format::STILL),
            Command::Book => vec![Format::Pdf],
            Command::Dataset => given.format().among(&[Format::Png]),
            _ => Vec::new(),
        };
        let named_solvers = match command {
            Command::Generate | Command::Check | Command::Book | Command::Dataset => [].into(),
            // An answer has one panel, whichever solvers are tried.
            Command::Grade => [Solver::Bfs].into(),
            // A config's list is meant for a batch.
            Command::Solve if given.solvers().len() != 1 => [Solver::Bfs].into(),
            _ => given.solver(),
        };
        let (has_order, mut settings) = (given.order.is_some(), given.filled());
        settings.solver = Some(named_solvers.clone());
        let (solvers, rules) = (settings.solvers(), rules::of(&settings));
        rules.check_values()?;
        rules::check_freehand(&settings)?;
        if formats.contains(&Format::Csv) && solvers.is_empty() {
            return Err(
                message!(Setting: Format = "csv", " lists the steps of a search, but there is \
                none; use `mazerender render` with a ", Solver)
                .into(),
            );
        }
        if settings.trace() && !formats.contains(&Format::Json) {
            let [trace, format] =
                [Setting::Trace, Setting::Format].map(|it| settings.is_from_file(it));
            if !trace || (format && command == Command::Batch) {
                return Err(message!(Setting: Trace, " goes into the JSON; add json to ", Format,
                    ", or leave ", Trace, " out")
                .into());
            }
            settings.trace = Some(false);
        }
        let generates = settings.inputs.is_none() && Setting::Generator.applies_to(command);
        let uses_seed = generates
            || settings.endpoints == Some(Endpoints::Random)
            || settings.terrain.is_some();
        let drew_seed = settings.seed.is_none();
        settings.seed = uses_seed.then(|| settings.seed.unwrap_or_else(draw_seed));

        let (loader, style) = (loader_of(&settings), style_of(&settings));
        let is_plain = matches!(command, Command::Book | Command::Dataset);
        let style = if is_plain { style.plain() } else { style };
        let style = finish::applied(style, &settings, &formats)?;
        style.check()?;
        drawing::check_sense(&settings, &style, &formats, &solvers)?;
        settings.solver = Some(solvers.iter().copied().collect());
        settings.format = Some(formats.iter().copied().collect());
        settings.hide =
            Some(Layer::VARIANTS.iter().copied().filter(|&it| !style.shows(it)).collect());
        let costs = settings
            .costs
            .as_ref()
            .map(|it| loader.load_costs(it).map(Arc::new))
            .transpose()
            .map_err(|it| settings.blame(Setting::Costs, it))?;
        let (generated, figure_flags) = Default::default();
        let mut job = Self {
            command,
            settings,
            drew_seed,
            generated,
            loader,
            has_order,
            rules,
            costs,
            named_solvers,
            solvers,
            formats,
            style,
            figure_flags,
        };
        if generates {
            job.generated = Generated::all(&job, own)?;
            let generators = job.generated.iter().map(|it| it.recipe.generator);
            let generators = distinct(&generators.collect::<Vec<_>>());
            job.settings.generator = Some(generators.into_iter().collect());
        }
        if job.draws() {
            job.figure_flags = job.settings.flags(Command::Render);
        }
        job.try_first()?;
        Ok(job)
    }

    /// Checks all that the grid alone decides, so that it can fail before anything is made. Gives
    /// about the most memory that searching and writing such a maze needs, in bytes.
    fn check_grid(
        &self,
        grid: &Grid,
        kind: Kind,
        may_loop: bool,
        has_costs: bool,
    ) -> Result<u64, RunError> {
        let shape = grid.shape();
        if self.has_order && shape != Shape::Square {
            let instead = "leave it out, and neighbours are put clockwise";
            return Err(RunError::NeedsSquares { what: "--order", shape, instead });
        }
        self.rules.check(shape, kind)?;
        if self.formats.contains(&Format::Txt) && shape != Shape::Square {
            return Err(RunError::NeedsSquares {
                what: "the txt format",
                shape,
                instead: "use --format json",
            });
        }
        let pixels = if self.draws() { self.check_figure(grid, kind, has_costs)? } else { 0 };
        Ok(pixels
            + memory::searching(
                grid,
                may_loop || self.rules.has_diagonals(),
                memory::Usage { has_costs, ..self.usage() },
            ))
    }

    fn usage(&self) -> memory::Usage<'_> {
        memory::Usage {
            solvers: &self.solvers,
            formats: &self.formats,
            traced: self.needs_trace(),
            has_costs: self.settings.gives_costs(),
            rules: self.rules,
            farthest: self.settings.endpoints == Some(Endpoints::Farthest),
        }
    }

    fn draws(&self) -> bool {
        self.formats.iter().any(|format| format.is_drawn())
    }

    /// Whether a generated maze gets a GIF, which without a search shows how it is made.
    fn animates_generator(&self) -> bool {
        self.solvers.is_empty() && self.formats.contains(&Format::Gif)
    }

    fn needs_trace(&self) -> bool {
        let is_drawn = self.style.shows(Layer::Tint) || self.style.shown_labels().is_some();
        self.settings.trace() || self.needs_log() || (self.draws() && is_drawn)
    }
}

fn loader_of(settings: &Settings) -> Loader {
    let &Settings { endpoints, start, target, exits, dialect, kind, .. } = settings;
    Loader {
        dialect,
        wall: settings.wall.clone(),
        kind,
        max_cells: settings.max_cells().get(),
        max_pixels: settings.max_pixels().get(),
        ends: Ends { endpoints, start, target, exits },
        seed: crate::Seed::new(settings.seed.unwrap_or(0), settings.index().get()),
    }
}

fn style_of(settings: &Settings) -> Style {
    let mut style =
        settings.hide().among(Layer::ALL).into_iter().fold(Style::default(), Style::hide);
    (style.cell, style.margin) = (settings.cell, settings.margin);
    (style.wall_width, style.path_width) = (settings.wall_width, settings.path_width);
    drawing::with_layout(style, settings)
        .theme(settings.theme())
        .duration(settings.duration())
        .max_pixels(settings.max_pixels().get())
}

/// A seed below 2³², from the operating system's randomness.
fn draw_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}
