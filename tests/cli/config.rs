//! `--config` and `batch --check`.

use std::fs;

use mazerender::Setting;

use crate::support::*;

const CONFIG: &str = "\
# The figures of the notes.
seed = 7
count = 3
size = [5, 8]
braid = 0.5
solver = ['bfs', 'astar']
format = 'png,svg'
start = '1,1'
wall-width = 3

[color]
path = 'teal'
";
const FLAGS: &str = "--seed 7 --count 3 --size 5x8 --braid 0.5 --solver bfs,astar --format png,svg \
    --start 1,1 --wall-width 3 --color path=teal";

#[test]
fn a_config_gives_the_bytes_of_its_flags_and_so_does_the_record_of_a_run() {
    let desk = Desk::new();
    desk.write("mazes.toml", CONFIG);
    desk.write("windows.toml", format!("\u{feff}{}", CONFIG.replace('\n', "\r\n")));
    desk.ok(&format!("batch {FLAGS} --out flags"));
    for config in ["mazes.toml", "windows.toml", "flags/run.json"] {
        desk.ok(&format!("batch --config {config} --out config"));
        desk.assert_same("config", "flags");
    }
    desk.ok("render --config mazes.toml --index 2 -o one/maze-0002.svg");
    assert_eq!(desk.read("one/maze-0002.svg"), desk.read("flags/maze-0002.svg"));
}

#[test]
fn the_record_of_any_run_repeats_it() {
    let desk = Desk::with_stored("v1");
    desk.write("in/a.txt", HOOK);
    for flags in ["--shape polar --size 3 --count 2", "in --endpoints random --hide all --excel"] {
        desk.ok(&format!("batch {flags} --out first"));
        desk.ok("batch --config first/run.json --out second");
        desk.assert_same("first", "second");
    }
    for stored in ["whole", "loaded"] {
        desk.ok(&format!("batch --config {stored}/run.json --out {stored}-again"));
        let [then, now] = ["", "-again"].map(|it| desk.rows(&format!("{stored}{it}/summary.csv")));
        assert_eq!(column(&then, "dfs_explored"), column(&now, "dfs_explored"));
    }
}

#[test]
fn flags_win_over_a_config_also_where_they_contradict_it() {
    let desk = Desk::new();
    desk.write("mazes.toml", CONFIG);
    desk.write("hook.txt", HOOK);
    desk.ok("batch --config mazes.toml --count 1 --size 4 --endpoints corners");
    let rows = desk.rows("out/summary.csv");
    assert_eq!(rows.len(), 1);
    assert_eq!(["cells", "seed", "start_row"].map(|it| &rows[0][it]), ["16", "7", "0"]);
    desk.ok("batch hook.txt --config mazes.toml --out loaded");
    let row = &desk.rows("loaded/summary.csv")[0];
    assert_eq!(["cells", "start_row", "astar_status"].map(|it| &row[it]), ["9", "1", "solved"]);
    desk.run("experiment --config mazes.toml").exits(2).says(&["mazes.toml:4", "one size or two"]);
    desk.write("mazes.toml", CONFIG.replace("[5, 8]", "'5x8'"));
    let json = desk.ok("experiment --config mazes.toml --mazes 2 --json").json();
    assert_eq!(json["results"][0]["cells"], 40);
}

#[test]
fn a_word_or_a_colour_replaces_only_its_own_line_of_a_config() {
    let desk = Desk::new();
    let tables = "[word]\nstart = 'In'\ntarget = 'Out'\n[color]\nwall = 'navy'\npath = 'teal'";
    desk.write("mazes.toml", tables);
    let run = "batch --seed 1 --count 1 --size 3 --format svg --word target=End --color path=gold";
    desk.ok(&format!("{run} --config mazes.toml --out config"));
    desk.ok(&format!(
        "{} --out flags",
        run.replace("svg", "svg --word start=In --color wall=navy")
    ));
    desk.assert_same("config", "flags");
}

