//! Choosing between dark and light walls, where neither a setting nor a marker does.

use super::{Cause, cells, ink::Tone, scene::Scene, survey::Survey};
use crate::maze::Kind;

pub(super) fn likelier(scene: &Scene) -> Result<Survey, Cause> {
    if !scene.canvas(Tone::Dark).is_walled_in() {
        with_light_edge(scene)
    } else if scene.canvas(Tone::Light).framed().is_some() {
        scene.survey(Tone::Light)
    } else {
        dark_all_round(scene.survey(Tone::Dark), scene.survey(Tone::Light))
    }
}

/// Light at the edge is mostly the margin round dark walls, but it may be a light outer wall.
fn with_light_edge(scene: &Scene) -> Result<Survey, Cause> {
    let has_margin = scene.canvas(Tone::Light).is_walled_in();
    let is_sound = |light: &Survey| light.openings() <= 2 && light.parts() == 1;
    match scene.survey(Tone::Dark) {
        Ok(dark) if seems_inverted(scene, &dark) => {
            Ok(match scene.survey_or_sunken(Tone::Light).ok().filter(is_sound) {
                Some(light) if !has_margin && light.openings() == 2 => light,
                Some(light) => taken(light, "light"),
                None => taken(dark, "dark"),
            })
        }
        Err(Cause::NoGrid) if !has_margin => {
            scene.survey(Tone::Light).ok().filter(is_sound).ok_or(Cause::NoGrid)
        }
        dark => dark,
    }
}

/// Whether the walls all hang together as corridors would, and cut the floor into pieces. Real
/// walls fall apart once the border has several openings.
fn seems_inverted(scene: &Scene, dark: &Survey) -> bool {
    if dark.openings() <= 2 || dark.parts() < 2 {
        return false;
    } else if dark.maze.kind() == Kind::Rooms {
        // Corridors taken for thick walls leave most rooms sealed or nearly so.
        return dark.grid[0].wall > dark.grid[0].corridor();
    }
    cells::read(scene.loader, &scene.canvas(Tone::Light), dark.grid).is_ok_and(|light| {
        let measures = light.maze.measures();
        measures.parts == 1 && 3 * measures.cells >= light.maze.size().area()
    })
}

/// Dark all round is either an outer wall with no opening, or the margin round light walls.
fn dark_all_round(
    dark: Result<Survey, Cause>,
    light: Result<Survey, Cause>,
) -> Result<Survey, Cause> {
    let light = light.ok().filter(|light| light.openings() <= 2);
    match (dark, light) {
        (dark, None) => dark,
        (Ok(dark), Some(light)) if light.maze.kind() == Kind::Tiles && dark.has_thin_border() => {
            // The wrong tone turns loops into separate parts, and the outer wall into a loop.
            let flaws = |it: &Survey| (it.parts(), it.maze.measures().loops);
            let is_light = light.openings() == 2 || flaws(&light) < flaws(&dark);
            Ok(if is_light { taken(light, "light") } else { taken(dark, "dark") })
        }
        (_, Some(light)) => Ok(light),
    }
}

fn taken(survey: Survey, tone: &str) -> Survey {
    survey.doubting(format!(
        "the walls may be dark or light, and {tone} is taken; pass --wall dark or --wall light"
    ))
}
