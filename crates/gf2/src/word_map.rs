//! Linear maps over GF(2) from 64-bit words, applied by looking up a few bits at a time in tables.

use crate::{Bits, vectorized};

/// A browser has to download the tables, so there they are an eighth of the size.
const DIGIT_BITS: usize = if cfg!(target_family = "wasm") { 4 } else { 8 };
const PLACES: usize = 64 / DIGIT_BITS;
const DIGITS: usize = 1 << DIGIT_BITS;

/// A linear map from words to words, as the image of each digit in each place.
pub struct WordMap([[u64; DIGITS]; PLACES]);

impl WordMap {
    /// The map that takes bit i to `images[i]`.
    pub const fn new(images: [u64; 64]) -> Self {
        let mut tables = [[0; DIGITS]; PLACES];
        let mut entry: usize = 0;
        while entry < PLACES * DIGITS {
            let (place, digit) = (entry / DIGITS, entry % DIGITS);
            if digit != 0 {
                let lowest_bit = DIGIT_BITS * place + digit.trailing_zeros() as usize;
                tables[place][digit] = tables[place][digit & (digit - 1)] ^ images[lowest_bit];
            }
            entry += 1;
        }
        Self(tables)
    }

    /// Where the map takes a word.
    #[inline(always)]
    pub fn image(&self, word: u64) -> u64 {
        self.image_of_digits::<PLACES>(word)
    }

    #[inline(always)]
    pub(crate) fn image_of_byte(&self, byte: u8) -> u64 {
        self.image_of_digits::<{ 8 / DIGIT_BITS }>(byte.into())
    }

    #[inline(always)]
    fn image_of_digits<const COUNT: usize>(&self, word: u64) -> u64 {
        let digit = |place| (word >> (DIGIT_BITS * place)) as usize % DIGITS;
        (0..COUNT).fold(0, |image, place| image ^ self.0[place][digit(place)])
    }
}

/// A linear map from words to long rows, by the method of Four Russians.
pub struct RowSums {
    /// For each group of [`Self::GROUP`] rows, every sum of them.
    sums: Vec<Bits>,
}

impl RowSums {
    const GROUP: usize = 6;

    /// The map that takes bit i to `rows[i]`. There are at most 64, each of `len` bits.
    pub fn new(rows: &[Bits], len: usize) -> Self {
        let mut sums = Vec::new();
        for group in rows.chunks(Self::GROUP) {
            let start = sums.len();
            sums.push(Bits::zeros(len));
            for row in group {
                let middle = sums.len();
                sums.extend_from_within(start..);
                sums[middle..].iter_mut().for_each(|sum| *sum ^= row);
            }
        }
        Self { sums }
    }

    /// Overwrites `sum` with the sum of the rows whose bits are set in `choice`.
    pub fn write_sum(&self, mut choice: u64, sum: &mut Bits) {
        let (len, mut words) = (sum.len(), std::mem::take(sum).into_words());
        words.fill(0);
        vectorized(
            #[inline(always)]
            || {
                for group in self.sums.chunks(1 << Self::GROUP) {
                    let term = group[choice as usize % (1 << Self::GROUP)].words();
                    words.iter_mut().zip(term).for_each(|(word, term)| *word ^= term);
                    choice >>= Self::GROUP;
                }
            },
        );
        *sum = Bits::from_words(words, len);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cpu::on_every_cpu, samples::Samples};

    #[test]
    fn row_sums_agree_with_adding_each_row() {
        let mut samples = Samples::new();
        for (count, len) in [(0, 5), (1, 0), (6, 64), (7, 65), (43, 700), (64, 130)] {
            let rows = Vec::from_iter((0..count).map(|_| samples.bits(len)));
            let choice = (u128::from(samples.word()) % (1 << count)) as u64;
            let mut expected = Bits::zeros(len);
            (0..count).filter(|row| choice >> row & 1 == 1).for_each(|row| expected ^= &rows[row]);
            on_every_cpu(|| {
                let mut sum = Bits::ones(len);
                RowSums::new(&rows, len).write_sum(choice, &mut sum);
                assert_eq!(sum, expected);
            });
        }
    }
}
