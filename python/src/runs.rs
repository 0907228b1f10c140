//! The commands that work on many mazes. Each gives the fields of its result in Python.

use std::path::PathBuf;

use mazerender::{Batch, Book, Comparison, Dataset, Experiment, Grading, Tally, Verdict};
use pyo3::{prelude::*, types::PyDict};

use crate::{convert::bytes, settings::Settings, watch::Watch};

type Fields<'py> = PyResult<Bound<'py, PyDict>>;

#[pyfunction]
pub fn batch<'py>(py: Python<'py>, watch: &Watch, settings: &Settings) -> Fields<'py> {
    let (settings, out) = (&settings.0, out(settings));
    if !settings.check() {
        let tally = watch.run(py, |listener| Batch::new(settings)?.run_with(&out, listener))?;
        return totals(py, &tally, out);
    }
    let (tally, found) = watch.run(py, |listener| Batch::new(settings)?.check(&out, listener))?;
    compared(totals(py, &tally, out)?, found)
}

#[pyfunction]
pub fn dataset<'py>(py: Python<'py>, watch: &Watch, settings: &Settings) -> Fields<'py> {
    let (tally, out) = watch.run(py, |listener| {
        let dataset = Dataset::new(&settings.0)?;
        Ok((dataset.run(listener)?, dataset.out().into()))
    })?;
    totals(py, &tally, out)
}

#[pyfunction]
pub fn book<'py>(py: Python<'py>, watch: &Watch, settings: &Settings) -> Fields<'py> {
    let printed = watch.run(py, |listener| Book::new(&settings.0)?.run(listener))?;
    let fields = PyDict::new(py);
    fields.set_item("summary", printed.to_string())?;
    fields.set_item("seed", printed.seed())?;
    fields.set_item("puzzles", printed.puzzles())?;
    fields.set_item("pages", printed.pages())?;
    fields.set_item("book", printed.book())?;
    fields.set_item("answers", printed.answers())?;
    fields.set_item("list", printed.list())?;
    fields.set_item("mazes", printed.mazes())?;
    Ok(fields)
}

#[pyfunction]
pub fn merge<'py>(
    py: Python<'py>,
    watch: &Watch,
    settings: &Settings,
    shards: Vec<PathBuf>,
) -> Fields<'py> {
    let out = out(settings);
    totals(py, &watch.run(py, |listener| mazerender::merge(shards, &out, listener))?, out)
}

#[pyfunction]
pub fn experiment<'py>(py: Python<'py>, watch: &Watch, settings: &Settings) -> Fields<'py> {
    let (seed, summary, json, means, found) = watch.run(py, |listener| {
        let experiment = Experiment::new(&settings.0)?;
        let (results, found) = match settings.0.check() {
            true => experiment.check(listener)?,
            false => (experiment.run(listener)?, Comparison::default()),
        };
        let mut means = Vec::new();
        let means = results.write_means(&mut means).map(|()| means);
        Ok((results.seed(), results.to_string(), results.to_json(), means, found))
    })?;
    let fields = PyDict::new(py);
    fields.set_item("out", &settings.0.out)?;
    fields.set_item("seed", seed)?;
    fields.set_item("summary", summary)?;
    fields.set_item("json", json)?;
    fields.set_item("table", bytes(py, &means?)?)?;
    compared(fields, found)
}

#[pyfunction]
pub fn grade<'py>(py: Python<'py>, watch: &Watch, settings: &Settings) -> Fields<'py> {
    let grades = watch.run(py, |listener| Grading::new(&settings.0)?.run(listener))?;
    let (fields, mut table) = (PyDict::new(py), Vec::new());
    py.detach(|| grades.write_csv(&mut table))?;
    let counts = Verdict::ALL.iter().map(|&it| (it.name(), grades.count(it))).filter(|it| it.1 > 0);
    fields.set_item("out", &settings.0.out)?;
    fields.set_item("summary", grades.to_string())?;
    fields.set_item("counts", counts.collect::<Vec<_>>())?;
    fields.set_item("all_pass", grades.all_pass())?;
    fields.set_item("table", bytes(py, &table)?)?;
    Ok(fields)
}

fn out(settings: &Settings) -> PathBuf {
    settings.0.out.clone().unwrap_or_else(|| Batch::DEFAULT_OUT.into())
}

fn compared(fields: Bound<PyDict>, found: Comparison) -> Fields {
    fields.set_item("missing", found.missing)?;
    fields.set_item("changed", found.changed)?;
    fields.set_item("left_over", found.left_over)?;
    Ok(fields)
}

fn totals<'py>(py: Python<'py>, tally: &Tally, out: PathBuf) -> Fields<'py> {
    let fields = PyDict::new(py);
    fields.set_item("out", out)?;
    fields.set_item("summary", tally.to_string())?;
    fields.set_item("seed", tally.seed())?;
    fields.set_item("solved", tally.solved())?;
    fields.set_item("unsolvable", tally.unsolvable())?;
    fields.set_item("errors", tally.errors())?;
    fields.set_item("warned", tally.warned())?;
    fields.set_item("splits", tally.splits())?;
    Ok(fields)
}
