//! Books and worksheets. What needs a PDF reader is in `.ci/checks/book.sh`.

use crate::support::*;

/// The number of pages, once every object is found where the PDF's table says.
fn pages(desk: &Desk, name: &str) -> usize {
    let bytes = std::fs::read(desk.path(name)).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let table: usize = text.lines().nth_back(1).unwrap().parse().unwrap();
    let entries = str::from_utf8(&bytes[table..]).unwrap().lines().skip(3);
    for (entry, number) in entries.take_while(|it| *it != "trailer").zip(1..) {
        let offset: usize = entry[..10].parse().unwrap();
        assert!(
            bytes[offset..].starts_with(format!("{number} 0 obj").as_bytes()),
            "object {number}"
        );
    }
    text.matches("/Type /Page\n").count()
}

#[test]
fn sizes_and_difficulty_grow_and_the_list_makes_each_puzzle_again() {
    let desk = Desk::new();
    let run =
        desk.ok("book --count 40 --size 6..24 --title Mazes --seed 987654321 --strict -o book.pdf");
    assert!(run.out.contains("40 puzzles on 48 pages") && run.out.contains("seed: 987654321"));
    assert_eq!(pages(&desk, "book.pdf"), 1 + 40 + 7);
    assert!(!desk.read("book.pdf").contains("987654321"));
    let rows = desk.rows("book.csv");
    let sizes = numbers(&rows, "rows");
    assert!(sizes.is_sorted() && numbers(&rows, "difficulty").is_sorted());
    assert_eq!((sizes[0], sizes[39]), (6.0, 24.0));
    assert_eq!([&rows[6]["page"], &rows[6]["answer_page"]], ["8", "43"]);
    for row in [&rows[0], &rows[23]] {
        let flags = format!("--seed 987654321 --size {} --index {}", row["rows"], row["index"]);
        let json = desk.ok(&format!("render {flags} -o - --format json")).json();
        assert_eq!(
            (json["searches"]["bfs"]["path"].as_array().unwrap().len() - 1).to_string(),
            row["steps"]
        );
    }
}

#[test]
fn the_pages_follow_the_flags_and_the_bytes_do_not_depend_on_the_cores() {
    let desk = Desk::new();
    for (flags, expected) in [
        ("", 13 + 3),
        ("--per-page 2 --title T --paper a5 --gutter 5mm", 1 + 7 + 3),
        ("--per-page 4 --answers none --shape hex --gutter 0", 4),
        (
            "--per-page 6 --answers none --paper 11x8.5in --generator obstacles --terrain 5 --moves 8",
            3,
        ),
        ("--answers none --title {size} --shape polar --axes", 13),
    ] {
        for jobs in [1, 3] {
            desk.ok(&format!(
                "book --count 13 --size 5 --seed 1 {flags} --jobs {jobs} -o {jobs}/b.pdf"
            ));
        }
        desk.assert_same("1", "3");
        assert_eq!((pages(&desk, "1/b.pdf"), desk.files("1").len()), (expected, 3), "{flags}");
    }
}

#[test]
fn each_name_gets_its_own_maze_of_nearly_one_difficulty_which_grade_finds() {
    let desk = Desk::new();
    let names = ["Ada King", "J. R. Wu", "Женя", "=1+1", "../up", "ada king"];
    desk.write(
        "class.csv",
        format!("\u{feff}ID;Name\r\n{}", names.map(|it| format!("1;{it}\r\n")).concat()),
    );
    desk.ok("book --names class.csv --size 12 --answers separate --seed 2 --strict -o sheets.pdf");
    assert_eq!([pages(&desk, "sheets.pdf"), pages(&desk, "sheets-answers.pdf")], [6, 1]);
    let rows = desk.rows("sheets.csv");
    assert_eq!(
        column(&rows, "name"),
        ["Ada King", "J. R. Wu", "Женя", "'=1+1", "../up", "ada king-2"]
    );
    let difficulty = numbers(&rows, "difficulty");
    assert!(difficulty.iter().all(|it| (it / difficulty[0] - 1.0).abs() < 0.05), "{difficulty:?}");
    let mazes = desk.files("sheets-mazes");
    assert_eq!(mazes.values().collect::<std::collections::HashSet<_>>().len(), 6);
    for (name, maze) in mazes {
        let moves = desk.pipe(str::from_utf8(&maze).unwrap(), "solve - --mark moves").out;
        desk.write(format!("back/{}", name.replace(".json", ".txt")), moves);
    }
    assert!(desk.ok("grade sheets-mazes back").out.contains("6 shortest (100.0%)"));
}

