use crate::support::*;

const ANSWER: &str = "\
# #####
#     #
# ### #
##### #

#.#####
#.....#
#.###.#
#####.#
BFS explored 9 of 9 tiles; shortest path 7 steps; dots mark the explored tiles
";

#[test]
fn solve_takes_a_file_a_piped_name_or_a_piped_maze() {
    let desk = Desk::new();
    desk.write("my maze.txt", HOOK);
    desk.write("hook.txt", HOOK);
    let runs = [
        desk.run("solve hook.txt"),
        desk.pipe("my maze.txt\r\n", "solve"),
        desk.pipe(HOOK, "solve"),
        desk.pipe(HOOK, "solve -"),
    ];
    for run in runs {
        assert_eq!(run.exits(0).out, ANSWER);
    }
    desk.pipe("absent.txt\n", "solve").exits(2).says(&["absent.txt"]);
    desk.run("solve").exits(2);
}

#[test]
fn the_path_can_be_marked_alone() {
    let out = Desk::new().pipe(HOOK, "solve --mark path").exits(0).out;
    assert!(out.ends_with("#.#####\n#.....#\n# ###.#\n#####.#\nBFS explored 9 of 9 tiles; shortest path 7 steps; dots mark the path, 8 tiles\n"));
}

#[test]
fn no_way_through_is_a_no() {
    assert!(
        Desk::new()
            .pipe(SEALED, "solve")
            .exits(1)
            .out
            .contains("explored 2 of 4 tiles; no way through")
    );
}

#[test]
fn a_generated_maze_solves_in_tiles_as_text_and_in_rooms_as_json() {
    let desk = Desk::new();
    let text = desk.ok("generate --size 1x3 --seed 1").out;
    assert_eq!(text, "3 7 1 0 1 6\n#######\n       \n#######\n");
    assert!(
        desk.pipe(&text, "solve")
            .exits(0)
            .out
            .contains("\n.......\n#######\nBFS explored 7 of 7 tiles")
    );
    let json = desk.ok("generate --size 1x3 --seed 1 --format json").out;
    assert!(
        desk.pipe(&json, "solve")
            .exits(0)
            .out
            .contains("\n . . . \n#######\nBFS explored 3 of 3 rooms")
    );
}

/// The exercise's own maze is not ours to ship, so this needs the folder of public files.
#[test]
fn the_published_example_gives_the_published_answer() {
    let Some(folder) = std::env::var_os("MAZERENDER_MAZES") else {
        return eprintln!("skipped: MAZERENDER_MAZES is not set");
    };
    let maze = std::fs::read_to_string(std::path::Path::new(&folder).join("course/six-10x10.txt"))
        .unwrap();
    let stripped: String = maze.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let dots: [&[usize]; 10] = [
        &[1],
        &[1],
        &[1],
        &[1],
        &[1, 2, 3, 4, 5, 8],
        &[1, 3, 8],
        &[1, 3, 5, 6, 7, 8],
        &[1, 3, 5, 8],
        &[1, 3, 4, 5, 6, 8, 9],
        &[],
    ];
    let rows: Vec<_> = maze.lines().skip(1).collect();
    let marked = rows.iter().zip(dots).map(|(row, dots)| {
        row.char_indices().map(|(col, tile)| if dots.contains(&col) { '.' } else { tile }).collect()
    });
    let expected = format!(
        "{}\n\n{}\nBFS explored 30 of 40 tiles; shortest path 20 steps",
        rows.join("\n"),
        marked.collect::<Vec<String>>().join("\n")
    );
    for input in [&maze, &stripped] {
        let run = Desk::new().pipe(input, "solve").exits(0);
        assert!(run.out.starts_with(&expected) && run.err.is_empty(), "{}{}", run.out, run.err);
    }
}

#[test]
fn check_names_a_cut_off_cell_or_a_loop() {
    let desk = Desk::new();
    desk.write("hook.txt", HOOK);
    desk.write("sealed.txt", SEALED);
    desk.write("hall.txt", "####\nS  #\n#  E\n####\n");
    assert_eq!(
        desk.ok("check hook.txt").out,
        "hook.txt: perfect\n  read as classroom: 4x7 tiles, 9 open, start 0,1, target 3,5\n"
    );
    let out = desk.run("check sealed.txt hall.txt hook.txt").exits(1).out;
    assert!(
        out.contains("cell 1,3 is cut off")
            && out.contains("1 loop; one runs through 1,1 1,2 2,2 2,1"),
        "{out}"
    );
    assert!(desk.run("check absent.txt hook.txt").exits(2).out.contains("hook.txt: perfect"));
}

#[test]
fn the_text_commands_say_that_they_need_squares() {
    let desk = Desk::new();
    for shape in ["hex", "triangle", "polar"] {
        desk.ok(&format!("generate --shape {shape} --size 4 -o maze.json"));
        desk.ok("check maze.json");
        for command in [
            "solve maze.json",
            "watch maze.json",
            "render maze.json -o maze.txt",
            "render maze.json --order NESW -o maze.svg",
        ] {
            desk.run(command).exits(2).says(&["needs squares", shape]);
        }
    }
    desk.run("watch").exits(2).says(&["needs a terminal"]);
}
