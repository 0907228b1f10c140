//! Where things go in a book: which page has which puzzle, and the places on a page.

use crate::{
    Answers, Length, Message, PerPage, Settings,
    figure::{Bounds, PRINT_PIXEL, PRINT_UNITS},
    maze::Point,
    message::message,
};

pub(super) const POINT: f64 = PRINT_UNITS as f64 / 72.0;

/// In points: the least side of a maze's place, and the usual size of a puzzle's heading on A4.
const LEAST_PLACE: f64 = 36.0;
const USUAL_TEXT: f64 = 14.0;

/// The puzzles, or their answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Puzzles,
    Answers,
}

pub(super) struct Geometry {
    /// The width and height of the paper.
    pub paper: [f64; 2],
    margin: f64,
    gutter: f64,
    /// The size of a puzzle's heading. All other text is in proportion.
    pub text: f64,
    per_page: PerPage,
    answers: Answers,
    has_title_page: bool,
    /// Sheets are printed on one side, and so all bound on the left.
    is_one_sided: bool,
}

impl Geometry {
    pub fn new(settings: &Settings, has_title_page: bool) -> Result<Self, Message> {
        let paper = settings.paper().inches().map(|it| it * f64::from(PRINT_UNITS));
        let scale = paper[0].min(paper[1]) / (595.0 * POINT);
        let geometry = Self {
            paper,
            margin: settings
                .margin
                .map_or(42.5 * POINT * scale.sqrt(), |it| f64::from(it) * PRINT_PIXEL),
            gutter: settings.gutter().on_page(),
            text: settings.font_size.map_or(USUAL_TEXT * POINT * scale.sqrt(), Length::on_page),
            per_page: settings.per_page(),
            answers: settings.answers(),
            has_title_page,
            is_one_sided: settings.names.is_some(),
        };
        let sections = [
            Some(Section::Puzzles),
            (geometry.answers != Answers::None).then_some(Section::Answers),
        ];
        let has_room = sections.into_iter().flatten().all(|section| {
            let [from, to] = geometry.place(section, 1, 0);
            (to.x - from.x).min(to.y - from.y - 2.0 * geometry.heading(section))
                >= LEAST_PLACE * POINT
        });
        has_room.then_some(geometry).ok_or_else(|| {
            message!(Setting: Paper = settings.paper(), " has no room left for a maze; choose a larger \
                one, or lower ", Gutter, ", ", Margin, " or ", FontSize)
        })
    }

    /// The columns and rows of places on a page.
    fn grid(&self, section: Section) -> [u64; 2] {
        let [across, down] = match (section, self.per_page) {
            (Section::Answers, _) | (_, PerPage::Six) => [2, 3],
            (_, PerPage::One) => [1, 1],
            (_, PerPage::Two) => [1, 2],
            (_, PerPage::Four) => [2, 2],
        };
        if self.paper[0] > self.paper[1] { [down, across] } else { [across, down] }
    }

    pub fn per_page(&self, section: Section) -> u64 {
        self.grid(section).iter().product()
    }

    /// The page of its file that a puzzle or its answer is on, as it is printed and as a reader counts.
    pub fn page_of(&self, section: Section, number: u64, count: u64) -> u64 {
        let before = match (section, self.answers) {
            (Section::Puzzles, _) => self.has_title_page.into(),
            (_, Answers::Back) => self.page_of(Section::Puzzles, count, count),
            _ => 0,
        };
        before + number.div_ceil(self.per_page(section))
    }

    pub fn is_left_hand(&self, page: u64) -> bool {
        !self.is_one_sided && page.is_multiple_of(2)
    }

    /// What lies within the margins of a page.
    pub fn inside(&self, page: u64) -> Bounds {
        let [left, right] =
            if self.is_left_hand(page) { [0.0, self.gutter] } else { [self.gutter, 0.0] };
        let (margin, [width, height]) = (self.margin, self.paper);
        [Point::new(margin + left, margin), Point::new(width - margin - right, height - margin)]
    }

    /// The size of the text above a maze.
    pub fn heading(&self, section: Section) -> f64 {
        self.text * if self.per_page(section) > 2 { 0.75 } else { 1.0 }
    }

    /// The place of a maze with its heading, from 0 in reading order.
    pub fn place(&self, section: Section, page: u64, place: u64) -> Bounds {
        let ([from, to], [across, down], gap) =
            (self.inside(page), self.grid(section), 1.5 * self.text);
        let top = from.y + if section == Section::Answers { 2.6 * self.text } else { 0.0 };
        let width = (to.x - from.x + gap) / across as f64;
        let height = (to.y - 1.8 * self.text - top + gap) / down as f64;
        let corner = Point::new(
            from.x + width * (place % across) as f64,
            top + height * (place / across) as f64,
        );
        [corner, Point::new(corner.x + width - gap, corner.y + height - gap)]
    }
}
