//! The expert bot: Monte Carlo rollouts of each swap, on refills of its own invention.
//!
//! A rollout is a few moves long, and is worth the sum of the positions that it passes. For the same
//! work that wins more than playing to the end of the level, where chance drowns the first move.

use super::halving::{MAX_SWAPS, Sample, best_swap};
use super::worth::{blocking_layers, steps_of_parcels, without_refill};
use crate::match3::board::{Cells, Mask, Special, Swap};
use crate::match3::rules::{Position, Power, Rules, Subject};
use crate::random::Random;

/// Only the swaps that look best at first sight get rollouts, which makes at most five rounds.
const MOST_CANDIDATES: usize = 32;
const MOVES_A_ROLLOUT: u32 = 4;

// Trying a swap is an effort of 1, and so is clearing some tiles. This bounds the time of a move.
const EFFORT_A_ROUND: u32 = 10_000;
const MOST_EFFORT_A_ROLLOUT: u32 = EFFORT_A_ROUND / 24;
const TILES_AN_EFFORT: u32 = 8;

// The weights were fitted by simultaneous perturbation (SPSA) to the wins of the rollouts' own
// player on 51 hard levels, and then rounded.
const TILE: i64 = 18;
const WANTED_POINT: i64 = 8;
/// For each kind that drops in, since more kinds make a wanted tile rarer.
const WANTED_TILE: i64 = 5;
const WANTED_LAYER: i64 = 30;
/// Fewer lines pass through a cell that has a neighbour on one side only.
const LAYER_AT_SIDE: i64 = 18;
const LAYER_AT_TOP_OR_BOTTOM: i64 = 10;
const LAYER_UNDER_ANOTHER: i64 = 20;
const BLOCKING_LAYER: i64 = 100;
const WANTED_SPECIAL: i64 = 360;
const WANTED_SPECIAL_IN_HAND: i64 = 56;
const PARCEL: i64 = 44;
const PARCEL_STEP: i64 = 48;
const STRIPE_OR_BOMB: i64 = 74;
const SEEKER: i64 = 140;
const PRISM: i64 = 560;
const SPECIAL_BESIDE_ANOTHER: i64 = 60;
const SPECIAL_NEAR_ANOTHER: i64 = 14;
const WANTED_CELL_IN_REACH: i64 = 12;
/// Over so many last moves, the worth of holding a special falls to nothing.
const MOVES_TO_USE_SPECIALS: u32 = 5;
const WIN: i64 = 1100;
const BEST_SHORT_OF_WIN: i64 = 1000;

pub fn choose<M: Mask>(
    position: &Position<M>,
    rules: &Rules<M>,
    swaps: impl Iterator<Item = Swap<M>>,
    dice: &mut Random,
) -> Option<Swap<M>> {
    let expert = Expert::new(position, rules);
    let mut all = [(0, None); MAX_SWAPS];
    let ranked =
        swaps.map(|swap| (expert.rank(&without_refill(position, rules, swap)), Some(swap)));
    let count = all.iter_mut().zip(ranked).map(|(entry, ranked)| *entry = ranked).count();
    all[..count].sort_unstable_by_key(|&(rank, swap)| (-rank, swap.map(Swap::places)));
    let candidates = all.iter().take(MOST_CANDIDATES).map_while(|&(_, swap)| swap);
    best_swap(candidates, EFFORT_A_ROUND, dice, |swap, supply| {
        expert.roll_out(position, swap, supply)
    })
}

struct Expert<'a, M> {
    rules: &'a Rules<M>,
    /// The cells that lack a neighbour to the left or the right.
    sides: Cells<M>,
    /// Those that lack one above or below.
    tops_and_bottoms: Cells<M>,
}

impl<'a, M: Mask> Expert<'a, M> {
    fn new(position: &Position<M>, rules: &'a Rules<M>) -> Self {
        let cells = position.cells();
        let (sides, ends) = (!(cells.left() & cells.right()), !(cells.up() & cells.down()));
        Self { rules, sides, tops_and_bottoms: ends }
    }

    /// Plays a swap and then the best-ranked ones. Each position counts as it would be after the
    /// next swap with nothing dropping in, which looks further and adds no chance.
    fn roll_out(&self, start: &Position<M>, mut swap: Swap<M>, mut supply: Random) -> Sample {
        let (mut position, mut sample) = (*start, Sample { worth: 0, effort: 0 });
        for moves_to_go in (1..=MOVES_A_ROLLOUT).rev() {
            let before = position.score;
            let settled = position.play(self.rules, swap, Some(&mut supply), &mut ());
            sample.effort += 2 + 2 * (position.score - before) / TILES_AN_EFFORT;
            let goes_on =
                settled && !position.is_finished() && sample.effort < MOST_EFFORT_A_ROLLOUT;
            let replies = goes_on.then(|| position.swaps(self.rules)).into_iter().flatten();
            let best = replies.max_by_key(|&reply| {
                let after = without_refill(&position, self.rules, reply);
                sample.effort += 1 + (after.score - position.score) / TILES_AN_EFFORT;
                self.rank(&after)
            });
            let Some(reply) = best else {
                sample.worth += i64::from(moves_to_go) * self.outcome(&position);
                break;
            };
            sample.worth += self.outcome(&without_refill(&position, self.rules, reply));
            swap = reply;
        }
        sample
    }

