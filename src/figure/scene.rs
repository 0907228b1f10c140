//! The one description of a figure, which every back end draws.

use super::{
    Figure, Layer, caption,
    item::{Item, Symbol},
    metrics::Metrics,
    theme::{BANDS, Colors, Ink},
};
use crate::{
    maze::{Coord, Geometry, Kind, Maze, Point, Shape, Slot},
    search::Search,
};

pub(super) struct Scene<'a> {
    pub maze: &'a Maze,
    pub width: u32,
    pub height: u32,
    pub metrics: Metrics,
    pub colors: &'a Colors,
    /// The sides where the outer wall is left open, in reading order.
    pub gaps: Vec<(Coord, Slot)>,
    pub panels: Vec<Panel<'a>>,
    /// Drawn last, in order.
    pub items: Vec<Item>,
}

/// One copy of the maze. Each layer is absent if it is hidden or there is no search.
pub(super) struct Panel<'a> {
    pub origin: (i64, i64),
    /// The [`Ink`] under each cell.
    pub tints: Option<Vec<u8>>,
    pub tree: Option<&'a Search>,
    pub path: Option<&'a Search>,
    pub frontier: Option<&'a Search>,
}

/// A search as far as it has run.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub search: &'a Search,
    pub finished: bool,
}

impl<'a> Scene<'a> {
    pub fn new(figure: &'a Figure, moments: &[Moment<'a>]) -> Self {
        let Figure { puzzle, layout, style, colors, .. } = figure;
        let gaps = puzzle.gaps();
        let (maze, width, height, metrics) =
            (puzzle.maze(), layout.width, layout.height, layout.metrics);
        let mut scene = Self {
            maze,
            width,
            height,
            metrics,
            colors,
            gaps,
            panels: Vec::new(),
            items: Vec::new(),
        };

        let cells = maze.measures().cells;
        for (index, &origin) in layout.origins.iter().enumerate() {
            let layer =
                |layer| moments.get(index).map(|it| it.search).filter(|_| style.shows(layer));
            scene.panels.push(Panel {
                origin,
                tints: layer(Layer::Tint).map(|search| tints(search, cells)),
                tree: layer(Layer::Tree),
                path: layer(Layer::Path),
                frontier: layer(Layer::Frontier),
            });
            if maze.kind() == Kind::Tiles && maze.open_border().nth(2).is_some() {
                scene.add_edge(origin);
            }
            if style.shows(Layer::Markers) {
                scene.add_markers(origin, puzzle.start(), puzzle.targets());
            }
            if let (Some(room), Some(&Moment { search, finished })) =
                (layout.caption, moments.get(index))
            {
                let counts = caption::counts(search, cells, finished);
                scene.items.extend(room.items((origin.0, origin.1 - room.height), search, counts));
            }
        }
        scene.items.extend(layout.legend.items(layout.legend_origin, cells));
        scene
    }

    /// A point of the grid, on the page.
    pub fn place(&self, (x, y): (i64, i64), point: Point) -> Point {
        let cell = f64::from(self.metrics.cell);
        Point::new(x as f64 + point.x * cell, y as f64 + point.y * cell)
    }

    /// The middle of a ring: on squares, that of the tree's lines, which keep to whole pixels.
    pub fn ring_centre(&self, origin: (i64, i64), cell: Coord) -> Point {
        let Metrics { cell: pitch, tree, .. } = self.metrics;
        self.centre(origin, cell, (f64::from(tree % 2) - f64::from(pitch % 2)) / 2.0)
    }

    fn centre(&self, origin: (i64, i64), cell: Coord, nudge_on_squares: f64) -> Point {
        let nudge = if self.maze.shape() == Shape::Square { nudge_on_squares } else { 0.0 };
        let Point { x, y } = self.place(origin, self.maze.grid().centre(cell));
        Point::new(x + nudge, y + nudge)
    }

    fn add_markers(&mut self, origin: (i64, i64), start: Coord, targets: &[Coord]) {
        let (outer, nudge) = (self.metrics.marker, f64::from(self.metrics.wall % 2) / 2.0);
        self.items.extend(Item::symbols(Symbol::start(outer), self.centre(origin, start, nudge)));
        for &target in targets {
            // Inside the start's disc, a smaller diamond lets both show.
            let outer = if target == start { 0.66 * outer } else { outer };
            self.items
                .extend(Item::symbols(Symbol::target(outer), self.centre(origin, target, nudge)));
        }
    }

    /// A hairline that shows where a tile maze ends, when no wall does.
    fn add_edge(&mut self, (x, y): (i64, i64)) {
        let (width, height) = self.metrics.panel;
        let sides = [
            (-1, -1, width + 2, 1),
            (-1, height, width + 2, 1),
            (-1, 0, 1, height),
            (width, 0, 1, height),
        ];
        self.items.extend(sides.map(|(dx, dy, width, height)| Item::Bar {
            x: x + dx,
            y: y + dy,
            width,
            height,
            ink: Ink::EDGE,
        }));
    }
}

/// Tints by the order of exploring, on a scale that ends at the maze's last cell.
fn tints(search: &Search, cells: u64) -> Vec<u8> {
    let mut tints = vec![Ink::BACKGROUND.0; search.marks.len()];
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
