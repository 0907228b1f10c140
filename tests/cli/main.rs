//! The program, run as a user runs it.

mod backups;
mod batch;
mod book;
mod choosing;
mod classroom;
mod config;
mod costs;
mod dataset;
mod experiment;
mod explain;
mod figures;
mod finish;
mod freehand;
mod grade;
mod growth;
mod habits;
#[cfg(unix)]
mod interruption;
mod layout;
#[cfg(target_os = "linux")]
mod memory;
mod pairs;
mod player;
mod promises;
mod refusals;
mod released;
mod reports;
mod shards;
mod support;
#[cfg(unix)]
mod unix_files;
