//! What a line of the table says about a setting, and the code that the table expands to.

use std::{fmt, str::FromStr};

use super::{Arity, Command, Setting, Settings};
use crate::{Format, names::ParseError};

#[derive(Clone, Copy)]
pub(super) struct Declaration {
    value_name: &'static str,
    heading: &'static str,
    commands: &'static [Command],
    short: Option<char>,
    /// The commands in which a list may have other than one item.
    lists: &'static [Command],
    /// The commands whose files depend on it, and so record it.
    pub recorded_by: &'static [Command],
    /// Whether a recorded command spells out even its default.
    pub always: bool,
    /// `Some(true)` if only loaded mazes have it, and `Some(false)` if only generated ones.
    pub for_inputs: Option<bool>,
}

/// A setting of these `commands`, which their help shows under `heading`.
pub(super) const fn flag(
    value_name: &'static str,
    heading: &'static str,
    commands: &'static [Command],
) -> Declaration {
    let (lists, recorded_by) = (commands, commands);
    Declaration {
        value_name,
        heading,
        commands,
        short: None,
        lists,
        recorded_by,
        always: false,
        for_inputs: None,
    }
}

impl Declaration {
    pub const fn short(self, letter: char) -> Self {
        Self { short: Some(letter), ..self }
    }

    pub const fn list_only_in(self, lists: &'static [Command]) -> Self {
        Self { lists, ..self }
    }

    pub const fn recorded_by(self, recorded_by: &'static [Command]) -> Self {
        Self { recorded_by, ..self }
    }

    pub const fn unrecorded(self) -> Self {
        self.recorded_by(&[])
    }

    pub const fn always(self) -> Self {
        Self { always: true, ..self }
    }

    pub const fn generated(self) -> Self {
        Self { for_inputs: Some(false), ..self }
    }

    pub const fn loaded(self) -> Self {
        Self { for_inputs: Some(true), ..self }
    }
}

/// Each line is the help, the [`Setting`], its field and type, any default, and its [`Declaration`].
macro_rules! declare {
    ($(
        $(#[doc = $help:literal])+
        $variant:ident $field:ident: $type:ty $(= $default:expr)?, $declaration:expr;
    )+) => {
        /// The name of one of the [`Settings`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $($(#[doc = $help])+ $variant,)+
        }

        /// All that a user can choose. A field that is `None` has its default, which the method of
        /// its name gives.
        ///
        /// ```
        /// use mazerender::{Setting, Settings, Size, Solver};
        ///
        /// let mut settings = Settings::default();
        /// settings.solver = Some([Solver::Bfs, Solver::Astar].into());
        /// settings.set(Setting::Size, ["12x18"])?;
        /// assert_eq!((settings.size().first(), settings.count()), (Size::new(12, 18), 10));
        /// # Ok::<(), mazerender::ParseError>(())
        /// ```
        #[derive(Clone, Debug, Default)]
        pub struct Settings {
            $($(#[doc = $help])+ pub $field: Option<$type>,)+
            pub(super) origins: Origins,
        }

        impl Setting {
            /// Every setting.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// Its field in [`Settings`], and its key in a config file and in `run.json`.
            pub fn name(self) -> &'static str {
                [$(stringify!($field)),+][self as usize]
            }

            /// One sentence on what it does.
            pub fn help(self) -> &'static str {
                [$(concat!($($help),+)),+][self as usize].trim_start()
            }

            pub(super) fn declaration(self) -> Declaration {
                const DECLARATIONS: &[Declaration] = &[$($declaration),+];
                DECLARATIONS[self as usize]
            }
        }

        impl Settings {
            $($(
                #[doc = concat!("The field `", stringify!($field), "`, or its default.")]
                pub fn $field(&self) -> $type {
                    self.$field.clone().unwrap_or_else(|| $default)
                }
            )?)+

            pub(super) fn defaults() -> Self {
                Self { $($($field: Some($default),)?)+ ..Self::default() }
            }

            pub(super) fn or(self, other: Self) -> Self {
                Self { $($field: self.$field.or(other.$field),)+ origins: self.origins }
            }

            pub(super) fn slot(&self, setting: Setting) -> &dyn Slot {
                match setting {
                    $(Setting::$variant => &self.$field,)+
                }
            }

            pub(super) fn slot_mut(&mut self, setting: Setting) -> &mut dyn Slot {
                match setting {
                    $(Setting::$variant => &mut self.$field,)+
                }
            }
        }
    };
}
pub(super) use declare;

impl Setting {
    /// Its flag without the two hyphens in front, such as `max-cells`.
    pub fn flag(self) -> String {
        self.name().replace('_', "-")
    }

    /// Whether the command takes it.
    pub fn applies_to(self, command: Command) -> bool {
        self.declaration().commands.contains(&command)
    }
}

/// What the help of the program and of the Python package is made from. It is no part of the API.
#[doc(hidden)]
impl Setting {
    /// The letter of its short flag, if it has one.
    pub fn short(self) -> Option<char> {
        self.declaration().short
    }

    /// The heading that it stands under in help, unless it is one of a command's main ones.
    pub fn heading(self) -> Option<&'static str> {
        Some(self.declaration().heading).filter(|heading| !heading.is_empty())
    }

    /// How many values it takes in this command.
    pub fn arity(self, command: Command) -> Arity {
        match Settings::default().slot(self).arity() {
            Arity::List if !self.declaration().lists.contains(&command) => Arity::One,
            arity => arity,
        }
    }

    /// What stands for its value in this command's help, such as `ROW,COL`.
    pub fn value_name(self, command: Command) -> &'static str {
        let name = self.declaration().value_name;
        if name == "LIST" && self.arity(command) == Arity::One { "NAME" } else { name }
    }

    /// The words that its value can be in this command, if they are few.
    pub fn choices(self, command: Command) -> Vec<&'static str> {
        let names = match (self, command) {
            (Self::Format, Command::Dataset) => return vec!["png", "none"],
            (Self::Format, Command::Grade) => Format::STILL.map(Format::name).into(),
            (Self::Labels, Command::Book | Command::Dataset) => vec!["coords"],
            _ => Settings::default().slot(self).choices(),
        };
        let is_list = self.arity(command) == Arity::List && !names.is_empty();
        [&names[..], if is_list { &["all", "none"][..] } else { &[] }].concat()
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Setting {
    type Err = ParseError;

    /// Takes a name or a flag's spelling of it, in either letter case.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.to_lowercase().replace('-', "_");
        let likeness = |it: &&Self| strsim::jaro_winkler(it.name(), &name);
        match Self::ALL.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(&nearest) if nearest.name() == name => Ok(nearest),
            nearest => {
                let nearest = nearest.map_or("", |nearest| nearest.name());
                Err(ParseError(format!("unknown setting {text:?}; the nearest is {nearest}")))
            }
        }
    }
}
