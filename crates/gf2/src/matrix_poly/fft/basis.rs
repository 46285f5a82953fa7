//! Converts a polynomial between powers of x and the "novel basis" of Lin, Chung and Han, in which
//! the additive FFT works.
//!
//! Let s_k vanish on the first 2^k points. Basis element j is the product of s_k over the set bits
//! k of j. For k a power of two, s_k = x^(2^k) + x and s_{k+i} = s_i(s_k). So a polynomial is first
//! written in powers of s_k, and then the same problem, but smaller, is left in s_k and in x.
//! All of it is additions, and no coefficient moves above the polynomial's degree.

use rayon::prelude::*;

use super::passes::{PARALLEL_POINTS, add_all, halves, maybe_parallel};
use crate::{
    HAS_THREADS,
    cpu::{Cpu, Quad},
    shift::add,
};

/// Up to this many vectors stay in the first-level cache, and need no recursion to keep them there.
const CACHED: usize = 1 << 9;

/// Converts from powers of x or, with `INVERSE`, to them. Each coefficient is `unit` vectors long.
pub(super) fn convert<const INVERSE: bool>(cpu: impl Cpu, quads: &mut [Quad], unit: usize) {
    let levels = quads.len().div_ceil(unit).next_power_of_two().ilog2();
    if levels < 2 {
        return;
    }
    if quads.len() == 16 * unit && unit <= 16 {
        return convert_sixteen::<INVERSE, _>(cpu, quads, unit);
    }
    let k = 1 << (levels - 1).ilog2();
    let digit = unit << k;
    if !INVERSE {
        expand::<INVERSE>(cpu, quads, digit, k);
    }
    convert::<INVERSE>(cpu, quads, digit);
    if HAS_THREADS && quads.len() >= 4 * PARALLEL_POINTS {
        quads.par_chunks_mut(digit).for_each(|digit| convert::<INVERSE>(cpu, digit, unit));
    } else {
        quads.chunks_mut(digit).for_each(|digit| convert::<INVERSE>(cpu, digit, unit));
    }
    if INVERSE {
        expand::<INVERSE>(cpu, quads, digit, k);
    }
}

/// Writes a polynomial in powers of x^(2^k) + x, with digits of `digit` vectors, or undoes that.
fn expand<const INVERSE: bool>(cpu: impl Cpu, quads: &mut [Quad], digit: usize, k: u32) {
    let len = quads.len();
    if len <= digit.max(CACHED) {
        return cpu.run(
            #[inline(always)]
            || {
                let levels = digit.ilog2()..len.next_power_of_two().ilog2();
                for index in 0..levels.len() as u32 {
                    let half =
                        1 << if INVERSE { levels.start + index } else { levels.end - 1 - index };
                    for block in quads.chunks_mut(2 * half).filter(|block| block.len() > half) {
                        divide::<INVERSE>(
                            block,
                            half,
                            k,
                            #[inline(always)]
                            |target, source| add(target, source),
                        );
                    }
                }
            },
        );
    }
    let divide = |quads: &mut [Quad]| {
        divide::<INVERSE>(quads, len.next_power_of_two() / 2, k, |target, source| {
            add_all(cpu, target, source)
        });
    };
    if !INVERSE {
        divide(quads);
    }
    let (low, high) = halves(quads);
    maybe_parallel(
        len / 4,
        || expand::<INVERSE>(cpu, low, digit, k),
        || expand::<INVERSE>(cpu, high, digit, k),
    );
    if INVERSE {
        divide(quads);
    }
}

/// Divides by x^half + x^(half >> k), leaving the quotient above the remainder, or undoes that.
#[inline(always)]
fn divide<const INVERSE: bool>(
    block: &mut [Quad],
    half: usize,
    k: u32,
    add: impl Fn(&mut [Quad], &mut [Quad]),
) {
    let (low, high) = block.split_at_mut(half);
    let (body, top) = high.split_at_mut(high.len().min(half - (half >> k)));
    if !INVERSE {
        add(body, top);
    }
    add(&mut low[half >> k..], body);
    if INVERSE {
        add(body, top);
    }
}

/// The whole conversion for sixteen coefficients, in registers.
fn convert_sixteen<const INVERSE: bool, C: Cpu>(cpu: C, quads: &mut [Quad], unit: usize) {
    #[inline(always)]
    fn divide<const INVERSE: bool, const HALF: usize, const SHIFT: usize, C: Cpu>(
        cpu: C,
        vectors: &mut [C::Vector; 16],
    ) {
        for step in 0..16 {
            let source = if INVERSE { step } else { 15 - step };
            if source & HALF != 0 {
                vectors[source - HALF + SHIFT] =
                    cpu.xor(vectors[source - HALF + SHIFT], vectors[source]);
            }
        }
    }
    cpu.run(
        #[inline(always)]
        || {
            for lane in 0..unit {
                let mut vectors = [cpu.load(&Quad::ZERO); 16];
                for (place, vector) in vectors.iter_mut().enumerate() {
                    *vector = cpu.load(&quads[place * unit + lane]);
                }
                if !INVERSE {
                    divide::<INVERSE, 8, 2, C>(cpu, &mut vectors);
                    divide::<INVERSE, 4, 1, C>(cpu, &mut vectors);
                }
                divide::<INVERSE, 8, 4, C>(cpu, &mut vectors);
                divide::<INVERSE, 2, 1, C>(cpu, &mut vectors);
                if INVERSE {
                    divide::<INVERSE, 4, 1, C>(cpu, &mut vectors);
                    divide::<INVERSE, 8, 2, C>(cpu, &mut vectors);
                }
                for (place, &vector) in vectors.iter().enumerate() {
                    quads[place * unit + lane] = cpu.store(vector);
                }
            }
        },
    );
}
