//! The expert bot: Monte Carlo rollouts of each swap, with random refills in place of the real
//! ones, which it cannot see.
//!
//! A rollout is a few moves long, and its value is the sum of the values of its positions. For the
//! same work, that wins more games than playing to the end of the level, where luck hides the
//! effect of the first move.

use super::evaluation::{blocking_layers, parcel_distance, without_refill};
use super::search::{MAX_SWAPS, Sample, sequential_halving};
use crate::match3::board::{Cells, Mask, Swap};
use crate::match3::rules::{Position, Power, Rules, Subject};
use crate::random::Random;

/// Only this many swaps get rollouts: those that rank best with no refill. That makes at most five
/// rounds of halving.
const MAX_CANDIDATES: usize = 32;
const MOVES_PER_ROLLOUT: u32 = 4;

// Effort is counted to bound the time of a move. Trying a swap costs 1, and so does clearing
// `TILES_PER_EFFORT` tiles.
const EFFORT_PER_ROUND: u32 = 10_000;
const MAX_EFFORT_PER_ROLLOUT: u32 = EFFORT_PER_ROUND / 24;
const TILES_PER_EFFORT: u32 = 8;

// The weights of the evaluation. They were fitted with SPSA (simultaneous perturbation stochastic
// approximation) to maximize the wins of the rollout policy on 51 hard levels, and then rounded.
const TILE: i64 = 18;
const WANTED_POINT: i64 = 8;
/// Multiplied by the number of kinds, since more kinds make a wanted tile rarer.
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
/// Over this many last moves, the value of holding a special falls to zero.
const MOVES_TO_USE_SPECIALS: u32 = 5;
const WIN: i64 = 1100;
const BEST_SHORT_OF_WIN: i64 = 1000;

pub fn choose<M: Mask>(
    position: &Position<M>,
    rules: &Rules<M>,
    swaps: impl Iterator<Item = Swap<M>>,
    random: &mut Random,
) -> Option<Swap<M>> {
    let expert = Expert::new(position, rules);
    let mut all = [(0, None); MAX_SWAPS];
    let ranked =
        swaps.map(|swap| (expert.rank(&without_refill(position, rules, swap)), Some(swap)));
    let count = all.iter_mut().zip(ranked).map(|(entry, ranked)| *entry = ranked).count();
    all[..count].sort_unstable_by_key(|&(rank, swap)| (-rank, swap.map(Swap::places)));
    let candidates = all.iter().take(MAX_CANDIDATES).map_while(|&(_, swap)| swap);
    sequential_halving(candidates, EFFORT_PER_ROUND, random, |swap, supply| {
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

    /// Plays a swap, and then the best-ranked swap for a few moves. Each position is valued as it
    /// would be after its next swap with no refill, which looks one move further without adding
    /// noise.
    fn roll_out(&self, start: &Position<M>, mut swap: Swap<M>, mut supply: Random) -> Sample {
        let (mut position, mut sample) = (*start, Sample { value: 0, effort: 0 });
        for moves_to_go in (1..=MOVES_PER_ROLLOUT).rev() {
            let before = position.score;
            let settled = position.play(self.rules, swap, Some(&mut supply), &mut ());
            sample.effort += 2 + 2 * (position.score - before) / TILES_PER_EFFORT;
            let should_continue =
                settled && !position.is_finished() && sample.effort < MAX_EFFORT_PER_ROLLOUT;
            let replies = should_continue.then(|| position.swaps(self.rules)).into_iter().flatten();
            let best = replies.max_by_key(|&reply| {
                let after = without_refill(&position, self.rules, reply);
                sample.effort += 1 + (after.score - position.score) / TILES_PER_EFFORT;
                self.rank(&after)
            });
            let Some(reply) = best else {
                sample.value += i64::from(moves_to_go) * self.outcome(&position);
                break;
            };
            sample.value += self.outcome(&without_refill(&position, self.rules, reply));
            swap = reply;
        }
        sample
    }

    /// Ranks the position after a swap with no refill. Every cleared tile counts, since its refill
    /// may bring a cascade.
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

    /// The value of the specials on the board, minus an estimate of the work that the goals still
    /// need.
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
        value_of_specials(position, wanted_cells) - work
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
                PARCEL * left + PARCEL_STEP * parcel_distance(position, self.rules, wanted)
            }
        }
    }
}

#[inline]
fn value_of_specials<M: Mask>(
    Position { board, moves_left, .. }: &Position<M>,
    wanted_cells: Cells<M>,
) -> i64 {
    let specials = board.specials();
    let value_of = |cell: Cells<M>| {
        let power = Power::at(board, cell);
        let alone = match power {
            Power::Prism => PRISM,
            Power::Seeker => SEEKER,
            _ => STRIPE_OR_BOMB,
        };
        let (beside, others) = (cell.neighbours(), specials & !cell);
        let paired = match () {
            _ if beside.intersects(others) => SPECIAL_BESIDE_ANOTHER,
            _ if beside.neighbours().intersects(others) => SPECIAL_NEAR_ANOTHER,
            _ => 0,
        };
        alone + paired + WANTED_CELL_IN_REACH * count(power.shape(cell) & wanted_cells)
    };
    let time_to_use = moves_left.unwrap_or(u32::MAX).min(MOVES_TO_USE_SPECIALS);
    specials.map(value_of).sum::<i64>() * i64::from(time_to_use) / i64::from(MOVES_TO_USE_SPECIALS)
}

fn count(cells: Cells<impl Mask>) -> i64 {
    cells.size().into()
}
