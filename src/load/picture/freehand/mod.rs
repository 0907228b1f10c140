//! Any picture of a maze, as a maze of its own pixels.
//!
//! The [`sketch`] tells ink from ground, its [`pieces`] are sorted into walls and [`signs`], the
//! floor inside their [`outline`] is scaled down to [`tiles`], and the [`ends`] are put on those.

mod ends;
mod outline;
mod pieces;
mod plan;
mod regions;
mod signs;
mod sketch;
mod tiles;

use self::{
    ends::Found,
    outline::Outline,
    plan::Plan,
    regions::{At, Distances, usual_gap},
    sketch::Sketch,
};
use super::{
    decode,
    decoded::{Original, original},
    ink::Tone,
    light, named_tone,
    pixels::Pixels,
};
use crate::{
    load::{Cause, Chooser, Dialect, Fault, Loader, Reading, choose::Offer, doubt::About},
    maze::Backdrop,
    message::message,
    parallel::check_memory,
    search::Declared,
};

/// The most pixels that the maze is sought in, and the bytes that each takes.
const MOST_PIXELS: u64 = 1 << 22;
const PER_PIXEL: u64 = 64;
/// The longest side of the picture that a figure shows.
const SHOWN_SIDE: u32 = 2048;
/// The picture is scaled so that a corridor has between so many pixels, if it can be.
const CORRIDOR: [f64; 2] = [12.0, 24.0];
/// In a picture that had to be scaled down, narrower corridors than this may have closed.
const NARROWEST: f64 = 3.0;
/// A gap of this share of a corridor is where two strokes of a pen were meant to meet.
const SLIP: f64 = 0.2;

/// The most tiles, and the bytes that finding them takes beside the decoded picture.
pub(in crate::load) const MOST_NEEDED: (u64, u64) = (MOST_PIXELS, PER_PIXEL * MOST_PIXELS);

pub(in crate::load) fn read(
    loader: &Loader,
    bytes: &[u8],
    chooser: &mut Chooser,
) -> Result<Reading, Fault> {
    let offer = Offer {
        name: "a freehand picture".into(),
        settings: message!(Input: Dialect = Dialect::Freehand),
        explains: 1.0,
        read: Box::new(|| Ok(reading(loader, bytes)?)),
    };
    chooser.choose(vec![offer], || [Cause::NoCorridors.message(), message!(Input: "")])
}

