//! Upper estimates of the memory that making and searching a maze take.
//!
//! A list that grows needs up to three times its content, since its room doubles and the old room
//! is freed only afterwards. How long a stack or a heap gets is a matter of chance, so those shares
//! are measured, and the tests hold each estimate to the real peak.

use crate::{
    Format,
    generate::{Generator, Recipe},
    maze::{Geometry, Grid, Shape},
    search::{Moment, Rules, Solver},
};

/// The bytes for tables and short lists, whatever the maze.
const FIXED: u64 = 64 << 10;
/// In a grid with a shorter side than this, one path or one frontier can hold most of the cells.
const NARROW: u32 = 32;

/// What is done with each maze.
#[derive(Clone, Copy)]
pub(crate) struct Usage<'a> {
    /// The solvers whose searches are kept. DFS and BFS are run in any case.
    pub solvers: &'a [Solver],
    pub formats: &'a [Format],
    /// Whether the kept searches list their cells in the order explored.
    pub traced: bool,
    /// Whether the ends are the farthest pair.
    pub farthest: bool,
    pub has_costs: bool,
    pub rules: Rules,
}

impl Usage<'_> {
    /// Whether the searches keep a log, which only the plain loop does.
    fn is_logged(self) -> bool {
        self.formats.iter().any(|it| it.is_replayed())
    }

    fn is_tuned(self) -> bool {
        let Rules { visited, goal_test, .. } = self.rules;
        [visited, goal_test] == [Moment::Take; 2]
            && !self.rules.has_diagonals()
            && !self.is_logged()
    }
}

/// What decides how long the lists of a search get.
#[derive(Clone, Copy)]
struct Ground {
    /// Whether DFS and BFS run the code that is tuned for squares.
    tuned: bool,
    narrow: bool,
    loops: bool,
}

/// The bytes for making one maze of the recipe, the maze included. If `masked`, also for cutting
/// out the mask, and for the outline that the recipe keeps.
pub(crate) fn generating(recipe: &Recipe, masked: bool) -> u64 {
    let (grid, narrow) = (&recipe.grid, is_narrow(&recipe.grid));
    let carving = match (recipe.generator, grid.shape()) {
        (Generator::Backtracker, Shape::Square) => either(narrow, 10, 6),
        (Generator::Backtracker, _) => either(narrow, 24, 12),
        (Generator::Kruskal, Shape::Hex) => 28,
        (Generator::Kruskal, _) => 20,
        (Generator::HuntAndKill, _) => either(narrow, 32, 16),
        (Generator::GrowingTree, _) => 16,
        (Generator::Prim, _) => 3,
        (Generator::Wilson, _) => 1,
        (Generator::Obstacles, _) => 7,
        (Generator::Eller, _) => 16_u64.div_ceil(grid.size().rows.into()),
        (Generator::AldousBroder | Generator::Division, _) => 0,
        (Generator::Sidewinder | Generator::BinaryTree, _) => 0,
    };
    let (braiding, cutting) = (either(recipe.braid > 0.0, 6, 0), either(masked, 5, 0));
    FIXED + grid.len() as u64 * (1 + u64::from(masked) + carving.max(braiding).max(cutting))
}

/// The bytes that a GIF of the generator needs beside its pixels: a second run, copies of the maze,
/// tints, and the cells that the generator holds or that make up a region.
pub(crate) fn animating(recipe: &Recipe) -> u64 {
    // The plain backtracker's stack is the most that watching adds to a run.
    generating(recipe, false) + recipe.grid.len() as u64 * (24 + 6 + 24)
}

/// The bytes for a maze on this grid, its ends and its searches, but not for a figure's pixels.
pub(crate) fn searching(grid: &Grid, may_loop: bool, usage: Usage) -> u64 {
    let ground = Ground {
        tuned: grid.shape() == Shape::Square && usage.is_tuned(),
        narrow: is_narrow(grid),
        loops: may_loop,
    };
    FIXED + grid.len() as u64 * per_cell(ground, usage)
}

