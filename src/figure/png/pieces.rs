//! A zlib stream of the packed rows of small squares, in which every two cells fill the same few bytes.
//!
//! Such a piece has only a few patterns, so copies begin and end between pieces. Each is from the last
//! place with the same two pieces, or else with the same one. That is faster than `copies`, which
//! searches at any byte, and makes a smaller file.

use std::{hint::select_unpredictable, io, mem::replace, ops::RangeInclusive};

use simd_adler32::Adler32;

use super::{
    FILTER_NONE,
    huffman::{BlockWriter, FARTHEST, FarToken, LONGEST_RUN, SHORTEST_RUN},
};
use crate::figure::bits::{equal, same_len};

/// The bytes that a piece may have, and the most in a row.
pub(super) const LENGTHS: RangeInclusive<usize> = SHORTEST_RUN..=8;
pub(super) const WIDEST: usize = 1 << 13;

/// A block, with Huffman codes of its own, ends after about this many tokens.
const BLOCK_TOKENS: usize = 1 << 15;

/// A place in the window has 16 bits, which needs no check of bounds. Comparing may read past it.
const WINDOW: usize = 1 << 16;
type Window = [u8; WINDOW + LONGEST_RUN];

/// So many bytes are compared at once.
const AT_ONCE: usize = 32;

const PAIR_BITS: u32 = 13;
const SINGLE_BITS: u32 = 11;

pub(super) struct Pieces<F> {
    /// Takes each finished part of the stream.
    emit: F,
    writer: BlockWriter,
    adler: Adler32,
    /// The bytes of a piece, and the whole pieces in each number of bytes.
    len: usize,
    whole: [u8; LONGEST_RUN + 1],
    /// The bytes before a row's first piece, with its filter byte. Pieces that begin where cells do
    /// have the fewest patterns.
    lead: usize,
    /// The latest rows, each after its filter byte, end at `end`. The checksum has come to `summed`.
    window: Box<Window>,
    end: usize,
    summed: usize,
    /// By their hash, the latest place of two pieces, and of one that began a copy.
    pairs: Box<[u16; 1 << PAIR_BITS]>,
    singles: Box<[u16; 1 << SINGLE_BITS]>,
    /// For each piece of the last row, what `pairs` held.
    sources: Vec<u16>,
    tokens: Vec<FarToken>,
}

impl<F: FnMut(&[u8]) -> io::Result<()>> Pieces<F> {
    /// `len` is one of the [`LENGTHS`], and the first cell begins in byte `first` of a row.
    pub fn new(emit: F, len: usize, first: usize) -> Self {
        Self {
            emit,
            writer: BlockWriter::new(),
            adler: Adler32::new(),
            len,
            whole: std::array::from_fn(|bytes| (bytes as u16 / len as u16) as u8),
            lead: (1 + first) % len,
            window: Box::new([0; _]),
            end: 0,
            summed: 0,
            pairs: Box::new([0; _]),
            singles: Box::new([0; _]),
            sources: Vec::new(),
            tokens: Vec::with_capacity(BLOCK_TOKENS + WIDEST),
        }
    }

