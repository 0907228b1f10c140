//! The report of a grading.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{GRADES, Graded, Grades};
use crate::{
    Command, Settings, Verdict,
    names::printable,
    output::{Destination, Files, WriteError},
    report::{
        self, Card, CardList, Details, Document, Filter, Gallery, MOST_CARDS, Measure, Shown, Table,
    },
    summary::or_empty,
};

/// The most searches that the report lists.
const MOST_SEARCHES: usize = 20;

/// Writes the reports that the settings name.
pub(super) fn write(
    folder: &dyn Destination,
    grades: &Grades,
    settings: &Settings,
) -> Result<Files, WriteError> {
    let (answers, reports) = (grades.answers(), settings.reports());
    let mut files = Files::new();
    if let Some(list) = CardList::new(&reports, answers.len() as u64) {
        let checksum = folder.write(CardList::FILE, &|out| {
            let mut list = list.clone();
            answers.iter().try_for_each(|answer| list.add(|place| card(answer, place), out))
        })?;
        files.insert(CardList::FILE.into(), checksum);
    }
    files.extend(report::write(folder, &reports, settings.jobs, || document(grades, settings))?);
    Ok(files)
}

fn document(grades: &Grades, settings: &Settings) -> Document {
    let (answers, total) = (grades.answers(), grades.answers().len() as u64);
    let passed: u64 = grades.verdicts().filter(|it| it.0.passes()).map(|it| it.1).sum();
    Document {
        title: "Graded answers".into(),
        headline: match (passed, total) {
            (1, 1) => "The answer is right.".into(),
            (_, 1) => "The answer is not right.".into(),
            _ => format!(
                "{passed} of {total} answers {} right.",
                if passed == 1 { "is" } else { "are" }
            ),
        },
        notices: Vec::new(),
        paragraphs: vec![format!("{grades}.")],
        charts: Vec::new(),
        theme: settings.theme(),
        table: searches(answers),
        details: Vec::new(),
        gallery: Some(gallery(grades)),
        data: GRADES,
        command: settings.command_line(Command::Grade) + " --out out/graded",
    }
}

fn gallery(grades: &Grades) -> Gallery {
    let mut shown: Vec<_> = grades.answers().iter().zip(0..).collect();
    shown.sort_by_key(|(it, _)| it.grade().verdict().rank());
    let failures = Verdict::ALL.iter().filter(|it| !it.passes()).map(|it| it.name());
    let failures = Filter { key: "trouble", label: "not right", statuses: failures.collect() };
    let verdicts = grades.verdicts().map(|(verdict, _)| Filter::of_status(verdict.name()));
    Gallery {
        subject: Shown::Answers,
        total: shown.len() as u64,
        filters: [failures].into_iter().chain(verdicts).collect(),
        measures: vec![Measure::new("steps", 0, true), Measure::new("first wrong step", 1, true)],
        columns: Vec::new(),
        searches: Vec::new(),
        cards: shown.into_iter().take(MOST_CARDS).map(|(it, place)| card(it, place)).collect(),
    }
}

/// The searches that the most answers match.
fn searches(answers: &[Graded]) -> Option<Table> {
    let mut counts = BTreeMap::<String, u64>::new();
    let grades = answers.iter().map(Graded::grade).filter(|it| it.verdict() == Verdict::Match);
    grades
        .filter_map(|it| it.matches())
        .for_each(|it| *counts.entry(it.to_string()).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|it| Reverse(it.1));
    let title = if counts.len() > MOST_SEARCHES { "The commonest searches" } else { "Searches" };
    let rows: Vec<_> = counts
        .into_iter()
        .take(MOST_SEARCHES)
        .map(|(flags, count)| vec![flags, count.to_string()])
        .collect();
    (rows.len() > 1).then(|| Table {
        title: title.into(),
        header: vec!["flags".into(), "answers".into()],
        rows,
    })
}

fn card(answer: &Graded, place: u64) -> Card {
    let grade = answer.grade();
    let card = Card {
        place,
        rank: grade.verdict().rank(),
        name: printable(answer.name()),
        status: grade.verdict().name(),
        values: vec![or_empty(grade.steps()), or_empty(grade.first_wrong_step())],
        alt: format!("The answer drawn on its maze: {}.", grade.message()),
        details: Details {
            source: printable(answer.source()),
            reason: grade.message().to_string(),
            maze: printable(answer.maze().unwrap_or_default()),
            matches: or_empty(grade.matches()),
            ..Details::default()
        },
        ..Card::default()
    };
    card.with_files(&answer.stem, answer.figures.iter().map(|it| it.0.name()))
}
