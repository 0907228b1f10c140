//! `mazerender batch`, `mazerender dataset` and `mazerender merge`

use std::path::{Path, PathBuf};

use mazerender::{Batch, Dataset, Listener, RunError, Settings, Tally, printable};

use super::{Console, Exit, Failure, compare, interrupt, refusal};

pub(super) fn run(settings: &Settings, console: &Console) -> Result<Exit, Failure> {
    let (batch, out) = (Batch::new(settings)?, out(settings));
    if settings.check() {
        let (tally, found) = console.follow(|listener| batch.check(out, listener))?;
        return Ok(compare::tell(&found, out, console)?.max(exit(&tally, console)));
    }
    resumable(|listener| batch.run_with(out, listener), out, console)
}

pub(super) fn dataset(settings: &Settings, console: &Console) -> Result<Exit, Failure> {
    let dataset = Dataset::new(settings)?;
    resumable(|listener| dataset.run(listener), dataset.out(), console)
}

fn resumable(
    run: impl FnOnce(Listener) -> Result<Tally, RunError>,
    out: &Path,
    console: &Console,
) -> Result<Exit, Failure> {
    interrupt::advise("interrupted; run the same command with --resume to go on");
    let tally = console.follow(run).map_err(|error| match error {
        RunError::Write(error) if error.is_disk_full() => {
            refusal(format!("{error}, then run the same command with --resume"))
        }
        error => error.into(),
    })?;
    summarise(&tally, out, console)
}

pub(super) fn merge(
    shards: &[&PathBuf],
    settings: &Settings,
    console: &Console,
) -> Result<Exit, Failure> {
    interrupt::advise("interrupted; the shards are untouched, so merge them again");
    let out = out(settings);
    summarise(&console.follow(|listener| mazerender::merge(shards, out, listener))?, out, console)
}

fn out(settings: &Settings) -> &Path {
    settings.out.as_deref().unwrap_or(Path::new(Batch::DEFAULT_OUT))
}

fn summarise(tally: &Tally, out: &Path, console: &Console) -> Result<Exit, Failure> {
    let path = |name| printable(out.join(name).display());
    console.summarise(|to| {
        let (what, name) = if tally.splits().is_empty() {
            ("counts", "summary.csv")
        } else {
            ("fields", "README.md")
        };
        writeln!(to, "{tally}\nfiles: {}\n{what}: {}", path(""), path(name))?;
        tally.reports().iter().try_for_each(|it| writeln!(to, "report: {}", path(it.file_name())))
    })?;
    Ok(exit(tally, console))
}

fn exit(tally: &Tally, console: &Console) -> Exit {
    if tally.errors() > 0 { Exit::Error } else { console.exit(tally.unsolvable() > 0) }
}
