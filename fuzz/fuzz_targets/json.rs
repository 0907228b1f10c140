//! Our JSON: any text, and well-formed documents with any passages.

#![no_main]

use mazerender::{Dialect, Kind, Loader, Shape};
use mazerender_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let loader = Loader::default().dialect(Dialect::Json);
    check(loader.clone(), bytes);

    let &[style, rows, cols, ref cells @ ..] = bytes else { return };
    let shape = Shape::ALL[usize::from(style) % Shape::ALL.len()];
    let kind = Kind::ALL[usize::from(style / 16) % Kind::ALL.len()];
    let passages: Vec<_> = cells.split(|&cell| cell == b'\n').collect();
    let passages = format!("{passages:?}").replace("255", "null");
    let document = format!(
        r#"{{"format": "mazerender-maze", "version": 1, "shape": "{shape}", "kind": "{kind}",
            "rows": {rows}, "cols": {cols}, "passages": {passages}}}"#
    );
    check(loader, document.as_bytes());
});
