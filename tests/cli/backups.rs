//! No file of the user's is lost.

use std::{
    fs,
    time::{Duration, SystemTime},
};

use crate::support::*;

fn backups(desk: &Desk, folder: &str) -> Vec<String> {
    desk.files(folder).into_keys().filter(|name| name.ends_with(".bak")).collect()
}

#[test]
fn mazes_in_the_output_folder_are_graded_on_every_run() {
    let desk = Desk::new();
    desk.write("u/week1/a.txt", HOOK);
    desk.ok("generate --seed 1 --size 5 --hide legend -o u/week2/a.png");
    let picture = desk.files("u")["week2/a.png"].clone();
    for out in ["u/week2", "u/week2", "elsewhere"] {
        assert_eq!(desk.ok(&format!("batch u --strict --out {out}")).err, "");
        let rows = desk.rows(&format!("{out}/summary.csv"));
        assert_eq!(column(&rows, "source"), ["u/week1/a.txt", "u/week2/a.png"]);
        assert!(desk.files("u")["week2/a.png"] == picture);
    }
}

#[test]
fn a_maze_put_into_a_runs_folder_is_named_as_skipped() {
    let desk = Desk::new();
    desk.write("in/a.txt", HOOK);
    desk.ok("experiment --size 3 --mazes 2 --out in/results");
    desk.ok("batch in --out in/out");
    desk.write("in/out/late.txt", HOOK);
    desk.ok("batch in --out in/out").says(&["skipped 1 file", "late.txt", "in/results"]);
}

#[test]
fn every_file_that_we_did_not_write_is_kept_under_a_backup_name() {
    let desk = Desk::new();
    let names = ["a.dot", "a.png", "charts/spread.svg", "run.json", "summary.csv"];
    desk.write("a.txt", HOOK);
    desk.write("a.png.bak", "older");
    names.iter().for_each(|name| desk.write(name, format!("my {name}")));
    let run = "batch a.txt --format png,dot --strict --quiet --out .";
    desk.ok(run).says(&names).says(&["note:", "a.png.2.bak"]);
    for name in names {
        let backup = if name == "a.png" { "a.png.2.bak".into() } else { format!("{name}.bak") };
        assert_eq!(desk.read(&backup), format!("my {name}"));
    }
    assert_eq!(desk.read("a.png.bak"), "older");

    let before = backups(&desk, "");
    assert_eq!(desk.ok(&format!("{run} --theme dark")).err, "");
    assert_eq!(backups(&desk, ""), before);
}

#[test]
fn a_figure_from_another_command_is_the_users_and_so_is_a_file_that_they_edited() {
    let desk = Desk::new();
    desk.ok("batch --count 1 --report html,md");
    desk.ok("generate -o out/maze-0002.png");
    for name in ["out/report.md", "out/summary.csv"] {
        desk.write(name, desk.read(name).replace('\n', ",marked\n"));
    }
    desk.ok("batch --count 2 --report html,md");
    assert_eq!(backups(&desk, "out"), ["maze-0002.png.bak", "report.md.bak", "summary.csv.bak"]);
}

#[test]
fn files_from_several_runs_ago_are_still_ours() {
    let desk = Desk::new();
    for count in [4, 1, 1, 4] {
        desk.ok(&format!("batch --count {count} --size 3 --format all --duration 0.1"));
    }
    assert!(desk.files("out").keys().all(|name| !name.starts_with('.') && !name.ends_with(".bak")));
}

#[test]
fn the_folders_of_release_1_are_ours_too() {
    let desk = Desk::with_stored("v1");
    let run = "batch --count 2 --size 3 --format all --duration 0.1 --report html,md";
    desk.ok(&format!("{run} --out all-formats"));
    assert_eq!(desk.ok("experiment --size 4 --mazes 2 --quiet --out experiment").err, "");
    assert_eq!(backups(&desk, ""), [""; 0]);
}

#[test]
fn a_batch_and_an_experiment_keep_each_others_files() {
    let desk = Desk::new();
    let experiment = "experiment --size 4 --mazes 2 --strict --out out";
    desk.write("out/problems.csv", "mine");
    desk.ok("batch --count 1");
    let page = desk.read("out/index.html");
    desk.ok(experiment).says(&["index.html.bak", "spread.svg.bak", "problems.csv.bak"]);
    assert!(desk.read("out/index.html.bak") == page && desk.read("out/problems.csv.bak") == "mine");
    assert!(!desk.ok(experiment).err.contains(".bak"));

    let page = desk.read("out/index.html");
    desk.ok("batch --count 1").says(&["index.html.2.bak"]);
    assert!(desk.read("out/index.html.2.bak") == page);
}

#[test]
fn a_second_experiment_names_what_the_first_left() {
    let desk = Desk::new();
    desk.ok("experiment --size 4 --mazes 2 --out out");
    desk.ok(
        "experiment --size 4 --mazes 2 --generator prim,eller --report html --strict --out out",
    )
    .says(&["note: out: 3 files left", "charts/spread.svg", "report.md"]);
}

#[test]
fn merging_keeps_the_users_files_too() {
    let desk = Desk::new();
    desk.ok("batch --count 1 --seed 1 --shard 1/1 --out shard");
    desk.write("out/maze-0001.png", "mine");
    desk.ok("merge shard").says(&["maze-0001.png.bak"]);
    assert_eq!(desk.read("out/maze-0001.png.bak"), "mine");
}

