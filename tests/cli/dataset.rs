//! Data sets. What needs NumPy or `datasets` is in `.ci/checks/dataset.py`.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

const RUN: &str = "dataset --count 30 --size 4x5 --terrain 3 --braid 0.5 --seed 1";

fn lines(desk: &Desk, split: &str) -> Vec<Value> {
    let text = desk.read(&format!("{split}/metadata.jsonl"));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_splits_have_the_distinct_mazes_of_a_batch_with_their_counts() {
    let desk = Desk::new();
    let flags = "--count 60 --size 4 --steps 8.. --order NESW --seed 1";
    assert!(
        desk.ok(&format!("dataset {flags}"))
            .out
            .starts_with("60 mazes: 48 train, 6 validation, 6 test\n")
    );
    desk.ok(&format!("batch {flags} --distinct --format none"));
    let mut all =
        ["train", "validation", "test"].map(|it| lines(&desk, &format!("data/{it}"))).concat();
    all.sort_by_key(|line| line["index"].as_u64());
    assert_eq!(all.len(), 60);
    for (line, row) in all.iter().zip(desk.rows("out/summary.csv")) {
        assert_eq!(line["name"], row["name"]);
        for (field, column) in [
            ("index", "index"),
            ("steps", "bfs_steps"),
            ("difficulty", "difficulty"),
            ("dfs_explored", "dfs_explored"),
            ("bfs_explored", "bfs_explored"),
        ] {
            assert_eq!(line[field].as_f64(), row[column].parse().ok(), "{field}");
        }
    }
    let example = format!("{{\"name\": {}", lines(&desk, "data/test")[0]["name"]);
    assert!(
        desk.read("data/README.md").contains(&example),
        "its answer is for the split it grades"
    );
    let test = desk.files("data/test");
    assert_eq!(test.len(), 2 * 6 + 4);
    assert_eq!(test["tiles.npy"].len(), 128 + 6 * 9 * 9);
    assert_eq!(test["connections.npy"].len(), 128 + 6 * 2 * 4 * 4);
}

#[test]
fn with_costs_the_steps_of_each_line_are_as_wished() {
    let desk = Desk::new();
    desk.ok(
        "dataset --count 40 --size 8 --braid 1 --terrain 9 --steps 14..16 --format none --seed 1",
    );
    assert!(lines(&desk, "data/train").iter().all(|it| it["steps"] == 14 || it["steps"] == 16));
}

#[test]
fn an_open_field_has_the_binomial_number_of_shortest_paths() {
    let desk = Desk::new();
    for (flags, paths) in
        [("--size 5x7", 210), ("--size 5x7 --moves 8", 15), ("--size 60", i64::MAX)]
    {
        desk.ok(&format!(
            "dataset --count 1 --generator obstacles --density 0 --format none {flags}"
        ));
        assert_eq!(lines(&desk, "data/train")[0]["shortest_paths"], paths, "{flags}");
    }
}

#[test]
fn cores_shards_and_resuming_give_the_same_bytes() {
    let desk = Desk::new();
    desk.ok(&format!("{RUN} --jobs 1 --out whole"));
    (1..=4).for_each(|it| _ = desk.ok(&format!("{RUN} --jobs 3 --shard {it}/4 --out part-{it}")));
    desk.run("merge part-1 part-2 part-3 --out merged").exits(2).says(&["shard 4/4"]);
    assert!(desk.ok("merge part-4 part-2 part-3 part-1 --out merged").out.contains("24 train"));
    desk.assert_same("whole", "merged");

    fs::remove_file(desk.path("merged/train/maze-0020-solution.png")).unwrap();
    desk.ok(&format!("{RUN} --resume --out merged")).says(&["resuming after 19 of 30"]);
    desk.assert_same("whole", "merged");
    desk.run(&format!("{RUN} --split a=1 --resume --out merged")).exits(2).says(&["--split"]);
    desk.run("batch --resume --out merged").exits(2).says(&["batch, not dataset"]);

    let tiles = fs::read(desk.path("part-1/train/tiles.npy")).unwrap();
    desk.write("part-1/train/tiles.npy", &tiles[..tiles.len() - 1]);
    desk.run("merge part-1 part-2 part-3 part-4 --out again")
        .exits(2)
        .says(&["part-1", "--resume"]);
    assert!(!desk.path("again").exists());
    desk.ok(&format!("{RUN} --shard 1/4 --resume --out part-1"));
    desk.ok("merge part-1 part-2 part-3 part-4 --out again");
    desk.assert_same("whole", "again");
}

#[test]
fn a_killed_run_leaves_only_whole_files_and_goes_on_from_where_it_was() {
    let (desk, run) = (Desk::new(), "dataset --count 1500 --size 12 --seed 1 --jobs 1 --out");
    let mut child = desk.command(&format!("{run} killed --quiet")).spawn().unwrap();
    let list = desk.path("killed/.mazerender-unfinished/checksums.txt");
    while fs::metadata(&list).map_or(0, |it| it.len()) == 0 {
        assert!(child.try_wait().unwrap().is_none(), "the run ended before it could be stopped");
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    desk.pipe("SE", "grade killed/train -").exits(2).says(&["not finished"]);
    desk.ok(&format!("{run} whole"));
    let whole = desk.files("whole");
    for (name, content) in desk.files("killed") {
        assert!(name.starts_with('.') || name == "run.json" || whole[&name] == content, "{name}");
    }
    desk.ok(&format!("{run} killed --resume")).says(&["resuming after"]);
    desk.assert_same("whole", "killed");
}

#[test]
fn grade_scores_the_own_paths_of_every_kind_of_data_set_as_shortest() {
    let desk = Desk::new();
    for (number, flags) in [
        "--size 5",
        "--size 3 --generator obstacles --density 0.5 --endpoints random",
        "--size 6 --braid 1 --terrain 9 --endpoints random",
        "--size 6 --generator obstacles --moves 8 --cut-corners",
        "--size 6 --braid 0.5 --endpoints micromouse",
        "--size 4 --shape polar --braid 1 --terrain 5",
    ]
    .iter()
    .enumerate()
    {
        desk.ok(&format!(
            "dataset --count 20 --split test --seed 1 --format none {flags} --out {number}"
        ));
        let all = lines(&desk, &format!("{number}/test"));
        for field in if all[0]["moves"].is_null() { &["path"][..] } else { &["path", "moves"] } {
            let answer = |line: &Value| {
                format!("{}\n", json!({"name": line["name"], "answer": line[field]}))
            };
            desk.write("answers.jsonl", all[1..].iter().map(answer).collect::<String>());
            let out = desk.run(&format!("grade {number}/test answers.jsonl")).exits(1).out;
            assert!(
                out.contains("20 graded: 19 shortest (95.0%), 1 missing (5.0%)"),
                "{flags}: {out}"
            );
        }
    }
}

#[test]
fn the_text_with_its_path_marked_and_the_solved_picture_are_answers() {
    let desk = Desk::new();
    desk.ok("dataset --count 1 --size 6 --split test --seed 1");
    let mut text = lines(&desk, "data/test")[0]["text"].as_str().unwrap().as_bytes().to_vec();
    let solution = &desk.files("data/test")["solutions.npy"][128..];
    let tiles = text.iter_mut().filter(|it| **it != b'\n').zip(solution);
    tiles
        .filter(|(tile, on_path)| **on_path == 1 && **tile == b' ')
        .for_each(|(tile, _)| *tile = b'*');
    desk.write("maze-0001.txt", text);
    for answer in ["maze-0001.txt", "data/test/maze-0001-solution.png"] {
        assert!(desk.ok(&format!("grade data/test {answer}")).out.contains(": shortest"));
    }
}

#[test]
fn a_second_run_replaces_only_its_own_files_and_names_what_it_leaves() {
    let desk = Desk::new();
    desk.write("data/README.md", "mine");
    desk.ok(RUN).says(&["README.md.bak"]);
    assert_eq!(desk.ok(&RUN.replace("--seed 1", "--seed 2")).err, "");
    desk.run(&format!("{RUN} --split train,test"))
        .exits(2)
        .says(&["validation: this split is of an earlier"]);
    desk.run(&format!("{RUN} --format none --strict")).exits(1).says(&["60 files left"]);
    assert_eq!(desk.read("data/README.md.bak"), "mine");
}

#[test]
fn what_cannot_be_made_is_refused_before_the_folder_is_touched() {
    let desk = Desk::new();
    for (flags, parts) in [
        ("--size 2 --count 2", &["only 1 layout", "--size"][..]),
        ("--size 1", &["the start is a target"]),
        ("--format svg", &["png or none"]),
        ("--split a/b=1", &["split's name"]),
        ("--shard 1/2", &["--seed"]),
        ("--size 6..9", &["mazerender book"]),
    ] {
        desk.run(&format!("dataset {flags}")).exits(2).says(parts);
        assert!(desk.files("").is_empty());
    }
    desk.ok("dataset --count 3").says(&["no maze is left for validation and test"]);
}
