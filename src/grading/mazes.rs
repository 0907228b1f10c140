//! The mazes that answers belong to: files, a batch's, or a data set's.

use std::{collections::HashMap, path::Path};

use super::{dataset, names::Names};
use crate::{
    Command, Format, InputPath, Job, Listener, Loaded, Message, Puzzle, RunError, Settings,
    batch::{batch_in, expand},
    job::{Input, Inputs, Pick, Source},
    load::{is_listed, is_scenario},
    message::message,
    output::naming,
    summary::{Row, Rows},
};

const PICTURES: &str = "bmp gif jpeg jpg pbm pgm png pnm ppm svg tif tiff webp";

pub(super) struct Named {
    pub name: String,
    origin: Origin,
    /// The place of its batch or data set, if it is one's.
    batch: Option<usize>,
    /// Whether it is made as its batch made it, and is not read from a file of that batch.
    is_remade: bool,
    index: u64,
}

pub(super) enum Origin {
    File(Input),
    /// By its batch.
    Generated,
    Given(Box<Puzzle>),
}

impl Named {
    pub fn new(name: String, origin: Origin, index: u64) -> Self {
        Self { name, origin, batch: None, is_remade: false, index }
    }

    fn input(&self) -> Option<&Input> {
        if let Origin::File(input) = &self.origin { Some(input) } else { None }
    }
}

pub(super) struct Mazes {
    pub named: Vec<Named>,
    pub names: Names,
    /// Whether every answer belongs to one maze, whatever its name.
    pub is_one_file: bool,
    /// The job of each batch or data set, and the user's settings with its moves.
    batches: Vec<(Job, Settings)>,
}

impl Mazes {
    pub fn find(job: &Job, given: &Settings, listener: Listener) -> Result<Self, RunError> {
        let inputs = given.inputs.as_deref().unwrap_or_default();
        let has_many = |it: &InputPath| {
            it.path().is_dir() || is_scenario(it.name()) || dataset::is_metadata(it.name())
        };
        let is_one_file = matches!(inputs, [one] if !has_many(one));
        let mut mazes =
            Self { named: Vec::new(), names: Names::default(), is_one_file, batches: Vec::new() };
        for input in inputs {
            if let Some((named, recorded)) = dataset::read(input, &job.loader)? {
                let mut given = given.clone();
                given.moves = given.moves.or(recorded.moves);
                given.cut_corners = given.cut_corners.or(recorded.cut_corners);
                let batch = Some(mazes.batches.len());
                mazes.named.extend(named.into_iter().map(|it| Named { batch, ..it }));
                mazes.batches.push((job.clone(), given));
            } else if let Some((recorded, rows)) = batch_in(&input.path())? {
                mazes.add_batch(input, given, recorded, rows)?;
            } else {
                let (paths, _) =
                    expand(std::slice::from_ref(input), given.out.as_deref(), listener)?;
                mazes.add_files(input, paths, job);
            }
        }
        mazes.names = Names::of(mazes.named.iter().map(|it| it.name.as_str()));
        Ok(mazes)
    }

    fn add_batch(
        &mut self,
        folder: &InputPath,
        given: &Settings,
        recorded: Settings,
        rows: Rows,
    ) -> Result<(), RunError> {
        let mut own = given.clone().of_mazes();
        own.inputs = None;
        let mut settings = own.over(recorded.of_mazes());
        settings.format = Some([].into());
        let job = Job::new(Command::Batch, &settings)?;
        let mut given = given.clone();
        (given.moves, given.cut_corners) = (job.settings.moves, job.settings.cut_corners);
        let base = settings.inputs.iter().flatten().next();
        if base.is_none() && job.generated.is_empty() {
            let cause = message!(Folder: "the batch here records no mazes; run it again");
            return Err(cause.at(folder.name(), None).into());
        }
        for Row { name, index, source, outcome, .. } in rows {
            let Ok(found) = outcome else { continue };
            let saved = folder.renamed(folder.name().join(Format::Json.file_name(&name)));
            let is_saved =
                found.files.iter().any(|it| it.0 == Format::Json) && saved.path().is_file();
            let input = base.map(|base| match base.renamed(source.into()) {
                _ if is_saved => Input::file(saved),
                path if path.name() == Path::new("-") || is_scenario(path.name()) => {
                    let cause = message!(Input: "the batch did not keep this maze; run it with ", Format = "json");
                    Input::failed(path, cause.at(&name, None))
                }
                path => Input::file(path),
            });
            let (batch, is_remade) = (Some(self.batches.len()), !is_saved || input.is_none());
            let origin = input.map_or(Origin::Generated, Origin::File);
            self.named.push(Named { name, origin, batch, is_remade, index });
        }
        self.batches.push((job, given));
        Ok(())
    }