fn reading(loader: &Loader, bytes: &[u8]) -> Result<Reading, Cause> {
    let (mut doubts, mut notes) = (Vec::new(), Vec::new());
    let Original { image, own_size, .. } = original(loader, bytes, SHOWN_SIDE)?;
    let (sketch, corridor, tone) = sketch(loader, bytes)?;
    if tone.is_none() {
        let text = message!(Doubt: "dark and light lines are about as wide, and the dark ones are taken as walls; pass ",
            Wall = "dark", " or ", Wall = "light", " to choose");
        doubts.push(About::Walls.doubt(None, text));
    }
    let mut ink = sketch.ink();
    let (mut signs, has_lines) = sketch.lift_marks(&mut ink, corridor);
    if has_lines {
        let text = "the lines in colour are taken as floor; if they are walls, redraw them in the walls' colour";
        doubts.push(About::Walls.doubt(None, text));
    }
    if pieces::remove_frames(&mut ink, corridor) {
        notes.push(message!(Doubt: "a frame round the maze is left out"));
    }
    let (walls, in_ink) = pieces::walls_and_signs(&ink, corridor);
    signs.extend(in_ink);

    let given = [loader.ends.start, loader.ends.target];
    let points = ends::scaled(given, own_size, sketch.size())?;
    let marks = signs.iter().filter(|sign| sign.is_mark).map(|sign| sign.centre);
    let held: Vec<_> = points.into_iter().flatten().chain(marks).collect();
    let (outline, clearance) = (Outline::round(&walls, corridor), Distances::to(&walls));
    let attempt = |closed: f64| {
        let plan = Plan::new(&outline, &clearance, [corridor, closed], &held, own_size)?;
        let found = Found::new(&plan, &signs, [0, 1].map(|role| given[role].zip(points[role])))?;
        let [Some(start), Some(target)] = found.ends.map(|it| plan.tile_at(it?)) else {
            return Err(Cause::NoCorridors);
        };
        Ok((plan.are_joined(start, target), plan, found, [start, target]))
    };
    let mut best = attempt(SLIP * corridor)?;
    if !best.0 && loader.ends.endpoints.is_none() {
        let text = match attempt(0.0) {
            Ok(open @ (true, ..)) => {
                best = open;
                message!(Doubt: "the only way leads through a gap much narrower than the corridors; \
                    if that is a slip of the pen, close it")
            }
            _ => message!(Doubt: "no way leads from the start to the target; a line may cross the \
                corridor, or else pass ", Wall, ", or ", Start, " and ", Target),
        };
        doubts.push(About::Walls.doubt(None, text));
    }

    let (_, mut plan, mut found, [start, target]) = best;
    let pins = [start, target].into_iter().zip(found.ends.into_iter().flatten());
    plan.floor.pins = pins.collect();
    let maze = plan.maze(loader)?;
    let (size, side) = (maze.size(), f64::from(own_size[0]) / plan.floor.extent().x);
    notes.push(message!(Input: "searched as {size} tiles of {side:.1} pixels, which the counts and any saved maze are in"));
    notes.append(&mut found.notes);
    doubts.append(&mut found.doubts);
    let others = plan.openings.iter().filter(|it| !found.is_taken(&plan, it.middle));
    let openings = others.filter_map(|it| plan.tile_at(it.middle)).collect();
    let declared =
        Declared { start: Some(start), targets: vec![target], openings, any_exit: false };
    let backdrop = Some(Backdrop { image, flaws: plan.flaws(start), floor: plan.floor });
    Ok(Reading { doubts, notes, backdrop, ..Reading::certain(Dialect::Freehand, maze, declared) })
}

/// The picture at a scale that suits its corridors, their width, and the walls' tone if it is sure.
fn sketch(loader: &Loader, bytes: &[u8]) -> Result<(Sketch, f64, Option<Tone>), Cause> {
    let mut pixels = decode(loader, bytes)?;
    let measure = |pixels: &Pixels| {
        let levels = sketch::levels(pixels).ok_or(Cause::Blank)?;
        Ok::<_, Cause>((
            levels,
            named_tone(loader).or_else(|| sketch::thinner_tone(pixels, levels)),
        ))
    };
    if measure(&pixels)?.1 != Some(Tone::Light) {
        light::even_out(&mut pixels);
    }
    let (levels, tone) = measure(&pixels)?;
    let whole = (pixels.size[0] as u32, pixels.size[1] as u32);
    let most = (MOST_PIXELS as f64 / pixels.codes.len() as f64).sqrt();
    let size = times(whole, most.min(1.0));
    check_memory(PER_PIXEL * area(size))?;
    let sketch = Sketch::new(&pixels, levels, tone.unwrap_or(Tone::Dark), size);
    drop(pixels);

    let corridor = usual_gap(&sketch.ink()).ok_or(Cause::NoCorridors)?;
    if most < 1.0 && corridor < NARROWEST {
        return Err(Cause::TooFine);
    }
    // A whole factor keeps every line as wide as the others.
    let factor = match corridor < CORRIDOR[0] {
        true => (CORRIDOR[0] / corridor).ceil().min(most.floor()).max(1.0),
        false => (CORRIDOR[1] / corridor).min(1.0),
    };
    let size = times(size, factor);
    check_memory(PER_PIXEL * area(size))?;
    Ok((sketch.resampled(size), factor * corridor, tone))
}

fn times((width, height): At, factor: f64) -> At {
    [width, height].map(|side| ((f64::from(side) * factor) as u32).max(1)).into()
}

/// With the margin that the outline needs.
fn area((width, height): At) -> u64 {
    let margin = 3 * CORRIDOR[1] as u64;
    (u64::from(width) + margin) * (u64::from(height) + margin)
}
