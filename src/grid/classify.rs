//! From a byte a cell to a bit a cell, 64 cells at a time.

use super::vectorised;

/// Sets a bit of `matches` for each byte that is `wanted`, and one of `others` for each that is
/// neither that nor `unwanted`. Both have a word for every 64 bytes. Tells if there are others.
#[allow(unsafe_code)]
pub(crate) fn classify(
    bytes: &[u8],
    [wanted, unwanted]: [u8; 2],
    matches: &mut [u64],
    others: &mut [u64],
) -> bool {
    #[cfg(target_arch = "x86_64")]
    if super::vector::has_avx2() {
        // SAFETY: the processor has AVX2, which is all that the function asks.
        return unsafe { avx2::classify(bytes, wanted, unwanted, matches, others) };
    }
    let equal = |block: &[u8; 64]| (equal_bits(block, wanted), equal_bits(block, unwanted));
    classify_by(equal, bytes, matches, others)
}

/// Copies every `PITCH`th byte to `cells`, and tells if `between` lies between each two. It has no
/// branches, so that the compiler vectorises it.
pub(crate) fn squeeze<const PITCH: usize>(
    bytes: &[u8],
    between: [u8; 2],
    cells: &mut [u8],
) -> bool {
    let (groups, last) = bytes.as_chunks::<PITCH>();
    cells[groups.len()] = last[0];
    vectorised(
        #[inline(always)]
        move || {
            let mut wrong = 0;
            for (cell, group) in cells.iter_mut().zip(groups) {
                *cell = group[0];
                wrong |= (group[1] ^ between[0]) | (group[PITCH - 1] ^ between[PITCH - 2]);
            }
            wrong == 0
        },
    )
}

#[inline(always)]
fn classify_by(
    equal: impl Fn(&[u8; 64]) -> (u64, u64),
    bytes: &[u8],
    matches: &mut [u64],
    others: &mut [u64],
) -> bool {
    let (blocks, tail) = bytes.as_chunks::<64>();
    let mut any = 0;
    for ((block, matched), other) in blocks.iter().zip(&mut *matches).zip(&mut *others) {
        let (wanted, unwanted) = equal(block);
        (*matched, *other) = (wanted, !(wanted | unwanted));
        any |= *other;
    }
    if !tail.is_empty() {
        let mut block = [0; 64];
        block[..tail.len()].copy_from_slice(tail);
        let ((wanted, unwanted), inside) = (equal(&block), (1 << tail.len()) - 1);
        matches[blocks.len()] = wanted & inside;
        others[blocks.len()] = !(wanted | unwanted) & inside;
        any |= others[blocks.len()];
    }
    any != 0
}

/// Compares eight bytes at a time within a word.
#[inline]
fn equal_bits(block: &[u8; 64], byte: u8) -> u64 {
    const ONES: u64 = u64::MAX / 0xff;
    const LOW_SEVEN: u64 = ONES * 0x7f;
    /// Multiplying by it gathers the top bit of each byte in the top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    block.as_chunks::<8>().0.iter().enumerate().fold(0, |bits, (index, &eight)| {
        let differences = u64::from_le_bytes(eight) ^ (ONES * u64::from(byte));
        let equal = !(((differences & LOW_SEVEN) + LOW_SEVEN) | differences | LOW_SEVEN);
        bits | (equal.wrapping_mul(GATHER) >> 56) << (8 * index)
    })
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    #[target_feature(enable = "avx2")]
    pub(super) fn classify(
        bytes: &[u8],
        wanted: u8,
        unwanted: u8,
        matches: &mut [u64],
        others: &mut [u64],
    ) -> bool {
        let equal = |block: &[u8; 64]| {
            // SAFETY: both types are 64 bytes, and any bits are a valid vector.
            let halves = unsafe { std::mem::transmute::<[u8; 64], [__m256i; 2]>(*block) };
            let bits = |byte: u8| {
                let byte = _mm256_set1_epi8(byte as i8);
                let half = |half| _mm256_movemask_epi8(_mm256_cmpeq_epi8(half, byte)) as u32;
                u64::from(half(halves[0])) | u64::from(half(halves[1])) << 32
            };
            (bits(wanted), bits(unwanted))
        };
        super::classify_by(equal, bytes, matches, others)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::vector::portably;
    use crate::search::reference::Dice;

    fn with_both_twins(test: impl Fn()) {
        test();
        portably(test);
    }

    #[test]
    fn both_twins_classify_each_byte() {
        let mut dice = Dice::new(1);
        for length in (1..200).chain([255, 256, 257]) {
            let pair = [dice.pick(&[0, b'.', 0x80, 0xff]), dice.pick(&[0, 1, b'#', 0x7f])];
            let choices = [pair[0], pair[1], pair[0] ^ 1, pair[0] ^ 0x80, dice.below(256) as u8];
            let choices = &choices[..2 + dice.below(4)];
            let bytes: Vec<u8> = (0..length).map(|_| dice.pick(choices)).collect();
            with_both_twins(|| {
                let words = usize::div_ceil(length, 64);
                let (mut matches, mut others) = (vec![!0; words], vec![!0; words]);
                let any = classify(&bytes, pair, &mut matches, &mut others);
                assert_eq!(any, bytes.iter().any(|byte| !pair.contains(byte)));
                for index in 0..64 * words {
                    let bit = |words: &[u64]| words[index / 64] >> (index % 64) & 1 == 1;
                    let byte = bytes.get(index);
                    assert_eq!(bit(&matches), byte == Some(&pair[0]));
                    assert_eq!(bit(&others), byte.is_some_and(|byte| !pair.contains(byte)));
                }
            });
        }
    }

    #[test]
    fn both_twins_squeeze_and_find_any_wrong_separator() {
        let cells: Vec<u8> = (0..150).map(|index| b'0' + index % 7).collect();
        let spread = |between: &[u8]| cells.chunks(1).collect::<Vec<_>>().join(between);
        let (two, three) = (squeeze::<2> as fn(&_, _, &mut _) -> _, squeeze::<3>);
        for (row, squeeze) in [(spread(b","), two), (spread(b", "), three)] {
            with_both_twins(|| {
                let mut squeezed = vec![0; cells.len()];
                assert!(squeeze(&row, *b", ", &mut squeezed));
                assert_eq!(squeezed, cells);
                for index in (0..row.len()).filter(|&index| !row[index].is_ascii_digit()) {
                    let mut broken = row.clone();
                    broken[index] = b'1';
                    assert!(!squeeze(&broken, *b", ", &mut squeezed));
                }
            });
        }
    }
}
