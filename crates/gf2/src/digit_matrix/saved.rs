//! A compact store for copies of matrix rows. Gaussian elimination keeps its pivot rows here, for
//! the back substitution at its end.

use std::ops::Range;

use super::{
    DigitMatrix,
    block::{Plane, with_modulus},
};
use crate::{vec_in_huge_pages, vectorized};

/// Each buffer is twice as long as the last, up to this many planes, which are 32 MiB.
const LONGEST_BUFFER: usize = 1 << 19;

/// Holds the rows in a few large buffers, because many small ones would cost a page fault for every few rows.
#[derive(Default)]
pub struct RowStore {
    buffers: Vec<Vec<Plane>>,
}

/// Where some rows are in a [`RowStore`].
pub struct SavedRows {
    buffer: usize,
    planes: Range<usize>,
    /// The planes of a row.
    stride: usize,
}

impl RowStore {
    /// Copies some rows of a matrix, without the blocks at their end that are zero in all.
    pub fn save(&mut self, matrix: &DigitMatrix, rows: &[usize]) -> SavedRows {
        let stride = matrix.blocks_in_use(rows.iter().copied()).max(1) * matrix.places;
        let (used, capacity) = self.buffers.last().map_or((0, 0), |it| (it.len(), it.capacity()));
        let len = rows.len() * stride;
        if used + len >= capacity {
            self.buffers.push(vec_in_huge_pages((2 * capacity).min(LONGEST_BUFFER).max(len)));
        }
        let buffer = self.buffers.len() - 1;
        let planes = &mut self.buffers[buffer];
        rows.iter().for_each(|&row| planes.extend_from_slice(&matrix.row(row)[..stride]));
        SavedRows { buffer, planes: planes.len() - len..planes.len(), stride }
    }

    /// The dot product of one of the `saved` rows with the first row of `vector`.
    pub fn dot(&self, saved: &SavedRows, row: usize, vector: &DigitMatrix) -> u8 {
        let rows = &self.buffers[saved.buffer][saved.planes.clone()];
        let row = &rows[row * saved.stride..][..saved.stride];
        with_modulus!(vector.modulus, dot(row, vector.row(0)))
    }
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
