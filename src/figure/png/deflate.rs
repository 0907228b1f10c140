//! A zlib stream of PNG rows, for pictures whose rows are mostly like the one above.
//!
//! Each row is stored as its difference from the one above (PNG's Up filter), which leaves long
//! runs of equal bytes. Runs are the only matches, so nothing is searched for; a repeated row is
//! never looked at, and its checksum is worked out by arithmetic.

use std::io;

use simd_adler32::Adler32;

use super::huffman::{BlockWriter, LONGEST_RUN, SHORTEST_RUN, Token, run_token};
use crate::figure::bits::gather;

const FILTER_UP: u8 = 2;
const ADLER_MODULUS: u64 = 65_521;

/// A block, with Huffman codes of its own, ends after about this many tokens.
const BLOCK_TOKENS: usize = 1 << 16;

/// Literals are copied so many at a time, wanted or not, which saves a loop for the short stretches.
const STRIDE: usize = 16;

pub(super) struct Deflate<F> {
    /// Takes each finished piece of the stream.
    emit: F,
    writer: BlockWriter,
    adler: Adler32,
    above: Vec<u8>,
    /// The filter byte and the differences, with room to read past their end.
    filtered: Vec<u8>,
    /// The block so far is `tokens[..len]`.
    tokens: Vec<Token>,
    len: usize,
}

impl<F: FnMut(&[u8]) -> io::Result<()>> Deflate<F> {
    pub fn new(emit: F) -> Self {
        let (above, filtered, tokens) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            emit,
            writer: BlockWriter::new(),
            adler: Adler32::new(),
            above,
            filtered,
            tokens,
            len: 0,
        }
    }

    /// Adds a row that stands `times` times, at least once. All rows have one length, at least 1.
    pub fn push(&mut self, row: &[u8], times: u32) -> io::Result<()> {
        let width = row.len();
        self.above.resize(width, 0);
        self.filtered.resize(1 + width.next_multiple_of(64) + 64, 0);
        self.filtered[0] = FILTER_UP;
        for ((difference, above), &byte) in
            self.filtered[1..].iter_mut().zip(&mut self.above).zip(row)
        {
            *difference = byte.wrapping_sub(std::mem::replace(above, byte));
        }
        self.adler.write(&self.filtered[..=width]);
        self.make_room(width)?;
        self.add_filtered(width);

        for _ in 1..times {
            self.make_room(width)?;
            self.tokens[self.len..self.len + 2].copy_from_slice(&[FILTER_UP.into(), 0]);
            self.len = add_run(&mut self.tokens, self.len + 2, 0, width - 1);
        }
        self.sum_repeats(width as u64, u64::from(times - 1));
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.block(&self.tokens[..self.len], true);
        (self.emit)(&self.writer.finish(self.adler.finish()))
    }

    #[inline]
    fn make_room(&mut self, width: usize) -> io::Result<()> {
        if self.len >= BLOCK_TOKENS {
            self.writer.block(&self.tokens[..self.len], false);
            self.len = 0;
            (self.emit)(self.writer.take_bytes())?;
        }
        let needed = self.len + 1 + width + STRIDE;
        if self.tokens.len() < needed {
            self.tokens.resize(needed + 4096, 0);
        }
        Ok(())
    }

    /// Adds `filtered[..=width]` as literals and runs.
    fn add_filtered(&mut self, width: usize) {
        let (bytes, tokens) = (&self.filtered[..], &mut self.tokens[..]);
        // Bit i of word w: whether byte 64w + i + 1 repeats the byte before it.
        let repeats = |word: usize| {
            let Some(left) = width.checked_sub(64 * word).filter(|&left| left > 0) else {
                return 0;
            };
            let window = &bytes[64 * word..64 * word + 65];
            let all = gather(&std::array::from_fn(|i| u8::from(window[i] == window[i + 1])));
            all & u64::MAX >> 64_usize.saturating_sub(left)
        };
        let mut len = self.len;
        // `bytes[..done]` are added. Inside a run, that is up to the run's first repeat.
        let (mut done, mut in_run) = (0, false);
        let (mut next, mut starts_before) = (repeats(0), 0);
        for word in 0..=width / 64 {
            let here = std::mem::replace(&mut next, repeats(word + 1));
            // The repeats that begin, and then all that lie in, a stretch of at least four.
            let starts = (1..4).fold(here, |all, by| all & (here >> by | next << (64 - by)));
            let covered =
                (1..4).fold(starts, |all, by| all | starts << by | starts_before >> (64 - by));
            starts_before = starts;
            let mut edges = covered ^ (covered << 1 | u64::from(in_run));
            while edges != 0 {
                let at = 64 * word + edges.trailing_zeros() as usize + 1;
                edges &= edges - 1;
                len = if in_run {
                    add_run(tokens, len, bytes[done], at - done)
                } else {
                    add_literals(tokens, len, &bytes[done..], at - done)
                };
                (done, in_run) = (at, !in_run);
            }
        }
        self.len = add_literals(tokens, len, &bytes[done..], width + 1 - done);
    }

    /// Adds to the checksum `count` rows that are a filter byte and `width` zeros.
    fn sum_repeats(&mut self, width: u64, count: u64) {
        let sum = u64::from(self.adler.finish());
        let (a, b, filter) = (sum & 0xffff, sum >> 16, u64::from(FILTER_UP));
        let all_a =
            (count * a + filter * (count * (count + 1) / 2 % ADLER_MODULUS)) % ADLER_MODULUS;
        let (a, b) =
            ((a + filter * count) % ADLER_MODULUS, (b + all_a * (width + 1)) % ADLER_MODULUS);
        self.adler = Adler32::from_checksum((b << 16 | a) as u32);
    }
}

/// Adds the first `count` of `bytes` at `tokens[len..]`, and gives the new length.
#[inline]
fn add_literals(tokens: &mut [Token], len: usize, bytes: &[u8], count: usize) -> usize {
    let mut done = 0;
    loop {
        let (to, from) = (&mut tokens[len + done..][..STRIDE], &bytes[done..][..STRIDE]);
        to.copy_from_slice(&std::array::from_fn::<_, STRIDE, _>(|i| Token::from(from[i])));
        done += STRIDE;
        if done >= count {
            return len + count;
        }
    }
}

/// Adds `count` repeats of `byte`, which is also the byte before them, and gives the new length.
#[inline]
fn add_run(tokens: &mut [Token], mut len: usize, byte: u8, mut count: usize) -> usize {
    while count > LONGEST_RUN {
        tokens[len] = run_token(LONGEST_RUN);
        (len, count) = (len + 1, count - LONGEST_RUN);
    }
    if count < SHORTEST_RUN {
        tokens[len..len + count].fill(byte.into());
        return len + count;
    }
    tokens[len] = run_token(count);
    len + 1
}
