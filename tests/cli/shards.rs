use crate::support::*;

const RUN: &str =
    "batch --seed 4 --count 10 --size 5 --format png,json --solver bfs,greedy --report html,md";

fn three_shards() -> Desk {
    let desk = Desk::new();
    for shard in 1..=3 {
        desk.ok(&format!("{RUN} --shard {shard}/3 --out {shard}"));
    }
    desk
}

#[test]
fn merged_shards_are_the_unsplit_run() {
    let desk = three_shards();
    assert_eq!(column(&desk.rows("2/summary.csv"), "index"), ["2", "5", "8"]);
    desk.ok("merge 3 1 2 --out merged");
    desk.ok(&format!("{RUN} --out whole"));
    desk.assert_same("merged", "whole");
}

#[test]
fn shards_of_files_merge_too_with_errors_and_an_empty_shard() {
    let desk = Desk::new();
    for (name, content) in
        [("a/m.txt", HOOK), ("b/m.txt", SEALED), ("b/=x.txt", HOOK), ("c.txt", "")]
    {
        desk.write(format!("in/{name}"), content);
    }
    for shard in 1..=5 {
        desk.run(&format!("batch in --shard {shard}/5 --out {shard}"));
    }
    desk.run("merge 1 2 3 4 5 --out merged").exits(2).says(&["c.txt"]);
    desk.run("batch in --out whole").exits(2);
    desk.assert_same("merged", "whole");
}

#[test]
fn merge_names_the_shards_that_it_refuses_and_writes_nothing() {
    let desk = three_shards();
    desk.ok(&format!("{RUN} --shard 3/3 --theme dark --out dark"));
    desk.ok(&format!("{RUN} --shard 3/4 --out quarter"));
    desk.run("merge 1 3").exits(2).says(&["missing", "2/3"]);
    desk.run("merge 1 2 2 3").exits(2).says(&["repeated", "2 (shard 2/3)"]);
    desk.run("merge 1 2 dark").exits(2).says(&["dark:", "--theme is dark, not light"]);
    desk.run("merge 1 2 quarter").exits(2).says(&["quarter:", "3/4"]);
    desk.run("merge 1 2 absent").exits(2).says(&["absent:", "run.json"]);
    desk.run("merge 1 2 3 --out 2").exits(2).says(&["also --out"]);

    let (record, summary) = (desk.read("3/run.json"), desk.read("3/summary.csv"));
    let damage = [
        (
            "3/run.json",
            record.replace("\"complete\": true", "\"complete\": false"),
            "unfinished: 3 (shard 3/3)",
        ),
        ("3/run.json", record.replace("\"version\": 1", "\"version\": 2"), "upgrade"),
        ("3/run.json", record.replace("\"count\": 3", "\"count\": 0"), "not a record"),
        ("3/summary.csv", summary.trim_end().into(), "maze 9 is missing"),
        ("3/summary.csv", summary.replace("maze-0003,", "../1/maze-0001,"), "is missing"),
    ];
    for (file, content, cause) in damage {
        let whole = desk.read(file);
        desk.write(file, content);
        desk.run("merge 1 2 3").exits(2).says(&[cause]);
        desk.write(file, whole);
    }
    std::fs::remove_file(desk.path("2/maze-0005.json")).unwrap();
    desk.run("merge 1 2 3").exits(2).says(&["maze-0005.json", "--resume"]);
    assert!(!desk.path("out").exists());

    desk.ok(&format!("{RUN} --shard 2/3 --out 2 --resume"));
    desk.ok("merge 1 2 3");
}

#[test]
fn resuming_refuses_other_settings_and_changed_inputs() {
    let desk = Desk::new();
    desk.write("hook.txt", HOOK);
    desk.ok("batch --count 3 --seed 1 --out a");
    desk.ok("batch hook.txt --out b");
    desk.write("hook.txt", SEALED);
    let before = desk.files("");
    desk.run("batch --count 3 --size 9 --out a --resume")
        .exits(2)
        .says(&["--size is 9x9, not 20x20"]);
    desk.run("batch --count 3 --seed 2 --out a --resume").exits(2).says(&["--seed is 2, not 1"]);
    desk.run("batch --count 3 --shard 1/2 --out a --resume").exits(2).says(&["--shard"]);
    desk.run("batch hook.txt --out b --resume").exits(2).says(&["hook.txt has changed"]);
    assert!(desk.files("") == before);
}

#[test]
fn a_shard_of_a_later_release_is_refused() {
    let desk = Desk::new();
    desk.ok("batch --count 2 --seed 1 --format none --shard 1/1 --out part");
    let release = format!("\"{}\"", env!("CARGO_PKG_VERSION"));
    desk.write("part/run.json", desk.read("part/run.json").replace(&release, "\"10.0.0\""));
    desk.run("merge part --out merged").exits(2).says(&["10.0.0", "upgrade"]);
}
