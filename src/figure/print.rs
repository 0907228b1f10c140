//! A puzzle as a book prints it: as large as its place allows, with arrows at the way in and out.

use super::{
    DrawError, Figure, Layer, Length, Role, Style, Theme,
    item::{Item, Symbol},
    scene::Scene,
    theme::{Colors, Ink},
};
use crate::{
    Coord, Kind, Puzzle, Search, Shape,
    canvas::{CSS_PIXELS_PER_INCH, Color, Paint, Pdf, Shapes},
    maze::{Geometry, Point, Slot, Stroke},
};

/// The units of a page in an inch. They are so fine that cells of whole units fill any place.
pub(crate) const PRINT_UNITS: u32 = 768;
const MM: f64 = PRINT_UNITS as f64 / 25.4;

/// The units in one of the pixels of a style.
pub(crate) const PRINT_PIXEL: f64 = PRINT_UNITS as f64 / CSS_PIXELS_PER_INCH;

/// In greys, the solution stands out only if the walls step back. Costs have this grey.
const ANSWER_WALL: Color = Color::hex(0x8c_8c8c);

/// The top left and the bottom right corner of a rectangle.
pub(crate) type Bounds = [Point; 2];

pub(crate) struct Print<'a> {
    figure: Figure<'a>,
    /// The part of the figure that is shown, and how much it is enlarged.
    shown: Bounds,
    scale: f64,
    /// The length of an arrow, in the figure's units. Absent if the ends are hidden.
    arrow: Option<f64>,
}

impl Style {
    /// The colours of a page, of its text, and of its text that matters less.
    pub(crate) fn page_colors(&self) -> [Color; 3] {
        let colors = Colors::new(self.theme, true, &self.colors);
        [Ink::BACKGROUND, Ink::TEXT, Ink::NOTE].map(|ink| colors.of(ink))
    }
}

impl Length {
    /// In the units of a page.
    pub(crate) fn on_page(self) -> f64 {
        let in_pixels = || self.in_pixels(1) as f64 * PRINT_PIXEL;
        self.in_inches().map_or_else(in_pixels, |inches| inches * f64::from(PRINT_UNITS))
    }
}

impl<'a> Print<'a> {
    /// The puzzle, with the path of any `answer`, in a place of this width and height. The style's
    /// cell and width are the most that it may have.
    pub fn new(
        puzzle: &'a Puzzle,
        answer: Option<&'a Search>,
        given: &Style,
        [width, height]: [f64; 2],
    ) -> Result<Self, DrawError> {
        let (maze, is_picture) = (puzzle.maze(), puzzle.backdrop().is_some());
        let most = given.width.map(Length::on_page);
        let width = most.map_or(width, |most| most.min(width));
        let has_key = maze.costs().is_some() && given.shows(Layer::Terrain);
        let is_cropped = !is_picture && !has_key && !given.axes;
        let [from, to] =
            if is_cropped { outline(puzzle) } else { [Point::default(), maze.grid().extent()] };

        let arrow = (width.min(height) / 24.0).clamp(3.2 * MM, 7.0 * MM);
        let around = 2.0 * (1.25 * arrow + MM);
        let fitting = ((width - around) / (to.x - from.x)).min((height - around) / (to.y - from.y));
        let units = |pixels: u32| (f64::from(pixels) * PRINT_PIXEL) as u32;
        let cell =
            given.cell.map_or(fitting, |it| fitting.min(units(it).into())).clamp(8.0, 4096.0);

        let mut style = given.clone().hide(Layer::Markers).dpi(PRINT_UNITS).max_pixels(u64::MAX);
        (style.title, style.width, style.transparent) = (None, None, true);
        let size = given.font_size.filter(|it| it.in_inches().is_some());
        style.font_size = size.or(Some(Length::points(8.0)));
        style.margin = Some((around / 2.0) as u32);
        if answer.is_some() && given.theme == Theme::Print && !has_key {
            style.colors.insert(0, (Role::Wall, ANSWER_WALL));
        }
        if has_key {
            style = style.showing(Layer::Legend);
        }
        if !is_picture {
            let usual = (cell / 9.0).min(0.3 * MM + cell / 22.0).clamp(1.0, 1.2 * MM);
            let wall = given.wall_width.map_or(usual as u32, units).min(cell as u32 / 2);
            let corridor = cell as u32 - wall;
            let usual = (0.4 * f64::from(corridor)).clamp(2.0, 1.6 * MM) as u32;
            (style.cell, style.wall_width) = (Some(cell as u32), Some(wall));
            style.path_width = Some(given.path_width.map_or(usual, units).min(corridor));
        } else {
            style.path_width = given.path_width.map(units);
        }
        let figure = match answer {
            Some(search) => Figure::answer(puzzle, search, &style)?,
            None => Figure::new(puzzle, &[], &style)?,
        };

        let (x, y) = figure.layout.origins[0];
        let at = |it: Point, out: f64| {
            Point::new(x as f64 + it.x * cell.floor() + out, y as f64 + it.y * cell.floor() + out)
        };
        let whole = Point::new(figure.width().into(), figure.height().into());
        let shown = if is_cropped {
            [at(from, -around / 2.0), at(to, around / 2.0)]
        } else {
            [Point::default(), whole]
        };
        let scale = (width / (shown[1].x - shown[0].x)).min(height / (shown[1].y - shown[0].y));
        let scale = if is_picture { scale } else { scale.min(1.0) };
        Ok(Self { figure, shown, scale, arrow: given.shows(Layer::Markers).then_some(arrow) })
    }

