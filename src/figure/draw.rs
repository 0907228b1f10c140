//! The complete renderer: every shape and every layer, on any [`Canvas`].
//!
//! A new layer is drawn here, or as one of the scene's items. The fast paths need not know of it.

use super::{
    backdrop,
    scene::{Panel, Scene},
    terrain,
    theme::{BANDS, Ink},
};
use crate::{
    canvas::{Canvas, Paint, Shapes, between},
    maze::{Coord, Geometry, Kind, Point, Stroke},
    search::CellState,
};

/// The background, and on each panel the `cells` and their rings: all that lies under the items.
pub(super) fn panels<C: Canvas>(scene: &Scene, canvas: &mut C, cells: fn(&Scene, &Panel, &mut C)) {
    if scene.paints(Ink::BACKGROUND) {
        canvas.layer(Paint::Blocks(scene.colors.of(Ink::BACKGROUND)), |canvas| {
            canvas.rect(0, 0, scene.width.into(), scene.height.into());
        });
    }
    for panel in &scene.panels {
        if let Some(backdrop) = scene.backdrop {
            backdrop::draw(scene, panel, backdrop, canvas);
        } else if scene.shows_maze {
            cells(scene, panel, canvas);
        }
        nodes(scene, panel, canvas);
    }
}

/// One panel's diagram, or the rings on its frontier.
pub(super) fn nodes(scene: &Scene, panel: &Panel, canvas: &mut impl Shapes) {
    panel.diagram.iter().for_each(|it| it.draw(canvas, &scene.metrics, scene.colors));
    let Some(search) = panel.frontier else { return };
    for (symbol, ink) in scene.ring() {
        let centres = search.waiting().map(|cell| scene.ring_centre(panel.origin, cell));
        symbol.draw(canvas, centres, scene.colors.of(ink));
    }
}

/// One panel's tints, terrain, walls, tree and path, from the grid's geometry alone.
pub(super) fn cells(scene: &Scene, panel: &Panel, canvas: &mut impl Shapes) {
    let (maze, grid, metrics) = (scene.maze, scene.maze.grid(), scene.metrics);
    let mut pen = Pen { scene, origin: panel.origin, canvas };

    if let Some(tints) = &panel.tints {
        let mut tinted = vec![Vec::new(); Ink::COUNT.into()];
        for (cell, &ink) in grid.coords().zip(tints).filter(|&(_, &ink)| ink != Ink::BACKGROUND.0) {
            tinted[usize::from(ink)].push(cell);
        }
        for ink in (0..BANDS).map(Ink::tint) {
            pen.fill(ink, tinted[usize::from(ink.0)].iter().copied());
        }
    }

    if let Some(scale) = scene.extras.terrain {
        let levels = maze.cells().filter_map(|cell| Some((cell, scale.level(maze.cost(cell)?))));
        pen.patches(
            levels.filter(|&(_, level)| level > 0).map(|(cell, it)| (cell, terrain::width(it))),
        );
    }

    if maze.kind() == Kind::Tiles {
        pen.fill(Ink::WALL, grid.coords().filter(|&cell| maze.is_solid(cell)));
    } else {
        let sides = maze.cells().flat_map(|cell| (0..grid.slots()).map(move |slot| (cell, slot)));
        let walls = sides.filter(|&(cell, slot)| {
            // The earlier of two rooms draws the wall between them.
            maze.passage(cell, slot).is_none()
                && grid.link(cell, slot).is_none_or(|it| it.to > cell || maze.is_solid(it.to))
                && scene.gaps.binary_search(&(cell, slot)).is_err()
        });
        pen.lines(Ink::WALL, metrics.wall, walls.filter_map(|(cell, slot)| grid.side(cell, slot)));
    }
    lines(scene, panel, canvas);
}

