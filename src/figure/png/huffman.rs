//! Deflate blocks (RFC 1951) of literals and runs, each with Huffman codes made for it.

/// Below 256, a literal byte. From there, a copy of the byte before, [`SHORTEST_RUN`] times or more.
pub(super) type Token = u16;

pub(super) const SHORTEST_RUN: usize = 3;
pub(super) const LONGEST_RUN: usize = 258;
const TOKENS: usize = 512;

const END_OF_BLOCK: usize = 256;
const SYMBOLS: usize = 286;

/// With a run's five extra bits and its distance, three tokens then fit in one 64-bit write.
const LONGEST_CODE: u8 = 12;

#[inline]
pub(super) fn run_token(len: usize) -> Token {
    (256 + len - SHORTEST_RUN) as Token
}

/// Each token's symbol, and the number and value of its extra bits.
static SYMBOL_OF: [(usize, u32, u32); TOKENS] = {
    let mut table = [(285, 0, 0); TOKENS];
    let mut token = 0;
    while token < TOKENS - 1 {
        table[token] = if let Some(len) = token.checked_sub(256) {
            let extra = (len | 7).ilog2() - 2;
            (257 + 4 * extra as usize + (len >> extra), extra, len as u32 & ((1 << extra) - 1))
        } else {
            (token, 0, 0)
        };
        token += 1;
    }
    table
};

pub(super) struct BlockWriter {
    /// The finished bytes are `bytes[..len]`; `count` more bits wait in `bits`.
    bytes: Vec<u8>,
    len: usize,
    bits: u64,
    count: u32,
}

impl BlockWriter {
    /// Begins with the zlib header.
    pub fn new() -> Self {
        Self { bytes: vec![0x78, 0x01], len: 2, bits: 0, count: 0 }
    }

    pub fn take_bytes(&mut self) -> &[u8] {
        &self.bytes[..std::mem::take(&mut self.len)]
    }

    pub fn finish(mut self, checksum: u32) -> Vec<u8> {
        self.bytes.truncate(self.len + self.count.div_ceil(8) as usize);
        self.bytes.extend(checksum.to_be_bytes());
        self.bytes
    }

    pub fn block(&mut self, tokens: &[Token], last: bool) {
        let mut weights = [0; SYMBOLS];
        for (&(symbol, ..), uses) in SYMBOL_OF.iter().zip(count(tokens)) {
            weights[symbol] += uses;
        }
        weights[END_OF_BLOCK] = 1;
        // A code needs two symbols, even in an empty block.
        weights[0] += u32::from(tokens.is_empty());
        let lengths = code_lengths(&weights);
        let codes = codes(&lengths);

        // Each token's bits, and their number. A run ends in the one-bit code for distance 1, a 0.
        let table: [(u32, u32); TOKENS] = std::array::from_fn(|token| {
            let (symbol, extra, value) = SYMBOL_OF[token];
            let length = u32::from(lengths[symbol]);
            (codes[symbol] | value << length, length + extra + u32::from(token >= 256))
        });
        let most_bytes = self.len + tokens.len() * 9 / 4 + 512;
        self.bytes.resize(self.bytes.len().max(most_bytes), 0);

        self.header(&lengths, last);
        let (threes, rest) = tokens.as_chunks::<3>();
        let entry = |token: Token| {
            let (bits, count) = table[usize::from(token) % TOKENS];
            (u64::from(bits), count)
        };
        // A local copy stays in registers.
        let mut local = Self { bytes: std::mem::take(&mut self.bytes), ..*self };
        for three in threes {
            let [a, b, c] = three.map(entry);
            local.put(a.0 | (b.0 | c.0 << b.1) << a.1, a.1 + b.1 + c.1);
        }
        *self = local;
        rest.iter().map(|&token| entry(token)).for_each(|(bits, count)| self.put(bits, count));
        self.put(codes[END_OF_BLOCK].into(), lengths[END_OF_BLOCK].into());
    }

