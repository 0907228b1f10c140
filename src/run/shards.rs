//! Checking that some folders are all the shards of one run.

use std::path::{Path, PathBuf};

use super::{RECORD, Record, record::RELEASE};
use crate::{Message, RunError, message::message, names::a_few, output::same_file};

/// One shard's folder.
pub(crate) struct Part {
    pub folder: PathBuf,
    pub record: Record,
}

/// The shards in order, and the record of the whole run, which is to be written into `out`.
pub(crate) fn parts_in(
    folders: impl IntoIterator<Item: AsRef<Path>>,
    out: &Path,
) -> Result<(Vec<Part>, Record), Message> {
    let mut parts = Vec::new();
    for folder in folders {
        parts.push(read(folder.as_ref(), out, parts.first())?);
    }
    parts.sort_by_key(|part| part.record.shard().index);
    let mut whole =
        parts.first().ok_or(message!(Setting: "name the shards to merge"))?.record.clone();
    check_all_there(&parts, whole.shard().count)?;
    (whole.shard, whole.program_version) = (None, RELEASE.into());
    Ok((parts, whole))
}

pub(crate) fn damaged(shard: &Path, why: String) -> RunError {
    message!(Folder: "{why}; run this shard again with ", Resume).at(shard, None).into()
}

/// The shard in a folder, if it is of the same run as the `first`.
fn read(folder: &Path, out: &Path, first: Option<&Part>) -> Result<Part, Message> {
    let refuse = |message: Message| Err(message.at(folder, None));
    if same_file(folder, out) {
        return refuse(message!(Setting: "this shard is also ", Out, "; choose another ", Out));
    }
    let Some(record) = Record::read(folder)? else {
        return refuse(
            message!(Folder: "no {RECORD} here; name the ", Out, " folder of each shard"),
        );
    };
    // Merging would drop the columns and fields that a later release has added.
    let made_by = &record.program_version;
    if natord::compare(made_by, RELEASE).is_gt() {
        return refuse(message!(Folder:
            "made by mazerender {made_by:.40}, and this is {RELEASE}; upgrade it to merge"));
    }
    let part = Part { folder: folder.into(), record };
    match first
        .and_then(|first| Some((mismatch(&part.record, &first.record)?, first.folder.display())))
    {
        Some((difference, first)) => refuse(message!(Folder:
            "made with other settings than {first}: ", (difference), "; run them alike")),
        None => Ok(part),
    }
}

fn mismatch(record: &Record, first: &Record) -> Option<Message> {
    let (ours, theirs) = (record.shard(), first.shard());
    if ours.count != theirs.count {
        return Some(message!(Setting: Shard, " is {ours}, but there {theirs}"));
    }
    record.difference(first)
}

/// Checks that the sorted shards are finished, and that each of the `count` is there once.
fn check_all_there(parts: &[Part], count: u32) -> Result<(), Message> {
    let describe = |it: &Part| format!("{} (shard {})", it.folder.display(), it.record.shard());
    let unfinished: Vec<_> = parts.iter().filter(|it| !it.record.complete).map(describe).collect();
    let groups: Vec<_> = parts.chunk_by(|a, b| a.record.shard() == b.record.shard()).collect();
    let repeated: Vec<_> =
        groups.iter().copied().filter(|same| same.len() > 1).flatten().map(describe).collect();
    let is_absent =
        |index: &u32| parts.binary_search_by_key(index, |part| part.record.shard().index).is_err();
    let missing = (1..=count).filter(is_absent).map(|index| format!("shard {index}/{count}"));
    let faults = [
        (
            "unfinished",
            a_few(&unfinished, unfinished.len()),
            message!(Folder: "run again with ", Resume),
        ),
        ("repeated", a_few(&repeated, repeated.len()), message!(Folder: "name each shard once")),
        (
            "missing",
            a_few(missing, count as usize - groups.len()),
            message!(Folder: "name every shard's folder"),
        ),
    ];
    let faults = faults.into_iter().filter(|(_, names, _)| !names.is_empty());
    let faults =
        faults.map(|(what, names, fix)| message!(Folder: ". Shards {what}: {names}; ", (fix)));
    faults.reduce(Message::then).map_or(Ok(()), |all| Err(message!(Folder: "cannot merge", (all))))
}
