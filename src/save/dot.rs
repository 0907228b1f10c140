//! The maze as a Graphviz graph.

use std::io::{self, Write};

use crate::maze::{Geometry, Puzzle};

/// Writes a Graphviz graph with a node for each cell and an edge for each passage.
///
/// The nodes carry their positions, so `neato` draws the graph in the maze's shape.
pub fn write_dot(puzzle: &Puzzle, mut out: impl Write) -> io::Result<()> {
    let maze = puzzle.maze();
    writeln!(out, "graph maze {{\nnode [shape=circle, fixedsize=true, width=0.6, fontsize=10];")?;
    for cell in maze.cells() {
        let centre = maze.grid().centre(cell);
        writeln!(out, "\"{cell}\" [pos=\"{:.2},{:.2}!\"];", centre.x, -centre.y)?;
    }
    writeln!(out, "\"{}\" [style=bold, color=darkgreen];", puzzle.start())?;
    for target in puzzle.targets() {
        writeln!(out, "\"{target}\" [shape=diamond, color=purple];")?;
    }
    for cell in maze.cells() {
        for next in maze.neighbours(cell).filter(|&next| next > cell) {
            writeln!(out, "\"{cell}\" -- \"{next}\";")?;
        }
    }
    writeln!(out, "}}")
}
