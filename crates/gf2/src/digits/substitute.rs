//! The step of Gaussian elimination that clears the columns of many pivots at once.

use super::{
    DigitMatrix,
    block::{Block, Plane, WORDS, add, times, with_modulus},
    product::multiply,
};
use crate::vectorized;

/// The rows that are worked on together. Their sums stay in the second-level cache.
const TILE_ROWS: usize = 2048;

/// Up to this many pivots are applied one by one, with no preparation.
const FEW_PIVOTS: usize = 8;

/// A row that is solved for the unknown of one column.
#[derive(Clone, Copy, Debug)]
pub struct Pivot {
    /// Its row.
    pub row: usize,
    /// Its column, in which the rows of all other pivots have 0.
    pub column: usize,
}

impl DigitMatrix {
    /// Adds each pivot's row to each of `rows`, times the digit of that row in the pivot's column.
    /// If the pivots' own digits are -1, that clears their columns.
    pub fn substitute(&mut self, pivots: &[Pivot], rows: &[usize]) {
        with_modulus!(self.modulus, substitute(self, pivots, rows));
    }
}

fn substitute<const Q: u8, const P: usize>(
    matrix: &mut DigitMatrix,
    pivots: &[Pivot],
    rows: &[usize],
) {
    let blocks = matrix.blocks_in_use(pivots.iter().map(|pivot| pivot.row));
    if pivots.len() <= FEW_PIVOTS {
        return vectorized(
            #[inline(always)]
            || {
                for &row in rows {
                    for pivot in pivots {
                        if let factor @ 1.. = matrix.get(row, pivot.column) {
                            matrix.add_multiple::<Q, P>([row, pivot.row], factor, blocks);
                        }
                    }
                }
            },
        );
    }
    let substitution = Substitution::<Q, P>::new(pivots, blocks);
    for tile in rows.chunks(TILE_ROWS) {
        let (rows, factors) = vectorized(
            #[inline(always)]
            || substitution.rows_to_change(matrix, tile),
        );
        // Both costs are in additions of a block in registers. One in memory takes about twice as long.
        let product_cost = P * pivots.len().div_ceil(64) * (512 + 16 * rows.len()) + 8 * rows.len();
        if 2 * factors < product_cost {
            vectorized(
                #[inline(always)]
                || substitution.add_one_by_one(matrix, &rows),
            );
        } else {
            substitution.add_product(matrix, &rows);
        }
    }
}

struct Substitution<const Q: u8, const P: usize> {
    /// In the order of their columns.
    pivots: Vec<Pivot>,
    /// The words of a row that hold the columns of pivots.
    words: Vec<PivotWord>,
    /// The pivots' rows are zero after this many blocks.
    blocks: usize,
}

struct PivotWord {
    /// It holds the 64 columns from 64 times this on.
    index: usize,
    columns: u64,
    first_pivot: usize,
}

impl<const Q: u8, const P: usize> Substitution<Q, P> {
    fn new(pivots: &[Pivot], blocks: usize) -> Self {
        let mut pivots = pivots.to_vec();
        pivots.sort_unstable_by_key(|pivot| pivot.column);
        let (mut words, mut first_pivot) = (Vec::new(), 0);
        for together in pivots.chunk_by(|a, b| a.column / 64 == b.column / 64) {
            let columns = together.iter().map(|pivot| 1 << (pivot.column % 64)).sum();
            words.push(PivotWord { index: together[0].column / 64, columns, first_pivot });
            first_pivot += together.len();
        }
        Self { pivots, words, blocks }
    }

    /// The columns of one word's pivots in which a row is not zero.
    #[inline(always)]
    fn nonzero(row: &[Plane], word: &PivotWord) -> u64 {
        let block = &row.as_chunks::<P>().0[word.index / WORDS];
        block.iter().fold(0, |any, plane| any | plane.0[word.index % WORDS]) & word.columns
    }

