//! The mazes that a report shows one by one. There is a limit, so that its size has one too.

use serde::Serialize;

use crate::{job::Format, names::counted, search::Status, summary::Row};

const MOST_CARDS: usize = 1000;

#[derive(Clone, Serialize)]
pub(crate) struct Gallery {
    pub total: u64,
    /// Errors, then unsolvable mazes, then those with a warning, then the rest; each in batch order.
    pub cards: Vec<Card>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Card {
    name: String,
    status: String,
    source: String,
    error: String,
    warnings: Vec<String>,
    size: String,
    cells: Option<u64>,
    dfs: Option<u64>,
    bfs: Option<u64>,
    steps: Option<u64>,
    /// A picture that a browser can show, and what it shows.
    picture: Option<String>,
    alt: String,
    /// Each format, and its file.
    files: Vec<(&'static str, String)>,
}

/// The first cards of each rank.
#[derive(Default)]
pub(super) struct Picker([Vec<Card>; 4]);

impl Picker {
    pub fn add(&mut self, row: &Row, formats: &[Format]) {
        let rank = match row.status() {
            None => 0,
            Some(Status::Solved) if row.warnings().next().is_none() => 3,
            Some(Status::Solved) => 2,
            Some(_) => 1,
        };
        if self.0[rank].len() < MOST_CARDS {
            self.0[rank].push(Card::new(row, formats));
        }
    }

    pub fn gallery(&self, total: u64) -> Gallery {
        Gallery { total, cards: self.0.iter().flatten().take(MOST_CARDS).cloned().collect() }
    }
}

impl Card {
    fn new(row: &Row, formats: &[Format]) -> Self {
        let name = row.text("name");
        let formats = if row.status().is_some() { formats } else { &[] };
        let shown =
            [Format::Png, Format::Svg, Format::Gif].into_iter().find(|it| formats.contains(it));
        let (size, steps) =
            (format!("{}x{}", row.text("rows"), row.text("cols")), row.number("bfs_steps"));
        let way = steps.map_or("no way through".into(), |steps| {
            format!("a shortest path of {}", counted(steps, "step"))
        });
        let [dfs, bfs, cells] =
            ["dfs_explored", "bfs_explored", "cells"].map(|column| row.text(column));
        Self {
            name: name.into(),
            status: row.text("status").into(),
            source: row.text("source").into(),
            error: row.text("error").into(),
            warnings: row.warnings().map(String::from).collect(),
            alt: format!(
                "A {size} maze with {way}. Of {cells} cells, DFS explored {dfs} and BFS {bfs}."
            ),
            size,
            cells: cells.parse().ok(),
            dfs: dfs.parse().ok(),
            bfs: bfs.parse().ok(),
            steps,
            picture: shown.map(|format| format.file_name(name)),
            files: formats.iter().map(|format| (format.name(), format.file_name(name))).collect(),
        }
    }
}
