use std::io::Cursor;

use image::{AnimationDecoder, Frame, codecs::gif::GifDecoder};

use crate::{Ends, Figure, Generator, Recipe, Seed, Shape, Size, Style, Theme};

const SEED: Seed = Seed::new(1, 1);

fn frames(gif: Vec<u8>) -> Vec<Frame> {
    GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().collect_frames().unwrap()
}

/// The animation, and the GIF of the bare puzzle.
fn both(recipe: &Recipe, style: &Style) -> [Vec<Frame>; 2] {
    let puzzle = Ends::default().place(recipe.generate(SEED), SEED).unwrap();
    let (figure, mut gifs) = (Figure::new(&puzzle, &[], style).unwrap(), [vec![], vec![]]);
    figure.write_generation_gif(recipe, SEED, &mut gifs[0]).unwrap();
    figure.write_gif(&mut gifs[1]).unwrap();
    gifs.map(frames)
}

fn milliseconds(frames: &[Frame]) -> Vec<u32> {
    frames.iter().map(|frame| frame.delay().numer_denom_ms()).map(|(a, b)| a / b).collect()
}

#[test]
fn every_generator_moves_on_every_shape_and_ends_on_the_still_puzzle() {
    for (&generator, &shape) in Generator::ALL
        .iter()
        .chain(&[Generator::Obstacles])
        .flat_map(|it| Shape::ALL.iter().map(move |shape| (it, shape)))
    {
        let Ok(recipe) = Recipe::new(generator, shape, Size::new(4, 5)) else { continue };
        let [frames, still] = both(&recipe, &Style::default().cell(10).duration(0.5));
        let is_still = |frame: &Frame| frame.buffer() == still[0].buffer();
        let [first, work @ .., last] = &frames[..] else { panic!("{generator} {shape}") };
        assert!(is_still(first) && is_still(last), "{generator} {shape}");
        assert!(work.len() >= 5 && !work.iter().any(is_still), "{generator} {shape}");
        assert!(work[0].buffer() != work[work.len() - 1].buffer(), "{generator} {shape}");
    }
}

#[test]
fn an_animation_lasts_its_duration_in_few_frames_however_many_steps_there_are() {
    for (side, seconds) in [(1, 0.1), (1, 6.0), (2, 600.0), (30, 0.1), (30, 0.37), (30, 600.0)] {
        let recipe = Recipe::new(Generator::AldousBroder, Shape::Square, Size::new(side, side));
        let style = Style::default().cell(2).duration(seconds);
        let [frames, _] = both(&recipe.unwrap().braid(0.5).unwrap(), &style);
        let delays = milliseconds(&frames);
        assert_eq!(delays.iter().sum::<u32>(), (seconds * 1000.0_f64).round() as u32);
        assert!(delays.len() <= 202 && delays.iter().all(|&delay| delay >= 20), "{delays:?}");
    }
}

#[test]
fn the_print_theme_stays_grey_in_every_frame() {
    let recipe = Recipe::new(Generator::Kruskal, Shape::Square, Size::new(6, 6)).unwrap();
    let [frames, _] = both(&recipe, &Style::default().theme(Theme::Print).duration(1.0));
    let mut pixels = frames.iter().flat_map(|frame| frame.buffer().pixels());
    assert!(pixels.all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
}

#[test]
fn another_seeds_maze_is_refused_before_anything_is_written() {
    let recipe = Recipe::new(Generator::Prim, Shape::Square, Size::new(6, 6)).unwrap();
    let puzzle = Ends::default().place(recipe.generate(SEED), SEED).unwrap();
    let (figure, mut gif) = (Figure::new(&puzzle, &[], &Style::default()).unwrap(), Vec::new());
    let result = figure.write_generation_gif(&recipe, Seed::new(2, 1), &mut gif);
    assert!(result.unwrap_err().to_string().contains("another maze") && gif.is_empty());
}
