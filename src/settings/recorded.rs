//! Settings as a run records them: as JSON, and as the command that repeats it.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Map, Value as Json};

use super::{Arity, Command, Setting, Settings, value::words_of};
use crate::{
    Message, Shape,
    message::message,
    names::{is_unprintable, join, printable},
};

impl Command {
    /// The settings on which this command's files depend.
    fn recorded(self) -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(move |it| it.declaration().recorded_by.contains(&self))
    }

    fn defaults(self) -> Settings {
        self.own_defaults().or(Settings::defaults())
    }
}

impl Setting {
    /// Its default in this command as a user would type it, if it has one to show.
    #[doc(hidden)]
    pub fn default_text(self, command: Command) -> Option<String> {
        if self.is_tried_by(command) {
            return Some("each is tried on a trace".into());
        }
        let words = command.defaults().slot(self).words()?;
        let is_by_extension = self == Self::Format && self.arity(command) == Arity::One;
        (!words.is_empty() && self.arity(command) != Arity::Switch && !is_by_extension)
            .then(|| join(words.iter().map(|word| word.display()), ","))
    }

    /// Whether the command tries every value unless one is given, so that even the default matters.
    fn is_tried_by(self, command: Command) -> bool {
        let conventions = [Self::Solver, Self::Order, Self::Visited, Self::GoalTest, Self::Ties];
        command == Command::Grade && conventions.contains(&self)
    }
}

impl Settings {
    /// Only the settings on which the command's files depend.
    pub(crate) fn recorded(mut self, command: Command) -> Self {
        self.keep(|setting| command.recorded().any(|it| it == setting));
        self
    }

    /// `mazerender COMMAND INPUT... FLAG...`, for a POSIX shell.
    pub(crate) fn command_line(&self, command: Command) -> String {
        let named = self.inputs.iter().chain(&self.answer_files).flatten();
        let inputs = named.map(|it| format!(" {}", path_word(it.name())));
        format!("mazerender {command}{}{}", join(inputs, ""), self.flags(command))
    }

    /// Each flag that the command's files depend on, with a space before it, but for defaults.
    pub(crate) fn flags(&self, command: Command) -> String {
        let defaults = command.defaults();
        let mut flags = String::new();
        for setting in command.recorded().filter(|&setting| setting != Setting::Inputs) {
            let Some(mut words) = self.words(setting) else { continue };
            let is_spelled = setting.declaration().always || setting.is_tried_by(command);
            if !is_spelled && defaults.words(setting).as_ref() == Some(&words) {
                continue;
            }
            let (flag, arity) = (setting.flag(), self.slot(setting).arity());
            if arity == Arity::List {
                words = vec![if words.is_empty() {
                    "none".into()
                } else {
                    words.join(OsStr::new(","))
                }];
            }
            flags.extend(words.iter().map(|word| match word.as_encoded_bytes() {
                _ if arity == Arity::Switch => format!(" --{flag}"),
                [b'-', ..] => format!(" --{flag}={}", shell_word(word)),
                _ => format!(" --{flag} {}", shell_word(word)),
            }));
        }
        flags
    }

    /// The setting for a sentence, such as `goal test put`, unless it has its default.
    pub(crate) fn in_words(&self, setting: Setting) -> Option<String> {
        let words = self
            .words(setting)
            .filter(|it| Some(it) != Self::defaults().words(setting).as_ref())?;
        let name = setting.name().replace('_', " ");
        Some(match self.slot(setting).arity() {
            Arity::Switch => name,
            _ => format!("{name} {}", printable(words.join(OsStr::new(",")).display())),
        })
    }

    /// How a run with these settings would differ from one with `other`, but for its inputs. A
    /// setting that an earlier release did not have counts as its default.
    pub(crate) fn differences(&self, other: &Self, command: Command) -> Vec<Message> {
        let both = [self, other].map(|settings| settings.clone().or(Self::defaults()));
        let compared = command.recorded().filter(|&setting| setting != Setting::Inputs);
        let difference = |setting| {
            let [ours, theirs] = both.each_ref().map(|it| match it.value(setting) {
                Json::Null => "unset".into(),
                json => {
                    json.as_str().map_or_else(|| json.to_string().replace('"', ""), String::from)
                }
            });
            (ours != theirs).then(|| message!(Setting: (setting), " is {ours}, not {theirs}"))
        };
        compared.filter_map(difference).collect()
    }

    fn words(&self, setting: Setting) -> Option<Vec<OsString>> {
        match setting {
            Setting::Size => self.size.as_ref().map(|_| words_of(&self.value(setting))),
            _ => self.slot(setting).words(),
        }
    }

    fn value(&self, setting: Setting) -> Json {
        let json = match &self.size {
            // A polar maze has only rings.
            Some(sizes) if setting == Setting::Size && self.shape() == Shape::Polar => {
                sizes.json_as(|size| size.rows.to_string())
            }
            _ => self.slot(setting).json(),
        };
        match json {
            Json::Array(mut one)
                if one.len() == 1 && setting.arity(Command::Batch) == Arity::One =>
            {
                one.remove(0)
            }
            json => json,
        }
    }
}

/// A map from each setting's name. All that a batch records are there, and the others if given.
impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_written = |&&setting: &&Setting| {
            self.has(setting) || Command::Batch.recorded().any(|it| it == setting)
        };
        let written = Setting::ALL.iter().filter(is_written);
        serializer.collect_map(written.map(|&setting| (setting.name(), self.value(setting))))
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut settings = Self::default();
        for (key, value) in Map::deserialize(deserializer)?.into_iter().filter(|it| !it.1.is_null())
        {
            settings.set_json(&key, &value).map_err(D::Error::custom)?;
        }
        Ok(settings)
    }
}

/// A path as an argument that cannot be taken for a flag.
pub(crate) fn path_word(path: &Path) -> String {
    let like_a_flag = matches!(path.as_os_str().as_encoded_bytes(), [b'-', _, ..]);
    shell_word(Path::new(if like_a_flag { "." } else { "" }).join(path).as_os_str())
}

/// One word that a shell reads back as exactly these bytes, on one line of printable text.
fn shell_word(word: &OsStr) -> String {
    let printable = word.to_str().filter(|text| !text.contains(is_unprintable));
    // A shell leaves commas alone outside braces, and a list reads better without quotes.
    let quoted = printable.and_then(|text| {
        let pieces = text.split(',').map(shlex::try_quote);
        let is_plain =
            pieces.zip(text.split(',')).all(|(quoted, it)| quoted.is_ok_and(|q| q == it));
        if is_plain { Some(text.into()) } else { shlex::try_quote(text).ok() }
    });
    quoted.map_or_else(|| format!("$'{}'", word.as_encoded_bytes().escape_ascii()), String::from)
}
