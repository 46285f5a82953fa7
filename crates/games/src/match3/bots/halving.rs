//! Sequential halving: each round tries the remaining swaps on the same refills, and drops the
//! worse half.

use crate::match3::board::{MAX_SIDE, Mask, Swap};
use crate::random::Random;

pub const MAX_SWAPS: usize = (2 * MAX_SIDE * (MAX_SIDE - 1)) as usize;

/// One try of a swap, on one invented supply of tiles.
pub struct Sample {
    pub worth: i64,
    /// The work that it took, in any unit. At least 1.
    pub effort: u32,
}

/// Each round goes on sampling until it has spent `effort_a_round`.
pub fn best_swap<M: Mask>(
    swaps: impl Iterator<Item = Swap<M>>,
    effort_a_round: u32,
    dice: &mut Random,
    mut sample: impl FnMut(Swap<M>, Random) -> Sample,
) -> Option<Swap<M>> {
    let mut all = [(0, None); MAX_SWAPS];
    let count = all.iter_mut().zip(swaps).map(|(entry, swap)| entry.1 = Some(swap)).count();
    let mut remaining = &mut all[..count];
    while remaining.len() > 1 {
        let mut spent = 0;
        while spent < effort_a_round {
            let supply = Random::new(dice.seed());
            for (total, swap) in remaining.iter_mut() {
                let Sample { worth, effort } = sample((*swap)?, supply.clone());
                *total += worth;
                spent += effort;
            }
        }
        // The key is total, so the order does not depend on the sorting algorithm.
        remaining.sort_unstable_by_key(|&(total, swap)| (-total, swap.map(Swap::places)));
        let kept = remaining.len().div_ceil(2);
        remaining = &mut remaining[..kept];
    }
    remaining.first()?.1
}
