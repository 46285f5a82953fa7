//! Dense matrices of digits modulo a small number, for Gaussian elimination.
//!
//! They are bit-sliced: a *plane* holds one bit of each of 512 digits, and a *block* is the planes
//! of all their bits. So a few logical instructions add 512 digits at once.

pub(crate) mod block;
mod product;
mod saved;
mod substitute;
#[cfg(test)]
mod tests;
mod transpose;

use std::{borrow::Cow, ops::Range};

use self::block::{DIGITS, Plane, WORDS, add, times, with_modulus};
pub use self::{
    saved::{RowStore, SavedRows},
    substitute::Pivot,
};
use crate::{Bits, set_bits, vec_in_huge_pages, vectorized};

/// Rows of digits below a modulus from 2 to 10. Arithmetic needs that to be a power of a prime.
///
/// A row is a series of blocks of 512 columns, and a block has a plane for each binary place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DigitMatrix {
    modulus: u8,
    /// The binary places of a digit.
    places: usize,
    /// The planes of a row.
    stride: usize,
    planes: Vec<Plane>,
}

impl DigitMatrix {
    /// The columns of a block.
    pub const BLOCK: usize = DIGITS;

    /// A matrix of zeros with at least this many columns.
    pub fn zeros(modulus: u8, rows: usize, columns: usize) -> Self {
        let places = Self::places_for(modulus);
        let stride = columns.div_ceil(DIGITS).max(1) * places;
        let mut planes = vec_in_huge_pages(rows * stride);
        planes.resize(rows * stride, Plane::default());
        Self { modulus, places, stride, planes }
    }

    /// The bits that a digit takes.
    pub fn places_for(modulus: u8) -> usize {
        (modulus - 1).ilog2() as usize + 1
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.planes.len() / self.stride
    }

    /// The number of columns, which is a multiple of 512.
    pub fn columns(&self) -> usize {
        self.stride / self.places * DIGITS
    }

    /// Adds a row of zeros.
    pub fn push_row(&mut self) {
        self.planes.resize(self.planes.len() + self.stride, Plane::default());
    }

    /// Adds columns of zeros until there are at least this many.
    pub fn widen(&mut self, columns: usize) {
        let (rows, old) = (self.rows(), self.stride);
        self.stride = old.max(columns.div_ceil(DIGITS) * self.places);
        self.planes.resize(rows * self.stride, Plane::default());
        for row in (0..rows).rev() {
            self.planes.copy_within(row * old..(row + 1) * old, row * self.stride);
            self.row_mut(row)[old..].fill(Plane::default());
        }
    }

    /// One digit.
    #[inline]
    pub fn get(&self, row: usize, column: usize) -> u8 {
        let bit = |plane: &Plane| (plane.0[column / 64 % WORDS] >> (column % 64)) as u8 & 1;
        let block = &self.planes[self.block_at(row, column)];
        block.iter().rev().fold(0, |digit, plane| 2 * digit + bit(plane))
    }

