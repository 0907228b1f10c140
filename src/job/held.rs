//! A job on a maze that was made earlier, and is held in memory.

use std::num::NonZeroU64;

use super::{Job, RunError, Solved, Subject, draw_seed, single::format_of};
use crate::{Command, Event, Format, Listener, Message, Puzzle, Settings};

impl Job {
    /// Like [`Self::new`], but the mask and the table of costs are not read again, since they have
    /// done their work and may be gone. Only the animation of a generator needs its mask.
    pub(crate) fn for_held(command: Command, mut settings: Settings) -> Result<Self, RunError> {
        let format = format_of(Command::Render, &settings)?;
        settings.format = Some([format].into());
        let is_made_again = format == Format::Gif && settings.solvers().is_empty();
        let (mask, costs) = (settings.mask.take_if(|_| !is_made_again), settings.costs.take());
        let mut job = Self::new(command, &settings)?;
        if mask.is_some() || costs.is_some() {
            (job.settings.mask, job.settings.costs) = (mask.or(job.settings.mask), costs);
            job.figure_flags = job.settings.flags(Command::Render);
        }
        Ok(job)
    }

    /// This job of generating, for another maze. Without a seed it draws one.
    pub(crate) fn reseeded(&self, seed: Option<u64>, index: NonZeroU64) -> Self {
        let mut job = self.clone();
        (job.settings.seed, job.settings.index) =
            (Some(seed.unwrap_or_else(draw_seed)), Some(index));
        job
    }

    /// Refuses what this puzzle cannot have, or the memory cannot hold.
    pub(crate) fn check_held(&self, puzzle: &Puzzle) -> Result<(), RunError> {
        let maze = puzzle.maze();
        let needed = self.check_grid(maze.grid(), maze.kind(), false, maze.costs().is_some())?;
        RunError::check_memory(needed)
    }

    /// Searches the maze. What was said when it was loaded is not said again.
    pub(crate) fn search_held(
        &self,
        subject: &Subject,
        listener: Listener,
    ) -> Result<Solved<'_>, RunError> {
        let was_said = |message: &Message| {
            let loaded = subject.loaded();
            loaded.is_some_and(|it| it.messages().contains(message) || it.notes().contains(message))
        };
        self.search(subject.clone(), &|event| match event {
            Event::Note(message) | Event::Warning(message) if was_said(message) => {}
            event => listener(event),
        })
    }
}
