//! Reports: one [`Document`], written as HTML, Markdown or LaTeX, with its charts.

mod batch;
mod chart;
mod document;
mod earlier;
mod gallery;
mod html;
mod pages;
mod tex;

use std::num::NonZeroUsize;

pub(crate) use batch::{BatchReport, Subject};
pub(crate) use chart::{Bar, Chart, Curves, Scale};
pub(crate) use document::{Document, Table};
pub(crate) use earlier::{close, files_of, spare_foreign_pages, stale_files, stale_pages};
pub(crate) use gallery::{Card, CardList, Details, Filter, Gallery, MOST_CARDS, Measure, Shown};
pub(crate) use tex::write_table;

use crate::{
    Report,
    output::{Content, Destination, Files, WriteError},
    parallel::Pool,
};

/// The subfolder for the charts, which keeps them apart from the figures.
pub(crate) const CHARTS: &str = "charts";

/// Every page of ours says this near its top.
const SIGNATURE: &str = "Written by mazerender";

/// Writes each report and, if there is any, the charts: both at once, if there are `jobs` for that.
pub(crate) fn write(
    folder: &dyn Destination,
    reports: &[Report],
    jobs: Option<NonZeroUsize>,
    document: impl FnOnce() -> Document,
) -> Result<Files, WriteError> {
    let mut files = Files::new();
    if !reports.is_empty() {
        let (document, parts) = (document(), [write_charts, write_pages]);
        let write = |part| parts[part as usize](folder, reports, &document);
        Pool { jobs, backlog: 1 }.in_order(0..parts.len() as u64, write, |written| {
            files.extend(written);
            Ok(())
        })?;
    }
    Ok(files)
}

fn write_charts(
    folder: &dyn Destination,
    reports: &[Report],
    document: &Document,
) -> Result<Files, WriteError> {
    let mut files = Files::new();
    let mut add = |name: String, write: Content| {
        folder.write(&name, write).map(|checksum| files.insert(name, checksum))
    };
    let palette = chart::Palette::of_theme(document.theme);
    for chart in &document.charts {
        add(format!("{CHARTS}/{}.svg", chart.name), &|out| {
            chart.write_svg(palette, chart::Width::Usual, out)
        })?;
        let parts = if reports.contains(&Report::Tex) { chart.parts() } else { Vec::new() };
        for chart in [chart].into_iter().chain(&parts) {
            add(format!("{CHARTS}/{}.pdf", chart.name), &|out| chart.write_pdf(palette, out))?;
        }
    }
    Ok(files)
}

fn write_pages(
    folder: &dyn Destination,
    reports: &[Report],
    document: &Document,
) -> Result<Files, WriteError> {
    let write = |&report: &Report| {
        let name = report.file_name();
        Ok((name.into(), folder.write(name, &|out| pages::write(document, report, out))?))
    };
    reports.iter().map(write).collect()
}
