//! Random mazes, and short ways to load and to compare.

use std::{fs, path::Path};

use mazerender::{Coord, Generator, Loaded, Loader, Maze, Puzzle, Recipe, Seed, Shape, Size};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Room mazes of any generator, with and without loops.
pub fn mazes(sides: std::ops::Range<u32>) -> impl Strategy<Value = Maze> {
    let generators = proptest::sample::select(Generator::ALL);
    let braids = prop_oneof![Just(0.0), Just(0.4)];
    (sides.clone(), sides, generators, braids, any::<u32>()).prop_map(
        |(rows, cols, generator, braid, seed)| {
            let recipe = Recipe::new(generator, Shape::Square, Size::new(rows, cols)).unwrap();
            recipe.braid(braid).unwrap().generate(Seed::new(seed.into(), 1))
        },
    )
}

pub fn maze(shape: Shape, rows: u32, cols: u32) -> Maze {
    Recipe::new(Generator::Kruskal, shape, Size::new(rows, cols)).unwrap().generate(Seed::new(7, 1))
}

/// A room maze from its top left to its bottom right.
pub fn cornered(maze: &Maze) -> Puzzle {
    let Size { rows, cols } = maze.size();
    Puzzle::new(maze.clone(), Coord::new(0, 0), [Coord::new(rows - 1, cols - 1)]).unwrap()
}

/// A room maze as tiles, open above its first room and right of its last.
pub fn tiled(rooms: &Maze) -> Puzzle {
    let size = Size::new(2 * rooms.size().rows + 1, 2 * rooms.size().cols + 1);
    let ends = [Coord::new(0, 1), Coord::new(size.rows - 2, size.cols - 1)];
    let maze = Maze::tiles(size, |at @ Coord { row, col }| {
        let before = Coord::new(row.wrapping_sub(1) / 2, col.wrapping_sub(1) / 2);
        let is_room = row % 2 == 1 && col % 2 == 1;
        !(is_room || ends.contains(&at) || rooms.is_open(before, Coord::new(row / 2, col / 2)))
    });
    Puzzle::new(maze.unwrap(), ends[0], [ends[1]]).unwrap()
}

pub fn load(bytes: impl AsRef<[u8]>) -> Loaded {
    Loader::default().load("maze", bytes.as_ref()).unwrap_or_else(|error| {
        panic!("{error}\n{:.2000}", std::str::from_utf8(bytes.as_ref()).unwrap_or_default())
    })
}

/// The puzzle in a file that must leave nothing open.
#[track_caller]
pub fn load_clean(bytes: impl AsRef<[u8]>) -> Puzzle {
    let loaded = load(&bytes);
    let shown = || std::str::from_utf8(bytes.as_ref()).unwrap_or_default();
    assert!(loaded.warnings().is_empty(), "{:?}\n{:.2000}", loaded.warnings(), shown());
    loaded.into_puzzle()
}

#[track_caller]
pub fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let loaded = Loader::default().load("maze", bytes.as_ref());
    loaded.map(|it| (it.dialect(), it.puzzle().maze().size())).unwrap_err().to_string()
}

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)).unwrap()
}
