//! 2 × 2 matrices of polynomials, the form in which all long products are taken.
//!
//! The GCD spends its time on such matrices, and with word `i` of the four entries side by side in
//! one [`Quad`], every step of a product fills a vector register, however short the polynomials.

mod karatsuba;
mod schoolbook;

pub(crate) use schoolbook::WideSum;

use crate::cpu::{Cpu, Quad};

/// A column of two polynomials, word by word.
pub(crate) type Column = Vec<[u64; 2]>;

/// A matrix of polynomials, lowest words first, with no zero [`Quad`] at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatrixPoly(Vec<Quad>);

impl MatrixPoly {
    pub fn new(mut quads: Vec<Quad>) -> Self {
        while quads.pop_if(|quad| *quad == Quad::ZERO).is_some() {}
        Self(quads)
    }

    /// The matrix of four polynomials, given row by row.
    pub fn from_entries(entries: [&[u64]; 4]) -> Self {
        let len = entries.iter().map(|entry| entry.len()).max().unwrap_or(0);
        let quad = |place| Quad(entries.map(|entry| entry.get(place).copied().unwrap_or(0)));
        Self::new((0..len).map(quad).collect())
    }

    pub fn quads(&self) -> &[Quad] {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn transposed(mut self) -> Self {
        self.0.iter_mut().for_each(|quad| quad.0.swap(1, 2));
        self
    }

    pub fn times(&self, cpu: impl Cpu, right: &Self) -> Self {
        Self::new(karatsuba::product(cpu, &self.0, &right.0))
    }

    /// The product with a column, whose two halves go side by side to fill a matrix.
    pub fn times_column(&self, cpu: impl Cpu, column: &[[u64; 2]]) -> Column {
        let (low, high) = column.split_at(column.len().div_ceil(2));
        let high = high.iter().chain([&[0; 2]]);
        let halves = low
            .iter()
            .zip(high)
            .map(|(low, high)| Quad([low[0], high[0], low[1], high[1]]));
        let halves = self.times(cpu, &Self::new(halves.collect()));

        let mut product: Column = Vec::with_capacity(low.len() + halves.len());
        product.extend(halves.0.iter().map(|quad| [quad.0[0], quad.0[2]]));
        product.resize(low.len() + halves.len(), [0; 2]);
        for (sum, quad) in product[low.len()..].iter_mut().zip(&halves.0) {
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
            let product = with_cpu!(|cpu| left.times(cpu, &right));
            assert!(product == expected, "{left_words} by {right_words} words");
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
        for (left, right) in [(63, 64), (65, 65), (100, 37), (37, 250), (129, 128)] {
            assert_product_is_right(&mut samples, left, right);
        }
    }
}
