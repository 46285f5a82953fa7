//! The review after a win that took more presses than needed: it compares them with a best
//! solution.

use gridlight_lights::Search;
use serde::Serialize;

use super::LightsOut;
use super::view::rows;

/// Which of the player's presses were wasted. `best`, `needed` and `wasted` hold a count for each
/// cell.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsReview"))]
pub struct Review {
    /// The rows as they were dealt.
    pub start: Vec<String>,
    /// The proven fewest presses.
    pub fewest: u32,
    /// A solution with that many presses. It is the player's own, without the presses that
    /// cancelled each other, if that is short enough.
    pub best: Vec<u32>,
    /// The player's presses that the best solution has too.
    pub needed: Vec<u32>,
    /// The player's other presses.
    pub wasted: Vec<u32>,
    /// How many presses were cancelled by others on the same cell.
    pub cancelled: u32,
    /// How many more presses than the fewest are left once those that cancelled are taken away.
    pub detour: u32,
}

impl Review {
    /// None unless the game is won, with more presses than are proven to be the fewest.
    pub fn of(game: &LightsOut) -> Option<Self> {
        let (press_counts, puzzle) =
            (game.press_counts.as_ref().filter(|_| game.wrong_lamps == 0)?, &game.setup.puzzle);
        let found = game.setup.solve(puzzle.start(), Search::Short).ok()?;
        let fewest = found.count as u32;
        if !found.is_proven_fewest() || game.presses <= fewest {
            return None;
        }
        let net: u32 = press_counts.net.iter().copied().map(u32::from).sum();
        let best =
            if net == fewest { press_counts.net.clone() } else { found.presses.digits().collect() };
        let best = Vec::from_iter(best.into_iter().map(u32::from));
        let split = |(times, &best): (u32, &u32)| (times.min(best), times.saturating_sub(best));
        let (needed, wasted) = press_counts.times(puzzle.colours()).zip(&best).map(split).unzip();
        Some(Self {
            start: rows(puzzle.start()),
            fewest,
            best,
            needed,
            wasted,
            cancelled: game.presses.saturating_sub(net),
            detour: net - fewest,
        })
    }
}