/// One panel's tree and path.
pub(super) fn lines(scene: &Scene, panel: &Panel, canvas: &mut impl Shapes) {
    let (maze, grid, metrics) = (scene.maze, scene.maze.grid(), scene.metrics);
    let mut pen = Pen { scene, origin: panel.origin, canvas };
    let tree = (panel.tree, CellState::PUT, Ink::TREE, metrics.tree);
    let path = (panel.path, CellState::ON_PATH, Ink::PATH, metrics.path);
    for (search, flag, ink, width) in [tree, path] {
        let Some(search) = search else { continue };
        let cells = maze.cells().filter(|&cell| search.state(cell).has(flag));
        let tracks = cells.filter_map(|it| Some(grid.track(search.parent(it)?, it)));
        if scene.extras.diagonals {
            pen.slanted(ink, width, tracks)
        } else {
            pen.lines(ink, width, tracks)
        }
    }
}

/// Draws on one panel, in the grid's own coordinates.
struct Pen<'a, C> {
    scene: &'a Scene<'a>,
    origin: (i64, i64),
    canvas: &'a mut C,
}

impl<C: Shapes> Pen<'_, C> {
    fn fill(&mut self, ink: Ink, cells: impl Iterator<Item = Coord>) {
        let paint = if self.scene.metrics.whole_pixels { Paint::Blocks } else { Paint::Patches };
        let grid = self.scene.maze.grid();
        self.canvas.begin(paint(self.scene.colors.of(ink)));
        let mut outline = Vec::new();
        for cell in cells {
            let sides = (0..grid.slots()).filter_map(|slot| grid.side(cell, slot));
            outline.clear();
            outline.extend(sides.map(|side| self.on_page(side)));
            self.canvas.outline(&outline, true);
        }
        self.canvas.end();
    }

    /// A smaller copy of each cell round its centre, of this share of its width.
    fn patches(&mut self, cells: impl Iterator<Item = (Coord, f64)>) {
        let (scene, grid) = (self.scene, self.scene.maze.grid());
        self.canvas.begin(Paint::Fill(scene.colors.of(Ink::TERRAIN)));
        for (cell, share) in cells {
            let centre = grid.centre(cell);
            let shrunk = |at| scene.place(self.origin, between(centre, at, share));
            let sides =
                (0..grid.slots()).filter_map(|slot| grid.side(cell, slot)).map(|side| Stroke {
                    from: shrunk(side.from),
                    to: shrunk(side.to),
                    radius: side.radius * share * f64::from(scene.metrics.cell),
                });
            self.canvas.outline(&sides.collect::<Vec<_>>(), true);
        }
        self.canvas.end();
    }

    /// Lines on squares that may run diagonally, and so need round ends. The straight ones still
    /// keep to whole pixels.
    fn slanted(&mut self, ink: Ink, width: u32, strokes: impl Iterator<Item = Stroke>) {
        let nudged = |at: Point| {
            Point::new(at.x + f64::from(width % 2) / 2.0, at.y + f64::from(width % 2) / 2.0)
        };
        self.canvas.begin(Paint::Curves(self.scene.colors.of(ink), width.into()));
        for stroke in strokes {
            let Stroke { from, to, radius } = self.on_page(stroke);
            self.canvas.outline(&[Stroke { from: nudged(from), to: nudged(to), radius }], false);
        }
        self.canvas.end();
    }

    fn lines(&mut self, ink: Ink, width: u32, strokes: impl Iterator<Item = Stroke>) {
        let color = self.scene.colors.of(ink);
        self.canvas.begin(match self.scene.metrics.whole_pixels {
            true => Paint::Bars(color, width),
            false => Paint::Curves(color, width.into()),
        });
        strokes.for_each(|stroke| self.canvas.outline(&[self.on_page(stroke)], false));
        self.canvas.end();
    }

    fn on_page(&self, Stroke { from, to, radius }: Stroke) -> Stroke {
        let metrics = &self.scene.metrics;
        let [from, to] = [from, to].map(|point| match self.scene.place(self.origin, point) {
            Point { x, y } if metrics.whole_pixels => Point::new(x.floor(), y.floor()),
            point => point,
        });
        Stroke { from, to, radius: radius * f64::from(metrics.cell) }
    }
}