#[test]
fn a_list_of_pairs_is_a_list_of_sizes() {
    let desk = Desk::new();
    desk.write("sizes.toml", "size = [[2, 3], [4, 5]]\nmazes = 1");
    desk.ok("experiment --config sizes.toml --report none --out out");
    assert_eq!(column(&desk.rows("out/means.csv"), "size"), ["2x3", "2x3", "4x5", "4x5"]);
}

#[test]
fn paths_are_relative_to_the_config_and_the_bytes_are_the_same_from_any_folder() {
    let desk = Desk::new();
    desk.write("notes/mazes/hook.txt", HOOK);
    desk.write("notes/mazes.toml", "inputs = ['mazes']\nout = 'figures'");
    desk.ok("batch --config notes/mazes.toml");
    assert_eq!(desk.rows("notes/figures/summary.csv")[0]["source"], "mazes/hook.txt");
    let inside =
        desk.command("batch --config mazes.toml --check").current_dir(desk.path("notes")).output();
    Run::from(inside.unwrap()).exits(0);
    desk.write("notes/mazes/.DS_Store", "");
    desk.write("mazes/hook.txt", SEALED);
    desk.ok("batch --config notes/figures/run.json --out again");
    desk.assert_same("again", "notes/figures");

    fs::copy(project("docs/examples/heart.svg"), desk.path("notes/heart.svg")).unwrap();
    desk.write("notes/heart.toml", "mask = 'heart.svg'\ncount = 1");
    desk.ok("batch --config notes/heart.toml");
    assert_ne!(desk.rows("out/summary.csv")[0]["cells"], "400");
}

