//! The command line: the only place that knows clap, prints or exits. A file per command.

mod batch;
mod check;
mod console;
mod experiment;
mod flags;
mod generate;
mod help;
mod interrupt;
mod merge;
mod render;
mod single;
mod solve;
mod watch;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::job::RunError;

/// Generate or load mazes, solve them with DFS and BFS, and draw the searches.
#[derive(Parser)]
#[command(name = "mazerender", version, max_term_width = 100, after_help = help::OVERVIEW)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Batch(batch::Args),
    Render(render::Args),
    Generate(generate::Args),
    Solve(solve::Args),
    Watch(watch::Args),
    Experiment(experiment::Args),
    Check(check::Args),
    Merge(merge::Args),
    /// Print the completions for a shell
    Completions {
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

/// The exit statuses, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    /// No way through, a flaw, or a warning under `--strict`.
    No = 1,
    Error = 2,
    Interrupted = 130,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Run(RunError),
    #[error("cannot write to standard output: {0}")]
    Stdout(io::Error),
}

impl<E: Into<RunError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Run(error.into())
    }
}

/// A call that cannot be carried out as it stands.
fn refusal(why: impl Into<String>) -> Failure {
    RunError::Refused(why.into()).into()
}

/// Runs the command that the process was called with.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    interrupt::install();
    let outcome = match command {
        Command::Batch(args) => args.run(),
        Command::Render(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Watch(args) => args.run(),
        Command::Experiment(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Merge(args) => args.run(),
        Command::Completions { shell } => help::completions(shell),
        Command::Man => help::man(),
    };
    interrupt::wait_if_ending();
    let exit = outcome.unwrap_or_else(|failure| {
        console::error(&failure);
        Exit::Error
    });
    ExitCode::from(exit as u8)
}
