//! Enums whose variants have names that users type, and the error for text that is not a value.

/// Text that does not spell a value. The message says what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);

/// Declares a public enum with `ALL`, `name`, `Display` and `FromStr`, from one list of variants.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $type {
            /// Every variant.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name on the command line and in files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::names::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| {
                    let names = $crate::names::join(Self::ALL, ", ");
                    $crate::names::ParseError(format!("unknown {} {text:?}; use one of {names}", $what))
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

/// A number and its noun: `1 step`, `20 steps`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number for reading. From six digits up, commas set off the thousands.
pub(crate) fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if digits.len() >= 6 {
        for comma in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert(comma, ',');
        }
    }
    digits
}

/// The items without repeats, in the order in which each first stands.
pub(crate) fn distinct<T: PartialEq + Clone>(items: &[T]) -> Vec<T> {
    let firsts = items.iter().enumerate().filter(|&(place, item)| !items[..place].contains(item));
    firsts.map(|(_, item)| item.clone()).collect()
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
