//! Dijkstra and A* on squares that all cost 1, under the usual conventions; a twin of `explore` with
//! `Ranked`, and tested against it.
//!
//! A length is a whole number of straight moves and one of diagonals. With at most 2²⁰ of them, two
//! lengths are equal or differ by more than 2⁻²², so fixed-point numbers order them exactly.

use super::{
    CellState, Heuristic, Moment, Problem, Search, Solver, Ties,
    best_first::{Step, steps},
    buckets::{Buckets, RING},
    state::ROOT,
};
use crate::maze::{Coord, DIAGONAL, SOLID, Shape};

const INDEX_BITS: u32 = 20;
/// The bits of a length after its point.
const POINT: u32 = 43;
const ONE: u64 = 1 << POINT;
const ROOT_2: u64 = (std::f64::consts::SQRT_2 * ONE as f64 + 0.5) as u64;

/// An entry has, from its high bits down: the length with the estimate, the estimate, the number of
/// puts before it, and the cell. An estimate has at most 2¹⁰ diagonals, and so needs fewer bits.
const SUM_DROPS: u32 = POINT - 24;
const ESTIMATE_DROPS: u32 = POINT - 14;
const ESTIMATE_AT: u32 = 2 * INDEX_BITS + 4;
const SUM_AT: u32 = ESTIMATE_AT + 64 - ESTIMATE_DROPS;
/// The ring spans a length of 4, and a move raises the sum by at most 2√2.
const BUCKET_AT: u32 = SUM_AT + POINT - SUM_DROPS + 2 - RING.ilog2();

/// Absent if this search does not apply.
pub(super) fn search(problem: &Problem, solver: Solver) -> Option<Search> {
    let Problem { maze, targets, rules, log, .. } = *problem;
    // What the estimate is for each cell of the longer distance, and of the shorter.
    let rates = match (solver, rules.distance(), targets) {
        (Solver::Dijkstra, ..) => [0, 0],
        (Solver::Astar, Heuristic::Octile, [_]) => [ONE, ROOT_2 - ONE],
        (Solver::Astar, Heuristic::Manhattan, [_]) if !rules.has_diagonals() => [ONE, ONE],
        _ => return None,
    };
    let is_level = maze.shape() == Shape::Square && maze.costs().is_none();
    let is_usual = [rules.visited, rules.goal_test] == [Moment::Take; 2]
        && (rules.ties, rules.heuristic_weight) == (Ties::Estimate, 1.0);
    if !is_level || !is_usual || log || maze.bytes().len() > 1 << INDEX_BITS {
        return None;
    }
    let (steps, target) = (steps(problem), *targets.first()?);
    let estimate = |cell: Coord| {
        let (rows, cols) = (cell.row.abs_diff(target.row), cell.col.abs_diff(target.col));
        u64::from(rows.max(cols)) * rates[0] + u64::from(rows.min(cols)) * rates[1]
    };
    Some(match <[Step; 8]>::try_from(steps) {
        Ok(steps) => search_with(problem, steps, estimate),
        Err(steps) => search_with::<4>(problem, steps.try_into().ok()?, estimate),
    })
}

