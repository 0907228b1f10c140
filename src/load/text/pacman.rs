//! Pac-Man layouts: rows of tiles in which a dot is a target and `G` is a ghost.

use super::sheet::{Role, Sheet};

/// Whether there is a Pac-Man, and either the game's own walls or one dot among spaces.
pub(super) fn is_layout(sheet: &Sheet, walls: &str) -> bool {
    let known = |c| walls.contains(c) || role(c) != Role::Unknown;
    let dots = sheet.count('.');
    sheet.count('P') + sheet.count('p') > 0
        && sheet.symbols().iter().all(|symbol| known(symbol.char()))
        && (walls == "%" && dots > 0 || dots == 1 && sheet.count(' ') > 1)
}

pub(super) fn role(c: char) -> Role {
    match c.to_ascii_uppercase() {
        'P' => Role::Start,
        '.' => Role::Target,
        // Capsules, and ghosts by letter or by number.
        ' ' | 'O' | 'G' | '1'..='4' => Role::Floor,
        _ => Role::Unknown,
    }
}
