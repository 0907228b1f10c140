//! What must hold for any input.

use mazerender::Loader;

/// Loading never panics, every message is one line, and every passage leads both ways.
pub fn check(loader: Loader, bytes: &[u8]) {
    match loader.max_cells(1 << 16).max_pixels(1 << 16).load("input", bytes) {
        Err(error) => assert!(!error.to_string().contains('\n')),
        Ok(loaded) => {
            assert!(loaded.warnings().iter().all(|warning| !warning.contains('\n')));
            let maze = loaded.puzzle().maze();
            assert!(maze.cells().all(|a| maze.neighbours(a).all(|b| maze.is_open(b, a))));
        }
    }
}
