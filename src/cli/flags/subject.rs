//! The flags of the commands that search a maze that is either loaded or generated.

use clap::Args;

use super::{EndsFlags, GeneratorFlag, InputFlags, OrderFlag, SolverFlag};
use crate::{cli::Failure, job::Job};

#[derive(Args)]
pub(in crate::cli) struct SubjectFlags {
    #[command(flatten)]
    pub maze: GeneratorFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    ends: EndsFlags,
    #[command(flatten)]
    order: OrderFlag,
    #[command(flatten)]
    solver: SolverFlag,
}

impl SubjectFlags {
    /// A job with these flags, whose seed and output are still to be set. It refuses the flags
    /// that would do nothing, given whether a file is named.
    pub fn job(&self, has_files: bool) -> Result<Job, Failure> {
        if has_files {
            self.maze.refuse_with_files()?
        } else {
            self.input.refuse_without_files()?
        }
        let (loader, solvers) = (self.input.loader(self.ends.ends()), self.solver.solvers()?);
        Ok(Job { loader, order: self.order.order, solvers, ..Job::default() })
    }
}
