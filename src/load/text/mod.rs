//! Mazes written as text. Each format has a strict reader, which either declines a [`Page`] and says
//! why, or claims the lines that it gives a meaning to. The chooser ranks the claims.

mod alphabet;
mod costs;
mod fields;
mod grid_lines;
mod header;
mod labels;
mod lineart;
mod lists;
mod markdown;
mod marks;
mod matrix;
mod movingai;
mod pacman;
mod page;
mod records;
mod seen;
mod sheet;
mod strokes;
mod table;
mod tile_rows;
mod tiles;
mod wall_value;
mod wrappers;

pub(crate) use costs::CostTable;
use page::{Claim, Line, Page, Shares};
pub(super) use records::{maz, objects::names_sides};
pub(crate) use strokes::is_stroke;

use super::{Cause, Chooser, Dialect, Fault, Loader, Reading, afford, choose::Offer, decode, json};
use crate::{Message, message::message};

/// Padding may give a grid at most this many cells for each one that is written.
pub(super) const MOST_PADDING: u64 = 64;
const MOST_LINES: usize = 1 << 22;

type Reader = for<'a> fn(Page<'a>) -> Result<Claim<'a>, Cause>;

/// The dialects that each reader reads, and what it takes a file for. The stricter come first, since
/// the first of equals is taken.
const READERS: [(&[Dialect], &str, Reader); 12] = [
    (&[Dialect::Json], "mazerender's JSON", claim_json),
    (&[Dialect::Movingai], "a Moving AI map", movingai::claim),
    (&[Dialect::Objects], "a JSON object for each room", records::objects::claim),
    (&[Dialect::Pyamaze], "a pyamaze table", records::listed::claim_pyamaze),
    (&[Dialect::Twomatrices], "two matrices of walls", records::two_matrices::claim),
    (&[Dialect::Num], "a line of walls for each room", records::listed::claim_num),
    (&[Dialect::Hexwalls], "a hexadecimal digit for each room", records::masks::claim_digits),
    (&[Dialect::Bitmasks], "a bitmask for each room", records::masks::claim_numbers),
    (&[Dialect::Matrix], "a matrix of wall and floor", matrix::claim),
    (&[Dialect::Lineart], "line art", lineart::claim),
    (&[Dialect::Tiles, Dialect::Classroom, Dialect::Pacman], "rows of tiles", tiles::claim),
    (&[Dialect::Costs], "a table of costs", costs::claim),
];

pub(super) fn read(loader: &Loader, bytes: &[u8], chooser: &mut Chooser) -> Result<Reading, Fault> {
    if loader.dialect.map_or_else(|| maz::is_maz(bytes), |it| it == Dialect::Maz) {
        let (name, settings) = ("a micromouse's binary maze".into(), asking_for(Dialect::Maz));
        let read = Box::new(|| maz::read(loader, bytes));
        return chooser.choose(vec![Offer { name, settings, explains: 1.0, read }], || {
            seen::as_named(Dialect::Maz, None)
        });
    }
    let text = decode::text(bytes)?;
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    // Our JSON may have more lines than a drawing can.
    let is_ours = loader.dialect.map_or_else(|| json::is_ours(&text), |it| it == Dialect::Json);
    let marked = if is_ours { "".into() } else { labels::as_marks(&text) };
    let lines = wrappers::lines(&marked)?;
    let page = Page::new(loader, &text, &lines);
    let offers = offers(page, chooser);
    let why = chooser.first_declined();
    let reading = chooser.choose(offers, || match loader.dialect {
        Some(dialect) => seen::as_named(dialect, why),
        None => seen::in_page(page),
    });
    reading.map_err(|fault| if is_ours { fault } else { decode::blame(&text, fault) })
}

/// Refuses the beginning of a long file if no maze can begin so.
pub(super) fn check_head(loader: &Loader, head: &str) -> Result<(), Fault> {
    let lines = wrappers::lines(head)?;
    let page = Page::new(loader, head, &lines);
    // The head may end in the middle of a row, so less is asked of it than of a whole file.
    if offers(page, &mut Chooser::default()).iter().any(|offer| offer.explains > 0.25) {
        return Ok(());
    }
    let [seen, advice] = seen::in_page(page);
    Err(Cause::Unexplained(seen.then("; ").then(advice)).into())
}

/// Whether the beginning of a file looks like a table of costs.
pub(super) fn has_costs(head: &str) -> bool {
    let loader = Loader::default();
    wrappers::lines(head).is_ok_and(|lines| costs::claim(Page::new(&loader, head, &lines)).is_ok())
}

/// An offer from each reader that claims the page. The chooser is told why the others do not.
fn offers<'a>(page: Page<'a>, chooser: &mut Chooser) -> Vec<Offer<'a>> {
    let mut claims: Vec<(&str, Message, Claim)> = Vec::new();
    for (dialects, name, reader) in READERS {
        let dialect = page.loader.dialect.unwrap_or(dialects[0]);
        if !dialects.contains(&dialect) {
            continue;
        }
        let claim = match claims.last().filter(|(.., claim)| claim.is_whole()) {
            Some((other, ..)) => Err(unlike(format!("the file is plainly {other}"))),
            None => reader(page),
        };
        match claim {
            Ok(claim) => claims.push((name, asking_for(dialect), claim)),
            Err(why) => chooser.decline(name, asking_for(dialect), why.message()),
        }
    }
    let shares = page.shares(claims.iter().map(|(.., claim)| claim));
    let offers = claims.into_iter().zip(shares).map(|((name, settings, claim), explains)| Offer {
        name: name.into(),
        settings,
        explains,
        read: claim.read,
    });
    offers.collect()
}

fn claim_json(page: Page) -> Result<Claim, Cause> {
    if page.is_named() || json::is_ours(page.text) {
        Ok(Claim::whole(move || json::read(page.loader, page.text)))
    } else {
        Err(unlike("it does not name the format"))
    }
}

fn asking_for(dialect: Dialect) -> Message {
    message!(Doubt: Dialect = dialect)
}

/// Why a file is not in a reader's format.
fn unlike(why: impl Into<String>) -> Cause {
    Cause::Unlike(why.into())
}
