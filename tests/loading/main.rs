//! Loading mazes through the library.

mod public_files;
