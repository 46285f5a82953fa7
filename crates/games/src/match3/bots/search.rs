//! The search bot, which tries each swap with random refills and looks one move further. It shares
//! out its tries by sequential halving, which the expert bot uses too.

use super::evaluation::{evaluate, evaluate_with_reply};
use crate::match3::board::{MAX_SIDE, Mask, Swap};
use crate::match3::rules::{Position, Rules};
use crate::random::Random;

/// The most swaps that a board can have.
pub const MAX_SWAPS: usize = (2 * MAX_SIDE * (MAX_SIDE - 1)) as usize;

/// The samples in each round, shared among the swaps that remain.
const SAMPLES_PER_ROUND: u32 = 64;

pub fn choose<M: Mask>(
    position: &Position<M>,
    rules: &Rules<M>,
    swaps: impl Iterator<Item = Swap<M>>,
    random: &mut Random,
) -> Option<Swap<M>> {
    sequential_halving(swaps, SAMPLES_PER_ROUND, random, |swap, mut supply| {
        let mut after = *position;
        let settled = after.play(rules, swap, Some(&mut supply), &mut ());
        let value =
            if settled { evaluate_with_reply(&after, rules) } else { evaluate(&after, rules) };
        Sample { value, effort: 1 }
    })
}

/// The result of trying a swap once, with one random sequence of refills.
pub struct Sample {
    pub value: i64,
    /// The work that it took, in any unit. At least 1.
    pub effort: u32,
}

/// Picks a swap by sequential halving: each round tries all remaining swaps with the same refills,
/// until it has spent `effort_per_round`, and then drops the worse half.
pub fn sequential_halving<M: Mask>(
    swaps: impl Iterator<Item = Swap<M>>,
    effort_per_round: u32,
    random: &mut Random,
    mut sample: impl FnMut(Swap<M>, Random) -> Sample,
) -> Option<Swap<M>> {
    let mut all = [(0, None); MAX_SWAPS];
    let count = all.iter_mut().zip(swaps).map(|(entry, swap)| entry.1 = Some(swap)).count();
    let mut remaining = &mut all[..count];
    while remaining.len() > 1 {
        let mut spent = 0;
        while spent < effort_per_round {
            let supply = Random::new(random.seed());
            for (total, swap) in remaining.iter_mut() {
                let Sample { value, effort } = sample((*swap)?, supply.clone());
                *total += value;
                spent += effort;
            }
        }
        // No two keys are equal, so the order does not depend on the sorting algorithm.
        remaining.sort_unstable_by_key(|&(total, swap)| (-total, swap.map(Swap::places)));
        let kept = remaining.len().div_ceil(2);
        remaining = &mut remaining[..kept];
    }
    remaining.first()?.1
}