#[test]
fn resuming_finds_what_a_power_cut_damaged() {
    let desk = Desk::new();
    let run = "batch --seed 1 --count 4 --size 6 --format png,txt --report html,md";
    desk.ok(&format!("{run} --out whole"));
    let damages: [fn(&mut Vec<u8>); 4] = [
        Vec::clear,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.fill(0),
        |bytes| bytes[100..110].fill(0),
    ];
    for (name, content) in desk.files("whole").into_iter().filter(|(name, _)| name != "run.json") {
        for damage in damages {
            desk.ok(run);
            let mut content = content.clone();
            damage(&mut content);
            desk.write(format!("out/{name}"), content);
            desk.ok(&format!("{run} --resume"));
            desk.assert_same("out", "whole");
        }
    }
}

#[test]
fn merge_refuses_a_cut_off_picture_or_another_runs_rows() {
    let desk = Desk::with_stored("v1");
    let run = "batch --count 4 --size 5 --shard";
    desk.ok(&format!("{run} 1/2 --seed 1 --out 1"));
    for other in ["--seed 2", "--seed 1 --endpoints farthest", "--seed 1 --theme dark"] {
        desk.ok(&format!("{run} 2/2 --seed 1 --out 2"));
        desk.ok(&format!("{run} 2/2 {other} --out other"));
        for name in ["summary.csv", "maze-0002.png", "maze-0004.png"] {
            fs::copy(desk.path("other").join(name), desk.path("2").join(name)).unwrap();
        }
        desk.run("merge 1 2").exits(2).says(&["2:", "another run's", "--resume"]);
    }
    desk.ok(&format!("{run} 2/2 --seed 1 --out 2 --resume"));
    desk.write("1/maze-0003.png", &desk.files("1")["maze-0003.png"][..900]);
    desk.run("merge 1 2").exits(2).says(&["maze-0003.png is cut off"]);

    // Release 1.0 recorded no checksums.
    for (name, content) in desk.files("all-formats").iter().filter(|it| it.0.starts_with("maze")) {
        desk.write(format!("all-formats/{name}"), &content[..content.len() - 6]);
        desk.run("merge all-formats").exits(2).says(&[name, "cut off"]);
        desk.write(format!("all-formats/{name}"), content);
    }
    let summary = desk.read("shard-2/summary.csv");
    desk.write("shard-2/summary.csv", summary.replace("0.5,1,2,", "0.5,9,2,"));
    desk.run("merge shard-1 shard-2").exits(2).says(&["shard-2", "another run's"]);
    assert!(!desk.path("out").exists());
    desk.ok("merge all-formats");
}

#[test]
fn a_drawn_seed_is_stored_or_printed_even_when_quiet() {
    let desk = Desk::new();
    assert_eq!(desk.ok("generate -q -o q.json").err, "");
    let json: serde_json::Value = serde_json::from_str(&desk.read("q.json")).unwrap();
    assert_eq!(desk.ok(&format!("generate --seed {} --format json", json["seed"])).json(), json);
    assert_eq!(desk.ok("render q.json --solver none -o - --format json").json(), json);
    desk.write("hook.txt", HOOK);
    for command in [
        "generate",
        "generate -o q.dot",
        "render --size 2 -o q.gif",
        "solve hook.txt --endpoints random",
        "check hook.txt --endpoints random",
    ] {
        desk.ok(&format!("{command} -q")).says(&["seed "]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_is_appended_to_and_standard_input_is_not_replaced() {
    let desk = Desk::new();
    let maze = desk.ok("generate --seed 1").out;
    let generate = "mazerender generate --seed 1 --format txt -o";
    for script in [
        format!("echo before > log; {generate} /dev/stdout >> log; echo after >> log"),
        format!("echo before > log; {generate} /dev/fd/7 7>> log; echo after >> log"),
        format!("{{ echo before; {generate} /dev/stderr; echo after; }} > log 2>&1"),
    ] {
        desk.shell(&script).exits(0);
        assert_eq!(desk.read("log"), format!("before\n{maze}after\n"));
    }
    desk.write("l.txt", HOOK);
    desk.write("stdin.txt", HOOK);
    desk.shell("mazerender render - -o l.txt < l.txt").exits(2).says(&["would be overwritten"]);
    desk.shell("mazerender batch - --format txt --out . < stdin.txt").exits(0);
    assert!(desk.read("l.txt") == HOOK && desk.path("stdin-solved.txt").exists());
}

#[test]
fn a_file_of_release_1_that_the_user_changed_is_kept() {
    let desk = Desk::with_stored("v1");
    desk.write(
        "all-formats/summary.csv",
        desk.read("all-formats/summary.csv").replace('\n', ",mark\n"),
    );
    desk.ok("generate -o all-formats/maze-0001.png");
    let picture = fs::File::options().write(true).open(desk.path("all-formats/maze-0001.png"));
    picture.unwrap().set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    desk.ok("batch --count 2 --out all-formats");
    assert_eq!(backups(&desk, "all-formats"), ["maze-0001.png.bak", "summary.csv.bak"]);
}

#[test]
fn the_users_files_are_never_called_left_over_nor_their_config_replaced() {
    let desk = Desk::new();
    ["a.txt", "b.txt", "maze-0009.txt"].iter().for_each(|name| desk.write(name, HOOK));
    desk.ok("batch b.txt --out .");
    desk.ok("batch a.txt --out .").says(&["1 file left", ": b.png;"]);
    desk.run("render --config run.json -o run.json").exits(2).says(&["would be overwritten"]);
}

#[test]
fn a_maze_is_graded_although_its_author_ran_a_batch_beside_it() {
    let desk = Desk::new();
    desk.write("in/ann/a.txt", HOOK);
    desk.command("batch a.txt --out .").current_dir(desk.path("in/ann")).output().unwrap();
    assert_eq!(desk.ok("batch in").err, "");
    assert_eq!(column(&desk.rows("out/summary.csv"), "source"), ["in/ann/a.txt"]);
}