    /// For choosing among swaps with no refill. Any tile cleared counts, for the cascades that its
    /// refill may bring.
    #[inline]
    fn rank(&self, position: &Position<M>) -> i64 {
        match position.goals.are_met() {
            true => i64::MAX,
            false => TILE * i64::from(position.score) + self.prospects(position),
        }
    }

    /// What a position adds to a rollout.
    fn outcome(&self, position: &Position<M>) -> i64 {
        match () {
            _ if position.goals.is_empty() => self.rank(position),
            _ if position.goals.are_met() => WIN,
            _ => self.prospects(position).min(BEST_SHORT_OF_WIN),
        }
    }

    /// The specials in hand, less the work that is still to do.
    fn prospects(&self, position: &Position<M>) -> i64 {
        let (mut work, mut most_work, mut wanted_cells) = (0, 0, Cells::NONE);
        for (subject, left) in position.goals.iter().filter(|&(_, left)| left > 0) {
            let of_goal = self.work_for(position, subject, left);
            (work, most_work) = (work + of_goal, most_work.max(of_goal));
            if let Subject::Layers { obstacle } = subject {
                wanted_cells |= position.obstacles[obstacle].cells();
            }
        }
        // The goal that is furthest off decides the game.
        work += 3 * most_work / 4;
        if self.rules.is_extended {
            work += BLOCKING_LAYER * blocking_layers(&position.obstacles);
        }
        worth_of_specials(position, wanted_cells) - work
    }

    #[inline]
    fn work_for(&self, position: &Position<M>, subject: Subject, wanted: u32) -> i64 {
        let left = i64::from(wanted);
        match subject {
            Subject::Score => WANTED_POINT * left,
            Subject::Collect { .. } => WANTED_TILE * i64::from(self.rules.drops.kinds) * left,
            Subject::Layers { obstacle } => {
                let cells = position.obstacles[obstacle].cells();
                WANTED_LAYER * left
                    + LAYER_AT_SIDE * count(cells & self.sides)
                    + LAYER_AT_TOP_OR_BOTTOM * count(cells & self.tops_and_bottoms)
                    + LAYER_UNDER_ANOTHER * (left - count(cells))
            }
            Subject::Made { .. } => WANTED_SPECIAL * left,
            Subject::Fired { special } => {
                let in_hand = count(special.on(&position.board)).min(left);
                WANTED_SPECIAL * left - WANTED_SPECIAL_IN_HAND * in_hand
            }
            Subject::Parcel => {
                PARCEL * left + PARCEL_STEP * steps_of_parcels(position, self.rules, wanted)
            }
        }
    }
}

#[inline]
fn worth_of_specials<M: Mask>(
    Position { board, moves_left, .. }: &Position<M>,
    wanted_cells: Cells<M>,
) -> i64 {
    let specials = board.specials();
    let worth_of = |cell: Cells<M>| {
        let (alone, power) = match board.special_at(cell) {
            Some(Special::Row) => (STRIPE_OR_BOMB, Power::Row),
            Some(Special::Column) => (STRIPE_OR_BOMB, Power::Column),
            Some(Special::Bomb) => (STRIPE_OR_BOMB, Power::Bomb),
            Some(Special::Seeker) => (SEEKER, Power::Seeker),
            _ => (PRISM, Power::Prism),
        };
        let (beside, others) = (cell.neighbours(), specials & !cell);
        let paired = match () {
            _ if beside.meets(others) => SPECIAL_BESIDE_ANOTHER,
            _ if beside.neighbours().meets(others) => SPECIAL_NEAR_ANOTHER,
            _ => 0,
        };
        alone + paired + WANTED_CELL_IN_REACH * count(power.shape(cell) & wanted_cells)
    };
    let time_to_use = moves_left.unwrap_or(u32::MAX).min(MOVES_TO_USE_SPECIALS);
    specials.map(worth_of).sum::<i64>() * i64::from(time_to_use) / i64::from(MOVES_TO_USE_SPECIALS)
}

fn count(cells: Cells<impl Mask>) -> i64 {
    cells.size().into()
}