    /// Writes the code lengths, themselves in a fixed code: four bits for each of the lengths 0 to
    /// 12 and the three ways to repeat one.
    fn header(&mut self, lengths: &[u8; SYMBOLS], last: bool) {
        self.put(u64::from(last) | 2 << 1, 3);
        self.put((SYMBOLS as u64 - 257) | 1 << 5 | 15 << 10, 14);
        for symbol in [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15] {
            self.put(if (13..=15).contains(&symbol) { 0 } else { 4 }, 3);
        }
        let code = |rank: u8| u64::from(rank.reverse_bits() >> 4);
        let distance_lengths = [1, 1];
        for same in lengths.chunk_by(u8::eq).chain([&distance_lengths[..]]) {
            for same in same.chunks(138) {
                match (same[0], same.len() as u64) {
                    (0, zeros @ 11..) => self.put(code(15) | (zeros - 11) << 4, 11),
                    (0, zeros @ 3..) => self.put(code(14) | (zeros - 3) << 4, 7),
                    _ => same.iter().for_each(|&length| self.put(code(length), 4)),
                }
            }
        }
    }

    /// Adds at most 56 bits.
    #[inline]
    fn put(&mut self, bits: u64, count: u32) {
        self.bits |= bits << self.count;
        self.count += count;
        self.bytes[self.len..][..8].copy_from_slice(&self.bits.to_le_bytes());
        self.len += (self.count / 8) as usize;
        self.bits >>= self.count & !7;
        self.count %= 8;
    }
}

/// How often each token occurs, or in a long block about how often, and then never less than once.
fn count(tokens: &[Token]) -> [u32; TOKENS] {
    const LONG: usize = 1 << 15;
    let every = if tokens.len() > LONG { 7 } else { 1 };
    // Two tallies keep a stretch of one token from waiting on itself.
    let mut tallies = [[u32::from(every > 1); TOKENS], [0; TOKENS]];
    let (sixteens, rest) = tokens.as_chunks::<16>();
    for sixteen in sixteens.iter().step_by(every) {
        for (place, &token) in sixteen.iter().enumerate() {
            tallies[place % 2][usize::from(token) % TOKENS] += 1;
        }
    }
    rest.iter().for_each(|&token| tallies[0][usize::from(token) % TOKENS] += 1);
    std::array::from_fn(|token| tallies[0][token] + tallies[1][token])
}

/// Huffman's code lengths. If one is too long, the rarest symbols are made less rare, and it tries
/// again.
fn code_lengths(weights: &[u32; SYMBOLS]) -> [u8; SYMBOLS] {
    let used = weights.iter().enumerate().filter(|&(_, &weight)| weight > 0);
    let mut leaves: Vec<u64> =
        used.map(|(symbol, &weight)| u64::from(weight) << 16 | symbol as u64).collect();
    leaves.sort_unstable();
    let total: u64 = leaves.iter().map(|leaf| leaf >> 16).sum();
    let (n, mut least) = (leaves.len(), 1 + (total >> LONGEST_CODE));
    loop {
        // Leaves, and then the nodes that join them, are each in order of weight.
        let mut nodes: Vec<u64> = leaves.iter().map(|leaf| (leaf >> 16).max(least)).collect();
        let mut parents = vec![0; 2 * n - 1];
        let (mut leaf, mut inner) = (0, n);
        for node in n..2 * n - 1 {
            let mut weight = 0;
            for _ in 0..2 {
                let from_leaves = leaf < n && (inner == node || nodes[leaf] <= nodes[inner]);
                let lightest = if from_leaves { &mut leaf } else { &mut inner };
                (parents[*lightest], weight) = (node, weight + nodes[*lightest]);
                *lightest += 1;
            }
            nodes.push(weight);
        }
        let mut depths = vec![0; 2 * n - 1];
        for node in (0..2 * n - 2).rev() {
            depths[node] = depths[parents[node]] + 1;
        }
        if depths.iter().all(|&depth| depth <= LONGEST_CODE) {
            let mut lengths = [0; SYMBOLS];
            for (leaf, depth) in leaves.iter().zip(depths) {
                lengths[(leaf & 0xffff) as usize] = depth;
            }
            return lengths;
        }
        least *= 2;
    }
}

/// The canonical code of each symbol, with its bits in the order of writing.
fn codes(lengths: &[u8; SYMBOLS]) -> [u32; SYMBOLS] {
    let mut counts = [0_u32; LONGEST_CODE as usize + 1];
    lengths.iter().for_each(|&length| counts[usize::from(length)] += 1);
    let mut next = [0_u32; LONGEST_CODE as usize + 1];
    for length in 2..next.len() {
        next[length] = (next[length - 1] + counts[length - 1]) << 1;
    }
    lengths.map(|length| {
        let code = next[usize::from(length)];
        next[usize::from(length)] += 1;
        code.reverse_bits().checked_shr(32 - u32::from(length)).unwrap_or(0)
    })
}
