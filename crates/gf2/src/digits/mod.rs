//! Dense matrices of digits modulo a small number, in bit planes.

pub(crate) mod block;
mod product;
mod substitute;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::block::{DIGITS, Plane, WORDS, add, times, with_modulus};
pub use self::substitute::Pivot;
use crate::{Bits, vec_in_huge_pages, vectorized};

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
        // The product lines up the lowest bits of eight bytes in the highest byte.
        let gather =
            |bytes: u64| (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let mut padded = digits.to_vec();
        padded.resize(digits.len().next_multiple_of(64), 0);
        for place in 0..self.places {
            let word = |digits: &[u8]| {
                let eights = digits.as_chunks().0.iter().rev();
                eights
                    .fold(0, |word, &eight| word << 8 | gather(u64::from_le_bytes(eight) >> place))
            };
            self.set_place(row, place, &padded.chunks(64).map(word).collect::<Vec<_>>());
        }
    }

    /// Makes a row zero.
    #[inline]
    pub fn clear(&mut self, row: usize) {
        self.row_mut(row).fill(Plane::default());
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

    /// A copy of some rows, without the blocks at their end that are zero in all.
    pub fn select(&self, rows: &[usize]) -> Self {
        let stride = self.blocks_in_use(rows.iter().copied()).max(1) * self.places;
        let mut planes = Vec::with_capacity(rows.len() * stride);
        rows.iter().for_each(|&row| planes.extend_from_slice(&self.row(row)[..stride]));
        Self { stride, planes, ..*self }
    }

    /// The first `columns` columns as rows. Row 0 becomes the column `first`, after columns of zeros.
    pub fn transposed(&self, columns: usize, first: usize) -> Self {
        let mut transposed = Self::zeros(self.modulus, columns, first + self.rows());
        vectorized(
            #[inline(always)]
            || {
                for target in 0..transposed.stride / self.places {
                    for plane in 0..columns.div_ceil(DIGITS) * self.places {
                        self.transpose_square(plane, first, &mut transposed, target);
                    }
                }
            },
        );
        transposed
    }

    /// Transposes one plane of the 512 rows that become the block `target`.
    #[inline(always)]
    fn transpose_square(&self, plane: usize, first: usize, transposed: &mut Self, target: usize) {
        let (first_row, place) = (plane / self.places * DIGITS, plane % self.places);
        let mut square = [[Plane::default(); 64]; WORDS];
        for (index, copy) in square.as_flattened_mut().iter_mut().enumerate() {
            let row = (target * DIGITS + index).checked_sub(first);
            let source = row.and_then(|row| self.planes.get(row * self.stride + plane));
            *copy = source.copied().unwrap_or_default();
        }
        for rows in &mut square {
            transpose_words(rows);
        }
        for (index, row) in (first_row..transposed.rows()).take(DIGITS).enumerate() {
            let words = std::array::from_fn(|word| square[word][index % 64].0[index / 64]);
            transposed.row_mut(row)[target * self.places + place] = Plane(words);
        }
    }

    /// Multiplies a row by a digit other than 0.
    #[inline]
    pub fn scale(&mut self, row: usize, factor: u8) {
        if factor != 1 {
            with_modulus!(self.modulus, scale(self.row_mut(row), factor));
        }
    }

    /// Adds the row `source` to other rows, each with a factor from 1 to below the modulus.
    #[inline]
    pub fn add_multiples(&mut self, source: usize, rows: &[(usize, u8)]) {
        with_modulus!(self.modulus, add_multiples(self, source, rows));
    }

    /// The sum of the products of a row's digits and those of the first row of `other`.
    pub fn dot(&self, row: usize, other: &Self) -> u8 {
        let [ours, theirs] = [self.row(row), other.row(0)];
        with_modulus!(self.modulus, dot(ours, theirs))
    }

    /// The blocks up to the last that is not zero in one of these rows.
    fn blocks_in_use(&self, rows: impl Iterator<Item = usize>) -> usize {
        let mut planes = 0;
        for row in rows {
            let last = self.row(row)[planes..].iter().rposition(|plane| *plane != Plane::default());
            planes += last.map_or(0, |last| last + 1);
        }
        planes.div_ceil(self.places)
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

    /// Adds a multiple of the first `blocks` blocks of the row `source` to another row.
    #[inline(always)]
    fn add_multiple<const Q: u8, const P: usize>(
        &mut self,
        [row, source]: [usize; 2],
        factor: u8,
        blocks: usize,
    ) {
        let ranges = [row, source].map(|row| row * self.stride..row * self.stride + blocks * P);
        let [sums, terms] = self.planes.get_disjoint_mut(ranges).expect("two different rows");
        for (sum, term) in sums.as_chunks_mut::<P>().0.iter_mut().zip(terms.as_chunks().0) {
            // The copy keeps the block in registers, so that its words are added as vectors.
            let mut copy = *sum;
            add::<Q, P>(&mut copy, &times::<Q, P>(term, factor));
            *sum = copy;
        }
    }
}

fn scale<const Q: u8, const P: usize>(row: &mut [Plane], factor: u8) {
    vectorized(
        #[inline(always)]
        || {
            for block in row.as_chunks_mut().0 {
                *block = times::<Q, P>(block, factor);
            }
        },
    );
}

fn add_multiples<const Q: u8, const P: usize>(
    matrix: &mut DigitMatrix,
    source: usize,
    rows: &[(usize, u8)],
) {
    vectorized(
        #[inline(always)]
        || {
            for &(row, factor) in rows {
                matrix.add_multiple::<Q, P>([row, source], factor, matrix.stride / P);
            }
        },
    );
}

fn dot<const Q: u8, const P: usize>(a: &[Plane], b: &[Plane]) -> u8 {
    let mut sum = 0;
    vectorized(
        #[inline(always)]
        || {
            for (a, b) in a.as_chunks::<P>().0.iter().zip(b.as_chunks::<P>().0) {
                for (i, j) in (0..P * P).map(|pair| (pair / P, pair % P)) {
                    let both = a[i].0.iter().zip(b[j].0).map(|(a, b)| (a & b).count_ones());
                    sum += u64::from(both.sum::<u32>()) << (i + j);
                }
            }
        },
    );
    (sum % u64::from(Q)) as u8
}

/// Transposes eight squares of 64 × 64 bits that lie side by side, by swapping ever smaller corners.
#[inline(always)]
fn transpose_words(rows: &mut [Plane; 64]) {
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        for square in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = square.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                    let change = (*upper >> half ^ *lower) & low_halves;
                    (*upper, *lower) = (*upper ^ change << half, *lower ^ change);
                }
            }
        }
    }
}
