//! The sprites against the complete renderer.

use super::*;
use crate::{Labels, Moves, Rules};

/// The largest difference in a channel, and the mean one.
fn errors(a: &RgbImage, b: &RgbImage) -> (u8, f64) {
    let errors = a.iter().zip(b.iter()).map(|(a, b)| a.abs_diff(*b));
    (errors.clone().max().unwrap(), errors.map(f64::from).sum::<f64>() / a.len() as f64)
}

fn assert_is_the_complete_picture(figure: &Figure) {
    let mut twin = figure.clone();
    twin.layout.renderer = renderer::Renderer::Complete;
    assert_eq!(figure.layout.renderer, renderer::Renderer::Sprites);
    let (most, mean) = errors(&png(figure), &png(&twin));
    // A sprite lies up to an eighth of a pixel aside, and tiny-skia samples in quarters of one.
    assert!(most < 128 && mean < 3.0, "{most} {mean}");
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_layer_is_drawn_as_the_complete_renderer_draws_it(
        maze in mazes(Shape::ALL), theme in prop::sample::select(Theme::ALL),
        cell in 8..50_u32, margin in 0..3_u32, extra in 0..3,
    ) {
        let seed = Seed::new(1, 1);
        let has_diagonals = extra == 1 && maze.shape() == Shape::Square;
        let maze = if extra == 0 { maze.with_terrain(9.try_into().unwrap(), seed) } else { maze };
        let puzzle = Ends::default().place(maze, seed).unwrap();
        let moves = if has_diagonals { Moves::Eight } else { Moves::Four };
        let searches = [Rules { moves, ..Rules::default() }.solve(&puzzle, Solver::Bfs).unwrap()];
        let style = hiding(&[Layer::Caption, Layer::Legend]).theme(theme).margin(margin);
        let style = if extra == 2 { style.labels(Labels::Order) } else { style.cell(cell) };
        assert_is_the_complete_picture(&Figure::new(&puzzle, &searches, &style).unwrap());
    }
}

#[test]
fn sprites_that_cross_from_one_band_to_the_next_leave_no_seam() {
    let puzzle = generated(Shape::Hex, Size::new(20, 12), 0.0);
    let searches = classic(&puzzle);
    let figure = Figure::new(&puzzle, &searches, &Style::default().cell(70)).unwrap();
    assert!(figure.height() > 2 * raster::sprites::band_rows(figure.width()));
    assert_is_the_complete_picture(&figure);
}

#[test]
fn what_was_drawn_before_does_not_change_a_picture() {
    let draw = |shape, theme| {
        let puzzle = generated(shape, Size::new(5, 5), 0.5);
        png(&Figure::new(&puzzle, &classic(&puzzle), &Style::default().theme(theme)).unwrap())
    };
    let fresh = std::thread::spawn(move || draw(Shape::Polar, Theme::Light)).join().unwrap();
    for (shape, theme) in [(Shape::Polar, Theme::Dark), (Shape::Hex, Theme::Light)] {
        assert!(draw(shape, theme) != fresh && draw(Shape::Polar, Theme::Light) == fresh);
    }
}

#[test]
fn an_animation_of_any_shape_ends_on_its_png() {
    for &shape in Shape::ALL {
        let puzzle = generated(shape, Size::new(4, 5), 0.5);
        let (searches, mut gif) = (classic(&puzzle), Vec::new());
        let figure = Figure::new(&puzzle, &searches, &Style::default().duration(0.5)).unwrap();
        figure.write_gif(&mut gif).unwrap();
        let last = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().last().unwrap();
        let last = image::DynamicImage::from(last.unwrap().into_buffer()).into_rgb8();
        assert!(last == png(&figure), "{shape}");
    }
}
