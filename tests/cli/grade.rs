//! `grade`: the files that it reads and writes, and its exit status.

use crate::support::{Desk, HOOK, column};

fn class() -> Desk {
    let desk = Desk::new();
    desk.write("hook.txt", HOOK);
    desk.write("class/ada.txt", "SEEEESS");
    desk.write("class/bob.md", "My path: (0,1), (1,1), (1,2), (2,2)");
    desk.write("class/cy.txt", "SEWEEEESS");
    desk.write("class/di.docx", b"PK\x03\x04\0\0\x01");
    desk.write("class/solver.py", "print('SEE')");
    desk
}

#[test]
fn a_class_gets_a_line_a_row_and_a_figure_for_each_answer() {
    let desk = class();
    let run = desk
        .run("grade hook.txt class/ gone.txt --out graded --report all")
        .exits(1)
        .says(&["skipped 1 file", "solver.py"]);
    assert!(run.out.contains("bob: illegal: step 3 goes from 1,2 to 2,2 through a wall\n"));
    assert!(run.out.contains(
        "5 graded: 1 shortest (20.0%), 1 longer (20.0%), 1 illegal (20.0%), 2 unreadable (40.0%)\n"
    ));
    let csv = desk.read("graded/grades.csv");
    assert!(csv.starts_with(
        "name,maze,verdict,steps,cost,best_cost,first_wrong_step,matches,message,source,image\n\
         ada,hook,shortest,7,7,7,,,\"a shortest path, of 7 steps\",class/ada.txt,ada.png\n\
         bob,hook,illegal,3,,7,3,,"
    ));
    let rows = desk.rows("graded/grades.csv");
    assert_eq!(column(&rows, "image"), ["ada.png", "bob.png", "cy.png", "", ""]);
    assert!(rows[4]["message"].contains("no such file"));
    let page = desk.read("graded/index.html");
    assert!(
        page.contains("2 of 5 answers are right.") && page.find("bob.png") < page.find("ada.png")
    );
    assert!(desk.read("graded/report.md").contains("| [bob](bob.png) | hook | illegal | step 3"));
    assert!(image::open(desk.path("graded/bob.png")).is_ok());
}

#[test]
fn the_exit_status_says_whether_every_answer_passes() {
    let desk = class();
    desk.ok("grade hook.txt class/ada.txt class/cy.txt");
    desk.ok("grade hook.txt class/ada.txt --strict");
    desk.run("grade hook.txt class/cy.txt --strict").exits(1);
    let run = desk.pipe("SEE", "grade hook.txt -").exits(1);
    assert_eq!(
        run.out,
        "stdin: incomplete: it stops at 1,3 after 3 steps, 4 steps short of the target\n"
    );
    assert!(!desk.path("out").exists());
}

#[test]
fn a_wrong_call_is_refused_before_anything_is_written() {
    let desk = class();
    for (arguments, part) in [
        ("gone.txt class", "gone.txt"),
        ("- -", "only once"),
        ("hook.txt class --format gif", "png, svg, pdf or none"),
        ("hook.txt class --coords polar", "row,col or x,y"),
        ("hook.txt class --coords tiles", "square rooms"),
        ("hook.txt class --terrain 5", "--seed"),
        ("hook.txt class --dialect freehand", "no cells"),
        ("hook.txt class --answer trace --solver none", "nothing to match"),
    ] {
        desk.run(&format!("grade {arguments} --out graded")).exits(2).says(&[part]);
        assert!(!desk.path("graded").exists());
    }
    desk.run("grade hook.txt class --out class").exits(2).says(&["both an input and --out"]);
}

#[test]
fn answers_belong_to_the_maze_of_their_name() {
    let desk = Desk::new();
    ["one.txt", "two.txt", "three.txt", "four.txt"]
        .iter()
        .for_each(|it| desk.write(format!("mazes/{it}"), HOOK));
    desk.write("mazes/torn.txt", "");
    for name in ["ada/One.txt", "bob/one.txt", "bob/two-answer.txt", "bob/torn.txt", "bob/five.txt"]
    {
        desk.write(format!("in/{name}"), "SEEEESS");
    }
    desk.write("in/more.jsonl", "{\"name\": \"three\", \"answer\": [\"S\", \"E\"]}\r\n\r\n{oops\r\n{\"name\": \"three.txt\", \"answer\": null}\r\n");
    desk.run("grade mazes in --out in/graded").exits(1).says(&["torn.txt"]);
    let rows = desk.rows("in/graded/grades.csv");
    let found: Vec<_> =
        rows.iter().map(|it| format!("{} {} {}", it["name"], it["maze"], it["verdict"])).collect();
    assert_eq!(
        found,
        [
            "ada/One one shortest",
            "five  unreadable",
            "bob/one one shortest",
            "torn torn unreadable",
            "two-answer two shortest",
            "three three incomplete",
            "more-3  unreadable",
            "three.txt three missing",
            "four four missing",
        ]
    );
    assert_eq!((&*rows[6]["source"], &*rows[8]["best_cost"]), ("in/more.jsonl:3", "7"));
    let first = desk.files("in/graded");
    desk.run("grade mazes in --out in/graded").exits(1);
    assert!(first == desk.files("in/graded"));
}

