//! The one description of a figure, which every back end draws.

use super::{
    Extras, Figure, Layer, Layout,
    diagram::Diagram,
    item::{Item, Symbol},
    labels,
    lettering::hairline,
    metrics::Metrics,
    renderer::Renderer,
    theme::{BANDS, Colors, Ink},
};
use crate::{
    maze::{Backdrop, Coord, Geometry, Kind, Maze, Point, Slot},
    search::Search,
};

pub(super) struct Scene<'a> {
    figure: &'a Figure<'a>,
    pub maze: &'a Maze,
    pub backdrop: Option<&'a Backdrop>,
    pub width: u32,
    pub height: u32,
    pub metrics: Metrics,
    pub renderer: Renderer,
    pub extras: Extras,
    pub colors: &'a Colors,
    /// Whether the background is left unpainted.
    pub transparent: bool,
    /// The sides where the outer wall is left open, in reading order.
    pub gaps: &'a [(Coord, Slot)],
    /// Whether the panels have cells, or only their diagrams.
    pub shows_maze: bool,
    pub panels: Vec<Panel<'a>>,
}

/// One copy of the maze. Each layer is absent if it is hidden or there is no search.
pub(super) struct Panel<'a> {
    pub origin: (i64, i64),
    /// The [`Ink`] under each cell.
    pub tints: Option<Vec<u8>>,
    pub tree: Option<&'a Search>,
    pub path: Option<&'a Search>,
    pub frontier: Option<&'a Search>,
    /// With labels, this has the tree, the path, the frontier and the markers.
    pub diagram: Option<Diagram>,
    title: Vec<Item>,
    counts: Vec<Item>,
    list: Vec<Item>,
}

impl<'a> Scene<'a> {
    /// The figure with these searches: its own, or replays of them.
    pub fn new(figure: &'a Figure, searches: impl IntoIterator<Item = &'a Search>) -> Self {
        let Figure { puzzle, layout, style, colors, gaps, trees, .. } = figure;
        let (maze, cells) = (puzzle.maze(), puzzle.maze().measures().cells);
        let mut searches = searches.into_iter();
        let panels = layout.origins.iter().enumerate().map(|(index, &origin)| {
            let search = searches.next();
            let diagram = match trees.get(index).zip(search) {
                Some((tree, search)) => Some(tree.diagram(figure, origin, search)),
                None => style.labels.map(|_| labels::diagram(figure, origin, search)),
            };
            let layer = |layer| search.filter(|_| style.shows(layer));
            let line = |line| layer(line).filter(|_| diagram.is_none());
            let caption = layout.caption.zip(search).map(|(room, search)| {
                let [corner, _] = layout.corners[index];
                let counts = figure
                    .correction
                    .map_or_else(|| search.caption(cells), |it| it.caption.clone());
                room.items((&layout.lettering, &style.words), corner, (search.title(), &counts))
            });
            let (title, counts) = caption.unwrap_or_default();
            Panel {
                origin,
                tints: layer(Layer::Tint).map(|search| tints(search, cells)),
                tree: line(Layer::Tree),
                path: line(Layer::Path),
                frontier: line(Layer::Frontier),
                diagram,
                title,
                counts,
                list: Vec::new(),
            }
        });
        let Layout { width, height, metrics, renderer, extras, .. } = *layout;
        Self {
            figure,
            maze,
            backdrop: puzzle.backdrop(),
            width,
            height,
            metrics,
            renderer,
            extras,
            colors,
            transparent: style.transparent,
            gaps,
            shows_maze: trees.is_empty(),
            panels: panels.collect(),
        }
    }

    /// Lists each panel's frontier under it, if the figure has such lists.
    pub fn list(&mut self, frontiers: impl Iterator<Item: AsRef<[Coord]>>) {
        let Layout { list: Some(room), lettering, corners, .. } = &self.figure.layout else {
            return;
        };
        for ((panel, &[_, corner]), waiting) in self.panels.iter_mut().zip(corners).zip(frontiers) {
            panel.list = room.items(lettering, corner, waiting.as_ref());
        }
    }

