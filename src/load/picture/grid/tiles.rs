//! Reading a picture as tiles.

use super::{
    drawing::Drawing,
    placement::Placement,
    probe::Probe,
    survey::{Differences, Survey, list},
};
use crate::{
    load::{Cause, Loader},
    maze::{Coord, Maze},
    parallel::check_memory,
};

/// The bytes for each tile while it is read: the maze, a flood, and the best reading so far.
const PER_TILE: u64 = 3;
/// Blocks are sought in about this many rows and columns.
const SAMPLED_LINES: usize = 128;

/// Whatever lies between the cells is taken as ruling.
pub(super) fn read(
    loader: &Loader,
    drawing: &Drawing,
    placement: Placement,
) -> Result<Survey, Cause> {
    let size = loader.allow(placement.cells(1), placement.cells(0))?;
    check_memory(PER_TILE * size.area())?;
    let (probe, mut differences) = (Probe::new(drawing, &placement), Differences::default());
    let marked: Vec<_> = drawing
        .markers(&placement.area())
        .iter()
        .map(|it| placement.cell_at(it.centre()))
        .collect();
    let maze = Maze::tiles(size, |cell| {
        let sight = probe.cell(cell);
        let share = sight.share();
        if sight.seen == 0 && probe.are_ours && !marked.contains(&cell) {
            list(&mut differences.hidden, cell);
        }
        let is_spot = share > 0.04 && share < 1.0 && probe.has_bare_corners(cell);
        let is_wall = !is_spot && share > 0.5;
        let is_grey = !drawing.ink.is_paint && (90..140).contains(&sight.mean_depth());
        if is_spot {
            list(&mut differences.spots, cell);
        } else if is_grey || (0.25..0.75).contains(&share) {
            list(&mut differences.unclear, cell);
        }
        let is_end = is_spot && differences.spots.len() <= 2;
        differences.compare(
            sight.seen.into(),
            is_wall,
            if is_end {
                0.0
            } else if is_grey {
                0.5
            } else {
                share
            },
        );
        is_wall
    })?;
    if placement.wall() > 0.0 {
        compare_ruling(&probe, &maze, &mut differences);
    }
    let (clues, gaps, knobs) = Default::default();
    Ok(Survey { maze, placement, clues, gaps, differences, knobs })
}

/// The same place with half as many tiles each way, if they come in blocks of two by two. Ticks and
/// grid lines through the middles of the true tiles cause that.
pub(super) fn coarser(survey: &Survey) -> Option<Placement> {
    let (maze, mut placement) = (&survey.maze, survey.placement.clone());
    let is_solid = |axis, line: usize, along: usize| {
        let (row, col) = if axis == 0 { (along, line) } else { (line, along) };
        maze.is_solid(Coord::new(row as u32, col as u32))
    };
    for axis in 0..2 {
        let [cells, along] = [axis, 1 - axis].map(|it| survey.placement.cells(it));
        let sampled = (0..along).step_by((along / SAMPLED_LINES) | 1);
        let mut changes = [0_usize; 2];
        for line in 1..cells {
            changes[line % 2] += sampled
                .clone()
                .filter(|&it| is_solid(axis, line - 1, it) != is_solid(axis, line, it))
                .count();
        }
        let used = usize::from(changes[1] > changes[0]);
        if cells < 12 || changes[used] < 16 || 50 * changes[1 - used] > changes[used] {
            return None;
        }
        // Half a tile at the edge is a thin outer wall, or else no part of the maze.
        let is_wall = |line| {
            2 * sampled.clone().filter(|&it| is_solid(axis, line, it)).count() > sampled.len()
        };
        let is_kept = |line: usize| {
            line % 2 == used || (line == 0 || line == cells) && is_wall(line.min(cells - 1))
        };
        let faces = survey.placement.faces[axis].iter().enumerate();
        placement.faces[axis] = faces.filter(|it| is_kept(it.0)).map(|it| *it.1).collect();
    }
    Some(placement)
}

/// Ruling runs between all floor tiles or between none, and walls between some.
fn compare_ruling(probe: &Probe, maze: &Maze, differences: &mut Differences) {
    let (mut lines, mut ruled) = (0_u32, 0_u32);
    for cell @ Coord { row, col } in maze.cells() {
        for next in maze.neighbours(cell).filter(|&next| next > cell) {
            let [axis, line, beside] =
                if next.row == row { [0, next.col, row] } else { [1, next.row, col] };
            let sight = probe.wall(axis as usize, line as usize, beside as usize, 56);
            (lines, ruled) =
                (lines + 1, ruled + u32::from(sight.is_some_and(|it| it.share() > 0.5)));
        }
    }
    let odd = f64::from(ruled.min(lines - ruled));
    differences.compare(odd * probe.placement.corridor().powi(2), false, 1.0);
}
