//! The two loops of `butterflies.rs` that take most of the time, on vectors of 512 bits.

use super::{
    butterflies::{LEAF_POINTS, leaf_levels},
    field::POINTS,
};
use crate::cpu::{Quad, avx512::Avx512};

/// The butterflies between two halves of a block. The shorter one's length must be even.
#[inline(always)]
pub(super) fn butterflies<const INVERSE: bool>(
    cpu: Avx512,
    low: &mut [Quad],
    high: &mut [Quad],
    w: u64,
) {
    debug_assert!(low.len().min(high.len()).is_multiple_of(2));
    for (a, b) in low.as_chunks_mut().0.iter_mut().zip(high.as_chunks_mut().0) {
        cpu.butterflies::<INVERSE>(a, b, [w; 2]);
    }
}

pub(super) fn transform_leaf<const INVERSE: bool>(
    cpu: Avx512,
    quads: &mut [Quad; LEAF_POINTS],
    block: u64,
) {
    cpu.run(
        #[inline(always)]
        || {
            for (half, first_w) in leaf_levels::<INVERSE>(block) {
                let w = |block: usize| first_w ^ POINTS.image_of_byte(2 * block as u8);
                if half > 1 {
                    for (block, quads) in quads.chunks_exact_mut(2 * half).enumerate() {
                        let (low, high) = quads.split_at_mut(half);
                        butterflies::<INVERSE>(cpu, low, high, w(block));
                    }
                } else {
                    // Two blocks of one butterfly each share a vector.
                    for (pair, quads) in quads.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                        let (mut a, mut b) = ([quads[0], quads[2]], [quads[1], quads[3]]);
                        cpu.butterflies::<INVERSE>(&mut a, &mut b, [w(2 * pair), w(2 * pair + 1)]);
                        *quads = [a[0], b[0], a[1], b[1]];
                    }
                }
            }
        },
    );
}
