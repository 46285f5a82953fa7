//! The additive FFT and its inverse: from a polynomial's coefficients, in the basis of `basis.rs`,
//! to its values at the first of the [`POINTS`], and back.
//!
//! A block of 2 h coefficients is a + s b, where s is some constant w on the block's first h points
//! and w + 1 on the rest. So its halves are the smaller problems a + w b and a + (w + 1) b. For block
//! number i of any level, w is point 2 i. Only the points that a product needs are computed (van der
//! Hoeven's truncation), so that time does not jump at powers of two.

use super::{
    field::{Factor, POINTS},
    passes::{add_all, for_pairs, halves, maybe_parallel},
};
use crate::cpu::{Cpu, Quad};
#[cfg(target_arch = "x86_64")]
use {
    super::{avx512, passes::for_parts},
    crate::cpu::avx512::Avx512,
};

/// Blocks of this many points are transformed whole, level by level.
pub(super) const LEAF_POINTS: usize = 64;

/// Puts the first `wanted` values in place of a block's coefficients, which are zero from `filled` on.
pub(super) fn evaluate(
    cpu: impl Cpu,
    quads: &mut [Quad],
    block: u64,
    filled: usize,
    wanted: usize,
) {
    if let Ok(leaf) = quads.try_into() {
        return transform_leaf::<false, _>(cpu, leaf, block);
    }
    let (low, high) = halves(quads);
    let half = low.len();
    let (filled, filled_high) = (filled.min(half), filled.saturating_sub(half));
    if wanted <= half {
        add_multiples(cpu, low, &mut high[..filled_high], block);
        return evaluate(cpu, low, 2 * block, filled, wanted);
    }
    butterflies::<false>(cpu, low, &mut high[..filled_high], block);
    add_all(cpu, &mut high[filled_high..filled], &mut low[filled_high..]);
    maybe_parallel(
        wanted,
        || evaluate(cpu, low, 2 * block, filled, half),
        || evaluate(cpu, high, 2 * block + 1, filled, wanted - half),
    );
}

/// Puts coefficients in place of the first `known` values. The rest of the block must hold the
/// higher coefficients, and is spoiled. `known` is a multiple of [`LEAF_POINTS`].
pub(super) fn interpolate(cpu: impl Cpu, quads: &mut [Quad], block: u64, known: usize) {
    if known == 0 {
        return;
    }
    if let Ok(leaf) = quads.try_into() {
        return transform_leaf::<true, _>(cpu, leaf, block);
    }
    let (low, high) = halves(quads);
    let half = low.len();
    let Some(known_high) = known.checked_sub(half) else {
        add_multiples(cpu, &mut low[known..], &mut high[known..], block);
        interpolate(cpu, low, 2 * block, known);
        return add_multiples(cpu, &mut low[..known], high, block);
    };
    if known_high == half {
        maybe_parallel(
            known,
            || interpolate(cpu, low, 2 * block, half),
            || interpolate(cpu, high, 2 * block + 1, half),
        );
    } else {
        // Where b is known, a + w b gives a, and the coefficients that the upper half needs.
        interpolate(cpu, low, 2 * block, half);
        let w = &Factor::new(cpu, POINTS.image(2 * block), half - known_high);
        for_pairs(
            cpu,
            &mut low[known_high..],
            &mut high[known_high..],
            #[inline(always)]
            move |low, high| {
                let (sum, b) = (cpu.load(low), cpu.load(high));
                (*low, *high) =
                    (cpu.store(w.plus_multiple(cpu, sum, b)), cpu.store(cpu.xor(sum, b)));
            },
        );
        interpolate(cpu, high, 2 * block + 1, known_high);
    }
    butterflies::<true>(cpu, &mut low[..known_high], high, block);
}

/// Turns a into a + w b.
fn add_multiples(cpu: impl Cpu, low: &mut [Quad], high: &mut [Quad], block: u64) {
    if block != 0 {
        let w = &Factor::new(cpu, POINTS.image(2 * block), low.len().min(high.len()));
        for_pairs(
            cpu,
            low,
            high,
            #[inline(always)]
            move |a, b| *a = cpu.store(w.plus_multiple(cpu, cpu.load(a), cpu.load(b))),
        );
    }
}

fn butterflies<const INVERSE: bool>(
    cpu: impl Cpu,
    low: &mut [Quad],
    high: &mut [Quad],
    block: u64,
) {
    if block == 0 {
        return add_all(cpu, high, low);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = Avx512::in_use() {
        let w = POINTS.image(2 * block);
        return for_parts(low, high, move |low, high| {
            cpu.run(
                #[inline(always)]
                || avx512::butterflies::<INVERSE>(cpu, low, high, w),
            )
        });
    }
    let w = &Factor::new(cpu, POINTS.image(2 * block), low.len().min(high.len()));
    for_pairs(
        cpu,
        low,
        high,
        #[inline(always)]
        move |low, high| butterfly::<INVERSE>(cpu, low, high, w),
    );
}

/// Turns a and b into a + w b and a + (w + 1) b, or back.
#[inline(always)]
fn butterfly<const INVERSE: bool>(cpu: impl Cpu, low: &mut Quad, high: &mut Quad, w: &Factor) {
    let (a, b) = (cpu.load(low), cpu.load(high));
    if INVERSE {
        let b = cpu.xor(a, b);
        (*low, *high) = (cpu.store(w.plus_multiple(cpu, a, b)), cpu.store(b));
    } else {
        let a = w.plus_multiple(cpu, a, b);
        (*low, *high) = (cpu.store(a), cpu.store(cpu.xor(a, b)));
    }
}

fn transform_leaf<const INVERSE: bool, C: Cpu>(
    cpu: C,
    quads: &mut [Quad; LEAF_POINTS],
    block: u64,
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = Avx512::in_use() {
        return avx512::transform_leaf::<INVERSE>(cpu, quads, block);
    }
    cpu.run(
        #[inline(always)]
        || {
            for (half, first_w) in leaf_levels::<INVERSE>(block) {
                for pair in 0..LEAF_POINTS / 2 {
                    let start = pair & half.wrapping_neg();
                    let w = first_w ^ POINTS.image_of_byte((start >> half.ilog2()) as u8 * 2);
                    let (low, high) =
                        ((start + pair) % LEAF_POINTS, (start + pair + half) % LEAF_POINTS);
                    let (mut a, mut b) = (quads[low], quads[high]);
                    butterfly::<INVERSE>(cpu, &mut a, &mut b, &Factor::new(cpu, w, 1));
                    (quads[low], quads[high]) = (a, b);
                }
            }
        },
    );
}

/// For each level of a leaf in turn, half the length of its blocks and the factor of the first block.
#[inline(always)]
pub(super) fn leaf_levels<const INVERSE: bool>(block: u64) -> impl Iterator<Item = (usize, u64)> {
    const LEVELS: u32 = LEAF_POINTS.ilog2();
    (0..LEVELS).map(move |step| {
        let depth = if INVERSE { LEVELS - 1 - step } else { step };
        (LEAF_POINTS >> (depth + 1), POINTS.image((2 * block) << depth))
    })
}