    /// Adds a row that stands `times` times, at least once. All rows have one length, from 1 to
    /// [`WIDEST`].
    pub fn push(&mut self, row: &[u8], times: u32) -> io::Result<()> {
        for time in 0..times {
            if self.end + 1 + row.len() >= WINDOW {
                self.slide();
            }
            let start = self.end;
            self.end += 1 + row.len();
            self.window[start] = FILTER_NONE;
            self.window[start + 1..self.end].copy_from_slice(row);
            if time == 0 {
                let first = self.end.min(start + self.lead);
                self.tokens
                    .extend(self.window[start..first].iter().copied().map(FarToken::literal));
                self.find_sources(first);
                self.add_copies(first);
            } else {
                self.add_repeat(start);
            }
            if self.tokens.len() >= BLOCK_TOKENS {
                self.writer.far_block(&self.tokens, false);
                self.tokens.clear();
                (self.emit)(self.writer.take_bytes())?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.adler.write(&self.window[self.summed..self.end]);
        self.writer.far_block(&self.tokens, true);
        (self.emit)(&self.writer.finish(self.adler.finish()))
    }

    /// Keeps only the bytes that a copy can reach.
    fn slide(&mut self) {
        self.adler.write(&self.window[self.summed..self.end]);
        let dropped = self.end - FARTHEST;
        self.window.copy_within(dropped..self.end, 0);
        (self.end, self.summed) = (FARTHEST, FARTHEST);
        for places in [&mut self.pairs[..], &mut self.singles[..]] {
            places.iter_mut().for_each(|place| *place = place.saturating_sub(dropped as u16));
        }
    }

    /// Fills `sources` for the row from `start` on.
    #[inline(never)]
    fn find_sources(&mut self, start: usize) {
        let (len, window, pairs) = (self.len, &*self.window, &mut *self.pairs);
        self.sources.resize((self.end - start).div_ceil(len), 0);
        let ([first, second], mut at, mut here) = (factors(len), start, word(window, start));
        for source in &mut self.sources {
            let next = word(window, at + len);
            let hash = here.wrapping_mul(first).wrapping_add(next.wrapping_mul(second));
            *source = replace(&mut pairs[(hash >> (64 - PAIR_BITS)) as usize], at as u16);
            (at, here) = (at + len, next);
        }
    }

    /// Adds the row from `start` on.
    #[inline(never)]
    fn add_copies(&mut self, start: usize) {
        let (len, end, window, singles) = (self.len, self.end, &*self.window, &mut *self.singles);
        let ([factor, _], mut piece) = (factors(len), 0);
        // A local copy stays in registers.
        let mut tokens = std::mem::take(&mut self.tokens);
        while let Some(&pair) = self.sources.get(piece) {
            let (at, pair) = (start + piece * len, usize::from(pair));
            // No two pieces have the same product.
            let product = |at| word(window, at).wrapping_mul(factor);
            let slot = &mut singles[(product(at) >> (64 - SINGLE_BITS)) as usize];
            let single = usize::from(replace(slot, at as u16));
            let reaches = |source: usize| at.wrapping_sub(source + 1) < FARTHEST;

            let same = equal::<AT_ONCE>(bytes_at(window, at), bytes_at(window, pair));
            let pieces = usize::from(match same.trailing_ones() as usize {
                AT_ONCE => self.whole[same_len(&window[pair..], &window[at..at + LONGEST_RUN])],
                same => self.whole[same],
            });
            let (source, pieces) =
                select_unpredictable((pieces > 0) & reaches(pair), (pair, pieces), (single, 1));
            let bytes = (pieces * len).min(end - at);
            if bytes >= SHORTEST_RUN && reaches(source) && product(source) == product(at) {
                tokens.push(FarToken::copy(bytes, at - source));
            } else {
                tokens.extend(window[at..at + bytes].iter().copied().map(FarToken::literal));
            }
            piece += pieces;
        }
        self.tokens = tokens;
    }

    /// Adds the row from `start` on, as a copy of the one above.
    fn add_repeat(&mut self, start: usize) {
        for bytes in self.window[start..self.end].chunks(LONGEST_RUN) {
            if bytes.len() >= SHORTEST_RUN {
                self.tokens.push(FarToken::copy(bytes.len(), self.end - start));
            } else {
                self.tokens.extend(bytes.iter().copied().map(FarToken::literal));
            }
        }
    }
}

#[inline(always)]
fn bytes_at<const N: usize>(window: &Window, at: usize) -> &[u8; N] {
    &window[at % WINDOW..][..N].as_chunks().0[0]
}

/// A piece is the low bytes of the word at its place.
#[inline(always)]
fn word(window: &Window, at: usize) -> u64 {
    u64::from_le_bytes(*bytes_at(window, at))
}

/// For hashing a first and a second piece. They multiply the bytes after it out of its word.
fn factors(len: usize) -> [u64; 2] {
    [0x9e37_79b9_7f4a_7c15_u64, 0xbf58_476d_1ce4_e5b9].map(|factor| factor << (64 - 8 * len))
}
