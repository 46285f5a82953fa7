//! The 3XOR problem: finds each *first* word of one list and *second* word of another whose XOR is
//! on a third list, the *sums*.
//!
//! Every pair is tried, but in an order that makes it cheap. Words go into buckets by their lowest
//! bits, so a first word and a bucket of sums leave one bucket of second words. Those are tested
//! against a bitmap of that bucket of sums, which stays in the nearest cache. With AVX-512 they
//! are tested 64 at a time, against a Bloom filter that stays in registers.

#[cfg(target_arch = "x86_64")]
mod bloom;

use std::ops::Range;

use crate::vectorized;

/// A bitmap has 2 to this power bits.
const FINGERPRINT_BITS: u32 = 18;

/// Buckets of second words are at least about this long, so that the inner loop is.
const SHORTEST_RUN: usize = 128;

/// Buckets of sums need be no shorter than this, since the bitmap is then nearly empty.
const FEWEST_SUMS: usize = 512;

/// Calls `visit` once with the places of each first and second word whose XOR is among the `sums`.
///
/// If the words' low bits are evenly spread, it takes a few clock cycles a pair, and with AVX-512
/// less than one.
///
/// ```
/// let mut found = Vec::new();
/// gridlight_gf2::xor_triples(&[1, 2], &[4, 8], &[6, 7], |first, second| found.push((first, second)));
/// assert_eq!(found, [(1, 0)]);
/// ```
pub fn xor_triples(
    firsts: &[u64],
    seconds: &[u64],
    sums: &[u64],
    mut visit: impl FnMut(usize, usize),
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = crate::cpu::avx512::Avx512::in_use()
        && let Some(bits) = bloom::bucket_bits(seconds, sums)
    {
        return bloom::xor_triples(cpu, [firsts, seconds, sums], bits, &mut visit);
    }
    let bits = (seconds.len() / SHORTEST_RUN).min(sums.len() / FEWEST_SUMS).max(1).ilog2();
    let seconds = Buckets::new(seconds, bits, |place, word| (place, word));
    let sums = Buckets::new(sums, bits, |_, word| word);
    // The fingerprint of an XOR is the XOR of the fingerprints. The hash, which is not linear, then
    // removes most false positives.
    let fingerprint = |word: u64| (word >> bits) as u32;
    let fingerprints: Vec<u32> = seconds.items.iter().map(|&(_, word)| fingerprint(word)).collect();

    // In this order, first words that follow one another read runs that lie close together.
    let firsts = Buckets::new(firsts, bits, |place, word| (place, word)).items;

    let mut candidates = Vec::new();
    for bucket in 0..1 << bits {
        let sums = &sums.items[sums.range(bucket)];
        if sums.is_empty() {
            continue;
        }
        let by_fingerprint = Bitmap::of(sums.iter().map(|&sum| fingerprint(sum)));
        let by_hash = Bitmap::of(sums.iter().map(|&sum| hash(sum, FINGERPRINT_BITS)));
        vectorized(
            #[inline(always)]
            || {
                for (place, &(_, first)) in firsts.iter().enumerate() {
                    let run = seconds.range(bucket ^ first);
                    by_fingerprint.find_candidates(
                        &fingerprints[run.clone()],
                        fingerprint(first),
                        |offset| {
                            candidates.push((place, run.start + offset));
                        },
                    );
                }
            },
        );
        for (place, entry) in candidates.drain(..) {
            let (first, first_word) = firsts[place];
            let (second, second_word) = seconds.items[entry];
            let sum = first_word ^ second_word;
            if by_hash.has(hash(sum, FINGERPRINT_BITS)) && sums.contains(&sum) {
                visit(first, second);
            }
        }
    }
}

