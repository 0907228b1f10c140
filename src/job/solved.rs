//! A puzzle with its searches done, ready to write.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use super::{Generated, Job, RunError, Subject};
use crate::{
    Command, Format, LocationQueue, Message,
    figure::{DrawError, Figure},
    maze::{Coord, Puzzle},
    message::message,
    names::{join, printable},
    save::{
        conventions, txt_warning, write_dot_with, write_json, write_json_with, write_steps,
        write_txt,
    },
    search::{Counts, Problem, Search, Solver},
    settings::path_word,
};

/// One maze of a [`Job`], with its searches.
#[derive(Debug)]
pub struct Solved<'a> {
    job: Cow<'a, Job>,
    index: u64,
    /// The stem of its files in a batch.
    name: String,
    pub(crate) subject: Subject,
    /// The searches that get a panel.
    pub(crate) drawn: Vec<Search>,
    /// Each solver that ran, with its counts and the target that it reached. In a batch, DFS and
    /// BFS come first.
    pub(crate) results: Vec<(Solver, Counts, Option<Coord>)>,
}

impl<'a> Solved<'a> {
    /// The maze and its ends.
    pub fn puzzle(&self) -> &Puzzle {
        self.subject.puzzle()
    }

    /// A search for each of the job's solvers.
    pub fn searches(&self) -> &[Search] {
        &self.drawn
    }

