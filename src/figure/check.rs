//! The limits of a style, and the combinations that make no sense.

use std::ops::RangeInclusive;

use super::{
    DrawError, Labels, Layer, Style, View, metrics::USUAL_CELL, title::lines_of, words::one_line,
};
use crate::{Message, Setting, message::message};

pub(super) const LARGEST_CELL: u32 = 4096;
pub(super) const LARGEST_WIDTH: i64 = 65_535;
const LARGEST_MARGIN: u32 = 65_535;
pub(super) const RESOLUTIONS: RangeInclusive<u32> = 36..=2400;
const FONT_SIZES: RangeInclusive<i64> = 6..=1000;

/// In characters.
const LONGEST_TITLE: usize = 500;
const LONGEST_WORD: usize = 100;

const MOST_STILLS: usize = 100;

impl Style {
    /// Checks the values that are wrong for every maze.
    pub(crate) fn check(&self) -> Result<(), DrawError> {
        if !(0.1..=600.0).contains(&self.duration) {
            let allowed = "0.1 to 600 seconds".into();
            return Err(DrawError::OutOfRange {
                flag: "--duration",
                value: self.duration,
                allowed,
            });
        }
        let is_usual = self.width.is_none() && self.dpi.is_none() && self.labels.is_none();
        let cell = chosen("--cell", self.cell, 2..=LARGEST_CELL, "")?;
        let cell = cell.unwrap_or(if is_usual { USUAL_CELL as u32 } else { LARGEST_CELL });
        chosen("--margin", self.margin, 0..=LARGEST_MARGIN, "")?;
        chosen_wall(self, cell)?;
        chosen_path(self, cell)?;
        self.check_sizes().and_then(|()| self.check_view()).map_err(DrawError::Invalid)?;
        self.check_texts()
    }

    /// Checks that all it asks for can be drawn without a search.
    pub(crate) fn check_bare(&self) -> Result<(), DrawError> {
        let labels = self.labels.filter(|&labels| labels != Labels::Coords);
        let asked = [
            (self.view == View::Tree).then(|| message!(Setting: View = self.view)),
            labels.map(|labels| message!(Setting: Labels = labels)),
            (!self.after.is_empty()).then(|| message!(Setting: After)),
            self.list_frontier.then(|| message!(Setting: ListFrontier)),
        ];
        refuse(asked, |it| {
            message!(Setting: (it), " shows a search, but this figure has none; leave it out, or use \
                `mazerender render` with a ", Solver)
        })
    }

    /// Checks that all it asks for can be animated.
    pub(crate) fn check_animated(&self) -> Result<(), DrawError> {
        if self.transparent {
            return Err(DrawError::Invalid(message!(Setting: Color = "background=none",
                " does not suit a GIF, whose pixels cannot be partly transparent as the edges of \
                 letters need; give the background the colour of your page, or use ", Format = "png")));
        }
        let asked = [
            (self.view == View::Tree).then(|| {
                (message!(Setting: View = self.view), "would move its nodes at every step")
            }),
            (!self.after.is_empty()).then(|| (message!(Setting: After), "picks single steps")),
        ];
        refuse(asked, |(it, why)| {
            message!(Setting: "a GIF shows every step, but ", (it), " {why}; leave it out, or use ",
                Format = "png", ", svg or pdf")
        })
    }

    /// The style for the picture of a freehand maze, whose tiles are too small to be shown singly.
    pub(crate) fn over_picture(&self) -> Result<Self, DrawError> {
        let size = || message!(Setting: ", and size the figure with ", Width);
        let asked = [
            self.labels.map(|_| (message!(Setting: Labels), None)),
            self.axes.then(|| (message!(Setting: Axes), None)),
            self.list_frontier.then(|| (message!(Setting: ListFrontier), None)),
            (self.view == View::Tree).then(|| (message!(Setting: View = self.view), None)),
            self.cell.map(|_| (message!(Setting: Cell), Some(size()))),
            self.wall_width.map(|_| (message!(Setting: WallWidth), None)),
        ];
        refuse(asked, |(it, instead)| {
            let why = message!(Setting: (it), " is for a grid of cells, but ", Dialect = "freehand",
                " draws over the picture itself; leave it out");
            instead.into_iter().fold(why, Message::then)
        })?;
        Ok(self.clone().hide(Layer::Tree).hide(Layer::Frontier))
    }

