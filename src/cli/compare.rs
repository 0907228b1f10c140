//! What `--check` prints.

use std::path::Path;

use mazerender::{Comparison, printable};

use super::{Console, Exit, Failure, console};

/// The most files of one kind that it names.
const MOST_NAMED: usize = 100;

/// Says how the file or folder `out` differs from what a run would write.
pub(super) fn tell(found: &Comparison, out: &Path, console: &Console) -> Result<Exit, Failure> {
    let lists =
        [("missing", &found.missing), ("changed", &found.changed), ("left over", &found.left_over)];
    for (what, files) in lists {
        let (named, rest) = files.split_at(files.len().min(MOST_NAMED));
        named.iter().for_each(|file| console::difference(what, file.display()));
        if !rest.is_empty() {
            console::difference(what, format!("{} more", rest.len()));
        }
    }
    let out = printable(out.display());
    if found.is_current() {
        console.summarise(|to| writeln!(to, "{out} is up to date"))?;
        return Ok(Exit::Done);
    }
    let delete = if found.left_over.is_empty() { "" } else { ", and delete what is left over" };
    console.summarise(|to| {
        writeln!(to, "{out} is out of date; run the same command without --check{delete}")
    })?;
    Ok(Exit::No)
}
