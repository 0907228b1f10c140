//! A job on one maze.

use std::{borrow::Cow, collections::BTreeSet, path::Path};

use super::{Generated, Job, RunError, Solved, Subject};
use crate::{
    Candidate, Command, Comparison, Event, Format, InputPath, Listener, Loaded, Message, Setting,
    Settings,
    load::is_scenario,
    message::message,
    names::{Named, join},
    output::{
        Comparer, Draft,
        naming::{numbered, stem},
        same_file,
    },
};

impl Job {
    /// Loads the one input, or generates the maze of the index, and searches it.
    pub fn solve(&self, listener: Listener) -> Result<Solved<'_>, RunError> {
        match (self.settings.inputs.as_deref(), self.generated.first()) {
            (Some([input]), _) if is_scenario(input.name()) => {
                let scenario = self.loader.scenario(input, &self.loader.read(input.path())?)?;
                let (index, count) = (self.settings.index().get(), scenario.problems.len());
                let beyond = || {
                    message!(Setting: Index, " is {index}, but there are only {count} problems")
                        .at(input.name(), None)
                };
                let problem =
                    scenario.problems.into_iter().nth(index as usize - 1).ok_or_else(beyond)??;
                self.search(Subject::pose(self, input.name(), &problem)?, listener)
            }
            (Some([input]), _) => {
                self.solve_bytes(input.name(), &self.loader.read(input.path())?, listener)
            }
            (None, Some(generated)) => {
                Generated::warning(self).iter().for_each(|it| listener(Event::Warning(it)));
                self.search(generated.maze(self, self.settings.index().get())?, listener)
            }
            _ => {
                let message =
                    message!(Setting: "name one maze, or use `mazerender batch` for more");
                Err(self.settings.locate(message.about(Some(Setting::Inputs))).into())
            }
        }
    }

    /// Like [`Self::solve`], for the maze in `bytes`. Messages call it `name`.
    pub fn solve_bytes(
        &self,
        name: impl AsRef<Path>,
        bytes: &[u8],
        listener: Listener,
    ) -> Result<Solved<'_>, RunError> {
        self.search(
            Subject::load(self, name.as_ref(), bytes, self.settings.index().get())?,
            listener,
        )
    }

    /// Loads a maze as this job would, with its costs, and gives every reading that was tried, the
    /// best first. It writes the overlay if the settings ask for one.
    pub fn explain(&self, input: &InputPath) -> (Vec<Candidate>, Result<Loaded, RunError>) {
        let mut candidates = Vec::new();
        let mut load = || {
            if is_scenario(input.name()) {
                let message = message!(Input: "a scenario holds problems, and no maze; \
                    name its map, or check its lengths with `mazerender batch`");
                return Err(message.at(input.path(), None).into());
            }
            let (bytes, name) =
                (self.loader.read(input.path())?, input.path().to_string_lossy().into_owned());
            let loaded;
            (candidates, loaded) = self.loader.explain(&name, &bytes);
            let overlaid = self.write_overlay(input, &bytes);
            let mut loaded = loaded?;
            overlaid?;
            let maze = loaded.puzzle().maze();
            let fits = self.rules.check(maze.shape(), maze.kind()).map_err(RunError::from);
            let costed = fits.and_then(|()| self.add_costs(loaded.placed, 1));
            loaded.placed = costed.map_err(|error| error.message().at(input.path(), None))?;
            Ok(loaded)
        };
        let loaded = load();
        (candidates, loaded)
    }

    fn write_overlay(&self, input: &InputPath, bytes: &[u8]) -> Result<(), RunError> {
        let Some(path) = &self.settings.overlay else { return Ok(()) };
        if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) {
            return Err(message!(Setting: Overlay, " writes a PNG; end its name in .png").into());
        }
        self.refuse_overwriting(path, Setting::Overlay)?;
        let png = self.loader.overlay(&input.path().to_string_lossy(), bytes)?;
        let mut draft = Draft::at(path)?;
        draft.append(|out| out.write_all(&png))?;
        draft.finish()?;
        Ok(())
    }

    pub(crate) fn refuse_overwriting(&self, path: &Path, setting: Setting) -> Result<(), Message> {
        let mut inputs =
            self.settings.files_read().map(InputPath::path).chain(self.settings.file());
        match inputs.any(|input| same_file(&input, path)) {
            true => Err(
                message!(Setting: "this input would be overwritten; choose another ", (setting))
                    .at(path, None),
            ),
            false => Ok(()),
        }
    }

    /// Like [`Self::solve`], and writes the result to `path`. The file is whole or absent whenever
    /// the process ends, and one that cannot be written is refused before the work.
    pub fn save(&self, path: impl AsRef<Path>, listener: Listener) -> Result<Solved<'_>, RunError> {
        let path = path.as_ref();
        self.refuse_overwriting(path, Setting::Output)?;
        let mut draft = Draft::at(path)?;
        let solved = self.solve(listener)?;
        draft.append(|out| solved.write(out))?;
        draft.finish()?;
        Ok(solved)
    }

    /// Writes nothing, and compares the file at `path` with what [`Self::save`] would write there.
    pub fn check(
        &self,
        path: impl AsRef<Path>,
        listener: Listener,
    ) -> Result<(Solved<'_>, Comparison), RunError> {
        self.check_shared_seed(true)?;
        let (solved, comparer) = (self.solve(listener)?, Comparer::default());
        let mut file = comparer.open(path.as_ref().into());
        file.append(&mut |out| solved.write(out))?;
        file.finish()?;
        Ok((solved, comparer.finish(&BTreeSet::new())))
    }

    pub(super) fn search(
        &self,
        subject: Subject,
        listener: Listener,
    ) -> Result<Solved<'_>, RunError> {
        let index = self.settings.index().get();
        let name = subject.name().map_or_else(|| numbered(index, index), stem);
        let own_costs = subject.puzzle().maze().costs().and_then(|_| self.for_costs());
        let job = own_costs.map_or(Cow::Borrowed(self), Cow::Owned);
        let solved = Solved::new(job, index, name, subject)?;
        self.notes().iter().chain(&solved.notes()).for_each(|note| listener(Event::Note(note)));
        solved.warnings().iter().for_each(|warning| listener(Event::Warning(warning)));
        Ok(solved)
    }
}

/// The format that the setting or the output's extension names. They may not disagree, unless the
/// setting is a config file's, which may be meant for a batch.
pub(super) fn format_of(command: Command, settings: &Settings) -> Result<Format, Message> {
    let named = settings.format.as_ref().and_then(|it| it.among(Format::ALL).first().copied());
    let Some(output) = &settings.output else { return Ok(named.unwrap_or(Format::Png)) };
    let extension = output.extension().and_then(|extension| extension.to_str()?.parse().ok());
    let (is_given, name) = (!settings.is_from_file(Setting::Format), output.display());
    match (named, extension) {
        (Some(named), Some(extension)) if named != extension && is_given => Err(message!(Setting:
            Format, " is {named}, but {name} ends in .{extension}; change one of them")),
        _ if command == Command::Generate && output == Path::new("-") => {
            Ok(named.filter(|_| is_given).unwrap_or(Format::Txt))
        }
        _ => extension.or(named.filter(|_| is_given || output.extension().is_none())).ok_or_else(
            || {
                let formats = join(Format::VARIANTS, ", ");
                message!(Setting: Output = name, " names no format; use ", Format,
                ", or end the name in one of {formats}")
            },
        ),
    }
}