#[inline(never)]
fn search_with<const MOVES: usize>(
    problem: &Problem,
    steps: [Step; MOVES],
    estimate: impl Fn(Coord) -> u64,
) -> Search {
    let Problem { maze, start, .. } = *problem;
    let (bytes, size, mut search) = (maze.bytes(), maze.size(), Search::begin(problem));
    let lengths = steps.map(|step| if step.back >= DIAGONAL { ROOT_2 } else { ONE });
    // For each set of passages, a bit for each move that they allow.
    let allowed: [u32; 16] = std::array::from_fn(|passages| {
        let allows = |place: &usize| steps[*place].out_of & !(passages as u8) == 0;
        (0..MOVES).filter(allows).map(|place| 1 << place).sum()
    });
    let mut puts = 0_u64;
    let mut entry = |cell: Coord, index: usize, length: u64| {
        let estimate = estimate(cell);
        puts += 1;
        u128::from((length + estimate) >> SUM_DROPS) << SUM_AT
            | u128::from(estimate >> ESTIMATE_DROPS) << ESTIMATE_AT
            | u128::from(puts << INDEX_BITS | index as u64)
    };
    let index_of = |entry: u128| entry as usize % (1 << INDEX_BITS);
    // The least length to each cell with its bits inverted, so that 0 is a cell with no way yet.
    let mut nearness = vec![0; bytes.len()];
    nearness[maze.index(start)] = u64::MAX;
    let mut waiting = Buckets::<BUCKET_AT>::new(entry(start, maze.index(start), 0));
    search.note_put(start, ROOT);

    while let Some(best) =
        waiting.take(|it| !CellState(search.states[index_of(it)]).has(CellState::EXPLORED))
    {
        let index = index_of(best);
        let cell = Coord::new(index as u32 / size.cols, index as u32 % size.cols);
        let state = CellState(search.states[index]);
        search.note_explored_at(index, state.back());
        if state.has(CellState::TARGET) {
            search.arrive(cell);
            break;
        }
        // The estimate never falls by more than a move's length, so no explored cell gets nearer.
        let (here, mut shorter) = (nearness[index], 0);
        for (place, (step, length)) in steps.iter().zip(lengths).enumerate() {
            let known = nearness.get(index.wrapping_add_signed(step.stride));
            shorter |= u32::from(known.is_some_and(|&known| here - length > known)) << place;
        }
        shorter &= allowed[usize::from(bytes[index] % 16)];
        while shorter != 0 {
            let place = shorter.trailing_zeros() as usize % MOVES;
            shorter &= shorter - 1;
            let (step, there) = (&steps[place], here - lengths[place]);
            let (next, to) = (index.wrapping_add_signed(step.stride), step.leads_from(cell));
            if to.col < size.cols && bytes[next] & (SOLID | step.into) == step.into {
                nearness[next] = there;
                search.note_way_at(next, step.back);
                waiting.put(entry(to, next, !there));
            }
        }
    }
    search
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Generator, Maze, Moves, Puzzle, Recipe, Rules, Seed, Size};

    fn assert_is_the_plain_loop(maze: &Maze, rules: Rules) {
        let cells: Vec<_> = maze.cells().collect();
        let ends = [cells[cells.len() / 3], cells[cells.len() - 1]];
        let puzzle = Puzzle::new(maze.clone(), ends[0], [ends[1]]).unwrap();
        let problem = Problem { trace: true, ..Problem::of(&puzzle, rules) };
        for solver in [Solver::Dijkstra, Solver::Astar] {
            let tuned = search(&problem, solver).unwrap().finish(Some(solver), maze);
            let plain = Problem { log: true, ..problem }.solve(solver);
            assert!(tuned.trace().eq(plain.trace()), "{solver} {} {rules:?}", maze.size());
            assert_eq!(tuned.peak_frontier(), plain.peak_frontier());
            assert!(cells.iter().all(|&cell| tuned.parent(cell) == plain.parent(cell)));
        }
    }

    #[test]
    fn it_is_the_plain_loop_in_fields_and_mazes() {
        let sizes = [(1, 9), (9, 1), (2, 700), (7, 5), (70, 90)];
        for (seed, (rows, cols)) in (1..=4).flat_map(|seed| sizes.map(|size| (seed, size))) {
            let recipe = |it| Recipe::new(it, Shape::Square, Size::new(rows, cols)).unwrap();
            let field = recipe(Generator::Obstacles).density(0.1 * (seed - 1) as f64).unwrap();
            let rooms = recipe(Generator::Prim).braid(1.0).unwrap();
            let [field, rooms] = [field, rooms].map(|it| it.generate(Seed::new(seed, 1)));
            let four = Rules::default();
            let eight = Rules { moves: Moves::Eight, ..four };
            for rules in [four, eight, Rules { heuristic: Some(Heuristic::Octile), ..four }] {
                assert_is_the_plain_loop(&field, rules);
                assert_is_the_plain_loop(&rooms, rules);
            }
            assert_is_the_plain_loop(&field, Rules { cut_corners: true, ..eight });
        }
    }

    #[test]
    fn the_longest_corridor_fits_its_numbers() {
        let corridor = Maze::tiles(Size::new(1, 1 << INDEX_BITS), |_| false).unwrap();
        assert_is_the_plain_loop(&corridor, Rules::default());
    }
}
