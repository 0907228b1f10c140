//! Comparing a folder with what a batch would write into it.

use std::{num::NonZeroUsize, path::Path};

use super::{Plan, cards::Cards, earlier::Earlier, journal::SUMMARY, outputs::Seen};
use crate::{
    Comparison, Listener, RunError, Solver, Tally,
    job::Sink,
    output::{Comparer, Destination, OpenFile},
    run::RECORD,
    summary::{Row, header},
};

/// Holds each row against its line of `summary.csv`.
struct Summary<'a>(Box<dyn OpenFile + 'a>, Vec<Solver>);

impl Sink<Row> for Summary<'_> {
    fn add(&mut self, row: &Row) -> Result<(), RunError> {
        Ok(self.0.append(&mut |out| out.write_all(&row.line(&self.1)))?)
    }
}

pub(super) fn compare(
    plan: &Plan,
    out: &Path,
    jobs: Option<NonZeroUsize>,
    listener: Listener,
) -> Result<(Tally, Comparison), RunError> {
    let (record, earlier) = (&plan.record, Earlier::of_batch(out));
    let comparer = Comparer::new(out, earlier.as_ref().map(Earlier::files).unwrap_or_default());
    let mut summary = Summary(comparer.begin(SUMMARY)?, record.solvers());
    summary.0.append(&mut |out| out.write_all(&header(&summary.1, record.settings.excel())))?;
    let mut seen = Seen::new(record, earlier.as_ref(), listener);
    let mut cards = Cards::begin(&comparer, record)?;
    plan.run(&comparer, 0, &mut [&mut summary, &mut cards, &mut seen], listener)?;

    let mut files = cards.finish()?;
    files.extend(seen.report.write(&comparer, jobs)?);
    files.insert(SUMMARY.into(), summary.0.finish()?);
    let completed = record.completed(files);
    comparer.write(RECORD, &|out| completed.write(out))?;

    let [misleading, others] =
        seen.leftovers.find(out, record, &plan.inputs_inside, &comparer.left_over());
    Ok((seen.report.tally, comparer.finish(&(&misleading | &others))))
}
