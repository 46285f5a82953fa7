//! The search bot, by sequential halving: each round tries the remaining swaps on the same refills,
//! and drops the worse half.

use super::worth::{worth, worth_with_reply};
use crate::match3::board::{MAX_SIDE, Swap};
use crate::match3::rules::{Position, Rules};
use crate::random::Random;

/// The futures that each round samples, shared among the swaps still in it.
const SAMPLES_A_ROUND: usize = 64;
const MAX_SWAPS: usize = (2 * MAX_SIDE * (MAX_SIDE - 1)) as usize;

pub fn choose(
    position: &Position,
    rules: &Rules,
    swaps: impl Iterator<Item = Swap>,
    dice: &mut Random,
) -> Option<Swap> {
    let mut all = [(0, None); MAX_SWAPS];
    let count = all.iter_mut().zip(swaps).map(|(entry, swap)| entry.1 = Some(swap)).count();
    let mut remaining = &mut all[..count];
    while remaining.len() > 1 {
        for _ in 0..SAMPLES_A_ROUND.div_ceil(remaining.len()) {
            let supply = Random::new(dice.seed());
            for (total, swap) in remaining.iter_mut() {
                *total += sample(position, rules, (*swap)?, supply.clone());
            }
        }
        // The key is total, so the order does not depend on the sorting algorithm.
        remaining.sort_unstable_by_key(|&(total, swap)| (-total, swap.map(Swap::places)));
        let kept = remaining.len().div_ceil(2);
        remaining = &mut remaining[..kept];
    }
    remaining.first()?.1
}

/// The worth of a swap with one possible refill, and the greedy move after it.
fn sample(position: &Position, rules: &Rules, swap: Swap, mut supply: Random) -> i64 {
    let mut after = *position;
    let settled = after.play(rules, swap, Some(&mut supply), &mut ());
    if settled { worth_with_reply(&after, rules) } else { worth(&after, rules) }
}
