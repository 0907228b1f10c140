//! Pictures with a path drawn on them, and the figures of graded answers.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use mazerender::{
    Coord, Figure, Grader, Layer, Order, Puzzle, Shape, Size, Solver, Style, Theme, Verdict::*,
    solve,
};

use crate::support::{expect, loaded, perfect, rooms, shortcut, solution, tiles, tuples, two_ways};

const CELL: u32 = 30;
const MARGIN: u32 = 20;

fn bare(puzzle: &Puzzle) -> RgbImage {
    let (style, mut png) =
        (Style::default().cell(CELL).margin(MARGIN).hide(Layer::Legend), Vec::new());
    Figure::new(puzzle, &[], &style).unwrap().write_png(&mut png).unwrap();
    image::load_from_memory(&png).unwrap().into_rgb8()
}

/// The puzzle with a wobbling line of this colour and radius along the path.
fn drawn(
    puzzle: &Puzzle,
    path: &[Coord],
    (colour, radius): ([u8; 3], i32),
    format: ImageFormat,
) -> Vec<u8> {
    let mut picture = bare(puzzle);
    let centre =
        |cell: Coord| [cell.col, cell.row].map(|it| f64::from(MARGIN + it * CELL + CELL / 2));
    for (pair, along) in path
        .windows(2)
        .flat_map(|pair| (0..=CELL).map(move |it| (pair, f64::from(it) / f64::from(CELL))))
    {
        let ([x, y], [to_x, to_y]) = (centre(pair[0]), centre(pair[1]));
        let (x, y) = (x + along * (to_x - x), y + along * (to_y - y));
        let [x, y] = [x + 3.0 * (y / 9.0).sin(), y + 3.0 * (x / 7.0).cos()].map(|it| it as i32);
        for (right, down) in
            (-radius..=radius).flat_map(|it| (-radius..=radius).map(move |down| (it, down)))
        {
            picture.put_pixel((x + right) as u32, (y + down) as u32, Rgb(colour));
        }
    }
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn a_line_in_colour_is_followed() {
    let pens = [([230, 20, 20], 1), ([40, 70, 200], 2), ([255, 240, 90], 5), ([20, 170, 60], 1)];
    let puzzles = (1..).map(perfect).filter_map(|it| Some((shortcut(&it)?, it)));
    for (((wrong, step), puzzle), (pen, format)) in
        puzzles.zip(pens.into_iter().zip([ImageFormat::Png, ImageFormat::Jpeg].into_iter().cycle()))
    {
        let (grader, path) = (Grader::new(&puzzle), solution(&puzzle));
        expect(
            &grader,
            drawn(&puzzle, &path, pen, format),
            Shortest,
            &format!("of {} steps", path.len() - 1),
        );
        expect(
            &grader,
            drawn(&puzzle, &path[..path.len() - 1], pen, format),
            Incomplete,
            "1 step short",
        );
        let grade = expect(&grader, drawn(&puzzle, &wrong, pen, format), Illegal, "through a wall");
        assert_eq!(grade.first_wrong_step(), Some(step));
    }
}

#[test]
fn a_picture_of_tiles_answers_for_them_and_for_their_rooms() {
    let (rooms, mut text) = (perfect(1), Vec::new());
    mazerender::write_txt(&rooms, &mut text).unwrap();
    let (of_tiles, pen) = (loaded(str::from_utf8(&text).unwrap()), ([230, 20, 20], 2));
    let picture = drawn(&of_tiles, &solution(&of_tiles), pen, ImageFormat::Png);
    expect(&Grader::new(&of_tiles), &picture, Shortest, "");
    expect(
        &Grader::new(&rooms),
        &picture,
        Shortest,
        &format!("of {} steps", solution(&rooms).len() - 1),
    );
    let straight: Vec<_> =
        (0..7).map(|row| Coord::new(row, 0)).chain((1..9).map(|col| Coord::new(6, col))).collect();
    expect(
        &Grader::new(&of_tiles),
        drawn(&of_tiles, &tiles(&straight), pen, ImageFormat::Png),
        Illegal,
        "wall",
    );
}

#[test]
fn our_own_figure_is_an_answer_in_spite_of_its_tints_and_its_tree() {
    let puzzle = perfect(5);
    for theme in [Theme::Light, Theme::Dark] {
        let (searches, mut png) = ([solve(&puzzle, Solver::Bfs, Order::default())], Vec::new());
        Figure::new(&puzzle, &searches, &Style::default().theme(theme))
            .unwrap()
            .write_png(&mut png)
            .unwrap();
        expect(&Grader::new(&puzzle), png, Shortest, "");
    }
}

#[test]
fn markers_that_are_pale_or_larger_than_their_cells_do_not_cut_the_path_off() {
    let puzzle = perfect(5);
    for cell in [6, 8, 12] {
        let (searches, mut png) = ([solve(&puzzle, Solver::Bfs, Order::default())], Vec::new());
        let style = Style::default().cell(cell);
        Figure::new(&puzzle, &searches, &style).unwrap().write_png(&mut png).unwrap();
        expect(&Grader::new(&puzzle), png, Shortest, "");
    }
}

#[test]
fn the_markers_of_a_huge_maze_do_not_cut_the_path_off() {
    let puzzle = rooms(Shape::Square, Size::new(1000, 1000), 0.0, 1);
    let (searches, mut png) = ([solve(&puzzle, Solver::Bfs, Order::default())], Vec::new());
    let style = Style::default().cell(4).hide(Layer::Tint).hide(Layer::Tree);
    Figure::new(&puzzle, &searches, &style).unwrap().write_png(&mut png).unwrap();
    expect(&Grader::new(&puzzle), png, Shortest, "");
}

#[test]
fn a_picture_without_a_path_or_of_another_maze_says_so() {
    let (puzzle, other, pen) = (perfect(1), perfect(2), ([230, 20, 20], 1));
    expect(
        &Grader::new(&puzzle),
        drawn(&puzzle, &[], pen, ImageFormat::Png),
        Unreadable,
        "no path in colour",
    );
    let picture = drawn(&other, &solution(&other), pen, ImageFormat::Png);
    expect(&Grader::new(&puzzle), &picture, Unreadable, "other walls");
    expect(&Grader::new(&two_ways()), &picture, Unreadable, "shows 7x9 rooms");
}

#[test]
fn the_figure_has_the_answer_up_to_its_wrong_step_and_a_mark_on_that_wall() {
    let ((path, step), puzzle) =
        (1..).map(perfect).find_map(|it| Some((shortcut(&it)?, it))).unwrap();
    let (grader, mut png) = (Grader::new(&puzzle), Vec::new());
    let style = Style::default().cell(CELL).margin(MARGIN).hide(Layer::Legend).hide(Layer::Caption);
    let sketch = grader.sketch(&grader.grade(tuples(&path))).unwrap();
    sketch.figure(&style).unwrap().write_png(&mut png).unwrap();
    let (figure, bare) = (image::load_from_memory(&png).unwrap().into_rgb8(), bare(&puzzle));
    let between = |a: Coord, b: Coord| {
        [a.col + b.col, a.row + b.row].map(|it| MARGIN + (it + 1) * CELL / 2).into()
    };
    for (number, pair) in (1..).zip(path.windows(2)).take(path.len() - 2) {
        let at: (u32, u32) = between(pair[0], pair[1]);
        let is_red = figure[at].0 == [0xd7, 0x35, 0x1b];
        assert_eq!(
            (is_red, figure[at] != bare[at]),
            (number < step, number <= step),
            "step {number}"
        );
    }
}
