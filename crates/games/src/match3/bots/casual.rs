//! The casual bot: a model of how people err. It has not been fitted to any person's games.

use super::Player;
use super::evaluation::{evaluate, evaluate_with_reply, without_refill};
use crate::match3::board::{Mask, Swap};
use crate::match3::rules::{Position, Rules};

/// The casual bot's skill, from 0 to 1, unless another is given.
pub const DEFAULT_SKILL: f64 = 0.5;

impl<M: Mask> Player<M> {
    /// The casual bot notices each swap with a probability equal to its skill, and plays the best
    /// that it notices. It is half as likely to overlook a swap that is within two cells of its
    /// last one, or that moves a special.
    ///
    /// With a probability equal to its skill, it also looks one move ahead, ignoring new tiles. If
    /// it notices no swap, it plays a random one.
    pub(super) fn choose_casually(
        &mut self,
        position: &Position<M>,
        rules: &Rules<M>,
        mut swaps: impl ExactSizeIterator<Item = Swap<M>> + Clone,
    ) -> Option<Swap<M>> {
        let eye_catching =
            self.last_swap.with_surroundings().with_surroundings() | position.board.specials();
        let looks_further = self.happens(self.skill);
        let noticed = swaps.clone().filter(|swap| {
            let overlooked = if eye_catching.intersects(swap.cells()) { 0.5 } else { 1.0 };
            !self.happens(overlooked * (1.0 - self.skill))
        });
        let best = noticed.max_by_key(|&swap| {
            let after = without_refill(position, rules, swap);
            evaluate(&after, rules)
                + if looks_further { evaluate_with_reply(&after, rules) } else { 0 }
        });
        let swap = best.or_else(|| swaps.nth(self.random.below(swaps.len() as u32) as usize))?;
        self.last_swap = swap.cells();
        Some(swap)
    }

    fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.random.below(1000)) < 1000.0 * chance
    }
}
