//! The report of a batch. It is made from the rows alone, so a merged or resumed run has the same.

use super::{Chart, Document, Table, gallery::Picker};
use crate::{
    job::Format,
    names::counted,
    search::Solver,
    summary::{Row, Tally},
};

/// More points than this only darken a scatter plot.
const MOST_POINTS: usize = 1000;

pub(crate) struct BatchReport {
    pub tally: Tally,
    formats: Vec<Format>,
    command: String,
    random_ends: bool,
    picker: Picker,
    /// The cells that DFS and BFS explored in the first mazes.
    points: Vec<[u64; 2]>,
}

impl BatchReport {
    pub fn new(
        solvers: &[Solver],
        formats: Vec<Format>,
        command: String,
        random_ends: bool,
    ) -> Self {
        Self {
            tally: Tally::new(solvers),
            formats,
            command,
            random_ends,
            picker: Picker::default(),
            points: Vec::new(),
        }
    }

    pub fn add(&mut self, row: &Row) {
        self.tally.add(row);
        self.picker.add(row, &self.formats);
        if self.points.len() < MOST_POINTS {
            self.points.extend(row.explored().first_chunk());
        }
    }

    pub fn document(&self) -> Document {
        let tally = &self.tally;
        let mut document = Document {
            title: "Maze report".into(),
            headline: "No maze could be searched.".into(),
            paragraphs: vec![format!("{}.", tally.outcomes())],
            charts: Vec::new(),
            tables: Vec::new(),
            gallery: Some(self.picker.gallery(tally.rows())),
            data: "summary.csv",
            command: self.command.clone(),
        };
        let [Some(dfs), Some(bfs)] = Solver::CLASSIC.map(|solver| tally.mean_explored(solver))
        else {
            return document;
        };
        let searched = counted(tally.searched(), "maze");
        document.headline =
            format!("Over {searched}, DFS explored {dfs:.1} cells on average, and BFS {bfs:.1}.");
        let wins = tally.wins;
        document.paragraphs[0] += &format!(
            " DFS explored fewer cells in {}, BFS in {}, and they tied in {}.",
            wins.dfs, wins.bfs, wins.ties
        );
        document.paragraphs.push(if self.random_ends {
            "The targets are random, so both searches are expected to explore half of a connected maze, and a gap between the means is chance.".into()
        } else {
            "These counts depend on where the ends are and on the order in which neighbours are tried. They do not show that either search is better in general.".into()
        });
        document.charts = vec![
            Chart::scatter(self.points.clone(), tally.searched()),
            Chart::spread("mazes", tally.spreads),
        ];
        if tally.explored.len() > Solver::CLASSIC.len() {
            let row = |&(solver, total): &(Solver, u128)| {
                vec![
                    solver.label().into(),
                    total.to_string(),
                    format!("{:.1}", tally.mean_explored(solver).unwrap_or(0.0)),
                ]
            };
            let (header, rows) = (
                ["solver", "total", "mean"].map(String::from).into(),
                tally.explored.iter().map(row).collect(),
            );
            document.tables.push(Table { title: "Cells explored".into(), header, rows });
        }
        document
    }
}
