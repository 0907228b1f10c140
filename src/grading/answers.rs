//! The answers in files, folders and JSONL, each with the maze that it belongs to.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{
    mazes::Mazes,
    records::{self, JSONL, Record},
};
use crate::{
    Event, Grade, InputPath, Listener, Message, Settings, Verdict,
    answer::MOST_PICTURE,
    batch::run_in,
    load::{decode_text, find_files, is_listed, may_be_maze},
    message::message,
    names::{at_most, counted, join},
    output::{naming, real_path},
    parallel::check_memory,
};

/// The most bytes of a JSONL file, and the most answers of a run.
const MOST_LIST: usize = 1 << 30;
pub(super) const MOST_ANSWERS: usize = 2_000_000;
/// Each grade is kept, with its message, until the table is written.
const BYTES_PER_GRADE: u64 = 800;

/// No maze is saved as one of these, but an answer may be.
const DOCUMENTS: &str = "doc docx log md ods odt pdf rtf xls xlsx";

pub(super) struct Entry {
    pub name: String,
    /// Its file as the user wrote it, with its line if that is JSONL.
    pub source: String,
    pub maze: Option<usize>,
    content: Content,
}

enum Content {
    File(InputPath),
    Kept(Vec<u8>),
    /// There is nothing to grade.
    Graded(Box<Grade>),
}

impl Content {
    fn of(answer: Result<Option<String>, Message>) -> Self {
        match answer {
            Ok(Some(text)) => Self::Kept(text.into()),
            Ok(None) => Self::missing("its answer is null"),
            Err(cause) => Self::unreadable(cause),
        }
    }

    fn unreadable(cause: Message) -> Self {
        Self::Graded(Grade::unreadable(cause).into())
    }

    fn missing(why: &str) -> Self {
        Self::Graded(Grade::new(Verdict::Missing, message!(Input: "{why}")).into())
    }
}

impl Entry {
    pub fn file(&self) -> Option<&InputPath> {
        if let Content::File(path) = &self.content { Some(path) } else { None }
    }

    /// The answer, or the grade that it has without one.
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Box<Grade>> {
        match &self.content {
            Content::File(path) => {
                read(path, MOST_PICTURE).map(Cow::Owned).map_err(|it| Grade::unreadable(it).into())
            }
            Content::Kept(bytes) => Ok(bytes.into()),
            Content::Graded(grade) => Err(grade.clone()),
        }
    }

    /// One that has no maze cannot be graded.
    fn new(name: String, source: String, maze: Result<usize, Message>, content: Content) -> Self {
        match (maze, content) {
            (Ok(maze), content) => Self { name, source, maze: Some(maze), content },
            (Err(_), Content::Graded(grade)) if grade.verdict() == Verdict::Unreadable => {
                Self { name, source, maze: None, content: Content::Graded(grade) }
            }
            (Err(cause), _) => {
                Self { name, source, maze: None, content: Content::unreadable(cause) }
            }
        }
    }
}

/// The answers in order, and then an entry for each maze that has none.
pub(super) fn find(
    settings: &Settings,
    mazes: &Mazes,
    listener: Listener,
) -> Result<Vec<Entry>, Message> {
    let (files, mut entries) = (files(settings, mazes, listener), Vec::new());
    let mut uses = HashMap::<_, usize>::new();
    files.iter().for_each(|(path, _)| {
        *uses.entry(naming::stem(path.name()).to_lowercase()).or_default() += 1
    });
    for (path, whole_name) in files {
        let is_shared = uses[&naming::stem(path.name()).to_lowercase()] > 1;
        entries.extend(of_file(path, whole_name, is_shared, mazes));
        if entries.len() > MOST_ANSWERS {
            return Err(
                message!(Limit: "there are more than {MOST_ANSWERS} answers; grade them in parts"),
            );
        }
    }
    let count = entries.len() as u64;
    check_memory(count * BYTES_PER_GRADE).map_err(
        |shortage| message!(Limit: "grading {count} answers {shortage}; grade them in parts"),
    )?;
    let mut counts = vec![0; mazes.named.len()];
    entries.iter().filter_map(|it| it.maze).for_each(|maze| counts[maze] += 1);
    uneven(&counts, mazes).iter().for_each(|note| listener(Event::Note(note)));
    let missing = mazes.named.iter().enumerate().filter(|it| counts[it.0] == 0);
    entries.extend(missing.map(|(place, maze)| {
        Entry::new(
            maze.name.clone(),
            String::new(),
            Ok(place),
            Content::missing("there is no answer for this maze"),
        )
    }));
    Ok(entries)
}

/// A maze with several answers beside one with none may have been given the other's.
fn uneven(counts: &[u64], mazes: &Mazes) -> Option<Message> {
    let first = |is: fn(&u64) -> bool| counts.iter().position(is);
    let (full, empty) = (first(|&it| it > 1)?, first(|&it| it == 0)?);
    let (count, [full, empty]) = (counts[full], [full, empty].map(|it| &mazes.named[it].name));
    Some(
        message!(Doubt: "{full:.80} has {count} answers and {empty:.80} has none; check that each \
        answer is named after its own maze"),
    )
}

