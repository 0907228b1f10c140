//! Help beyond the flags: what each command is for, examples, shell completions and the manual page.

use clap::ArgMatches;
use clap_complete::Shell;
use clap_mangen::Man;
use mazerender::{Command, Setting};

use super::{Exit, Failure, arguments, console};

pub(super) const OVERVIEW: &str = "\
Examples:
  mazerender batch --count 100 --out out/     100 mazes, drawn and counted, with a report
  mazerender batch handed-in/ --out solved/   the same for a folder of maze files
  mazerender grade maze.txt answers/          is each answer right, and if not, why?
  mazerender generate --size 8 | mazerender solve
  mazerender experiment                       does DFS or BFS explore fewer cells?

Exit status:
  0  done
  1  the answer is no: no way through, a flaw, a wrong answer, a stale file, or a warning
     under --strict
  2  an error in the call, an input or a write
  130  interrupted";

/// What a command does, and examples of it.
pub(super) fn of(command: Command) -> (&'static str, &'static str) {
    match command {
        Command::Batch => (
            "Generate or load many mazes; solve and draw each; write a CSV and a report",
            "\
Examples:
  mazerender batch --count 100 --out out/
  mazerender batch --size 30x50 --generator wilson --format svg,pdf --theme print
  mazerender batch handed-in/ --out graded/ --strict
  mazerender batch --count 100000 --seed 7 --shard 2/8 --out part-2/
  mazerender batch --config mazes.toml --out docs/figures --check",
        ),
        Command::Render => (
            "Draw one maze, loaded or generated, with its searches",
            "\
Examples:
  mazerender render maze.txt -o maze.png
  mazerender render --seed 7 --index 42 --theme print --width 8cm -o figure.pdf
  mazerender render --shape polar --size 12 --solver bfs,astar -o search.gif
  mazerender render maze.txt --solver dfs,bfs -o search.html",
        ),
        Command::Generate => (
            "Make one unsolved maze",
            "\
Examples:
  mazerender generate --size 8x12
  mazerender generate --seed 7 --index 42 -o maze.json
  mazerender generate --shape hex --hide legend -o puzzle.pdf",
        ),
        Command::Solve => (
            "Solve one maze with a queue, and print it with dots",
            "\
Examples:
  mazerender solve maze.txt
  mazerender solve maze.txt --mark path
  mazerender generate --size 8 | mazerender solve",
        ),
        Command::Watch => (
            "Watch the searches side by side in the terminal",
            "\
Keys:
  space  pause or go on      n  one step       + -  faster, slower
  r      start again         q  quit

Examples:
  mazerender watch
  mazerender watch maze.txt --solver bfs,astar
  mazerender watch --size 10x15 --generator prim --braid 0.3",
        ),
        Command::Experiment => (
            "Compare the cells that DFS and BFS explore, over many mazes and random problems",
            "\
Examples:
  mazerender experiment
  mazerender experiment --generator all --size 30 --json
  mazerender experiment --endpoints corners --order NESW --size 20 --mazes 1000
  mazerender experiment --braid 0.5 --solver astar,bidirectional --out results/
  mazerender experiment --seed 1 --size 10,20,50 --report tex --out growth/",
        ),
        Command::Check => (
            "Say how each maze was read, and whether it is perfect: all connected, without loops",
            "\
Examples:
  mazerender check maze.txt
  mazerender check handed-in/",
        ),
        Command::Grade => (
            "Check answers against their mazes, show where they go wrong, and name their conventions",
            "\
Examples:
  mazerender grade maze.txt handed-in/ --out graded/
  echo SSEE | mazerender grade maze.txt -
  mazerender grade maze.txt explored.txt --answer trace
  mazerender grade mazes/ answers.jsonl --format none --out scores/

The exit status is 1 unless every verdict is shortest, longer or match. Under --strict, longer
fails too.",
        ),
        Command::Book => (
            "Print puzzles and their answers as a book, or as a sheet for each name of a roster",
            "\
Examples:
  mazerender book --count 20 --size 6..24 --title Mazes -o book.pdf
  mazerender book --names roster.csv --size 12 --answers separate -o sheets.pdf
  mazerender book --count 48 --shape polar --size 8 --per-page 4 --paper letter -o rings.pdf
  mazerender book my-mazes/ --paper a5 --gutter 6mm -o mine.pdf",
        ),
        Command::Dataset => (
            "Write distinct mazes in splits, as pictures, JSONL and NumPy arrays",
            "\
Examples:
  mazerender dataset --count 100000 --size 10 --steps 20.. --seed 1 --out data/
  mazerender dataset --generator obstacles --terrain 9 --endpoints random --format none
  mazerender dataset --count 5000 --split train=9,test=1 --seed 1 --shard 2/8 --out part-2/
  mazerender grade data/test answers.jsonl",
        ),
        _ => (
            "Join the shards of one batch or data set into the folder that an unsplit run would write",
            "\
Examples:
  mazerender batch --count 1000 --seed 7 --shard 1/2 --out part-1/
  mazerender batch --count 1000 --seed 7 --shard 2/2 --out part-2/
  mazerender merge part-1/ part-2/ --out out/",
        ),
    }
}