#[test]
fn a_batch_is_graded_on_its_own_mazes_and_moves_whatever_files_it_kept() {
    let desk = Desk::new();
    let mazes = "--count 3 --size 6x8 --seed 5 --braid 1 --terrain 9 --moves 8 --endpoints random";
    desk.ok(&format!("batch {mazes} --format png --out pictures"));
    desk.ok(&format!("batch {mazes} --format json --solver dijkstra --out solved"));
    for folder in ["pictures", "solved"] {
        desk.ok(&format!("grade {folder} solved --strict --out graded"));
        let (rows, summary) = (desk.rows("graded/grades.csv"), desk.rows("solved/summary.csv"));
        assert_eq!(column(&rows, "cost"), column(&summary, "dijkstra_cost"));
        assert_eq!(column(&rows, "maze"), column(&summary, "name"));
    }
    desk.write("in/hook.txt", HOOK);
    desk.ok("batch in --target 2,1 --out loaded");
    desk.pipe("{\"name\": \"hook\", \"answer\": \"SS\"}", "grade loaded - --strict").exits(0);
}

#[test]
fn a_data_set_is_graded_in_rooms() {
    let desk = Desk::new();
    let text = desk.ok("generate --size 4x5 --seed 2").out;
    desk.ok("generate --size 4x5 --seed 2 -o maze.json");
    let moves = desk.ok("solve maze.json --mark moves").out;
    let line = serde_json::json!({"name": "maze-0001", "index": 1, "text": text, "start": [0, 0], "target": [3, 4]});
    desk.write("set/test/metadata.jsonl", format!("{line}\n"));
    desk.write(
        "model.jsonl",
        serde_json::json!({"name": "maze-0001", "answer": moves}).to_string(),
    );
    for folder in ["set", "set/test"] {
        let expected =
            format!("maze-0001: shortest: a shortest path, of {} steps\n", moves.trim().len());
        assert_eq!(desk.ok(&format!("grade {folder} model.jsonl")).out, expected);
    }
}

#[test]
fn what_our_own_commands_write_is_an_answer() {
    let desk = Desk::new();
    desk.ok("generate --size 8 --seed 3 --braid 1 -o maze.json");
    desk.write("dots.txt", desk.ok("solve maze.json --mark path").out);
    for solver in ["bfs", "astar", "bidirectional"] {
        desk.ok(&format!("render maze.json --solver {solver} --trace -o search.json"));
        desk.ok(&format!("render maze.json --solver {solver} -o steps.csv"));
        desk.ok("grade maze.json search.json steps.csv dots.txt --strict");
        desk.ok("grade maze.json search.json steps.csv --answer trace --out graded");
        assert_eq!(
            column(&desk.rows("graded/grades.csv"), "matches"),
            [&format!("--solver {solver}"); 2]
        );
    }
    desk.ok("render maze.json -o both.json");
    assert!(desk.ok("grade maze.json both.json").out.contains("longer: in its search dfs"));
    desk.ok("grade maze.json both.json --solver bfs --strict");
    desk.ok("grade maze.json both.json --answer trace");
}

#[test]
fn an_answers_text_stays_text_and_no_file_of_the_users_is_lost() {
    let desk = class();
    let names = ["=1+1", "<script>alert(1)</script>", "../../up", "red\u{1b}[31m", "=1+1"];
    let lines =
        names.map(|name| serde_json::json!({"name": name, "answer": "S, E, <b>, E"}).to_string());
    desk.write("odd.jsonl", lines.join("\n"));
    desk.write("graded/grades.csv", "my own marks");
    let run = desk.run("grade hook.txt odd.jsonl --out graded").exits(1).says(&["grades.csv.bak"]);
    assert!(
        !run.out.contains('\u{1b}') && !desk.read("graded/index.html").contains("<script>alert")
    );
    assert_eq!(desk.read("graded/grades.csv.bak"), "my own marks");
    let rows = desk.rows("graded/grades.csv");
    assert_eq!(
        (&*rows[0]["name"], &*rows[0]["image"], &*rows[4]["image"]),
        ("'=1+1", "./=1+1.png", "./=1+1-2.png")
    );
    assert_eq!(desk.files("graded").keys().filter(|it| it.ends_with(".png")).count(), names.len());

    desk.ok("render hook.txt --solver bfs -o graded/eve.png");
    let handed_in = desk.files("graded")["eve.png"].clone();
    desk.ok("grade hook.txt graded/eve.png --out graded");
    assert!(desk.files("graded")["eve.png"] == handed_in);
}

