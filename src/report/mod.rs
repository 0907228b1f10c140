//! Reports: one [`Document`], written as HTML or Markdown, with its charts.

mod batch;
mod chart;
mod document;
mod gallery;
mod pages;

use std::{fs, path::Path};

pub(crate) use batch::BatchReport;
pub(crate) use chart::{Bar, Chart};
pub(crate) use document::{Document, Table};

use crate::{
    job::RunError,
    names::named_enum,
    output::{Folder, WriteError},
};

named_enum! {
    /// A report that a batch writes beside its figures.
    pub enum Report as "report" {
        /// `index.html`: charts and a gallery, which work offline.
        Html = "html",
        /// `report.md`, for a repository or a CI job summary.
        Md = "md",
    }
}

/// The subfolder for the charts, which keeps them apart from the figures.
const CHARTS: &str = "charts";

/// Every page of ours says this near its top.
const SIGNATURE: &str = "Written by mazerender";

impl Report {
    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Html => "index.html",
            Self::Md => "report.md",
        }
    }
}

/// Writes each report and, if there is any, the charts.
pub(crate) fn write(
    folder: &Folder,
    reports: &[Report],
    document: impl FnOnce() -> Document,
) -> Result<(), WriteError> {
    if reports.is_empty() {
        return Ok(());
    }
    let document = document();
    for chart in &document.charts {
        folder.make_subfolder(CHARTS)?;
        folder.write(&format!("{CHARTS}/{}.svg", chart.name), |out| {
            chart.write_svg(chart::LIGHT, out)
        })?;
        folder.write(&format!("{CHARTS}/{}.pdf", chart.name), |out| chart.write_pdf(out))?;
    }
    reports.iter().try_for_each(|&report| {
        folder.write(report.file_name(), |out| pages::write(&document, report, out))
    })
}

/// Refuses to replace a page that is not ours: these names are common in people's own folders.
pub(crate) fn spare_foreign_pages(out: &Path, reports: &[Report]) -> Result<(), RunError> {
    for path in reports.iter().map(|report| out.join(report.file_name())) {
        if is_ours(&path) == Some(false) {
            return Err(RunError::Refused(format!(
                "{}: mazerender did not write this page, and will not replace it; move it, choose another --out, or use --report none",
                path.display()
            )));
        }
    }
    Ok(())
}

/// The names of our own reports in the folder, other than those `written` now.
pub(crate) fn stale_pages(out: &Path, written: &[Report]) -> Vec<String> {
    let others = Report::ALL
        .iter()
        .filter(|report| !written.contains(report))
        .map(|report| report.file_name());
    others.filter(|name| is_ours(&out.join(name)) == Some(true)).map(String::from).collect()
}

/// Whether we wrote the page. `None` if there is nothing there to lose.
fn is_ours(page: &Path) -> Option<bool> {
    let page = page.is_file().then(|| fs::read(page).ok())?.filter(|page| !page.is_empty())?;
    Some(String::from_utf8_lossy(&page).contains(SIGNATURE))
}
