//! Converts a polynomial between powers of x and the basis of Fibonacci polynomials: f_0 = 1,
//! f_1 = x, f_{k+1} = x f_k + f_{k-1}.
//!
//! For s a power of two and j < s, f_{s+j} = x^s f_j + f_{s-j-2}. So a block of 2 s coordinates
//! becomes two independent blocks once its upper half is reflected onto its lower half.

use super::Poly;
use crate::{Bits, vectorized, word_map::WordMap};

static FIBONACCI_TO_POWERS: WordMap = WordMap::new(first_fibonacci_polys());
static POWERS_TO_FIBONACCI: WordMap = WordMap::new(first_powers_in_fibonacci_basis());

const fn first_fibonacci_polys() -> [u64; 64] {
    let (mut polys, mut k) = ([0b10; 64], 2);
    polys[0] = 1;
    while k < 64 {
        polys[k] = (polys[k - 1] << 1) ^ polys[k - 2];
        k += 1;
    }
    polys
}

const fn first_powers_in_fibonacci_basis() -> [u64; 64] {
    let (mut powers, mut k) = ([1; 64], 1);
    while k < 64 {
        powers[k] = (powers[k - 1] << 1) ^ (powers[k - 1] >> 1);
        k += 1;
    }
    powers
}

impl Poly {
    /// The sum of the Fibonacci polynomials f_j for which bit j is set.
    #[doc(hidden)]
    pub fn from_fibonacci_basis(coordinates: Bits) -> Poly {
        let mut words = coordinates.into_words();
        for half in half_lens(words.len()).rev() {
            reflect_halves(&mut words, half);
        }
        words.iter_mut().for_each(|word| *word = FIBONACCI_TO_POWERS.image(*word));
        Self::from_words(words)
    }

    /// The inverse of [`Poly::from_fibonacci_basis`], with one bit more than the degree.
    #[doc(hidden)]
    pub fn into_fibonacci_basis(self) -> Bits {
        let (len, mut words) = (self.len(), self.words);
        words.iter_mut().for_each(|word| *word = POWERS_TO_FIBONACCI.image(*word));
        for half in half_lens(words.len()) {
            reflect_halves(&mut words, half);
        }
        Bits::from_words(words, len)
    }
}

fn half_lens(len: usize) -> impl DoubleEndedIterator<Item = usize> {
    (0..len.next_power_of_two().ilog2()).map(|level| 1 << level)
}

/// In every block of two halves of s bits, adds bit s + j to bit s - j - 2.
fn reflect_halves(words: &mut [u64], half: usize) {
    vectorized(
        #[inline(always)]
        || {
            for block in words.chunks_mut(2 * half) {
                let Some((low, high @ [_, ..])) = block.split_at_mut_checked(half) else {
                    break;
                };
                low[half - 1] ^= (high[0] << 1).reverse_bits();
                for (sum, pair) in low[..half - 1].iter_mut().rev().zip(high.windows(2)) {
                    *sum ^= ((pair[0] >> 63) | (pair[1] << 1)).reverse_bits();
                }
                if high.len() < half {
                    low[half - 1 - high.len()] ^= high[high.len() - 1] & (1 << 63);
                }
            }
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cpu::on_every_cpu, samples::Samples};

    #[test]
    fn basis_changes_agree_with_the_recurrence() {
        let mut samples = Samples::new();
        for len in (0..200).chain([255, 256, 257, 320, 1000, 1024, 2049, 3333]) {
            let coordinates = samples.bits(len);
            let (mut sum, mut here, mut before) = (Poly::default(), Poly::from(1), Poly::default());
            for bit in coordinates.iter() {
                if bit {
                    sum += &here;
                }
                (here, before) = ((&here << 1) + &before, here);
            }
            on_every_cpu(|| {
                assert_eq!(Poly::from_fibonacci_basis(coordinates.clone()), sum);
                assert_eq!(sum.clone().into_fibonacci_basis().resized(len), coordinates);
            });
        }
    }
}
