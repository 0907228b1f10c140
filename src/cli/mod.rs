//! The command line: the only place that knows clap, prints or exits.

mod arguments;
mod batch;
mod book;
mod check;
mod compare;
mod console;
mod experiment;
mod grade;
mod help;
mod interrupt;
mod render;
mod solve;
mod watch;

use std::{ffi::OsString, io};

use clap::ArgMatches;
use console::Console;
use mazerender::{Command, RunError};

/// The exit statuses, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    /// No way through, a flaw, a wrong answer, a stale file, or a warning under `--strict`.
    No = 1,
    Error = 2,
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Run(RunError),
    /// A call that cannot be carried out as it stands.
    #[error("{0}")]
    Call(String),
    #[error("cannot write to standard output: {0}")]
    Stdout(io::Error),
}

impl<E: Into<RunError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Run(error.into())
    }
}

fn refusal(why: impl Into<String>) -> Failure {
    Failure::Call(why.into())
}

/// Runs the command with these arguments, of which the first is the program, and gives its exit status.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let matches = arguments::program().get_matches_from(arguments);
    interrupt::install();
    let outcome = match matches.subcommand() {
        Some(("completions", matches)) => help::completions(matches),
        Some((name, matches)) if let Ok(command) = name.parse() => run(command, matches),
        _ => help::man(),
    };
    interrupt::wait_if_ending();
    let exit = outcome.unwrap_or_else(|failure| {
        console::error(&failure);
        Exit::Error
    });
    exit as u8
}

fn run(command: Command, matches: &ArgMatches) -> Result<Exit, Failure> {
    let settings = arguments::settings(command, matches)?;
    let console = &Console::new(&settings);
    match command {
        Command::Batch => batch::run(&settings, console),
        Command::Merge => batch::merge(&arguments::shards(matches), &settings, console),
        Command::Solve => solve::run(settings, console),
        Command::Watch => watch::run(settings, console),
        Command::Experiment => experiment::run(&settings, console),
        Command::Check => check::run(&settings, console),
        Command::Grade => grade::run(&settings, console),
        Command::Book => book::run(&settings, console),
        Command::Dataset => batch::dataset(&settings, console),
        _ => render::run(command, &settings, console),
    }
}
