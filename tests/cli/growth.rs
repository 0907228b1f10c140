//! Experiments at several sizes, and the reports' themes and LaTeX.

use crate::support::*;

const SMALL: &str = "experiment --seed 1 --mazes 4 --problems 5";

fn number(text: &str) -> f64 {
    text.parse().unwrap()
}

#[test]
fn each_size_gives_what_it_gives_alone() {
    let (desk, run) = (Desk::new(), format!("{SMALL} --generator prim,eller --json"));
    let together = desk.ok(&format!("{run} --size 6,3x4,6x6")).json();
    assert_eq!(together["results"].as_array().unwrap().len(), 4);
    for (place, size) in ["6x6", "3x4"].into_iter().enumerate() {
        let alone = desk.ok(&format!("{run} --size {size}")).json();
        assert_eq!(alone["results"][0]["size"], size);
        assert_eq!(together["results"][place], alone["results"][0]);
        assert_eq!(together["results"][place + 2], alone["results"][1]);
    }
    assert!(together["headline"].as_str().unwrap().ends_with("(N+1)/2 of a maze's N cells."));
}

#[test]
fn the_means_are_those_of_the_problems() {
    let desk = Desk::new();
    desk.ok(&format!(
        "{SMALL} --size 5,8 --generator prim,wilson --braid 0.5 --solver astar -o out"
    ));
    let (means, problems) = (desk.rows("out/means.csv"), desk.rows("out/problems.csv"));
    assert_eq!(means.len(), 2 * 2 * 3);
    for row in means {
        let is_its = |it: &&Row| ["generator", "size"].iter().all(|&key| it[key] == row[key]);
        for what in ["explored", "peak_frontier", "steps", "cost"] {
            let column = format!("{}_{what}", row["solver"]);
            let total: f64 = problems.iter().filter(is_its).map(|it| number(&it[&column])).sum();
            assert!((number(&row[&format!("mean_{what}")]) - total / 20.0).abs() < 1e-4, "{row:?}");
        }
        let [low, mean, high] =
            ["ci95_low", "mean_explored", "ci95_high"].map(|it| number(&row[it]));
        assert!(low <= mean && (low + high - 2.0 * mean).abs() < 1e-3);
    }
    assert!(desk.read("out/charts/growth.svg").contains("wilson"));
}

#[test]
fn the_recorded_command_repeats_a_run_at_several_sizes() {
    let desk = Desk::new();
    let run = format!("{SMALL} --shape polar --size 3,1,3x9 --theme dark --json --out a");
    let json = desk.ok(&run).json();
    desk.ok(&format!("{} --out b", &json["command"].as_str().unwrap()["mazerender".len()..]));
    desk.assert_same("a", "b");
    assert_eq!(column(&desk.rows("a/means.csv"), "size"), ["3", "3", "1", "1"]);
}

#[test]
fn a_list_of_sizes_is_never_taken_for_one_size_nor_the_other_way_round() {
    let desk = Desk::new();
    for command in ["batch", "generate", "render -o a.png"] {
        let says = ["takes only one size", "--size 20x20", "mazerender experiment"];
        desk.run(&format!("{command} --size 20,20")).exits(2).says(&says);
    }
    desk.write("pair.toml", "seed = 1\nsize = [4, 6]");
    desk.run("experiment --config pair.toml").exits(2).says(&["pair.toml:2", "\"4x6\"", "\"4,6\""]);
    desk.ok(&format!("{SMALL} --config pair.toml --size 3"));
    desk.write("three.toml", "size = [3, 4, 5]");
    let json = desk.ok(&format!("{SMALL} --config three.toml --json")).json();
    assert_eq!(json["results"][2]["size"], "5x5");
    desk.run("batch --config three.toml").exits(2).says(&["three.toml:1", "only one size"]);
    desk.run(&format!("experiment --size 2{}", ",2".repeat(100))).exits(2).says(&["100 sizes"]);
}

