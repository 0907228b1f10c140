//! Figures that fit a page, and figures that teach.

use crate::support::*;

/// The words of each `<text>`, in order.
fn texts(svg: &str) -> Vec<&str> {
    let ends = svg.split("</text>").take(svg.matches("</text>").count());
    ends.map(|before| before.rsplit_once('>').unwrap().1).collect()
}

/// The classroom maze as one panel of an SVG.
fn hook(flags: &str) -> String {
    let arguments = format!("render - -o - --format svg --hide caption,legend {flags}");
    Desk::new().pipe(HOOK, &arguments).exits(0).out
}

#[test]
fn a_width_on_paper_is_that_of_every_format() {
    let desk = Desk::new();
    desk.ok("batch --count 1 --size 12 --width 8cm --format png,svg");
    assert!(desk.read("out/maze-0001.svg").contains(" width=\"80mm\""));
    let png = std::io::Cursor::new(std::fs::read(desk.path("out/maze-0001.png")).unwrap());
    let reader = png::Decoder::new(png).read_info().unwrap();
    assert_eq!((reader.info().width, reader.info().pixel_dims.unwrap().xppu), (945, 11_811));
}

#[test]
fn a_finer_resolution_keeps_the_size_on_paper() {
    let desk = Desk::new();
    desk.ok("render --seed 1 -o usual.png");
    desk.ok("render --seed 1 --dpi 192 -o fine.png");
    let [usual, fine] = ["usual.png", "fine.png"].map(|it| image::open(desk.path(it)).unwrap());
    assert_eq!((fine.width(), fine.height()), (2 * usual.width(), 2 * usual.height()));
}

#[test]
fn labels_give_each_cell_its_number_in_reading_order() {
    // The hook has one branch, which is a dead end at 2,1.
    let labels = |kind| texts(&hook(&format!("--solver bfs --labels {kind}"))).join(" ");
    assert_eq!(labels("order"), "1 2 4 5 6 7 3 8 9");
    assert_eq!(labels("steps"), "0 1 2 3 4 5 2 6 7");
    assert_eq!(labels("cost"), labels("steps"));
    assert_eq!(labels("estimate"), "7 6 5 4 3 2 5 1 0");
    assert_eq!(labels("coords"), "0,1 1,1 1,2 1,3 1,4 1,5 2,1 2,5 3,5");
}

#[test]
fn the_frontier_is_listed_in_the_order_in_which_it_would_be_taken() {
    let svg = hook("--solver dfs,bfs --after 2,0,99 --list-frontier");
    let lists = texts(&svg).join(" ");
    let lists: Vec<_> = lists.split("frontier").skip(1).map(str::trim).collect();
    assert_eq!(lists, ["0,1", "1,2 2,1", "2,1", "0,1", "2,1 1,2", "–"]);
}

#[test]
fn words_replace_all_the_english_and_stay_text() {
    let desk = Desk::new();
    let words = "bfs = 'Breite'\nexplored = 'besucht'\nof = 'von'\nsteps = 'Züge'\nstart = '<a & b>'\ntarget = 'Ziel'";
    desk.write("de.toml", format!("hide = 'path,tree,frontier'\n[word]\n{words}\n"));
    let run = "render - --config de.toml --solver bfs -o - --format svg";
    assert_eq!(
        texts(&desk.pipe(HOOK, run).exits(0).out),
        ["Breite", "9 von 9 besucht · 7 Züge", "&lt;a &amp; b&gt;", "Ziel", "besucht 1", "9"]
    );
    desk.run("render --word strat=x -o a.png").exits(2).says(&["strat", "start, target"]);
}

#[cfg(unix)]
#[test]
fn a_title_has_its_fields_filled_in_and_the_figures_command_draws_it_again() {
    let desk = Desk::new();
    desk.write("a.txt", HOOK);
    desk.write("b.txt", HOOK);
    let flags =
        "--title '{name} {index} {size} {steps} {x} {' --labels steps --after 3,4 --width 9cm";
    desk.shell(&format!("mazerender batch a.txt b.txt --format svg {flags}")).exits(0);
    let svg = desk.read("out/b.svg");
    assert_eq!(texts(&svg)[0], "b 2 4x7 7 {x} {");
    desk.shell(svg.lines().find_map(|line| line.strip_suffix("</desc>")).unwrap()).exits(0);
    assert_eq!(desk.read("figure.svg"), svg);
}