    /// The width of a corridor on the page, in millimetres.
    pub fn corridor(&self) -> f64 {
        let metrics = self.figure.layout.metrics;
        let units = match self.figure.puzzle.backdrop() {
            Some(it) => it.floor.corridor_tiles() * metrics.panel.0 as f64 / it.floor.extent().x,
            None => (metrics.cell - metrics.wall).into(),
        };
        units * self.scale / MM
    }

    /// Its width and height on the page.
    pub fn size(&self) -> [f64; 2] {
        let [from, to] = self.shown;
        [to.x - from.x, to.y - from.y].map(|side| side * self.scale)
    }

    pub fn draw(&self, page: &mut Pdf, corner: Point) {
        let (from, scene, puzzle) = (self.shown[0], self.figure.scene(), self.figure.puzzle);
        let origin = Point::new(corner.x - from.x * self.scale, corner.y - from.y * self.scale);
        page.placed(origin, self.scale, |page| {
            scene.draw(page);
            let Some(arrow) = self.arrow else { return };
            self.mark(page, &scene, (puzzle.start(), true), arrow);
            puzzle.targets().iter().for_each(|&cell| self.mark(page, &scene, (cell, false), arrow));
        });
    }

    /// An arrow where the end is an opening, and else the usual marker.
    fn mark(&self, page: &mut Pdf, scene: &Scene, (cell, is_start): (Coord, bool), arrow: f64) {
        let (puzzle, metrics, origin) = (self.figure.puzzle, scene.metrics, scene.panels[0].origin);
        let (centre, grid) = (scene.ring_centre(origin, cell), puzzle.maze().grid());
        let way = opening(puzzle, cell, is_start).and_then(|it| Some((it, grid.side(cell, it)?)));
        let Some((slot, side)) = way else {
            let radius = metrics.marker.min(0.9 * arrow).max(0.8 * MM);
            let parts = if is_start { Symbol::start(radius) } else { Symbol::target(radius) };
            return Item::symbols(parts, centre).iter().for_each(|it| it.draw(page, scene.colors));
        };
        let [a, b] = [side.from, side.to].map(|it| scene.place(origin, it));
        // The sides run clockwise round the cell, so this points away from it.
        let length = libm::hypot(b.x - a.x, b.y - a.y);
        let (dx, dy) = ((b.y - a.y) / length, (a.x - b.x) / length);
        let at = |out: f64, across: f64| {
            Point::new(
                a.x.midpoint(b.x) + out * dx - across * dy,
                a.y.midpoint(b.y) + out * dy + across * dx,
            )
        };
        let line = |from, to| Stroke { from, to, radius: 0.0 };
        if scene.panels[0].path.is_some_and(|search| search.is_on_path(cell)) {
            let paint = Paint::Curves(scene.colors.of(Ink::PATH), metrics.path.into());
            page.layer(paint, |page| page.outline(&[line(centre, at(0.0, 0.0))], false));
        }
        // Within a mask's outline, a wall may stand on the far side of the next cell.
        let is_inside = grid.link(cell, slot).is_some_and(|it| !is_clear(puzzle, it.to, slot));
        let arrow = if is_inside { arrow.min(0.7 * f64::from(metrics.cell)) } else { arrow };
        let axes = self.figure.layout.axes.filter(|_| grid.link(cell, slot).is_none());
        let numbers = axes.map_or(0, |axes| axes.depth(grid, [dx, dy]));
        let near = 0.15 * arrow + (numbers as f64).max(f64::from(metrics.path) / 2.0);
        let along = |share: f64| near + arrow * if is_start { 1.0 - share } else { share };
        let half = [(0.0, 0.09), (0.52, 0.09), (0.52, 0.3), (1.0, 0.0)];
        let back = half.iter().rev().skip(1).map(|&(share, across)| (share, -across));
        let corners: Vec<_> =
            half.into_iter().chain(back).map(|it| at(along(it.0), it.1 * arrow)).collect();
        let strokes: Vec<_> = corners.windows(2).map(|it| line(it[0], it[1])).collect();
        let color = scene.colors.of(if is_start { Ink::START } else { Ink::TARGET });
        page.layer(Paint::Fill(color), |page| page.outline(&strokes, true));
    }
}

