//! Finding a table of costs among titles, notes and labels, and laying it over a maze.

use std::{collections::HashSet, path::PathBuf};

use super::{Cause, Fault, Line, Loader, Syntax, Value};
use crate::{
    load::{
        LoadError, afford,
        text::{MOST_LINES, wrappers::lines_of},
    },
    maze::{Coord, Geometry, Maze},
};

/// A first row or column that counts up through this many values may be labels.
const FEWEST_LABELS: usize = 3;
/// The bytes for a row, and for a value in the table and then in the maze.
const PER_ROW: u64 = 64;
const PER_VALUE: u64 = 26;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub values: Vec<Value>,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    /// Without labels and empty margins. There is at least one.
    pub rows: Vec<Row>,
    /// Whether the line above them has a name for each column, or for all but one.
    is_headed: bool,
}

/// A table of costs that is still to be laid over a maze.
#[derive(Clone, Debug)]
pub(crate) struct CostTable {
    name: PathBuf,
    table: Table,
}

impl CostTable {
    pub(in crate::load) fn read(loader: &Loader, name: PathBuf, text: &str) -> Result<Self, Fault> {
        // Here the maze has the walls.
        Ok(Self { name, table: Table::find(&Loader { wall: None, ..*loader }, text)? })
    }

    /// The maze with these costs. A solid cell needs none.
    pub fn lay_over(&self, maze: Maze) -> Result<Maze, LoadError> {
        self.table.lay_over(maze).map_err(|fault| fault.in_file(&self.name.to_string_lossy()))
    }
}

impl Table {
    pub fn find(loader: &Loader, text: &str) -> Result<Self, Fault> {
        let lines = row_texts(text)?;
        let syntax = Syntax::of(loader, &lines);
        let is_row = |line: &Line| matches!(syntax.share(line), (good, all) if 2 * good > all);
        let (first, last) = lines
            .iter()
            .position(is_row)
            .zip(lines.iter().rposition(is_row))
            .ok_or(Cause::NoCosts)?;
        let width = syntax.share(&lines[last]).1;
        // A line as wide as the table is a damaged row, and no heading, if it has a value or repeats a field.
        let is_damaged = |line: &&Line| {
            let (good, all) = syntax.share(line);
            let names =
                || syntax.fields(line.text).filter(|it| !it.is_empty()).collect::<HashSet<_>>();
            all == width
                && (syntax.separator.is_some() || !line.is_note())
                && (good > 0 || names().len() < all)
        };
        let first = first - lines[..first].iter().rev().take_while(is_damaged).count();
        let last = last + lines[last + 1..].iter().take_while(is_damaged).count();
        let (above, lines) = (lines[..first].last(), &lines[first..=last]);
        loader.allow(lines.len(), width)?;
        let (values, decimal) = syntax.survey(lines);
        afford(PER_ROW * lines.len() as u64 + PER_VALUE * values)?;

        let rows = lines.iter().map(|line| syntax.row(line, decimal)).collect::<Result<_, _>>()?;
        let names = above.filter(|_| syntax.separator.is_some()).map_or(0, |it| syntax.share(it).1);
        let mut table = Self { rows, is_headed: names > 1 && (width - 1..=width).contains(&names) };
        let heading = above.filter(|_| table.is_headed && names < width);
        table.drop_labels(
            heading.and_then(|it| syntax.fields(it.text).position(|name| !name.is_empty())),
        );
        Ok(table)
    }

    pub fn may_number_columns(&self) -> bool {
        let values = &self.rows[0].values;
        values.len() >= FEWEST_LABELS && counts_from(values.iter().copied()) == Some(0.0)
    }

    pub fn may_number_rows(&self) -> bool {
        let first = counts_from(first_column(&self.rows));
        self.rows.len() >= FEWEST_LABELS
            && (first == Some(0.0) || self.is_headed && first == Some(1.0))
    }

