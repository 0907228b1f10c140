//! The reports that a folder holds already: whose they are, and which a run leaves over.

use std::{collections::BTreeSet, fs, path::Path};

use super::{CHARTS, SIGNATURE};
use crate::{
    Event, Listener, Message, Report, WriteError,
    message::message,
    output::{Checksum, Files, Folder, Ledger, left_over, looks_ours},
};

/// The pages that `command` wrote into a folder of release 1.0, and the charts that lie beside them.
pub(crate) fn files_of(command: &str, folder: &Path) -> Vec<String> {
    let is_its = |name: &String| {
        let page = read_page(&folder.join(name)).unwrap_or_default();
        page.contains(SIGNATURE) && page.contains(&format!("mazerender {command} "))
    };
    let stems = if command == "batch" {
        &["spread", "dfs-vs-bfs"][..]
    } else {
        &["spread", "explored", "frontier"]
    };
    let charts =
        stems.iter().flat_map(|stem| ["svg", "pdf"].map(|it| format!("{CHARTS}/{stem}.{it}")));
    let pages = Report::ALL.iter().map(|report| report.file_name().into());
    pages.filter(is_its).chain(charts.filter(|name| looks_ours(&folder.join(name)))).collect()
}

/// Refuses to replace a page that is not ours: these names are common in people's own folders.
pub(crate) fn spare_foreign_pages(out: &Path, reports: &[Report]) -> Result<(), Message> {
    let mut pages = reports.iter().map(|report| out.join(report.file_name()));
    pages.find(|page| is_ours(page) == Some(false)).map_or(Ok(()), |page| {
        Err(message!(Folder: "mazerender did not write this page, and will not replace it; move it, \
            choose another ", Out, ", or use ", Report = "none")
        .at(page, None))
    })
}

/// The names of our own reports in the folder, other than those `written` now.
pub(crate) fn stale_pages(out: &Path, written: &[Report]) -> Vec<String> {
    let others = Report::ALL
        .iter()
        .filter(|report| !written.contains(report))
        .map(|report| report.file_name());
    others.filter(|name| is_ours(&out.join(name)) == Some(true)).map(String::from).collect()
}

/// The `earlier` files that a run with these `reports` has not replaced, and our other reports.
pub(crate) fn stale_files(out: &Path, earlier: &Files, reports: &[Report]) -> BTreeSet<String> {
    earlier.keys().cloned().chain(stale_pages(out, reports)).collect()
}

/// Ends a run that has `written` these files: names those left over, and lists both in the ledger.
pub(crate) fn close(
    folder: &Folder,
    ledger: Ledger,
    reports: &[Report],
    written: impl IntoIterator<Item = (String, Checksum)>,
    listener: Listener,
) -> Result<(), WriteError> {
    let mut files = folder.left_over();
    let stale = left_over(folder.path(), &stale_files(folder.path(), &files, reports));
    stale.iter().for_each(|note| listener(Event::Note(note)));
    files.extend(written);
    ledger.write(folder, &files)
}

/// Whether we wrote the page. `None` if there is nothing there to lose.
fn is_ours(page: &Path) -> Option<bool> {
    read_page(page).map(|page| page.contains(SIGNATURE))
}

/// `None` if there is no page, or only the zeros that a power cut left of one.
fn read_page(page: &Path) -> Option<String> {
    let page = page.is_file().then(|| fs::read(page).ok())??;
    page.iter().any(|&byte| byte != 0).then(|| String::from_utf8_lossy(&page).into())
}