/// Like [`searching`], for each cell of a maze that has not been read yet.
pub(crate) fn searching_per_cell(may_loop: bool, usage: Usage) -> u64 {
    per_cell(Ground { tuned: false, narrow: false, loops: may_loop }, usage)
}

fn per_cell(ground: Ground, usage: Usage) -> u64 {
    let Usage { solvers, formats, traced, farthest, has_costs, rules } = usage;
    // With diagonals, a cell is put from twice as many neighbours, and more.
    let puts = either(rules.has_diagonals(), 4, 1);
    let log = either(usage.is_logged(), puts * either(ground.loops, 48, 24), 0)
        + 80 * puts * u64::from(formats.contains(&Format::Csv));
    let has = |format| u64::from(formats.contains(&format));
    let is_tuned = |solver| ground.tuned && Solver::CLASSIC.contains(&solver);
    // A search has a byte of marks for each cell. Only the tuned ones size their trace beforehand.
    let record = |solver| 1 + either(traced, either(is_tuned(solver), 4, 8), 0);
    let kept =
        solvers.iter().map(|&it| record(it) + log + 5 * has(Format::Gif) + 4 * has(Format::Pdf));
    let running = Solver::classic_and(solvers).into_iter().map(|solver| {
        let unkept = u64::from(!solvers.contains(&solver));
        unkept + either(traced && !is_tuned(solver), 4, 0) + puts * frontier(solver, ground)
    });
    let path = u64::from(has(Format::Json) == 1 || has_costs || rules.has_diagonals())
        * either(ground.narrow, 24, 12);
    let searches = kept.sum::<u64>() + running.fold(path, u64::max);
    let ends = either(farthest, either(ground.loops, 56, 9), 0);
    // The maze, and the outline of a mask.
    2 + either(has_costs, 10, 0) + searches.max(ends)
}

/// The bytes for each cell that a solver needs only while it runs.
fn frontier(solver: Solver, Ground { tuned, narrow, loops }: Ground) -> u64 {
    match solver {
        Solver::Dfs if tuned => either(loops || narrow, 6, 2),
        Solver::Dfs if narrow => either(loops, 64, 32),
        Solver::Dfs => either(loops, 28, 5),
        Solver::Bfs | Solver::WallFollower => 1,
        Solver::Bidirectional => 2,
        Solver::Dijkstra => 22,
        Solver::Astar | Solver::Greedy if narrow => either(loops, 200, 100),
        Solver::Astar | Solver::Greedy => either(loops, 32, 26),
    }
}

fn is_narrow(grid: &Grid) -> bool {
    grid.size().rows.min(grid.size().cols) < NARROW
}

