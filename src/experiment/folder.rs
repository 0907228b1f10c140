//! An experiment's folder: `problems.csv`, `means.csv`, the reports, the charts and the tables.

use std::path::Path;

use super::{Experiment, Results, Trial, trial};
use crate::{
    Listener, Report, RunError,
    job::Sink,
    output::{Checksum, Destination, Files, Ledger, OpenFile, looks_ours},
    report,
};

pub(super) const PROBLEMS: &str = "problems.csv";
const MEANS: &str = "means.csv";

impl Experiment {
    /// Runs every search, and gives `folder` all the files.
    pub(super) fn write(
        &self,
        folder: &dyn Destination,
        listener: Listener,
    ) -> Result<(Results<'_>, Files), RunError> {
        let (settings, mut problems) = (&self.job.settings, Problems(folder.begin(PROBLEMS)?));
        let header = trial::header(&self.solvers(), settings.excel());
        problems.0.append(&mut |out| out.write_all(&header))?;
        let results = self.search(Some(&mut problems), listener)?;

        let mut files = Files::from([(PROBLEMS.into(), problems.0.finish()?)]);
        files.insert(MEANS.into(), folder.write(MEANS, &|out| results.write_means(out))?);
        let reports = settings.reports();
        files.extend(report::write(folder, &reports, settings.jobs, || results.document())?);
        if reports.contains(&Report::Tex) {
            for (stem, table) in results.tables_for_papers() {
                let name = format!("tables/{stem}.tex");
                let checksum = folder.write(&name, &|out| report::write_table(&table, out))?;
                files.insert(name, checksum);
            }
        }
        Ok((results, files))
    }
}

pub(super) struct Problems<'a>(Box<dyn OpenFile + 'a>);

impl Sink<Trial> for Problems<'_> {
    fn add(&mut self, trial: &Trial) -> Result<(), RunError> {
        Ok(self.0.append(&mut |out| out.write_all(&trial.lines()))?)
    }
}

/// The files that experiments wrote into a folder, if any did.
pub(crate) fn files_in(folder: &Path) -> Option<Files> {
    let of_release_1 = || {
        let names = report::files_of("experiment", folder).into_iter().chain([PROBLEMS.into()]);
        names
            .filter_map(|name| Some((name.clone(), Checksum::of_file(&folder.join(name))?)))
            .collect()
    };
    let ledger = Ledger::EXPERIMENT.read(folder);
    ledger.or_else(|| looks_ours(&folder.join(PROBLEMS)).then(of_release_1))
}