    /// Replaces one digit.
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, digit: u8) {
        let block = self.block_at(row, column);
        for (place, plane) in self.planes[block].iter_mut().enumerate() {
            let word = &mut plane.0[column / 64 % WORDS];
            *word = *word & !(1 << (column % 64)) | u64::from(digit >> place & 1) << (column % 64);
        }
    }

    /// Replaces one binary place of a row's first digits, 64 to a word.
    pub fn set_place(&mut self, row: usize, place: usize, words: &[u64]) {
        let places = self.places;
        let planes = self.row_mut(row)[place..].iter_mut().step_by(places);
        for (plane, words) in planes.zip(words.chunks(WORDS)) {
            plane.0[..words.len()].copy_from_slice(words);
        }
    }

    /// Replaces a row's first digits, and makes the rest of their last word zero.
    pub fn set_digits(&mut self, row: usize, digits: &[u8]) {
        let mut words = vec![0; digits.len().div_ceil(64)];
        for place in 0..self.places {
            pack_place(digits, place, &mut words);
            self.set_place(row, place, &words);
        }
    }

    /// Adds to a list each column in which a row is not zero, with its digit.
    pub fn list_nonzero(&self, row: usize, digits: &mut Vec<(usize, u8)>) {
        for (index, &word) in self.nonzero_columns(&[row]).words().iter().enumerate() {
            let columns = set_bits(word).map(|bit| 64 * index + bit);
            digits.extend(columns.map(|column| (column, self.get(row, column))));
        }
    }

    /// The remainders of the digits, by a number that divides the modulus.
    pub fn modulo(&self, divisor: u8) -> Cow<'_, Self> {
        if divisor == self.modulus {
            return Cow::Borrowed(self);
        }
        let mut remainders = Self::zeros(divisor, self.rows(), self.columns());
        for row in 0..self.rows() {
            let digits = (0..self.columns()).map(|column| self.get(row, column) % divisor);
            remainders.set_digits(row, &digits.collect::<Vec<_>>());
        }
        Cow::Owned(remainders)
    }

    /// The columns in which any of these rows has a digit other than 0.
    pub fn nonzero_columns(&self, rows: &[usize]) -> Bits {
        let mut any = vec![[0; WORDS]; self.stride / self.places];
        for &row in rows {
            for (any, block) in any.iter_mut().zip(self.row(row).chunks_exact(self.places)) {
                for plane in block {
                    *any = std::array::from_fn(|word| any[word] | plane.0[word]);
                }
            }
        }
        Bits::from_words(any.into_flattened(), self.columns())
    }

    /// The sum of a row's digits as whole numbers.
    pub fn digit_sum(&self, row: usize) -> u64 {
        let places = (0..self.places).cycle();
        let sum = |(plane, place): (&Plane, usize)| crate::count_ones(&plane.0) << place;
        self.row(row).iter().zip(places).map(sum).sum()
    }

    /// Makes a row `factor` times the sum of multiples of some rows, which may include itself, and of a
    /// digit in column 0. No factor is 0.
    #[inline(always)]
    pub fn set_to_sum(&mut self, row: usize, terms: &[(usize, u8)], first_digit: u8, factor: u8) {
        self.set_to_sums(row, terms, &[first_digit], factor);
    }

    /// [`set_to_sum`](Self::set_to_sum) for each of `first_digits` in turn, with the target and all
    /// terms one row later each time.
    #[inline(always)]
    pub fn set_to_sums(
        &mut self,
        row: usize,
        terms: &[(usize, u8)],
        first_digits: &[u8],
        factor: u8,
    ) {
        with_modulus!(self.modulus, set_to_sums(self, row, terms, first_digits, factor));
    }

    /// The blocks up to the last that is not zero in one of these rows.
    fn blocks_in_use(&self, rows: impl Iterator<Item = usize>) -> usize {
        let mut planes = 0;
        for row in rows {
            let last = self.row(row)[planes..]
                .iter()
                .rposition(|plane| plane.0.iter().fold(0, |any, word| any | word) != 0);
            planes += last.map_or(0, |last| last + 1);
        }
        planes.div_ceil(self.places)
    }

    /// Begins to bring some blocks of a row into the cache, if there is such a row.
    #[inline(always)]
    fn prefetch(&self, row: Option<&usize>, blocks: Range<usize>) {
        if let Some(&row) = row {
            self.row(row)[blocks.start * self.places..blocks.end * self.places]
                .iter()
                .for_each(crate::cpu::prefetch);
        }
    }

    #[inline(always)]
    fn block_at(&self, row: usize, column: usize) -> Range<usize> {
        let start = row * self.stride + column / DIGITS * self.places;
        start..start + self.places
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[Plane] {
        &self.planes[row * self.stride..][..self.stride]
    }

    #[inline(always)]
    fn row_mut(&mut self, row: usize) -> &mut [Plane] {
        &mut self.planes[row * self.stride..][..self.stride]
    }

    /// [`set_to_sums`](Self::set_to_sums), for the first `count` blocks.
    #[inline(always)]
    fn sum_blocks<const Q: u8, const P: usize>(
        &mut self,
        row: usize,
        terms: &[(usize, u8)],
        first_digits: &[u8],
        factor: u8,
        count: usize,
    ) {
        let (blocks, stride) = (self.planes.as_chunks_mut::<P>().0, self.stride / P);
        for (later, &first_digit) in first_digits.iter().enumerate() {
            let mut sum = [Plane::default(); P];
            for (place, plane) in sum.iter_mut().enumerate() {
                plane.0[0] = u64::from(first_digit >> place & 1);
            }
            for block in later * stride..later * stride + count {
                for &(term, factor) in terms {
                    add::<Q, P>(&mut sum, &times::<Q, P>(&blocks[term * stride + block], factor));
                }
                blocks[row * stride + block] = times::<Q, P>(&sum, factor);
                sum = [Plane::default(); P];
            }
        }
    }
}

/// Packs one binary place of each digit into `words`, 64 to a word.
pub fn pack_place(digits: &[u8], place: usize, words: &mut [u64]) {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    // A product with this lines up those bits in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let word_of = |digits: &[u8; 64]| {
        let eights = digits.as_chunks::<8>().0;
        let byte = |i: usize| {
            (u64::from_le_bytes(eights[i]) >> place & LOW_BITS).wrapping_mul(GATHER) >> 56
        };
        u64::from_le_bytes(std::array::from_fn(|i| byte(i) as u8))
    };
    let (whole, rest) = digits.as_chunks::<64>();
    words.iter_mut().zip(whole).for_each(|(word, digits)| *word = word_of(digits));
    if !rest.is_empty() {
        let mut last = [0; 64];
        last[..rest.len()].copy_from_slice(rest);
        words[whole.len()] = word_of(&last);
    }
}

fn set_to_sums<const Q: u8, const P: usize>(
    matrix: &mut DigitMatrix,
    row: usize,
    terms: &[(usize, u8)],
    first_digits: &[u8],
    factor: u8,
) {
    vectorized(
        #[inline(always)]
        move || {
            let count = matrix.stride / P;
            // Most stencils give four terms or eight. In two colours, a loop over them would cost more than
            // their sum, and with their number known there is none.
            if let (2, Ok(terms)) = (Q, <[_; 4]>::try_from(terms)) {
                matrix.sum_blocks::<Q, P>(row, &terms, first_digits, factor, count);
            } else if let (2, Ok(terms)) = (Q, <[_; 8]>::try_from(terms)) {
                matrix.sum_blocks::<Q, P>(row, &terms, first_digits, factor, count);
            } else {
                matrix.sum_blocks::<Q, P>(row, terms, first_digits, factor, count);
            }
        },
    );
}