#[test]
fn a_bad_config_gets_its_line_and_key_and_nothing_is_written() {
    let cases = [
        ("sise = 5", "unknown setting \"sise\"; the nearest is size"),
        ("solvers = 'bfs'", "the nearest is solver"),
        ("size = 'large'", "size cannot be \"large\""),
        ("size = 10x10", "size = 10x10"),
        ("theme = print", "in quotes"),
        ("count = -1", "count cannot be -1"),
        ("count = 0", "count: "),
        ("strict = 'maybe'", "true or false"),
        ("braid = 2", "braid: "),
        ("braid = nan", "braid"),
        ("cell = 1", "cell: "),
        ("start = [99, 99]", "start: start 99,99 is outside"),
        ("size = 100000", "size: "),
        ("generator = ['prim', 'kruskal']", "only one generator"),
        ("theme = ['dark', 'print']", "one value"),
        ("theme = ''", "empty"),
        ("Seed = 2", "seed is set twice"),
        ("mask = 'absent.png'", "mask: "),
        ("[batch]", "\"batch\""),
        ("title = [{ text = 'a' }]", "title cannot be a table"),
        ("[word]\nstart = [1, 1]", "start in the section [word] is not text"),
        ("[split]\ntrain = 8\ncount = 100", "count is a setting"),
        ("[color]\ntheme = 'dark'", "move it above"),
    ];
    let desk = Desk::new();
    for (line, cause) in cases {
        desk.write("bad.toml", format!("seed = 1\n\n{line}\n"));
        desk.run("batch --config bad.toml").exits(2).says(&["bad.toml:3: ", cause]);
    }
    desk.write("other.json", "{\"seed\": 1}");
    desk.write("latin.toml", b"wall = '\xe9'");
    for (config, cause) in
        [("absent.toml", "path"), ("other.json", "run.json"), ("latin.toml", "UTF-8")]
    {
        desk.run(&format!("batch --config {config}")).exits(2).says(&[config, cause]);
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn every_setting_is_a_flag_and_what_decides_a_batchs_files_is_in_its_record() {
    let desk = Desk::new();
    desk.ok("batch --count 1");
    let record: serde_json::Value = serde_json::from_str(&desk.read("out/run.json")).unwrap();
    let help = desk.ok("batch --help").out;
    let of_batch = Setting::ALL.iter().filter(|it| it.applies_to(mazerender::Command::Batch));
    for setting in of_batch.filter(|&&it| it != Setting::Inputs) {
        let is_of_the_run = setting.heading() == Some("Run") || *setting == Setting::Out;
        assert!(help.contains(&format!("--{}", setting.flag())), "{setting}");
        assert_eq!(record["settings"].get(setting.name()).is_none(), is_of_the_run, "{setting}");
    }
}

#[test]
fn check_writes_nothing_and_names_the_files_that_are_stale() {
    let desk = Desk::new();
    let run = "batch --config mazes.toml --out figures";
    let check = |flags: &str| {
        let before = desk.files("");
        let run = desk.run(&format!("{run} --check {flags}"));
        assert!(desk.files("") == before);
        run
    };
    desk.write("mazes.toml", CONFIG);
    check("").exits(1).says(&["missing: ", "maze-0003.svg", "run.json"]);
    assert!(!desk.path("figures").exists());

    desk.ok(run);
    desk.write("figures/README.md", "mine");
    assert_eq!(check("--strict").exits(0).err, "");
    let stale = check("--cell 30 --quiet").exits(1).says(&["changed: ", "maze-0001.png"]);
    assert!(!stale.err.contains("charts"));
    check("--theme dark").exits(1).says(&["maze-0001.png", "spread.svg"]);
    check("--count 2").exits(1).says(&["left over: ", "maze-0003.png"]);

    for (name, content) in desk.files("figures").into_iter().filter(|it| it.0 != "README.md") {
        for changed in [[&content[..], b"\n"].concat(), content[..content.len() - 1].into()] {
            desk.write(format!("figures/{name}"), changed);
            assert_eq!(check("-q").exits(1).says(&[&name]).err.lines().count(), 1);
        }
        desk.write(format!("figures/{name}"), content);
    }
}

#[test]
fn check_needs_a_seed_where_one_decides_anything() {
    let desk = Desk::new();
    desk.write("mazes.toml", "count = 1");
    desk.write("hook.txt", HOOK);
    desk.ok("batch --config mazes.toml");
    desk.run("batch --config mazes.toml --check").exits(2).says(&["--check needs --seed"]);
    desk.run("batch --seed 1 --check --resume").exits(2).says(&["--check", "--resume"]);
    desk.ok("batch hook.txt --out loaded");
    desk.ok("batch hook.txt --out loaded --check");
}

#[test]
fn an_experiment_and_a_single_figure_can_be_checked_too() {
    let desk = Desk::new();
    let experiment = "experiment --size 3,4 --mazes 2 --report tex --out results";
    for (run, other, file) in [
        (experiment, "--braid 1", "growth-backtracker.tex"),
        ("render --size 3 --width 8cm -o paper/figure.pdf", "--index 2", "figure.pdf"),
        ("generate -o maze.txt", "--size 3", "maze.txt"),
    ] {
        let check = |flags: &str| {
            let before = desk.files("");
            let run = desk.run(&format!("{run} --check {flags}"));
            assert!(desk.files("") == before);
            run
        };
        check("").exits(2).says(&["--check needs --seed"]);
        check("--seed 1").exits(1).says(&["missing: ", file]);
        desk.ok(&format!("{run} --seed 1"));
        assert_eq!(check("--seed 1").exits(0).err, "");
        check(&format!("--seed 1 {other}")).exits(1).says(&["changed: ", file]);
    }
    let one_size = format!("{} --seed 1 --check", experiment.replace("3,4", "3"));
    desk.run(&one_size).exits(1).says(&["left over: ", "growth.pdf"]);
    desk.run("experiment --seed 1 --check").exits(2).says(&["--out"]);
    desk.run("generate --seed 1 --check").exits(2).says(&["with -o"]);
}
