//! Cutting a text into numbers, words and signs. Later passes turn some of them into cells and moves.

use super::{
    Axes, Spot,
    moves::{Move, direction},
};

/// A larger number is read as this one, which lies outside every maze.
const LARGEST: i64 = 999_999_999_999;

const LATEX: [(&str, char); 4] =
    [("\\uparrow", '↑'), ("\\rightarrow", '→'), ("\\downarrow", '↓'), ("\\leftarrow", '←')];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    Number(i64),
    Fraction,
    Word(&'a str),
    Sign(char),
    /// The end of a line.
    Break,
    Cell(Spot, Axes),
    /// What is written like a cell, and is none.
    Broken,
    Move(Move),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    /// Whether no space parts it from the token before. The first of a line never is.
    pub is_glued: bool,
    /// From 1.
    pub line: u32,
}

impl Token<'_> {
    pub fn number(&self) -> Option<i64> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub fn is_sign(&self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if signs.contains(sign))
    }

    /// Whether it is one of these words, in any letter case.
    pub fn is_word(&self, words: &[&str]) -> bool {
        matches!(self.kind, Kind::Word(word) if words.iter().any(|it| it.eq_ignore_ascii_case(word)))
    }
}

/// The tokens, without the numbers of a numbered list. The last is a [`Kind::Break`].
pub(super) fn of(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(text.len() / 2 + 1);
    for (line, text) in (1..).zip(text.lines()) {
        let first = tokens.len();
        scan(text, line, &mut tokens);
        drop_numbering(&mut tokens, first);
        tokens.push(Token { kind: Kind::Break, is_glued: false, line });
    }
    tokens
}

fn scan<'a>(text: &'a str, line: u32, tokens: &mut Vec<Token<'a>>) {
    // `^>v<` are arrows only where nothing else is written after the line's label.
    let labelled = text.rfind(':').map_or(text, |colon| &text[colon + 1..]);
    let is_arrow = |c| "^>v<V".contains(c);
    let has_arrows = labelled.chars().all(|c| is_arrow(c) || " \t,\"'`[]0123456789".contains(c))
        && labelled.contains(['^', 'v', 'V', '<', '>'])
        && (labelled.contains(['^', 'v', 'V']) || !labelled.contains(|c: char| c.is_ascii_digit()))
        && labelled.trim() != ">";
    let (mut rest, mut is_glued) = (text, false);
    while let Some(first) = rest.chars().next() {
        let before = text[..text.len() - rest.len()].chars().next_back();
        let is_minus = matches!(first, '-' | '−')
            && rest[first.len_utf8()..].starts_with(|c: char| c.is_ascii_digit())
            && before.is_none_or(|it| !it.is_alphanumeric() && !")]-".contains(it));
        let (kind, len) = match first {
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if has_arrows && rest.len() <= labelled.len() && is_arrow(first) => {
                let arrow = ['↑', '→', '↓', '←', '↓']["^>v<V".find(first).unwrap_or(0)];
                (Some(Kind::Sign(arrow)), 1)
            }
            _ if first.is_ascii_digit() || is_minus => number(rest),
            'n' if let Some((inner, len)) = numpy_scalar(rest) => (number(inner).0, len),
            '"' | '\'' if let Some(len) = quoted_number(rest) => (number(&rest[1..]).0, len),
            '\\' if let Some(&(name, arrow)) = LATEX.iter().find(|it| rest.starts_with(it.0)) => {
                (Some(Kind::Sign(arrow)), name.len())
            }
            // A command of LaTeX, or a line end that was left escaped.
            '\\' if !rest.starts_with("\\boxed") => (None, 1 + command(&rest[1..])),
            _ if first.is_alphabetic() => {
                let len = word(rest);
                (Some(Kind::Word(&rest[..len])), len)
            }
            _ => (Some(Kind::Sign(first)), first.len_utf8()),
        };
        tokens.extend(kind.map(|kind| Token { kind, is_glued, line }));
        (rest, is_glued) = (&rest[len..], kind.is_some());
    }
}

