//! What every later release must keep. The files in `tests/stored` were written by the release
//! that they are named after, and are never written again.

use std::fs;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::*;

const SEED_FIELDS: [&str; 3] = ["seed", "seed_string", "index"];

/// Later releases may add fields and columns, but not change or drop one.
#[track_caller]
fn assert_keeps(now: &Value, stored: &Value) {
    match (now, stored) {
        (_, Value::Object(fields)) => fields
            .iter()
            .filter(|(name, _)| *name != "program_version")
            .for_each(|(name, field)| assert_keeps(&now[name], field)),
        (Value::Array(now), Value::Array(stored)) if now.len() == stored.len() => {
            now.iter().zip(stored).for_each(|(now, stored)| assert_keeps(now, stored))
        }
        _ => assert_eq!(now, stored),
    }
}

/// Compares the data of a batch or a data set. Pictures and words may change, and so checksums.
fn assert_keeps_data(desk: &Desk, now: &str, stored: &str) {
    let ours = desk.files(now);
    for (name, bytes) in desk.files(stored) {
        let read = |folder: &str| {
            let path = format!("{folder}/{name}");
            let mut value = match name.rsplit('.').next() {
                Some("csv") => {
                    let mut rows = desk.rows(&path);
                    rows.iter_mut().for_each(|row| _ = row.remove("crc32"));
                    serde_json::to_value(rows).unwrap()
                }
                Some("json") => serde_json::from_str(&desk.read(&path)).unwrap(),
                Some("jsonl") => json_lines(&desk.read(&path)),
                _ => Value::Null,
            };
            value.as_object_mut().map(|fields| fields.remove("files"));
            value
        };
        assert!(ours.contains_key(&name), "{now} lacks {name}");
        assert!(!name.ends_with(".npy") || ours[&name] == bytes, "{name} differs in {now}");
        assert_keeps(&read(now), &read(stored));
    }
}

#[test]
fn pinned_seeds_give_their_mazes_ends_and_terrain() {
    let desk = Desk::new();
    fs::copy(project("docs/examples/heart.svg"), desk.path("heart.svg")).unwrap();
    let pins = ["v1", "v1.1"]
        .map(|release| fs::read_to_string(project(&format!("tests/stored/{release}/seeds.txt"))))
        .map(Result::unwrap)
        .concat();
    for (pinned, flags) in pins.lines().map(|line| line.split_once(' ').unwrap()) {
        let json = desk.ok(&format!("generate {flags} --format json")).json();
        let parts = ["passages", "start", "targets", "costs"].map(|name| json.get(name));
        let hash =
            Sha256::digest(parts.iter().flatten().map(|it| it.to_string()).collect::<String>());
        assert_eq!(
            hash[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
            pinned,
            "{flags}"
        );
    }
}

#[test]
fn stored_mazes_load_whole() {
    for desk in ["v1", "v1.1"].map(Desk::with_stored) {
        assert_eq!(desk.files("mazes").len(), 6);
        for name in desk.files("mazes").keys() {
            let mut stored: Value =
                serde_json::from_str(&desk.read(&format!("mazes/{name}"))).unwrap();
            // A seed is recorded by the run that used it, and loading uses none.
            stored.as_object_mut().unwrap().retain(|name, _| !SEED_FIELDS.contains(&name.as_str()));
            assert_keeps(
                &desk.ok(&format!("render mazes/{name} --trace -o - --format json")).json(),
                &stored,
            );
        }
    }
}

#[test]
fn stored_shards_merge() {
    let desk = Desk::with_stored("v1");
    desk.ok("merge shard-1 shard-2 --out merged");
    assert_keeps_data(&desk, "merged", "whole");
}

#[test]
fn a_stored_command_gives_the_stored_run() {
    let desk = Desk::with_stored("v1");
    for stored in ["whole", "loaded"] {
        let record: Value =
            serde_json::from_str(&desk.read(&format!("{stored}/run.json"))).unwrap();
        desk.ok(&format!(
            "{} --out {stored}-again",
            &record["command"].as_str().unwrap()["mazerender".len()..]
        ));
        assert_keeps_data(&desk, &format!("{stored}-again"), stored);
    }
}

#[test]
fn a_stored_unfinished_run_resumes() {
    let desk = Desk::with_stored("v1");
    let record: Value = serde_json::from_str(&desk.read("unfinished/run.json")).unwrap();
    let command = &record["command"].as_str().unwrap()["mazerender".len()..];
    desk.ok(&format!("{command} --out unfinished --resume")).says(&["resuming after 2 of 3"]);
    assert_keeps_data(&desk, "unfinished", "whole");
}

#[test]
fn a_stored_run_of_loaded_mazes_resumes_and_merges_with_a_new_shard() {
    let desk = Desk::with_stored("v1");
    let record = desk.read("loaded/run.json");
    let json: Value = serde_json::from_str(&record).unwrap();
    let command = &json["command"].as_str().unwrap()["mazerender".len()..];
    let summary = desk.read("loaded/summary.csv");
    let odd_rows = summary.lines().take(1).chain(summary.lines().skip(1).step_by(2));
    desk.write("old/summary.csv", odd_rows.map(|line| format!("{line}\n")).collect::<String>());
    desk.write(
        "old/run.json",
        record.replace("\"shard\": null", "\"shard\": {\"index\": 1, \"count\": 2}"),
    );
    desk.ok(&format!("{command} --shard 2/2 --out new"));
    desk.ok("merge old new --out merged");
    assert_keeps_data(&desk, "merged", "loaded");
    desk.ok(&format!("{command} --out loaded --resume")).says(&["resuming after 6 of 6"]);
}

#[test]
fn a_chosen_batch_and_a_data_set_of_1_1_repeat_merge_and_resume() {
    for (run, resumed) in [("batch", "after 3 of 4"), ("dataset", "after 3 of 6")] {
        let desk = Desk::with_stored(&format!("v1.1/{run}"));
        desk.ok(&format!("{run} --config whole/run.json --out again"));
        desk.ok("merge shard-1 shard-2 --out merged");
        desk.ok(&format!("{run} --config whole/run.json --shard 2/2 --out new-shard"));
        desk.ok("merge shard-1 new-shard --out mixed");
        desk.ok(&format!("{run} --config unfinished/run.json --out unfinished --resume"))
            .says(&[resumed]);
        for now in ["again", "merged", "mixed", "unfinished"] {
            assert_keeps_data(&desk, now, "whole");
        }
    }
}

#[test]
fn a_data_set_of_1_1_can_be_graded_on() {
    let desk = Desk::with_stored("v1.1/dataset");
    let answers = desk.read("whole/train/metadata.jsonl").replace("\"moves\"", "\"answer\"");
    desk.write("answers.jsonl", answers);
    desk.ok("grade whole/train answers.jsonl --format none --out scores");
    assert_eq!(column(&desk.rows("scores/grades.csv"), "verdict"), ["shortest"; 4]);
}
