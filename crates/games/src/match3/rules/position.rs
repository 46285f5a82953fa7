//! A Match-3 position, and how a swap changes it.

use super::Rules;
use super::blast::Blast;
use super::goals::Goals;
use super::sink::Sink;
use crate::match3::board::{
    Board, Cells, Damage, Lines, Mask, Obstacle, Obstacles, Placement, Swap, Swaps, Tile,
};
use crate::random::Random;

/// The most cascades of one move. A large board of three kinds could otherwise cascade almost for
/// ever.
const MAX_CASCADES: u32 = 100;

/// All that a player can see. It leaves out the random generator of new tiles, so that a bot cannot
/// know what will drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<M = u128> {
    /// Its area leaves out the cells that obstacles fill.
    pub board: Board<M>,
    pub obstacles: Obstacles<M>,
    pub score: u32,
    pub moves_left: Option<u32>,
    pub goals: Goals,
}

/// What starts a series of cascades.
pub(super) enum Trigger<M = u128> {
    /// The lines that these swapped cells made.
    Lines(Cells<M>),
    Blast(Blast<M>),
}

impl Position {
    /// The same position on the 8 × 8 grid, if it fits.
    pub fn on_u64_masks(&self) -> Option<Position<u64>> {
        let Self { score, moves_left, goals, .. } = *self;
        let (board, obstacles) = (self.board.on_u64_masks()?, self.obstacles.on_u64_masks());
        Some(Position { board, obstacles, score, moves_left, goals })
    }
}

impl<M: Mask> Position<M> {
    /// A board with no goal and no end.
    pub fn new(board: Board<M>, obstacles: Obstacles<M>) -> Self {
        Self { board, obstacles, score: 0, moves_left: None, goals: Goals::default() }
    }

    pub fn is_finished(&self) -> bool {
        self.moves_left == Some(0) || self.goals.are_met()
    }

    /// Every cell but the holes.
    pub fn cells(&self) -> Cells<M> {
        self.board.area | self.obstacles.filled()
    }

    /// The first cell of a column, or none if it is all holes.
    pub fn top_of(&self, column: u32) -> Cells<M> {
        (self.cells() & Cells::column(column)).first()
    }

