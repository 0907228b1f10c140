//! Generate or load mazes, solve them, and draw the searches.

mod canvas;
mod figure;
mod generate;
mod load;
mod maze;
mod names;
mod search;

pub use canvas::Color;
pub use figure::{DrawError, Figure, Layer, Role, Style, Theme};
pub use generate::{Generator, Mask, Recipe, RecipeError, Seed};
pub use load::{Dialect, LoadError, Loaded, Loader};
pub use maze::{Coord, Direction, Kind, Maze, MazeError, Measures, Puzzle, Shape, Size};
pub use names::ParseError;
pub use search::{
    Endpoints, Ends, Exits, Frontier, Location, LocationQueue, Order, Queue, Search, Solver, Stack,
    Status, solve, solve_with,
};