/// A whole number, which may be written `3.0` or `3.0e+00`, or a fraction; and its length.
fn number(text: &str) -> (Option<Kind<'static>>, usize) {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let unsigned = text.trim_start_matches(['-', '−']);
    let (whole, rest) = unsigned.split_at(digits(unsigned));
    let decimals = rest.strip_prefix('.').map_or("", |rest| &rest[..digits(rest)]);
    let len = text.len() - rest.len() + decimals.len() + usize::from(!decimals.is_empty());
    // `3E-2S` is two runs of moves.
    let signs: &[char] = if decimals.is_empty() { &['+'] } else { &['+', '-'] };
    let power = text[len..].strip_prefix(['e', 'E']).and_then(|it| it.strip_prefix(signs));
    if let Some(end) = power.map(digits).filter(|&it| it > 0).map(|it| len + 2 + it)
        && let Ok(value) = text[..end].parse::<f64>()
    {
        let whole = Kind::Number((value as i64).clamp(-LARGEST, LARGEST));
        return (Some(if value.fract() == 0.0 { whole } else { Kind::Fraction }), end);
    }
    let size = whole.parse().map_or(LARGEST, |size: i64| size.min(LARGEST));
    let kind = match decimals.bytes().all(|digit| digit == b'0') {
        true => Kind::Number(if unsigned.len() < text.len() { -size } else { size }),
        false => Kind::Fraction,
    };
    (Some(kind), len)
}

/// The length of the `"3"` at the start.
fn quoted_number(text: &str) -> Option<usize> {
    let (quote, inner) = text.split_at(1);
    let len = inner.starts_with(|c: char| c.is_ascii_digit()).then(|| number(inner).1)?;
    inner[len..].starts_with(quote).then_some(len + 2)
}

/// The number in `np.int64(3)`, and the length of the whole.
fn numpy_scalar(text: &str) -> Option<(&str, usize)> {
    let rest = text.strip_prefix("np.")?.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let inner = rest.strip_prefix('(')?;
    let after = inner.trim_start_matches(|c: char| c.is_ascii_digit() || ".-".contains(c));
    (after.starts_with(')') && after.len() < inner.len())
        .then(|| (inner, text.len() - after.len() + 1))
}

fn command(text: &str) -> usize {
    if text.starts_with('n') { 1 } else { text.bytes().take_while(u8::is_ascii_lowercase).count() }
}

/// The length of the word at the start. An apostrophe or an abbreviation's stop does not end it.
fn word(text: &str) -> usize {
    let letters = |text: &str| text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
    if text.starts_with("e.g") || text.starts_with("i.e") {
        return 3;
    }
    let len = letters(text);
    match text[len..].strip_prefix(['\'', '’']).filter(|rest| letters(rest) > 0) {
        Some(rest) => text.len() - rest.len() + letters(rest),
        None => len,
    }
}

/// Removes the `1.`, `2)`, `3:`, `d)` and `Step 4` from the line that begins at `first`.
fn drop_numbering(tokens: &mut Vec<Token>, first: usize) {
    let is_lettered = matches!(&tokens[first..], [Token { kind: Kind::Word(word), .. }, stop, _, ..]
        if word.len() == 1 && stop.is_glued && stop.is_sign(")"));
    let (mut kept, mut place, mut last) = (first, first + 2 * usize::from(is_lettered), None);
    while place < tokens.len() {
        let before = tokens[first..kept].last();
        let [stop, next] = [1, 2].map(|ahead| tokens.get(place + ahead));
        let has_stop = stop.is_some_and(|it| it.is_glued && it.is_sign(".):"));
        let is_numbering = tokens[place].number().is_some_and(|number| {
            let is_in_place = (kept - first < 8
                && tokens[first..kept].iter().all(|it| it.is_sign("-*#>")))
                || last.is_some_and(|last| number == last + 1 && !before.is_some_and(is_in_pair))
                || (number <= 1 && before.is_some_and(|it| it.is_sign(":")));
            // In `step 3 right` the number may count the moves.
            let is_of_step = before.is_some_and(|it| it.is_word(&["step"]))
                && stop.and_then(direction).is_none()
                && !(stop.is_some_and(|it| it.is_sign(",")) && next.is_some_and(|it| it.is_glued));
            is_of_step || (has_stop && next.is_some_and(|it| !it.is_glued) && is_in_place)
        });
        if is_numbering {
            last = tokens[place].number();
            place += 1 + usize::from(has_stop);
        } else {
            tokens[kept] = tokens[place];
            (kept, place) = (kept + 1, place + 1);
        }
    }
    tokens.truncate(kept);
    tokens[first..].iter_mut().take(1).for_each(|it| it.is_glued = false);
}

/// Whether a number after this token may be the second of a cell.
fn is_in_pair(token: &Token) -> bool {
    token.is_sign(",(") || token.number().is_some()
}
