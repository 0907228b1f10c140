//! Help beyond the flags: the overview, shell completions and the manual page.

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Arguments, Exit, Failure, console};

pub(super) const OVERVIEW: &str = "\
Examples:
  mazerender batch --count 100 --out out/     100 mazes, drawn and counted, with a report
  mazerender batch handed-in/ --out graded/   the same for a folder of maze files
  mazerender generate --size 8 | mazerender solve
  mazerender experiment                       does DFS or BFS explore fewer cells?

Exit status:
  0  done
  1  the answer is no: no way through, a flaw, or a warning under --strict
  2  an error in the call, an input or a write
  130  interrupted";

pub(super) fn completions(shell: clap_complete::Shell) -> Result<Exit, Failure> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mazerender", &mut script);
    console::print(|out| out.write_all(&script)).map(|()| Exit::Done)
}

/// One page, with a section for each command.
pub(super) fn man() -> Result<Exit, Failure> {
    let mut program = Arguments::command().disable_help_subcommand(true);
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
