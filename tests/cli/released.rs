//! Each release's commands give what they gave. Later releases may add files, columns and fields,
//! reword messages and redraw pictures.
//!
//! In a release's folder of `tests/stored`, `commands.jsonl` has the commands and what it answered,
//! `inputs` has the files that they read, and `flags.txt` has the flags of each subcommand.

use std::{collections::BTreeMap, fs};

use serde::Deserialize;
use serde_json::Value;

use crate::support::*;

/// The columns that hold messages. All that is kept of one is whether it is empty.
const MESSAGES: [&str; 3] = ["warning", "error", "message"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recorded {
    /// The arguments, and perhaps `<FILE` for standard input.
    command: String,
    status: i32,
    stdout: Option<Content>,
    #[serde(default)]
    files: BTreeMap<String, Content>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Content {
    /// Anything but nothing.
    Any,
    Text(String),
    /// These lines in this order, perhaps among others.
    Lines(Vec<String>),
    /// These rows, perhaps with more columns.
    Csv(String),
    /// This value, perhaps with more fields.
    Json(Value),
    /// These values, one on each line.
    Jsonl(Value),
}

impl Content {
    fn assert_kept(&self, now: &str, place: &str) {
        match self {
            Self::Any => assert!(!now.is_empty(), "{place} is empty"),
            Self::Text(text) => assert_eq!(now, text, "{place}"),
            Self::Lines(lines) => {
                let mut rest = now.lines();
                for line in lines {
                    assert!(rest.any(|it| it == line), "{place} lacks {line:?}:\n{now}");
                }
            }
            Self::Csv(csv) => assert_has(&table(now), &table(csv), place),
            Self::Json(json) => assert_has(&serde_json::from_str(now).expect(place), json, place),
            Self::Jsonl(lines) => assert_has(&json_lines(now), lines, place),
        }
    }
}

fn table(csv: &str) -> Value {
    let field = |(column, text): (String, String)| {
        let is_message = MESSAGES.contains(&column.as_str());
        (column, if is_message { Value::from(!text.is_empty()) } else { text.into() })
    };
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_deserialize::<Row>();
    rows.map(|row| Value::Object(row.unwrap().into_iter().map(field).collect())).collect()
}

fn assert_has(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (name, then) in then {
                let now = now.get(name).unwrap_or_else(|| panic!("{place} lacks {name}"));
                assert_has(now, then, &format!("{place}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_has(now, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn stored(release: &str, name: &str) -> String {
    fs::read_to_string(project("tests/stored").join(release).join(name)).unwrap()
}

fn recorded(release: &str) -> Vec<Recorded> {
    let lines = stored(release, "commands.jsonl");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_commands_of_1_0_give_their_statuses_and_results() {
    assert_commands_kept("v1");
}

#[test]
fn the_commands_of_1_1_give_their_statuses_and_results() {
    assert_commands_kept("v1.1");
}

fn assert_commands_kept(release: &str) {
    let desk = Desk::with_stored(&format!("{release}/inputs"));
    for Recorded { command, status, stdout, files } in recorded(release) {
        let run = match command.split_once(" <") {
            Some((arguments, input)) => desk.pipe(&desk.read(input), arguments),
            None => desk.run(&command),
        };
        assert_eq!(run.status, Some(status), "`{command}`: {}", run.err);
        // Without a terminal `watch` always fails, but it must get as far as asking for one.
        assert!(!command.starts_with("watch") || run.err.contains("terminal"), "{}", run.err);
        if let Some(stdout) = stdout {
            stdout.assert_kept(&run.out, &format!("`{command}`: stdout"));
        }
        for (name, content) in files {
            assert!(desk.path(&name).is_file(), "`{command}` wrote no {name}");
            content.assert_kept(&desk.read(&name), &format!("`{command}`: {name}"));
        }
    }
}

#[test]
fn every_flag_of_1_0_is_in_a_command_that_is_accepted() {
    let (desk, recorded, flags) = (Desk::new(), recorded("v1"), stored("v1", "flags.txt"));
    assert_eq!(flags.lines().count(), 8);
    for (subcommand, flags) in flags.lines().map(|line| line.split_once(' ').unwrap()) {
        let accepted = recorded.iter().filter(|it| it.status != 2 || subcommand == "watch");
        let arguments = accepted.filter_map(|it| it.command.strip_prefix(subcommand));
        let used: Vec<_> = arguments.flat_map(str::split_whitespace).collect();
        for flag in flags.split(' ') {
            assert!(used.contains(&flag), "no command has `{subcommand} {flag}`");
        }
        for help in ["-h", "--help"] {
            assert!(desk.ok(&format!("{subcommand} {help}")).out.contains(subcommand));
        }
    }
}

#[test]
fn every_flag_of_1_1_is_still_offered_and_is_in_some_command() {
    let (desk, flags) = (Desk::new(), stored("v1.1", "flags.txt"));
    let commands: Vec<_> = ["v1", "v1.1"].into_iter().flat_map(recorded).collect();
    let used: Vec<_> = commands.iter().flat_map(|it| it.command.split_whitespace()).collect();
    assert_eq!(flags.lines().count(), 11);
    for (subcommand, flags) in flags.lines().map(|line| line.split_once(' ').unwrap()) {
        let help = desk.ok(&format!("{subcommand} --help")).out;
        for flag in flags.split(' ') {
            assert!(help.split([' ', ',', '\n']).any(|it| it == flag), "{subcommand} lost {flag}");
            assert!(used.contains(&flag), "no command has {flag}");
        }
    }
}
