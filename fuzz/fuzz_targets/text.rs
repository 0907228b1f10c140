//! Any bytes, as the dialect that is detected and as one that is named.

#![no_main]

use mazerender::{Dialect, Loader};
use mazerender_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(Loader::default(), bytes);
    let named = Loader::default().dialect(Dialect::ALL[bytes.len() % Dialect::ALL.len()]);
    check(if bytes.len().is_multiple_of(3) { named.wall("#1") } else { named }, bytes);
});
