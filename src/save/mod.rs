//! Writing mazes as text: a file per format.

mod dot;
mod json;
mod txt;

pub use dot::write_dot;
pub use json::write_json;
pub(crate) use json::write_json_with;
pub use txt::write_txt;
pub(crate) use txt::{Tiles, txt_warning};