/// The answers in a file. If its stem `is_shared` with another's, its answer has the `whole_name`.
fn of_file(path: InputPath, whole_name: String, is_shared: bool, mazes: &Mazes) -> Vec<Entry> {
    let (stem, source) = (naming::stem(path.name()), path.name().display().to_string());
    let has_extension = |list| is_listed(path.name().extension(), list);
    let is_piped =
        path.name() == Path::new("-") || path.path().metadata().is_ok_and(|it| !it.is_file());
    let is_stream = is_piped || has_extension(JSONL);
    let bytes = (is_stream || has_extension("json csv tsv"))
        .then(|| read(&path, if is_stream { MOST_LIST } else { MOST_PICTURE }));
    let text = bytes.as_ref().and_then(|it| decode_text(it.as_ref().ok()?));
    let records = text.and_then(|it| records::of(&it, path.name().extension(), MOST_ANSWERS + 1));

    let is_only = mazes.is_one_file || (is_piped && mazes.named.len() == 1);
    let maze = if is_only { Ok(0) } else { mazes.names.find_file(&whole_name) };
    let content = match (records, bytes) {
        // The name in a student's own file may be the student's.
        (Some(mut one), _) if one.len() == 1 && !is_stream && maze.is_ok() => {
            Content::of(one.remove(0).answer)
        }
        (Some(records), _) => {
            return records.into_iter().map(|it| of_record(it, (&source, &stem), mazes)).collect();
        }
        (_, Some(Err(cause))) => Content::unreadable(cause),
        (_, Some(Ok(bytes))) if is_stream => Content::Kept(bytes),
        // It is read when its turn comes, since all of a folder may not fit in memory.
        _ => Content::File(path),
    };
    vec![Entry::new(if is_shared { whole_name } else { stem }, source, maze, content)]
}

/// Each file, with its stem behind the folders that tell it from others of that stem.
fn files(settings: &Settings, mazes: &Mazes, listener: Listener) -> Vec<(InputPath, String)> {
    let named = settings.answer_files.as_deref().unwrap_or_default();
    let has_folders = named.iter().any(|it| it.path().is_dir());
    let maze_files: HashSet<_> =
        mazes.files().filter(|_| has_folders).filter_map(|it| real_path(&it.path())).collect();
    let (mut files, mut skipped) = (Vec::new(), Vec::<PathBuf>::new());
    for input in named {
        let (root, found) = (input.path(), find_files(&[input.path()], &run_in, may_be_answer));
        // Our own JSON has searches beside its maze.
        let is_maze = |path: &Path| {
            !is_listed(path.extension(), "json")
                && real_path(path).is_some_and(|it| maze_files.contains(&it))
        };
        for path in found.files.iter().filter(|&path| *path == root || !is_maze(path)) {
            let inside =
                path.strip_prefix(&root).ok().and_then(Path::parent).unwrap_or(Path::new(""));
            let above = if *path == root { root.parent() } else { Some(&*root) };
            let folders = above
                .and_then(Path::file_name)
                .filter(|_| named.len() > 1)
                .into_iter()
                .chain(inside);
            let name =
                join(folders.map(|it| format!("{}/", it.display())), "") + &naming::stem(path);
            files.push((input.inside(path), name));
        }
        let run = run_in(&root);
        let others = found
            .skipped
            .iter()
            .filter(|it| !run.as_ref().is_some_and(|run| run.files.contains(*it)));
        skipped.extend(others.map(|path| input.inside(path).name().into()));
    }
    if !skipped.is_empty() {
        let names = at_most(100, skipped.iter().map(|it| it.display()), skipped.len());
        let count = counted(skipped.len() as u64, "file");
        listener(Event::Note(
            &message!(Input: "skipped {count} as hidden or not an answer: {names}"),
        ));
    }
    files
}

fn may_be_answer(path: &Path) -> bool {
    may_be_maze(path)
        || (is_listed(path.extension(), DOCUMENTS) && !is_listed(path.file_stem(), "readme report"))
}

fn of_record(record: Record, (file, stem): (&str, &str), mazes: &Mazes) -> Entry {
    let Record { number, name, answer } = record;
    let maze = match &name {
        _ if mazes.is_one_file => Ok(0),
        Some(name) => mazes.names.find(name),
        None => Err(
            message!(Input: "it does not name its maze; give it a field or a column called name"),
        ),
    };
    let name = name.unwrap_or_else(|| format!("{stem}-{number}"));
    Entry::new(name, format!("{file}:{number}"), maze, Content::of(answer))
}

/// A file of at most so many bytes, or standard input.
fn read(input: &InputPath, most: usize) -> Result<Vec<u8>, Message> {
    let (path, mut bytes) = (input.path(), Vec::new());
    let mebibytes = most >> 20;
    let too_long =
        || message!(Limit: "it has more than {mebibytes} MiB; check that it is the right file");
    if path.metadata().is_ok_and(|it| it.len() > most as u64) {
        return Err(too_long());
    }
    let source = input.open();
    match source.and_then(|it| it.take(most as u64 + 1).read_to_end(&mut bytes)) {
        Ok(len) if len > most => Err(too_long()),
        // Its text and its answers may each take as much again.
        Ok(len) => check_memory(2 * len as u64)
            .map(|()| bytes)
            .map_err(|shortage| message!(Limit: "it {shortage}; free some, or grade it in parts")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(message!(Input: "there is no such file; check the path"))
        }
        Err(error) if error.kind() == io::ErrorKind::OutOfMemory => {
            Err(message!(Limit: "it does not fit in memory; free some, or grade it in parts"))
        }
        Err(error) => Err(message!(Input: "it cannot be read: {error}")),
    }
}
