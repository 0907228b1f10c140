//! The rows of `summary.csv`, and the statistics over many searches.

mod row;
mod stats;
mod tally;

pub(crate) use row::{Row, Rows, csv_line, header};
pub(crate) use stats::{BINS, Mean, Spread, Wins};
pub use tally::Tally;
