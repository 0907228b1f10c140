//! A zlib stream of PNG rows, for pictures in which a few small patterns come again and again.
//!
//! A row is stored as it is. Each stretch of it is copied from the best of three places: the byte
//! before, the row above, and the last stretch that began alike. A repeated row is stored as its
//! difference from the one above, which is all zeros.

use std::io;

use simd_adler32::Adler32;

use super::{
    FILTER_NONE, FILTER_UP,
    huffman::{BlockWriter, FARTHEST, FarToken, LONGEST_RUN, SHORTEST_RUN},
};
use crate::figure::bits::same_len;

/// A block, with Huffman codes of its own, ends after about this many tokens.
const BLOCK_TOKENS: usize = 1 << 15;

/// A shorter copy takes more bits than its literals do.
const SHORTEST_COPY: usize = 6;
const HASH_BITS: u32 = 13;

/// A place in the window is remembered by its low 16 bits, so the window moves on in such steps.
const STEP: usize = 1 << 16;

/// Comparing may read this far past the end of a row.
const PADDING: usize = 272;

pub(super) struct Copies<F> {
    /// Takes each finished piece of the stream.
    emit: F,
    writer: BlockWriter,
    adler: Adler32,
    /// The latest rows, each after its filter byte.
    window: Vec<u8>,
    /// The bytes since the last row that was no repeat began.
    since_above: usize,
    /// By the hash of their first bytes, where the latest stretches began.
    seen: Box<[u16; 1 << HASH_BITS]>,
    tokens: Vec<FarToken>,
}

impl<F: FnMut(&[u8]) -> io::Result<()>> Copies<F> {
    pub fn new(emit: F) -> Self {
        let (window, tokens, since_above) = Default::default();
        let (writer, seen) = (BlockWriter::new(), Box::new([0; 1 << HASH_BITS]));
        Self { emit, writer, adler: Adler32::new(), window, since_above, seen, tokens }
    }

    /// Adds a row that stands `times` times, at least once. All rows have one length, at least 1.
    pub fn push(&mut self, row: &[u8], times: u32) -> io::Result<()> {
        let start = self.window.len();
        self.window.push(FILTER_NONE);
        self.window.extend_from_slice(row);
        self.add_stretches(start);
        self.since_above = 0;
        self.end_row(start)?;
        for _ in 1..times {
            let start = self.window.len();
            self.window.push(FILTER_UP);
            self.window.resize(start + 1 + row.len(), 0);
            self.add_repeat(row.len());
            self.end_row(start)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.far_block(&self.tokens, true);
        (self.emit)(&self.writer.finish(self.adler.finish()))
    }

    /// Adds the window's bytes from `start` on.
    fn add_stretches(&mut self, start: usize) {
        let end = self.window.len();
        self.window.resize(end + PADDING, 0);
        let (window, mut at) = (&self.window[..], start);
        let head = |at: usize| {
            u64::from_le_bytes(window[at..at + 8].as_chunks().0[0]) << (64 - 8 * SHORTEST_COPY)
        };
        while at < end {
            let (here, mut longest, mut from) = (head(at), 0, 0);
            let hash = here.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS);
            let alike = std::mem::replace(&mut self.seen[hash as usize], at as u16);
            for distance in [1, self.since_above, (at as u16).wrapping_sub(alike).into()] {
                if distance.wrapping_sub(1) < FARTHEST.min(at) && head(at - distance) == here {
                    let len = same_len(&window[at - distance..], &window[at..at + PADDING]);
                    (longest, from) = if len > longest { (len, distance) } else { (longest, from) };
                }
            }
            let len = longest.min(end - at).min(LONGEST_RUN);
            if len < SHORTEST_RUN {
                self.tokens.push(FarToken::literal(window[at]));
                at += 1;
            } else {
                self.tokens.push(FarToken::copy(len, from));
                at += len;
            }
        }
        self.window.truncate(end);
    }

    fn add_repeat(&mut self, width: usize) {
        self.tokens.extend([FILTER_UP, 0].map(FarToken::literal));
        let mut left = width - 1;
        while left >= SHORTEST_RUN {
            self.tokens.push(FarToken::copy(left.min(LONGEST_RUN), 1));
            left -= left.min(LONGEST_RUN);
        }
        self.tokens.extend(std::iter::repeat_n(FarToken::literal(0), left));
    }

    fn end_row(&mut self, start: usize) -> io::Result<()> {
        self.adler.write(&self.window[start..]);
        self.since_above += self.window.len() - start;
        if self.window.len() >= 2 * STEP + FARTHEST {
            self.window.drain(..(self.window.len() - FARTHEST) / STEP * STEP);
        }
        if self.tokens.len() < BLOCK_TOKENS {
            return Ok(());
        }
        self.writer.far_block(&self.tokens, false);
        self.tokens.clear();
        (self.emit)(self.writer.take_bytes())
    }
}
