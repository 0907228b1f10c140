//! Figures. Layout, theme and layers are decided once, in a `Scene`; the back ends only draw it.

mod axes;
mod backdrop;
mod bits;
mod caption;
mod check;
mod correction;
mod diagram;
mod draw;
mod error;
mod first_error;
mod frontier_list;
mod generation;
mod gif;
mod item;
mod labels;
mod layout;
mod legend;
mod length;
mod lettering;
mod markers;
mod metrics;
mod parts;
pub(crate) mod player;
mod png;
mod print;
mod raster;
mod renderer;
mod runs;
mod scene;
mod stills;
mod style;
mod terrain;
#[cfg(test)]
mod tests;
mod theme;
mod title;
mod tree;
mod words;

use std::io::{self, Write};

pub(crate) use correction::{Correction, Sign};
pub use error::DrawError;
pub use labels::Labels;
pub(crate) use layout::{Content, Extras, Layout};
pub use length::Length;
pub(crate) use lettering::wrapped;
pub(crate) use markers::FEW_TARGETS;
pub(crate) use print::{Bounds, PRINT_PIXEL, PRINT_UNITS, Print};
use scene::Scene;
use stills::Stills;
pub(crate) use style::DEFAULT_DURATION;
pub use style::{Layer, Style, View};
use theme::Colors;
pub use theme::{Role, Theme};
pub(crate) use title::{filled_title, fixed_title, named_title};
use tree::Tree;
pub use words::Word;

use crate::{
    Format,
    canvas::{Page, Pdf, Svg},
    maze::{Coord, Puzzle, Slot},
    names::join,
    search::Search,
};

/// The most cells, over all panels, that the complete renderer turns into pixels. It holds their
/// paths in memory.
const MOST_SHAPED_CELLS: u64 = 8_000_000;

/// The longest side of a GIF, and of a PNG from the complete renderer.
const LONGEST_SIDE: u32 = 65_535;

/// A puzzle with a panel for each search, ready to write in any picture format.
///
/// ```
/// use mazerender::{Ends, Figure, Generator, Order, Recipe, Seed, Shape, Size, Solver, Style, solve};
///
/// let seed = Seed::new(7, 1);
/// let maze = Recipe::new(Generator::Prim, Shape::Square, Size::new(20, 20))?.generate(seed);
/// let puzzle = Ends::default().place(maze, seed)?;
/// let searches = [Solver::Dfs, Solver::Bfs].map(|solver| solve(&puzzle, solver, Order::default()));
///
/// let mut png = Vec::new();
/// Figure::new(&puzzle, &searches, &Style::default())?.write_png(&mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Figure<'a> {
    puzzle: &'a Puzzle,
    searches: &'a [Search],
    stills: Stills<'a>,
    /// One for each panel, in the view of trees.
    trees: Vec<Tree>,
    target_radius: f64,
    /// The title as it is drawn.
    heading: Option<String>,
    style: Style,
    colors: Colors,
    layout: Layout,
    gaps: Vec<(Coord, Slot)>,
    correction: Option<&'a Correction>,
    pub(crate) page: Page,
}

impl<'a> Figure<'a> {
    /// Lays out the figure. With no searches it shows the bare puzzle. Each search must be
    /// [of this puzzle](Search::is_of). A [freehand](crate::Dialect::Freehand) puzzle is drawn over
    /// its picture.
    pub fn new(
        puzzle: &'a Puzzle,
        searches: &'a [Search],
        style: &Style,
    ) -> Result<Self, DrawError> {
        Self::corrected(puzzle, searches, style, None)
    }

    /// Like [`Self::new`], with the marks of a grader on its panels.
    pub(crate) fn corrected(
        puzzle: &'a Puzzle,
        searches: &'a [Search],
        style: &Style,
        correction: Option<&'a Correction>,
    ) -> Result<Self, DrawError> {
        Self::laid_out(puzzle, searches, style, correction, searches.is_empty())
    }

    /// The bare puzzle, with the search's path in it and nothing else changed. The style must be
    /// [plain](Style::plain).
    pub(crate) fn answer(
        puzzle: &'a Puzzle,
        search: &'a Search,
        style: &Style,
    ) -> Result<Self, DrawError> {
        Self::laid_out(puzzle, std::slice::from_ref(search), style, None, true)
    }

    /// An [answer](Self::answer) without its path.
    pub(crate) fn unanswered(&self) -> Self {
        Self { style: self.style.clone().hide(Layer::Path), ..self.clone() }
    }

