//! Reading a picture as rooms with walls between them.

use std::cell::RefCell;

use image::GrayImage;
use imageproc::contrast::otsu_level;

use super::{
    super::ink::WALL,
    drawing::Drawing,
    placement::Placement,
    probe::Probe,
    survey::{Differences, Survey, list},
};
use crate::{
    load::{Cause, Loader, clues::Clues, doubt::About, rooms},
    maze::{Coord, Maze},
    parallel::check_memory,
};

/// The bytes for each room while it is read: the maze, a flood, and the lists of cells.
const PER_ROOM: u64 = 16;
/// The depth of a wall is judged from at most this many lines each way.
const SAMPLED_LINES: usize = 128;

pub(super) fn read(
    loader: &Loader,
    drawing: &Drawing,
    placement: Placement,
) -> Result<Survey, Cause> {
    let size = loader.allow(placement.cells(1), placement.cells(0))?;
    check_memory(PER_ROOM * size.area())?;
    let probe = Probe::new(drawing, &placement);
    let least = if drawing.ink.is_paint { WALL } else { least_depth(&probe) };
    let (differences, thickness) =
        (RefCell::new(Differences::default()), placement.wall().max(1.0));

    let sides = RefCell::new(Vec::new());
    let has_wall = |axis: usize, line: usize, beside: usize| {
        let mut differences = differences.borrow_mut();
        let Some(sight) = probe.wall(axis, line, beside, least) else {
            // A drawing that begins at 0,0 loses its last walls, and never its first.
            differences.is_cut_off |= line > 0;
            return line > 0;
        };
        let (share, last) = (sight.share(), placement.cells(axis));
        let [line_cell, beside] = [line.min(last - 1), beside].map(|it| it as u32);
        let cell =
            if axis == 0 { Coord::new(beside, line_cell) } else { Coord::new(line_cell, beside) };
        let is_outer = line == 0 || line == last;
        if sight.seen == 0 && probe.are_ours && !is_outer {
            list(&mut differences.hidden, cell);
        } else if share > 0.34 && share < 0.75 && sight.seen >= 3 {
            list(&mut differences.unclear, cell);
        }
        let is_wall = share > 0.6 || sight.seen == 0 && probe.are_ours && is_outer;
        differences.compare(f64::from(sight.seen) * thickness, is_wall, share);
        if is_outer && !is_wall {
            sides.borrow_mut().push((cell, [[3, 1], [0, 2]][axis][usize::from(line > 0)]));
        }
        is_wall
    };
    let (mut maze, gaps) =
        rooms::build(size, |row, col| has_wall(1, row, col), |row, col| has_wall(0, col, row))?;

    let (mut differences, mut solid) = (differences.into_inner(), Vec::new());
    for cell in maze.cells() {
        let sight = probe.cell(cell);
        let is_filled = sight.share() > 0.9 && maze.neighbours(cell).next().is_none();
        let is_spot = !is_filled && sight.share() > 0.04;
        solid.extend(is_filled.then_some(cell));
        if is_spot {
            list(&mut differences.spots, cell);
        }
        let is_end = is_spot && differences.spots.len() <= 2 && probe.has_bare_corners(cell);
        differences.compare(sight.seen.into(), is_filled, if is_end { 0.0 } else { sight.share() });
    }
    differences.filled = solid.len() as u64;

    let mut clues = Clues { gaps, ..Clues::default() };
    let outside = outside(&probe, &maze, &clues.gaps);
    differences.outside = outside.len();
    if !outside.is_empty() {
        let text = "the outer wall is not a rectangle, so the cells that seem outside it are left out; \
                    load the maze's JSON or text if there is one";
        clues.doubts.push(About::Walls.doubt(None, text));
    }
    for cell in solid.into_iter().chain(outside) {
        maze.set_solid(cell, true)?;
    }
    clues.gaps.retain(|&cell| !maze.is_solid(cell));
    let mut gaps = sides.into_inner();
    gaps.sort_unstable();
    Ok(Survey { maze, placement, clues, gaps, differences, knobs: Default::default() })
}

/// The depth that parts the walls from the passages. Thin walls may be faint, and ruling may run
/// through the passages, so it is found anew for each picture.
fn least_depth(probe: &Probe) -> u8 {
    let depths = |is_outer: bool| {
        let places = [0, 1].into_iter().flat_map(|axis| {
            let [last, cells] = [axis, 1 - axis].map(|it| probe.placement.cells(it));
            let lines = if is_outer { (0..=last).step_by(last) } else { (1..=last - 1).step_by(1) };
            lines.take(SAMPLED_LINES).flat_map(move |line| {
                (0..cells.min(SAMPLED_LINES)).map(move |cell| (axis, line, cell))
            })
        });
        let sights = places.filter_map(|(axis, line, cell)| probe.wall(axis, line, cell, 0));
        sights.map(|it| it.mean_depth()).collect::<Vec<_>>()
    };
    let mean = |depths: &[u8]| {
        depths.iter().map(|&it| f64::from(it)).sum::<f64>() / depths.len().max(1) as f64
    };
    let inner = depths(false);
    let level =
        GrayImage::from_raw(inner.len() as u32, 1, inner.clone()).map_or(0, |it| otsu_level(&it));
    let (passages, walls): (Vec<_>, Vec<_>) = inner.iter().partition(|&&it| it <= level);
    match [mean(&passages), mean(&walls)] {
        [open, wall] if !passages.is_empty() && wall > (open + 28.0).max(1.6 * open) => {
            (0.55 * open + 0.45 * wall) as u8
        }
        _ => (mean(&depths(true)) / 2.0).max(28.0) as u8,
    }
}

/// The rooms outside an outline: those with a bare corner that the border's gaps lead to.
fn outside(probe: &Probe, maze: &Maze, gaps: &[Coord]) -> Vec<Coord> {
    if gaps.len() <= 2 {
        return Vec::new();
    }
    let is_bare = |cell: &Coord| {
        let (row, col) = (cell.row as usize, cell.col as usize);
        [row, row + 1]
            .iter()
            .any(|&row| [col, col + 1].iter().any(|&col| !probe.has_post(row, col)))
    };
    let mut seen = vec![false; maze.grid().len()];
    let mut is_new =
        |cell: &Coord| !std::mem::replace(&mut seen[maze.index(*cell)], true) && is_bare(cell);
    let mut outside: Vec<_> = gaps.iter().copied().filter(&mut is_new).collect();
    let mut done = 0;
    while let Some(&cell) = outside.get(done) {
        outside.extend(maze.neighbours(cell).filter(&mut is_new));
        done += 1;
    }
    outside
}
