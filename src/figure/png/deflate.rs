//! A zlib stream of PNG rows, for pictures whose rows are mostly like the one above.
//!
//! Each row is stored as its difference from the one above (PNG's Up filter), which leaves long
//! runs of equal bytes. Runs are the only matches, so nothing is searched for; a repeated row is
//! never looked at, and its checksum is worked out by arithmetic.

use std::io;

use simd_adler32::Adler32;
use wide::{u8x16, u16x8};

use super::{
    FILTER_UP,
    huffman::{BlockWriter, LONGEST_RUN, SHORTEST_RUN, Token, run_token},
};
use crate::figure::bits::{equal, ones};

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
    /// The filter byte and the differences, then padding that may be read.
    filtered: Vec<u8>,
    edges: Vec<usize>,
    /// The block so far is `tokens[..len]`.
    tokens: Vec<Token>,
    len: usize,
}

impl<F: FnMut(&[u8]) -> io::Result<()>> Deflate<F> {
    pub fn new(emit: F) -> Self {
        let (above, filtered, edges) = Default::default();
        Self {
            emit,
            writer: BlockWriter::new(),
            adler: Adler32::new(),
            above,
            filtered,
            edges,
            tokens: Vec::with_capacity(BLOCK_TOKENS),
            len: 0,
        }
    }

    /// Adds a row that stands `times` times, at least once. All rows have one length, at least 1.
    #[inline(never)]
    pub fn push(&mut self, row: &[u8], times: u32) -> io::Result<()> {
        let width = row.len();
        if self.above.is_empty() {
            self.above = vec![0; width];
            self.filtered = [FILTER_UP, 0].repeat((width + STRIDE).next_multiple_of(64) / 2 + 1);
        }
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
            self.len = add_run(&mut self.tokens, self.len + 2, &0, width - 1);
        }
        if times > 1 {
            self.sum_repeats(width as u64, u64::from(times - 1));
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.block(&self.tokens[..self.len], true);
        (self.emit)(&self.writer.finish(self.adler.finish()))
    }

    /// Makes sure that a row of nothing but literals would fit.
    #[inline(always)]
    fn make_room(&mut self, width: usize) -> io::Result<()> {
        let row = 1 + width + STRIDE;
        if self.len + row > self.tokens.len() { self.grow(row) } else { Ok(()) }
    }

    #[cold]
    fn grow(&mut self, row: usize) -> io::Result<()> {
        if self.len < BLOCK_TOKENS {
            self.tokens.resize((2 * self.len).clamp(8192, BLOCK_TOKENS) + row, 0);
            return Ok(());
        }
        self.writer.block(&self.tokens[..std::mem::take(&mut self.len)], false);
        (self.emit)(self.writer.take_bytes())
    }

    /// Adds `filtered[..=width]` as literals and runs.
    fn add_filtered(&mut self, width: usize) {
        // The padding never repeats itself, and this keeps it from repeating the row.
        self.filtered[width + 1] = !self.filtered[width];
        let (bytes, tokens) = (&self.filtered[..], &mut self.tokens[..]);
        let runs = find_runs(bytes, &mut self.edges);
        let (mut len, mut done) = (self.len, 0);
        for &[fourth, end] in runs {
            let start = fourth - 3;
            len = add_literals(tokens, len, &bytes[done..], start - done);
            len = add_run(tokens, len, &bytes[start], end - start);
            done = end;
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

/// For each stretch that repeats the byte before it at least four times: the place of its fourth
/// repeat, and its end. Shorter stretches save next to nothing.
#[inline]
fn find_runs<'a>(bytes: &[u8], edges: &'a mut Vec<usize>) -> &'a [[usize; 2]] {
    edges.clear();
    let words = bytes.as_chunks::<64>().0.iter().zip(bytes[1..].as_chunks().0);
    // The masks of the word before. Bit i of word w is about byte 64w + i + 1.
    let mut before = [0; 3];
    for (word, (previous, these)) in words.enumerate() {
        let repeats = equal(previous, these);
        let twice = repeats & (repeats << 1 | before[0] >> 63);
        let four_times = twice & (twice << 2 | before[1] >> 62);
        let changes = four_times ^ (four_times << 1 | before[2] >> 63);
        edges.extend(ones(changes).map(|bit| 64 * word + bit + 1));
        before = [repeats, twice, four_times];
    }
    edges.as_chunks().0
}

/// Adds the first `count` of `bytes` at `tokens[len..]`, and gives the new length.
#[inline(always)]
fn add_literals(tokens: &mut [Token], len: usize, bytes: &[u8], count: usize) -> usize {
    let mut done = 0;
    loop {
        let (to, from) = (&mut tokens[len + done..][..STRIDE], &bytes[done..][..STRIDE]);
        let from = u8x16::from(from.as_chunks().0[0]);
        to[..8].copy_from_slice(u16x8::from_u8x16_low(from).as_array());
        to[8..].copy_from_slice(u16x8::from_u8x16_high(from).as_array());
        done += STRIDE;
        if done >= count {
            return len + count;
        }
    }
}

/// Adds `count` repeats of `byte`, which is also the byte before them, and gives the new length.
#[inline(always)]
fn add_run(tokens: &mut [Token], mut len: usize, byte: &u8, mut count: usize) -> usize {
    while count > LONGEST_RUN {
        tokens[len] = run_token(LONGEST_RUN);
        (len, count) = (len + 1, count - LONGEST_RUN);
    }
    if count < SHORTEST_RUN {
        tokens[len..len + count].fill((*byte).into());
        return len + count;
    }
    tokens[len] = run_token(count);
    len + 1
}
