//! The library's messages, cells and arrays as Python's.

use std::cell::RefCell;

use mazerender::{Coord, Message, MessageKind};
use pyo3::{
    prelude::*,
    types::{PyByteArray, PyBytes, PyList},
};

pub type Cell = (u32, u32);

pub fn pair(cell: Coord) -> Cell {
    (cell.row, cell.col)
}

/// A list of `len` pairs. PyO3 panics where it cannot allocate a tuple, so Python makes a long list
/// from bytes, and raises a `MemoryError`.
pub fn cells(
    py: Python<'_>,
    len: u64,
    cells: impl Iterator<Item = Coord>,
) -> PyResult<Bound<'_, PyAny>> {
    if len <= 10_000 {
        return cells.map(pair).collect::<Vec<_>>().into_pyobject(py);
    }
    let packed = PyByteArray::new_with(py, 8 * len as usize, |bytes| {
        let numbers = cells.flat_map(|cell| [cell.row, cell.col]);
        let places = bytes.as_chunks_mut().0.iter_mut();
        places.zip(numbers).for_each(|(place, number)| *place = number.to_ne_bytes());
        Ok(())
    })?;
    let pairs = py.import("struct")?.call_method1("iter_unpack", ("=II", packed))?;
    py.get_type::<PyList>().call1((pairs,))
}

/// A message's kind, its text with each setting as a keyword, and the keywords that it is about.
pub type Said = (&'static str, String, Vec<&'static str>);

pub fn said(message: &Message) -> Said {
    let kind = match message.kind() {
        MessageKind::Setting => "setting",
        MessageKind::Limit => "limit",
        MessageKind::Input => "input",
        MessageKind::Write => "write",
        MessageKind::Folder => "folder",
        MessageKind::Backup => "backup",
        _ => "doubt",
    };
    let text = message.spelled(|setting, value| match value {
        Some(value) if value.parse::<f64>().is_ok() => format!("{setting}={value}"),
        Some(value) => format!("{setting}=\"{value}\""),
        None => format!("`{setting}`"),
    });
    (kind, text, message.settings().map(mazerender::Setting::name).collect())
}

/// The settings that a message spells, each with its value unless it is a switch.
pub fn keywords(message: &Message) -> Vec<(&'static str, Option<String>)> {
    let found = RefCell::new(Vec::new());
    message.spelled(|setting, value| {
        found.borrow_mut().push((setting.name(), value.map(String::from)));
        String::new()
    });
    found.into_inner()
}

/// The exception that the package has for this message.
pub fn exception(py: Python, message: &Message) -> PyErr {
    exception_of(py, said(message))
}

pub fn exception_of(py: Python, said: Said) -> PyErr {
    let made = py.import("mazerender._errors").and_then(|it| it.call_method1("error", said));
    made.map_or_else(|error| error, PyErr::from_value)
}

/// A copy, or a `MemoryError`.
pub fn bytes<'py>(py: Python<'py>, values: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, values.len(), |copy| {
        copy.copy_from_slice(values);
        Ok(())
    })
}

/// The memory of an array that numpy may write to, or a `MemoryError`.
pub fn buffer<'py, T: Copy, const N: usize>(
    py: Python<'py>,
    values: &[T],
    to_bytes: impl Fn(T) -> [u8; N],
) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, N * values.len(), |buffer| {
        let places = buffer.as_chunks_mut().0.iter_mut();
        places.zip(values).for_each(|(place, &value)| *place = to_bytes(value));
        Ok(())
    })
}