    /// Drops an empty margin, a first row that gives the size, and the numbers of a data frame's rows
    /// and columns. A heading of names is not among the rows, and begins in the field `named_from`.
    fn drop_labels(&mut self, named_from: Option<usize>) {
        let margin = |row: &Row| row.values.iter().take_while(|&&it| it == Value::Empty).count();
        let skip = self.rows.iter().map(margin).min().unwrap_or(0);
        self.drop_columns(skip);
        let [header, below @ ..] = &self.rows[..] else { return };
        let Some(widest) = below.iter().map(|row| row.values.len()).max() else { return };
        let numbers = |skip| counts_from(header.values.iter().copied().skip(skip));
        // A data frame that is printed has no field in its corner.
        let is_numbered = margin(header) == 1 && numbers(1).is_some()
            || header.values.len() + 1 == widest && widest > 2 && numbers(0) == Some(0.0);
        let size = [below.len(), widest].map(|side| Value::Cost(side as f64));
        if is_numbered && counts_from(first_column(below)).is_some() {
            self.rows.remove(0);
            self.drop_columns(1);
        } else if named_from == Some(skip + 1) && counts_from(first_column(&self.rows)).is_some() {
            self.drop_columns(1);
            self.is_headed = false;
        } else if widest != 2 && header.values == size {
            self.rows.remove(0);
        }
    }

    fn drop_columns(&mut self, count: usize) {
        self.rows.iter_mut().for_each(|row| drop(row.values.drain(..count)));
    }

    fn lay_over(&self, maze: Maze) -> Result<Maze, Fault> {
        let height = maze.size().rows as usize;
        let is_numbered = self.rows.len() == height + 1 && self.may_number_columns();
        let rows = &self.rows[usize::from(is_numbered)..];
        if rows.len() != height {
            let at_fault = &rows[height.min(rows.len() - 1)];
            return Err(Cause::CostRows { maze: maze.size(), found: rows.len() }.at(at_fault.line));
        }
        for (row, &Row { line, ref values }) in (0..).zip(rows) {
            let (needed, found) = (maze.grid().row_len(row), values.len());
            let misfit = || Cause::CostColumns { needed: needed as usize, found }.at(line);
            for cell in (0..needed).map(|col| Coord::new(row, col)).filter(|&it| !maze.is_solid(it))
            {
                let value = values.get(cell.col as usize).ok_or_else(misfit)?;
                value.cost(cell).map_err(|cause| cause.at(line))?;
            }
            if found > needed as usize {
                return Err(misfit());
            }
        }
        let cost = |cell: Coord| rows[cell.row as usize].values[cell.col as usize].cost(cell);
        Ok(maze.with_costs(|cell| cost(cell).unwrap_or(1.0))?)
    }
}

/// The lines that are not blank. In a list of lists, as a program prints it, each list is a line.
fn row_texts(text: &str) -> Result<Vec<Line<'_>>, Cause> {
    let lines = lines_of(text.lines())?;
    let rows = text.lines().zip(lines).flat_map(|(text, line)| {
        let lists = text.split(']').filter_map(|part| Some(part.rsplit_once('[')?.1));
        let whole = (!text.contains('[')).then_some(line.text);
        lists.chain(whole).map(move |text| Line { text, ..line })
    });
    let rows: Vec<_> = rows.filter(|line| !line.is_blank()).take(MOST_LINES + 1).collect();
    if rows.len() > MOST_LINES { Err(Cause::TooMany(MOST_LINES, "rows")) } else { Ok(rows) }
}

fn first_column(rows: &[Row]) -> impl Iterator<Item = Value> {
    rows.iter().map(|row| row.values.first().copied().unwrap_or(Value::Empty))
}

/// The first of the values, if each is a number and one more than the one before.
fn counts_from(mut values: impl Iterator<Item = Value>) -> Option<f64> {
    let Value::Cost(first) = values.next()? else { return None };
    values.zip(1..).all(|(it, place)| it == Value::Cost(first + f64::from(place))).then_some(first)
}
