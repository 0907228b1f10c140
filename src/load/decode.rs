//! From bytes to text.
//!
//! A file is decoded as its byte-order mark says, and else as UTF-8. A maze in ASCII characters
//! survives that in any usual encoding: in UTF-16 it comes with a NUL beside each character, and in
//! Windows-1252 only a no-break space or a title is not UTF-8.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use super::{Cause, Fault, afford};

/// How much of a file shows whether it is text.
const SNIFFED: usize = 4096;

/// The most bytes that [`text`] holds at once, for each byte that it is given.
pub(super) const MOST_GROWTH: u64 = 9;

/// Stands for what could not be decoded. It may be in a title or a note, but never in a maze.
pub(super) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// The text in `bytes`, with LF line ends and plain forms of look-alike characters.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    // A byte that is not UTF-8 becomes a character of three, and so may a NUL.
    let thrice = |len: usize| afford(3 * len as u64);
    if str::from_utf8(bytes).is_err() {
        thrice(bytes.len())?;
    }
    let (mut text, encoding, had_errors) = UTF_8.decode(bytes);
    if had_errors && encoding == UTF_8 {
        afford(text.len() as u64)?;
        text = with_no_break_spaces(&text, bytes).into();
    }
    if text.chars().take(SNIFFED).any(|c| c == '\0') {
        thrice(text.len())?;
        text = without_nuls(&text).ok_or(Cause::Binary)?.into();
    }
    let is_binary = |c: char| c < ' ' && !matches!(c, '\t' | '\n' | '\r' | '\x0c' | '\x1a');
    if text.chars().take(SNIFFED).any(is_binary) {
        return Err(Cause::Binary);
    }
    if text.chars().all(|c| c != '\r' && plain(c) == Some(c)) {
        return Ok(text);
    }
    afford(text.len() as u64)?;
    let mut tidy = String::with_capacity(text.len());
    for line in text.split('\n') {
        // A file converted twice ends its lines in CR CR LF.
        tidy.extend(line.trim_end_matches('\r').chars().filter_map(plain));
        tidy.push('\n');
    }
    tidy.pop();
    Ok(tidy.into())
}

/// Whether a character is a letter or a digit, or may have been an accented letter.
pub(super) fn may_be_letter(c: char) -> bool {
    c.is_alphanumeric() || c == UNDECODED
}

/// What could not be decoded is the likeliest reason why `text` holds no sound maze.
pub(super) fn blame(text: &str, fault: Fault) -> Fault {
    match (&fault.cause, text.lines().position(|line| line.contains(UNDECODED))) {
        (
            Cause::NotUtf8 | Cause::TooManyCells { .. } | Cause::TextMemory(_) | Cause::Maze(_),
            _,
        )
        | (_, None) => fault,
        (_, Some(line)) => Cause::NotUtf8.at(line + 1),
    }
}

/// Puts a space wherever it was the byte A0 that could not be decoded.
fn with_no_break_spaces(text: &str, bytes: &[u8]) -> String {
    let mut were_spaces = bytes.utf8_chunks().flat_map(|chunk| {
        let invalid = Some(chunk.invalid()).filter(|it| !it.is_empty());
        chunk.valid().matches(UNDECODED).map(|_| false).chain(invalid.map(|it| it == b"\xa0"))
    });
    let restore = |c| if c == UNDECODED && were_spaces.next() == Some(true) { ' ' } else { c };
    let mut restored = String::with_capacity(text.len());
    restored.extend(text.chars().map(restore));
    restored
}

/// Keeps each character that stands alone between NULs. Any other is half of a character of UTF-16
/// that is not ASCII. `None` if over a quarter of the text is like that.
fn without_nuls(text: &str) -> Option<String> {
    let (mut kept, mut alone) = (String::with_capacity(text.len()), 0);
    let inner = text.strip_prefix('\0').unwrap_or(text);
    for piece in inner.split_terminator('\0') {
        match piece.chars().count() {
            0 => kept.push(UNDECODED),
            1 => {
                kept.push_str(piece);
                alone += 1;
            }
            _ => kept.extend(piece.chars().map(|c| if "\r\n".contains(c) { c } else { UNDECODED })),
        }
    }
    (8 * alone > 3 * text.chars().count()).then_some(kept)
}

/// The character that a writer meant, or `None` for one that takes no room.
fn plain(c: char) -> Option<char> {
    match c {
        '\r' | '\u{2028}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\x0c' | '\x1a' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        // Full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    }
}
