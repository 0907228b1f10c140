//! Bytes as bit masks, so that loops visit only the places where something changes.

/// A bit for each byte that passes `test`, 64 to a word, lowest first.
#[inline]
pub(super) fn masks(bytes: &[u8], test: impl Fn(u8) -> bool) -> impl Iterator<Item = u64> {
    bytes.chunks(64).map(move |chunk| {
        let mut flags = [0; 64];
        for (flag, &byte) in flags.iter_mut().zip(chunk) {
            *flag = u8::from(test(byte));
        }
        gather(&flags)
    })
}

/// The word whose bits are these flags, each 0 or 1.
#[inline]
pub(super) fn gather(flags: &[u8; 64]) -> u64 {
    let eights = flags.as_chunks::<8>().0.iter().enumerate();
    // The product has a copy of each flag in its top byte, in order.
    eights.fold(0, |word, (i, &eight)| {
        word | (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * i)
    })
}

/// The places of the set bits, lowest first.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}
