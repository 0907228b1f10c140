//! The flags that say how to read a file, and the limits on size.

use clap::Args;

use super::{at_least_one, one_of};
use crate::{
    cli::{Failure, refusal},
    load::{DEFAULT_MAX_CELLS, DEFAULT_MAX_PIXELS, Dialect, Loader},
    search::Ends,
};

#[derive(Args)]
#[command(next_help_heading = "Input")]
pub(in crate::cli) struct InputFlags {
    /// How the file is written [default: detected from its content]
    #[arg(long, value_name = "NAME", value_parser = one_of(Dialect::ALL, Dialect::name))]
    dialect: Option<Dialect>,
    /// What is wall: characters, a matrix's values, or dark or light in a picture [default: detected]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    wall: Option<String>,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(in crate::cli) struct LimitFlags {
    /// Refuse a maze of more cells
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_CELLS, value_parser = at_least_one)]
    max_cells: u64,
    /// Refuse to read or draw a picture of more pixels
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PIXELS, value_parser = at_least_one)]
    max_pixels: u64,
}

impl InputFlags {
    pub fn loader(&self, ends: Ends) -> Loader {
        Loader { dialect: self.dialect, wall: self.wall.clone(), ..self.limits.loader(ends) }
    }

    /// Refuses the flags that would do nothing to a generated maze.
    pub fn refuse_without_files(&self) -> Result<(), Failure> {
        let given = self.dialect.map(|_| "--dialect").or(self.wall.as_ref().map(|_| "--wall"));
        given.map_or(Ok(()), |flag| {
            Err(refusal(format!(
                "{flag} says how to read a file, but none is named; name one, or leave {flag} out"
            )))
        })
    }
}

impl LimitFlags {
    pub fn loader(&self, ends: Ends) -> Loader {
        Loader::default().max_cells(self.max_cells).max_pixels(self.max_pixels).ends(ends)
    }
}