#[test]
fn the_files_are_the_same_on_any_number_of_threads_and_from_the_reports_command() {
    let desk = class();
    let lines = (0..150).map(|it| format!("{{\"answer\": \"0,1 1,1 1,{} 2,1\"}}\n", it % 4));
    desk.write("many.jsonl", lines.collect::<String>());
    let command =
        "grade hook.txt many.jsonl --answer trace --visited take --format svg --report md";
    desk.run(&format!("{command} --jobs 1 --out one")).exits(1);
    assert!(
        desk.read("one/report.md").contains(&format!("mazerender {command} --out out/graded\n"))
    );
    desk.run(&format!("{command} --jobs 3 --out three")).exits(1);
    desk.assert_same("one", "three");

    desk.write(
        "lab.toml",
        "inputs = ['hook.txt']\nanswer_files = ['class/ada.txt']\ncoords = ['row', 'col']",
    );
    assert!(desk.ok("grade --config lab.toml").out.starts_with("ada: shortest"));
}

#[test]
fn a_step_table_gives_the_path_of_its_search_or_says_that_there_is_none() {
    let desk = Desk::new();
    desk.ok("generate --size 6x8 --seed 2 --braid 1 -o maze.json");
    desk.write("shut.txt", "S..#.\n.#.#.\n...#E\n");
    for moves in [4, 8] {
        for solver in ["dfs", "bfs", "astar", "bidirectional", "wall-follower"] {
            for maze in ["maze.json", "shut.txt"] {
                let flags = format!("--solver {solver} --goal-test put --moves {moves}");
                desk.run(&format!("render {maze} {flags} -o search.json"));
                desk.run(&format!("render {maze} {flags} -o steps.csv"));
                desk.ok(&format!(
                    "grade {maze} search.json steps.csv --moves {moves} --format none --out graded"
                ));
                let rows = desk.rows("graded/grades.csv");
                assert_eq!(rows[0]["message"], rows[1]["message"], "{maze} {flags}");
            }
        }
    }
    desk.write("hook.txt", HOOK);
    desk.ok("render hook.txt --solver dfs -o steps.csv");
    desk.write("cut.csv", desk.read("steps.csv").trim_end().rsplit_once('\n').unwrap().0);
    assert!(desk.run("grade hook.txt cut.csv").exits(1).out.contains("1 step short"));
}

