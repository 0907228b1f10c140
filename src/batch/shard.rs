//! One machine's share of a batch.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::names::ParseError;

/// Shard `index` of `count`: the items with (item − 1) mod `count` = `index` − 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    pub fn is_valid(self) -> bool {
        (1..=self.count).contains(&self.index)
    }

    /// How many of a batch's `items` are this shard's.
    pub fn len(self, items: u64) -> u64 {
        items.checked_sub(self.index.into()).map_or(0, |after| after / u64::from(self.count) + 1)
    }

    /// The index in the batch of the shard's item at `place`, counted from 0.
    pub fn item(self, place: u64) -> u64 {
        place * u64::from(self.count) + u64::from(self.index)
    }

    pub fn has(self, item: u64) -> bool {
        item >= 1 && (item - 1) % u64::from(self.count) + 1 == u64::from(self.index)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_once('/')
            .and_then(|(index, count)| {
                Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
            })
            .filter(|shard| shard.is_valid())
            .ok_or_else(|| {
                ParseError("write a shard as K/N with K from 1 to N, such as 2/4".into())
            })
    }
}
