//! Scenarios of the Moving AI benchmarks: problems on a map, each with its published length.
//!
//! After a `version` line, each is `bucket map width height startX startY goalX goalY length`.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Cause, Dialect, Fault, LoadError, Loaded, Loader, Reading, decode};
use crate::{
    InputPath, Message,
    maze::{Coord, Maze, Size},
    search::Declared,
};

const MOST_PROBLEMS: usize = 1_000_000;
/// The most bytes in the line of a problem.
const LONGEST_LINE: usize = 4096;

/// Whether an input is a scenario, by its name.
pub(crate) fn is_scenario(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("scen"))
}

pub(crate) struct Scenario {
    pub problems: Vec<Result<Problem, Message>>,
    /// The maps that were read for them.
    pub maps: Vec<InputPath>,
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    map: Arc<Maze>,
    ends: [Coord; 2],
    pub published: Published,
}

/// What a scenario says of a problem's answer.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub(crate) struct Published {
    /// The problem's place in its file, from 1, and its line.
    pub number: u64,
    pub line: usize,
    pub length: f64,
    /// The worth of the last digit that the length was printed to.
    precision: f64,
}

impl Published {
    pub fn agrees_with(&self, cost: f64) -> bool {
        // The publishers' √2 has ten digits.
        (cost - self.length).abs() < self.precision.max(1e-9 * self.length)
    }
}

impl Problem {
    pub fn cells(&self) -> u64 {
        self.map.size().area()
    }

    /// `name` is the scenario's.
    pub fn load(&self, loader: &Loader, name: &Path) -> Result<Loaded, LoadError> {
        let declared = Declared {
            start: Some(self.ends[0]),
            targets: vec![self.ends[1]],
            ..Declared::default()
        };
        let reading = Reading::certain(Dialect::Movingai, (*self.map).clone(), declared);
        loader.place(
            &name.to_string_lossy(),
            Reading { header_line: Some(self.published.line), ..reading },
        )
    }
}

/// One line's fields.
struct Row<'a> {
    line: usize,
    map: String,
    size: Size,
    ends: [Coord; 2],
    length: (f64, &'a str),
}

impl Loader {
    /// The problems in `bytes`, which are those of the file `input`. A bad line is a bad problem.
    pub(crate) fn scenario(&self, input: &InputPath, bytes: &[u8]) -> Result<Scenario, Message> {
        let in_file = |fault: Fault| fault.in_file(&input.name().to_string_lossy()).message();
        let text = decode::text(bytes).map_err(|cause| in_file(cause.into()))?;
        let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
        // The version and any title have few numbers, and do not begin with a bucket and a map.
        let is_heading = |text: &str| {
            let numbers = text.split_whitespace().map(|it| it.parse::<f64>().is_ok());
            let names_map = numbers.clone().next() == Some(true) && text.contains(".map");
            !names_map && numbers.filter(|&it| it).count() < 4
        };
        let lines = lines.skip_while(|(text, _)| is_heading(text));
        match lines.clone().take(MOST_PROBLEMS + 1).count() {
            0 => return Err(in_file(Cause::NoProblems.into())),
            1..=MOST_PROBLEMS => {}
            _ => return Err(in_file(Cause::TooMany(MOST_PROBLEMS, "problems").into())),
        }
        let rows: Vec<_> = lines.map(row).collect();

        let precision = precision(&rows);
        // Several names may lead to one file, which is loaded once.
        let (mut found, mut maps, mut paths) = (HashMap::new(), HashMap::new(), Vec::new());
        let problems = (1..).zip(rows).map(|(number, row)| {
            let Row { line, map: name, size, ends, length } = row.map_err(in_file)?;
            let path = found.entry(name.clone()).or_insert_with(|| find_map(input, &name));
            let path = path.as_ref().ok_or_else(|| in_file(Cause::NoMap(name.clone()).at(line)))?;
            let load = || {
                paths.push(path.clone());
                let loader = Self { ends: Default::default(), ..self.clone() };
                let loaded = loader.load_file(path.path()).map_err(|error| error.message());
                loaded.map(|loaded| Arc::new(loaded.into_puzzle().into_maze()))
            };
            let map = maps.entry(path.name().to_owned()).or_insert_with(load).clone()?;
            if map.size() != size {
                return Err(in_file(
                    Cause::MapSize { name, said: size, found: map.size() }.at(line),
                ));
            }
            let published =
                Published { number, line, length: length.0, precision: precision(length.1) };
            Ok(Problem { map, ends, published })
        });
        let problems: Vec<_> = problems.collect();
        // Without any map, a thousand problems would have one error.
        match problems.first() {
            Some(Err(first)) if maps.values().all(Result::is_err) => Err(first.clone()),
            _ => Ok(Scenario { problems, maps: paths }),
        }
    }
}

fn row((text, line): (&str, usize)) -> Result<Row<'_>, Fault> {
    let parsed = || {
        let text = Some(text).filter(|it| it.len() <= LONGEST_LINE)?;
        let fields: Vec<_> = text.split_whitespace().collect();
        let [_bucket, map @ .., width, height, x, y, goal_x, goal_y, length] = &fields[..] else {
            return None;
        };
        let pair = |row: &str, col: &str| row.parse().ok().zip(col.parse().ok());
        let cell = |x, y| pair(y, x).map(|(row, col)| Coord::new(row, col));
        Some(Row {
            line,
            map: Some(map.join(" ")).filter(|map| !map.is_empty())?,
            size: pair(height, width).map(|(rows, cols)| Size::new(rows, cols))?,
            ends: [cell(x, y)?, cell(goal_x, goal_y)?],
            length: (
                length
                    .replace(',', ".")
                    .parse()
                    .ok()
                    .filter(|it| (0.0..f64::INFINITY).contains(it))?,
                length,
            ),
        })
    };
    parsed().ok_or(Cause::ScenarioLine.at(line))
}

/// The worth of a length's last digit. A file has either a fixed number of decimals, or of
/// significant digits, where zeros at the end are left off.
fn precision(rows: &[Result<Row, Fault>]) -> impl Fn(&str) -> f64 + use<> {
    let digits = |length: &str| {
        let (whole, decimals) = length.split_once(['.', ',']).unwrap_or((length, ""));
        (whole.len() as i32, decimals.len() as i32)
    };
    let all: Vec<_> = rows.iter().flatten().map(|row| digits(row.length.1)).collect();
    let is_fixed = all.windows(2).all(|pair| pair[0].1 == pair[1].1);
    let significant =
        all.iter().map(|(whole, decimals)| whole + decimals).max().unwrap_or(0).min(6);
    move |length| {
        let (whole, decimals) = digits(length);
        0.1_f64.powi(if is_fixed { decimals } else { decimals.max(significant - whole) })
    }
}

/// The map beside the scenario, or else at its path from the scenario's folder or one above it.
fn find_map(scenario: &InputPath, written: &str) -> Option<InputPath> {
    let written = PathBuf::from(written.replace('\\', "/"));
    let beside = scenario.name().with_file_name(written.file_name()?);
    // A relative name does not spell out all the folders above it.
    let top = scenario.name().ancestors().last()?;
    let depth = std::path::absolute(scenario.path()).map_or(0, |it| it.components().count());
    let beyond = (1..depth.saturating_sub(scenario.name().components().count()))
        .map(|steps| top.join("../".repeat(steps)));
    let folders = scenario.name().ancestors().skip(1).map(Path::to_owned).chain(beyond);
    let along = folders.map(|folder| folder.join(&written));
    [beside]
        .into_iter()
        .chain(along)
        .map(|name| scenario.renamed(name))
        .find(|it| it.path().is_file())
}
