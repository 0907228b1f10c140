//! What a user chooses, whether by flags, a config file or a program: one [`Settings`].

mod config;
mod coords;
mod declare;
mod paper;
mod puzzle;
mod recorded;
mod shard;
mod sizes;
mod span;
mod splits;
mod table;
mod types;
mod value;

use std::ffi::OsStr;

pub use coords::Coords;
pub use paper::{Answers, Paper, PerPage};
pub(crate) use recorded::path_word;
pub use shard::Shard;
pub use sizes::Sizes;
pub use span::Span;
pub use splits::Splits;
pub use table::{Setting, Settings};
pub use types::{After, AnswerKind, Command, Dots, InputPath, List, Report};
pub use value::Arity;

use crate::{Message, Size, message::message, names::ParseError};

/// Pairs that contradict each other.
const EXCLUSIVE: [(Setting, Setting); 5] = [
    (Setting::Names, Setting::Count),
    (Setting::Terrain, Setting::Costs),
    (Setting::Endpoints, Setting::Start),
    (Setting::Endpoints, Setting::Target),
    (Setting::Check, Setting::Resume),
];

impl Settings {
    /// Sets a setting from the words that a user would type for it. A switch takes `true`.
    pub fn set(
        &mut self,
        setting: Setting,
        words: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<(), ParseError> {
        let words: Vec<_> = words.into_iter().collect();
        let words: Vec<_> = words.iter().map(AsRef::as_ref).collect();
        if words.iter().any(|word| word.is_empty()) {
            return Err(ParseError("it is empty; give it a value, or leave it out".into()));
        }
        self.slot_mut(setting).set(&words)
    }

    /// These settings, and those of `base` that they neither replace nor contradict. A colour or a
    /// word replaces only that of its own key.
    pub fn over(mut self, mut base: Self) -> Self {
        add_other_entries(&mut self.color, &base.color);
        add_other_entries(&mut self.word, &base.word);
        let contradicted = EXCLUSIVE.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        for (_, theirs) in contradicted.filter(|&(ours, _)| self.has(ours)) {
            base.slot_mut(theirs).clear();
        }
        if self.inputs.is_some() {
            base.keep(|setting| setting.declaration().for_inputs != Some(false));
        }
        base.origins.retain(|setting| self.slot(setting).json().is_null());
        let origins = std::mem::take(&mut base.origins).or(self.origins.clone());
        Self { origins, ..self.or(base) }
    }

    /// The settings that apply to a command, with its own defaults, unless they contradict.
    pub(crate) fn for_command(&self, command: Command) -> Result<Self, Message> {
        let mut settings = self.clone();
        settings.keep(|setting| setting.applies_to(command));
        settings.check_together(command).map_err(|message| self.locate(message))?;
        Ok(settings.or(command.own_defaults()))
    }

    /// With a default in each field that has one, but for those that do nothing to these mazes.
    pub(crate) fn filled(self) -> Self {
        let (loads, mut settings) = (self.inputs.is_some(), self.or(Self::defaults()));
        settings.keep(|setting| setting.declaration().for_inputs != Some(!loads));
        settings
    }

    /// The reports to write. `all` leaves out LaTeX, since a `report.tex` in the folder is so often
    /// the user's own.
    pub(crate) fn reports(&self) -> Vec<Report> {
        self.report().among(&[Report::Html, Report::Md])
    }

    /// Only the settings that decide which mazes there are, with their ends and their moves.
    pub(crate) fn of_mazes(mut self) -> Self {
        self.keep(|it| {
            it.applies_to(Command::Check) || it.heading() == Some("Maze") || it == Setting::Count
        });
        self
    }

    /// Like [`Self::of_mazes`], with those that choose among them and share them out.
    pub(crate) fn of_chosen_mazes(self) -> Self {
        let Self { steps, difficulty, distinct, shard, .. } = self;
        Self { steps, difficulty, distinct, shard, ..self.of_mazes() }
    }

    fn check_together(&self, command: Command) -> Result<(), Message> {
        if let Some(&(a, b)) = EXCLUSIVE.iter().find(|&&(a, b)| self.has(a) && self.has(b)) {
            return Err(
                message!(Setting: (a), " and ", (b), " contradict each other; leave one out"),
            );
        }
        if self.count == Some(0) {
            return Err(message!(Setting: Count, " is 0; use a whole number from 1 up"));
        }
        if self.size().is_range && command != Command::Book {
            return Err(
                message!(Setting: Size, " is a range, which only `mazerender book` takes; give one size"),
            );
        }
        if command == Command::Experiment && self.size().is_bare_pair {
            let Size { rows, cols } = self.size().first();
            return Err(message!(Setting: "[{rows}, {cols}] could be one size or two in an \
                experiment; write \"{rows}x{cols}\" for one, or \"{rows},{cols}\" for two")
            .about(Some(Setting::Size)));
        }
        let generates = Setting::Generator.applies_to(command);
        for &setting in Setting::ALL.iter().filter(|&&setting| self.has(setting)) {
            let words = self.slot(setting).words().unwrap_or_default();
            let is_experiments = matches!(setting, Setting::Generator | Setting::Size);
            let is_one = matches!(&words[..], [word] if word != "all");
            return Err(match (setting.declaration().for_inputs, &self.inputs) {
                (Some(false), Some(_)) => message!(Setting: (setting),
                    " is for generated mazes, but a file is named; leave one of them out"),
                (Some(true), None) if generates => message!(Setting: (setting),
                    " says how to read a file, but none is named; name one, or leave it out"),
                _ if is_one || setting.arity(command) == self.slot(setting).arity() => continue,
                _ if self.origins.has(setting) && !is_experiments => continue,
                _ => {
                    let other = if is_experiments { "experiment" } else { "batch" };
                    let first = setting.choices(command).first().copied().unwrap_or_default();
                    let one = words
                        .first()
                        .filter(|&it| it != "all")
                        .map_or(first.into(), |it| it.to_string_lossy());
                    message!(Setting: "{command} takes only one {setting}, such as ",
                        ((setting, one.into_owned())), "; for several, use `mazerender {other}`")
                }
            });
        }
        Ok(())
    }

    /// Whether the setting is given, and is no switch that is off.
    pub(crate) fn has(&self, setting: Setting) -> bool {
        let slot = self.slot(setting);
        slot.words().is_some() && slot.json() != false
    }

    fn keep(&mut self, keeps: impl Fn(Setting) -> bool) {
        Setting::ALL.iter().filter(|&&it| !keeps(it)).for_each(|&it| self.slot_mut(it).clear());
    }
}

/// Puts the entries of `base` whose keys `own` lacks in front of its own, if it has any.
fn add_other_entries<K: Clone + PartialEq, V: Clone>(
    own: &mut Option<Vec<(K, V)>>,
    base: &Option<Vec<(K, V)>>,
) {
    let Some(own) = own else { return };
    let others = base.iter().flatten().filter(|(key, _)| own.iter().all(|it| it.0 != *key));
    *own = others.chain(own.iter()).cloned().collect();
}