#[test]
fn a_late_name_changes_no_other_sheet_and_other_sheets_destroy_no_saved_maze() {
    let desk = Desk::new();
    let mut names: String = ('A'..='T').map(|it| format!("{it}da\n")).collect();
    desk.write("class.txt", &names);
    desk.ok("book --names class.txt --size 8 --shape polar --seed 1 -o w.pdf");
    let first = desk.files("w-mazes");
    assert!(column(&desk.rows("w.csv"), "grade").windows(2).all(|it| it[0] == it[1]));
    names += "Late\n";
    desk.write("class.txt", &names);
    assert_eq!(desk.ok("book --names class.txt --size 8 --shape polar --seed 1 -o w.pdf").err, "");
    let second = desk.files("w-mazes");
    assert!(second.len() == 21 && first.iter().all(|(name, maze)| second[name] == *maze));
    desk.ok("book --names class.txt --size 8 --seed 2 --quiet -o w.pdf").says(&["w-mazes.bak"]);
    assert_eq!(desk.files("w-mazes.bak"), second);
}

#[test]
fn a_batch_s_folder_gives_its_mazes_and_not_its_charts() {
    let desk = Desk::new();
    desk.ok("batch --count 3 --size 8 --seed 1 --format json");
    assert!(desk.ok("book out -o b.pdf").out.starts_with("3 puzzles"));
}

#[test]
fn a_data_set_is_refused_with_advice_that_works() {
    let desk = Desk::new();
    desk.ok("dataset --count 12 --size 3 --generator wilson --split test --seed 1");
    for input in ["data", "data/test"] {
        desk.run(&format!("book {input} -o b.pdf")).exits(2).says(&["data set", "run.json"]);
    }
    desk.ok("book data/test/maze-0001.png -o b.pdf");
    desk.ok("book --config data/run.json -o b.pdf");
    let (lines, rows) = (desk.read("data/test/metadata.jsonl"), desk.rows("b.csv"));
    assert_eq!(rows.len(), 12);
    assert!(rows.iter().all(|row| lines.contains(&format!("\"index\":{},", row["index"]))));
}

#[test]
fn files_are_printed_from_the_easiest_and_one_without_a_way_gets_a_warning() {
    let desk = Desk::new();
    desk.write("in/a.txt", HOOK);
    desk.write("in/b.txt", SEALED);
    desk.run("book in --strict -o b.pdf").exits(1).says(&["b.txt: it has no way through"]);
    assert_eq!(column(&desk.rows("b.csv"), "source"), ["in/b.txt", "in/a.txt"]);
    desk.write("in/c.txt", "no maze");
    desk.run("book in -o c.pdf").exits(2).says(&["c.txt"]);
    assert!(!desk.path("c.pdf").exists());
}

#[test]
fn corridors_too_fine_for_a_pencil_get_a_warning_whose_advice_works() {
    let desk = Desk::new();
    let book = "book --count 1 --size 40 --strict -o b.pdf";
    desk.run(&format!("{book} --per-page 6")).exits(1).says(&["pencil", "puzzle 1", "--per-page"]);
    desk.ok(book);
}

#[test]
fn no_file_of_the_user_is_lost() {
    let desk = Desk::new();
    desk.write("class.csv", "Ada\nBo\n");
    desk.run("book --names class.csv -o class.pdf").exits(2).says(&["would be overwritten"]);
    desk.ok("book --count 1 -o class.pdf").says(&["class.csv.bak"]);
    assert_eq!(desk.read("class.csv.bak"), "Ada\nBo\n");
    assert_eq!(desk.ok("book --count 2 --answers separate -o class.pdf").err, "");
    desk.ok("book --count 3 -o class.pdf").says(&["left from an earlier run", "class-answers.pdf"]);
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_remedy() {
    let desk = Desk::new();
    desk.write("class.txt", "Ada\n山田\n");
    for (flags, parts) in [
        ("--names class.txt", &["class.txt:2", "--font"][..]),
        ("--names absent.txt", &["absent.txt", "check the path"]),
        ("--names class.txt --count 3", &["--names and --count"]),
        ("--names class.txt --size 5..9", &["one size"]),
        ("--size 9..5", &["smaller size comes first"]),
        ("--count 10001", &["at most 10000"]),
        ("--paper 1x1in", &["3 to 200 inches"]),
        ("--gutter 19cm", &["no room", "--gutter"]),
        ("--per-page 3", &["1, 2, 4, 6"]),
        ("--labels order", &["shows a search"]),
    ] {
        desk.run(&format!("book {flags} -o b.pdf")).exits(2).says(parts);
    }
    desk.run("book -o b.png").exits(2).says(&["must name a PDF"]);
    assert_eq!(desk.files("").len(), 1);
}
