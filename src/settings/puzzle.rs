//! The settings that belong to a puzzle once it is made, and those that may still be chosen.

use super::{Command, Setting, Settings, config::Origins};

impl Setting {
    /// Whether it decides a maze or its ends, and so cannot change for an
    /// [`Instance`](crate::Instance).
    #[doc(hidden)]
    pub fn decides_puzzle(self) -> bool {
        matches!(self.heading(), Some("Maze" | "Input"))
            || matches!(
                self,
                Self::Inputs | Self::Endpoints | Self::Start | Self::Target | Self::Exits
            )
    }
}

impl Settings {
    /// Only the settings that decide one puzzle, with its moves and the limits.
    pub(crate) fn of_puzzle(mut self) -> Self {
        let is_default = |it: Setting| {
            it.applies_to(Command::Check) && matches!(it.heading(), Some("Search" | "Limits"))
        };
        self.keep(|it| (it.decides_puzzle() && it.applies_to(Command::Render)) || is_default(it));
        Self { origins: Origins::default(), ..self }
    }

    /// Without the settings that decide a puzzle.
    pub(crate) fn without_puzzle(mut self) -> Self {
        self.keep(|it| !it.decides_puzzle());
        self.origins.retain(|it| !it.decides_puzzle());
        self
    }
}
