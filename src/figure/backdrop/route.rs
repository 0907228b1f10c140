//! A smooth line through the middle of the corridors that a path of tiles takes.
//!
//! The path itself hugs the walls, or fills the corridors in zigzags. Lengths here are in tiles.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    canvas::between,
    maze::{Coord, Floor, Geometry, Maze, Point},
};

/// How often each point is moved between its neighbours, and then away from the walls.
const ROUNDS: usize = 24;
/// The most points in a corridor's width, while they are moved.
const POINTS_ACROSS: f64 = 4.0;

pub(super) fn along(maze: &Maze, floor: &Floor, path: &[Coord]) -> Vec<Point> {
    let corridor = floor.corridor_tiles();
    let middle = middle_way(maze, floor, path).unwrap_or_else(|| path.to_vec());
    let mut points: Vec<_> = middle.iter().map(|&tile| floor.point(tile)).collect();
    let last = points.pop();
    let step = ((corridor / POINTS_ACROSS) as usize).max(1);
    let mut points: Vec<_> = points.into_iter().step_by(step).chain(last).collect();
    (0..ROUNDS).for_each(|_| relax(&mut points, floor, corridor));
    cut_corners(&points)
}

/// The way between the path's ends that is farthest from the walls, among the tiles beside the path.
fn middle_way(maze: &Maze, floor: &Floor, path: &[Coord]) -> Option<Vec<Coord>> {
    let (&start, &target) = path.first().zip(path.last())?;
    let mut is_open = vec![false; maze.grid().len()];
    let mut ring = path.to_vec();
    for _ in 0..=floor.corridor_tiles().ceil() as u32 {
        ring.retain(|&tile| !std::mem::replace(&mut is_open[maze.index(tile)], true));
        ring = ring.iter().flat_map(|&tile| maze.neighbours(tile)).collect();
    }

    let mut parents = vec![None; is_open.len()];
    let mut waiting = BinaryHeap::from([Reverse((0, start, start))]);
    while let Some(Reverse((cost, tile, parent))) = waiting.pop() {
        if !std::mem::take(&mut is_open[maze.index(tile)]) {
            continue;
        }
        parents[maze.index(tile)] = (tile != start).then_some(parent);
        if tile == target {
            let back = std::iter::successors(Some(target), |&tile| parents[maze.index(tile)]);
            return Some(back.collect());
        }
        for next in maze.neighbours(tile).filter(|&next| is_open[maze.index(next)]) {
            let narrowness =
                floor.corridor_tiles() / floor.clearance(maze.grid().centre(next)).max(0.1);
            waiting.push(Reverse((cost + 1 + (16.0 * narrowness * narrowness) as u64, next, tile)));
        }
    }
    None
}

/// No point comes nearer to a wall than it was, unless it has room to spare.
fn relax(points: &mut [Point], floor: &Floor, corridor: f64) {
    let (reach, ample) = (corridor / 5.0, corridor * 0.36);
    for index in 1..points.len().saturating_sub(1) {
        let [before, here, after] = [points[index - 1], points[index], points[index + 1]];
        let smooth = between(here, between(before, after, 0.5), 0.5);
        let (across, down) = (before.y - after.y, after.x - before.x);
        let length = libm::hypot(across, down).max(f64::EPSILON);
        let aside =
            |by: f64| Point::new(smooth.x + by * across / length, smooth.y + by * down / length);
        let slope = floor.clearance(aside(reach)) - floor.clearance(aside(-reach));
        let moved = aside(0.1 * slope);
        if floor.clearance(moved) >= floor.clearance(here).min(ample) {
            points[index] = moved;
        }
    }
}

/// One round of Chaikin's algorithm, which keeps the ends.
fn cut_corners(points: &[Point]) -> Vec<Point> {
    let inner =
        points.windows(2).flat_map(|it| [0.25, 0.75].map(|share| between(it[0], it[1], share)));
    points.first().copied().into_iter().chain(inner).chain(points.last().copied()).collect()
}
