//! The gallery of a batch, from its rows.

use super::{Card, Details, Filter, Gallery, MOST_CARDS, Measure, SearchRow, Shown};
use crate::{
    maze::short_cost,
    names::{counted, printable},
    search::{Counts, Solver, Status},
    summary::{Found, Row, or_empty},
};

/// The places of a card's values. The [`COLUMNS`] of each of its row's searches follow these two.
const CELLS: usize = 0;
const DFS_MINUS_BFS: usize = 1;
const COLUMNS: [&str; 3] = ["explored", "steps", "cost"];

fn first_value_of(search: usize) -> usize {
    DFS_MINUS_BFS + 1 + search * COLUMNS.len()
}

/// Keeps the first cards of each rank.
#[derive(Default)]
pub(crate) struct Picker {
    cards: [Vec<Card>; 4],
    total: u64,
    /// Whether any path's cost differs from its steps.
    has_costs: bool,
}

impl Picker {
    pub fn add(&mut self, row: &Row) {
        let cards = &mut self.cards[usize::from(rank(row))];
        if cards.len() < MOST_CARDS {
            cards.push(Card::of_maze(row, self.total));
        }
        self.total += 1;
        let mut searches = row.outcome.iter().flat_map(|found| &found.searches);
        self.has_costs |= searches.any(|(_, it)| it.cost != it.steps.map(|steps| steps as f64));
    }

    /// `drawn` are the solvers in the pictures.
    pub fn gallery(&self, drawn: &[Solver]) -> Gallery {
        let counted = Solver::classic_and(drawn);
        let columns = &COLUMNS[..if self.has_costs { 3 } else { 2 }];
        let search_row = |solver: &Solver| {
            let search = counted.iter().position(|it| it == solver)?;
            Some(SearchRow { solver: solver.label(), first: first_value_of(search) })
        };
        let shown = if drawn.is_empty() { &counted } else { drawn };
        let searches: Vec<_> = shown.iter().filter_map(search_row).collect();
        let cards = self.cards.iter().flatten().take(MOST_CARDS);
        Gallery {
            subject: Shown::Mazes,
            total: self.total,
            filters: filters(),
            measures: measures(&counted, columns),
            columns: columns.into(),
            cards: cards.map(|card| Card { alt: alt(card, &searches), ..card.clone() }).collect(),
            searches,
        }
    }
}

fn filters() -> Vec<Filter> {
    let filter = |key, label, statuses: &[_]| Filter { key, label, statuses: statuses.into() };
    vec![
        filter("trouble", "failed or with a warning", &["error", "unsolvable", "warning"]),
        Filter::of_status("solved"),
        Filter::of_status("unsolvable"),
        filter("error", "errors", &["error"]),
        filter("warning", "with a warning", &["warning"]),
    ]
}

fn measures(solvers: &[Solver], columns: &[&str]) -> Vec<Measure> {
    let mut measures = Vec::new();
    for (column, what) in columns.iter().enumerate() {
        measures.extend(solvers.iter().enumerate().map(|(search, &solver)| {
            let is_column = column == 0 || (column == 1 && solver == Solver::Bfs);
            let label = format!("{} {what}", solver.label());
            Measure::new(&label, first_value_of(search) + column, is_column)
        }));
        measures.extend((column == 0).then(|| Measure::new("DFS minus BFS", DFS_MINUS_BFS, false)));
    }
    measures.push(Measure::new("cells", CELLS, false));
    measures
}

/// Errors, then unsolvable mazes, then those with a warning, then the rest.
fn rank(row: &Row) -> u8 {
    match row.status() {
        None => 0,
        Some(Status::Solved) if row.warnings().is_empty() => 3,
        Some(Status::Solved) => 2,
        Some(_) => 1,
    }
}

impl Card {
    /// The card of the run's row at `place`.
    pub fn of_maze(row: &Row, place: u64) -> Self {
        let (status, size, values, reason) = match &row.outcome {
            Ok(it) => (it.bfs().status.name(), it.size.to_string(), values(it), reason(it)),
            Err(error) => ("error", String::new(), Vec::new(), error.to_string()),
        };
        let details = Details {
            // The CSV guards some paths with `./`, and a resumed run's page must be the same.
            source: printable(row.source.trim_start_matches("./")),
            reason,
            warnings: row.warnings().iter().map(ToString::to_string).collect(),
            ..Details::default()
        };
        let (name, rank) = (printable(&row.name), rank(row));
        let formats = row.outcome.iter().flat_map(|found| &found.files).map(|it| it.0.name());
        Self { place, rank, name, status, size, values, details, ..Self::default() }
            .with_files(&row.name, formats)
    }
}

fn values(found: &Found) -> Vec<String> {
    let difference = match i128::from(found.dfs().explored) - i128::from(found.bfs().explored) {
        0 => "0".into(),
        difference => format!("{difference:+}"),
    };
    let of_search = |(_, it): &(Solver, Counts)| -> [String; COLUMNS.len()] {
        [it.explored.to_string(), or_empty(it.steps), or_empty(it.cost.map(short_cost))]
    };
    let searches = found.searches.iter().flat_map(of_search);
    [found.cells.to_string(), difference].into_iter().chain(searches).collect()
}

/// Why a search has no path, if one has none.
fn reason(found: &Found) -> String {
    let Found { start, target, cells, .. } = found;
    if found.bfs().status == Status::Solved {
        let gave_up = found.searches.iter().find(|(_, counts)| counts.status == Status::GaveUp);
        return or_empty(gave_up.map(|it| format!("The {} gave up.", it.0.label().to_lowercase())));
    }
    // A search that fails has explored all that the start leads to.
    let why = match found.bfs().explored {
        1 => "the start is walled in".into(),
        reached if reached.saturating_add(1) == *cells => "the target is walled in".into(),
        reached => format!("the start reaches only {reached} of the {}", counted(*cells, "cell")),
    };
    format!("No way leads from the start at {start} to the target at {target}: {why}.")
}

fn alt(card: &Card, searches: &[SearchRow]) -> String {
    let explored = |it: &SearchRow| {
        let (explored, cells) = (card.values.get(it.first)?, card.values.get(CELLS)?);
        Some(format!(" {} explored {explored} of its {cells} cells.", it.solver))
    };
    format!("{} maze.{}", card.size, searches.iter().filter_map(explored).collect::<String>())
}