    fn laid_out(
        puzzle: &'a Puzzle,
        searches: &'a [Search],
        style: &Style,
        correction: Option<&'a Correction>,
        is_bare: bool,
    ) -> Result<Self, DrawError> {
        let maze = puzzle.maze();
        if !searches.iter().all(|search| search.is_of(puzzle)) {
            return Err(DrawError::OtherMaze);
        }
        let style = &match puzzle.backdrop() {
            Some(_) => style.over_picture()?,
            None => style.clone(),
        };
        let titles: Vec<_> = searches.iter().filter(|_| !is_bare).map(Search::title).collect();
        let mut content =
            Content::new(maze.grid(), maze.kind(), &titles, style, Extras::of(maze, searches))?;
        content.set_backdrop(puzzle.backdrop())?;
        content.correction = correction;
        let stills = Stills::new(puzzle, searches, style)?;
        let drawn_as_trees = stills.searches.iter().filter(|_| style.view == View::Tree);
        let trees: Vec<_> = drawn_as_trees.map(|it| Tree::new(puzzle, it, style)).collect();
        let labels = style.labels.map(|labels| labels.candidates(puzzle, &stills.searches));
        labels.iter().flatten().for_each(|label| content.make_room_for(label, style));
        content.set_trees(&trees, style)?;
        content.set_heading(filled_title(style, puzzle, searches), style)?;
        content.waiting = if style.list_frontier { stills.most_waiting(style) } else { 0 };
        content.all_stopped =
            !style.after.is_empty() && !stills.searches.iter().any(Search::is_finished);
        let layout = Layout::new(&content, style)?;
        let heading = content.heading;
        let title = heading.as_ref().map(|heading| heading.replace('\n', " "));
        let page = Page {
            width: layout.width,
            height: layout.height,
            pixels_per_inch: style.resolution().into(),
            title: title.unwrap_or_else(|| format!("{} {} maze", maze.size(), maze.shape())),
            description: if style.has_metadata {
                describe(puzzle, &stills.searches)
            } else {
                String::new()
            },
            ..Page::default()
        };
        let colors = Colors::new(style.theme, is_bare, &style.colors);
        Ok(Self {
            puzzle,
            searches,
            stills,
            trees,
            target_radius: markers::target_radius(puzzle, &layout.metrics),
            heading,
            style: style.clone(),
            colors,
            layout,
            gaps: puzzle.gaps(),
            correction,
            page,
        })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.page.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.page.height
    }

    /// Writes a PNG, which is palette-indexed for most figures and never held whole in memory.
    pub fn write_png(&self, out: impl Write) -> Result<(), DrawError> {
        self.check_raster(false)?;
        Ok(first_error::write(out, |out| png::write(&self.scene(), &self.page, out))?)
    }

    /// Writes an SVG.
    pub fn write_svg(&self, out: impl Write) -> Result<(), DrawError> {
        let mut svg = Svg::new(out, &self.vector_page());
        self.scene().draw(&mut svg);
        svg.finish()?;
        Ok(())
    }

    /// Writes a PDF of one page, cropped to the figure.
    pub fn write_pdf(&self, out: impl Write) -> Result<(), DrawError> {
        Ok(Pdf::write(&self.vector_page(), out, |pdf| self.scene().draw(pdf))?)
    }

    /// Writes a looping GIF in which the searches grow, and which ends on the figure.
    pub fn write_gif(&self, out: impl Write) -> Result<(), DrawError> {
        self.style.check_animated()?;
        if self.puzzle.backdrop().is_some() {
            return Err(DrawError::freehand_gif());
        }
        self.check_raster(true)?;
        Ok(first_error::write(out, |out| gif::write(self, out))?)
    }

    /// Writes one of the [still](Format::STILL) formats, for a caller that is filling a file.
    pub(crate) fn write_still(&self, format: Format, out: impl Write) -> io::Result<()> {
        let drawn = match format {
            Format::Svg => self.write_svg(out),
            Format::Pdf => self.write_pdf(out),
            _ => self.write_png(out),
        };
        drawn.map_err(DrawError::into_io)
    }

    /// Checks the limits of PNG, or of GIF if `animated`.
    pub(crate) fn check_raster(&self, animated: bool) -> Result<(), DrawError> {
        let checked = self.layout.check_raster(self.puzzle.maze().grid(), animated);
        checked.map_err(|error| error.advising(&self.style))
    }

    /// A width on paper is seldom a whole number of pixels, but vectors can have it exactly.
    fn vector_page(&self) -> Page {
        let exact = self.style.paper_width().map(|inches| f64::from(self.page.width) / inches);
        Page { pixels_per_inch: exact.unwrap_or(self.page.pixels_per_inch), ..self.page.clone() }
    }

    fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::new(self, self.stills.searches.iter());
        scene.list(self.stills.frontiers.iter());
        scene
    }
}

fn describe(puzzle: &Puzzle, searches: &[Search]) -> String {
    let (maze, cells) = (puzzle.maze(), puzzle.maze().measures().cells);
    let target = match puzzle.targets() {
        [target] => puzzle.shown(*target).to_string(),
        several => format!("any of {} targets", several.len()),
    };
    let results = searches.iter().map(|search| {
        format!(" {}: {}.", search.title(), search.caption(cells).replace(" ·", ","))
    });
    format!(
        "A maze of {} {}, from {} to {target}.{}",
        maze.size(),
        maze.kind(),
        puzzle.shown(puzzle.start()),
        join(results, "")
    )
}