fn either(condition: bool, yes: u64, no: u64) -> u64 {
    if condition { yes } else { no }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::{Mask, Seed},
        maze::{Coord, Size},
        search::{Endpoints, Ends, Order, Problem},
    };

    const SEED: Seed = Seed::new(1, 1);

    /// The most bytes that `work` holds at once.
    fn peak<T>(work: impl FnOnce() -> T) -> u64 {
        allocation_counter::measure(|| drop(work())).bytes_max
    }

    /// Every generator on every shape, wide and narrow, with cell counts on both sides of a power
    /// of two. The random walks take too long on narrow grids.
    fn recipes() -> impl Iterator<Item = Recipe> {
        let sizes = |shape| match shape {
            Shape::Polar => vec![(104, 104), (125, 125)],
            _ => vec![(182, 182), (220, 220), (32, 1100), (1, 33_000), (2, 17_000), (11_000, 3)],
        };
        let grids = Shape::ALL
            .iter()
            .flat_map(move |&it| sizes(it).into_iter().map(move |size| (it, size)));
        grids.flat_map(|(shape, (rows, cols))| {
            let walks = [Generator::Wilson, Generator::AldousBroder];
            let generators =
                Generator::ALL.iter().filter(move |it| rows == cols || !walks.contains(it));
            generators.filter_map(move |&it| Recipe::new(it, shape, Size::new(rows, cols)).ok())
        })
    }

    fn name(recipe: &Recipe) -> String {
        let Recipe { generator, grid, braid, .. } = recipe;
        format!("{generator} {} {} braid {braid}", grid.shape(), grid.size())
    }

    /// Collects every estimate that is too low, so that one run shows them all.
    #[derive(Default)]
    struct Misses(Vec<String>);

    impl Misses {
        fn check(&mut self, recipe: &Recipe, what: &str, peak: u64, estimate: u64) {
            let [peak_each, each] = [peak, estimate].map(|it| it as f64 / recipe.grid.len() as f64);
            let miss = format!("{what}, {}: {peak_each:.1} > {each:.1} a cell", name(recipe));
            self.0.extend((peak > estimate).then_some(miss));
        }
    }

    #[test]
    fn every_generator_stays_within_its_estimate() {
        // Thin teeth on a bar: the most dead ends, and the longest corridors.
        let comb = Mask::new(Size::new(60, 60), |Coord { row, col }| row < 30 || col % 2 == 0);
        let mut misses = Misses::default();
        for recipe in recipes() {
            for recipe in [recipe.clone(), recipe.clone().braid(1.0).unwrap()] {
                let real = peak(|| recipe.generate(SEED));
                misses.check(&recipe, "plain", real, generating(&recipe, false));
            }
            if !recipe.generator.needs_rectangle() && recipe.grid.size().rows.abs_diff(150) < 50 {
                let real = peak(|| recipe.clone().mask(&comb).map(|it| it.generate(SEED)).unwrap());
                misses.check(&recipe, "masked", real, generating(&recipe, true));
            }
        }
        assert!(misses.0.is_empty(), "{}", misses.0.join("\n"));
    }

    #[test]
    fn every_solver_stays_within_its_estimate() {
        let mut misses = Misses::default();
        // These make the longest corridors, the most branches, and the most even mazes.
        let unlike = [Generator::Backtracker, Generator::Prim, Generator::BinaryTree];
        for recipe in recipes().filter(|it| unlike.contains(&it.generator)) {
            for braid in [0.0, 1.0] {
                let recipe = recipe.clone().braid(braid).unwrap();
                let puzzle = Ends::default().place(recipe.generate(SEED), SEED).unwrap();
                let maze = recipe.grid.len() as u64;
                for (&solver, traced) in Solver::ALL.iter().flat_map(|it| [(it, false), (it, true)])
                {
                    let formats = if traced { &[Format::Json][..] } else { &[] };
                    let usage = Usage {
                        solvers: &[solver],
                        formats,
                        traced,
                        farthest: false,
                        has_costs: false,
                        rules: Rules::default(),
                    };
                    let problem =
                        Problem { trace: traced, ..Problem::of(&puzzle, Order::default()) };
                    let real = peak(|| {
                        let search = problem.solve(solver);
                        traced.then(|| search.path())
                    });
                    let estimate = searching(&recipe.grid, braid > 0.0, usage);
                    misses.check(
                        &recipe,
                        &format!("{solver} traced {traced}"),
                        maze + real,
                        estimate,
                    );
                }
            }
        }
        assert!(misses.0.is_empty(), "{}", misses.0.join("\n"));
    }

    #[test]
    fn finding_the_farthest_ends_stays_within_its_estimate() {
        let usage = Usage {
            solvers: &[],
            formats: &[],
            traced: false,
            farthest: true,
            has_costs: false,
            rules: Rules::default(),
        };
        let (ends, mut misses) =
            (Ends::default().endpoints(Endpoints::Farthest), Misses::default());
        for recipe in recipes().filter(|it| it.generator == Generator::Prim) {
            for braid in [0.0, 0.01] {
                let recipe = recipe.clone().braid(braid).unwrap();
                let maze = recipe.generate(SEED);
                let real = peak(|| ends.place(maze.clone(), SEED));
                misses.check(
                    &recipe,
                    "farthest",
                    real,
                    searching(&recipe.grid, braid > 0.0, usage),
                );
            }
        }
        assert!(misses.0.is_empty(), "{}", misses.0.join("\n"));
    }
}
