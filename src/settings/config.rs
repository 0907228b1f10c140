//! Settings from a file: TOML, or the `run.json` of an earlier batch.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use serde_json::{Map, Value as Json};
use toml::Spanned;

use super::{InputPath, Setting, Settings};
use crate::{
    Message, MessageKind, Order, Role, RunError, Word, message::message, names::sha256,
    parallel::check_memory,
};

/// A `run.json` has about 150 bytes for each input.
const MOST_BYTES: u64 = 256 << 20;
const MOST_TOML_BYTES: usize = 4 << 20;

/// The most bytes that parsed JSON takes for each comma or opening bracket of its text.
const BYTES_PER_VALUE: u64 = 400;

/// The settings that came from a file, each with its line if the file is TOML.
#[derive(Clone, Debug, Default)]
pub(super) struct Origins {
    file: PathBuf,
    lines: Vec<(Setting, Option<usize>)>,
}

impl Origins {
    pub fn has(&self, setting: Setting) -> bool {
        self.lines.iter().any(|&(it, _)| it == setting)
    }

    pub fn retain(&mut self, keeps: impl Fn(Setting) -> bool) {
        self.lines.retain(|&(setting, _)| keeps(setting));
    }

    pub fn or(self, other: Self) -> Self {
        if self.file == Path::new("") { other } else { self }
    }
}

impl Settings {
    /// Reads a config file: TOML, whose paths are relative to it, or the `run.json` of a batch.
    ///
    /// ```
    /// use mazerender::{Settings, Theme};
    ///
    /// let folder = tempfile::tempdir()?;
    /// std::fs::write(folder.path().join("mazes.toml"), "seed = 7\ntheme = 'print'")?;
    /// let settings = Settings::from_file(folder.path().join("mazes.toml"))?;
    /// assert_eq!((settings.seed, settings.theme()), (Some(7), Theme::Print));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, RunError> {
        let (path, mut bytes) = (path.as_ref(), Vec::new());
        let fail = |message: Message| message.at(path, None);
        File::open(path).and_then(|it| it.take(MOST_BYTES).read_to_end(&mut bytes)).map_err(
            |error| fail(message!(Input: "the config cannot be read: {error}; check the path")),
        )?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        let is_json = text.trim_start().starts_with('{');
        let most = if is_json { MOST_BYTES as usize } else { MOST_TOML_BYTES };
        let mut settings = Self::default();
        settings.origins.file = path.into();
        if bytes.len() >= most {
            let most = most >> 20;
            Err(fail(message!(Limit: "a config must be under {most} MiB; check the path")))?;
        } else if malformed {
            Err(fail(message!(Input: "the config is not UTF-8 text; save it as UTF-8")))?;
        }
        let base = match is_json {
            true => settings.read_record(&text).map_err(fail)?,
            false => settings.read_toml(&text).map(|()| path.with_file_name(""))?,
        };
        Setting::ALL.iter().for_each(|&setting| settings.slot_mut(setting).rebase(&base));
        Ok(settings)
    }

    /// The config file that these settings came from, if any.
    pub(crate) fn file(&self) -> Option<PathBuf> {
        Some(self.origins.file.clone()).filter(|file| *file != Path::new(""))
    }

    /// Whether the setting has its value from a config file.
    pub(crate) fn is_from_file(&self, setting: Setting) -> bool {
        self.origins.has(setting)
    }

    /// Puts the file, line and key in front of a message about a setting that came from a file.
    pub(crate) fn locate(&self, message: Message) -> Message {
        let at_fault = message.settings().next();
        match self.origins.lines.iter().find(|&&(setting, _)| Some(setting) == at_fault) {
            Some(&(setting, line)) => Message::new(message.kind(), format!("{setting}: "))
                .then(message)
                .about(at_fault)
                .at(&self.origins.file, line),
            None => message,
        }
    }

    pub(super) fn set_json(&mut self, key: &str, value: &Json) -> Result<Setting, Message> {
        let setting: Setting = key.parse().map_err(|why| match value.is_object() {
            true => message!(Setting: "a config has no section {key:?}; remove that line"),
            false => message!(Setting: "{why}"),
        })?;
        let wrong = |why| {
            let value = value.to_string();
            message!(Setting: "{setting} cannot be {value:.200}: {why}").about(Some(setting))
        };
        let words = words_for(setting, value)?;
        self.set(setting, words).map_err(wrong)?;
        let is_bare_pair = setting == Setting::Size && pair(value).is_some();
        self.size.iter_mut().for_each(|size| size.is_bare_pair |= is_bare_pair);
        Ok(setting)
    }

    fn read_toml(&mut self, text: &str) -> Result<(), Message> {
        let file = self.origins.file.clone();
        let line_at = |byte: usize| text.bytes().take(byte).filter(|&it| it == b'\n').count() + 1;
        let table: BTreeMap<Spanned<String>, Json> = toml::from_str(text).map_err(|error| {
            let line = error.span().map(|span| line_at(span.start));
            let words = line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
            let (words, why) = (words.trim(), error.message());
            message!(Setting: "{words:.80}: {why}; write each setting as key = value, with text in quotes")
                .at(&file, line)
        })?;
        let mut entries: Vec<_> = table.into_iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let line = Some(line_at(key.span().start));
            let setting = self.set_json(key.get_ref(), &value).map_err(|it| it.at(&file, line))?;
            if self.origins.has(setting) {
                return Err(message!(Setting: "{setting} is set twice; remove one").at(&file, line));
            }
            self.origins.lines.push((setting, line));
        }
        Ok(())
    }

    /// Gives the folder that the paths are relative to.
    fn read_record(&mut self, text: &str) -> Result<PathBuf, Message> {
        let not_ours = |why: &dyn ToString| {
            let text = format!("not a run.json that mazerender wrote ({}); ", why.to_string());
            Message::new(MessageKind::Input, text + "name one, or write the config as TOML")
        };
        let values = text.bytes().filter(|byte| b",[{".contains(byte)).count() as u64;
        check_memory(values * BYTES_PER_VALUE)
            .map_err(|why| message!(Limit: "reading this config {why}; check the path"))?;
        let record: Json = serde_json::from_str(text).map_err(|error| not_ours(&error))?;
        let settings: &Map<_, _> =
            record["settings"].as_object().ok_or_else(|| not_ours(&"it has no settings"))?;
        for (key, value) in settings.iter().filter(|(_, value)| !value.is_null()) {
            let setting = self.set_json(key, value)?;
            self.origins.lines.push((setting, None));
        }
        // Every run records an order, but only squares may be given one.
        self.order.take_if(|order| *order == Order::default());
        // Release 1.0 lists only the files that the inputs came to.
        if self.generator.is_none() && self.inputs.is_none() {
            let files = record["inputs"].as_array().into_iter().flatten();
            self.inputs = Some(files.filter_map(|it| Some(it["path"].as_str()?.into())).collect());
        }
        Ok(self.folder_of_run(&record["inputs"][0]))
    }

    /// The mazes, the mask, the costs, the font and the roster.
    pub(crate) fn files_read(&self) -> impl Iterator<Item = &InputPath> {
        let others = [&self.mask, &self.costs, &self.font, &self.names];
        self.inputs.iter().flatten().chain(others.into_iter().flatten())
    }

    /// A record's paths are as its run had them: from the working folder, or from a folder above the
    /// record. One where its `first` input is unchanged comes before one where it is only there.
    fn folder_of_run(&self, first: &Json) -> PathBuf {
        let fit = |folder: &&Path| {
            let path = folder.join(first["path"].as_str().unwrap_or_default());
            let is_same = || fs::read(&path).is_ok_and(|bytes| first["sha256"] == sha256(&bytes));
            Reverse((path.is_file() && is_same(), path.is_file()))
        };
        let folders = [Path::new("")].into_iter().chain(self.origins.file.ancestors().skip(1));
        folders.min_by_key(fit).unwrap_or(Path::new("")).into()
    }
}

