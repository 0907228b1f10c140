//! The flags of each command, made from the library's settings.

use std::{
    ffi::{OsStr, OsString},
    path::PathBuf,
};

use clap::{
    Arg, ArgAction, ArgMatches,
    builder::{OsStringValueParser, PossibleValue, TypedValueParser},
    value_parser,
};
use mazerender::{Arity, Command, Setting, Settings};

use super::{Failure, help, refusal};

const CONFIG: &str = "config";
const SHARDS: &str = "shards";

pub(super) fn program() -> clap::Command {
    let shell = Arg::new("shell").value_name("SHELL").required(true);
    let completions = clap::Command::new("completions").about("Print the completions for a shell");
    clap::Command::new("mazerender")
        .about("Generate or load mazes, solve them with DFS and BFS, and draw the searches")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .after_help(help::OVERVIEW)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Command::ALL.iter().copied().map(subcommand))
        .subcommand(completions.arg(shell.value_parser(value_parser!(clap_complete::Shell))))
        .subcommand(clap::Command::new("man").about("Print the manual page"))
}

fn subcommand(command: Command) -> clap::Command {
    let (about, examples) = help::of(command);
    let config =
        Arg::new(CONFIG).long(CONFIG).value_name("FILE").value_parser(value_parser!(PathBuf));
    let shards = Arg::new(SHARDS).value_name("DIR").required(true).num_args(1..);
    let shards = shards.value_parser(value_parser!(PathBuf));
    clap::Command::new(command.name())
        .about(about)
        .after_help(examples)
        .args(settings_of(command).map(|setting| argument(setting, command)))
        .arg(config.help("Settings as TOML, or an earlier run.json; flags win over them"))
        .args(
            (command == Command::Merge)
                .then(|| shards.help("The --out folder of every shard, in any order")),
        )
}

fn settings_of(command: Command) -> impl Iterator<Item = Setting> {
    Setting::ALL.iter().copied().filter(move |setting| setting.applies_to(command))
}

fn argument(setting: Setting, command: Command) -> Arg {
    let help = match (setting.default_text(command), help::of_setting(setting, command)) {
        (Some(default), help) => {
            format!("{} [default: {default}]", help.split(" [default").next().unwrap_or(help))
        }
        (None, help) => help.into(),
    };
    let arg = Arg::new(setting.name()).help(help).help_heading(setting.heading());
    let arg = arg.hide_short_help(!help::is_common(setting, command));
    let flag = arg.clone().long(setting.flag()).short(setting.short());
    let valued = |arg: Arg| {
        arg.value_name(setting.value_name(command)).value_parser(Checked(setting, command))
    };
    let arg = match (setting, command) {
        (Setting::Inputs, Command::Batch | Command::Book) => {
            valued(arg).action(ArgAction::Append).num_args(1..)
        }
        (Setting::Inputs, Command::Grade) => {
            valued(arg).value_name("MAZE").required_unless_present(CONFIG)
        }
        (Setting::AnswerFiles, _) => {
            valued(arg).action(ArgAction::Append).num_args(1..).required_unless_present(CONFIG)
        }
        (Setting::Inputs, _) => {
            let arg = valued(arg).value_name("FILE");
            if command != Command::Check {
                return arg;
            }
            arg.action(ArgAction::Append).num_args(1..).required_unless_present(CONFIG)
        }
        _ => match setting.arity(command) {
            Arity::Switch => flag.action(ArgAction::SetTrue),
            Arity::One => valued(flag).allow_negative_numbers(true),
            _ => valued(flag).action(ArgAction::Append),
        },
    };
    match (setting, command) {
        (Setting::Output, Command::Render | Command::Book) => {
            arg.visible_alias("out").required_unless_present(CONFIG)
        }
        (Setting::Output, _) => arg.visible_alias("out"),
        (Setting::Wall, _) => arg.allow_hyphen_values(true),
        _ => arg,
    }
}

/// The command's flags, over those of any config file.
pub(super) fn settings(command: Command, matches: &ArgMatches) -> Result<Settings, Failure> {
    let mut settings = Settings::default();
    let is_given = |setting: &Setting| {
        matches.value_source(setting.name()) == Some(clap::parser::ValueSource::CommandLine)
    };
    for setting in settings_of(command).filter(is_given) {
        let words = matches.get_raw(setting.name()).into_iter().flatten();
        settings
            .set(setting, words)
            .map_err(|why| refusal(format!("--{}: {why}", setting.flag())))?;
    }
    Ok(match matches.get_one::<PathBuf>(CONFIG) {
        Some(path) => settings.over(Settings::from_file(path)?),
        None => settings,
    })
}

pub(super) fn shards(matches: &ArgMatches) -> Vec<&PathBuf> {
    matches.get_many(SHARDS).into_iter().flatten().collect()
}

/// Has the library check a value, so that clap names the flag, and lists the choices for help.
#[derive(Clone)]
struct Checked(Setting, Command);

impl TypedValueParser for Checked {
    type Value = OsString;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&Arg>,
        word: &OsStr,
    ) -> Result<OsString, clap::Error> {
        let setting = self.0;
        let check = move |word: OsString| Settings::default().set(setting, [&word]).map(|()| word);
        OsStringValueParser::new().try_map(check).parse_ref(command, flag, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = self.0.choices(self.1);
        (!choices.is_empty()).then(|| Box::new(choices.into_iter().map(PossibleValue::new)) as _)
    }
}
