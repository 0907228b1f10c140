//! Ctrl-C and SIGTERM. Every file is whole or a draft at all times, so the process ends at once.

use std::{
    io::{self, IsTerminal, Write},
    sync::{Mutex, OnceLock},
};

use super::{Exit, console, watch};
use crate::output;

/// Held from the signal until the process ends.
static ENDING: Mutex<()> = Mutex::new(());
static ADVICE: OnceLock<&str> = OnceLock::new();

pub(super) fn install() {
    // Without a handler a signal still ends the process, and the next run removes the drafts.
    let _ = ctrlc::set_handler(|| {
        let _ending = ENDING.lock();
        watch::restore_terminal();
        output::abandon();
        if let Some(advice) = ADVICE.get() {
            if io::stderr().is_terminal() {
                let _ = writeln!(io::stderr());
            }
            console::note(advice);
        }
        std::process::exit(Exit::Interrupted as i32);
    });
}

/// Sets what to tell the user after an interruption.
pub(super) fn advise(advice: &'static str) {
    let _ = ADVICE.set(advice);
}

/// Never returns if a signal is being handled, whose clean-up may be why the command failed.
pub(super) fn wait_if_ending() {
    drop(ENDING.lock());
}
