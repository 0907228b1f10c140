use std::process::Stdio;

use mazerender::Command;

use crate::support::*;

#[test]
fn every_command_has_examples_completions_and_a_part_of_the_manual() {
    let desk = Desk::new();
    let (manual, completions) = (desk.ok("man").out, desk.ok("completions bash").out);
    for command in Command::ALL.iter().map(|it| it.name()) {
        assert!(desk.ok(&format!("{command} --help")).out.contains("Examples:\n  mazerender"));
        assert!(
            manual.contains(&format!("MAZERENDER {}", command.to_uppercase()))
                && completions.contains(command)
        );
    }
    assert!(completions.contains("aldous-broder") && manual.contains(r"\-\-wall\-width"));
}

#[test]
fn the_manual_names_every_flag() {
    let desk = Desk::new();
    let page =
        |name| std::fs::read_to_string(project(&format!("docs/reference/{name}.md"))).unwrap();
    for &command in Command::ALL {
        let own_page = match command {
            Command::Book => page("books"),
            Command::Dataset => page("datasets"),
            _ => String::new(),
        };
        let manual = page("commands") + &own_page;
        let help = desk.ok(&format!("{command} --help")).out;
        let words = help.split(|it: char| !it.is_ascii_lowercase() && it != '-');
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(flag), "docs/commands.md lacks {flag}");
        }
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    for command in [
        "generate --seed 1 --size 400",
        "render --seed 1 --size 200 -o - --format png",
        "render --seed 1 -o - --format gif",
        "render --seed 1 --size 50 --shape hex -o - --format png",
        "render --seed 1 --size 200 -o - --format svg",
        "render --seed 1 --size 200 -o - --format json",
        "man",
        "completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let desk = Desk::new();
        let run: Run =
            desk.command(command).stdout(writer).stderr(Stdio::piped()).output().unwrap().into();
        assert_eq!(run.exits(0).err, "", "{command}");
    }
}

#[test]
fn a_drawn_seed_is_printed_and_gives_the_maze_again() {
    let desk = Desk::new();
    let first = desk.ok("generate");
    let seed = first.err.trim().strip_prefix("note: seed ").unwrap();
    assert_eq!(desk.ok(&format!("generate --seed {seed}")).out, first.out);
}
