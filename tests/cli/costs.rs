//! Costs, diagonals and conventions.

use serde_json::{Value, json};

use crate::support::*;

/// Round the hill costs 5, and over it 11.
const HILL: &str = "S,9,1\n1,9,E\n1,1,1\n";

fn searches(desk: &Desk, flags: &str) -> Value {
    desk.ok(&format!("render {flags} -o - --format json")).json()["searches"].take()
}

#[test]
fn dijkstra_goes_round_the_hill_that_bfs_crosses() {
    let desk = Desk::new();
    desk.write("hill.csv", HILL);
    desk.ok("batch hill.csv --dialect costs --solver all --format json,svg,dot --strict");
    let row = &desk.rows("out/summary.csv")[0];
    let columns = [
        "bfs_steps",
        "bfs_cost",
        "dijkstra_steps",
        "dijkstra_cost",
        "astar_cost",
        "dijkstra_peak_frontier",
    ];
    assert_eq!(columns.map(|it| &row[it]), ["3", "11", "5", "5", "5", "3"]);
    let svg = desk.read("out/hill.svg");
    assert!(svg.contains("5 steps · cost 5<") && svg.contains(">cost 1<"));
    assert!(desk.read("out/hill.dot").contains("cost=\"9\""));

    let saved: Value = serde_json::from_str(&desk.read("out/hill.json")).unwrap();
    assert_eq!(
        [&saved["version"], &saved["costs"]],
        [&json!(2), &json!([[1, 9, 1], [1, 9, 1], [1, 1, 1]])]
    );
    assert_eq!(desk.ok("render out/hill.json --solver all -o - --format json").json(), saved);
    desk.ok("batch out/hill.json --solver all --out again");
    assert_eq!(desk.rows("again/summary.csv")[0]["dijkstra_cost"], "5");
    assert!(desk.run("check out/hill.json").out.contains("costs 1 to 9"));
    desk.ok("render out/hill.json -o hill.txt").says(&["warning", "no costs"]);
    assert_eq!(desk.ok("solve out/hill.json --solver dijkstra --mark moves").out, "SSEEN\n");
    assert_eq!(
        desk.ok("solve out/hill.json --solver astar --moves 8 --mark moves").out,
        "S SE NE\n"
    );
}

#[test]
fn all_has_dijkstra_only_where_there_are_costs_or_diagonals() {
    let desk = Desk::new();
    for (flags, has) in [("", false), ("--terrain 3", true), ("--moves 8", true)] {
        assert_eq!(
            searches(&desk, &format!("--size 4 --solver all {flags}")).get("dijkstra").is_some(),
            has
        );
    }
}

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    let desk = Desk::new();
    let tables = [
        "1.5,2,3\n4,0,600\n",
        "1,5;2;3\r\n4;0;600\r\n",
        "\u{feff}sep=;\nMy costs;;\n;;\n;1,5;2,00;3\n\n;4;0;6E+02;;\nBy Ann, room 3\n",
        "1,5\t2\t3\n4\t0\t600\n",
        "1,5 2,0 3\n4 0   600,0\n",
        "\"1,5\",\"2\",\"3\"\n\"4\",\"0\",\"600\"\n",
        "1.5, 2, 3\n4, 0, 600\n",
        "[[1.5, 2, 3], [4, 0, 600]]",
        "[[1.5   2.   3. ]\n [4.    0. 600. ]]\n",
        ",0,1,2\n0,1.5,2,3\n1,4,0,600\n",
        "A,B,C\n1.5,2,3\n4,0,600\n",
        ",a,b,c\n0,1.5,2,3\n1,4,0,600\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1.5,2,3\n\"2\",4,0,600\n",
        "     0  1    2\n0  1.5  2    3\n1  4.0  0  600\n",
        "1,500\t2,000\t3,000\n4,000\t0,000\t600,000\n",
        "1.500;2.000;3.000\n4.000;0.000;600.000\n",
        "2 3\n1.5 2 3\n4 0 600\n",
    ];
    for table in tables {
        desk.write("costs.csv", table);
        for flags in ["render costs.csv --dialect costs", "generate --size 2x3 --costs costs.csv"] {
            let json = desk.ok(&format!("{flags} --strict -o - --format json")).json();
            assert_eq!(json["costs"], json!([[1.5, 2, 3], [4, 0, 600]]), "{table}");
        }
    }
    for (table, wall) in [
        ("s2#\n0X7\n", ""),
        ("S 2 inf\n0 x 7\n", ""),
        ("S,2,-1\n0,9,7\n", "--wall=-1,9"),
        ("S29\n087\n", "--wall 89"),
    ] {
        let json = desk
            .pipe(table, &format!("render - --dialect costs {wall} -o - --format json"))
            .exits(0)
            .json();
        assert_eq!(json["costs"], json!([[1, 2, null], [0, null, 7]]), "{table}");
    }
}

