//! Gravity in Match-3: how the gaps fill after tiles have cleared.
//!
//! Tiles fall straight down as far as they can, and new ones drop into the gaps that are open to
//! the top. Then one tile passes through each portal or, if none can, tiles slide diagonally into
//! the gaps that are left. This repeats until nothing moves.

use super::Rules;
use super::goals::Subject;
use super::position::Position;
use super::sink::Sink;
use crate::match3::board::{Cells, Mask, Passable};
use crate::random::Random;

impl<M: Mask> Position<M> {
    /// Fills the gaps. `supply` is the random generator of new tiles. Without it nothing drops in,
    /// and no tile slides diagonally.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn fill_gaps<const EXTENDED: bool>(
        &mut self,
        rules: &Rules<M>,
        mut supply: Option<&mut Random>,
        sink: &mut impl Sink<M>,
    ) {
        if !EXTENDED {
            self.fall(Cells::and_above, Cells::NONE, sink);
            if let Some(random) = supply {
                self.refill::<false>(rules, self.board.gaps, random, sink);
            }
            return;
        }
        let (routes, held) = (&rules.routes, self.obstacles.held());
        let blocked = held | self.obstacles.filled();
        let passable = Passable::new(!(blocked | routes.entrances | routes.outlets.up()));
        let open_to_top = !(blocked | routes.entrances.down() | routes.outlets).and_below();
        loop {
            self.deliver(routes.exits, sink);
            self.fall(|gaps| passable.and_above(gaps), routes.exits, sink);
            if self.board.parcels().intersects(routes.exits) {
                continue;
            }
            if let Some(random) = supply.as_deref_mut() {
                self.refill::<true>(rules, self.board.gaps & open_to_top, random, sink);
            }
            let should_continue = self.board.parcels().intersects(routes.exits)
                || self.warp(rules, held, sink)
                || (supply.is_some() && self.slide(rules, held, sink));
            if !should_continue {
                return;
            }
        }
    }

    /// Lowers the tiles `above` the gaps until there are none, or a parcel is on an exit.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn fall(
        &mut self,
        above: impl Fn(Cells<M>) -> Cells<M>,
        exits: Cells<M>,
        sink: &mut impl Sink<M>,
    ) {
        let (before, board) = (self.board.occupied(), &mut self.board);
        loop {
            let falling = board.occupied() & above(board.gaps);
            if falling.is_empty() || board.parcels().intersects(exits) {
                return sink.fell(board, before);
            }
            board.lower(falling);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn refill<const EXTENDED: bool>(
        &mut self,
        rules: &Rules<M>,
        gaps: Cells<M>,
        random: &mut Random,
        sink: &mut impl Sink<M>,
    ) {
        for cell in gaps {
            let is_parcel_due = || {
                let most =
                    self.goals.wanted(Subject::Parcel).min(rules.drops.parcels_at_once.into());
                self.board.parcels().size() < most
            };
            let tile = rules.drops.tile::<EXTENDED>(cell, is_parcel_due, random);
            self.board.put(cell, tile);
        }
        sink.dropped(&self.board, gaps);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn deliver(&mut self, exits: Cells<M>, sink: &mut impl Sink<M>) {
        let parcels = self.board.parcels() & exits;
        if !parcels.is_empty() {
            self.board.remove(parcels);
            self.goals.count_delivered(parcels);
            sink.delivered(self, parcels);
        }
    }

    /// Returns whether any tile passed through a portal.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn warp(
        &mut self,
        Rules { routes, .. }: &Rules<M>,
        held: Cells<M>,
        sink: &mut impl Sink<M>,
    ) -> bool {
        let open = self.board.gaps & routes.outlets;
        if open.is_empty() {
            return false;
        }
        let waiting = self.board.occupied() & routes.entrances & !held;
        let moves =
            waiting.map(|from| (from, routes.outlet_of(from))).filter(|it| open.intersects(it.1));
        let moved = moves.clone().map(|(from, to)| self.board.move_tile(from, to)).count() > 0;
        if moved {
            sink.warped(&self.board, moves);
        }
        moved
    }

    /// Each gap takes the tile above it on the left, or else the one above it on the right. Returns
    /// whether any tile slid.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn slide(
        &mut self,
        Rules { routes, .. }: &Rules<M>,
        held: Cells<M>,
        sink: &mut impl Sink<M>,
    ) -> bool {
        let (gaps, loose) = (self.board.gaps, self.board.occupied() & !held);
        let rightward = loose & routes.slides_right & gaps.up().left();
        let unfilled = gaps & !rightward.right().down();
        let leftward = loose & !rightward & routes.slides_left & unfilled.up().right();
        let moves = !(rightward | leftward).is_empty();
        if moves {
            self.board.slide(rightward, leftward);
            sink.slid(&self.board, rightward, leftward);
        }
        moves
    }
}
