use std::fs;

use tempfile::TempDir;

use super::*;

fn folder_of(files: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    folder
}

/// The files kept and those skipped, relative to the folder.
fn search(folder: &TempDir) -> [Vec<String>; 2] {
    let run = |out: &Path| Run {
        files: [out.join("a.png")].into(),
        charts: out.join("charts"),
        has_inputs: false,
    };
    let found = find_inputs(&[folder.path().into()], &|it| it.ends_with("out").then(|| run(it)));
    let relative = |path: &PathBuf| {
        path.strip_prefix(folder.path()).unwrap().to_string_lossy().replace('\\', "/")
    };
    [found.files, found.skipped].map(|paths| paths.iter().map(relative).collect())
}

#[test]
fn folders_expand_in_natural_order() {
    let sorted = [
        "a/maze9.txt",
        "maze 7.txt",
        "maze00.txt",
        "maze1.txt",
        "maze2.txt",
        "maze03.txt",
        "Maze10.txt",
        "z",
    ];
    assert_eq!(search(&folder_of(&sorted))[0], sorted);
}

#[test]
fn what_is_plainly_no_maze_is_skipped_but_an_empty_maze_is_kept() {
    let names = [".git/a.txt", "README.txt", "Solver.java", "empty.txt", "out/a.png", "run.json"];
    let folder = folder_of(&names);
    fs::write(folder.path().join("program"), b"\x7fELF\x02\x01\x01\0").unwrap();
    fs::write(folder.path().join("junk.txt"), b"\x7fELF\x02\x01\x01\0").unwrap();
    let [files, skipped] = search(&folder);
    assert_eq!(files, ["empty.txt", "junk.txt"]);
    assert_eq!(skipped, [".git", "program", "README.txt", "run.json", "Solver.java"]);
}

#[test]
fn named_files_are_kept_as_typed() {
    let named = ["missing/README.md", "-", ".hidden"].map(PathBuf::from);
    assert_eq!(find_inputs(&named, &|_| None).files, named);
}

#[cfg(target_os = "linux")]
#[test]
fn links_are_followed_once_and_names_need_not_be_utf8() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink, net::UnixListener};

    let (folder, elsewhere) = (folder_of(&["a/1.txt"]), folder_of(&["2.txt"]));
    let inside = |name: &str| folder.path().join(name);
    symlink(folder.path(), inside("a/cycle")).unwrap();
    symlink(elsewhere.path(), inside("b")).unwrap();
    symlink(inside("nothing"), inside("dangling.txt")).unwrap();
    let _socket = UnixListener::bind(inside("socket")).unwrap();
    fs::write(folder.path().join(OsStr::from_bytes(b"z\xff.txt")), "").unwrap();
    let [files, skipped] = search(&folder);
    assert_eq!(files, ["a/1.txt", "b/2.txt", "dangling.txt", "z\u{fffd}.txt"]);
    assert_eq!(skipped, ["a/cycle", "socket"]);
}

#[test]
fn a_binary_maze_is_kept_under_any_name() {
    let folder = folder_of(&[]);
    fs::write(folder.path().join("contest.bin"), [15; 256]).unwrap();
    assert_eq!(search(&folder)[0], ["contest.bin"]);
}
