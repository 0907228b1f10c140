//! Finding the maze files in folders.

use std::{
    cmp::Ordering,
    collections::HashSet,
    ffi::OsStr,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{Cause, decode, picture, text::maz};

/// Extensions of source code, documents, archives and media.
const OTHER_EXTENSIONS: &str = "7z a bak bat bib bz2 c cc cfg class cmake cpp cs css cxx dll doc docx \
    dot exe go gradle gz h hpp hs htm html iml ini ipynb jar java js kt lock log lua m md mov mp3 \
    mp4 o odp ods odt pdf php pl ppt pptx ps1 py pyc r rar rb rs rst rtf scala scen sh sln so \
    swift tar tex tgz toml ts wav xls xlsx xml xz yaml yml zip";
/// Names, with any extension, of the files that come with a project.
const OTHER_STEMS: &str = "authors changelog cmakelists copying dockerfile licence license \
    makefile notice readme requirements";
const OTHER_NAMES: &str = "grades.csv package.json problems.csv run.json summary.csv thumbs.db";
/// A file with one of these was meant as a maze, whatever is in it.
const MAZE_EXTENSIONS: &str = "bmp csv gif heic jpeg jpg json lay map maz maze num pbm pgm png pnm ppm svg tif tiff tsv \
    txt webp";

/// The files to load, and what was passed over.
#[derive(Debug, Default)]
pub(crate) struct Found {
    pub files: Vec<PathBuf>,
    pub skipped: Vec<PathBuf>,
    /// The folders that were passed over because a run wrote them.
    pub runs: Vec<PathBuf>,
}

/// What a run of ours left in a folder.
pub(crate) struct Run {
    /// Its own files, which are passed over in silence.
    pub files: HashSet<PathBuf>,
    /// Where its charts are. Whoever names a run's folder means the rest.
    pub charts: PathBuf,
    /// Whether it read mazes from this folder too. If not, other files there are skipped.
    pub has_inputs: bool,
}

/// Gives the run that a folder holds, if any.
type RunIn<'a> = &'a dyn Fn(&Path) -> Option<Run>;

/// Keeps each named file, and puts the maze files of each named folder in its place.
pub(crate) fn find_inputs(named: &[PathBuf], run_in: RunIn) -> Found {
    find_files(named, run_in, may_be_maze)
}

/// Like [`find_inputs`], for the files that are `wanted` and not hidden.
pub(crate) fn find_files(named: &[PathBuf], run_in: RunIn, wanted: fn(&Path) -> bool) -> Found {
    let mut found = Found::default();
    for path in named {
        if path != Path::new("-") && path.is_dir() {
            found.walk(path, run_in, wanted);
        } else {
            found.files.push(path.clone());
        }
    }
    found
}

impl Found {
    fn walk(&mut self, root: &Path, run_in: RunIn, wanted: fn(&Path) -> bool) {
        let walk = WalkDir::new(root).follow_links(true);
        let mut entries = walk.sort_by(|a, b| natural(a.file_name(), b.file_name())).into_iter();
        let mut ours: HashSet<_> = run_in(root).map(|run| run.charts).into_iter().collect();
        let mut visited = HashSet::new();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    // What cannot be read is kept, so that loading it reports why.
                    let path = error.path().unwrap_or(root);
                    let is_cycle = error.loop_ancestor().is_some();
                    self.sort(path, !is_cycle && !is_hidden(path) && !is_named_otherwise(path));
                    continue;
                }
            };
            let path = entry.path();
            if ours.contains(path)
                || entry.file_name().as_encoded_bytes().starts_with(b".mazerender-")
            {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
            } else if !entry.file_type().is_dir() {
                let is_output = self.runs.iter().any(|run| path.starts_with(run));
                let is_plain = entry.file_type().is_file() && !is_hidden(path);
                self.sort(path, !is_output && is_plain && wanted(path));
            } else {
                let is_new = visited.insert(path.canonicalize().unwrap_or_else(|_| path.into()));
                let run = (entry.depth() > 0 && is_new).then(|| run_in(path)).flatten();
                if let Some(run) = run {
                    self.runs.extend((!run.has_inputs).then(|| path.into()));
                    ours.extend(run.files);
                } else if entry.depth() > 0 && (is_hidden(path) || !is_new) {
                    self.sort(path, false);
                    entries.skip_current_dir();
                }
            }
        }
    }

    fn sort(&mut self, path: &Path, keep: bool) {
        (if keep { &mut self.files } else { &mut self.skipped }).push(path.into());
    }
}

pub(crate) fn is_listed(word: Option<&OsStr>, list: &str) -> bool {
    word.is_some_and(|word| list.split(' ').any(|listed| word.eq_ignore_ascii_case(listed)))
}

/// Dot files, and what editors and archivers leave behind.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    matches!(name, [b'.', ..] | [b'~', b'$', ..] | [.., b'~'] | b"__MACOSX" | b"__pycache__")
}

fn is_named_otherwise(path: &Path) -> bool {
    is_listed(path.extension(), OTHER_EXTENSIONS)
        || is_listed(path.file_stem(), OTHER_STEMS)
        || is_listed(path.file_name(), OTHER_NAMES)
}

/// Under a name that says nothing, only binary data that is no picture is ruled out.
pub(crate) fn may_be_maze(path: &Path) -> bool {
    let is_binary = || {
        let mut head = Vec::new();
        File::open(path).and_then(|file| file.take(2048).read_to_end(&mut head)).is_ok()
            && !picture::is_picture(&head)
            && !maz::is_maz(&head)
            && matches!(decode::text(&head), Err(Cause::Binary))
    };
    !is_named_otherwise(path) && (is_listed(path.extension(), MAZE_EXTENSIONS) || !is_binary())
}

/// Compares numbers by value and letters without case, so that `maze2` comes before `Maze10`.
fn natural(a: &OsStr, b: &OsStr) -> Ordering {
    // natord would read a number with zeros in front as a fraction.
    fn unpadded(name: &OsStr) -> impl Iterator<Item = u8> {
        let runs =
            name.as_encoded_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let zeros = |run: &[u8]| run[..run.len() - 1].iter().take_while(|&&it| it == b'0').count();
        runs.flat_map(move |run| &run[zeros(run)..]).map(u8::to_ascii_lowercase)
    }
    let digit = |byte: &u8| byte.is_ascii_digit().then(|| isize::from(byte - b'0'));
    natord::compare_iter(unpadded(a), unpadded(b), |_| false, u8::cmp, digit).then_with(|| a.cmp(b))
}

#[cfg(test)]
mod tests;
