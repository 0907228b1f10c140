//! Enums whose variants have names that users type, the error for text that is not a value, and
//! small helpers for the text of messages.

/// Text that does not spell a value. The message says what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);

/// An enum that [`named_enum`] declared.
pub(crate) trait Named:
    std::fmt::Display + std::str::FromStr<Err = ParseError> + 'static
{
    const NAMES: &[&str];
    const VARIANTS: &[Self];
}

/// Declares a public enum with `ALL`, `name`, `Display` and `FromStr`, from one list of variants.
/// What `all` stands for is promised, so a later variant of another sort goes `beside all`.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
        $(and beside all {
            $($(#[$other_meta:meta])* $other:ident = $other_name:literal,)+
        })?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
            $($($(#[$other_meta])* $other,)+)?
        }

        impl $type {
            /// Every variant, but for any that says that it is not among them.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name on the command line and in files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                    $($(Self::$other => $other_name,)+)?
                }
            }
        }

        impl $crate::names::Named for $type {
            const NAMES: &[&str] = &[$($name,)+ $($($other_name,)+)?];
            const VARIANTS: &[Self] = &[$(Self::$variant,)+ $($(Self::$other,)+)?];
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::names::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let variants = <Self as $crate::names::Named>::VARIANTS;
                let found = variants.iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| {
                    let names = $crate::names::join(variants, ", ");
                    $crate::names::ParseError(if text.contains(',') {
                        format!("name only one {} here, not a list; use one of {names}", $what)
                    } else {
                        format!("unknown {} {text:?}; use one of {names}", $what)
                    })
                })
            }
        }
    };
}
pub(crate) use named_enum;

/// The items as text, with `separator` between them.
pub(crate) fn join(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Two lower-case digits for each byte.
pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A number and its noun: `1 step`, `20 steps`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number for reading. From six digits up, commas set off the thousands.
pub(crate) fn grouped(number: u64) -> String {
    grouped_like(number, number)
}

/// A number that stands in a column or on an axis, with commas if the `largest` there has them.
pub(crate) fn grouped_like(number: u64, largest: u64) -> String {
    let mut digits = number.to_string();
    if largest >= 100_000 {
        for comma in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
            digits.insert(comma, ',');
        }
    }
    digits
}

/// Whether a character drives a terminal, breaks a line, or turns round the text that follows it.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(character, '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text on one line, with each character that drives a terminal or turns text round spelled
/// out, such as `\u{1b}`. A [`Message`](crate::Message) displays like this.
pub fn printable(text: impl ToString) -> String {
    spelled_out(text.to_string(), is_unprintable)
}

/// Like [`printable`], for a field of a CSV, which may hold line feeds and tabs.
pub(crate) fn printable_lines(text: impl ToString) -> String {
    spelled_out(text.to_string(), |it| is_unprintable(it) && !matches!(it, '\n' | '\t'))
}

fn spelled_out(text: String, is_spelled: fn(char) -> bool) -> String {
    if !text.contains(is_spelled) {
        return text;
    }
    let spell =
        |it: char| if is_spelled(it) { it.escape_default().collect() } else { it.to_string() };
    text.chars().map(spell).collect()
}

/// The items without repeats, in the order in which each first stands.
pub(crate) fn distinct<T: PartialEq + Clone>(items: &[T]) -> Vec<T> {
    let mut firsts = Vec::new();
    for item in items {
        if !firsts.contains(item) {
            firsts.push(item.clone());
        }
    }
    firsts
}

/// The first few items, and how many more there are: `a, b, c and 4 more`.
pub(crate) fn a_few(items: impl IntoIterator<Item: ToString>, count: usize) -> String {
    at_most(5, items, count)
}

/// Like [`a_few`], for up to `most` items.
pub(crate) fn at_most(
    most: usize,
    items: impl IntoIterator<Item: ToString>,
    count: usize,
) -> String {
    let more = if count > most { format!(" and {} more", count - most) } else { String::new() };
    join(items.into_iter().take(most), ", ") + &more
}

/// The SHA-256 of the bytes, in hexadecimal.
pub(crate) fn sha256(bytes: &[u8]) -> String {
    hex(&<sha2::Sha256 as sha2::Digest>::digest(bytes))
}