/// A multiplicative (Fibonacci) hash of `bits` bits. Unlike a fingerprint, it is not linear.
#[inline(always)]
fn hash(word: u64, bits: u32) -> u32 {
    (word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as u32
}

/// An item for each of some words, sorted by the words' lowest bits.
struct Buckets<T> {
    items: Vec<T>,
    starts: Vec<usize>,
    mask: usize,
}

impl<T: Copy + Default> Buckets<T> {
    fn new(words: &[u64], bits: u32, item: impl Fn(usize, u64) -> T) -> Self {
        let mask = (1 << bits) - 1;
        let mut starts = vec![0; mask + 2];
        words.iter().for_each(|&word| starts[word as usize & mask] += 1);
        (1..starts.len()).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
        // Each bucket fills from its end down to its start.
        let mut items = vec![T::default(); words.len()];
        for (place, &word) in words.iter().enumerate() {
            let start = &mut starts[word as usize & mask];
            *start -= 1;
            items[*start] = item(place, word);
        }
        Self { items, starts, mask }
    }

    /// Where the bucket of this word lies.
    #[inline(always)]
    fn range(&self, word: u64) -> Range<usize> {
        let bucket = word as usize & self.mask;
        self.starts[bucket]..self.starts[bucket + 1]
    }
}

/// A set of fingerprints, of which only the lowest [`FINGERPRINT_BITS`] count.
struct Bitmap([u32; 1 << FINGERPRINT_BITS >> 5]);

impl Bitmap {
    fn of(fingerprints: impl Iterator<Item = u32>) -> Self {
        let mut words = [0; _];
        fingerprints
            .for_each(|fingerprint| words[Self::place(fingerprint)] |= 1 << Self::bit(fingerprint));
        Self(words)
    }

    /// Calls `on_match` with the index of each fingerprint whose XOR with `other` is in the set.
    #[inline(always)]
    fn find_candidates(&self, fingerprints: &[u32], other: u32, mut on_match: impl FnMut(usize)) {
        let (chunks, rest) = fingerprints.as_chunks::<8>();
        for (start, chunk) in (0..).step_by(8).zip(chunks) {
            for (offset, &fingerprint) in chunk.iter().enumerate() {
                if self.has(fingerprint ^ other) {
                    on_match(start + offset);
                }
            }
        }
        for (place, &fingerprint) in (8 * chunks.len()..).zip(rest) {
            if self.has(fingerprint ^ other) {
                on_match(place);
            }
        }
    }

    #[inline(always)]
    fn has(&self, fingerprint: u32) -> bool {
        self.0[Self::place(fingerprint)] >> Self::bit(fingerprint) & 1 == 1
    }

    #[inline(always)]
    fn place(fingerprint: u32) -> usize {
        (fingerprint as usize % (1 << FINGERPRINT_BITS)) >> 5
    }

    #[inline(always)]
    fn bit(fingerprint: u32) -> u32 {
        fingerprint % 32
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{cpu::on_every_cpu, samples::Samples};

    #[test]
    fn triples_agree_with_trying_every_pair() {
        let (mut samples, mut triples) = (Samples::new(), 0);
        for lens in [
            [0, 5, 5],
            [5, 0, 5],
            [5, 5, 0],
            [9, 23, 4],
            [40, 1100, 5000],
            [3, 300, 40_000],
            [600, 150, 900],
        ] {
            // Narrow words repeat, and those with a gap fool the fingerprints.
            for mask in [0xf, 0xffff, 0xff00_0000_0000_00ff, u64::MAX - 1, u64::MAX] {
                let [firsts, seconds, mut sums] =
                    lens.map(|len| Vec::from_iter((0..len).map(|_| samples.word() & mask)));
                for (sum, (first, second)) in sums.iter_mut().zip(firsts.iter().zip(&seconds)) {
                    *sum = first ^ second;
                }
                let set: HashSet<u64> = sums.iter().copied().collect();
                let pairs = (0..lens[0]).flat_map(|i| (0..lens[1]).map(move |j| (i, j)));
                let expected: Vec<_> =
                    pairs.filter(|&(i, j)| set.contains(&(firsts[i] ^ seconds[j]))).collect();
                on_every_cpu(|| {
                    let mut found = Vec::new();
                    xor_triples(&firsts, &seconds, &sums, |i, j| found.push((i, j)));
                    found.sort_unstable();
                    assert_eq!(found, expected);
                });
                triples += expected.len();
            }
        }
        assert!(triples > 1000);
    }
}
