//! The casual bot: a model of how people err. It has not been fitted to any person's games.

use super::Player;
use super::worth::{without_refill, worth, worth_with_reply};
use crate::match3::board::{Mask, Swap};
use crate::match3::rules::{Position, Rules};

/// The casual bot's skill, from 0 to 1, unless another is given.
pub const DEFAULT_SKILL: f64 = 0.5;

impl<M: Mask> Player<M> {
    /// It notices each swap with a chance equal to its skill. It overlooks half as many of those
    /// within two cells of its last swap, and of those that move a special. With the same chance it
    /// looks a move further, among the tiles that it can see. If it notices none, any swap will do.
    pub(super) fn choose_casually(
        &mut self,
        position: &Position<M>,
        rules: &Rules<M>,
        mut swaps: impl ExactSizeIterator<Item = Swap<M>> + Clone,
    ) -> Option<Swap<M>> {
        let eye_catching = self.last_swap.and_around().and_around() | position.board.specials();
        let looks_further = self.happens(self.skill);
        let noticed = swaps.clone().filter(|swap| {
            let overlooked = if eye_catching.meets(swap.cells()) { 0.5 } else { 1.0 };
            !self.happens(overlooked * (1.0 - self.skill))
        });
        let best = noticed.max_by_key(|&swap| {
            let after = without_refill(position, rules, swap);
            worth(&after, rules) + if looks_further { worth_with_reply(&after, rules) } else { 0 }
        });
        let swap = best.or_else(|| swaps.nth(self.dice.below(swaps.len() as u32) as usize))?;
        self.last_swap = swap.cells();
        Some(swap)
    }

    fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.dice.below(1000)) < 1000.0 * chance
    }
}
