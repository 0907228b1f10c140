//! Our own JSON as an answer: the path or the trace of each of its searches.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Answer, Axes, Form, Reader, Spot, searches};
use crate::{AnswerKind, Message, load::is_our_json, message::message};

#[derive(Deserialize)]
struct Document {
    #[serde(default)]
    searches: BTreeMap<String, Found>,
}

#[derive(Deserialize)]
struct Found {
    explored: u64,
    path: Option<Vec<[u32; 2]>>,
    trace: Option<Vec<[u32; 2]>>,
}

/// `None` if the text is not our JSON.
pub(super) fn read(reader: &Reader, text: &str) -> Option<Result<Answer, Message>> {
    is_our_json(text).then(|| {
        let damaged = |error| message!(Input: "its JSON is damaged ({error}); save it again");
        let Document { searches } = serde_json::from_str(text).map_err(damaged)?;
        if searches.len() > searches::MOST {
            return Err(searches::too_many());
        }
        let form = |(name, Found { explored, path, trace })| {
            let listed = |cells: Vec<[u32; 2]>| Form::Cells {
                cells: cells.iter().map(|it| Spot::new(it[0].into(), it[1].into())).collect(),
                axes: Axes::RowAndCol,
            };
            let form = match reader.kind {
                AnswerKind::Path => path.map_or(Form::NoWay, listed),
                _ => trace.map_or(Form::Count(explored), listed),
            };
            (name, form)
        };
        let mut searches: Vec<(String, _)> = searches.into_iter().map(form).collect();
        searches.sort_by_key(|(name, _)| reader.solvers.iter().position(|it| it.name() == name));
        searches::answer(reader, searches).ok_or_else(|| {
            message!(Input: "its JSON has a maze, but no search; save it with `mazerender render`")
        })
    })
}
