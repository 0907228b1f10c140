//! Tables of costs: a number for each cell, between any usual separator, or packed digits.

mod syntax;
mod table;

use syntax::{Syntax, Value};
pub(crate) use table::CostTable;
use table::{Row, Table};

use super::{
    Cause, Claim, Dialect, Fault, Line, Loader, Page, Reading, header,
    marks::{Marks, Role},
    page::{commonest, usual_width},
    unlike,
};
use crate::{
    load::{
        clues::{Clues, EndMark},
        doubt::About,
    },
    maze::{Coord, Maze},
    message::message,
};

/// Numbers are taken for costs only if they are too many kinds for a wall, a floor and marks, and
/// something shows that they are a maze: solid cells, both ends, or digits without separators.
pub(super) fn claim(page: Page) -> Result<Claim, Cause> {
    if page.is_named() {
        return Ok(Claim::whole(move || read(page)));
    }
    if !page.sample.iter().any(|line| line.text.bytes().any(|byte| byte.is_ascii_digit())) {
        return Err(unlike("it has no numbers"));
    }
    let plain = Loader::default();
    let syntax = Syntax::of(&plain, page.sample);
    let is_row = |line: &&Line| matches!(syntax.share(line), (good, all) if good == all && all > 2);
    let width = usual_width(page.sample.iter().filter(is_row).map(|line| syntax.share(line).1));
    let rows = page.sample.iter().filter(is_row).filter(|line| syntax.share(line).1 == width);
    let fields = commonest(rows.clone().flat_map(|row| syntax.fields(row.text)));
    let count = |test: &dyn Fn(&str, Value) -> bool| {
        let passed =
            fields.iter().filter(|it| syntax.value(it.0).is_some_and(|value| test(it.0, value)));
        passed.map(|it| it.1).collect::<Vec<_>>()
    };
    let numbers = count(&|field, value| matches!(value, Value::Cost(_)) && field != ".");
    let total = |counts: &[usize]| counts.iter().sum::<usize>();
    let (solid, all) = (total(&count(&|_, it| it == Value::Solid)), total(&count(&|_, _| true)));
    let others = total(numbers.get(1..).unwrap_or_default());
    let has_zero = !count(&|_, it| it == Value::Cost(0.0)).is_empty();
    let is_varied = match solid {
        0 => !has_zero && numbers.len() > 3 && 4 * (others - numbers[1]) > all,
        _ => others > 2 || !count(&|field, it| it == Value::Solid && field.len() > 1).is_empty(),
    };
    let has_ends = count(&|_, it| matches!(it, Value::End(_))).len() == 2;
    if rows.clone().count() < 2 || !is_varied || 2 * total(&numbers) <= all - solid {
        return Err(unlike("it has no rows of varied numbers"));
    } else if solid == 0 && !has_ends && (syntax.separator.is_some() || all < 16) {
        return Err(unlike("no wall or end shows that its numbers are a maze"));
    } else if page.loader.wall.is_some() && solid == 0 {
        return Err(unlike("its walls are named, so that its other values are floor"));
    }
    let above = rows.clone().next().map_or(0, |row| row.number - 1);
    let lines = rows.map(|row| (row.number, 1.0)).chain(header::shares(&page.sample[..above]));
    Ok(Claim::lines(lines.collect(), move || {
        let mut reading = read(page)?;
        reading.notes.push(message!(Doubt: "the numbers are read as costs"));
        let text = message!(Doubt: "0 is read as a cost; pass ", Dialect = "costs",
            ", and name any numbers that are wall with ", Wall);
        reading.doubts.extend(has_zero.then(|| About::Walls.doubt(None, text)));
        Ok(reading)
    }))
}

/// Reads a table that is a maze of tiles.
fn read(Page { loader, text, .. }: Page) -> Result<Reading, Fault> {
    let table = Table::find(loader, text)?;
    let (rows, cols) = (&table.rows, table.rows[0].values.len());
    let size = loader.allow(rows.len(), cols)?;
    let (mut clues, mut marks) = (Clues::default(), Marks::default());
    for (row, &Row { line, ref values }) in (0..).zip(rows) {
        if values.len() != cols {
            return Err(Cause::CostsRagged { first: cols, found: values.len() }.at(line));
        }
        for (cell, &value) in (0..).map(|col| Coord::new(row, col)).zip(values) {
            match value {
                Value::Solid => {}
                Value::End(letter) => {
                    marks.add(Role::of_letter(letter), letter, EndMark { cell, line: Some(line) })
                }
                _ => _ = value.cost(cell).map_err(|cause| cause.at(line))?,
            }
        }
    }
    marks.hand_to(&mut clues)?;
    let text = match (table.may_number_columns(), table.may_number_rows()) {
        (true, _) => Some(
            "this row counts up from 0, and is read as costs; remove it if it numbers the columns",
        ),
        (_, true) => Some(
            "the first column counts up, and is read as costs; remove it if it numbers the rows",
        ),
        _ => None,
    };
    clues.doubts.extend(text.map(|text| About::Walls.doubt(rows[0].line, text)));
    let value = |cell: Coord| rows[cell.row as usize].values[cell.col as usize];
    let maze = Maze::tiles(size, |cell| value(cell) == Value::Solid)?;
    let maze = maze.with_costs(|cell| value(cell).cost(cell).unwrap_or(1.0))?;
    Ok(clues.settle(Dialect::Costs, maze))
}
