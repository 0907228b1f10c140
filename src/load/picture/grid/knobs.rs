//! Dots that have the colour of the line that ends in them, and so make one patch with it.

use super::{
    super::{marks::Hue, pixels::Place},
    drawing::Drawing,
    survey::Survey,
};
use crate::maze::Coord;

const AXES: [[isize; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const DIAGONALS: [[isize; 2]; 4] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];
/// A line runs through at least this many cells, so that its usual width shows.
const FEWEST_CELLS: usize = 5;

/// A cell that has the line's colour in its middle.
#[derive(Clone, Copy)]
struct Stretch {
    cell: Coord,
    /// The pixels from the middle to the nearest edge of the colour, across or down.
    reach: usize,
    /// The same along all four diagonals together.
    bulk: usize,
}

/// The one cell in which a red line swells to a dot.
pub(super) fn red_dot(survey: &Survey, drawing: &Drawing) -> Option<Coord> {
    match knobs(survey, drawing, |code| Hue::of(code) == Hue::Red)[..] {
        [only] => Some(only.cell),
        _ => None,
    }
}

/// Our disc and diamond at the ends of a black solution. On a transparent page no halo parts them
/// from it.
pub(super) fn markers(survey: &Survey, drawing: &Drawing) -> Option<[Coord; 2]> {
    *survey.knobs.get_or_init(|| {
        let [a, b] = knobs(survey, drawing, |code| code == 0)[..] else { return None };
        let [disc, diamond] = if a.bulk > b.bulk { [a, b] } else { [b, a] };
        (disc.bulk > diamond.bulk + 1).then_some([disc.cell, diamond.cell])
    })
}

/// The ends of a line that are far thicker than most of it.
fn knobs(survey: &Survey, drawing: &Drawing, has_colour: impl Fn(u8) -> bool) -> Vec<Stretch> {
    let (maze, placement, pixels) = (&survey.maze, &survey.placement, &drawing.pixels);
    let is_line = |place: Place| {
        let is_inside = place[0] < pixels.size[0] && place[1] < pixels.size[1];
        is_inside && drawing.ink.is_mark(pixels.at(place)) && has_colour(pixels.at(place))
    };
    let stretch = |cell: Coord| {
        let middle =
            Some(placement.centre(cell).map(|it| it as usize)).filter(|&it| is_line(it))?;
        let run = |way: [isize; 2]| {
            let place = |step| [0, 1].map(|it| middle[it].wrapping_add_signed(way[it] * step));
            (0..placement.pitch() as isize).map(place).take_while(|&it| is_line(it)).count()
        };
        let reach = AXES.map(run).into_iter().min()?;
        Some(Stretch { cell, reach, bulk: DIAGONALS.map(run).iter().sum() })
    };
    let cells = maze.cells().take_while(|_| placement.corridor() >= 5.0);
    let mut line: Vec<_> = cells.filter_map(stretch).collect();
    if line.len() < FEWEST_CELLS {
        return Vec::new();
    }
    line.sort_by_key(|it| it.reach);
    let usual = line[line.len() / 2].reach;
    let is_end = |cell: Coord| {
        let beside = AXES.map(|[x, y]| {
            let step = |at: u32, by: isize| at.wrapping_add_signed(by as i32);
            Coord::new(step(cell.row, y), step(cell.col, x))
        });
        beside.into_iter().filter(|&it| maze.is_open(cell, it) && stretch(it).is_some()).count() < 2
    };
    line.retain(|it| {
        2 * it.reach > 3 * usual && 4.0 * it.reach as f64 > placement.corridor() && is_end(it.cell)
    });
    line
}
