//! `run.json`: what was run, on which inputs, and whether it finished.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufReader, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Command, Format, InputPath, Job, Message, Report, Settings, Shard, Solver,
    job::Inputs,
    message::message,
    names::hex,
    output::{Draft, Files, Folder, WriteError},
};

pub(crate) const RECORD: &str = "run.json";
const BATCH: &str = "mazerender-run";
const DATASET: &str = "mazerender-dataset";
const VERSION: u64 = 1;
pub(super) const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record {
    format: String,
    version: u64,
    pub program_version: String,
    pub command: String,
    pub settings: Settings,
    /// The seed again, for readers that would round a number above 2⁵³.
    seed_string: Option<String>,
    /// The number of mazes in the whole run, over all shards.
    pub mazes: u64,
    pub inputs: Vec<Hashed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    font_sha256: Option<String>,
    #[serde(default)]
    pub skipped: Vec<String>,
    pub shard: Option<Shard>,
    pub complete: bool,
    /// Those that are not of one maze, such as the summary. Release 1.0 did not list them.
    pub files: Option<Files>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hashed {
    pub path: String,
    sha256: Option<String>,
}

/// What every version of a record begins with.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

impl Record {
    pub fn new(job: &Job, inputs: &Inputs, skipped: &[PathBuf]) -> Self {
        let settings = &job.settings;
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let hashed = |(path, sha256): &(InputPath, Option<String>)| Hashed {
            path: text(path.name()),
            sha256: sha256.clone(),
        };
        Self {
            format: if job.command == Command::Dataset { DATASET } else { BATCH }.into(),
            version: VERSION,
            program_version: RELEASE.into(),
            command: settings.command_line(job.command),
            settings: settings.clone().recorded(job.command),
            seed_string: settings.seed.map(|seed| seed.to_string()),
            mazes: settings.count.unwrap_or(inputs.mazes.len() as u64),
            inputs: inputs.hashes.iter().map(hashed).collect(),
            font_sha256: job.style.font.file().map(|file| hex(&file.sha256)),
            skipped: skipped.iter().map(|path| text(path)).collect(),
            shard: settings.shard,
            complete: false,
            files: None,
        }
    }

    /// The record in a folder, if it has one.
    pub fn read(folder: &Path) -> Result<Option<Self>, Message> {
        let path = folder.join(RECORD);
        let read = || {
            let Heading { format, version } = parse(&path)?;
            let is_ours = [BATCH, DATASET].contains(&format.as_str());
            if is_ours && version > VERSION {
                return Err(message!(Folder:
                    "format version {version} is newer than this program's {VERSION}; upgrade mazerender"));
            }
            let record = is_ours.then(|| parse::<Self>(&path)).transpose()?;
            record
                .filter(|it| it.shard().is_valid())
                .ok_or_else(|| damaged("its format or shard is wrong"))
        };
        path.is_file().then(read).transpose().map_err(|message| message.at(&path, None))
    }

    /// The record of the run while it goes on.
    pub fn begun(&self) -> Self {
        Self { complete: false, ..self.completed(Files::new()) }
    }

    /// The record of the finished run, which wrote these `files` beside its mazes.
    pub fn completed(&self, files: Files) -> Self {
        Self { complete: true, files: Some(files), ..self.clone() }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }

    /// A draft of `run.json`. It is synced, since nothing else could tell a resumed run its seed.
    pub fn draft(&self, folder: &Folder) -> Result<Draft, WriteError> {
        let mut draft = folder.draft(RECORD)?;
        draft.append(|out| self.write(out))?;
        draft.sync().map(|()| draft)
    }

    /// The command that wrote it.
    pub fn command(&self) -> Command {
        if self.format == DATASET { Command::Dataset } else { Command::Batch }
    }

    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }

    /// DFS, BFS and the further solvers.
    pub fn solvers(&self) -> Vec<Solver> {
        Solver::classic_and(&self.settings.solvers())
    }

    pub fn formats(&self) -> Vec<Format> {
        self.settings.format().among(Format::ALL)
    }

    pub fn reports(&self) -> Vec<Report> {
        self.settings.reports()
    }

    /// How this run's settings and inputs differ from `other`'s, if they do. Shards are not compared.
    pub fn difference(&self, other: &Self) -> Option<Message> {
        let (ours, theirs) = (self.command(), other.command());
        if ours != theirs {
            return Some(message!(Folder: "the command is {ours}, not {theirs}"));
        }
        // Release 1.0 also hashed the files that were too long to read.
        let is_unread = |it: &Hashed| it.sha256.is_none() && Path::new(&it.path).is_file();
        let (ours, theirs) = (self.inputs.iter().map(Some), other.inputs.iter().map(Some));
        let input = ours.chain([None]).zip(theirs.chain([None])).find_map(|pair| match pair {
            (Some(ours @ Hashed { path, .. }), Some(theirs)) if *path == theirs.path => {
                let is_same = ours == theirs || (other.files.is_none() && is_unread(ours));
                (!is_same).then(|| message!(Input: "the input {path} has changed"))
            }
            (ours, theirs) => {
                let path = &ours.or(theirs)?.path;
                Some(message!(Input: "the list of inputs differs at {path}"))
            }
        });
        let is_changed =
            self.font_sha256.as_ref().zip(other.font_sha256.as_ref()).is_some_and(|(a, b)| a != b);
        let font = is_changed.then(|| message!(Input: "the file of ", Font, " has changed"));
        let differences = self.settings.differences(&other.settings, self.command());
        let differences = differences.into_iter().take(5).chain(input).chain(font);
        differences.reduce(|all, next| all.then(", ").then(next))
    }

    /// Refuses to go on with the `earlier` run, unless it is this one.
    pub fn check_resumes(&self, earlier: &Self) -> Result<(), Message> {
        let (ours, theirs, command) = (self.shard(), earlier.shard(), &earlier.command);
        let its_shard =
            earlier.shard.map_or(message!(Folder: ""), |it| message!(Folder: " ", Shard = it));
        let shard = (ours != theirs).then(|| message!(Setting: Shard, " is {ours}, not {theirs}"));
        self.difference(earlier).or(shard).map_or(Ok(()), |difference| {
            Err(message!(Folder: "cannot resume, because ", (difference), "; leave out ", Resume,
                " to start again, or repeat the run: {command}", (its_shard)))
        })
    }
}

/// Only the fields of `T` are kept, since another program's `run.json` may be of any size.
fn parse<T: DeserializeOwned>(path: &Path) -> Result<T, Message> {
    let file = File::open(path).map_err(|error| message!(Folder: "cannot read: {error}"))?;
    serde_json::from_reader(BufReader::new(file)).map_err(damaged)
}

fn damaged(why: impl Display) -> Message {
    message!(Folder: "not a record that mazerender wrote ({why}); run the command again")
}
