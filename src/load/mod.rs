//! Reading mazes from files.
