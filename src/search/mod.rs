//! Solving mazes.

mod ends;
mod farthest;
mod order;

pub(crate) use ends::{Declared, Placed};
pub use ends::{Endpoints, Ends, Exits};
pub use order::Order;
