//! Division of polynomials with remainder, by multiplying with the divisor's reciprocal (Barrett's
//! method). A long reciprocal comes from Newton's iteration.

use std::ops::{Div, Rem};

use super::{Poly, multiply::add_multiple};
use crate::{
    cpu::{Cpu, with_cpu},
    shift,
};

/// With a divisor or quotient of up to this many words, the quotient comes a word at a time.
const SHORT_WORDS: usize = 64;

impl Poly {
    /// The quotient and the remainder. Panics if the divisor is zero.
    pub fn div_rem(&self, divisor: &Poly) -> (Poly, Poly) {
        let degree = divisor.degree().expect("division by the zero polynomial");
        let quotient_len = self.len().saturating_sub(degree);
        if degree == 0 {
            (self.clone(), Poly::default())
        } else if quotient_len == 0 {
            (Poly::default(), self.clone())
        } else if degree.min(quotient_len) <= 64 * SHORT_WORDS {
            with_cpu!(|cpu| by_words(cpu, self, divisor))
        } else {
            by_blocks(self, divisor, degree.min(quotient_len))
        }
    }

    /// The first `len` terms of the power series 1 / self, by Newton's iteration.
    fn series_inverse(&self, len: usize) -> Poly {
        if len == 1 {
            return Poly::from(1);
        }
        (&self.series_inverse(len.div_ceil(2)).square() * &self.slice(0, len)).slice(0, len)
    }
}

fn by_words(cpu: impl Cpu, dividend: &Poly, divisor: &Poly) -> (Poly, Poly) {
    // Scale both so that the divisor's leading term is alone in its word, and drop that word.
    let scale = (divisor.len() - 1).wrapping_neg() % 64;
    let (mut rest, mut divisor) = ((dividend << scale).words, (divisor << scale).words);
    divisor.pop();
    let width = divisor.len();
    let reciprocal = word_reciprocal(divisor[width - 1]);
    cpu.run(
        #[inline(always)]
        || {
            for top in (width..rest.len()).rev() {
                let digit = rest[top] ^ (cpu.clmul(rest[top], reciprocal) >> 64) as u64;
                add_multiple(cpu, &mut rest[top - width..], &divisor, digit);
                rest[top] = digit;
            }
        },
    );
    let remainder = Poly::from_words(rest.drain(..width).collect());
    (Poly::from_words(rest), &remainder >> scale)
}

/// The low word of x^128 / (x^64 + `word`).
fn word_reciprocal(word: u64) -> u64 {
    let (mut rest, mut quotient) = (word, 0);
    for _ in 0..64 {
        let bit = rest >> 63;
        (rest, quotient) = ((rest << 1) ^ (word * bit), (quotient << 1) | bit);
    }
    quotient
}

/// Finds the quotient `block` coefficients at a time, from the top.
fn by_blocks(dividend: &Poly, divisor: &Poly, block: usize) -> (Poly, Poly) {
    let degree = divisor.len() - 1;
    let reciprocal = divisor.reversed(degree + 1).series_inverse(block).reversed(block);
    let mut rest = dividend.clone();
    let mut quotient = vec![0; dividend.words.len()];
    for start in (0..dividend.len() - degree).step_by(block).rev() {
        let digits = &(&rest.slice(degree + start, block) * &reciprocal) >> (block - 1);
        shift::add_from(&mut quotient, &digits.words, -(start as isize));
        shift::add_from(&mut rest.words, &(&digits * divisor).words, -(start as isize));
    }
    (Poly::from_words(quotient), Poly::from_words(rest.words))
}

impl Div for &Poly {
    type Output = Poly;

    fn div(self, divisor: &Poly) -> Poly {
        self.div_rem(divisor).0
    }
}

impl Rem for &Poly {
    type Output = Poly;

    fn rem(self, divisor: &Poly) -> Poly {
        self.div_rem(divisor).1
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
    fn division_undoes_shifting_and_adding() {
        let mut samples = Samples::new();
        let edge = 64 * SHORT_WORDS;
        for divisor_len in [1, 2, 63, 64, 65, 66, 129, edge + 1, edge + 2, 2 * edge + 5] {
            for quotient_len in [0, 1, 63, 64, 65, edge, edge + 1, 3 * edge + 7] {
                let (divisor, quotient) = (samples.poly(divisor_len), samples.poly(quotient_len));
                let remainder = Poly::from(samples.bits(divisor_len - 1));
                let dividend = slow_product(&divisor, &quotient) + &remainder;
                on_every_cpu(|| {
                    assert_eq!(dividend.div_rem(&divisor), (quotient.clone(), remainder.clone()))
                });
            }
        }
    }
}
