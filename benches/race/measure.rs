//! Building the contestants, and timing whole processes.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// The first argument with which this program runs itself to time one command.
pub const AS_TIMER: &str = "time";

/// A program and its arguments, in which `OUT` stands for a fresh folder.
pub type Entrant<'a> = (&'a Path, &'a str);

#[derive(Clone, Copy)]
pub struct Sample {
    /// User and system time.
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub peak_mib: f64,
    /// The largest picture written.
    pub picture_kb: f64,
}

/// Builds a package in a folder of its own under `target`, and gives the path of its program.
pub fn build(manifest: &str, program: &str, features: &str) -> Result<PathBuf> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join(program);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--locked", "--features", features, "--manifest-path"]);
    cargo
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join(manifest))
        .arg("--target-dir")
        .arg(&target);
    if !cargo.status()?.success() {
        return Err(format!("cannot build {program}").into());
    }
    Ok(target.join("release").join(program))
}

/// Runs one command and prints what it used. A process of its own does this, because the peak
/// memory of a process's children is that of the largest so far.
pub fn time(command: &[String]) -> Result {
    let began = Instant::now();
    if !Command::new(&command[0]).args(&command[1..]).stdout(Stdio::null()).status()?.success() {
        return Err(format!("{command:?} failed").into());
    }
    let (wall, usage) = (began.elapsed(), getrusage(UsageWho::RUSAGE_CHILDREN)?);
    let cpu = (usage.user_time() + usage.system_time()).num_microseconds();
    let kibibytes = usage.max_rss() / if cfg!(target_os = "macos") { 1024 } else { 1 };
    println!("{cpu} {} {kibibytes}", wall.as_micros());
    Ok(())
}

/// Runs the entrants in turn for so many rounds, and gives the medians of each.
pub fn alternate<const N: usize>(entrants: [Entrant; N], rounds: usize) -> Result<[Sample; N]> {
    // Nothing is deleted between runs: on some file systems that slows the making of new files.
    let scratch = tempfile::tempdir()?;
    let mut samples = [const { Vec::new() }; N];
    for round in 0..rounds {
        for (place, entrant) in entrants.iter().enumerate() {
            samples[place].push(sample(entrant, &scratch.path().join(format!("{round}-{place}")))?);
        }
    }
    Ok(samples.map(|samples| {
        let median = |value: fn(&Sample) -> f64| {
            let mut values: Vec<_> = samples.iter().map(value).collect();
            values.sort_by(f64::total_cmp);
            values[values.len() / 2]
        };
        Sample {
            cpu_ms: median(|it| it.cpu_ms),
            wall_ms: median(|it| it.wall_ms),
            peak_mib: median(|it| it.peak_mib),
            picture_kb: median(|it| it.picture_kb),
        }
    }))
}

fn sample((program, arguments): &Entrant, out: &Path) -> Result<Sample> {
    let arguments = arguments
        .split_whitespace()
        .map(|word| if word == "OUT" { out.as_os_str() } else { word.as_ref() });
    let timer = Command::new(env::current_exe()?)
        .arg(AS_TIMER)
        .arg(program)
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()?;
    let numbers: Vec<f64> =
        String::from_utf8(timer.stdout)?.split_whitespace().flat_map(str::parse).collect();
    let [cpu, wall, kibibytes] = numbers[..] else { return Err("a run failed".into()) };

    let files = fs::read_dir(out).into_iter().flatten().flatten();
    let pictures =
        files.filter(|file| file.path().extension().is_some_and(|it| it == "png" || it == "svg"));
    let largest =
        pictures.flat_map(|file| file.metadata()).map(|found| found.len()).max().unwrap_or(0);
    Ok(Sample {
        cpu_ms: cpu / 1e3,
        wall_ms: wall / 1e3,
        peak_mib: kibibytes / 1024.0,
        picture_kb: largest as f64 / 1e3,
    })
}
