//! The tables and charts for `\input` in LaTeX. They need only the `graphicx` package, and do not
//! float, so that any number of them keep their order. Every word reaches the file through [`text`].

use std::io::{self, Write};

use super::{CHARTS, Document, SIGNATURE, Table};
use crate::names::join;

const MOST_MAZES: usize = 100;

/// A longer table goes on in another, so that each fits a page.
const MOST_ROWS: usize = 34;

/// A longer text loses its middle: in a table, so that the table stays legible, and elsewhere, so
/// that it fits TeX's memory.
const LONGEST_FIELD: usize = 40;
const LONGEST_PARAGRAPH: usize = 4000;

/// A line may break after this many characters without a space.
const LONGEST_WORD: usize = 16;

pub(super) fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "% {SIGNATURE}.\n{}", include_str!("templates/report.tex"))?;
    let opening = [&document.headline].into_iter().chain(document.paragraphs.first());
    for paragraph in opening.chain(&document.notices) {
        writeln!(out, "\n\\mazerenderText{{{}}}", text(paragraph, LONGEST_PARAGRAPH))?;
    }
    let mazes = document.gallery.as_ref().map(|gallery| gallery.table(MOST_MAZES));
    let tables = document.table.iter().chain(&document.details);
    tables.chain(&mazes).try_for_each(|it| table(it, out))?;
    for whole in &document.charts {
        let parts = whole.parts();
        for chart in if parts.is_empty() { std::slice::from_ref(whole) } else { &parts } {
            let file = format!("\\mazerenderFolder {CHARTS}/{}.pdf", chart.name);
            writeln!(out, "\n\\mazerenderBlock{{\\mazerenderFit{{\\includegraphics{{{file}}}}}}}")?;
            writeln!(out, "{{{}}}", text(&chart.caption, LONGEST_PARAGRAPH))?;
        }
    }
    let command = text(&document.command, LONGEST_PARAGRAPH);
    writeln!(out, "\n\\mazerenderText{{\\small\\ttfamily {command}}}\n\\endgroup")
}

/// One table as a bare `tabular`, for a paper that gives it a float and a caption of its own.
pub(crate) fn write_table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "% {SIGNATURE}.\n% {}", text(&table.title, LONGEST_PARAGRAPH))?;
    tabular(&table.header, &table.rows, out)?;
    writeln!(out, "%")
}

fn table(table: &Table, out: &mut dyn Write) -> io::Result<()> {
    let title = text(&table.title, LONGEST_PARAGRAPH);
    for (part, rows) in table.rows.chunks(MOST_ROWS).enumerate() {
        let continued = if part > 0 { ", continued" } else { "" };
        writeln!(out, "\n\\mazerenderBlock{{\\textbf{{{title}{continued}}}}}{{\\mazerenderFit{{%")?;
        tabular(&table.header, rows, out)?;
        writeln!(out, "}}}}")?;
    }
    Ok(())
}

fn tabular(header: &[String], rows: &[Vec<String>], out: &mut dyn Write) -> io::Result<()> {
    let line = |fields: &[String]| join(fields.iter().map(|it| field(it)), " & ");
    writeln!(out, "\\begin{{tabular}}{{l{}}}\n\\hline", "r".repeat(header.len() - 1))?;
    writeln!(out, "{} \\\\\n\\hline", line(header))?;
    rows.iter().try_for_each(|row| writeln!(out, "{} \\\\", line(row)))?;
    write!(out, "\\hline\n\\end{{tabular}}")
}

/// A negative number gets a minus sign, where a hyphen would be too short.
fn field(words: &str) -> String {
    let tex = text(words, LONGEST_FIELD);
    let signed = tex.split(' ').map(|word| match word.strip_prefix('-') {
        Some(size) if size.contains('.') && size.parse::<f64>().is_ok() => format!("$-${size}"),
        _ => word.into(),
    });
    join(signed, " ")
}

/// LaTeX that prints these words as they are, but for the middle of more than `most` characters.
fn text(words: &str, most: usize) -> String {
    let mut characters: Vec<_> = words.chars().collect();
    if characters.len() > most {
        characters.splice(most / 2..characters.len() - most / 2 + 3, ['.'; 3]);
    }
    let (mut tex, mut unbroken) = (String::new(), 0);
    for (place, &character) in characters.iter().enumerate() {
        let code = u32::from(character);
        match character {
            '#' | '%' | '&' => tex.extend(['\\', character]),
            // Only the typewriter font has all of these in every encoding.
            '\\' | '{' | '}' | '$' | '^' | '_' | '~' | '<' | '>' | '|' | '"' => {
                tex += &format!("\\texttt{{\\symbol{{{code}}}}}");
            }
            // These would join a neighbour in a ligature, or be read by the `\\` before them.
            '`' | '\'' | '[' | '*' => tex.extend(['{', character, '}']),
            '-' | ',' if characters.get(place + 1) == Some(&character) => {
                tex.extend([character, '{', '}']);
            }
            _ if character.is_control() => tex.push(' '),
            ' '..='~' => tex.push(character),
            'À'..='ÿ' if !"ÐÞðþ×÷".contains(character) => tex.push(character),
            _ => {
                tex += &format!("\\mazerenderCharacter{{{character}}}{{{code:04X}}}");
                unbroken = LONGEST_WORD;
            }
        }
        unbroken = if character == ' ' { 0 } else { unbroken + 1 };
        if unbroken > LONGEST_WORD {
            tex += "\\allowbreak{}";
            unbroken = 0;
        }
    }
    tex
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_character_of_a_text_acts_as_a_command() {
        assert_eq!(text("50% & #1 --é", 99), r"50\% \& \#1 -{}-é");
        assert_eq!(text(r"[\x", 99), r"{[}\texttt{\symbol{92}}x");
        assert_eq!(text("Ж\n", 99), r"\mazerenderCharacter{Ж}{0416}\allowbreak{} ");
    }

    #[test]
    fn only_a_number_gets_a_minus_sign() {
        assert_eq!(["-2.5 to -0.1", "-rf a-1.5"].map(field), ["$-$2.5 to $-$0.1", "-rf a-1.5"]);
    }

    #[test]
    fn a_long_text_keeps_its_two_ends() {
        assert_eq!(text("abcdefghijklm", 12), "abcdef...klm");
        assert_eq!(text("abcdefghijkl", 12), "abcdefghijkl");
    }
}