#[test]
fn a_file_of_many_answers_is_never_read_as_one() {
    let desk = class();
    let [ada, bob] =
        [r#"{"name": "ada", "answer": "SEEEESS"}"#, r#"{"name": "bob", "answer": "?"}"#];
    for (name, text) in [
        ("lines.json", format!("{ada}\n{bob}\n")),
        ("array.json", format!("[{ada}, {bob}]")),
        ("array.jsonl", format!("[{ada},\n{bob}]")),
        ("cut.json", format!("[{ada}, {}", bob.replace('}', ""))),
        ("indented.jsonl", format!("{ada}\n{bob}\n").replace('{', "{\n  ")),
        ("fenced.json", format!("```json\n[{ada}, {bob}]\n```\n")),
        ("fenced.csv", "```csv\nname,answer\nada,SEEEESS\nbob,?\n```\n".into()),
        ("noted.csv", "name,answer,notes; if any\nada,SEEEESS,\nbob,?,late\n".into()),
        ("form.csv", "Time;Name;Answer\r\n9:00;ada;\"SEEE\nESS\"\r\n;;\r\n9:05;bob;?\r\n".into()),
        ("titled.csv", "Answers, week 3\n\nname,answer\nada,SEEEESS\nbob,?\n".into()),
        ("lower.tsv", "\r\nname\tanswer\r\nada\tSEEEESS\r\nbob\t?\r\n".into()),
        ("bare.csv", "name,answer\nada,SEEEESS\nbob,SEEEESS,N\n".into()),
    ] {
        desk.write(name, text);
        let out = desk.run(&format!("grade hook.txt {name}")).exits(1).out;
        let second = if name == "cut.json" { "\ncut-2: unreadable" } else { "\nbob: unreadable" };
        assert!(out.starts_with("ada: shortest") && out.contains(second), "{out}");
        assert!(out.contains("\n2 graded"), "{out}");
    }
    desk.write("form.csv", "Student,Answer\nada,SEEEESS\nbob,SEEEESS\n");
    assert!(desk.ok("grade hook.txt form.csv").out.starts_with("form-2: shortest"));
}

#[test]
fn a_maze_is_found_anywhere_in_an_answers_name_but_never_by_half_of_its_own() {
    let desk = Desk::new();
    ["maze", "maze-2", "hall"].iter().for_each(|it| desk.write(format!("mazes/{it}.txt"), HOOK));
    for name in ["ada_maze-2_final", "hall(1)", "hall-maze", "maze-2/bob", "maze-3"] {
        desk.write(format!("in/{name}.txt"), "SEEEESS");
    }
    desk.run("grade mazes in --format none --out graded").exits(1);
    let rows = desk.rows("graded/grades.csv");
    let maze = |name| &rows.iter().find(|it| it["name"] == name).unwrap()["maze"];
    let names = ["ada_maze-2_final", "hall(1)", "hall-maze", "bob", "maze-3"];
    assert_eq!(names.map(maze), ["maze-2", "hall", "", "maze-2", ""]);
}

#[test]
fn a_file_with_one_record_belongs_to_the_maze_of_its_own_name_or_else_of_the_records() {
    let desk = Desk::new();
    ["one", "two"].iter().for_each(|it| desk.write(format!("mazes/{it}.txt"), HOOK));
    desk.write("one.csv", "name,answer\nNews,SEEEESS\n");
    desk.write("model.csv", "name,answer\ntwo,SEEEESS\n");
    let out = desk.ok("grade mazes one.csv model.csv").out;
    assert!(out.starts_with("one: shortest") && out.contains("\ntwo: shortest"), "{out}");
}

#[test]
fn a_step_table_may_have_the_rows_of_its_searches_in_turn() {
    let desk = Desk::new();
    desk.write("hook.txt", HOOK);
    desk.ok("render hook.txt -o steps.csv");
    let table = desk.read("steps.csv").replace("parent_", "Parent ");
    let mut lines: Vec<_> = table.lines().collect();
    lines[1..].sort_by_key(|it| it.split(',').nth(1).unwrap().parse::<u32>().unwrap());
    desk.write("sorted.csv", lines.join("\n"));
    desk.ok("grade hook.txt sorted.csv --strict");
    desk.ok("grade hook.txt sorted.csv --answer trace");

    let rows: String = (0..65).map(|it| format!("s{it},0,1\n")).collect();
    desk.write("many.csv", format!("solver,row,col\n{rows}"));
    assert!(desk.run("grade hook.txt many.csv").exits(1).out.contains("more than 64 searches"));
}

#[test]
fn a_data_set_is_read_in_utf_16_and_an_unfinished_one_refuses_only_itself() {
    let desk = class();
    desk.ok("dataset --count 30 --size 9 --seed 1 --split test=1 --format none --out set");
    let lines = desk.read("set/test/metadata.jsonl");
    desk.write("model.jsonl", lines.replace("\"moves\"", "\"answer\""));
    let wide = format!("\u{feff}{}", lines.trim_end().replace('\n', "\r\n"));
    desk.write(
        "set/test/metadata.jsonl",
        Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    assert!(desk.ok("grade set model.jsonl").out.contains("30 graded: 30 shortest"));

    desk.write(
        "set/run.json",
        desk.read("set/run.json").replace("\"complete\": true", "\"complete\": false"),
    );
    for part in ["set", "set/test", "set/test/metadata.jsonl"] {
        let run = desk.run(&format!("grade {part} model.jsonl")).exits(2);
        run.says(&["set: the data set here is not finished", "--resume"]);
    }
    desk.write("set/own/ada.txt", HOOK);
    desk.ok("grade set/own class/ada.txt");
    desk.ok("grade set/own/ada.txt class/ada.txt");
}

#[test]
fn the_figures_of_a_run_that_broke_off_are_no_answers() {
    let desk = Desk::new();
    desk.write("hook.txt", HOOK);
    desk.write("in/ada.txt", "SEEEESS");
    desk.write("in/graded/grades.csv/in-the-way", "");
    desk.run("grade hook.txt in/ada.txt --out in/graded").exits(2);
    assert!(desk.path("in/graded/ada.png").exists());
    assert_eq!(desk.ok("grade hook.txt in").out, "ada: shortest: a shortest path, of 7 steps\n");
}

#[test]
fn the_terminal_says_which_maze_a_name_picked_and_notes_a_namesakes_answer() {
    let desk = Desk::new();
    ["Jo Li", "Jo Li-2", "May"].iter().for_each(|it| desk.write(format!("mazes/{it}.txt"), HOOK));
    ["a/Jo Li", "b/Jo Li", "3 may"]
        .iter()
        .for_each(|it| desk.write(format!("in/{it}.txt"), "SEEEESS"));
    let run =
        desk.run("grade mazes in").exits(1).says(&["Jo Li has 2 answers and Jo Li-2 has none"]);
    assert!(run.out.contains("3 may on May: shortest") && run.out.contains("Jo Li-2: missing"));
}
