//! The size, a matrix of the walls on the right of the rooms, and one of the walls below them.

use super::{Cause, Dialect, EAST, NORTH, Records, SOUTH, WEST};
use crate::load::text::{Claim, Line, Page, afford, fields, header, unlike};

pub(in crate::load::text) fn claim(page: Page) -> Result<Claim, Cause> {
    let size = |line: &Line| Some((line.number, header::numbers(line.text)?));
    let Some((above, Ok([rows, cols]))) =
        page.sample.iter().find_map(size).map(|(at, it)| (at, <[u64; 2]>::try_from(it)))
    else {
        return Err(unlike("no line gives the numbers of rows and columns"));
    };
    let lines = page.lines[above..].iter().filter(|line| !line.is_blank());
    let lines = lines
        .take_while(|line| line.text.trim_start_matches([' ', '\t', '"']).starts_with(['0', '1']));
    let found = lines.clone().count();
    if found == 0 || found as u64 != rows.saturating_mul(2) {
        return Err(unlike(format!("it has {found} rows of 0 and 1, not twice {rows}")));
    }
    // Two rows that grow by doubling, the records and the maze.
    if let Err(cause) = afford(rows.saturating_mul(cols).min(page.text.len() as u64) * 6) {
        return Ok(Claim::whole(|| Err(cause.into())));
    }
    let mut matrices = Vec::new();
    for line in lines {
        let bits = fields::split(line.text).filter(|it| !it.is_empty());
        let row = bits.map(|it| ["0", "1"].iter().position(|bit| *bit == it).map(|bit| bit == 1));
        let row = row.collect::<Option<Vec<_>>>().filter(|row| row.len() as u64 == cols);
        let why = || unlike(format!("line {} does not have {cols} values of 0 or 1", line.number));
        matrices.push(row.ok_or_else(why)?);
    }

    let (rows, cols) = (found / 2, matrices[0].len());
    // The gaps in the last column and in the last row of each matrix.
    let [right, below] = [&matrices[..rows], &matrices[rows..]].map(|matrix| {
        let in_column = matrix.iter().filter(|row| !row[cols - 1]).count();
        [in_column, matrix[rows - 1].iter().filter(|&&wall| !wall).count()]
    });
    let are_two_mazes = rows.min(cols) > 4 && right[1] + below[0] <= 2;
    if !page.is_named() && (right[0] + below[1] > 2 || are_two_mazes) {
        return Err(unlike("its matrices do not close the right and the bottom, one each"));
    }
    Ok(Claim::whole(move || {
        let (right, below) = matrices.split_at(rows);
        let records = Records::new(page.loader, [rows, cols], |row, col| {
            let sides = [
                (NORTH, row == 0 || below[row - 1][col]),
                (EAST, right[row][col]),
                (SOUTH, below[row][col]),
                (WEST, col == 0 || right[row][col - 1]),
            ];
            sides.into_iter().filter(|it| it.1).map(|it| it.0).sum()
        })?;
        let (maze, clues) = records.build(|_| None)?;
        Ok(clues.settle(Dialect::Twomatrices, maze))
    }))
}
