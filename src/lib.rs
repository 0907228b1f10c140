//! Generate or load mazes, solve them with DFS, BFS and others, and draw the searches.
//!
//! Data goes one way. A [`Recipe`] or a [`Loader`] gives a [`Maze`]; [`Ends`] make it a [`Puzzle`];
//! [`solve`] gives a [`Search`]; and a [`Figure`] or [`write_json`] turns that into bytes. A
//! [`Job`] does all of it for one maze, and a [`Batch`] or an [`Experiment`] for many, from the same
//! [`Settings`] as the program. A [`Grader`] checks someone else's answer, and a [`Grading`] many.
//! [`Mazes`] streams the mazes that meet a wish, a [`Book`] prints them, and a [`Dataset`] stores them.
//!
//! ```
//! use mazerender::{Ends, Figure, Generator, Order, Recipe, Seed, Shape, Size, Solver, Style, solve};
//!
//! let seed = Seed::new(7, 1);
//! let maze = Recipe::new(Generator::Backtracker, Shape::Square, Size::new(20, 20))?.generate(seed);
//! let puzzle = Ends::default().place(maze, seed)?;
//!
//! let searches = [Solver::Dfs, Solver::Bfs].map(|solver| solve(&puzzle, solver, Order::default()));
//! assert_eq!(searches[0].path(), searches[1].path(), "a perfect maze has one path");
//!
//! let mut svg = Vec::new();
//! Figure::new(&puzzle, &searches, &Style::default())?.write_svg(&mut svg)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default `cli` feature builds the program. A library user can turn it off.

mod answer;
mod batch;
mod book;
mod canvas;
mod choose;
mod dataset;
mod event;
mod experiment;
mod figure;
mod generate;
mod grade;
mod grading;
mod instance;
mod job;
mod load;
mod maze;
mod merge;
mod message;
mod names;
mod output;
mod parallel;
mod report;
mod run;
mod save;
mod search;
mod settings;
mod summary;
#[cfg(test)]
mod testing;

pub use batch::{Batch, find_mazes};
pub use book::{Book, Printed};
pub use canvas::{Color, Font};
pub use dataset::Dataset;
pub use event::{Event, Listener};
pub use experiment::{Experiment, Results};
pub use figure::{DrawError, Figure, Labels, Layer, Length, Role, Style, Theme, View, Word};
pub use generate::{Generator, Mask, Recipe, RecipeError, Seed};
pub use grade::{Grade, Grader, Sketch, Verdict};
pub use grading::{Graded, Grades, Grading};
pub use instance::{Drawing, Instance, Instances, Maker};
pub use job::{Job, Mazes, RunError, Solved};
pub use load::{Candidate, Dialect, LoadError, Loaded, Loader};
pub use maze::{Coord, Direction, Flaw, Kind, Maze, MazeError, Measures, Puzzle, Shape, Size};
pub use merge::merge;
pub use message::{Message, MessageKind};
pub use names::{ParseError, printable};
pub use output::{Comparison, WriteError, abandon_unfinished_files};
pub use save::{Format, Tiles, write_dot, write_json, write_steps, write_txt};
pub use search::{
    Action, Endpoints, Ends, Exits, Frontier, Heuristic, Location, LocationQueue, LogEntry, Moment,
    Moves, Order, OtherPuzzle, Queue, Replay, Rules, Search, Solver, Stack, Status, Ties, solve,
    solve_logged, solve_with,
};
pub use settings::{
    After, AnswerKind, Answers, Arity, Command, Coords, Dots, InputPath, List, Paper, PerPage,
    Report, Setting, Settings, Shard, Sizes, Span, Splits,
};
pub use summary::Tally;
