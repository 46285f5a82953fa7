//! The step of Gaussian elimination that clears the columns of many pivots at once.
//!
//! A row that is zero in most of those columns gets the few pivot rows that it needs added one by
//! one. The other rows are updated together, by a matrix product.

use std::array::from_fn;

use super::{
    DigitMatrix,
    block::{Block, DIGITS, Plane, WORDS, add, times, with_modulus},
    product::multiply,
};
use crate::vectorized;

/// The rows that are worked on together. Their sums stay in the second-level cache.
const TILE_ROWS: usize = 4096;

/// Up to this many pivots are applied one by one, with no preparation.
const FEW_PIVOTS: usize = 8;

/// Fewer rows do not repay the tables of a product.
const FEWEST_ROWS_OF_PRODUCT: usize = 48;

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
    /// If there are several pivots, their own digits must be -1, so that this clears their columns.
    pub fn substitute(&mut self, pivots: &[Pivot], rows: &[usize]) {
        with_modulus!(self.modulus, substitute(self, pivots, rows));
    }
}

fn substitute<const Q: u8, const P: usize>(
    matrix: &mut DigitMatrix,
    pivots: &[Pivot],
    rows: &[usize],
) {
    if pivots.len() <= FEW_PIVOTS {
        for &row in rows {
            for pivot in pivots {
                if let factor @ 1.. = matrix.get(row, pivot.column) {
                    matrix.set_to_sum(row, &[(row, 1), (pivot.row, factor)], 0, 1);
                }
            }
        }
        return;
    }
    let substitution = Substitution::<Q, P>::new(matrix, pivots);
    // A product costs a row about as much as this many pivots do one by one.
    let many = (P * pivots.len().div_ceil(64) * 8 + 8).min(DIGITS / 2);
    let dense_rows = substitution.add_one_by_one(matrix, rows, many);
    if (1..FEWEST_ROWS_OF_PRODUCT).contains(&dense_rows.len()) {
        substitution.add_one_by_one(matrix, &dense_rows, usize::MAX);
    } else {
        dense_rows.chunks(TILE_ROWS).for_each(|rows| substitution.add_product(matrix, rows));
    }
}

/// Those of the `columns` in which a block is not zero.
#[inline(always)]
fn nonzero_within<const P: usize>((block, columns): (&Block<P>, &Plane)) -> [u64; WORDS] {
    from_fn(|word| block.iter().fold(0, |any, plane| any | plane.0[word]) & columns.0[word])
}

fn clear_columns<const P: usize>(
    matrix: &mut DigitMatrix,
    rows: &[usize],
    block: usize,
    columns: &Plane,
) {
    for &row in rows {
        for plane in &mut matrix.row_mut(row)[block * P..][..P] {
            plane.0 = from_fn(|word| plane.0[word] & !columns.0[word]);
        }
    }
}

struct Substitution<const Q: u8, const P: usize> {
    /// In the order of their columns.
    pivots: Vec<Pivot>,
    /// The pivots' columns, from the first block that has one.
    columns: Vec<Plane>,
    first_block: usize,
    /// For each word of those columns, the number of pivots before it.
    earlier: Vec<usize>,
    /// The pivots' rows are zero after this many blocks.
    blocks: usize,
}

impl<const Q: u8, const P: usize> Substitution<Q, P> {
    fn new(matrix: &DigitMatrix, unsorted: &[Pivot]) -> Self {
        let blocks = unsorted.iter().map(|pivot| pivot.column / DIGITS);
        let (first_block, last_block) =
            blocks.fold((usize::MAX, 0), |(a, b), it| (a.min(it), b.max(it)));
        let mut columns = vec![Plane::default(); last_block + 1 - first_block];
        let places = || unsorted.iter().map(|pivot| pivot.column - first_block * DIGITS);
        places()
            .for_each(|place| columns[place / DIGITS].0[place / 64 % WORDS] |= 1 << (place % 64));
        let mut count = 0;
        let words = columns.iter().flat_map(|plane| plane.0);
        let earlier = words.map(|word| (count, count += word.count_ones() as usize).0).collect();
        let blocks = matrix.blocks_in_use(unsorted.iter().map(|pivot| pivot.row));
        let mut this = Self { pivots: unsorted.into(), columns, first_block, earlier, blocks };
        for (&pivot, place) in unsorted.iter().zip(places()) {
            let rank = this.rank(place / 64, 1 << (place % 64));
            this.pivots[rank] = pivot;
        }
        this
    }

