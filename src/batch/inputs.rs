//! The maze files that a command's inputs come to.

use std::path::{Path, PathBuf};

use super::{earlier::Earlier, journal::SUMMARY};
use crate::{
    Event, InputPath, Listener, Message, RunError, Settings, experiment,
    load::{Run, find_inputs},
    message::message,
    names::{a_few, at_most, counted},
    output::{Ledger, same_file},
    report::CHARTS,
    run::RECORD,
    summary::Rows,
};

/// Keeps each named file, and puts the maze files of each named folder in its place, in natural
/// order. `listener` gets a note on what is skipped.
pub fn find_mazes(named: &[InputPath], listener: Listener) -> Result<Vec<InputPath>, RunError> {
    Ok(expand(named, None, listener)?.0)
}

/// The mazes, and the files that were skipped.
pub(crate) fn expand(
    named: &[InputPath],
    out: Option<&Path>,
    listener: Listener,
) -> Result<(Vec<InputPath>, Vec<PathBuf>), Message> {
    if named.is_empty() {
        return Err(message!(Setting: "the list of inputs is empty; name a maze or a folder"));
    }
    let is_out = |path: &Path| out.is_some_and(|out| path.is_dir() && same_file(path, out));
    let (mut mazes, mut skipped, mut runs) = (Vec::new(), Vec::new(), Vec::new());
    for input in named {
        if is_out(&input.path()) {
            return Err(
                message!(Setting: "this folder is both an input and ", Out, ", so the next \
                run would read our own files; choose another ", Out, ", which may lie inside it")
                .at(input.path(), None),
            );
        }
        let found = find_inputs(&[input.path()], &run_in);
        mazes.extend(found.files.iter().map(|path| input.inside(path)));
        skipped.extend(found.skipped.iter().map(|path| input.inside(path).name().into()));
        runs.extend(found.runs.into_iter().filter(|run| !is_out(run)));
    }
    // A teacher needs to see whose file is missing.
    let list = |paths: &[PathBuf], noun, why| {
        let names = at_most(100, paths.iter().map(|path| path.display()), paths.len());
        let count = counted(paths.len() as u64, noun);
        (!paths.is_empty()).then(|| format!("skipped {count} {why}: {names}"))
    };
    let notes = [
        list(&skipped, "file", "as hidden, not a maze, or among a run's output"),
        list(&runs, "folder", "as the output of another run"),
    ];
    let notes = notes.into_iter().flatten();
    if mazes.is_empty() {
        let named = a_few(named.iter().map(|input| input.name().display()), named.len());
        let why: String = notes.map(|note| format!(" ({note})")).collect();
        return Err(
            message!(Input: "{named}: no maze files here{why}; name a file to have it read anyway"),
        );
    }
    notes.for_each(|note| listener(Event::Note(&message!(Input: "{note}"))));
    // What only this computer has there must not reach the run's files.
    let is_clutter = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        [".git", ".ds_store", "._", "__macosx", "__pycache__", "thumbs.db", "desktop.ini"]
            .iter()
            .any(|it| name.starts_with(it))
    };
    skipped.retain(|path| !is_clutter(path));
    Ok((mazes, skipped))
}

/// The settings and the rows of the batch that a folder holds, if it holds one.
pub(crate) fn batch_in(folder: &Path) -> Result<Option<(Settings, Rows)>, RunError> {
    let Some(earlier) = Earlier::of_batch(folder) else { return Ok(None) };
    let rows = earlier.table(SUMMARY).ok().filter(|_| earlier.record.complete).ok_or_else(|| {
        message!(Folder: "the batch here is not finished, or has lost its {SUMMARY}; run it again")
            .at(folder, None)
    })?;
    Ok(Some((Settings::from_file(folder.join(RECORD))?, rows)))
}

/// The batch, the experiment or the grading that wrote into a folder, if any did.
pub(crate) fn run_in(folder: &Path) -> Option<Run> {
    let batch = Earlier::of_batch(folder);
    let graded = Ledger::GRADE.read(folder);
    let files = [batch.as_ref().map(Earlier::files), experiment::files_in(folder), graded];
    files.iter().any(Option::is_some).then(|| Run {
        files: files.iter().flatten().flat_map(|it| it.keys()).map(|it| folder.join(it)).collect(),
        charts: folder.join(CHARTS),
        has_inputs: batch.is_some_and(|batch| batch.has_inputs_inside()),
    })
}
