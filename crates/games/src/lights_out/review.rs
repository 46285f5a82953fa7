//! A win that took more presses than it needed, beside one that takes the fewest.

use gridlight_lights::Search;
use serde::Serialize;

use super::LightsOut;
use super::view::rows;

/// Where the presses over par went. Its lists have a number for each cell.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsReview"))]
pub struct Review {
    /// The rows as they were dealt.
    pub start: Vec<String>,
    /// The proven fewest presses.
    pub fewest: u32,
    /// A solution with that many: the player's own, less what cancelled, if that is one.
    pub best: Vec<u32>,
    /// The player's presses that the best solution has too.
    pub needed: Vec<u32>,
    /// The player's other presses.
    pub wasted: Vec<u32>,
    /// How many presses were cancelled by others on the same cell.
    pub cancelled: u32,
    /// How many more could have been saved by adding a quiet pattern.
    pub detour: u32,
}

impl Review {
    /// None unless the game is won, with more presses than are proven to be the fewest.
    pub fn of(game: &LightsOut) -> Option<Self> {
        let (tally, puzzle) =
            (game.tally.as_ref().filter(|_| game.unmet == 0)?, &game.setup.puzzle);
        let found = game.setup.solve(puzzle.start(), Search::Short).ok()?;
        let fewest = found.count as u32;
        if !found.is_proven_fewest() || game.presses <= fewest {
            return None;
        }
        let net: u32 = tally.net.iter().copied().map(u32::from).sum();
        let best = if net == fewest { tally.net.clone() } else { found.presses.digits().collect() };
        let best = Vec::from_iter(best.into_iter().map(u32::from));
        let split = |(times, &best): (u32, &u32)| (times.min(best), times.saturating_sub(best));
        let (needed, wasted) = tally.times(puzzle.colours()).zip(&best).map(split).unzip();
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
