//! JSON with an object for each room, which has a field for each side.

use serde_json::Value;

use super::{ALL_SIDES, Cause, Dialect, Fault, Loader, Reading, Records};
use crate::{
    load::{
        afford,
        clues::EndMark,
        doubt::About,
        json,
        text::{Claim, Page, unlike},
    },
    maze::{Coord, Size},
};

/// The names of each side, clockwise from the top.
const SIDES: [&[&str]; 4] = [
    &["north", "top", "up", "n"],
    &["east", "right", "e"],
    &["south", "bottom", "down", "s"],
    &["west", "left", "w"],
];
const STARTS: [&str; 5] = ["start", "entrance", "entry", "begin", "source"];
const TARGETS: [&str; 5] = ["goal", "end", "exit", "target", "finish"];
/// How far into a file the first room must be.
const SNIFFED: usize = 4096;

/// Whether the text begins like JSON that names all four sides, or gives each room its `walls`.
pub(in crate::load) fn names_sides(text: &str) -> bool {
    let head: String = text.chars().take(SNIFFED).collect();
    let keys = head.split(':').filter_map(|it| it.trim_end().strip_suffix('"')?.rsplit_once('"'));
    let keys: Vec<_> = keys.map(|it| it.1).collect();
    let sides = keys.iter().filter_map(|key| side(key)).fold(0, |all, side| all | side);
    head.contains('{')
        && (sides == ALL_SIDES || keys.iter().filter(|&&it| it == "walls").count() > 1)
}

pub(in crate::load::text) fn claim(page: Page) -> Result<Claim, Cause> {
    if !page.is_named() && !names_sides(page.text) {
        return Err(unlike("it has no JSON fields for the four sides"));
    }
    Ok(Claim::whole(move || {
        afford(parsed_bytes(page.text))?;
        read(page.loader, &json::parse_from(page.text, &['{', '['])?)
    }))
}

/// The most bytes that the text takes as a [`Value`], by its fields, items and containers.
fn parsed_bytes(text: &str) -> u64 {
    let bytes = |byte| match byte {
        b':' => 200,
        b',' => 150,
        b'{' | b'[' => 300,
        _ => 2,
    };
    text.bytes().map(bytes).sum()
}

fn read(loader: &Loader, root: &Value) -> Result<Reading, Fault> {
    let list = rooms_in(root).ok_or_else(|| unlike("no list holds an object for each room"))?;
    let mut rooms = Vec::new();
    for (outer, item) in list.iter().enumerate() {
        let row = item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice);
        for (inner, room) in row.iter().enumerate() {
            let by_index = item.is_array().then_some([outer, inner]);
            let record = by_index.or_else(|| place(room)).zip(sides(room));
            rooms.push((record.ok_or(Cause::BadObject(rooms.len() + 1))?, room));
        }
    }
    let listed: Vec<_> = rooms.iter().map(|it| it.0).collect();
    let mut records = Records::gather(loader, &listed)?;
    // The inner lists may be columns.
    let mut is_turned = false;
    if records.disputes().next().is_some() {
        let turned: Vec<_> = listed.iter().map(|&([a, b], sides)| ([b, a], sides)).collect();
        let turned = Records::gather(loader, &turned)?;
        is_turned = turned.disputes().next().is_none();
        records = if is_turned { turned } else { records };
    }
    // `true` is whatever most of the outer wall is.
    let Size { rows, cols } = records.size;
    let top = (0..cols as usize).filter(|&col| records.has(0, col, super::NORTH)).count();
    let left = (0..rows as usize).filter(|&row| records.has(row, 0, super::WEST)).count();
    if 2 * (top + left) < rows as usize + cols as usize {
        records.walls.iter_mut().for_each(|walls| *walls ^= ALL_SIDES);
    }

    let (maze, mut clues) = records.build(|_| None)?;
    let mark = |place: [usize; 2]| {
        let [row, col] = place.map(|it| it.try_into().unwrap_or(u32::MAX));
        EndMark { cell: Coord::new(row, col), line: None }
    };
    let ends =
        [(STARTS, &mut clues.starts, About::Start), (TARGETS, &mut clues.targets, About::Target)];
    for (names, marks, about) in ends {
        let flagged = rooms.iter().filter(|it| field(it.1, &names) == Some(&Value::Bool(true)));
        marks
            .extend(flagged.map(|&(([a, b], _), _)| mark(if is_turned { [b, a] } else { [a, b] })));
        marks.sort_by_key(|mark| mark.cell);
        let Some(end) = field(root, &names).filter(|it| !it.is_null()) else { continue };
        let pair = serde_json::from_value::<[usize; 2]>(end.clone()).ok();
        *marks = place(end).or(pair).map(mark).into_iter().collect();
        let doubt = match pair {
            Some([a, b]) if a != b && a.max(b) < rows.min(cols) as usize => {
                format!("[{a}, {b}] is read as row and column, but may be x and y")
            }
            Some([a, b]) if a >= rows as usize || b >= cols as usize => {
                *marks = vec![mark([b, a])];
                continue;
            }
            _ if marks.is_empty() => format!("the field for the {} is not read", names[0]),
            _ => continue,
        };
        clues.doubts.push(about.doubt(None, doubt));
    }
    Ok(clues.settle(Dialect::Objects, maze))
}

/// The first list of rooms, or of lists of them.
fn rooms_in(value: &Value) -> Option<&Vec<Value>> {
    match value {
        Value::Array(list) => {
            let first = list.first()?;
            sides(first.get(0).unwrap_or(first)).map(|_| list)
        }
        Value::Object(fields) => fields.values().find_map(rooms_in),
        _ => None,
    }
}

/// The sides that are `true` or 1, in the room itself or in its `walls`.
fn sides(room: &Value) -> Option<u8> {
    let is_set = |it: &Value| it.as_bool().or(it.as_u64().filter(|&it| it < 2).map(|it| it == 1));
    let found: Vec<_> = match field(room, &["walls"]).unwrap_or(room) {
        Value::Array(clockwise) if room.is_object() && clockwise.len() == 4 => {
            [1, 2, 4, 8].into_iter().zip(clockwise).collect()
        }
        fields => fields.as_object()?.iter().filter_map(|it| Some((side(it.0)?, it.1))).collect(),
    };
    let (mut named, mut set) = (0, 0);
    for (side, value) in found {
        named |= side;
        set |= side * u8::from(is_set(value)?);
    }
    (named == ALL_SIDES).then_some(set)
}

/// The bit of the side that a key such as `top` or `hasNorthWall` names.
fn side(key: &str) -> Option<u8> {
    let name = ["_", "-", "has", "wall"].iter().fold(key.to_lowercase(), |it, x| it.replace(x, ""));
    SIDES.iter().position(|names| names.contains(&name.as_str())).map(|side| 1 << side)
}

fn place(value: &Value) -> Option<[usize; 2]> {
    let number = |names: &[&str]| {
        field(value, names)?.to_string().trim_matches('"').trim_end_matches(".0").parse().ok()
    };
    Some([number(&["row", "r", "y"])?, number(&["col", "column", "c", "x"])?])
}

/// The field with one of these names, in any case, and with or without `is` before it.
fn field<'a>(object: &'a Value, names: &[&str]) -> Option<&'a Value> {
    let is_named = |key: &str| {
        let key = key.trim_start_matches("is").trim_start_matches('_');
        names.iter().any(|name| name.eq_ignore_ascii_case(key))
    };
    object.as_object()?.iter().find(|(key, _)| is_named(key)).map(|it| it.1)
}
