//! `mazerender render` and `mazerender generate`

use std::path::Path;

use mazerender::{Command, Job, Settings, Status};

use super::{Console, Exit, Failure, compare, console, refusal};

pub(super) fn run(
    command: Command,
    settings: &Settings,
    console: &Console,
) -> Result<Exit, Failure> {
    // A check fails without a seed, so there is no drawn one to tell.
    let job = if settings.check() {
        Job::new(command, settings)?
    } else {
        console.job(command, settings)?
    };
    let output = job.settings().output.as_ref().ok_or_else(|| refusal("name a file with -o"))?;
    let (solved, exit) = match (output == Path::new("-"), settings.check()) {
        (true, true) => return Err(refusal("--check compares a file; name it with -o")),
        (true, false) => {
            let solved = console.follow(|listener| job.solve(listener))?;
            console::print(|out| solved.write(out))?;
            (solved, Exit::Done)
        }
        (false, true) => {
            let (solved, found) = console.follow(|listener| job.check(output, listener))?;
            (solved, compare::tell(&found, output, console)?)
        }
        (false, false) => (console.follow(|listener| job.save(output, listener))?, Exit::Done),
    };
    Ok(exit.max(console.exit(solved.searches().iter().any(|it| it.status() == Status::Unsolvable))))
}