    /// Files that differ only in their extension are one maze, of which the most exact is read.
    fn add_files(&mut self, root: &InputPath, paths: Vec<InputPath>, job: &Job) {
        let mut inputs = Inputs::default();
        for path in paths {
            match path.path().is_file() && !is_scenario(path.name()) {
                true => inputs.mazes.push(Input::file(path)),
                false => inputs.add(path, &job.loader),
            }
        }
        let exactness = |input: &Input| {
            let extension = input.path.name().extension();
            (is_listed(extension, "json"), !is_listed(extension, PICTURES))
        };
        let mut places = HashMap::new();
        for (input, index) in inputs.mazes.into_iter().zip(1..) {
            let path = input.path.name();
            let folder = path
                .parent()
                .and_then(|it| it.strip_prefix(root.name()).ok())
                .unwrap_or(Path::new(""));
            let mut name: String = folder.iter().map(|it| format!("{}/", it.display())).collect();
            name += &naming::stem(path);
            name.extend(input.problem.map(|it| format!("-{it:04}")));
            let place = *places.entry(name.to_lowercase()).or_insert(self.named.len());
            match self.named.get_mut(place) {
                Some(old) if old.input().map(exactness) >= Some(exactness(&input)) => {}
                Some(old) => *old = Named::new(name, Origin::File(input), index),
                None => self.named.push(Named::new(name, Origin::File(input), index)),
            }
        }
    }

    pub fn pick<'a>(&'a self, job: &'a Job, maze: &'a Named) -> Pick<'a> {
        let job = maze.batch.filter(|_| maze.is_remade).map_or(job, |batch| &self.batches[batch].0);
        let source = match &maze.origin {
            Origin::File(input) => Source::File(input),
            Origin::Generated => Source::Generated(&job.generated[0]),
            Origin::Given(puzzle) => Source::Given(puzzle),
        };
        Pick { job, source, index: maze.index }
    }

    /// The user's settings, with the moves of the maze's batch.
    pub fn settings<'a>(&'a self, maze: &Named, given: &'a Settings) -> &'a Settings {
        maze.batch.map_or(given, |batch| &self.batches[batch].1)
    }

    /// The maze's file, or nothing.
    pub fn source(&self, job: &Job, maze: &Named) -> Vec<u8> {
        let input = maze.input().filter(|it| it.problem.is_none());
        input.and_then(|it| it.bytes(&job.loader).ok()).unwrap_or_default()
    }

    pub fn files(&self) -> impl Iterator<Item = &InputPath> {
        self.named.iter().filter_map(|it| Some(&it.input()?.path))
    }
}

/// Says so if the maze's JSON was saved with diagonals, and the user has not said which moves count.
pub(super) fn other_moves(maze: &Named, loaded: &Loaded, settings: &Settings) -> Option<Message> {
    (loaded.saved.conventions.contains_key("moves") && settings.moves.is_none()).then(|| {
        message!(Doubt: "it was saved with diagonal moves, but is graded without; pass ",
            Moves = 8, " to allow them")
        .at(&maze.name, None)
    })
}
