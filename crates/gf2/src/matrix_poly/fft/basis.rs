//! Converts a polynomial between powers of x and the "novel basis" of Lin, Chung and Han, in which
//! the additive FFT works.
//!
//! Let s_k be the polynomial whose roots are the FFT's first 2^k evaluation points. Basis element j
//! is the product of s_k over the set bits k of j. For k a power of two, s_k = x^(2^k) + x and
//! s_{k+i} = s_i(s_k). So a polynomial is first written in base s_k, with *digits* that are
//! polynomials in x. Then the sequence of digits, and each digit, are converted recursively.
//!
//! All of it is additions, and no coefficient moves above the polynomial's degree. Lengths are
//! counted in vectors, each of which is one [`Quad`].

use rayon::prelude::*;

use super::passes::{PARALLEL_POINTS, add_all, halves, maybe_parallel};
use crate::{
    HAS_THREADS,
    cpu::{Cpu, Quad},
    shift::add,
};

/// Up to this many vectors stay in the first-level cache, and need no recursion to keep them there.
const MAX_CACHED_QUADS: usize = 1 << 9;

/// Converts from powers of x or, with `INVERSE`, to them. Each coefficient is `coefficient_len` vectors long.
pub(super) fn convert<const INVERSE: bool>(
    cpu: impl Cpu,
    quads: &mut [Quad],
    coefficient_len: usize,
) {
    let levels = quads.len().div_ceil(coefficient_len).next_power_of_two().ilog2();
    if levels < 2 {
        return;
    }
    if quads.len() == 16 * coefficient_len && coefficient_len <= 16 {
        return convert_sixteen::<INVERSE, _>(cpu, quads, coefficient_len);
    }
    let k = 1 << (levels - 1).ilog2();
    let digit_len = coefficient_len << k;
    if !INVERSE {
        expand::<INVERSE>(cpu, quads, digit_len, k);
    }
    convert::<INVERSE>(cpu, quads, digit_len);
    if HAS_THREADS && quads.len() >= 4 * PARALLEL_POINTS {
        quads
            .par_chunks_mut(digit_len)
            .for_each(|digit| convert::<INVERSE>(cpu, digit, coefficient_len));
    } else {
        quads
            .chunks_mut(digit_len)
            .for_each(|digit| convert::<INVERSE>(cpu, digit, coefficient_len));
    }
    if INVERSE {
        expand::<INVERSE>(cpu, quads, digit_len, k);
    }
}

/// Writes a polynomial in powers of x^(2^k) + x, with digits of `digit_len` vectors, or undoes that.
fn expand<const INVERSE: bool>(cpu: impl Cpu, quads: &mut [Quad], digit_len: usize, k: u32) {
    let len = quads.len();
    if len <= digit_len.max(MAX_CACHED_QUADS) {
        return cpu.run(
            #[inline(always)]
            || {
                let levels = digit_len.ilog2()..len.next_power_of_two().ilog2();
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
        || expand::<INVERSE>(cpu, low, digit_len, k),
        || expand::<INVERSE>(cpu, high, digit_len, k),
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
fn convert_sixteen<const INVERSE: bool, C: Cpu>(
    cpu: C,
    quads: &mut [Quad],
    coefficient_len: usize,
) {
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
            for lane in 0..coefficient_len {
                let mut vectors = [cpu.load(&Quad::ZERO); 16];
                for (place, vector) in vectors.iter_mut().enumerate() {
                    *vector = cpu.load(&quads[place * coefficient_len + lane]);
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
                    quads[place * coefficient_len + lane] = cpu.store(vector);
                }
            }
        },
    );
}
