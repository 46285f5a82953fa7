//! XORs one string of bits into another at any offset, forwards or backwards. Over GF(2), that is
//! addition.
//!
//! A source counts as zero beyond both of its ends.

use crate::vectorized;

/// Adds `source` to the start of `target`.
#[inline(always)]
pub(crate) fn add<T: Copy + std::ops::BitXorAssign>(target: &mut [T], source: &[T]) {
    for (sum, &term) in target.iter_mut().zip(source) {
        *sum ^= term;
    }
}

/// Adds bit `start + i` of `source` to each bit `i` of `target`.
pub(crate) fn add_from(target: &mut [u64], source: &[u64], start: isize) {
    let (first, shift) = (start >> 6, start as u32 & 63);
    let last_word = source.len() as isize - 1;
    for word in [-1, last_word] {
        if let Some(sum) = target.get_mut((word - first) as usize) {
            *sum ^= at_edge(source, word, shift);
        }
    }
    let skipped = (-first).clamp(0, target.len() as isize) as usize;
    let source = source.get(first.max(0) as usize..).unwrap_or_default();
    vectorized(
        #[inline(always)]
        || {
            for (sum, pair) in target[skipped..].iter_mut().zip(source.windows(2)) {
                *sum ^= straddle(pair[0], pair[1], shift);
            }
        },
    );
}

/// Adds bit `start - i` of `source` to each bit `i` of `target`.
pub(crate) fn add_backwards_from(target: &mut [u64], source: &[u64], start: isize) {
    let (first, shift) = ((start - 63) >> 6, (start - 63) as u32 & 63);
    let last_word = source.len() as isize - 1;
    for word in [-1, last_word] {
        if let Some(sum) = target.get_mut((first - word) as usize) {
            *sum ^= at_edge(source, word, shift).reverse_bits();
        }
    }
    let skipped = (first + 1 - last_word).clamp(0, target.len() as isize) as usize;
    let source = &source[..(first + 2).clamp(0, last_word + 1) as usize];
    vectorized(
        #[inline(always)]
        || {
            for (sum, pair) in target[skipped..].iter_mut().zip(source.windows(2).rev()) {
                *sum ^= straddle(pair[0], pair[1], shift).reverse_bits();
            }
        },
    );
}

/// The 64 bits that begin `shift` bits into `low`.
#[inline(always)]
fn straddle(low: u64, high: u64, shift: u32) -> u64 {
    (low >> shift) | (high << 1 << (63 - shift))
}

fn at_edge(source: &[u64], word: isize, shift: u32) -> u64 {
    let read = |word: isize| source.get(word as usize).copied().unwrap_or(0);
    straddle(read(word), read(word + 1), shift)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cpu::on_every_cpu, samples::Samples};

    fn bit(words: &[u64], index: isize) -> bool {
        (0..64 * words.len() as isize).contains(&index)
            && words[index as usize / 64] >> (index % 64) & 1 == 1
    }

    #[test]
    fn every_offset_agrees_with_single_bits() {
        let mut samples = Samples::new();
        on_every_cpu(|| {
            for (target_len, source_len) in [(0, 2), (2, 0), (1, 1), (2, 5), (5, 2), (19, 21)] {
                let (before, source) = (samples.words(target_len), samples.words(source_len));
                for start in -400..800 {
                    let (mut forwards, mut backwards) = (before.clone(), before.clone());
                    add_from(&mut forwards, &source, start);
                    add_backwards_from(&mut backwards, &source, start);
                    for i in 0..64 * target_len as isize {
                        assert_eq!(bit(&forwards, i), bit(&before, i) ^ bit(&source, start + i));
                        assert_eq!(bit(&backwards, i), bit(&before, i) ^ bit(&source, start - i));
                    }
                }
            }
        });
    }
}
