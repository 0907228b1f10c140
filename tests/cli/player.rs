//! The player's file. `.ci/checks/player.sh` uses it in browsers.

use serde_json::Value;

use crate::support::{Desk, HOOK, column};

fn data(page: &str) -> Value {
    let (_, json) = page.split_once("type=\"application/json\">").unwrap();
    serde_json::from_str(json.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_log_explores_the_cells_of_the_step_table() {
    let desk = Desk::new();
    let flags = "--seed 4 --size 7 --braid 0.6 --terrain 5 --moves 8 --solver all";
    desk.ok(&format!("render {flags} -o a.html"));
    desk.ok(&format!("render {flags} -o a.csv"));
    let mut played = Vec::new();
    for log in data(&desk.read("a.html"))["logs"].as_array().unwrap() {
        let takes = log["actions"].as_str().unwrap().chars().filter(|&it| it != 'p');
        let entries = takes.zip(log["taken"].as_array().unwrap()).filter(|it| it.0 == 'e');
        let cells = entries.map(|(_, it)| &log["cells"][it.as_u64().unwrap() as usize]);
        played.extend(cells.map(|it| it.as_u64().unwrap()).map(|it| (it / 7, it % 7)));
    }
    let rows = desk.rows("a.csv");
    let listed = rows.iter().map(|it| (it["row"].parse().unwrap(), it["col"].parse().unwrap()));
    assert!(played.len() > 100);
    assert_eq!(played, listed.collect::<Vec<(u64, u64)>>());
}

#[test]
fn a_maze_of_20x20_stays_under_150_kb_and_names_no_other_file() {
    let desk = Desk::new();
    for flags in
        ["--solver all", "--shape hex", "--shape triangle", "--terrain 9 --moves 8 --braid 1"]
    {
        desk.ok(&format!("render --seed 1 --size 20 {flags} -o a.html"));
        let page = desk.read("a.html");
        assert!(page.len() < 150_000, "{flags}: {}", page.len());
        assert!(["http:", "https:", " src=", "\nimport "].iter().all(|it| !page.contains(it)));
    }
}

#[test]
fn the_loop_is_written_in_the_conventions_chosen() {
    let desk = Desk::new();
    let code = |flags| desk.ok(&format!("render --seed 1 --size 4 {flags} --format html -o -")).out;
    let (usual, early) = (code("--solver dfs"), code("--solver dfs --visited put --order NESW"));
    for line in ["if it is visited, pass over it", "(south, west, north, east)"] {
        assert!(usual.contains(line) && !early.contains(line), "{line}");
    }
    assert!(early.contains("put it on the stack, and mark it visited"));
    assert!(code("--solver bfs --goal-test put").contains("if the start is a target, stop"));
    assert!(code("--solver astar --ties last").contains("cost + estimate; on a tie, the last put"));
    assert!(
        code("--solver bfs --shape hex").contains("not visited (north-east, east, south-east,")
    );
    assert!(code("--solver bfs --shape polar").contains("not visited (outward, clockwise,"));
}

#[test]
fn the_words_stay_legible_on_any_background_unless_their_colour_is_chosen() {
    let desk = Desk::new();
    for (flags, text, label) in [
        ("--color background=black", "#eef2f5", "#1f2933"),
        ("--theme dark --color background=white", "#1f2933", "#eef2f5"),
        ("--theme print", "#000000", "#000000"),
        ("--color background=black --color text=red", "#ff0000", "#ff0000"),
    ] {
        let page = desk.ok(&format!("render --seed 1 --size 4 {flags} --format html -o -")).out;
        assert!(page.contains(&format!("--text:{text};")), "{flags}");
        assert!(page.contains(&format!("--label:{label};")), "{flags}");
    }
}

#[test]
fn only_the_default_colours_can_turn_dark() {
    let desk = Desk::new();
    let page = |flags| desk.ok(&format!("render --seed 1 --size 8 {flags} --format html -o -")).out;
    assert!(page("").contains("id=\"dark-colours\"") && page("").contains(">8x8 square maze</h1>"));
    for flags in ["--color background=white", "--color background=none", "--theme print"] {
        assert!(!page(flags).contains("id=\"dark-colours\""), "{flags}");
    }
}

#[test]
fn lines_that_fit_the_pictures_cells_fit_the_players() {
    for flags in [
        "--width 8cm --wall-width 30",
        "--dpi 300 --path-width 60",
        "--labels order --path-width 30",
    ] {
        Desk::new().ok(&format!("batch --count 1 --size 5 --format png,html {flags}"));
    }
}

#[test]
fn what_cannot_be_played_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    let refusals: [(_, &[_]); 7] = [
        ("render --size 448", &["at most 400000 cells", "at most 1 in --solver", "--format gif"]),
        ("render --size 633", &["not 801378; use --format gif, or a smaller maze"]),
        ("render --size 2x1001", &["at most 1000 cells across", "--format gif"]),
        ("render --solver none", &["there is none", "--solver"]),
        ("generate", &["there is none", "mazerender render"]),
        ("render --no-metadata", &["--no-metadata"]),
        ("render --width 8cm", &["--width", "fits its window"]),
    ];
    for (command, words) in refusals {
        desk.run(&format!("{command} --seed 1 -o a.html")).exits(2).says(words);
        assert!(!desk.path("a.html").exists());
    }
}

#[test]
fn a_batch_keeps_its_report_and_knows_its_players() {
    let desk = Desk::new();
    desk.write("in/index.txt", HOOK);
    desk.write("in/hook.txt", HOOK);
    desk.write("out/hook.html", "mine");
    desk.ok("batch in --format html,png --out out").says(&["hook.html"]);
    assert_eq!(column(&desk.rows("out/summary.csv"), "image"), ["hook.png", "index-solved.png"]);
    assert_eq!(data(&desk.read("out/index-solved.html"))["board"]["open"], 9);
    assert!(desk.read("out/index.html").contains("href=\"index-solved.html\""));

    let first = desk.files("out");
    assert!(first.values().any(|content| content == b"mine"));
    desk.ok("batch in --format html,png --out out --jobs 1");
    assert!(first == desk.files("out"));
}
