//! Three players. They see a position and never its supply, so none can know what will drop.

use std::fmt;
use std::str::FromStr;

use super::cells::MAX_SIDE;
use super::goals::Goal;
use super::position::Position;
use super::swaps::{Swap, Swaps};
use super::table::Table;
use crate::error::{Error, ErrorCode};
use crate::random::Random;

/// The futures that a search samples in each of its rounds, shared among the swaps still in it.
const SAMPLES_A_ROUND: usize = 64;
const MAX_SWAPS: usize = (2 * MAX_SIDE * (MAX_SIDE - 1)) as usize;

// What things are worth, in quarters of a tile cleared.
const TILE: i64 = 4;
const ICE_LAYER: i64 = 8 * TILE;
const STRIPE_OR_BOMB: i64 = 6 * TILE;
const PRISM: i64 = 14 * TILE;
const WIN: i64 = 100 * TILE;
const SPARE_MOVE: i64 = 20 * TILE;

/// A way to choose swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Any swap that clears, with equal chances.
    Random,
    /// The swap that does most with the tiles on the board, as though none dropped in.
    Greedy,
    /// Tries each swap against refills of its own invention, and looks one move further.
    Search,
}

impl Bot {
    /// Every bot, weakest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Random, Self::Greedy, Self::Search].into_iter()
    }

    /// Its swap, unless the game is finished. The seed is for the bot's own dice.
    pub fn suggest(self, table: &Table, seed: u64) -> Option<Swap> {
        self.choose(&table.position, table.swaps(), &mut Random::new(seed))
    }

    #[inline]
    pub(super) fn choose(
        self,
        position: &Position,
        mut swaps: impl ExactSizeIterator<Item = Swap>,
        dice: &mut Random,
    ) -> Option<Swap> {
        match self {
            Self::Random => swaps.nth(dice.below(swaps.len() as u32) as usize),
            Self::Greedy => swaps.max_by_key(|&swap| foresee(position, swap)),
            Self::Search => search(position, swaps, dice),
        }
    }
}

/// Sequential halving: each round tries the remaining swaps on the same refills, and drops the
/// worse half.
fn search(
    position: &Position,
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
                *total += sample(position, (*swap)?, supply.clone());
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
fn sample(position: &Position, swap: Swap, mut supply: Random) -> i64 {
    let mut after = *position;
    let goes_on = after.play(swap, Some(&mut supply), &mut ()) && !after.is_finished();
    let replies = if goes_on { Swaps::on(&after.board) } else { Swaps::NONE };
    replies.map(|reply| foresee(&after, reply)).max().unwrap_or_else(|| worth(&after))
}

/// The worth of a swap if nothing drops in.
fn foresee(position: &Position, swap: Swap) -> i64 {
    let mut after = *position;
    after.play(swap, None, &mut ());
    worth(&after)
}

fn worth(position: &Position) -> i64 {
    let Position { board, goals, score, moves_left, kinds, .. } = position;
    if goals.are_met() {
        return WIN + i64::from(*score) + SPARE_MOVE * i64::from(moves_left.unwrap_or(0));
    }
    let wanting = goals.iter().map(|(goal, left)| {
        i64::from(left)
            * match goal {
                Goal::Score { .. } => TILE,
                Goal::Collect { .. } => TILE * i64::from(*kinds),
                Goal::Ice { .. } => ICE_LAYER,
            }
    });
    // In a level the score only breaks ties, and a special is worth nothing after the last move.
    let scored = i64::from(*score) * if goals.is_empty() { TILE } else { 1 };
    let prisms = i64::from(board.prisms().size());
    let held = STRIPE_OR_BOMB * (i64::from(board.specials().size()) - prisms) + PRISM * prisms;
    scored - wanting.sum::<i64>() + held * i64::from(moves_left.unwrap_or(4).min(4)) / 4
}

impl fmt::Display for Bot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
        })
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::all().find(|bot| bot.to_string().eq_ignore_ascii_case(name));
        found.ok_or_else(|| ErrorCode::BadParams.because("the bots are random, greedy and search"))
    }
}
