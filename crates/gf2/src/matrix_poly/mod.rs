//! 2 × 2 matrices of polynomials, the form in which all long products are taken.
//!
//! The GCD spends its time on such matrices, and with word `i` of the four entries side by side in
//! one [`Quad`], every step of a product fills a vector register, however short the polynomials.

mod comb;
mod fft;
mod karatsuba;
mod schoolbook;

pub(crate) use schoolbook::WideSum;

use crate::cpu::{Cpu, Quad};

/// Operands go through the FFT from this many words each.
const FFT_WORDS: usize = 128;

/// A column of two polynomials, word by word.
pub(crate) type Column = Vec<[u64; 2]>;

/// A matrix of polynomials, lowest words first, with no zero [`Quad`] at the end.
pub(crate) struct MatrixPoly {
    quads: Vec<Quad>,
    /// The GCD multiplies by each matrix twice, and transforms it once.
    values: fft::Values,
}

/// Where the other factor of a product stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl MatrixPoly {
    pub fn new(mut quads: Vec<Quad>) -> Self {
        while quads.pop_if(|quad| *quad == Quad::ZERO).is_some() {}
        Self { quads, values: fft::Values::default() }
    }

    /// The matrix of four polynomials, given row by row.
    pub fn from_entries(entries: [&[u64]; 4]) -> Self {
        let len = entries.iter().map(|entry| entry.len()).max().unwrap_or(0);
        let quad = |place| Quad(entries.map(|entry| entry.get(place).copied().unwrap_or(0)));
        Self::new((0..len).map(quad).collect())
    }

    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub fn len(&self) -> usize {
        self.quads.len()
    }

    pub fn transposed(mut self) -> Self {
        self.quads.iter_mut().for_each(|quad| quad.0.swap(1, 2));
        Self::new(self.quads)
    }

    pub fn times(&mut self, cpu: impl Cpu, other: &Self, side: Side) -> Self {
        Self::new(if self.len().min(other.len()) >= FFT_WORDS {
            fft::product(cpu, &self.quads, &mut self.values, &other.quads, side)
        } else if side == Side::Left {
            karatsuba::product(cpu, &other.quads, &self.quads)
        } else {
            karatsuba::product(cpu, &self.quads, &other.quads)
        })
    }

    /// The product with a column, whose two halves go side by side to fill a matrix.
    pub fn times_column(&mut self, cpu: impl Cpu, column: &[[u64; 2]]) -> Column {
        let (low, high) = column.split_at(column.len().div_ceil(2));
        let high = high.iter().chain([&[0; 2]]);
        let halves =
            low.iter().zip(high).map(|(low, high)| Quad([low[0], high[0], low[1], high[1]]));
        let halves = self.times(cpu, &Self::new(halves.collect()), Side::Right);

        let mut product: Column = Vec::with_capacity(low.len() + halves.len());
        product.extend(halves.quads.iter().map(|quad| [quad.0[0], quad.0[2]]));
        product.resize(low.len() + halves.len(), [0; 2]);
        for (sum, quad) in product[low.len()..].iter_mut().zip(&halves.quads) {
            *sum = [sum[0] ^ quad.0[1], sum[1] ^ quad.0[3]];
        }
        product
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Poly,
        cpu::{on_every_cpu, with_cpu},
        samples::{Samples, slow_product},
    };

    fn assert_product_is_right(samples: &mut Samples, left_words: usize, right_words: usize) {
        let left: [Poly; 4] = std::array::from_fn(|_| samples.poly(64 * left_words));
        let right: [Poly; 4] = std::array::from_fn(|_| samples.poly(64 * right_words));
        let expected = [(0, 0), (0, 1), (2, 0), (2, 1)].map(|(row, column)| {
            slow_product(&left[row], &right[column])
                + &slow_product(&left[row + 1], &right[column + 2])
        });
        let [left, right, expected] = [left, right, expected]
            .map(|entries| MatrixPoly::from_entries(entries.each_ref().map(Poly::words)));
        on_every_cpu(|| {
            let [mut left, mut right] =
                [&left, &right].map(|matrix| MatrixPoly::new(matrix.quads.clone()));
            let product = with_cpu!(|cpu| left.times(cpu, &right, Side::Right));
            assert!(product.quads == expected.quads, "{left_words} by {right_words} words");
            let product = with_cpu!(|cpu| right.times(cpu, &left, Side::Left));
            assert!(product.quads == expected.quads, "{left_words} by {right_words} words");
        });
    }

    #[test]
    fn all_short_products_agree_with_shifting_and_adding() {
        let mut samples = Samples::new();
        for left in 0..=27 {
            for right in 0..=27 {
                assert_product_is_right(&mut samples, left, right);
            }
        }
    }

    #[test]
    fn long_products_agree_with_shifting_and_adding() {
        let mut samples = Samples::new();
        for (left, right) in [
            (2 * comb::MAX_WORDS, comb::MAX_WORDS),
            (2 * comb::MAX_WORDS + 1, comb::MAX_WORDS),
            (1, 90),
            (90, 1),
            (63, 64),
            (65, 65),
            (100, 37),
            (37, 250),
            (FFT_WORDS - 1, FFT_WORDS),
            (FFT_WORDS, FFT_WORDS),
            (256, 256),
            (257, 256),
            (200, 900),
        ] {
            assert_product_is_right(&mut samples, left, right);
        }
    }
}
