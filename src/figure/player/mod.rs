//! The player: one HTML page in which a reader steps through the searches.
//!
//! The page has no search and no geometry of its own. It gets each search's log, the outlines of
//! the cells, and the parts of the figure that never change. Its scripts are in `page`.

mod board;
mod log;
mod palette;
mod pseudocode;
mod script;

use std::io::{self, Write};

use minijinja::{Environment, Value, context, value::Serde};
use serde::{Serialize, Serializer};

use super::{DrawError, Figure, Labels, Layer, View, terrain::Scale, words::BETWEEN};
use crate::{
    Search,
    canvas::hundredths,
    maze::{Geometry, Grid},
    message::message,
    names::Named,
};
use board::Board;
use log::Log;

/// The most cells over all panels, and across the maze.
const MOST_CELLS: u64 = 400_000;
const MOST_ACROSS: f64 = 1000.0;

/// How a page of the player begins.
pub(crate) const OPENING: &str = "<!doctype html>\n<!-- A player of mazerender. -->\n";

/// Checks that a browser can play so many `searches` on this grid.
pub(crate) fn check(grid: &Grid, searches: usize) -> Result<(), DrawError> {
    let (cells, extent) = (grid.len() as u64 * searches as u64, grid.extent());
    let instead = || message!(Limit: "use ", Format = "gif", ", or a smaller maze");
    Err(DrawError::Invalid(if searches == 0 {
        message!(Setting: Format = "html", " steps through a search, but there is none; use \
            `mazerender render` with a ", Solver)
    } else if extent.x.max(extent.y) > MOST_ACROSS {
        message!(Limit: "the player's maze is at most {MOST_ACROSS} cells across and down; ", (instead()))
    } else if cells > MOST_CELLS {
        let advice = match MOST_CELLS / grid.len() as u64 {
            0 => instead(),
            fitting => message!(Limit: "name at most {fitting} in ", Solver, ", ", (instead())),
        };
        message!(Limit: "the player holds at most {MOST_CELLS} cells over all its solvers, not \
            {cells}; ", (advice))
    } else {
        return Ok(());
    }))
}

/// What the scripts read. `page/data.js` says what each field means.
#[derive(Serialize)]
struct Data<'a> {
    board: &'a board::Cells,
    logs: Vec<Log>,
    hidden: Vec<&'static str>,
    transparent: bool,
    step: u64,
    duration: f64,
    words: [String; 3],
}

/// A number without the `.0` of a whole one.
#[derive(Clone, Copy)]
struct Short(f64);

impl Short {
    fn rounded(number: f64) -> Self {
        Self(hundredths(number))
    }
}

impl Serialize for Short {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 as i32 {
            whole if f64::from(whole) == self.0 => serializer.serialize_i32(whole),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

impl Figure<'_> {
    /// Writes the player: a page of HTML that needs no other file, in which a reader steps through
    /// the searches. It holds at most 400,000 cells over all of them.
    ///
    /// The page fits its window, so it ignores the style's width, resolution and font size. It opens
    /// in the style's view, with its labels, and at the first of its [steps](crate::Style::after).
    pub fn write_html(&self, mut out: impl Write) -> Result<(), DrawError> {
        let Self { puzzle, searches, style, .. } = self;
        check(puzzle.maze().grid(), searches.len())?;
        if puzzle.backdrop().is_some() {
            return Err(DrawError::freehand_player());
        }
        if !style.has_metadata {
            return Err(DrawError::secret_player());
        }
        let board = Board::new(self)?;
        let logs = searches.iter().map(|search| Log::new(puzzle, search, style));
        let hidden = Layer::VARIANTS.iter().filter(|&&layer| !style.shows(layer));
        let data = Data {
            board: &board.cells,
            logs: logs.collect::<Result<_, _>>()?,
            hidden: hidden.map(|layer| layer.name()).collect(),
            transparent: style.transparent,
            step: style.after.first().copied().unwrap_or(0),
            duration: style.duration,
            words: ["of", "explored", "frontier"].map(|word| style.words.say(word)),
        };
        // Without a `<`, no name can end the element that holds the data.
        let json = serde_json::to_string(&data).map_err(io::Error::from)?.replace('<', "\\u003c");
        let panels = searches.iter().zip(board.solutions).map(|(it, svg)| self.panel(it, svg));
        let has_estimates = data.logs.iter().any(Log::has_estimates);
        let labels = Labels::ALL.iter().filter(|&&it| it != Labels::Estimate || has_estimates);
        let labels = labels.map(|&it| {
            context! { name => it.name(), meaning => it.meaning(), chosen => style.labels == Some(it) }
        });
        let context = context! {
            heading => self.heading.as_ref().unwrap_or(&self.page.title).as_str(),
            description => self.page.description.as_str(),
            command => self.page.command.clone(),
            width => board.cells.width,
            height => board.cells.height,
            walls => Value::from_safe_string(board.walls),
            markers => Value::from_safe_string(board.markers),
            panels => panels.collect::<Vec<_>>(),
            labels => labels.collect::<Vec<_>>(),
            opens_on_tree => style.view == View::Tree,
            legend => self.key(),
            style => Value::from_safe_string(palette::css(style) + &board.css + &script::style()),
            dark => palette::dark_css(style).map(Value::from_safe_string),
            data => Value::from_safe_string(json),
            script => Value::from_safe_string(script::bundle()),
        };
        // The name's extension turns on HTML escaping.
        let page = Environment::new()
            .render_named_str("player.html", include_str!("page/player.html"), context)
            .map_err(io::Error::other)?;
        Ok(writeln!(out, "{OPENING}{page}")?)
    }

    fn panel(&self, search: &Search, solution: String) -> Value {
        let (words, maze) = (&self.style.words, self.puzzle.maze());
        context! {
            title => words.say(search.title()),
            caption => words.caption(&search.caption(maze.measures().cells)).join(BETWEEN),
            solution => Value::from_safe_string(solution),
            code => Serde(pseudocode::of(search, maze.shape())),
        }
    }

    /// The legend: for each layer that is shown, its class and the words before and after its swatch.
    fn key(&self) -> Vec<Value> {
        let (style, maze) = (&self.style, self.puzzle.maze());
        let say = |word| style.words.say(word);
        let named = [
            (Layer::Markers, "start", "start"),
            (Layer::Markers, "target", "target"),
            (Layer::Path, "path", "solution"),
            (Layer::Tree, "tree", "search tree"),
            (Layer::Frontier, "frontier", "frontier"),
        ];
        let named = named.map(|(layer, class, word)| (layer, class, String::new(), say(word)));
        let terrain = Scale::of(maze).map(|scale| {
            let [before, after] = scale.words(&style.words);
            (Layer::Terrain, "terrain", before, after)
        });
        let first = format!("{} {}", say("explored"), style.words.ordinal(1));
        let tint = (Layer::Tint, "tint", first, style.words.ordinal(maze.measures().cells));
        let entries = named.into_iter().chain(terrain).chain([tint]);
        entries
            .filter(|&(layer, ..)| style.shows(Layer::Legend) && style.shows(layer))
            .map(|(_, class, before, after)| context! { class, before, after })
            .collect()
    }
}
