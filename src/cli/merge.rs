//! `mazerender merge`

use std::path::PathBuf;

use super::{Exit, Failure, batch::summarise, console::Console, flags::Noise, interrupt};
use crate::batch::merge;

const EXAMPLES: &str = "\
Examples:
  mazerender batch --count 1000 --seed 7 --shard 1/2 --out part-1/
  mazerender batch --count 1000 --seed 7 --shard 2/2 --out part-2/
  mazerender merge part-1/ part-2/ --out out/";

/// Join the shards of one batch into the folder that an unsplit run would write
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The --out folder of every shard, in any order
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// The folder to write into
    #[arg(short, long, value_name = "DIR", default_value = "out")]
    out: PathBuf,
    #[command(flatten)]
    noise: Noise,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let console = Console::new(self.noise);
        interrupt::advise("interrupted; the shards are untouched, so merge them again");
        let merged = merge(&self.shards, &self.out, &|event| console.listen(event));
        console.end_progress();
        let (tally, record) = merged?;
        summarise(&console, &tally, record.seed(), &self.out, &record.list("report"))
    }
}
