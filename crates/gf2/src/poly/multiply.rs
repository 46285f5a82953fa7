//! Multiplies two polynomials over GF(2): word by word if one is short, and otherwise as a product
//! of 2 × 2 matrices, for which `matrix_poly` has Karatsuba's method and the FFT.

use std::ops::Mul;

use super::Poly;
use crate::{
    cpu::{Cpu, with_cpu},
    matrix_poly::{MatrixPoly, Side},
};

/// A factor of up to this many words is multiplied word by word.
const SHORT_WORDS: usize = 32;

impl Mul for &Poly {
    type Output = Poly;

    fn mul(self, other: &Poly) -> Poly {
        let (a, b) = (self.words(), other.words());
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        let mut product = vec![0; short.len() + long.len()];
        if short.len() <= SHORT_WORDS {
            with_cpu!(|cpu| add_by_words(cpu, &mut product, short, long));
        } else {
            with_cpu!(|cpu| add_by_halves(cpu, &mut product, short, long));
        }
        Poly::from_words(product)
    }
}

/// Adds `word` times `factor` to `sum`, which must be a word longer than `factor`.
#[inline(always)]
pub(super) fn add_multiple(cpu: impl Cpu, sum: &mut [u64], factor: &[u64], word: u64) {
    let mut carry = 0;
    for (sum, &term) in sum.iter_mut().zip(factor) {
        let product = cpu.clmul(term, word);
        *sum ^= product as u64 ^ carry;
        carry = (product >> 64) as u64;
    }
    sum[factor.len()] ^= carry;
}

fn add_by_words(cpu: impl Cpu, sum: &mut [u64], short: &[u64], long: &[u64]) {
    cpu.run(
        #[inline(always)]
        || {
            for (place, &word) in short.iter().enumerate() {
                add_multiple(cpu, &mut sum[place..], long, word);
            }
        },
    );
}

/// The four products of halves are the entries of a column times a row.
fn add_by_halves(cpu: impl Cpu, sum: &mut [u64], a: &[u64], b: &[u64]) {
    let ((a_low, a_high), (b_low, b_high)) = (a.split_at(a.len() / 2), b.split_at(b.len() / 2));
    let mut column = MatrixPoly::from_entries([a_low, &[], a_high, &[]]);
    let parts =
        column.times(cpu, &MatrixPoly::from_entries([b_low, b_high, &[], &[]]), Side::Right);
    for (entry, place) in
        [0, b_low.len(), a_low.len(), a_low.len() + b_low.len()].into_iter().enumerate()
    {
        for (sum, quad) in sum[place..].iter_mut().zip(parts.quads()) {
            *sum ^= quad.0[entry];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cpu::on_every_cpu,
        samples::{Samples, slow_product},
    };

    #[test]
    fn products_and_squares_agree_with_shifting_and_adding() {
        let mut samples = Samples::new();
        let lens = [0, 1, 2, 63, 64, 65, 64 * SHORT_WORDS, 64 * SHORT_WORDS + 1, 3000, 10_001];
        for a in lens.map(|len| samples.poly(len)) {
            assert_eq!(a.square(), slow_product(&a, &a));
            for b in lens.map(|len| samples.poly(len)) {
                on_every_cpu(|| assert_eq!(&a * &b, slow_product(&a, &b)));
            }
        }
    }
}
