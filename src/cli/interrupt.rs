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

// Where a handler cannot be set, a signal still ends the process, and the next run removes the drafts.

/// SIGHUP is left as it is, so that `nohup` works.
#[cfg(unix)]
pub(super) fn install() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ]) {
        // A write past `ulimit -f` then fails with an error, and does not kill the process.
        let listen =
            move || signals.forever().filter(|&signal| signal != SIGXFSZ).for_each(|_| end());
        let _ = std::thread::Builder::new().spawn(listen);
    }
}

#[cfg(not(unix))]
pub(super) fn install() {
    let _ = ctrlc::set_handler(end);
}

fn end() {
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
}

/// Sets what to tell the user after an interruption.
pub(super) fn advise(advice: &'static str) {
    let _ = ADVICE.set(advice);
}

/// Never returns if a signal is being handled, whose clean-up may be why the command failed.
pub(super) fn wait_if_ending() {
    drop(ENDING.lock());
}
