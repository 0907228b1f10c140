//! Judging the order in which cells were explored, or only their number.

use std::collections::HashSet;

use super::{
    Grade, Grader, Verdict,
    board::{self, Board, likeliest},
    conventions::Convention,
    result::Shown,
};
use crate::{
    Coords, Moment, Solver,
    answer::{Axes, Spot},
    message::message,
    names::{counted, distinct, join},
    search::{Agreement, Claim, Problem},
};

/// A count can be checked only by running each convention to its end.
const MOST_COUNTED: u64 = 100_000;
const MOST_TRACED: usize = 1 << 20;

impl Grader<'_> {
    pub(super) fn trace(&self, written: &[Spot], axes: Axes) -> Grade {
        if written.len() > MOST_TRACED {
            return Grade::unreadable(
                message!(Limit: "it has more than {MOST_TRACED} cells; trace a smaller maze"),
            );
        }
        let readings = || {
            self.readings(axes).filter(|it| !it.backwards).filter_map(|coords| {
                let (board, cells) = (self.board(coords.tiles)?, board::read(written, coords));
                let misfit = strays(&board, &cells);
                Some(((coords, board, cells), misfit))
            })
        };
        let judge = |(coords, board, cells): (Coords, Board, Vec<Spot>)| {
            self.read_as(self.judge_trace(&board, cells, coords.tiles), coords)
        };
        // In an open field several readings fit, and only the search tells which is meant.
        let mut fitting = readings().filter(|it| it.1 == 0).map(|it| judge(it.0));
        match fitting.next().or_else(|| likeliest(readings()).map(judge)) {
            Some(grade) if grade.verdict == Verdict::Match => grade,
            Some(grade) => fitting.find(|it| it.verdict == Verdict::Match).unwrap_or(grade),
            None => Grade::unreadable(message!(Input: "it has no trace")),
        }
    }

    fn judge_trace(&self, board: &Board, cells: Vec<Spot>, in_tiles: bool) -> Grade {
        let claim = Claim::new(board.puzzle.maze(), cells.iter().map_while(|it| it.coord()));
        let follow =
            |it: Convention| (it, Problem::of(board.puzzle, it.rules).follow(it.solver, &claim));
        let is_match = |it: &(Convention, Agreement)| gives_all(board, &cells, *it);
        let followed: Vec<_> = self.conventions.tried().iter().copied().map(follow).collect();
        let mut matching: Vec<_> = followed.iter().copied().filter(is_match).collect();
        if matching.is_empty() {
            matching.extend(self.conventions.with_other_estimates().map(follow).find(is_match));
        }
        let longest = followed.into_iter().min_by_key(|it| std::cmp::Reverse(it.1.cells));
        let Some((convention, agreement)) = matching.first().copied().or(longest) else {
            return Grade::unreadable(message!(Setting: "there is no solver to match"));
        };
        let (grade, right) = match matching.is_empty() {
            true => {
                let grade = self.differs(board, &cells, convention, agreement);
                let excuse = self.excuse(board, &cells, &claim, in_tiles);
                (excuse.into_iter().fold(grade, Grade::noting), agreement.cells)
            }
            false => {
                let words = convention.in_words(board.puzzle.maze().shape());
                let grade = self.matched(board, convention, format!("this is a correct {words}"));
                let solvers = matching.iter().map(|it| it.0);
                let note = self
                    .others(board, solvers)
                    .map(|others| format!("the maze is too small to tell it from {others}"));
                (note.into_iter().fold(grade, Grade::noting), cells.len())
            }
        };
        let ringed = agreement.next.filter(|_| matching.is_empty());
        Grade {
            shown: Some(
                Shown { in_tiles, cells, right, convention: Some(convention), ringed }.into(),
            ),
            ..grade
        }
    }

    /// What is right about a trace that no convention gives.
    fn excuse(
        &self,
        board: &Board,
        cells: &[Spot],
        claim: &Claim,
        in_tiles: bool,
    ) -> Option<String> {
        let mut seen = HashSet::new();
        let once: Vec<_> = cells.iter().copied().filter(|&it| seen.insert(it)).collect();
        if once.len() < cells.len() {
            let grade = self.judge_trace(board, once, in_tiles);
            let is_right = grade.verdict == Verdict::Match;
            return is_right.then(|| format!("with each cell listed only once, {}", grade.message));
        }
        let search = self.conventions.with_any_ties().find(|&it| {
            let problem = Problem::of(board.puzzle, it.rules);
            gives_all(board, cells, (it, problem.follow_with_any_ties(it.solver, claim)))
        })?;
        let (article, name) = (article(search.name()), search.name());
        Some(format!("{article} {name} that settles ties in some other way gives all of it"))
    }

    fn matched(&self, board: &Board, convention: Convention, text: String) -> Grade {
        let problem = Problem { trace: false, ..Problem::of(board.puzzle, convention.rules) };
        let found = Some(problem.solve(convention.solver)).filter(|it| it.is_of(self.puzzle));
        let (steps, cost) = found.map_or((None, None), |it| (it.steps(), it.cost()));
        Grade {
            steps,
            cost,
            matches: Some(convention.flags()),
            ..Grade::new(Verdict::Match, message!(Doubt: "{text}"))
        }
    }

    /// The solvers after the first, in words. Where every move costs the same, Dijkstra's is BFS.
    fn others(
        &self,
        board: &Board,
        conventions: impl Iterator<Item = Convention>,
    ) -> Option<String> {
        let names = distinct(&Vec::from_iter(conventions.map(|it| (it.solver, it.name()))));
        let is_level = !self.rules.has_costs(board.puzzle.maze())
            && names.iter().any(|it| it.0 == Solver::Bfs);
        let others = names.iter().skip(1).filter(|it| !(is_level && it.0 == Solver::Dijkstra));
        match &others.map(|it| it.1).collect::<Vec<_>>()[..] {
            [] => None,
            [only] => Some((*only).into()),
            [some @ .., last] => Some(format!("{} or {last}", join(some, ", "))),
        }
    }

    fn differs(
        &self,
        board: &Board,
        cells: &[Spot],
        convention: Convention,
        agreement: Agreement,
    ) -> Grade {
        let (agreed, start) = (agreement.cells, board.puzzle.start());
        let (place, words) = (agreed + 1, convention.in_words(board.puzzle.maze().shape()));
        let right = match agreed {
            1 => "the first cell is that".into(),
            _ => format!("the first {agreed} cells are those"),
        };
        let article = article(&words);
        let then =
            agreement.next.map_or("ends there".into(), |next| format!("would take {next} next"));
        let instead = cells.get(agreed).map_or("the answer stops".into(), |&cell| {
            let why = match cells[..agreed].iter().position(|&it| it == cell) {
                Some(earlier) => format!(" again, after place {}", earlier + 1),
                None if board.open(cell).is_none() => {
                    ", which is a wall or outside the maze".into()
                }
                None if strays(board, &cells[..place]) > 0 => {
                    ", which no explored cell leads to".into()
                }
                None => String::new(),
            };
            format!("place {place} has {cell}{why}")
        });
        let message = match cells.first() {
            Some(&first) if first != start.into() => {
                message!(Doubt: "it begins at {first}, but every search begins at the start {start}")
            }
            _ => message!(Doubt: "{right} of {article} {words}; that {then}, but {instead}"),
        };
        let matches = (agreed > 0).then(|| convention.flags());
        Grade {
            first_wrong_step: Some(place as u64),
            matches,
            ..Grade::new(Verdict::Differs, message)
        }
    }

    pub(super) fn count(&self, count: u64) -> Grade {
        let in_tiles = self.coords.is_some_and(|it| it.tiles);
        let grade = self.count_on(count, in_tiles);
        // More cells than the maze has may be those of its tile form. Fewer would match by chance.
        let may_be_tiles = self.coords.is_none() && count > self.puzzle.maze().measures().cells;
        let of_tiles = may_be_tiles
            .then(|| self.count_on(count, true))
            .filter(|it| it.verdict == Verdict::Match);
        of_tiles
            .map_or(grade, |grade| self.read_as(grade, Coords { tiles: true, ..Coords::default() }))
    }

    fn count_on(&self, count: u64, in_tiles: bool) -> Grade {
        let Some(board) =
            self.board(in_tiles).filter(|it| it.puzzle.maze().measures().cells <= MOST_COUNTED)
        else {
            return Grade::unreadable(
                message!(Limit: "a count is checked only in a maze of up to {MOST_COUNTED} open cells; list the cells"),
            );
        };
        let counts = self.counts[usize::from(in_tiles)].get_or_init(|| {
            let explored = |it: &Convention| {
                Problem { trace: false, ..Problem::of(board.puzzle, it.rules) }
                    .solve(it.solver)
                    .explored()
            };
            self.conventions.tried().iter().map(|it| (*it, explored(it))).collect()
        });
        let reaches = self.best().steps.is_some();
        let exact = counts.iter().filter(|it| it.1 == count);
        // Some courses leave the target out of their count.
        let one_more = counts.iter().filter(|it| {
            reaches && it.1.checked_sub(1) == Some(count) && it.0.rules.goal_test == Moment::Take
        });
        let (cells, matching) = (counted(count, "cell"), exact.chain(one_more));
        let Some(&(convention, explored)) = matching.clone().next() else {
            let below = counts.iter().filter(|it| it.1 < count).min_by_key(|it| count - it.1);
            let above = counts.iter().filter(|it| it.1 > count).min_by_key(|it| it.1);
            let nearest = below
                .into_iter()
                .chain(above)
                .map(|(it, explored)| message!(Doubt: "{explored} with ", (it.flags())));
            let nearest =
                nearest.reduce(|a, b| a.then(", and ").then(b)).unwrap_or(message!(Doubt: "none"));
            let search =
                if self.conventions.are_limited() { "search with these flags" } else { "search" };
            return Grade::new(
                Verdict::Differs,
                message!(Doubt: "no {search} explores {cells}; the nearest: ", (nearest)),
            );
        };
        let words = convention.in_words(board.puzzle.maze().shape());
        let article = article(&words);
        let but = if explored == count { "" } else { ", if the target is not counted" };
        let grade = self.matched(
            &board,
            convention,
            format!("{count} is the count of {article} {words}{but}"),
        );
        let shown = Shown {
            in_tiles,
            cells: Vec::new(),
            right: 0,
            convention: Some(convention),
            ringed: None,
        };
        let note = self
            .others(&board, matching.map(|it| it.0))
            .map(|others| format!("{others} can explore as many"));
        note.into_iter().fold(Grade { shown: Some(shown.into()), ..grade }, Grade::noting)
    }
}

