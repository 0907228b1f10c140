//! The searches that a trace is held against, and how each is named in flags and in words.

use std::sync::OnceLock;

use crate::{
    Direction, Heuristic, Message, Moment, Order, Rules, Setting, Settings, Shape, Solver, Ties,
    message::message, names::join, save::conventions,
};

/// One way to search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Convention {
    pub solver: Solver,
    pub rules: Rules,
}

#[derive(Debug)]
pub(super) struct Conventions {
    pub solvers: Vec<Solver>,
    /// With the values of the settings that are `given`.
    fixed: Rules,
    given: Vec<Setting>,
    has_squares: bool,
    tried: OnceLock<Vec<Convention>>,
}

impl Conventions {
    pub fn new(settings: &Settings, mut fixed: Rules, shape: Shape) -> Self {
        let free = [
            Setting::Solver,
            Setting::Order,
            Setting::Visited,
            Setting::GoalTest,
            Setting::Ties,
            Setting::Heuristic,
        ];
        let given = free.into_iter().filter(|&it| settings.has(it)).collect();
        // Of two that explore alike, the one that a course teaches first is named.
        let all = Solver::all(true);
        let solvers = settings.solver.as_ref().map_or_else(|| all.clone(), |it| it.among(&all));
        fixed.order = fixed.order.on(shape).unwrap_or_default();
        Self { solvers, fixed, given, has_squares: shape == Shape::Square, tried: OnceLock::new() }
    }

    /// Whether the user has ruled any out.
    pub fn are_limited(&self) -> bool {
        !self.given.is_empty()
    }

    /// Those with the fewest flags first.
    pub fn tried(&self) -> &[Convention] {
        self.tried.get_or_init(|| {
            let mut all = Vec::new();
            for &solver in &self.solvers {
                let is_ranked = solver.is_informed() || solver == Solver::Dijkstra;
                let is_loop = is_ranked || Solver::CLASSIC.contains(&solver);
                let mut rules = vec![self.fixed];
                // A queue gives a cell's first entry first, so BFS is the same whenever it marks.
                self.vary(
                    &mut rules,
                    Setting::Visited,
                    is_loop && solver != Solver::Bfs,
                    Moment::ALL,
                    |it| &mut it.visited,
                );
                self.vary(&mut rules, Setting::GoalTest, is_loop, Moment::ALL, |it| {
                    &mut it.goal_test
                });
                self.vary(&mut rules, Setting::Ties, is_ranked, Ties::ALL, |it| &mut it.ties);
                self.vary(&mut rules, Setting::Order, self.has_squares, &orders(), |it| {
                    &mut it.order
                });
                all.extend(rules.into_iter().map(|rules| Convention { solver, rules }));
            }
            all.sort_by_key(Convention::departures);
            all
        })
    }

    /// A* and greedy search with each other estimate.
    pub fn with_other_estimates(&self) -> impl Iterator<Item = Convention> {
        let is_free = self.has_squares && !self.given.contains(&Setting::Heuristic);
        let usual = self.fixed.distance();
        let informed = self.tried().iter().filter(move |it| is_free && it.solver.is_informed());
        informed.flat_map(move |&Convention { solver, rules }| {
            [Heuristic::Euclidean, Heuristic::Chebyshev, Heuristic::Manhattan, Heuristic::Octile]
                .into_iter()
                .filter(move |&it| it != usual)
                .map(move |it| Convention { solver, rules: Rules { heuristic: Some(it), ..rules } })
        })
    }

    /// The searches that take a least cell, unless the user has fixed which of equals that is.
    pub fn with_any_ties(&self) -> impl Iterator<Item = Convention> {
        let ranked = [Solver::Dijkstra, Solver::Astar, Solver::Greedy].into_iter();
        let is_free =
            |it: &Solver| self.solvers.contains(it) && !self.given.contains(&Setting::Ties);
        ranked.filter(is_free).map(|solver| Convention { solver, rules: self.fixed })
    }

