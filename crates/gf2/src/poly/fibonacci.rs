//! The basis of Fibonacci polynomials: f_0 = 1, f_1 = x, f_{k+1} = x f_k + f_{k-1}.
//!
//! For s a power of two and j < s, f_{s+j} = x^s f_j + f_{s-j-2}. So a block of 2 s coordinates
//! becomes two independent blocks once its upper half is reflected onto its lower half.

use super::Poly;
use crate::{Bits, vectorized};

/// A linear map on words, as the images of each value of each byte.
struct WordMap([[u64; 256]; 8]);

static FIBONACCI_TO_POWERS: WordMap = WordMap::of_recurrence(false);
static POWERS_TO_FIBONACCI: WordMap = WordMap::of_recurrence(true);

impl WordMap {
    /// Bit k maps to f_k in powers of x or, if `inverse`, to x^k in the Fibonacci basis.
    const fn of_recurrence(inverse: bool) -> Self {
        let mut tables = [[0; 256]; 8];
        let (mut bit, mut image, mut before) = (0, 1u64, 0);
        while bit < 64 {
            let (table, top) = (&mut tables[bit / 8], 1 << (bit % 8));
            let mut lower = 0;
            while lower < top {
                table[top + lower] = table[lower] ^ image;
                lower += 1;
            }
            (image, before) = (
                (image << 1) ^ if inverse { image >> 1 } else { before },
                image,
            );
            bit += 1;
        }
        Self(tables)
    }

    fn apply(&self, words: &mut [u64]) {
        for word in words {
            let bytes = word.to_le_bytes();
            *word = (0..8).fold(0, |image, place| {
                image ^ self.0[place][usize::from(bytes[place])]
            });
        }
    }
}

impl Poly {
    /// The sum of the Fibonacci polynomials f_j for which bit j is set.
    pub fn from_fibonacci_basis(coordinates: Bits) -> Poly {
        let mut words = coordinates.into_words();
        for half in half_lens(words.len()).rev() {
            reflect_halves(&mut words, half);
        }
        FIBONACCI_TO_POWERS.apply(&mut words);
        Self::from_words(words)
    }

    /// The inverse of [`Poly::from_fibonacci_basis`], with one bit more than the degree.
    pub fn into_fibonacci_basis(self) -> Bits {
        let (len, mut words) = (self.len(), self.words);
        POWERS_TO_FIBONACCI.apply(&mut words);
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
