//! Transposes a matrix of digits, in squares of one block.

use super::{
    DigitMatrix,
    block::{DIGITS, Plane, WORDS},
};
use crate::vectorized;

impl DigitMatrix {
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
