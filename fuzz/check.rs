//! What must hold for any input, and what the targets share.

use std::{fmt::Display, fs, path::PathBuf, sync::LazyLock};

use mazerender::{Event, Loader, Setting, Settings};

/// Loading never panics, every message is one line, and every passage leads both ways.
pub fn check(loader: Loader, bytes: &[u8]) {
    match loader.max_cells(1 << 16).max_pixels(1 << 16).load("input", bytes) {
        Err(error) => assert_one_line(error),
        Ok(loaded) => {
            loaded.warnings().iter().for_each(assert_one_line);
            let maze = loaded.puzzle().maze();
            assert!(maze.cells().all(|a| maze.neighbours(a).all(|b| maze.is_open(b, a))));
        }
    }
}

/// No text of the input may break a message's line, or drive a terminal.
pub fn assert_one_line(message: impl Display) {
    let text = message.to_string();
    assert!(!text.contains(char::is_control), "{text:?}");
}

/// A listener that holds each message of a run to that.
pub fn listen(event: Event) {
    if let Event::Note(message) | Event::Warning(message) | Event::Error(message) = event {
        assert_one_line(message);
    }
}

/// The path of a file in this process's scratch folder.
pub fn path(name: &str) -> PathBuf {
    static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());
    FOLDER.path().join(name)
}

/// Writes a file there.
pub fn file(name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    fs::write(path(name), bytes).unwrap();
    path(name)
}

/// Settings for one thread, with these words and these files.
pub fn settings(words: &[(Setting, &str)], files: &[(Setting, PathBuf)]) -> Settings {
    let mut settings = Settings::default();
    for (setting, word) in words.iter().chain(&[(Setting::Jobs, "1")]) {
        settings.set(*setting, [word]).unwrap();
    }
    for (setting, path) in files {
        settings.set(*setting, [path]).unwrap();
    }
    settings
}