    /// All that lies over the cells, in the order of drawing.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let panels = self.panels.iter().flat_map(|panel| {
            let captioned = self.fixed_on(panel).chain(panel.counts.iter().cloned());
            captioned.chain(panel.labels()).chain(panel.list.iter().cloned())
        });
        let items = self.figure.layout.title.iter().cloned().chain(panels).chain(self.legend());
        // A cross has the background's colour too, but lies on a disc.
        items.filter(|item| match *item {
            Item::Symbol(Symbol::Disc(_) | Symbol::Diamond(_), _, ink) => self.paints(ink),
            _ => true,
        })
    }

    /// The parts of the ring on a waiting cell.
    pub fn ring(&self) -> impl Iterator<Item = (Symbol, Ink)> {
        Symbol::waiting(self.metrics.ring).into_iter().filter(|&(_, ink)| self.paints(ink))
    }

    /// Whether shapes in this ink are drawn. A halo would be a blot on a transparent page.
    pub fn paints(&self, ink: Ink) -> bool {
        !self.transparent || ink != Ink::BACKGROUND
    }

    /// The items that are the same in every frame of an animation.
    pub fn fixed_items(&self) -> impl Iterator<Item = Item> {
        let panels = self.panels.iter().flat_map(|panel| self.fixed_on(panel));
        self.figure.layout.title.iter().cloned().chain(panels).chain(self.legend())
    }

    /// The other items, but for the labels. No fixed one lies over them.
    pub fn changing_items(&self) -> impl Iterator<Item = Item> {
        self.panels.iter().flat_map(|panel| panel.counts.iter().chain(&panel.list).cloned())
    }

    /// The words in the cells and nodes.
    pub fn labels(&self) -> impl Iterator<Item = Item> {
        self.panels.iter().flat_map(Panel::labels)
    }

    /// A point of the grid, on the page.
    pub fn place(&self, (x, y): (i64, i64), point: Point) -> Point {
        let (cell, (width, height)) = (f64::from(self.metrics.cell), self.metrics.panel);
        let extent = self.backdrop.map(|backdrop| backdrop.floor.extent());
        let (across, down) =
            extent.map_or((cell, cell), |it| (width as f64 / it.x, height as f64 / it.y));
        Point::new(x as f64 + point.x * across, y as f64 + point.y * down)
    }

    /// The middle of a ring: that of the tree's lines, also where they keep to whole pixels.
    pub fn ring_centre(&self, origin: (i64, i64), cell: Coord) -> Point {
        let Metrics { cell: pitch, tree, .. } = self.metrics;
        self.centre(origin, cell, (f64::from(tree % 2) - f64::from(pitch % 2)) / 2.0)
    }

    fn centre(&self, origin: (i64, i64), cell: Coord, nudge: f64) -> Point {
        let nudge = if self.metrics.whole_pixels { nudge } else { 0.0 };
        let point =
            self.backdrop.map_or_else(|| self.maze.grid().centre(cell), |it| it.floor.point(cell));
        let Point { x, y } = self.place(origin, point);
        Point::new(x + nudge, y + nudge)
    }

    fn fixed_on(&self, panel: &Panel) -> impl Iterator<Item = Item> {
        let Figure { layout, style, .. } = self.figure;
        let open = self.maze.kind() == Kind::Tiles && self.maze.open_border().nth(2).is_some();
        let edge =
            (open && self.shows_maze && self.backdrop.is_none()).then(|| self.edge(panel.origin));
        let marked = style.shows(Layer::Markers) && panel.diagram.is_none();
        let markers = marked.then(|| self.markers(panel.origin));
        let axes = layout.axes.map(|axes| {
            axes.items(&layout.lettering, self.maze.grid(), &self.metrics, panel.origin)
        });
        let correction = self.figure.correction.map(|it| it.items(self, panel.origin));
        let [under, over] = correction.unwrap_or_default();
        let markers = under.into_iter().chain(markers.into_iter().flatten()).chain(over);
        let over_cells = edge.into_iter().flatten().chain(markers);
        over_cells.chain(axes.into_iter().flatten()).chain(panel.title.iter().cloned())
    }

    fn legend(&self) -> Vec<Item> {
        let Some((legend, corner, width)) = &self.figure.layout.legend else { return Vec::new() };
        legend.items(*corner, *width, self.maze.measures().cells).0
    }

    fn markers(&self, origin: (i64, i64)) -> impl Iterator<Item = Item> {
        let (outer, nudge) = (self.metrics.marker, f64::from(self.metrics.wall % 2) / 2.0);
        let radius = self.figure.target_radius;
        let start = self.figure.puzzle.start();
        let targets = self.figure.puzzle.targets().iter().map(move |&target| {
            // Inside the start's disc, a smaller diamond lets both show.
            (Symbol::target(if target == start { 0.66 * outer } else { radius }), target)
        });
        let all = std::iter::once((Symbol::start(outer), start)).chain(targets);
        all.flat_map(move |(parts, cell)| Item::symbols(parts, self.centre(origin, cell, nudge)))
    }

    /// A hairline that shows where a tile maze ends, when no wall does.
    fn edge(&self, (x, y): (i64, i64)) -> [Item; 4] {
        let (width, height) = self.metrics.panel;
        let line = hairline(self.figure.style.scale());
        Item::frame((x - line, y - line), (width + 2 * line, height + 2 * line), line, Ink::EDGE)
    }
}

impl Panel<'_> {
    fn labels(&self) -> impl Iterator<Item = Item> {
        self.diagram.iter().flat_map(|diagram| diagram.labels.iter().cloned())
    }
}

/// Tints by the order of exploring, on a scale that ends at the maze's last cell.
fn tints(search: &Search, cells: u64) -> Vec<u8> {
    let mut tints = vec![Ink::BACKGROUND.0; search.states.len()];
    let first_of = |band: u8| {
        let rank = (u64::from(band) * cells).div_ceil(BANDS.into());
        (rank as usize).min(search.trace.len())
    };
    for band in 0..BANDS {
        for &cell in &search.trace[first_of(band)..first_of(band + 1)] {
            tints[cell as usize] = Ink::tint(band).0;
        }
    }
    tints
}
