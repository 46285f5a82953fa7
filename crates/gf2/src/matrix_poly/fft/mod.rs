//! Long products by an additive FFT over GF(2^64).
//!
//! Each half word of a polynomial becomes one coefficient in the field, where products of half
//! words fit without reduction. The four entries of a matrix go through the transform together.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod basis;
mod butterflies;
mod field;
mod passes;

use butterflies::LEAF_POINTS;
use passes::{for_pairs, maybe_parallel};

use super::Side;
use crate::{
    cpu::{Cpu, Quad},
    vec_in_huge_pages,
};

/// A matrix's values at the first points, kept from one product for the next.
#[derive(Debug, Default)]
pub(super) struct Values(Vec<Quad>);

/// The product of `kept` and `other`, which stands on the given side of it.
pub(super) fn product<C: Cpu>(
    cpu: C,
    kept: &[Quad],
    values: &mut Values,
    other: &[Quad],
    side: Side,
) -> Vec<Quad> {
    let words = kept.len() + other.len();
    let points = (2 * words).next_multiple_of(LEAF_POINTS);
    let mut product = if values.0.len() >= points {
        evaluated(cpu, other, points)
    } else {
        let (product, mut fresh) = maybe_parallel(
            2 * points,
            || evaluated(cpu, other, points),
            || evaluated(cpu, kept, points),
        );
        fresh.truncate(points);
        values.0 = fresh;
        product
    };
    for_pairs(
        cpu,
        &mut product[..points],
        &mut values.0,
        #[inline(always)]
        move |other, kept| {
            let (left, right) =
                if side == Side::Left { (&*other, &*kept) } else { (&*kept, &*other) };
            *other = cpu.store(field::matrix_product(cpu, left, right));
        },
    );

    product[points..].fill(Quad::ZERO);
    butterflies::interpolate(cpu, &mut product, 0, points);
    basis::convert::<true>(cpu, &mut product[..points], 1);
    join_half_words(cpu, &mut product[..2 * words]);
    product.truncate(words);
    product.shrink_to_fit();
    product
}

/// The values at the first `points` points, followed by leftovers up to a power of two.
fn evaluated(cpu: impl Cpu, quads: &[Quad], points: usize) -> Vec<Quad> {
    let mut values = vec_in_huge_pages(points.next_power_of_two());
    cpu.run(
        #[inline(always)]
        || {
            for quad in quads {
                let words = cpu.load(quad);
                let halves = [
                    cpu.shift_right::<32>(cpu.shift_left::<32>(words)),
                    cpu.shift_right::<32>(words),
                ];
                values.extend_from_slice(&[cpu.store(halves[0]), cpu.store(halves[1])]);
            }
        },
    );
    values.resize(points.next_power_of_two(), Quad::ZERO);
    let filled = (2 * quads.len()).next_multiple_of(16);
    basis::convert::<false>(cpu, &mut values[..filled], 1);
    butterflies::evaluate(cpu, &mut values, 0, filled, points);
    values
}

/// Adds up coefficients that lie half a word apart, into the first half of the array.
fn join_half_words(cpu: impl Cpu, quads: &mut [Quad]) {
    cpu.run(
        #[inline(always)]
        || {
            let mut carry = cpu.load(&Quad::ZERO);
            for place in 0..quads.len() / 2 {
                let (even, odd) = (cpu.load(&quads[2 * place]), cpu.load(&quads[2 * place + 1]));
                quads[place] = cpu.store(cpu.xor(cpu.xor(even, carry), cpu.shift_left::<32>(odd)));
                carry = cpu.shift_right::<32>(odd);
            }
        },
    );
}

#[cfg(test)]
mod tests {
    use super::{passes::PARALLEL_POINTS, *};
    use crate::{
        cpu::{on_every_cpu, with_cpu},
        matrix_poly::karatsuba,
        samples::Samples,
    };

    fn quads(samples: &mut Samples, len: usize) -> Vec<Quad> {
        (0..len).map(|_| Quad([(); 4].map(|()| samples.word()))).collect()
    }

    #[test]
    fn every_truncation_and_both_sides_of_each_threshold_agree_with_karatsuba() {
        let mut samples = Samples::new();
        let truncations = (LEAF_POINTS..=17 * LEAF_POINTS).step_by(LEAF_POINTS);
        let thresholds = [1, 2, 4, 8, 16, 32, 64].map(|scale| scale * PARALLEL_POINTS / 2);
        let thresholds =
            thresholds.into_iter().flat_map(|points| [points - LEAF_POINTS, points + 2]);
        for words in truncations.chain(thresholds).map(|points| points / 2) {
            for short in [1, (words / 2).min(300)] {
                let (left, right) =
                    (quads(&mut samples, short), quads(&mut samples, words - short));
                let expected = with_cpu!(|cpu| karatsuba::product(cpu, &left, &right));
                on_every_cpu(|| {
                    let product = with_cpu!(|cpu| product(
                        cpu,
                        &left,
                        &mut Values::default(),
                        &right,
                        Side::Right
                    ));
                    assert!(product == expected, "{short} of {words} words");
                });
            }
        }
    }

    #[test]
    fn kept_values_serve_shorter_products_and_give_way_to_longer_ones() {
        let mut samples = Samples::new();
        let (kept, mut values) = (quads(&mut samples, 100), Values::default());
        for other in [200, 10, 200, 500].map(|len| quads(&mut samples, len)) {
            with_cpu!(|cpu| {
                let expected = karatsuba::product(cpu, &other, &kept);
                assert!(product(cpu, &kept, &mut values, &other, Side::Left) == expected);
            });
        }
    }
}
