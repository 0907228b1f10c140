//! An answer with the searches of several solvers, as our own files have them.

use super::{Answer, Form, Reader};
use crate::{Message, message::message};

pub(super) const MOST: usize = 64;

pub(super) fn too_many() -> Message {
    message!(Limit: "it has more than {MOST} searches; hand in only those that were asked for")
}

/// The searches of the solvers that count, or all if it has none of those.
pub(super) fn answer(reader: &Reader, mut searches: Vec<(String, Form)>) -> Option<Answer> {
    let counts = |(name, _): &(String, Form)| reader.solvers.iter().any(|it| it.name() == name);
    if searches.iter().any(counts) {
        searches.retain(counts);
    }
    let named = |(name, form)| (format!("its search {name:.40}"), form);
    let forms: Vec<_> = searches.into_iter().map(named).collect();
    (!forms.is_empty()).then_some(Answer { forms, note: None })
}