/// Whether `-h` shows the setting. `--help` shows them all.
pub(super) fn is_common(setting: Setting, command: Command) -> bool {
    use Setting::*;
    match setting {
        Trace | Excel => false,
        Generator | Size | Shape | Index | Steps | Difficulty | Dialect | Solver | Quiet
        | Strict => true,
        Seed => Generator.applies_to(command),
        Start | Target => matches!(command, Command::Solve | Command::Check),
        Theme | Title | Width => {
            matches!(command, Command::Batch | Command::Render | Command::Book)
        }
        _ => setting.heading().is_none(),
    }
}

/// What the setting does in this command. The table's own sentence has to suit them all.
pub(super) fn of_setting(setting: Setting, command: Command) -> &'static str {
    use Command::*;
    match (setting, command) {
        (Setting::Inputs, Check) => "Maze files, and folders of them; - is standard input",
        (Setting::Inputs, Grade) => {
            "The maze, or a folder of them, in which each answer belongs to the maze of its name"
        }
        (Setting::Inputs, Solve) => {
            "The maze; - is standard input. With none, a name is asked for, or a piped maze is solved"
        }
        (Setting::Inputs, Render | Watch) => {
            "The maze to load; - is standard input. With none, one is generated"
        }
        (Setting::Size, Experiment) => {
            "Rows and columns, or one number for both; several, such as 10,20,50, show the growth"
        }
        (Setting::Size, Book) => {
            "Rows and columns, or one number for both; a range such as 6..24 grows through the book"
        }
        (Setting::Size, _) => {
            "Rows and columns, or one number for both; of a polar maze, its rings"
        }
        (Setting::Solver, Batch) => "The solvers to draw; DFS and BFS are counted in any case",
        (Setting::Solver, Experiment) => {
            "The solvers to count; DFS and BFS are counted in any case"
        }
        (Setting::Solver, Solve) => "The solver",
        (Setting::Solver, Grade) => "The solvers that may have given a trace",
        (Setting::Solver, _) => "The solvers to show, with commas between them",
        (Setting::Format, Render | Generate) => {
            "The format, where the output's name does not say it"
        }
        (Setting::Format, Grade) => "The formats to draw each answer in",
        (Setting::Format, _) => "The formats to write each maze in",
        (Setting::Title, Book) => setting.help(),
        (Setting::Title, _) => {
            "Text above the panels; {name}, {index}, {size} and {steps} are filled in"
        }
        (Setting::Output, Book) => {
            "The PDF to write; the list of its puzzles goes beside it as CSV"
        }
        (Setting::Out, Dataset) => "The folder to write the splits into",
        _ => setting.help(),
    }
}

pub(super) fn completions(matches: &ArgMatches) -> Result<Exit, Failure> {
    let shell = matches.get_one("shell").copied().unwrap_or(Shell::Bash);
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut arguments::program(), "mazerender", &mut script);
    console::print(|out| out.write_all(&script)).map(|()| Exit::Done)
}

/// One page, with a section for each command.
pub(super) fn man() -> Result<Exit, Failure> {
    let mut program = arguments::program().disable_help_subcommand(true);
    program.build();
    console::print(|out| {
        let page = Man::new(program.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        page.render_extra_section(out)?;
        for command in program.get_subcommands() {
            let (page, mut text) = (Man::new(command.clone()), Vec::new());
            page.render_description_section(&mut text)?;
            page.render_synopsis_section(&mut text)?;
            page.render_options_section(&mut text)?;
            if command.get_after_help().is_some() {
                page.render_extra_section(&mut text)?;
            }
            writeln!(out, ".SH \"MAZERENDER {}\"", command.get_name().to_uppercase())?;
            write!(out, "{}", String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS "))?;
        }
        Ok(())
    })?;
    Ok(Exit::Done)
}