/// The side of an end that is open to the outside.
fn opening(puzzle: &Puzzle, cell: Coord, is_start: bool) -> Option<Slot> {
    let grid = puzzle.maze().grid();
    match (puzzle.maze().kind(), is_start) {
        _ if puzzle.backdrop().is_some() => None,
        (Kind::Rooms, true) => puzzle.start_gap(),
        (Kind::Rooms, false) => puzzle.target_gap(cell),
        // West and north come first for the way in, as among rooms, and east and south for the way out.
        (Kind::Tiles, true) => [3, 0, 1, 2].into_iter().find(|&it| grid.link(cell, it).is_none()),
        (Kind::Tiles, false) => [1, 2, 3, 0].into_iter().find(|&it| grid.link(cell, it).is_none()),
    }
}

/// Whether the few cells beyond this side are outside the maze too.
fn is_clear(puzzle: &Puzzle, cell: Coord, slot: Slot) -> bool {
    let maze = puzzle.maze();
    let beyond = std::iter::successors(Some(cell), |&it| Some(maze.grid().link(it, slot)?.to));
    matches!(maze.shape(), Shape::Square | Shape::Hex) && beyond.take(4).all(|it| maze.is_solid(it))
}

/// The bounds of the rooms that a mask has left, or of all the tiles, in cells.
fn outline(puzzle: &Puzzle) -> Bounds {
    let (maze, grid) = (puzzle.maze(), puzzle.maze().grid());
    if maze.kind() == Kind::Tiles || maze.measures().cells == grid.len() as u64 {
        return [Point::default(), grid.extent()];
    }
    let sides =
        maze.cells().flat_map(|cell| (0..grid.slots()).filter_map(move |it| grid.side(cell, it)));
    sides.fold([grid.extent(), Point::default()], |[least, most], Stroke { from, .. }| {
        [
            Point::new(least.x.min(from.x), least.y.min(from.y)),
            Point::new(most.x.max(from.x), most.y.max(from.y)),
        ]
    })
}
