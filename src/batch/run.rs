//! Running a planned batch.

use std::path::Path;

use super::{
    Batch, Event, Listener, Record,
    input::Input,
    journal::Journal,
    leftovers::Leftovers,
    plan::{Items, Plan},
    tell_of,
};
use crate::{
    job::{Job, Origin, RunError, Solved},
    output::{Folder, WriteError},
    parallel::{Budget, Crew},
    summary::{Row, Tally},
};

/// Rows are small, so many may wait behind one slow maze.
const BACKLOG: u64 = 256;

pub(super) fn run(batch: &Batch, out: &Path, listener: Listener) -> Result<Tally, RunError> {
    let plan = Plan::new(batch, out, listener)?;
    let folder = Folder::open(out)?;
    let mut leftovers = Leftovers::new(out, &plan.record);
    let mut tell = |row: &Row| {
        leftovers.note(row);
        tell_of(row, listener);
    };
    let earlier = if batch.resume { Record::read(out)? } else { None };
    let mut journal = match earlier {
        Some(earlier) => Journal::resume(&folder, plan.record.clone(), &earlier, &mut tell)?,
        None => Journal::begin(&folder, plan.record.clone())?,
    };

    let shard = plan.record.shard();
    let (done, mazes) = (journal.len(), shard.len(plan.record.mazes));
    listener(Event::Started { mazes, done });
    let worker = Worker { job: &batch.job, plan: &plan, folder: &folder, budget: Budget::new() };
    Crew { jobs: batch.jobs, backlog: BACKLOG }.in_order(
        done..mazes,
        |place| worker.row(shard.item(place)),
        |row| {
            journal.append(&row)?;
            tell(&row);
            listener(Event::Finished);
            Ok(())
        },
    )?;
    let tally = journal.finish()?;
    leftovers
        .warning(&plan.inputs_inside)
        .iter()
        .for_each(|warning| listener(Event::Warning(warning)));
    Ok(tally)
}

struct Worker<'a> {
    job: &'a Job,
    plan: &'a Plan<'a>,
    folder: &'a Folder,
    budget: Budget,
}

impl Worker<'_> {
    /// Does one item. A bad input is an error row; only a failed write is an error of the run.
    fn row(&self, index: u64) -> Result<Row, RunError> {
        match self.plan.items {
            Items::Generated { mazes, memory } => self.budget.spend(memory, || {
                let puzzle = mazes.puzzle(self.job, index)?;
                let solved = Solved::new(self.job, &puzzle, true)?;
                Ok(self.write(&solved, Origin::Generated(mazes), index, &solved.warnings(None))?)
            }),
            Items::Files(ref inputs) => Ok(self.load(&inputs[index as usize - 1].0, index)?),
        }
    }

    fn load(&self, input: &Input, index: u64) -> Result<Row, WriteError> {
        let (loader, origin, name) =
            (self.job.loader_for(index), Origin::File(&input.path), input.path.to_string_lossy());
        let failed = |error: String| {
            Ok(Row::new(&self.plan.stem(index), index, origin, self.job).failed(&error))
        };
        let bytes = match input.bytes(&loader) {
            Ok(bytes) => bytes,
            Err(error) => return failed(error),
        };
        let (cells, loading) = loader.memory_needed(&bytes);
        self.budget.spend(loading.max(cells.saturating_mul(self.job.bytes_per_cell(true))), || {
            let loaded = match loader.load(&name, &bytes) {
                Ok(loaded) => loaded,
                Err(error) => return failed(error.to_string()),
            };
            drop(bytes);
            match Solved::new(self.job, loaded.puzzle(), true) {
                Ok(solved) => {
                    self.write(&solved, origin, index, &solved.warnings(Some((&name, &loaded))))
                }
                Err(error) => failed(format!("{name}: {error}")),
            }
        })
    }

    fn write(
        &self,
        solved: &Solved,
        origin: Origin,
        index: u64,
        warnings: &[String],
    ) -> Result<Row, WriteError> {
        let stem = self.plan.stem(index);
        for &format in &self.job.formats {
            self.folder.write(&format.file_name(&stem), |out| {
                solved.write(format, (&self.plan.flags, origin, index), out)
            })?;
        }
        let image =
            self.job.formats.iter().find(|it| it.is_picture()).map(|it| it.file_name(&stem));
        Ok(Row::new(&stem, index, origin, self.job).solved(solved, image, warnings))
    }
}
