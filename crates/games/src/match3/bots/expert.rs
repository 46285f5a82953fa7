//! The expert bot, which plays each swap on to the end of the level, on refills of its own invention.

use super::halving::{Sample, best_swap};
use super::worth::{worth, worth_after};
use crate::match3::board::Swap;
use crate::match3::rules::{Position, Rules};
use crate::random::Random;

/// The swaps that each round may try, in all its rollouts.
const EFFORT_A_ROUND: u32 = 8_000;

const MOST_MOVES_A_ROLLOUT: u32 = 12;

pub fn choose(
    position: &Position,
    rules: &Rules,
    swaps: impl Iterator<Item = Swap>,
    dice: &mut Random,
) -> Option<Swap> {
    best_swap(swaps, EFFORT_A_ROUND, dice, |mut swap, mut supply| {
        let (mut position, mut effort) = (*position, 1);
        for _ in 0..MOST_MOVES_A_ROLLOUT {
            if !position.play(rules, swap, Some(&mut supply), &mut ()) || position.is_finished() {
                break;
            }
            let swaps = position.swaps(rules);
            effort += swaps.len() as u32;
            let Some(best) = swaps.max_by_key(|&it| worth_after(&position, rules, it)) else {
                break;
            };
            swap = best;
        }
        Sample { worth: worth(&position, rules), effort }
    })
}
