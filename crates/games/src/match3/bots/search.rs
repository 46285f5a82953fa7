//! The search bot, which tries each swap on refills of its own invention and looks a move further.

use super::halving::{Sample, best_swap};
use super::worth::{worth, worth_with_reply};
use crate::match3::board::{Mask, Swap};
use crate::match3::rules::{Position, Rules};
use crate::random::Random;

/// The futures that each round samples, shared among the swaps still in it.
const SAMPLES_A_ROUND: u32 = 64;

pub fn choose<M: Mask>(
    position: &Position<M>,
    rules: &Rules<M>,
    swaps: impl Iterator<Item = Swap<M>>,
    dice: &mut Random,
) -> Option<Swap<M>> {
    best_swap(swaps, SAMPLES_A_ROUND, dice, |swap, mut supply| {
        let mut after = *position;
        let settled = after.play(rules, swap, Some(&mut supply), &mut ());
        let worth = if settled { worth_with_reply(&after, rules) } else { worth(&after, rules) };
        Sample { worth, effort: 1 }
    })
}
