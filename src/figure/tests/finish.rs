//! Other scripts, transparency, and what a file says of its figure.

use image::RgbaImage;

use super::*;
use crate::{Color, Font};

fn png_bytes(figure: &Figure) -> Vec<u8> {
    let mut bytes = Vec::new();
    figure.write_png(&mut bytes).unwrap();
    bytes
}

fn rgba(figure: &Figure) -> RgbaImage {
    image::load_from_memory(&png_bytes(figure)).unwrap().into_rgba8()
}

#[test]
fn tall_letters_and_other_scripts_look_the_same_in_png_and_svg() {
    let font =
        Font::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fonts/right-to-left.ttf"));
    let style = Style::default().font(font.unwrap());
    let puzzle = generated(Shape::Square, Size::new(2, 2), 0.0);
    for name in ["ЙЁ Ấ Ǘ", "بَحث 12 (BFS) אב"] {
        let searches = [solve(&puzzle, Solver::Bfs, Order::default()).named(name)];
        let figure = Figure::new(&puzzle, &searches, &style).unwrap();
        assert!(differing(&png(&figure), &rendered_svg(&figure), 128) < 2e-4, "{name}");
    }
}

#[test]
fn a_name_that_no_font_has_is_refused() {
    let puzzle = generated(Shape::Square, Size::new(2, 2), 0.0);
    let searches = [solve(&puzzle, Solver::Bfs, Order::default()).named("迷宫")];
    let error = Figure::new(&puzzle, &searches, &Style::default()).unwrap_err();
    assert!(error.message().settings().eq([crate::Setting::Font]));
}

#[test]
fn nothing_of_the_backgrounds_colour_shows_on_a_transparent_page() {
    // With black inks alone, any lighter pixel is a fringe or a halo.
    let inks = [Role::Wall, Role::Tree, Role::Path, Role::Start, Role::Target];
    let style = hiding(&[Layer::Tint, Layer::Caption, Layer::Legend]).transparent();
    let style = inks.into_iter().fold(style, |style, role| style.color(role, Color::hex(0)));
    for &shape in Shape::ALL {
        let puzzle = generated(shape, Size::new(5, 5), 0.5);
        let searches = classic(&puzzle);
        let figure = Figure::new(&puzzle, &searches, &style).unwrap();
        let svg = svg_pixels(&figure, &usvg::Options::default()).take_demultiplied();
        for pixels in [rgba(&figure).into_raw(), svg] {
            let pixels = pixels.as_chunks::<4>().0;
            assert!(pixels.iter().all(|it| it[3] == 0 || it[..3] == [0; 3]), "{shape}");
            assert!(
                pixels[0][3] == 0 && pixels.iter().any(|it| (1..255).contains(&it[3])),
                "{shape}"
            );
        }
    }
}

#[test]
fn a_transparent_png_over_its_background_is_the_opaque_one() {
    // Halos differ, and the last list leaves a picture of four colours.
    let few = [Layer::Markers, Layer::Frontier, Layer::Legend, Layer::Tint, Layer::Caption];
    for (&shape, hidden) in Shape::ALL.iter().flat_map(|it| [(it, &few[..2]), (it, &few[..])]) {
        let puzzle = generated(shape, Size::new(4, 4), 0.5);
        let (searches, style) = (classic(&puzzle), hiding(hidden));
        let mut figure = Figure::new(&puzzle, &searches, &style).unwrap();
        // Sprites have no alpha, so their twin is compared.
        if figure.layout.renderer == renderer::Renderer::Sprites {
            figure.layout.renderer = renderer::Renderer::Complete;
        }
        let opaque = png(&figure);
        let mut page = RgbaImage::from_pixel(opaque.width(), opaque.height(), [255; 4].into());
        let clear = rgba(&Figure::new(&puzzle, &searches, &style.transparent()).unwrap());
        image::imageops::overlay(&mut page, &clear, 0, 0);
        assert_eq!(clear[(0, 0)][3], 0);
        assert_eq!(
            differing(&image::DynamicImage::from(page).into_rgb8(), &opaque, 6),
            0.0,
            "{shape}"
        );
    }
}

#[test]
fn a_wrong_step_keeps_its_cross_on_a_transparent_page() {
    let puzzle = generated(Shape::Square, Size::new(2, 2), 0.0);
    let signs = vec![(Sign::Wrong, crate::maze::Point::new(1.0, 1.0))];
    let (searches, correction) = (classic(&puzzle), Correction { signs, ..Correction::default() });
    let style = Style::default().transparent();
    let figure = Figure::corrected(&puzzle, &searches[..1], &style, Some(&correction)).unwrap();
    let is_cross = |it: &item::Item| matches!(it, item::Item::Symbol(item::Symbol::Cross(_), ..));
    // One is on the panel, and one in the legend.
    assert_eq!(figure.scene().items().filter(is_cross).count(), 2);
}

#[test]
fn a_transparent_gif_is_refused_until_the_background_has_a_colour_again() {
    let puzzle = generated(Shape::Square, Size::new(2, 2), 0.0);
    let gif = |style: &Style| Figure::new(&puzzle, &[], style).unwrap().write_gif(std::io::sink());
    let style = Style::default().transparent();
    assert!(gif(&style).unwrap_err().to_string().contains("does not suit a GIF"));
    assert!(gif(&style.color(Role::Background, Color::hex(0))).is_ok());
}

#[test]
fn a_png_records_96_pixels_to_the_inch() {
    let puzzle = generated(Shape::Square, Size::new(2, 2), 0.0);
    let bytes = png_bytes(&Figure::new(&puzzle, &[], &Style::default()).unwrap());
    let reader = ::png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let found = reader.info().pixel_dims.unwrap();
    assert_eq!((found.xppu, found.yppu, found.unit), (3780, 3780, ::png::Unit::Meter));
}
