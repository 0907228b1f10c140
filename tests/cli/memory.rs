//! Under a cap on memory, what fits is done and what does not is refused. Nothing aborts.

use crate::support::*;

const SIZE_CAP: &str = "ulimit -v 1048576";

fn svg(side: u32, content: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{side}' height='{side}'>{content}</svg>"
    )
}

/// The start of a PNG of one bit a pixel, which claims to be this large.
fn png(side: u32, interlaced: bool) -> Vec<u8> {
    let (mut bytes, mut info) = (Vec::new(), png::Info::with_size(side, side));
    (info.bit_depth, info.interlaced) = (png::BitDepth::One, interlaced);
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    drop(writer);
    bytes
}

#[test]
fn a_picture_that_cannot_fit_is_an_error_of_its_own() {
    let desk = Desk::new();
    let rect = |more: &str| format!("<rect width='8000' height='8000' {more}/>");
    let pattern = "<pattern id='p' width='20000' height='20000' patternUnits='userSpaceOnUse'>";
    let svgs = [
        (
            "clip",
            format!("<clipPath id='c'>{}</clipPath>{}", rect(""), rect("clip-path='url(#c)'")),
        ),
        ("mask", format!("<mask id='m'>{}</mask>{}", rect(""), rect("mask='url(#m)'"))),
        ("opacity", format!("<g opacity='0.9'>{}", rect("")).repeat(12) + &"</g>".repeat(12)),
        ("pattern", format!("{pattern}{}</pattern>{}", rect(""), rect("fill='url(#p)'"))),
    ];
    for (name, content) in svgs {
        desk.write(format!("in/{name}.svg"), svg(8000, &content));
    }
    desk.write("in/plain.svg", svg(16_000, &rect("")));
    desk.write("in/rows.png", png(30_000, false));
    desk.write("in/whole.png", png(16_000, true));
    let pictures = desk.files("in");
    desk.write("in/z.txt", HOOK);

    desk.shell(&format!("{SIZE_CAP}; mazerender batch in")).exits(2);
    let rows = desk.rows("out/summary.csv");
    assert_eq!(column(&rows, "status"), [&["error"; 7][..], &["solved"]].concat());
    assert!(rows[..7].iter().all(|row| row["error"].contains("memory")), "{rows:?}");
    for name in pictures.keys() {
        for command in ["check", "generate --mask"] {
            let run = desk.shell(&format!("{SIZE_CAP}; mazerender {command} in/{name}"));
            run.exits(2).says(&[name, "memory"]);
        }
    }
}

#[test]
fn pictures_that_fit_only_one_at_a_time_take_turns() {
    let desk = Desk::new();
    for name in ["a", "b"] {
        desk.write(format!("in/{name}.svg"), svg(8600, ""));
    }
    desk.shell("ulimit -d 700000; mazerender batch in --jobs 2").exits(2);
    let rows = desk.rows("out/summary.csv");
    assert!(rows.len() == 2 && rows.iter().all(|row| row["error"].contains("blank")), "{rows:?}");
}

#[test]
fn a_maze_is_refused_unless_it_can_be_made() {
    let desk = Desk::new();
    let batch = |cap: &str, flags: &str| {
        desk.shell(&format!("{cap}; mazerender batch --seed 1 --format none {flags}"))
    };
    batch(SIZE_CAP, "--count 2 --size 6400 --generator kruskal").exits(2).says(&["memory"]);
    for flags in ["--generator kruskal", "--generator growing-tree", "--shape hex --braid 1"] {
        // The largest of these sizes that is not refused.
        let runs = (1..=40).rev().map(|hundreds| {
            batch("ulimit -d 50000", &format!("--count 2 --size {hundreds}00 {flags}"))
        });
        let (refused, run) =
            runs.enumerate().find(|(_, run)| !run.err.contains("lower --size")).unwrap();
        assert!((1..32).contains(&refused), "{flags}: {refused} sizes were refused");
        run.exits(0);
    }
}

#[test]
fn json_that_is_no_record_of_ours_is_never_held_whole() {
    let desk = Desk::new();
    desk.write("out/run.json", format!("{{\"losses\": [{}0]}}", "0,".repeat(2 << 20)));
    let batch = "ulimit -d 100000; mazerender batch --count 1";
    desk.shell(&format!("{batch} --config out/run.json")).exits(2).says(&["run.json", "memory"]);
    desk.shell(batch).exits(0).says(&["run.json.bak"]);
}

#[test]
fn many_threads_leave_the_mazes_their_addresses() {
    let flags = "--count 24 --jobs 24 --size 1500 --format none";
    Desk::new().shell(&format!("ulimit -v 400000; mazerender batch {flags}")).exits(0);
}