/// Whether a search that agrees so far has explored just these cells. A last target may be left out.
fn gives_all(
    board: &Board,
    cells: &[Spot],
    (convention, agreement): (Convention, Agreement),
) -> bool {
    let Agreement { cells: agreed, next, reached } = agreement;
    match cells[agreed..] {
        [] => next.is_none_or(|it| board.is_target(it.into()) && agreed > 0),
        // A search that stops on putting the target may still print it.
        [last] => {
            convention.rules.goal_test == Moment::Put
                && reached.map(Spot::from) == Some(last)
                && !cells[..agreed].contains(&last)
        }
        _ => false,
    }
}

fn article(search: &str) -> &'static str {
    if search.starts_with('A') { "an" } else { "a" }
}

/// How many of the cells no search could have explored after those before them. A search from both
/// ends begins at the targets too.
fn strays(board: &Board, cells: &[Spot]) -> usize {
    let (start, mut seen) = (board.puzzle.start(), HashSet::with_capacity(cells.len()));
    let is_stray = |spot: &&Spot| {
        let Some(cell) = board.open(**spot) else { return true };
        let is_reached = match seen.is_empty() {
            true => cell == start,
            false => board.onward(cell).any(|it| seen.contains(&it)) || board.is_target(**spot),
        };
        seen.insert(cell);
        !is_reached
    };
    cells.iter().filter(is_stray).count()
}
