//! `mazerender render`

use std::path::PathBuf;

use super::{
    Exit, Failure,
    console::Console,
    flags::{
        EndsFlags, FigureFlags, GeneratorFlag, IndexFlag, InputFlags, Noise, OrderFlag, SolverFlag,
    },
    single::{FormatFlag, Subject},
};
use crate::job::Job;

const EXAMPLES: &str = "\
Examples:
  mazerender render maze.txt -o maze.png
  mazerender render --seed 7 --index 42 --theme print -o figure.pdf
  mazerender render --shape polar --size 12 --solver bfs,astar -o search.gif";

/// Draw one maze, loaded or generated, with its searches
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The maze to load; - is standard input. With none, one is generated
    file: Option<PathBuf>,
    /// The file to write, whose extension picks the format; - is standard output
    #[arg(short, long, value_name = "FILE", visible_alias = "out")]
    output: PathBuf,
    #[command(flatten)]
    format: FormatFlag,
    /// Add the order of exploring to the JSON
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    maze: GeneratorFlag,
    #[command(flatten)]
    index: IndexFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    ends: EndsFlags,
    #[command(flatten)]
    order: OrderFlag,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    figure: FigureFlags,
    #[command(flatten)]
    noise: Noise,
}

impl Args {
    pub fn run(self) -> Result<Exit, Failure> {
        let (console, loader, index) =
            (Console::new(self.noise), self.input.loader(self.ends.ends()), self.index.index);
        if self.file.is_none() {
            self.input.refuse_without_files()?;
        }
        let mut job = Job {
            style: self.figure.style(loader.max_pixels)?,
            loader,
            seed: 0,
            order: self.order.order,
            solvers: self.solver.solvers()?,
            formats: vec![self.format.for_file(&self.output)?],
            trace: self.trace,
        };
        job.check_trace()?;
        Subject::new(self.file.as_deref(), &self.maze, index, &mut job, &console)?.write(
            &job,
            index,
            &self.output,
            &console,
        )
    }
}
