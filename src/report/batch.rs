//! The report of a batch. It is made from the rows alone, so a merged or resumed run has the same.

use std::num::NonZeroUsize;

use super::{Chart, Document, Table, chart::Dot, gallery::Picker};
use crate::{
    Endpoints, Settings, Shard, WriteError,
    names::{at_most, counted, grouped_like, printable},
    output::{Destination, Files},
    search::Solver,
    summary::{Row, Tally, but},
};

/// More dots than this only darken a scatter plot.
const MOST_DOTS: usize = 1000;

/// The most skipped files that a report names.
const MOST_SKIPPED: usize = 100;

/// What a report says of its run, beside the rows.
pub(crate) struct Subject {
    pub command: String,
    pub settings: Settings,
    pub skipped: Vec<String>,
    pub shard: Shard,
    /// The mazes of the whole batch.
    pub mazes: u64,
}

pub(crate) struct BatchReport {
    pub tally: Tally,
    subject: Subject,
    picker: Picker,
    /// Of the first mazes.
    dots: Vec<Dot>,
}

impl BatchReport {
    pub fn new(subject: Subject) -> Self {
        let tally = Tally::new(&subject.settings, subject.skipped.len() as u64);
        Self { tally, subject, picker: Picker::default(), dots: Vec::new() }
    }

    pub fn add(&mut self, row: &Row) {
        self.tally.add(row);
        if !self.tally.reports().is_empty() {
            self.picker.add(row);
            let found = row.outcome.as_ref().ok().filter(|_| self.dots.len() < MOST_DOTS);
            self.dots.extend(found.map(|it| Dot {
                dfs: it.dfs().explored,
                bfs: it.bfs().explored,
                cells: it.cells,
            }));
        }
    }

    /// Writes the run's reports.
    pub fn write(
        &self,
        folder: &dyn Destination,
        jobs: Option<NonZeroUsize>,
    ) -> Result<Files, WriteError> {
        super::write(folder, self.tally.reports(), jobs, || self.document())
    }

    fn document(&self) -> Document {
        let (tally, Subject { command, skipped, shard, mazes, .. }) = (&self.tally, &self.subject);
        let mut document = Document {
            title: "Maze report".into(),
            headline: "No maze could be searched.".into(),
            notices: Vec::new(),
            paragraphs: vec![format!("{}.", tally.outcomes())],
            charts: Vec::new(),
            theme: self.subject.settings.theme(),
            table: None,
            details: Vec::new(),
            gallery: Some(self.picker.gallery(&self.subject.settings.solvers())),
            data: "summary.csv",
            command: command.clone(),
        };
        if *shard != Shard::WHOLE {
            document.title += &format!(", shard {shard}");
            document.notices.push(format!(
                "This is shard {shard}, with {} of the batch's {}. Join the shards with mazerender merge for the whole report.",
                tally.rows(),
                counted(*mazes, "maze")
            ));
        }
        if !skipped.is_empty() {
            let names = at_most(MOST_SKIPPED, skipped.iter().map(printable), skipped.len());
            document
                .notices
                .push(format!("Skipped, as hidden, not a maze, or among a run's output: {names}."));
        }
        self.add_results(&mut document);
        document
    }

    fn add_results(&self, document: &mut Document) {
        let tally = &self.tally;
        let [Some(dfs), Some(bfs)] = Solver::CLASSIC.map(|solver| tally.mean_explored(solver))
        else {
            return;
        };
        let searched = counted(tally.searched(), "maze");
        document.headline =
            format!("Over {searched}, DFS explored {dfs:.1} cells on average, and BFS {bfs:.1}.");
        let wins = tally.wins;
        document.paragraphs[0] += &format!(
            " DFS explored fewer cells in {}, BFS in {}, and they tied in {}.",
            wins.dfs, wins.bfs, wins.ties
        );
        document.paragraphs.push(if self.subject.settings.endpoints == Some(Endpoints::Random) {
            "The targets are random, so both searches are expected to explore half of a connected maze, and a gap between the means is chance.".into()
        } else {
            "These counts depend on where the ends are and on the order in which neighbours are tried. They do not show that either search is better in general.".into()
        });
        document.paragraphs.extend(tally.totals.iter().filter(|it| it.gave_up > 0).map(|total| {
            format!(
                "The {} gave up on {} of {searched}. Its counts include those, so they do not compare with the others.",
                total.solver.label().to_lowercase(),
                total.gave_up
            )
        }));
        document.charts = vec![
            Chart::scatter(self.dots.clone(), tally.searched()),
            Chart::spread("mazes", tally.spreads),
        ];
        document.table = (tally.totals.len() > Solver::CLASSIC.len()).then(|| self.table());
    }

    fn table(&self) -> Table {
        let totals = &self.tally.totals;
        let largest = totals.iter().map(|total| total.explored).max().unwrap_or(0);
        let rows = totals.iter().map(|total| {
            vec![
                format!("{}{}", total.solver.label(), but(total.gave_up)),
                grouped_like(total.explored, largest),
                format!("{:.1}", self.tally.mean_explored(total.solver).unwrap_or(0.0)),
            ]
        });
        let header = ["solver", "total", "mean"].map(String::from).into();
        Table { title: "Cells explored".into(), header, rows: rows.collect() }
    }
}