    fn check_sizes(&self) -> Result<(), Message> {
        let dpi = self.resolution();
        if !RESOLUTIONS.contains(&dpi) {
            let (least, most) = RESOLUTIONS.into_inner();
            return Err(message!(Setting: Dpi, " must be from {least} to {most}, such as 300"));
        }
        let lengths = [
            (Setting::Width, self.width, 1..=LARGEST_WIDTH),
            (Setting::FontSize, self.chosen_font_size(), FONT_SIZES),
        ];
        for (setting, length, range) in lengths {
            let Some(length) = length else { continue };
            let (pixels, (least, most)) = (length.in_pixels(dpi), range.clone().into_inner());
            if !range.contains(&pixels) {
                let error = message!(Setting: (setting), " is {length}");
                return Err(match length.in_inches() {
                    None => message!(Setting: (error), ", but must be from {least}px to {most}px"),
                    Some(_) => message!(Setting: (error), ", or {pixels} pixels at ", Dpi = dpi,
                        ", but must be from {least} to {most} pixels; change one of them"),
                });
            }
        }
        match self.after.len() {
            0..=MOST_STILLS => Ok(()),
            count => Err(message!(Limit: After, " has {count} numbers, over the limit of \
                {MOST_STILLS}; name fewer, or use ", Format = "gif", " without it")),
        }
    }

    fn check_view(&self) -> Result<(), Message> {
        if self.view != View::Tree {
            return Ok(());
        }
        if !self.shows(Layer::Tree) {
            return Err(message!(Setting: View = "tree", " draws the tree that ", Hide,
                " leaves out; leave one of them out"));
        }
        let of_cells = [
            (Setting::Axes, self.axes),
            (Setting::Cell, self.cell.is_some()),
            (Setting::WallWidth, self.wall_width.is_some()),
            (Setting::PathWidth, self.path_width.is_some()),
        ];
        of_cells.into_iter().find(|&(_, given)| given).map_or(Ok(()), |(setting, _)| {
            Err(message!(Setting: (setting), " is for the maze's grid, which ", View = "tree",
                " does not draw; leave it out, and use ", FontSize, " or ", Labels = "coords"))
        })
    }

    fn check_texts(&self) -> Result<(), DrawError> {
        let title = self.title.iter().map(|it| (Setting::Title, it, LONGEST_TITLE, lines_of(it)));
        let words =
            self.words.0.iter().map(|(_, it)| (Setting::Word, it, LONGEST_WORD, one_line(it)));
        for (setting, text, most, drawn) in title.chain(words) {
            let count = text.chars().count();
            if count > most {
                return Err(DrawError::Invalid(message!(Limit: (setting),
                    " has {count} characters, over the limit of {most}; shorten it")));
            }
            self.check_letters(&drawn, Some(setting))?;
        }
        Ok(())
    }

    /// Checks that the font can draw the text of this setting.
    pub(super) fn check_letters(&self, text: &str, of: Option<Setting>) -> Result<(), DrawError> {
        let checked = text.lines().try_for_each(|line| self.font.check(line));
        checked.map_err(|message| DrawError::Font(message.about(of)))
    }
}

/// An error for the first of these that is there.
fn refuse<T>(
    asked: impl IntoIterator<Item = Option<T>>,
    why: impl Fn(T) -> Message,
) -> Result<(), DrawError> {
    asked.into_iter().flatten().next().map_or(Ok(()), |it| Err(DrawError::Invalid(why(it))))
}

pub(super) fn chosen_wall(style: &Style, cell: u32) -> Result<Option<u32>, DrawError> {
    chosen("--wall-width", style.wall_width, 1..=cell - 1, ", less than the cell; or raise --cell")
}

pub(super) fn chosen_path(style: &Style, corridor: u32) -> Result<Option<u32>, DrawError> {
    chosen(
        "--path-width",
        style.path_width,
        1..=corridor,
        ", to fit between the walls; or raise --cell",
    )
}

fn chosen(
    flag: &'static str,
    value: Option<u32>,
    range: RangeInclusive<u32>,
    why: &str,
) -> Result<Option<u32>, DrawError> {
    match value {
        Some(value) if !range.contains(&value) => Err(DrawError::OutOfRange {
            flag,
            value: value.into(),
            allowed: format!("{} to {} pixels{why}", range.start(), range.end()),
        }),
        _ => Ok(value),
    }
}