    /// Those of `rows` that are not zero in the pivots' columns, and the number of such digits.
    #[inline(always)]
    fn rows_to_change(&self, matrix: &DigitMatrix, rows: &[usize]) -> (Vec<usize>, usize) {
        let (mut changed, mut factors) = (Vec::new(), 0);
        for &row in rows {
            let (planes, before) = (matrix.row(row), factors);
            for word in &self.words {
                factors += Self::nonzero(planes, word).count_ones() as usize;
            }
            if factors > before {
                changed.push(row);
            }
        }
        (changed, factors)
    }

    #[inline(always)]
    fn add_one_by_one(&self, matrix: &mut DigitMatrix, rows: &[usize]) {
        for &row in rows {
            for word in &self.words {
                let mut columns = Self::nonzero(matrix.row(row), word);
                while columns != 0 {
                    let earlier = word.columns & !columns & (columns - 1);
                    let pivot = self.pivots[word.first_pivot + earlier.count_ones() as usize];
                    let factor = if Q == 2 { 1 } else { matrix.get(row, pivot.column) };
                    matrix.add_multiple::<Q, P>([row, pivot.row], factor, self.blocks);
                    columns &= columns - 1;
                }
            }
        }
    }

    /// Each binary place of a digit is a factor of 0 or 1 for the pivot's row times a power of two.
    /// So the sums to add are the product of a matrix of bits with those rows.
    fn add_product(&self, matrix: &mut DigitMatrix, rows: &[usize]) {
        let padded = self.pivots.len().next_multiple_of(64);
        let factors = self.factor_bits(matrix, rows);
        let mut terms: Vec<Block<P>> = vec![[Plane::default(); P]; P * padded];
        let mut sums = vec![[Plane::default(); P]; factors.len() / (terms.len() / 64)];
        for block in 0..self.blocks {
            vectorized(
                #[inline(always)]
                || {
                    for (index, pivot) in self.pivots.iter().enumerate() {
                        terms[index] = matrix.row(pivot.row).as_chunks().0[block];
                    }
                    for index in padded..terms.len() {
                        terms[index] = times::<Q, P>(&terms[index - padded], 2);
                    }
                },
            );
            multiply::<Q, P>(&factors, &terms, &mut sums);
            vectorized(
                #[inline(always)]
                || {
                    for (&row, sum) in rows.iter().zip(&sums) {
                        let (target, mut sum) =
                            (&mut matrix.row_mut(row).as_chunks_mut().0[block], *sum);
                        add::<Q, P>(&mut sum, target);
                        *target = sum;
                    }
                },
            );
        }
    }

    /// The rows' digits in the pivots' columns, as [`multiply`] takes them: for each binary place and
    /// each 64 pivots, a word for each row. Rows of zeros are added up to a multiple of 16.
    fn factor_bits(&self, matrix: &DigitMatrix, rows: &[usize]) -> Vec<u64> {
        // Bits are moved in runs that lie within one word, both in the row and in the result.
        let numbered: Vec<_> = self.pivots.iter().map(|pivot| pivot.column).enumerate().collect();
        let runs = numbered.chunk_by(|a, b| b.1 == a.1 + 1 && b.0 % 64 != 0 && b.1 % 64 != 0);
        let runs: Vec<_> = runs.map(|run| (run[0], u64::MAX >> (64 - run.len()))).collect();

        let (words, height) = (self.pivots.len().div_ceil(64), rows.len().next_multiple_of(16));
        let mut factors = vec![0; P * words * height];
        for (index, &row) in rows.iter().enumerate() {
            let blocks = matrix.row(row).as_chunks::<P>().0;
            for &((pivot, column), mask) in &runs {
                for (place, plane) in blocks[column / 64 / WORDS].iter().enumerate() {
                    let bits = plane.0[column / 64 % WORDS] >> (column % 64) & mask;
                    factors[(place * words + pivot / 64) * height + index] |= bits << (pivot % 64);
                }
            }
        }
        factors
    }
}
