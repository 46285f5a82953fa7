//! The show after a win: the specials that are left go off, and then the spare moves do.

use super::blast::Blast;
use super::position::{Position, Trigger};
use super::sink::Sink;
use super::table::Table;
use crate::match3::board::Special;

// These keep the show to a few seconds.
const MAX_FINALE_CASCADES: u32 = 3;
const MAX_STRIPES: u32 = 30;

impl Table {
    /// Plays the finale on a copy of the game, and returns the position that it leaves.
    pub(crate) fn finale(&self, sink: &mut impl Sink) -> Position {
        let mut copy = self.clone();
        copy.fire_all_specials(sink);
        if copy.spend_spare_moves(sink) {
            copy.fire_all_specials(sink);
        }
        copy.position
    }

    fn fire_all_specials(&mut self, sink: &mut impl Sink) {
        let Self { position, rules, supply, .. } = self;
        let specials = position.board.specials() & position.loose_tiles();
        if !specials.is_empty() {
            let trigger = Trigger::Blast(Blast::of_specials(specials));
            position.cascade::<true>(rules, trigger, MAX_FINALE_CASCADES, Some(supply), sink);
        }
    }

    /// Turns a random plain tile into a stripe for each move left. Returns whether there were any.
    fn spend_spare_moves(&mut self, sink: &mut impl Sink) -> bool {
        let Self { position, supply, .. } = self;
        let plain_tiles = |position: &Position| position.loose_tiles() & !position.board.specials();
        let spare = position.moves_left.unwrap_or(0);
        let stripes = spare.min(MAX_STRIPES).min(plain_tiles(position).size());
        for (done, special) in (1..=stripes).zip([Special::Row, Special::Column].iter().cycle()) {
            let mut plain = plain_tiles(position);
            let cell = plain.nth(supply.below(plain.size()) as usize).expect("a tile was counted");
            position.board.make_special(cell, *special);
            position.moves_left = Some(spare - spare * done / stripes);
            sink.spent(position, cell, *special);
        }
        stripes > 0
    }
}