#[test]
fn a_bad_table_is_refused_with_its_file_its_line_and_the_remedy() {
    let cases = [
        ("1,2\n3,-4\n", "t.csv:2: \"-4\" is no cost; use a number"),
        ("1,NaN\n3,4\n", "t.csv:1: \"NaN\" is no cost"),
        ("1,2\n3,1e300\n", "t.csv:2: \"1e300\" is no cost"),
        ("Title\n1,2\n3,four\n", "t.csv:3: \"four\" is no cost"),
        ("1,2\n,4\n", "t.csv:2: the open cell 1,0 has no cost"),
        ("1,2\n3,4,5\n", "t.csv:2: row has 3 values"),
        ("1\t2\n3\t1,250\n", "t.csv:2: the comma in \"1,250\""),
        ("1,5;2\n3;1.250\n", "t.csv:2: the point in \"1.250\""),
        ("1;2\n3;1.250\n", "t.csv:2: the point in \"1.250\""),
        ("1.5;2\n3;1,250\n", "t.csv:2: the comma in \"1,250\""),
        ("~1\n11\n", "t.csv:1: \"~\" is no cost"),
        ("Dear class\n", "t.csv: no table of costs"),
    ];
    let desk = Desk::new();
    for (table, message) in cases {
        desk.write("t.csv", table);
        desk.run("batch --size 2 --costs t.csv").exits(2).says(&[message]);
        desk.run("check t.csv --dialect costs").exits(2).says(&[message]);
    }
    desk.write("t.csv", "1,2\n3,#\n");
    desk.run("batch --size 2 --costs t.csv").exits(2).says(&["t.csv:2: the open cell 1,1"]);
    desk.run("batch --size 3 --costs t.csv")
        .exits(2)
        .says(&["t.csv:2: the table has 2 rows", "3x3"]);
    assert!(!desk.path("out").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_text_that_the_memory_cannot_hold_is_refused() {
    let desk = Desk::new();
    desk.write("t.txt", ("19".repeat(50) + "\n").repeat(25_000));
    let row = format!("[{}],", ["1"; 1500].join(",")).repeat(1500);
    let fields = r#""format":"mazerender-maze","version":2,"shape":"square","kind":"tiles""#;
    let costs = row.trim_end_matches(',');
    desk.write("t.json", format!(r#"{{{fields},"rows":1500,"cols":1500,"costs":[{costs}]}}"#));
    desk.write("rooms.json", format!("[{}]", r#"{"n":1,"e":1,"s":1,"w":1},"#.repeat(50_000)));
    for command in [
        "check t.txt --dialect costs",
        "generate --costs t.txt",
        "check t.json",
        "check rooms.json",
    ] {
        let run = desk.shell(&format!("ulimit -d 70000; mazerender {command}"));
        run.exits(2).says(&["reading this text needs about"]);
    }
    desk.write(
        "a.map",
        format!("height 900\nwidth 900\nmap\n{}", (".".repeat(900) + "\n").repeat(900)),
    );
    let run = desk.shell("ulimit -d 70000; mazerender render a.map --moves 8 --terrain 3 -o a.csv");
    run.exits(2).says(&["a.map: searching this maze needs about"]);
}

#[test]
fn a_row_of_empty_quotes_under_labels_is_refused() {
    let desk = Desk::new();
    desk.write("t.csv", ",0,1\n'',''\n0,1,2\n");
    desk.run("check t.csv --dialect costs").exits(2).says(&["t.csv:1:"]);
}

#[test]
fn a_solid_cell_may_have_a_number_that_is_no_cost() {
    let desk = Desk::new();
    desk.write("m.txt", "S.#\n#.E\n");
    desk.write("t.csv", "1,2,-1\nnan,3,4\n");
    let json = desk.ok("render m.txt --costs t.csv -o - --format json").json();
    assert_eq!(json["costs"], json!([[1, 2, null], [null, 3, 4]]));
}

#[test]
fn a_first_column_that_may_number_the_rows_gets_a_warning() {
    let desk = Desk::new();
    for (table, warns) in [
        ("0,5,5\n1,5,5\n2,5,5\n", true),
        ("id,a,b\n1,5,5\n2,5,5\n3,5,5\n", true),
        ("1,5,5\n2,5,5\n3,5,5\n", false),
    ] {
        let run = desk.pipe(table, "solve - --dialect costs").exits(0);
        assert_eq!(run.err.contains("numbers the rows"), warns, "{table}");
    }
}

#[test]
fn the_marks_in_a_table_count_as_they_do_among_tiles() {
    let run = Desk::new().pipe("S,T,1,E\n", "solve - --dialect costs --mark moves").exits(0);
    assert_eq!(run.says(&["note: ", "\"T\" at 0,1 is floor"]).out, "EEE\n");
}

#[test]
fn costs_work_on_every_shape_and_leave_the_walls_alone() {
    let desk = Desk::new();
    for shape in ["square", "hex", "triangle", "polar"] {
        let generate =
            format!("generate --seed 4 --size 9 --braid 0.5 --shape {shape} --format json");
        let [plain, hilly] =
            ["", "--terrain 7"].map(|it| desk.ok(&format!("{generate} {it}")).json());
        assert_eq!([&plain["passages"], &plain["version"]], [&hilly["passages"], &json!(1)]);
        let rows: Vec<Vec<u64>> = serde_json::from_value(hilly["costs"].clone()).unwrap();
        assert_eq!(
            (rows.concat().into_iter().min(), rows.concat().into_iter().max()),
            (Some(1), Some(7))
        );
        let rises: Vec<_> =
            rows.iter().flat_map(|row| row.windows(2)).map(|it| it[0].abs_diff(it[1])).collect();
        assert!(rises.iter().sum::<u64>() * 2 < rises.len() as u64 * 3, "{shape} is not smooth");

        desk.write("costs.json", hilly["costs"].to_string());
        assert_eq!(desk.ok(&format!("{generate} --costs costs.json")).json(), hilly);
    }
}

#[test]
fn obstacles_are_one_part_of_about_their_density() {
    let desk = Desk::new();
    desk.ok("batch --seed 1 --count 20 --generator obstacles --density 0.1 --size 30 --format none --strict");
    let cells: Vec<u32> =
        column(&desk.rows("out/summary.csv"), "cells").iter().flat_map(|it| it.parse()).collect();
    assert!(cells.iter().sum::<u32>().abs_diff(20 * 810) < 150);
    desk.ok("batch --count 30 --generator obstacles --density 0.99 --size 2 --out dense --strict");
    desk.ok("generate --seed 1 --generator obstacles --density 0.5 -o field.json");
    assert!(!desk.run("check field.json").out.contains("cut off"));
}

#[test]
fn a_diagonal_needs_both_ways_round_unless_corners_are_cut() {
    let desk = Desk::new();
    desk.write("corner.txt", "S1\n#E\n");
    let steps = |flags| {
        searches(&desk, &format!("corner.txt --dialect costs --moves 8 {flags}"))["bfs"]["cost"]
            .take()
    };
    assert_eq!([steps(""), steps("--cut-corners")], [json!(2), json!(2_f64.sqrt())]);
    let dot =
        desk.ok("render corner.txt --dialect costs --moves 8 --cut-corners -o - --format dot").out;
    assert!(dot.contains("\"0,0\" -- \"1,1\" [diagonal=true"));
}

#[test]
fn what_makes_no_sense_is_refused_and_what_may_mislead_gets_a_note() {
    let desk = Desk::new();
    desk.write("t.csv", "1");
    for (flags, cause) in [
        ("--moves 8 --shape hex", "needs squares"),
        ("--moves 6", "4, 8"),
        ("--cut-corners", "--moves 8"),
        ("--moves 8 --cut-corners", "tiles"),
        ("--heuristic octile --shape polar --solver astar", "needs squares"),
        ("--heuristic-weight -1", "from 0"),
        ("--density 0.2", "--generator obstacles"),
        ("--generator obstacles --density 1", "below 1"),
        ("--generator obstacles --braid 0.5", "--density"),
        ("--generator obstacles --shape hex", "squares"),
        ("--terrain 0", "from 1"),
        ("--terrain 3 --costs t.csv", "contradict"),
        ("--format csv --solver none", "--solver"),
    ] {
        desk.run(&format!("batch {flags}")).exits(2).says(&[cause]);
        assert!(!desk.path("out").exists(), "{flags}");
    }
    for (flags, note) in [
        ("--solver astar --heuristic manhattan --moves 8", "overestimate"),
        ("--solver astar --heuristic-weight 2", "overestimate"),
        ("--solver dijkstra --terrain 5 --goal-test put", "may not be a cheapest"),
        ("--ties last", "changes nothing"),
    ] {
        desk.ok(&format!("render --seed 1 --size 3 --strict {flags} -o a.json"))
            .says(&["note: ", note]);
    }
    desk.ok("render a.json -o b.json").says(&["note: ", "--ties last"]);
    assert_eq!(
        desk.ok("render --seed 1 --solver astar --heuristic euclidean --moves 8 -o a.json").err,
        ""
    );
}

#[test]
fn the_step_table_shows_each_take_and_what_waits_after_it() {
    let table = Desk::new()
        .pipe(HILL, "render - --dialect costs --solver astar -o - --format csv")
        .exits(0)
        .out;
    let expected = "solver,step,row,col,parent_row,parent_col,steps,cost,estimate,frontier_size,frontier\n\
        astar,1,0,0,,,0,0,3,2,\"1,0 0,1\"\n\
        astar,2,1,0,0,0,1,1,2,3,\"2,0 1,1 0,1\"\n\
        astar,3,2,0,1,0,2,2,3,3,\"2,1 1,1 0,1\"\n\
        astar,4,2,1,2,0,3,3,2,3,\"2,2 1,1 0,1\"\n\
        astar,5,2,2,2,1,4,4,1,3,\"1,2 1,1 0,1\"\n\
        astar,6,1,2,2,2,5,5,0,2,\"1,1 0,1\"\n";
    assert_eq!(table, expected);
}

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n...\n..@\n";

#[test]
fn a_scenario_gives_a_row_for_each_problem_and_holds_it_to_its_length() {
    let desk = Desk::new();
    desk.write("s/a.map", MAP);
    let problems =
        ["3 2 0 0 1 1 1.41421", "3 2 0 1 2 0 2", "3 2 2 1 0 0 2", "9 9 0 0 1 0 1", "3 2 0 0"];
    desk.write(
        "s/a.map.scen",
        format!("version 1\n{}\n", problems.map(|it| format!("0\tmaps/x/a.map {it}\n")).concat()),
    );
    let run = desk.run("batch s/a.map.scen --format svg").exits(2).says(&[
        "warning: s/a.map.scen:3: the cheapest path costs 2.414",
        "a.map.scen:4: start 1,2 is inside a wall",
        "a.map.scen:5: the problem is for a map of 9x9",
        "a.map.scen:6: not a problem",
    ]);
    assert_eq!(run.err.lines().count(), 4);
    let rows = desk.rows("out/summary.csv");
    assert_eq!(column(&rows, "status"), ["solved", "solved", "error", "error", "error"]);
    let columns = ["name", "expected_cost", "astar_steps", "start_row", "target_col"];
    assert_eq!(columns.map(|it| &rows[1][it]), ["a.map-0002", "2", "2", "1", "2"]);
    desk.ok("render s/a.map.scen --index 2 -o figure.svg");
    assert_eq!(desk.read("figure.svg"), desk.read("out/a.map-0002.svg"));

    desk.run("batch s/a.map.scen --format svg --resume").says(&["resuming after 5 of 5"]);
    desk.write("s/a.map", MAP.replace('@', "."));
    desk.run("batch s/a.map.scen --format svg --resume").exits(2).says(&["a.map has changed"]);
    std::fs::remove_file(desk.path("s/a.map")).unwrap();
    desk.run("batch s/a.map.scen --out none")
        .exits(2)
        .says(&["a.map.scen:2: the map", "beside the scenario"]);
}

#[test]
fn a_damaged_first_problem_keeps_its_place() {
    let desk = Desk::new();
    desk.write("a.map", MAP);
    desk.write("a.scen", "version 1\n0 a.map 3\n0 a.map 3 2 0 0 1 0 -1\n0 a.map 3 2 0 0 1 0 1\n");
    desk.run("batch a.scen --format none").exits(2).says(&["a.scen:2: not a", "a.scen:3: not a"]);
    assert_eq!(column(&desk.rows("out/summary.csv"), "status"), ["error", "error", "solved"]);
}

#[test]
fn a_map_is_found_above_the_working_folder() {
    let desk = Desk::new();
    desk.write("maps/a.map", MAP);
    desk.write("s/a.scen", "version 1\n0 maps/a.map 3 2 0 0 1 0 1\n");
    let mut batch = desk.command("batch a.scen --format none");
    assert!(batch.current_dir(desk.path("s")).output().unwrap().status.success());
}

#[test]
fn shards_with_costs_and_conventions_merge_into_the_unsplit_run() {
    let desk = Desk::new();
    let run = "batch --seed 2 --count 5 --size 6 --generator obstacles --terrain 9 --moves 8 --solver all --goal-test put --format png,csv";
    (1..=2).for_each(|shard| _ = desk.ok(&format!("{run} --shard {shard}/2 --out {shard}")));
    desk.ok("merge 1 2");
    desk.ok("batch --config 1/run.json --out whole");
    desk.assert_same("out", "whole");
}

fn public(folder: &str) -> std::path::PathBuf {
    std::path::Path::new(&std::env::var_os("MAZERENDER_MAZES").unwrap()).with_file_name(folder)
}

#[test]
#[ignore = "needs the folder of files that MAZERENDER_MAZES names"]
fn public_files_the_pacman_maze_gives_the_published_counts() {
    let desk = Desk::new();
    desk.write("m.lay", std::fs::read(public("mazes").join("pacman/mediumMaze.lay")).unwrap());
    for (solver, base, published) in [
        ("dijkstra", 1.0_f64, ["270", "68", "68"]),
        ("astar", 1.0, ["222", "68", "68"]),
        ("dijkstra", 0.5, ["261", "74", "1.000976583804004"]),
        ("dijkstra", 2.0, ["174", "152", "17183280440"]),
    ] {
        let row: Vec<_> = (0..36).map(|col| base.powi(col).to_string()).collect();
        desk.write("costs.csv", (row.join(",") + "\n").repeat(18));
        desk.ok(&format!(
            "batch m.lay --costs costs.csv --order NSEW --ties first --solver {solver} --strict"
        ));
        let row = &desk.rows("out/summary.csv")[0];
        assert_eq!(
            ["explored", "steps", "cost"].map(|it| &row[&format!("{solver}_{it}")]),
            published
        );
    }
}

#[test]
#[ignore = "needs the scenarios beside the folder that MAZERENDER_MAZES names"]
fn public_files_every_scenario_gives_its_published_lengths() {
    let (desk, mut solved) = (Desk::new(), 0);
    let paths = public("scenarios").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "scen")) {
        desk.command("batch --solver dijkstra,astar --format none").arg(&path).output().unwrap();
        let (rows, text) = (desk.rows("out/summary.csv"), std::fs::read_to_string(&path).unwrap());
        let lengths = text.lines().skip(1).filter_map(|line| line.split_whitespace().last());
        assert_eq!(rows.len(), lengths.clone().count());
        for (row, length) in
            rows.iter().zip(lengths).filter(|(row, _)| !row["error"].contains("inside a wall"))
        {
            let [dijkstra, astar, length] = [&row["dijkstra_cost"], &row["astar_cost"], length]
                .map(|it| it.parse::<f64>().unwrap());
            assert!(
                dijkstra == astar && (astar - length).abs() < 0.0051 && row["warning"].is_empty(),
                "{row:?}"
            );
            solved += 1;
        }
    }
    assert!(solved > 2000, "{solved}");
}

#[test]
fn a_first_or_last_row_without_a_number_is_no_heading() {
    let desk = Desk::new();
    for (table, line) in [("NA,NA,NA\n1,1,1\n1,2,1\n", 1), ("1,1,1\n1,2,1\n#N/A,#N/A,-\n", 3)] {
        desk.write("t.csv", table);
        desk.run("check t.csv --dialect costs")
            .exits(2)
            .says(&[&format!("t.csv:{line}:"), "no cost"]);
    }
    desk.write("t.csv", "a,b,c\n1,1,1\n1,2,1\n");
    assert!(desk.run("check t.csv --dialect costs").out.contains("2x3"));
}

#[test]
fn solve_gives_the_whole_cost_and_names_the_dialect_where_it_is_forgotten() {
    let desk = Desk::new();
    desk.write("t.csv", "S,1.001,1.002,E\n");
    assert!(desk.ok("solve t.csv --dialect costs").out.contains("3 steps, cost 3.003"));
    desk.write("hill.csv", "S,9,1\n1,9,E\n1,1,1\n");
    desk.run("solve hill.csv").says(&["--dialect costs"]);
    desk.write("a.scen", "version 1\n");
    desk.run("check a.scen").exits(2).says(&["a scenario", "batch"]);
}

#[test]
fn the_far_side_of_a_bidirectional_search_counts_from_the_target() {
    let desk = Desk::new();
    desk.write("t.csv", "S,1,1,1,1,E\n");
    desk.ok("render t.csv --dialect costs --solver bidirectional -o steps.csv");
    let rows = desk.rows("steps.csv");
    assert_eq!(column(&rows, "col"), ["0", "5", "1", "4", "2", "3"]);
    assert_eq!(column(&rows, "parent_col"), ["", "", "0", "5", "1", "4"]);
    assert_eq!(column(&rows, "steps"), ["0", "0", "1", "1", "2", "2"]);
    desk.run("render --no-metadata -o steps.csv").exits(2).says(&["--no-metadata"]);
}

#[test]
fn a_tree_has_its_target_even_if_that_is_never_explored() {
    let desk = Desk::new();
    desk.write("t.csv", "S,1,E\n");
    let tree = "render t.csv --dialect costs --solver bfs --view tree --labels coords";
    desk.ok(&format!("{tree} --goal-test put -o put.svg"));
    assert!(desk.read("put.svg").contains(">0,2<"));
}

#[test]
fn a_heuristic_that_the_labels_show_is_not_called_unused() {
    let run = "render --seed 1 --size 5 --solver bfs --labels estimate --heuristic euclidean";
    assert!(!Desk::new().ok(&format!("{run} -o a.svg")).err.contains("changes nothing"));
}
