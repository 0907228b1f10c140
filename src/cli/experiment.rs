//! `mazerender experiment`

use mazerender::{Experiment, Settings};

use super::{Console, Exit, Failure, compare, console};

pub(super) fn run(settings: &Settings, console: &Console) -> Result<Exit, Failure> {
    let experiment = Experiment::new(settings)?;
    if settings.check() {
        let (_, found) = console.follow(|listener| experiment.check(listener))?;
        let out = settings.out.clone().unwrap_or_default();
        return Ok(compare::tell(&found, &out, console)?.max(console.exit(false)));
    }
    let results = console.follow(|listener| experiment.run(listener))?;
    console::print(|to| {
        if settings.json() {
            writeln!(to, "{}", results.to_json())
        } else {
            write!(to, "{results}")
        }
    })?;
    settings.out.iter().for_each(|out| console.note(format!("the files are in {}", out.display())));
    Ok(console.exit(false))
}
