//! The greatest common divisor of two polynomials, and its Bézout cofactors. The work is done by
//! the recursive divsteps of `half_gcd`.

use std::convert::Infallible;

use super::{
    Poly,
    half_gcd::{Divsteps, advance},
};
use crate::{
    cpu::{Cpu, with_cpu},
    matrix_poly::{Column, MatrixPoly},
};

/// The greatest common divisor of a and b, with `cofactors[0] * a + cofactors[1] * b = gcd`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bezout {
    /// The greatest common divisor.
    pub gcd: Poly,
    /// Each has at most the degree of the other polynomial, unless that is zero.
    pub cofactors: [Poly; 2],
}

impl Poly {
    /// The greatest common divisor.
    pub fn gcd(&self, other: &Poly) -> Poly {
        let Ok(gcd) = self.watched_gcd(other, |_| Ok::<(), Infallible>(()));
        gcd
    }

    /// The greatest common divisor. It tells `watch` the share that is done, from 0 to 1, and an
    /// error from that stops the work.
    pub fn watched_gcd<E>(
        &self,
        other: &Poly,
        mut watch: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Poly, E> {
        Ok(euclid(self, other, false, &mut watch)?.gcd)
    }

    /// The greatest common divisor and its cofactors.
    ///
    /// ```
    /// use gridlight_gf2::{Bezout, Poly};
    ///
    /// let (a, b) = (Poly::from(0b1001), Poly::from(0b101));
    /// let Bezout { gcd, cofactors: [s, t] } = a.bezout(&b);
    /// assert_eq!(gcd, Poly::from(0b11));
    /// assert_eq!(&s * &a + &(&t * &b), gcd);
    /// ```
    pub fn bezout(&self, other: &Poly) -> Bezout {
        let Ok(bezout) = self.watched_bezout(other, |_| Ok::<(), Infallible>(()));
        bezout
    }

    /// The greatest common divisor and its cofactors, with progress reported as in
    /// [`Poly::watched_gcd`].
    pub fn watched_bezout<E>(
        &self,
        other: &Poly,
        mut watch: impl FnMut(f64) -> Result<(), E>,
    ) -> Result<Bezout, E> {
        euclid(self, other, true, &mut watch)
    }
}

type Watch<'a, E> = &'a mut dyn FnMut(f64) -> Result<(), E>;

/// The cofactors in the result mean nothing unless `with_cofactors` is set.
fn euclid<E>(a: &Poly, b: &Poly, with_cofactors: bool, watch: Watch<E>) -> Result<Bezout, E> {
    if a.len() < b.len() {
        let Bezout { gcd, cofactors: [s, t] } = euclid(b, a, with_cofactors, watch)?;
        Ok(Bezout { gcd, cofactors: [t, s] })
    } else if b.is_zero() {
        Ok(Bezout { gcd: a.clone(), cofactors: [Poly::from(1), Poly::default()] })
    } else if a.words.len() > 2 * b.words.len() {
        // A long quotient is cheaper by division than step by step.
        let (quotient, rest) = a.div_rem(b);
        let Bezout { gcd, cofactors: [s, t] } = euclid(b, &rest, with_cofactors, watch)?;
        let s = s + &(&t * &quotient);
        Ok(Bezout { gcd, cofactors: [t, s] })
    } else {
        with_cpu!(|cpu| by_half_gcds(cpu, a, b, with_cofactors, watch))
    }
}

/// Each round takes a step for every coefficient that is left, which usually halves their number.
fn by_half_gcds<E>(
    cpu: impl Cpu,
    a: &Poly,
    b: &Poly,
    with_cofactors: bool,
    watch: Watch<E>,
) -> Result<Bezout, E> {
    let (mut done, expected) = (0, 2 * a.words.len());
    let mut divsteps = Divsteps::new(cpu, |words| {
        done += words;
        watch((done as f64 / expected as f64).min(1.0))
    });
    let mut column = column_of(&a.reversed(a.len()), &b.reversed(a.len()));
    let (mut rounds, mut step_count) = (Vec::new(), 0);
    while column.iter().any(|&[_, other]| other != 0) {
        let mut steps = divsteps.steps(&column)?;
        step_count += 64 * column.len();
        column = advance(cpu, &mut steps, &column, column.len());
        while column.pop_if(|words| *words == [0; 2]).is_some() {}
        rounds.extend(with_cofactors.then(|| steps.transposed()));
    }

    // The rows' degrees add up to the number of steps and differ by `delta`.
    let pivot_row_degree = step_count.saturating_add_signed(divsteps.delta) / 2;
    let gcd_len = a.len() - (step_count - pivot_row_degree);
    let first_row = |row: Column, mut transposed: MatrixPoly| {
        let mut row = transposed.times_column(cpu, &row);
        while row.pop_if(|words| *words == [0; 2]).is_some() {}
        row
    };
    let pivot_row = rounds.into_iter().rev().fold(vec![[1, 0]], first_row);
    Ok(Bezout {
        gcd: entry(&column, 0).reversed(gcd_len),
        cofactors: [0, 1].map(|i| entry(&pivot_row, i).reversed(pivot_row_degree + 1)),
    })
}

fn column_of(top: &Poly, bottom: &Poly) -> Column {
    let len = top.words.len().max(bottom.words.len());
    (0..len)
        .map(|place| [top, bottom].map(|poly| poly.words.get(place).copied().unwrap_or(0)))
        .collect()
}

fn entry(column: &Column, index: usize) -> Poly {
    Poly::from_words(column.iter().map(|words| words[index]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cpu::on_every_cpu,
        poly::half_gcd::LEAF_WORDS,
        samples::{Samples, slow_product, slow_remainder},
    };

    /// A common divisor that is also a combination of the two is the greatest one.
    fn assert_bezout_is_right(a: &Poly, b: &Poly) {
        on_every_cpu(|| {
            let Bezout { gcd, cofactors: [s, t] } = a.bezout(b);
            assert_eq!(slow_product(&s, a) + &slow_product(&t, b), gcd);
            assert!(
                gcd.is_zero()
                    || slow_remainder(a, &gcd).is_zero() && slow_remainder(b, &gcd).is_zero()
            );
            assert!(s.len() <= b.len().max(1) && t.len() <= a.len().max(1));
            assert_eq!(a.gcd(b), gcd);
        });
    }

    #[test]
    fn all_tiny_pairs() {
        for a in 0..40 {
            for b in 0..40 {
                assert_bezout_is_right(&Poly::from(a), &Poly::from(b));
            }
        }
    }

    #[test]
    fn random_pairs_with_common_factors() {
        let mut samples = Samples::new();
        let lens = [1, 63, 64, 65, 129, 64 * LEAF_WORDS, 64 * LEAF_WORDS + 1, 5000];
        for a in lens {
            for b in lens {
                for common in [1, 70, 1500].map(|len| samples.poly(len)) {
                    assert_bezout_is_right(
                        &(&samples.poly(a) * &common),
                        &(&samples.poly(b) * &common),
                    );
                }
            }
        }
    }

    #[test]
    fn pairs_long_enough_for_the_fft() {
        let mut samples = Samples::new();
        let common = samples.poly(300);
        let [a, b] = [70_000, 69_990].map(|len| &samples.poly(len) * &common);
        assert_bezout_is_right(&a, &b);
    }

    #[test]
    fn long_quotients_among_short_ones() {
        let mut samples = Samples::new();
        for _ in 0..20 {
            let (mut a, mut b) = (&samples.poly(9) << 100, Poly::default());
            for _ in 0..30 {
                let len = [2, 2, 3, 64, 65, 66, 130, 700][samples.word() as usize % 8];
                let sparse = &Poly::from(1) << (len - 1);
                let quotient = if samples.word() & 1 == 0 { sparse } else { samples.poly(len) };
                (a, b) = (&a * &quotient + &b, a);
            }
            assert_bezout_is_right(&a, &b);
        }
    }

    #[test]
    fn the_watcher_can_stop_the_work() {
        let mut samples = Samples::new();
        let (a, b) = (samples.poly(20_000), samples.poly(20_000));
        let stopped_at = a
            .watched_bezout(&b, |share| if share < 0.5 { Ok(()) } else { Err(share) })
            .unwrap_err();
        assert!((0.5..0.6).contains(&stopped_at));
    }
}
