//! Taking over the terminal, and giving it back.

use std::{
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    execute, queue,
    style::{Print, ResetColor},
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};

use crate::cli::console::colors_allowed;

/// Whether the terminal is taken over. Held while drawing, so that a signal waits for the frame.
static TAKEN: Mutex<bool> = Mutex::new(false);

fn taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the terminal has to offer.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub columns: u32,
    pub lines: u32,
    pub colors: bool,
}

impl Window {
    pub fn now() -> Self {
        let (columns, lines) =
            terminal::size().ok().filter(|&(columns, _)| columns > 0).unwrap_or((80, 24));
        Self { columns: columns.into(), lines: lines.into(), colors: colors_allowed() }
    }
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub(super) struct Screen {
    shown: Vec<String>,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let screen = Self { shown: Vec::new() };
        let mut taken = taken();
        terminal::enable_raw_mode()?;
        *taken = true;
        execute!(io::stdout(), EnterAlternateScreen, Hide, terminal::DisableLineWrap)?;
        Ok(screen)
    }

    /// Draws the lines that differ from those on the screen.
    pub fn show(&mut self, lines: Vec<String>) -> io::Result<()> {
        let mut out = Vec::new();
        if lines.len() != self.shown.len() {
            self.forget();
            queue!(out, Clear(ClearType::All))?;
        }
        for (row, line) in
            lines.iter().enumerate().filter(|&(row, line)| self.shown.get(row) != Some(line))
        {
            queue!(out, MoveTo(0, row as u16), Clear(ClearType::UntilNewLine), Print(line))?;
        }
        self.shown = lines;
        let taken = taken();
        if *taken {
            io::stdout().write_all(&out)?;
        }
        io::stdout().flush()
    }

    /// Makes the next frame draw everything.
    pub fn forget(&mut self) {
        self.shown.clear();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Gives the terminal back, if it is taken over.
pub(in crate::cli) fn restore() {
    let mut taken = taken();
    if std::mem::take(&mut *taken) {
        let _ = execute!(
            io::stdout(),
            ResetColor,
            terminal::EnableLineWrap,
            Show,
            LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}
