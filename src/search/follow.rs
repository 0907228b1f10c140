//! Holding a search against what someone else says that it does.

use std::cell::Cell;

use super::{
    CellState, Frontier, Location, Problem, Queue, Search, Solver, explore::explore,
    frontier::BareStack, moves::MoveSet, ranked::Ranked, state::ROOT,
};
use crate::maze::{Coord, Maze};

/// An order of exploring, up to its first cell that is solid or comes twice.
pub(crate) struct Claim<'a> {
    maze: &'a Maze,
    /// For each cell, its place from 1, or 0.
    places: Vec<u32>,
}

impl<'a> Claim<'a> {
    pub fn new(maze: &'a Maze, cells: impl IntoIterator<Item = Coord>) -> Self {
        let mut places = vec![0; maze.grid().len()];
        for (place, cell) in (1..).zip(cells) {
            if maze.is_solid(cell) || places[maze.index(cell)] != 0 {
                break;
            }
            places[maze.index(cell)] = place;
        }
        Self { maze, places }
    }

    fn place(&self, cell: Coord) -> usize {
        self.places[self.maze.index(cell)] as usize
    }
}

/// How far a search does as it is claimed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Agreement {
    pub cells: usize,
    /// The cell that it explores after those, unless it has ended.
    pub next: Option<Coord>,
    /// The target at which it has ended.
    pub reached: Option<Coord>,
}

/// A frontier that seems empty from the first cell that the claim does not have next.
struct Followed<'a, F> {
    frontier: F,
    claim: &'a Claim<'a>,
    agreed: usize,
    other: &'a Cell<Option<Coord>>,
}

impl<F: Frontier> Frontier for Followed<'_, F> {
    fn put(&mut self, location: Location) {
        self.frontier.put(location);
    }

    fn take(&mut self) -> Option<Location> {
        let location = self.other.get().is_none().then(|| self.frontier.take())??;
        match self.claim.place(location.coord) {
            place if place == self.agreed + 1 => self.agreed = place,
            place if place == 0 || place > self.agreed => self.other.set(Some(location.coord)),
            _ => {}
        }
        Some(location).filter(|_| self.other.get().is_none())
    }
}

/// Of equally good cells it takes the one that the claim has first, or else a target.
struct TiesAsClaimed<'a> {
    ranked: Ranked<'a>,
    claim: &'a Claim<'a>,
    targets: &'a [Coord],
}

impl Frontier for TiesAsClaimed<'_> {
    fn put(&mut self, location: Location) {
        let tie = match self.claim.place(location.coord) {
            0 => u64::MAX - u64::from(self.targets.contains(&location.coord)),
            place => place as u64,
        };
        // Sums of the same costs in another order differ in their last bits, which are rounded off.
        self.ranked.put_as(location, |(minded, _, turn)| ((minded + (1 << 15)) >> 16, tie, turn));
    }

    fn take(&mut self) -> Option<Location> {
        self.ranked.take()
    }
}

impl Problem<'_> {
    /// Searches only for as long as the claim holds, so that hundreds of conventions can be tried.
    pub fn follow(&self, solver: Solver, claim: &Claim) -> Agreement {
        let problem = &Self { trace: false, log: false, ..*self };
        match solver {
            Solver::Dfs => follow(problem, BareStack::default(), claim),
            Solver::Bfs => follow(problem, Queue::default(), claim),
            Solver::Dijkstra | Solver::Astar | Solver::Greedy => {
                follow(problem, Ranked::new(problem, solver), claim)
            }
            Solver::Bidirectional | Solver::WallFollower => {
                Self { trace: true, ..*problem }.solve(solver).agreement(claim)
            }
        }
    }

    /// Like [`Self::follow`], for Dijkstra, A* or greedy search with any rule for ties at all.
    pub fn follow_with_any_ties(&self, solver: Solver, claim: &Claim) -> Agreement {
        let problem = &Self { trace: false, log: false, ..*self };
        let ranked = Ranked::new(problem, solver);
        follow(problem, TiesAsClaimed { ranked, claim, targets: self.targets }, claim)
    }

    /// A record whose solution is this walk, for drawing. Where the walk comes back to a cell, the
    /// record keeps the first way to it. It ends before a move that cannot be made.
    pub fn walked(&self, walk: &[Coord]) -> Search {
        let (moves, mut search) = (MoveSet::new(self.maze, &self.rules), Search::begin(self));
        search.note_explored(self.start, ROOT);
        let mut at = self.start;
        for &next in walk.iter().skip(1) {
            let Some((link, _)) = moves.from(at).find(|(link, _)| link.to == next) else { break };
            at = next;
            if !search.is_explored(link.to) {
                search.note_explored(link.to, link.back);
            }
        }
        for state in search.states.iter_mut().filter(|it| CellState(**it).has(CellState::EXPLORED))
        {
            *state |= CellState::ON_PATH;
        }
        search.finish(None, self.maze)
    }
}

fn follow(problem: &Problem, frontier: impl Frontier, claim: &Claim) -> Agreement {
    let other = &Cell::new(None);
    let search = explore(problem, Followed { frontier, claim, agreed: 0, other });
    // After its end, a search only lists what is left.
    let next = other.get().filter(|_| search.reached.is_none());
    Agreement { cells: search.explored() as usize, next, reached: search.reached }
}

impl Search {
    /// The plain twin of [`Problem::follow`], for a search that has kept its whole trace.
    pub(super) fn agreement(&self, claim: &Claim) -> Agreement {
        let cells =
            (1..).zip(self.trace()).take_while(|&(place, it)| claim.place(it) == place).count();
        let next = self.trace().nth(cells);
        Agreement { cells, next, reached: self.reached.filter(|_| next.is_none()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Ends, Generator, Moment, Recipe, Rules, Seed, Shape, Size, Ties};

    #[test]
    fn following_a_claim_ends_where_the_whole_search_differs_from_it() {
        let recipe = Recipe::new(Generator::Kruskal, Shape::Square, Size::new(5, 6)).unwrap();
        let recipe = recipe.braid(0.6).unwrap();
        let mut searches = Vec::new();
        for (&solver, &moment) in
            Solver::ALL.iter().flat_map(|it| Moment::ALL.iter().map(move |moment| (it, moment)))
        {
            searches.push((solver, Rules { visited: moment, ..Rules::default() }));
            searches
                .push((solver, Rules { goal_test: moment, ties: Ties::Last, ..Rules::default() }));
        }
        for seed in (1..=8).map(|index| Seed::new(3, index)) {
            let puzzle = Ends::default().place(recipe.generate(seed), seed).unwrap();
            let whole =
                |&(solver, rules): &(Solver, Rules)| Problem::of(&puzzle, rules).solve(solver);
            for claim in searches.iter().map(|it| Claim::new(puzzle.maze(), whole(it).trace())) {
                for search @ &(solver, rules) in &searches {
                    let followed = Problem::of(&puzzle, rules).follow(solver, &claim);
                    assert_eq!(followed, whole(search).agreement(&claim), "{solver} {rules:?}");
                }
            }
        }
    }
}