    /// The swaps that clear, if the board holds no line.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn swaps(&self, rules: &Rules<M>) -> Swaps<M> {
        rules.swaps(&self.board, self.obstacles.held())
    }

    /// Plays a swap that clears, and its cascades. `supply` is the random generator of new tiles:
    /// without it the gaps stay empty and no vine grows. Returns false if the cascades were cut
    /// short.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn play(
        &mut self,
        rules: &Rules<M>,
        swap: Swap<M>,
        supply: Option<&mut Random>,
        sink: &mut impl Sink<M>,
    ) -> bool {
        if rules.is_extended {
            self.play_swap::<true>(rules, swap, supply, sink)
        } else {
            self.play_swap::<false>(rules, swap, supply, sink)
        }
    }

    fn play_swap<const EXTENDED: bool>(
        &mut self,
        rules: &Rules<M>,
        swap: Swap<M>,
        mut supply: Option<&mut Random>,
        sink: &mut impl Sink<M>,
    ) -> bool {
        let before = self.obstacles;
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        self.board.exchange(swap.from, swap.to);
        sink.swapped(&self.board, swap);
        let combination = Blast::of_swap::<EXTENDED>(self, rules, swap, sink);
        let trigger = combination.map_or(Trigger::Lines(swap.cells()), Trigger::Blast);
        let settled =
            self.cascade::<EXTENDED>(rules, trigger, MAX_CASCADES, supply.as_deref_mut(), sink);
        if EXTENDED && let Some(random) = supply {
            for obstacle in Obstacle::all().filter(|obstacle| obstacle.spreads()) {
                if self.obstacles[obstacle] == before[obstacle] && !self.is_finished() {
                    self.grow(obstacle, random, sink);
                }
            }
        }
        settled
    }

    /// Clears and refills until no line is left. Returns false if it stopped at the `limit`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn cascade<const EXTENDED: bool>(
        &mut self,
        rules: &Rules<M>,
        mut trigger: Trigger<M>,
        limit: u32,
        mut supply: Option<&mut Random>,
        sink: &mut impl Sink<M>,
    ) -> bool {
        for cascade in 1..=limit {
            match std::mem::replace(&mut trigger, Trigger::Lines(Cells::NONE)) {
                Trigger::Blast(blast) => self.clear::<EXTENDED>(rules, blast, cascade, sink),
                Trigger::Lines(swapped) => {
                    if !self.clear_lines::<EXTENDED>(rules, swapped, cascade, sink) {
                        return true;
                    }
                }
            }
            self.fill_gaps::<EXTENDED>(rules, supply.as_deref_mut(), sink);
        }
        false
    }

    /// Clears the lines on the board, and makes the specials that they earn. Returns whether there
    /// were any lines.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn clear_lines<const EXTENDED: bool>(
        &mut self,
        rules: &Rules<M>,
        swapped: Cells<M>,
        cascade: u32,
        sink: &mut impl Sink<M>,
    ) -> bool {
        let lines = Lines::on(&self.board, EXTENDED && rules.makes_seekers);
        if lines.is_empty() {
            return false;
        }
        let before = self.board;
        let new_specials = lines.new_specials(swapped, self.obstacles.held().only_if(EXTENDED));
        if EXTENDED && self.goals.counts_made() {
            new_specials.clone().for_each(|new_special| self.goals.count_made(new_special.special));
        }
        self.clear::<EXTENDED>(rules, Blast::of_lines(lines.cells()), cascade, sink);
        if rules.makes_specials {
            for new_special in new_specials {
                let kind = before.kind_at(new_special.cell);
                self.board.put(new_special.cell, Tile { kind, special: Some(new_special.special) });
                sink.born(&self.board, new_special);
            }
        }
        true
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn clear<const EXTENDED: bool>(
        &mut self,
        rules: &Rules<M>,
        mut blast: Blast<M>,
        cascade: u32,
        sink: &mut impl Sink<M>,
    ) {
        blast.spread::<EXTENDED>(self, rules, sink);
        let (mut tiles, mut uncovered, mut damage) = (blast.hit, blast.hit, Damage::default());
        if EXTENDED {
            let filled = self.obstacles.filled();
            uncovered &= !(filled | self.obstacles.held());
            tiles = uncovered & self.board.occupied();
            self.obstacles.damage(Placement::OverTile, blast.hit, &mut damage);
            let beside = blast.lined.neighbours();
            self.obstacles.damage(Placement::WholeCell, blast.hit | beside, &mut damage);
            self.board.open(filled & !self.obstacles.filled());
        }
        self.obstacles.damage(Placement::UnderTile, uncovered, &mut damage);
        self.score = self.score.saturating_add(tiles.size());
        self.goals.count_cleared(&self.board, tiles, &damage);
        self.board.remove(tiles);
        sink.cleared(self, tiles, &damage, cascade);
    }

    /// Grows an obstacle over a random tile beside it, but not over a parcel or a held tile.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn grow(&mut self, obstacle: Obstacle, random: &mut Random, sink: &mut impl Sink<M>) {
        let grown = self.obstacles[obstacle].cells();
        let mut exposed = grown.neighbours() & self.loose_tiles();
        if !exposed.is_empty()
            && let Some(cell) = exposed.nth(random.below(exposed.size()) as usize)
        {
            self.board.close(cell);
            self.obstacles[obstacle].lay(cell, 1);
            self.goals.count_grown(obstacle);
            sink.grew(self, (cell.neighbours() & grown).first(), cell);
        }
    }

    /// The tiles that are neither held nor parcels.
    pub(super) fn loose_tiles(&self) -> Cells<M> {
        self.board.occupied() & !self.board.parcels() & !self.obstacles.held()
    }

    /// The cells that a blast has an effect on.
    #[inline(always)]
    pub(super) fn targets<const EXTENDED: bool>(&self) -> Cells<M> {
        if EXTENDED { self.cells() & !self.board.parcels() } else { self.board.occupied() }
    }
}
