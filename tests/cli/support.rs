//! A scratch folder to run the program in.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazerender");

/// It has 9 open tiles, and its path has 7 steps.
pub const HOOK: &str = "4 7 0 1 3 5\n# #####\n#     #\n# ### #\n##### #\n";
pub const SEALED: &str = "3 5 1 0 1 4\n#####\n  #  \n#####\n";

pub type Row = BTreeMap<String, String>;

pub struct Desk(tempfile::TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into());
        Self { status: output.status.code(), out, err }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "stdout: {}\nstderr: {}", self.out, self.err);
        self
    }

    /// Checks that standard error has each of these.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        for part in parts {
            assert!(self.err.contains(part), "{part:?} is not in: {}", self.err);
        }
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a copy of a folder of `tests/stored`.
    pub fn with_stored(folder: &str) -> Self {
        let (desk, root) = (Self::new(), project("tests/stored").join(folder));
        for entry in
            walkdir::WalkDir::new(&root).into_iter().flatten().filter(|it| it.file_type().is_file())
        {
            desk.write(entry.path().strip_prefix(&root).unwrap(), fs::read(entry.path()).unwrap());
        }
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    /// The program with these arguments, which have no spaces of their own.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Run {
        self.run(arguments).exits(0)
    }

    pub fn pipe(&self, input: &str, arguments: &str) -> Run {
        assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap()
            .into()
    }

    /// Runs a script in bash, where `mazerender` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Run {
        let script = format!("mazerender() {{ \"$PROGRAM\" \"$@\"; }}\n{script}");
        Command::new("bash")
            .args(["-c", &script])
            .env("PROGRAM", PROGRAM)
            .current_dir(self.path(""))
            .output()
            .unwrap()
            .into()
    }

    pub fn rows(&self, csv: &str) -> Vec<Row> {
        csv::Reader::from_path(self.path(csv)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// Every file below a folder, hidden ones too, with its content.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let root = self.path(folder);
        let files = walkdir::WalkDir::new(&root)
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let name =
            |path: &Path| path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
    }

    #[track_caller]
    pub fn assert_same(&self, a: &str, b: &str) {
        let (ours, theirs) = (self.files(a), self.files(b));
        assert!(
            !ours.is_empty() && ours.keys().eq(theirs.keys()),
            "{:?} against {:?}",
            ours.keys(),
            theirs.keys()
        );
        for (name, content) in ours {
            assert!(content == theirs[&name], "{name} differs between {a} and {b}");
        }
    }
}

pub fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

pub fn numbers(rows: &[Row], name: &str) -> Vec<f64> {
    column(rows, name).iter().map(|it| it.parse().unwrap()).collect()
}

/// The values of a JSONL text, as an array.
pub fn json_lines(text: &str) -> serde_json::Value {
    text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()).collect()
}

/// A file of the project.
pub fn project(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}