    /// Puts each of the rules in with each value of a setting, if that `matters` and is not given.
    fn vary<T: Copy>(
        &self,
        rules: &mut Vec<Rules>,
        setting: Setting,
        matters: bool,
        values: &[T],
        field: fn(&mut Rules) -> &mut T,
    ) {
        if matters && !self.given.contains(&setting) {
            let with = |mut rules: Rules, value| {
                *field(&mut rules) = value;
                rules
            };
            *rules = rules
                .iter()
                .flat_map(|&rules| values.iter().map(move |&it| with(rules, it)))
                .collect();
        }
    }
}

/// All 24, from `NESW` on.
fn orders() -> Vec<Order> {
    let arrangement = |mut number: usize| {
        let mut left = vec!['N', 'E', 'S', 'W'];
        let letters = [6, 2, 1, 1].map(|size| {
            let letter = left.remove(number / size);
            number %= size;
            letter
        });
        String::from_iter(letters).parse().ok()
    };
    (0..24).filter_map(arrangement).collect()
}

impl Convention {
    /// How many of the conventions that are tried are not the default.
    pub fn departures(&self) -> usize {
        let (rules, usual) = (self.rules, Rules::default());
        let differ = [
            rules.order != usual.order,
            rules.visited != usual.visited,
            rules.goal_test != usual.goal_test,
            rules.ties != usual.ties,
        ];
        differ.into_iter().filter(|&it| it).count()
    }

    /// The flags with which `render` runs it.
    pub fn flags(&self) -> Message {
        let order = Some(self.rules.order).filter(|&it| it != Order::default());
        let first = order.into_iter().fold(
            message!(Setting: Solver = self.solver),
            |flags, order| message!(Setting: (flags), " ", Order = order),
        );
        let others = conventions(self.rules)
            .into_iter()
            .filter_map(|(name, value)| Message::of_setting(&name, &value));
        others.fold(first, |flags, next| flags.then(" ").then(next))
    }

    /// `DFS`, `A* search` or `wall follower`.
    pub fn name(&self) -> &'static str {
        match self.solver {
            Solver::Dijkstra => "Dijkstra search",
            Solver::Astar => "A* search",
            Solver::Greedy => "greedy search",
            Solver::Bidirectional => "bidirectional search",
            Solver::WallFollower => "wall follower",
            solver => solver.label(),
        }
    }

    /// `DFS that puts its neighbours north, east, south, west, and marks them when it puts them`
    pub fn in_words(&self, shape: Shape) -> String {
        let Self { solver, rules } = *self;
        let sides = rules.order.directions().map(|side| match side {
            Direction::North => "north",
            Direction::East => "east",
            Direction::South => "south",
            Direction::West => "west",
        });
        let order = if shape == Shape::Square { join(sides, ", ") } else { "clockwise".into() };
        let mut habits = vec![format!("puts its neighbours {order}")];
        match (solver, rules.visited) {
            (Solver::WallFollower, _) => {
                return "wall follower that keeps its right hand on the wall".into();
            }
            (Solver::Bidirectional | Solver::Bfs, _) => {}
            (Solver::Dfs, Moment::Take) if shape == Shape::Square && !rules.has_diagonals() => {
                let tried = join(sides.into_iter().rev(), ", ");
                habits[0] += &format!(" (or recurses {tried})");
            }
            (_, Moment::Take) => {}
            (_, Moment::Put) => habits.push("marks them when it puts them".into()),
        }
        habits.extend(
            (rules.goal_test == Moment::Put).then(|| "stops when it puts the target".into()),
        );
        let tie = match rules.ties {
            Ties::Estimate if solver.is_informed() => "the one with the smaller estimate",
            Ties::Estimate | Ties::First => "the first put",
            Ties::Last => "the last put",
            Ties::Position => "the one in the smaller row and column",
        };
        let is_ranked = solver.is_informed() || solver == Solver::Dijkstra;
        habits.extend(is_ranked.then(|| format!("of equal cells takes {tie}")));
        let heuristic = rules.heuristic.filter(|_| solver.is_informed());
        habits.extend(heuristic.map(|it| format!("estimates by the {it} distance")));
        let last = habits.len() - 1;
        if last > 0 {
            habits[last].insert_str(0, "and ");
        }
        format!("{} that {}", self.name(), habits.join(", "))
    }
}