#[test]
fn the_print_theme_makes_every_chart_grey() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --size 4,6 --solver all --theme print --out out/experiment"));
    desk.ok("batch --count 5 --size 4 --format none --theme print --out out/batch");
    let files = desk.files("out");
    let charts: Vec<_> = files.iter().filter(|it| it.0.ends_with(".svg")).collect();
    assert_eq!(charts.len(), 6 + 2);
    for (name, svg) in charts {
        for color in String::from_utf8_lossy(svg).split("=\"#").skip(1) {
            assert_eq!(color[..6], color[..2].repeat(3), "{name}");
        }
    }
}

#[test]
fn a_users_own_report_tex_is_never_replaced_and_stops_only_a_run_that_names_tex() {
    let desk = Desk::new();
    desk.write("out/report.tex", "mine");
    for run in ["batch --count 1 --size 3".into(), format!("{SMALL} --size 3")] {
        desk.run(&format!("{run} --report tex --out out")).exits(2).says(&["report.tex"]);
        desk.ok(&format!("{run} --report all --out out"));
        std::fs::remove_file(desk.path("out/report.md")).unwrap();
        assert_eq!(desk.read("out/report.tex"), "mine");
    }
}

#[test]
fn latex_names_only_charts_that_are_there_and_keeps_names_as_text() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --size 3,4 --generator all --report tex --out out"));
    let tex = desk.read("out/report.tex");
    let charts: Vec<_> = tex.split("{\\mazerenderFolder ").skip(1).collect();
    assert!(charts.len() > 5);
    for chart in charts {
        assert!(desk.path("out").join(chart.split_once('}').unwrap().0).is_file());
    }
    desk.write("in/50%&#.txt", HOOK);
    desk.ok("batch in --report tex --out graded");
    assert!(desk.read("graded/report.tex").contains("\n50\\%\\&\\# & solved"));
}

#[test]
fn a_paper_can_take_the_growth_table_alone() {
    let desk = Desk::new();
    desk.ok("experiment --size 1x4,1x9 --endpoints corners --mazes 2 --report tex --out out");
    let tex = desk.read("out/tables/growth-backtracker.tex");
    let lines: Vec<_> = tex.lines().filter(|it| !it.starts_with('%') && *it != r"\hline").collect();
    let rows =
        [r"size & cells & DFS & BFS \\", r"1x4 & 4 & 4.0 & 4.0 \\", r"1x9 & 9 & 9.0 & 9.0 \\"];
    assert_eq!(lines, [&[r"\begin{tabular}{lrrr}"], &rows[..], &[r"\end{tabular}%"]].concat());
}

#[test]
fn costs_and_fields_of_differing_cells_are_reported_as_they_are() {
    let (desk, rules) = (Desk::new(), "--generator obstacles --terrain 9 --moves 8");
    let run = format!("{SMALL} --size 12 {rules} --solver dijkstra,astar");
    let json = desk.ok(&format!("{run} --heuristic-weight 3 --json --out out")).json();
    let (result, rows) = (&json["results"][0], desk.rows("out/problems.csv"));
    let mean = |name| column(&rows, name).into_iter().map(number).sum::<f64>() / 20.0;
    let cost = &result["solvers"]["dijkstra"]["mean_cost"];
    assert!((cost.as_f64().unwrap() - mean("dijkstra_cost")).abs() < 1e-9);
    assert!((result["cells"].as_f64().unwrap() - mean("cells")).abs() < 1e-9);
    assert!(mean("dijkstra_cost") < mean("bfs_cost") && mean("bfs_steps") < mean("bfs_cost"));
    let report = desk.read("out/report.md");
    for words in [
        "(N+1)/2 of a maze's N cells",
        "terrain 9, moves 8, heuristic weight 3",
        "| steps | cost |",
        "fewest steps, which need not be the cheapest",
        "Dijkstra ignores where the target is",
        "too high, so its path need not be the cheapest",
    ] {
        assert!(report.contains(words), "{words} is not in {report}");
    }
}

#[test]
fn searches_that_stop_on_putting_the_target_are_not_called_level() {
    let run = "experiment --seed 1 --size 6 --braid 1 --goal-test put --json";
    let json = Desk::new().ok(run).json();
    assert!(json["results"][0]["solvers"]["bfs"]["ci95"][1].as_f64().unwrap() < 18.5);
    assert!(json["headline"].as_str().unwrap().contains("tested on putting"));
    assert!(json["explanation"][0].as_str().unwrap().contains("less than (N+1)/2"));
}