    /// Writes the maze in the job's format, or as JSON if its command has none.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.write_as(self.job.formats.first().copied().unwrap_or(Format::Json), &mut out)
    }

    pub(crate) fn new(
        job: Cow<'a, Job>,
        index: u64,
        name: String,
        subject: Subject,
    ) -> Result<Self, RunError> {
        let (puzzle, maze) = (subject.puzzle(), subject.puzzle().maze());
        let in_batch = job.command == Command::Batch;
        if !(in_batch && job.has_checked(maze)) {
            job.check_grid(maze.grid(), maze.kind(), false, maze.costs().is_some())?;
        }
        let (mut drawn, mut results) = (Vec::new(), Vec::new());
        for solver in if in_batch { Solver::classic_and(&job.solvers) } else { job.solvers.clone() }
        {
            let keep = job.solvers.contains(&solver) && !(in_batch && job.formats.is_empty());
            let (trace, log) = (keep && job.needs_trace(), keep && job.needs_log());
            let problem = Problem { trace, log, ..Problem::of(puzzle, job.rules) };
            let search = match (job.command, solver) {
                (Command::Solve, Solver::Bfs) => {
                    problem.solve_with(LocationQueue::new()).named(solver.label())
                }
                _ => problem.solve(solver),
            };
            results.push((solver, search.counts, search.reached()));
            drawn.extend(keep.then_some(search));
        }
        drawn.sort_by_key(|search| job.solvers.iter().position(|&it| Some(it) == search.solver));
        let solved = Self { job, index, name, subject, drawn, results };
        let has_costs = solved.puzzle().maze().costs().is_some();
        solved.job.check_drawn(has_costs, || solved.figure(Format::Png))?;
        Ok(solved)
    }

    /// What the user should know of how the maze was read and searched, and of the files written.
    pub(crate) fn warnings(&self) -> Vec<Message> {
        let mut warnings = Vec::new();
        if let Some(loaded) = self.subject.loaded() {
            warnings.extend_from_slice(loaded.messages());
            warnings.extend(self.other_exits().into_iter().map(|warning| self.named(warning)));
            warnings.extend(self.other_length());
        }
        if self.job.formats.contains(&Format::Txt) {
            warnings.extend(txt_warning(self.puzzle(), self.job.rules).map(|it| self.named(it)));
        }
        warnings
    }

    /// What may surprise the user, although nothing is wrong.
    pub(crate) fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::from_iter(self.other_rules().filter(|_| !self.results.is_empty()));
        notes.extend(self.subject.loaded().into_iter().flat_map(|it| it.notes()).cloned());
        if self.subject.placed().best_found {
            notes.push(
                self.named(
                    message!(Limit: Endpoints = "farthest", " gives the best pair found in \
                a fixed amount of work, since this maze has too many loops to try every pair"),
                ),
            );
        }
        notes
    }

    /// Says so if the maze's JSON was saved with rules that the user has not set again.
    fn other_rules(&self) -> Option<Message> {
        let (saved, rules) = (&self.subject.loaded()?.saved, self.job.rules);
        let order = saved.order.filter(|&order| order != rules.order && !self.job.has_order);
        let ours = conventions(rules);
        let others = saved.conventions.iter().filter(|(name, _)| !ours.contains_key(*name));
        let others = others.filter_map(|(name, value)| Message::of_setting(name, value));
        let settings = order.map(|order| message!(Doubt: Order = order)).into_iter().chain(others);
        let settings = settings.reduce(|all, next| all.then(" ").then(next))?;
        Some(self.named(message!(Doubt: "the saved searches ran otherwise; pass ", (settings), " for their counts")))
    }

    /// Says so if a cheapest path is not as long as its scenario has it.
    fn other_length(&self) -> Option<Message> {
        let (published, maze) = (self.subject.published()?, self.puzzle().maze());
        let mut cheapest =
            self.results.iter().filter(|it| self.job.rules.finds_cheapest(it.0, maze));
        let (_, counts, _) =
            cheapest.find(|it| !it.1.cost.is_some_and(|cost| published.agrees_with(cost)))?;
        let found = counts
            .cost
            .map_or("there is no way through".into(), |it| format!("the cheapest path costs {it}"));
        let length = published.length;
        let message = message!(Doubt: "{found}, but the published length is {length}; that is for this \
            scenario's own map, with ", Moves = 8, " and no costs or cut corners");
        Some(message.at(self.subject.name()?, Some(published.line)))
    }

    fn named(&self, message: Message) -> Message {
        self.subject.name().into_iter().fold(message, |message, name| message.at(name, None))
    }

    /// A warning for each opening, other than a named target, at which some solver stopped.
    fn other_exits(&self) -> Vec<Message> {
        let targets = self.puzzle().targets();
        let named = &targets[..self.subject.placed().named_targets.min(targets.len())];
        let stops =
            self.results.iter().filter_map(|&(solver, _, cell)| Some((cell?, solver.label())));
        let mut strays: Vec<_> = stops.filter(|(cell, _)| !named.contains(cell)).collect();
        strays.sort_by_key(|&(cell, _)| cell);
        let warning = |same: &[(Coord, &str)]| {
            let solvers = join(same.iter().map(|&(_, solver)| solver), " and ");
            let (opening, exit) = (self.puzzle().shown(same[0].0), self.puzzle().shown(named[0]));
            message!(Doubt: "{solvers} stopped at the opening {opening}, not at the exit {exit}; pass ",
                Exits = "target", " to go on to the exit")
        };
        strays.chunk_by(|a, b| a.0 == b.0).map(warning).collect()
    }

    pub(crate) fn write_as(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let (puzzle, settings, figure) =
            (self.puzzle(), &self.job.settings, || self.figure(format));
        let drawn = match format {
            Format::Png => figure().and_then(|figure| figure.write_png(out)),
            Format::Svg => figure().and_then(|figure| figure.write_svg(out)),
            Format::Pdf => figure().and_then(|figure| figure.write_pdf(out)),
            Format::Gif => figure().and_then(|figure| match self.job.generated.first() {
                Some(Generated { recipe, .. }) if self.job.animates_generator() => {
                    figure.write_generation_gif(recipe, self.job.seed(self.index), out)
                }
                _ => figure.write_gif(out),
            }),
            Format::Html => figure().and_then(|figure| figure.write_html(out)),
            Format::Json if !self.job.style.has_metadata => {
                return write_json(puzzle, &[], self.job.rules.order, out);
            }
            Format::Json => {
                let saved = self.subject.loaded().and_then(|loaded| loaded.saved.seed);
                let seed = settings.seed.map(|_| self.job.seed(self.index)).or(saved);
                return write_json_with(
                    puzzle,
                    &self.drawn,
                    self.job.rules,
                    settings.trace(),
                    seed,
                    out,
                );
            }
            Format::Txt => return write_txt(puzzle, out),
            Format::Dot => return write_dot_with(puzzle, &self.job.rules, out),
            Format::Csv => return write_steps(puzzle, &self.drawn, out),
        };
        drawn.map_err(DrawError::into_io)
    }

    fn figure(&self, format: Format) -> Result<Figure<'_>, DrawError> {
        let (job, file) = (&*self.job, self.subject.name());
        let style = job.style.clone().subject(&self.name, self.index);
        let mut figure = Figure::new(self.puzzle(), &self.drawn, &style)?;
        // No command can name a maze that a program gave.
        if !style.has_metadata || (file.is_none() && job.settings.inputs.is_some()) {
            return Ok(figure);
        }
        let untitled = file.filter(|_| style.title.is_none());
        figure
            .page
            .title
            .extend(untitled.map(|name| format!(" from {}", printable(name.display()))));

        // The output's name is always the same, so that the bytes do not depend on where they are put.
        let input = file.or(job.settings.mask.as_ref().map(|mask| mask.name()));
        let taken =
            input.and_then(|it| it.file_stem()).is_some_and(|it| it.eq_ignore_ascii_case("figure"));
        let index =
            self.subject.published().map(|it| it.number).or(job.settings.seed.map(|_| self.index));
        figure.page.command = Some(format!(
            "mazerender render{}{}{} -o {}",
            file.map(|name| format!(" {}", path_word(name))).unwrap_or_default(),
            job.flags_for(&self.name, self.index),
            index.map(|index| format!(" --index {index}")).unwrap_or_default(),
            format.file_name(if taken { "figure-solved" } else { "figure" }),
        ));
        Ok(figure)
    }
}
