//! A job's moves, conventions and costs, and the solvers that suit them.

use super::{Job, RunError};
use crate::{
    Command, Dialect, Message, Moment, Moves, Puzzle, Rules, Setting, Settings, Solver,
    load::is_scenario, message::message, search::Placed,
};

pub(crate) fn of(settings: &Settings) -> Rules {
    let mut rules = Rules::from(settings.order());
    (rules.moves, rules.cut_corners) = (settings.moves(), settings.cut_corners());
    (rules.visited, rules.goal_test) = (settings.visited(), settings.goal_test());
    (rules.ties, rules.heuristic) = (settings.ties(), settings.heuristic);
    rules.heuristic_weight = settings.heuristic_weight();
    rules
}

/// Gives a scenario the moves and the solver of its published lengths, unless others are set.
pub(super) fn for_scenarios(settings: &mut Settings) -> Result<(), Message> {
    if !settings.inputs.iter().flatten().any(|input| is_scenario(input.name())) {
        return Ok(());
    }
    let ends = [Setting::Endpoints, Setting::Start, Setting::Target];
    if let Some(setting) = ends.into_iter().find(|&setting| settings.has(setting)) {
        return Err(message!(Setting: (setting),
            " would replace the ends of a scenario's problems; leave it out, or name the map"));
    }
    settings.moves.get_or_insert(Moves::Eight);
    settings.solver.get_or_insert([Solver::Astar].into());
    Ok(())
}

/// Refuses what has no meaning for the tiles of a freehand maze, which the user never sees.
pub(super) fn check_freehand(settings: &Settings) -> Result<(), Message> {
    if settings.dialect != Some(Dialect::Freehand) {
        return Ok(());
    }
    let for_cells = "gives each cell a cost, but a picture has no cells";
    let asked = [
        (Setting::Terrain, settings.terrain.is_some(), for_cells),
        (Setting::Costs, settings.costs.is_some(), for_cells),
        (Setting::CutCorners, settings.cut_corners(), "would slip through slanting walls"),
    ];
    asked.into_iter().find(|&(_, given, _)| given).map_or(Ok(()), |(setting, _, why)| {
        Err(message!(Setting: (setting), " {why} under ", Dialect = "freehand", "; leave it out"))
    })
}

impl Settings {
    /// The solvers that are named. `all` has Dijkstra only if these settings give costs or
    /// diagonals, since it is otherwise the same as BFS.
    pub fn solvers(&self) -> Vec<Solver> {
        self.solver().among(&Solver::all(self.moves() == Moves::Eight || self.gives_costs()))
    }

    pub(crate) fn gives_costs(&self) -> bool {
        self.terrain.is_some() || self.costs.is_some() || self.dialect == Some(Dialect::Costs)
    }
}

impl Job {
    /// The job for a file that turns out to have costs of its own, if that is another.
    pub(crate) fn for_costs(&self) -> Option<Self> {
        let solvers = self.named_solvers.among(&Solver::all(true));
        (solvers != self.solvers).then(|| {
            let mut job = self.clone();
            job.settings.solver = Some(solvers.iter().copied().collect());
            job.figure_flags = job.settings.flags(Command::Render);
            Self { solvers, ..job }
        })
    }

    /// Gives maze `index` the job's terrain or table of costs, if it has either.
    pub(crate) fn add_costs(&self, placed: Placed, index: u64) -> Result<Placed, RunError> {
        let terrain = self.settings.terrain;
        let ends = || (placed.puzzle.start(), placed.puzzle.targets().to_vec());
        let ((start, targets), maze) = match (terrain, &self.costs) {
            (None, None) => return Ok(placed),
            _ if placed.puzzle.maze().costs().is_some() => {
                let setting = if terrain.is_some() { Setting::Terrain } else { Setting::Costs };
                return Err(message!(Setting: (setting), " would replace the maze's own costs; leave it out").into());
            }
            (Some(most), _) => {
                (ends(), placed.puzzle.into_maze().with_terrain(most, self.seed(index)))
            }
            (None, Some(table)) => (ends(), table.lay_over(placed.puzzle.into_maze())?),
        };
        Ok(Placed { puzzle: Puzzle::new(maze, start, targets)?, ..placed })
    }

    /// What the user should know of the settings, whatever the maze.
    pub(crate) fn notes(&self) -> Vec<Message> {
        let (rules, has) = (self.rules, |solver| self.solvers.contains(&solver));
        let (usual, mut notes) = (Rules::default(), Vec::new());
        if has(Solver::Astar) && rules.can_overestimate() {
            let cause = match rules.heuristic_weight > 1.0 {
                true => message!(Doubt: HeuristicWeight = rules.heuristic_weight),
                false => message!(Doubt: Heuristic = "manhattan", " and diagonal moves"),
            };
            notes.push(message!(Doubt: "with ", (cause), " the estimate can overestimate, so A*'s path may not be a cheapest one"));
        }
        let by_cost = has(Solver::Astar)
            || (has(Solver::Dijkstra) && (rules.has_diagonals() || self.settings.gives_costs()));
        for (setting, moment) in
            [(Setting::Visited, rules.visited), (Setting::GoalTest, rules.goal_test)]
        {
            if by_cost && moment == Moment::Put {
                notes.push(message!(Doubt: "with ", ((setting, moment.to_string())),
                    " a cheaper way may be found too late, so a path of Dijkstra or A* may not be a cheapest one"));
            }
        }
        let informed = has(Solver::Astar) || has(Solver::Greedy);
        let unused = [
            (
                Setting::Ties,
                rules.ties != usual.ties,
                informed || has(Solver::Dijkstra),
                "dijkstra, astar and greedy",
            ),
            (
                Setting::Heuristic,
                rules.heuristic.is_some(),
                informed || self.settings.labels == Some(crate::Labels::Estimate),
                "astar and greedy",
            ),
            (Setting::HeuristicWeight, rules.heuristic_weight != 1.0, has(Solver::Astar), "astar"),
        ];
        for (setting, _, _, solvers) in
            unused.into_iter().filter(|&(_, given, used, _)| given && !used)
        {
            notes.push(message!(Setting: (setting), " changes nothing here, since it is for {solvers}; name one with ", Solver));
        }
        if has(Solver::WallFollower) && rules.has_diagonals() {
            notes.push(message!(Setting: "the wall follower keeps its hand on the wall, and so makes no diagonal moves"));
        }
        notes
    }

    pub(super) fn needs_log(&self) -> bool {
        self.command == Command::Watch || self.formats.iter().any(|it| it.is_replayed())
    }
}