#[test]
fn every_remedy_for_a_narrow_figure_works() {
    let cases = [
        ("--size 20 --labels order", "8cm", "labels"),
        ("--size 30 --generator prim --view tree", "8cm", "tree"),
        ("--size 5", "1cm", "caption"),
        ("--size 600", "8cm", "--dpi"),
    ];
    for (maze, width, cause) in cases {
        let (desk, render) = (Desk::new(), format!("render --seed 1 {maze} -o a.svg"));
        let error = desk.run(&format!("{render} --width {width}")).exits(2).says(&[cause]).err;
        assert!(desk.files("").is_empty());
        for remedy in error.split("use ").skip(1) {
            let flag: Vec<_> = remedy.split_whitespace().take(2).collect();
            let kept =
                if flag[0] == "--width" { String::new() } else { format!("--width {width}") };
            desk.ok(&format!("{render} {kept} {}", flag.join(" ")));
        }
    }
}

#[test]
fn what_makes_no_sense_is_refused_before_anything_is_written() {
    let long = format!("render --title {} -o a.png", "x".repeat(501));
    let cases = [
        ("render --view tree -o a.gif", "a GIF shows every step"),
        ("batch --after 3 --format png,gif", "a GIF shows every step"),
        ("render --view tree --axes -o a.png", "--axes is for the maze's grid"),
        ("render --view tree --hide tree -o a.png", "--hide"),
        ("generate --labels order -o a.png", "--labels order shows a search"),
        ("render --solver none --list-frontier -o a.png", "--list-frontier shows a search"),
        ("render --solver wall-follower --list-frontier -o a.png", "keeps no frontier"),
        ("generate --title Hello", "--title is for figures"),
        ("render --width 8 -o a.png", "mm, cm, in, pt or px"),
        ("render --width 99in --dpi 1200 -o a.png", "65535 pixels"),
        ("render --width 65535px --dpi 99 --max-pixels 9 -o a.png", "lower --width"),
        ("render --font-size 900px --max-pixels 9 -o a.png", "lower --font-size"),
        ("render --font-size 2px -o a.png", "6px"),
        ("render --dpi 9999 -o a.png", "2400"),
        ("render --after 3,x -o a.png", "3,6,9"),
        ("render --size 400 --labels order -o a.svg", "at most 100000 cells"),
        ("render --size 300 --generator prim --view tree --seed 1 -o a.svg", "at most 20000 nodes"),
        ("batch --title 迷路", "迷"),
        (&long, "limit of 500"),
    ];
    let desk = Desk::new();
    for (arguments, reason) in cases {
        desk.run(arguments).exits(2).says(&[reason]);
        assert!(desk.files("").is_empty(), "{arguments}");
    }
}

#[test]
fn a_programs_style_gives_a_batch_the_figures_of_the_flags() {
    use mazerender::{Batch, Format, Generator, Labels, Length, Recipe, Shape, Size, Style, View};

    let desk = Desk::new();
    let flags =
        "--width 12cm --font-size 8pt --dpi 200 --title T{index} --word start=S --labels steps";
    let style = Style::default().width(Length::centimetres(12.0)).font_size(Length::points(8.0));
    let style = style.dpi(200).title("T{index}").word("start".parse().unwrap(), "S");
    let style = style.labels(Labels::Steps).after([2, 4]).list_frontier(true);
    for (flag, style) in
        [("--axes", style.clone().axes(true)), ("--view tree", style.view(View::Tree))]
    {
        let batch = "batch --seed 1 --count 1 --size 4 --format svg --after 2,4 --list-frontier";
        desk.ok(&format!("{batch} {flags} {flag}"));
        let recipe = Recipe::new(Generator::Backtracker, Shape::Square, Size::new(4, 4)).unwrap();
        let batch = Batch::generate(recipe, 1).seed(1).formats(&[Format::Svg]).style(style);
        batch.run(desk.path("own")).unwrap();
        assert_eq!(desk.read("own/maze-0001.svg"), desk.read("out/maze-0001.svg"));
    }
}

#[test]
fn the_words_of_a_generators_key_can_be_replaced() {
    let desk = Desk::new();
    let gif = |words: &str| {
        desk.ok(&format!(
            "generate --seed 1 --size 15 --generator kruskal {words} --no-metadata -o a.gif"
        ));
        std::fs::read(desk.path("a.gif")).unwrap()
    };
    let english = gif("");
    assert!(gif("--word kruskal=Краскал") != english && gif("--word wall-tried=стена") != english);
    assert!(gif("--word stack=стек") == english);
}
