//! Hands a puzzle's solutions to the search for the fewest presses.

use std::mem::take;

use gridlight_gf2::Bits;

use super::{
    Changes, Ring, Solutions,
    solutions::{lifted, sum},
};
use crate::{
    Proof, Puzzle, Search, Stopped, Watcher, digits,
    fewest::{self, Lightest},
};

/// The steps that the short search may spend on working out quiet patterns.
const SHORT_STEPS: usize = 1 << 25;

impl Proof {
    /// Begins the proof for a puzzle, whose buttons are numbered in reading order. There is none if
    /// it has no solution, more than two colours, or [more than one goal](Puzzle::is_goal_same).
    pub fn of_puzzle(puzzle: &Puzzle, watcher: &dyn Watcher) -> Result<Option<Self>, Stopped> {
        if let Some(toggles) = puzzle.plain_toggles() {
            return Self::of_toggles(toggles, watcher);
        } else if puzzle.colours() != 2 || puzzle.is_goal_same() {
            return Ok(None);
        }
        let ring = Ring { prime: 2, modulus: 2 };
        Ok(super::solutions(puzzle, Changes::ToGoal, ring, watcher)?.map(|part| {
            let nullity = part.orders.len();
            let (search, affordable) = afforded(Search::Fewest, &part, 2, nullity);
            let quiet = part.patterns().take(affordable).map(|(pattern, _)| bits(&pattern));
            fewest::begin(bits(&part.particular), quiet, nullity, search)
        }))
    }
}

/// Joins the solutions in each ring by the Chinese remainder theorem, and searches them.
pub(super) fn lightest(
    mut parts: Vec<Solutions>,
    colours: u8,
    search: Search,
    watcher: &dyn Watcher,
) -> Lightest<Vec<u8>> {
    let nullity = parts.iter().map(|part| part.orders.len()).sum();
    let (search, affordable) = afforded(search, &parts[0], colours, nullity);
    // A search with no quiet pattern to read would only copy the solution, which may have gigabytes.
    let is_searched = search != Search::Any && affordable.min(nullity) > 0;
    if let (2, [part], true) = (colours, &parts[..], is_searched) {
        let best = fewest::lightest(
            bits(&part.particular),
            part.patterns().take(affordable).map(|(pattern, _)| bits(&pattern)),
            nullity,
            search,
            watcher,
        );
        return Lightest {
            presses: best.presses.iter().map(u8::from).collect(),
            lower_bound: best.lower_bound,
        };
    }
    let particulars =
        parts.iter_mut().map(|part| lifted(take(&mut part.particular), part.ring, colours));
    let solution = particulars.reduce(|a, b| sum(a, b, colours)).unwrap_or_default();
    if !is_searched {
        let lower_bound = if nullity == 0 { digits::sum(&solution) } else { 0 };
        return Lightest { presses: solution, lower_bound };
    }
    let quiet = parts.iter().flat_map(|part| {
        part.patterns().map(|(pattern, order)| (lifted(pattern, part.ring, colours), order))
    });
    fewest::lightest_in_colours(solution, quiet.take(affordable), nullity, colours, search, watcher)
}

/// The search to make, and how many quiet patterns it may read.
fn afforded(search: Search, part: &Solutions, colours: u8, nullity: usize) -> (Search, usize) {
    match fewest::feasible(search, part.particular.len() as u64, colours, nullity) {
        Search::Short => (Search::Short, SHORT_STEPS / part.pattern_cost.max(1)),
        search => (search, nullity),
    }
}

fn bits(digits: &[u8]) -> Bits {
    digits.iter().map(|&digit| digit == 1).collect()
}