    /// The number of the pivot at the lowest of some bits in a word of `columns`.
    #[inline(always)]
    fn rank(&self, word: usize, bits: u64) -> usize {
        let before = self.columns[word / WORDS].0[word % WORDS] & !bits & (bits - 1);
        self.earlier[word] + before.count_ones() as usize
    }

    /// Changes the rows that need at most about `most` pivots, and returns the others.
    fn add_one_by_one(&self, matrix: &mut DigitMatrix, rows: &[usize], most: usize) -> Vec<usize> {
        let (mut dense_rows, mut terms) = (Vec::new(), Vec::with_capacity(64));
        let mut needed = vec![[0; WORDS]; self.columns.len()];
        vectorized(
            #[inline(always)]
            || {
                for &row in rows {
                    let blocks = &matrix.row(row).as_chunks::<P>().0[self.first_block..];
                    let in_blocks = || blocks.iter().zip(&self.columns).map(nonzero_within);
                    // With all blocks laid over each other, this may count two pivots as one.
                    let mut any = [0; WORDS];
                    for words in in_blocks() {
                        any = from_fn(|word| any[word] | words[word]);
                    }
                    if any.iter().fold(0, |any, word| any | word) == 0 {
                        continue;
                    }
                    if any.iter().map(|word| word.count_ones() as usize).sum::<usize>() > most {
                        dense_rows.push(row);
                        continue;
                    }
                    needed.iter_mut().zip(in_blocks()).for_each(|(needed, words)| *needed = words);
                    self.list_terms(matrix, row, needed.as_flattened_mut(), &mut terms);
                    matrix.sum_blocks::<Q, P>(row, &terms, &[0], 1, self.blocks);
                }
            },
        );
        dense_rows
    }

    /// Lists the row itself, and the pivots' rows and factors for its `needed` columns, which it clears.
    #[inline(always)]
    fn list_terms(
        &self,
        matrix: &DigitMatrix,
        row: usize,
        needed: &mut [u64],
        terms: &mut Vec<(usize, u8)>,
    ) {
        terms.clear();
        terms.push((row, 1));
        for (group, words) in needed.chunks_mut(64).enumerate() {
            // One loop over the bits of all words mispredicts fewer branches than a loop for each word.
            let mut nonzero =
                words.iter().enumerate().fold(0, |all, (at, &it)| all | u64::from(it != 0) << at);
            while nonzero != 0 {
                let word = nonzero.trailing_zeros() as usize;
                let bits = &mut words[word];
                let pivot = self.pivots[self.rank(64 * group + word, *bits)];
                terms.push((pivot.row, if Q == 2 { 1 } else { matrix.get(row, pivot.column) }));
                *bits &= *bits - 1;
                nonzero &= nonzero - u64::from(*bits == 0);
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
            if let Some(columns) = self.only_pivot_columns(matrix, block) {
                clear_columns::<P>(matrix, rows, block, columns);
                continue;
            }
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
                    for (index, (&row, sum)) in rows.iter().zip(&sums).enumerate() {
                        matrix.prefetch(rows.get(index + 32), block..block + 1);
                        let (target, mut sum) =
                            (&mut matrix.row_mut(row).as_chunks_mut().0[block], *sum);
                        add::<Q, P>(&mut sum, target);
                        *target = sum;
                    }
                },
            );
        }
    }

    /// The pivots' columns in a block, if their rows are zero in the rest of it. Then it needs no product.
    fn only_pivot_columns(&self, matrix: &DigitMatrix, block: usize) -> Option<&Plane> {
        let columns = self.columns.get(block.checked_sub(self.first_block)?)?;
        let mut planes = self.pivots.iter().flat_map(|it| &matrix.row(it.row)[block * P..][..P]);
        let is_within = |plane: &Plane| plane.0.iter().zip(columns.0).all(|(a, b)| a & !b == 0);
        planes.all(is_within).then_some(columns)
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
        for (group, rows) in rows.chunks(16).enumerate() {
            for &((pivot, column), mask) in &runs {
                for place in 0..P {
                    let factors =
                        &mut factors[(place * words + pivot / 64) * height + 16 * group..];
                    for (factor, &row) in factors.iter_mut().zip(rows) {
                        let word =
                            matrix.row(row)[column / DIGITS * P + place].0[column / 64 % WORDS];
                        *factor |= (word >> (column % 64) & mask) << (pivot % 64);
                    }
                }
            }
        }
        factors
    }
}
