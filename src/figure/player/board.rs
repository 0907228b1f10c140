//! The maze that the player draws on: what never changes as SVG, and the cells as outlines.

use std::{collections::HashMap, io};

use serde::Serialize;

use super::Short;
use crate::{
    canvas::Svg,
    figure::{DrawError, Figure, Layer, View, draw, metrics::Metrics, scene::Scene},
    maze::{Coord, Geometry, Point, Stroke},
};

/// In CSS pixels: the least cell, below which the board scrolls, and the largest.
const CELLS_ON_SCREEN: [f64; 2] = [1.5, 64.0];

pub(super) struct Board {
    /// Elements of SVG: the terrain and the walls, what lies over the lines, and each search's path.
    pub walls: String,
    pub markers: String,
    pub solutions: Vec<String>,
    /// The sizes that the style sheet needs.
    pub css: String,
    pub cells: Cells,
}

/// `Board` in `page/data.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Cells {
    pub width: u32,
    pub height: u32,
    pitch: u32,
    line: u32,
    ring: Short,
    corner: Option<Short>,
    open: u64,
    row_starts: Vec<usize>,
    bends: Vec<Short>,
    x: Vec<Short>,
    y: Vec<Short>,
    outlines: Vec<String>,
    shapes: Vec<i32>,
    costs: Option<Vec<Short>>,
    start: usize,
    targets: Vec<usize>,
}

impl Board {
    /// One panel of the figure, which must have a search, without any words round it.
    pub fn new(whole: &Figure) -> Result<Self, DrawError> {
        let mut style = whole.style.clone().hide(Layer::Caption).hide(Layer::Legend);
        (style.width, style.font_size, style.dpi) = Default::default();
        (style.title, style.labels, style.after) = Default::default();
        if style.wall_width.or(style.path_width).is_some() {
            // They were chosen for the whole figure's cell, which may be larger than the usual one.
            let Metrics { cell, wall, .. } = whole.layout.metrics;
            style = style.cell(cell).wall_width(wall.max(1));
        }
        let style = style.list_frontier(false).view(View::Maze).max_pixels(u64::MAX);
        let figure = Figure::new(whole.puzzle, &whole.searches[..1], &style)?;

        let mut bare = Scene::new(&figure, []);
        let markers = elements(|svg| bare.items().for_each(|item| item.draw(svg, bare.colors)))?;
        bare.transparent = true;
        let solutions = whole.searches.iter().map(|search| {
            let mut scene = Scene::new(&figure, [search]);
            scene.panels[0].tree = None;
            elements(|svg| draw::lines(&scene, &scene.panels[0], svg))
        });
        let (width, height) = (f64::from(bare.width), f64::from(bare.height));
        let [least, most] = CELLS_ON_SCREEN.map(|it| width * it / f64::from(bare.metrics.cell));
        Ok(Self {
            walls: elements(|svg| bare.draw_panels(svg))?,
            markers,
            solutions: solutions.collect::<io::Result<_>>()?,
            css: format!(
                ":root{{--aspect:{:.5};--natural:{width}px;--least:{least:.0}px;--most:{most:.0}px}}\n",
                width / height
            ),
            cells: Cells::new(&figure, &bare),
        })
    }
}

impl Cells {
    fn new(figure: &Figure, scene: &Scene) -> Self {
        let (maze, grid, origin) = (scene.maze, scene.maze.grid(), scene.panels[0].origin);
        let Metrics { cell: pitch, tree: line, ring, whole_pixels, .. } = scene.metrics;
        let centres: Vec<_> = grid.coords().map(|cell| scene.ring_centre(origin, cell)).collect();

        // Cells of one outline share it. That of a solid cell is told by its sign.
        let (mut pen, mut numbers) = (Svg::bare(io::sink()), HashMap::new());
        let shapes = grid.coords().zip(&centres).map(|(cell, &centre)| {
            let next = numbers.len() as i32;
            let number =
                *numbers.entry(pen.path_data(&outline(scene, cell, centre))).or_insert(next);
            if maze.is_solid(cell) { !number } else { number }
        });
        let shapes = shapes.collect();
        let mut outlines = vec![String::new(); numbers.len()];
        numbers.into_iter().for_each(|(outline, number)| outlines[number as usize] = outline);

        let rows = 0..grid.size().rows;
        let bend = |row| match grid.row_len(row) {
            1 => 0.0,
            _ => grid.track(Coord::new(row, 0), Coord::new(row, 1)).radius * f64::from(pitch),
        };
        let cost = |cell| Short(maze.cost(cell).unwrap_or(0.0));
        Self {
            width: scene.width,
            height: scene.height,
            pitch,
            line,
            ring: Short::rounded(ring),
            corner: whole_pixels.then(|| Short(origin.0 as f64 - centres[0].x)),
            open: maze.measures().cells,
            row_starts: (0..=rows.end).map(|row| grid.row_start(row)).collect(),
            bends: rows.map(|row| Short::rounded(bend(row))).collect(),
            x: centres.iter().map(|it| Short::rounded(it.x)).collect(),
            y: centres.iter().map(|it| Short::rounded(it.y)).collect(),
            outlines,
            shapes,
            costs: maze.costs().map(|_| grid.coords().map(cost).collect()),
            start: grid.index(figure.puzzle.start()),
            targets: figure.puzzle.targets().iter().map(|&cell| grid.index(cell)).collect(),
        }
    }
}

/// The sides of a cell, as seen from its `centre` on the page.
fn outline(scene: &Scene, cell: Coord, centre: Point) -> Vec<Stroke> {
    let grid = scene.maze.grid();
    let seen = |point| {
        let Point { x, y } = scene.place(scene.panels[0].origin, point);
        Point::new(x - centre.x, y - centre.y)
    };
    let sides = (0..grid.slots()).filter_map(|slot| grid.side(cell, slot));
    let pitch = f64::from(scene.metrics.cell);
    sides
        .map(|it| Stroke { from: seen(it.from), to: seen(it.to), radius: it.radius * pitch })
        .collect()
}

fn elements(draw: impl FnOnce(&mut Svg<Vec<u8>>)) -> io::Result<String> {
    let mut svg = Svg::bare(Vec::new());
    draw(&mut svg);
    String::from_utf8(svg.into_inner()?).map_err(io::Error::other)
}
