//! Rewrites a polynomial in powers of y = x² + x, and back: its Taylor expansion at x² + x.
//! Replacing x by x + 1 leaves y unchanged, which the solver of square boards uses.
//!
//! For s a power of two, y^s = x^2s + x^s. So dividing four blocks of s coefficients by it takes
//! two block additions, and doing so at every scale gives the digits in base y.

use super::Poly;
use crate::{shift::add, vectorized};

/// For each block length within a word, the third of every four blocks.
const THIRD_BLOCKS: [(u32, u64); 5] = [
    (16, 0x0000_ffff_0000_0000),
    (8, 0x00ff_0000_00ff_0000),
    (4, 0x0f00_0f00_0f00_0f00),
    (2, 0x3030_3030_3030_3030),
    (1, 0x4444_4444_4444_4444),
];

impl Poly {
    /// The u and v for which this polynomial is u(y) + x v(y), where y = x² + x.
    #[doc(hidden)]
    pub fn split_by_y(mut self) -> [Poly; 2] {
        let words = &mut self.words;
        vectorized(
            #[inline(always)]
            || {
                for block in block_lens(words.len()).rev() {
                    add_block_down(words, block, 3);
                    add_block_down(words, block, 2);
                }
                add_half_words_down(words, [3, 2]);
                for word in words {
                    for (len, third) in THIRD_BLOCKS {
                        *word ^= (*word >> len) & third;
                        *word ^= (*word & third) >> len;
                    }
                }
            },
        );
        self.deinterleaved()
    }

    /// The polynomial u(y) + x v(y), where y = x² + x.
    #[doc(hidden)]
    pub fn join_by_y(u: &Poly, v: &Poly) -> Poly {
        let mut joined = Self::interleaved(u, v);
        let words = &mut joined.words;
        vectorized(
            #[inline(always)]
            || {
                for word in words.iter_mut() {
                    for (len, third) in THIRD_BLOCKS.into_iter().rev() {
                        *word ^= (*word & third) >> len;
                        *word ^= (*word >> len) & third;
                    }
                }
                add_half_words_down(words, [2, 3]);
                for block in block_lens(words.len()) {
                    add_block_down(words, block, 2);
                    add_block_down(words, block, 3);
                }
            },
        );
        joined
    }

    /// The polynomial even(x²) + x odd(x²).
    pub(super) fn interleaved(even: &Poly, odd: &Poly) -> Poly {
        let mut words = vec![0; 2 * even.words.len().max(odd.words.len())];
        vectorized(
            #[inline(always)]
            || {
                for (shift, poly) in [even, odd].into_iter().enumerate() {
                    for (pair, &word) in words.chunks_exact_mut(2).zip(&poly.words) {
                        pair[0] |= spread(word as u32) << shift;
                        pair[1] |= spread((word >> 32) as u32) << shift;
                    }
                }
            },
        );
        Self::from_words(words)
    }

    fn deinterleaved(mut self) -> [Poly; 2] {
        self.words.resize(self.words.len().next_multiple_of(2), 0);
        [0, 1].map(|shift| {
            let join = |pair: &[u64]| gather(pair[0] >> shift) | (gather(pair[1] >> shift) << 32);
            Self::from_words(self.words.chunks_exact(2).map(join).collect())
        })
    }
}

/// The powers of two, from 1, for which `len` words reach into a third block.
fn block_lens(len: usize) -> impl DoubleEndedIterator<Item = usize> {
    (1..len.next_power_of_two().ilog2()).map(|level| 1 << (level - 1))
}

/// In every four blocks of `len` words, adds block `from` to the one below it.
#[inline(always)]
fn add_block_down(words: &mut [u64], len: usize, from: usize) {
    for blocks in words.chunks_mut(4 * len) {
        if let Some((lower, upper)) = blocks.split_at_mut_checked(from * len) {
            add(&mut lower[(from - 1) * len..], upper);
        }
    }
}

/// [`add_block_down`] for blocks of half a word, from each of the two blocks in `order`.
#[inline(always)]
fn add_half_words_down(words: &mut [u64], order: [usize; 2]) {
    for pair in words.chunks_exact_mut(2) {
        for from in order {
            match from {
                3 => pair[1] ^= pair[1] >> 32,
                _ => pair[0] ^= pair[1] << 32,
            }
        }
    }
}

/// For each run length, every other run of a word's bits.
const EVEN_RUNS: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// Moves bit i to place 2 i.
#[inline(always)]
fn spread(half: u32) -> u64 {
    (0..5).rev().fold(half.into(), |word, level| (word | (word << (1 << level))) & EVEN_RUNS[level])
}

/// Moves bit 2 i to place i, and drops the odd bits.
#[inline(always)]
fn gather(word: u64) -> u64 {
    (0..5).fold(word & EVEN_RUNS[0], |word, level| {
        (word | (word >> (1 << level))) & EVEN_RUNS[level + 1]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cpu::on_every_cpu, samples::Samples};

    fn at_y(poly: &Poly) -> Poly {
        (0..poly.len()).rev().fold(Poly::default(), |sum, power| {
            (&sum << 2) + &(&sum << 1) + &Poly::from(u64::from(poly.coefficient(power)))
        })
    }

    #[test]
    fn splitting_and_joining_agree_with_horners_rule() {
        let mut samples = Samples::new();
        for len in (0..140).chain([255, 256, 257, 1000, 2049, 3333]) {
            let poly = samples.poly(len);
            on_every_cpu(|| {
                let [u, v] = poly.clone().split_by_y();
                assert_eq!(at_y(&u) + &(&at_y(&v) << 1), poly);
                assert_eq!(Poly::join_by_y(&u, &v), poly);
            });
        }
    }
}