/// A value of a config as a user would type it.
fn words_for(setting: Setting, value: &Json) -> Result<Vec<String>, Message> {
    let between = match setting {
        Setting::Size => "x",
        Setting::Steps | Setting::Difficulty => "..",
        _ => ",",
    };
    let word = |value: &Json| match (value, pair(value)) {
        // A position, a size or a range as its two numbers.
        (_, Some([a, b])) => Ok(format!("{a}{between}{b}")),
        (Json::String(text), _) => Ok(text.clone()),
        (Json::Number(_) | Json::Bool(_), _) => Ok(value.to_string()),
        // TOML has no null, but its `nan` and `inf` become one.
        (Json::Null, _) => Err(message!(Setting: "{setting} is not a number; correct it")),
        _ => Err(message!(Setting: "{setting} cannot be a table, a date or a list of lists; give \
            it text, a number or a list")),
    };
    match value {
        Json::Object(table)
            if matches!(setting, Setting::Color | Setting::Word | Setting::Split) =>
        {
            table.iter().map(|(key, value)| entry(setting, key, value)).collect()
        }
        Json::Array(items) if pair(value).is_none() => items.iter().map(word).collect(),
        _ => word(value).map(|word| vec![word]),
    }
}

fn pair(value: &Json) -> Option<&[Json; 2]> {
    value.as_array()?.as_array().filter(|pair| pair.iter().all(Json::is_number))
}

/// A line of a section, such as `path = "teal"`, as its flag takes it.
fn entry(section: Setting, key: &str, value: &Json) -> Result<String, Message> {
    let is_its_own = match section {
        Setting::Color => key.parse::<Role>().is_ok(),
        Setting::Word => key.parse::<Word>().is_ok(),
        _ => false,
    };
    match value {
        // TOML puts every line below a section's heading into that section.
        _ if !is_its_own && key.parse::<Setting>().is_ok() => Err(message!(Setting:
            "{key} is a setting, but stands in the section [{section}]; move it above that line")),
        Json::String(text) => Ok(format!("{key}={text}")),
        Json::Number(weight) if section == Setting::Split => Ok(format!("{key}={weight}")),
        _ => Err(message!(Setting: "{key:.80} in the section [{section}] is not text; put it in \
            quotes, or if it is a setting, move it above that line")),
    }
}
