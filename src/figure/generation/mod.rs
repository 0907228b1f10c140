//! An animation of a generator at work, which ends on the figure.
//!
//! Each frame is the figure's own scene, with the unfinished maze in place of the puzzle, and with
//! tints of other colours and meanings.

mod key;
mod manner;
mod regions;
mod shades;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use manner::Manner;
use regions::Regions;

use super::{
    DrawError, Figure, Layer, first_error,
    gif::{Animation, SHORTEST_DELAY, Timeline},
    scene::Scene,
    theme::Ink,
};
use crate::{
    Recipe, Seed,
    generate::{Rehearsal, Snapshot},
    maze::{Coord, Maze},
    message::message,
};

impl Figure<'_> {
    /// Writes a looping GIF in which the recipe's generator makes the maze of this seed, and which
    /// ends on the figure. That maze must be the figure's.
    ///
    /// ```
    /// use mazerender::{Ends, Figure, Generator, Recipe, Seed, Shape, Size, Style};
    ///
    /// let recipe = Recipe::new(Generator::Kruskal, Shape::Square, Size::new(6, 6))?;
    /// let seed = Seed::new(7, 1);
    /// let puzzle = Ends::default().place(recipe.generate(seed), seed)?;
    ///
    /// let mut gif = Vec::new();
    /// Figure::new(&puzzle, &[], &Style::default())?.write_generation_gif(&recipe, seed, &mut gif)?;
    /// assert!(gif.starts_with(b"GIF89a"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_generation_gif(
        &self,
        recipe: &Recipe,
        seed: Seed,
        out: impl Write,
    ) -> Result<(), DrawError> {
        self.style.check_animated()?;
        self.check_raster(true)?;
        let rehearsal = recipe.rehearse(seed);
        // Costs are laid over a maze once it is made.
        let (made, ours) = (&rehearsal.maze, self.puzzle.maze());
        if (made.grid(), made.kind(), made.bytes()) != (ours.grid(), ours.kind(), ours.bytes()) {
            return Err(DrawError::Invalid(message!(Input:
                "this recipe and seed make another maze than the figure's; give those that made it")));
        }
        Ok(first_error::write(out, |out| write(self, rehearsal, out))?)
    }
}

fn write(figure: &Figure, rehearsal: Rehearsal, out: impl Write) -> io::Result<()> {
    let timeline = Timeline::new(figure.style.duration, u64::MAX);
    let (scene, mut painter) = (figure.scene(), Painter::new(figure, rehearsal.recipe));
    let (mut still, mut pixels) = (Vec::new(), Vec::new());
    scene.paint_indexed(scene.items(), &mut still)?;
    // A program that shows or reads only the first frame gets the puzzle.
    let palette = scene.palette();
    let mut animation = Animation::new(out, &figure.page, palette.clone())?;
    animation.show(&still, 0)?;
    animation.recolor(Scene::new(&painter.figure, []).palette());
    rehearsal.moments(timeline.frames, |moment| {
        let start = timeline.start_of(moment.frame).max(SHORTEST_DELAY);
        painter.paint(moment, &mut pixels)?;
        animation.show(&pixels, start)
    })?;
    animation.recolor(palette);
    animation.show(&still, timeline.start_of(timeline.frames))?;
    animation.finish(timeline.total)
}

struct Painter<'a> {
    /// The figure without its ends, costs and labels, which come once the maze is made.
    figure: Figure<'a>,
    manner: Manner,
    key: key::Key,
    regions: Regions,
}

impl<'a> Painter<'a> {
    fn new(finished: &Figure<'a>, recipe: &Recipe) -> Self {
        let mut figure = finished.clone();
        figure.style = figure.style.hide(Layer::Markers);
        (figure.style.labels, figure.layout.legend) = (None, None);
        figure.layout.extras.terrain = None;
        figure.gaps.clear();
        figure.colors = shades::colors(&figure.colors, figure.style.theme);
        Self {
            manner: Manner::of(recipe.generator),
            key: key::Key::new(finished, recipe.generator),
            regions: Regions::default(),
            figure,
        }
    }

    /// Fills `pixels` with palette indices.
    fn paint(&mut self, mut moment: Snapshot, pixels: &mut Vec<u8>) -> io::Result<()> {
        let manner = if moment.is_braiding { Manner::BRAIDING } else { self.manner };
        let tints = self.figure.style.shows(Layer::Tint).then(|| self.tints(&moment, manner));
        if manner == Manner::Walk {
            open_along(&mut moment.maze, &moment.held);
        }
        let mut scene = Scene::new(&self.figure, []);
        scene.maze = &moment.maze;
        scene.panels.iter_mut().for_each(|panel| panel.tints.clone_from(&tints));
        scene.paint_indexed(scene.items().chain(self.key.items(manner, moment.is_braiding)), pixels)
    }

    /// The ink under each cell.
    fn tints(&mut self, moment: &Snapshot, manner: Manner) -> Vec<u8> {
        let maze = &moment.maze;
        let plain = |&byte: &u8| {
            if byte == 0 && manner != Manner::Field {
                shades::UNREACHED.0
            } else {
                Ink::BACKGROUND.0
            }
        };
        let mut tints: Vec<_> = maze.bytes().iter().map(plain).collect();
        let mut set = |cell: Coord, ink: Ink| tints[maze.index(cell)] = ink.0;
        // It is part of the maze even before it has a passage.
        moment.first.into_iter().for_each(|cell| set(cell, Ink::BACKGROUND));
        let held = moment.held.iter().copied();
        match manner {
            Manner::Regions => {
                self.regions.update(maze);
                let joined = maze.cells().filter(|&cell| maze.byte(cell) != 0);
                joined.for_each(|cell| set(cell, self.regions.ink(maze.index(cell))));
                held.for_each(|cell| set(cell, shades::CURRENT));
            }
            Manner::Sets => {
                self.regions.update(maze);
                held.for_each(|cell| set(cell, self.regions.ink(maze.index(cell))));
            }
            _ => held.for_each(|cell| set(cell, shades::HELD)),
        }
        moment.current.into_iter().for_each(|cell| set(cell, shades::CURRENT));
        tints
    }
}

/// Opens the walls that a walk has crossed, so that its way can be followed.
fn open_along(maze: &mut Maze, walk: &[Coord]) {
    for (&from, &to) in walk.iter().zip(walk.iter().skip(1)) {
        let link = maze.adjacent(from).find(|link| link.to == to);
        link.into_iter().for_each(|link| maze.carve(from, link));
    }
}
