//! Combines a puzzle's solutions modulo each prime power, and chooses the methods of [`fewest`]
//! that search them for the fewest presses.

use std::mem::take;

use super::{
    Changes, Ring, Solutions,
    solutions::{QuietPattern, lifted, sum},
};
use crate::{
    Proof, Puzzle, Search, Stage, Stopped, Unwatched, Watcher,
    fewest::{self, Groups, Lightest, bits},
};

/// The steps for working out quiet patterns in the short search.
const SHORT_STEPS: u64 = 1 << 25;

/// The steps for working out quiet patterns that are to be split into groups, in a short search and
/// in a long one.
const SHORT_GROUP_STEPS: u64 = 1 << 26;
const LONG_GROUP_STEPS: u64 = 1 << 36;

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
            let all = CombinedSolutions::new(vec![part], 2);
            // Units always search all patterns together, so that stored findings stay valid.
            if !all.can_weigh_all()
                && let Some(presses) = fewest::lightest_cover(puzzle, Search::Fewest, &Unwatched)
                    .or_else(|| all.groups(Search::Fewest, &Unwatched)?.into_proven())
            {
                return fewest::already_proven(bits(&presses));
            }
            let (search, affordable) = all.affordable_search(Search::Fewest);
            let quiet = all.patterns().take(affordable).map(|(pattern, _)| bits(&pattern));
            fewest::begin(bits(&all.solution), quiet, all.nullity, search)
        }))
    }
}

/// Searches a puzzle's solutions, given those in each ring.
pub(super) fn lightest(
    puzzle: &Puzzle,
    parts: Vec<Solutions>,
    search: Search,
    watcher: &dyn Watcher,
) -> Lightest<Vec<u8>> {
    let mut all = CombinedSolutions::new(parts, puzzle.colours());
    if all.nullity == 0 {
        return Lightest::proven(all.solution);
    } else if search == Search::Any {
        return Lightest { presses: all.solution, lower_bound: 0 };
    }
    if !all.can_weigh_all()
        && let Some(presses) = fewest::lightest_cover(puzzle, search, watcher)
    {
        return Lightest::proven(presses);
    }
    if let Some(groups) = all.groups(search, watcher) {
        return groups.lightest(search, watcher);
    }
    let is_stopped = search == Search::Fewest && watcher.progress(Stage::Searching, 0.0).is_err();
    let search = if is_stopped { Search::Short } else { search };
    let ((search, affordable), solution) = (all.affordable_search(search), take(&mut all.solution));
    if affordable == 0 {
        // The search would only copy the solution, which may have gigabytes.
        return Lightest { presses: solution, lower_bound: 0 };
    }
    let quiet = all.patterns().take(affordable);
    fewest::lightest_together(solution, quiet, all.nullity, all.colours, search, watcher)
}

/// The solutions in each ring, joined by the Chinese remainder theorem.
struct CombinedSolutions<'a> {
    colours: u8,
    solution: Vec<u8>,
    parts: Vec<Solutions<'a>>,
    /// The quiet patterns of all rings together.
    nullity: usize,
}

impl<'a> CombinedSolutions<'a> {
    fn new(mut parts: Vec<Solutions<'a>>, colours: u8) -> Self {
        let particulars =
            parts.iter_mut().map(|part| lifted(take(&mut part.particular), part.ring, colours));
        let solution = particulars.reduce(|a, b| sum(a, b, colours)).unwrap_or_default();
        Self { colours, solution, nullity: parts.iter().map(|part| part.orders.len()).sum(), parts }
    }

    fn patterns(&self) -> impl Iterator<Item = QuietPattern> {
        self.parts.iter().flat_map(|part| {
            part.patterns()
                .map(|(pattern, order)| (lifted(pattern, part.ring, self.colours), order))
        })
    }

    fn can_weigh_all(&self) -> bool {
        let orders = self.parts.iter().flat_map(|part| &part.orders).copied();
        fewest::can_weigh_all(orders, self.solution.len(), self.colours)
    }

    /// How many quiet patterns can be worked out in so many steps.
    fn patterns_within(&self, steps: u64) -> usize {
        (steps / self.parts[0].pattern_cost.max(1) as u64).min(self.nullity as u64) as usize
    }

    /// The quiet patterns in groups that share no button. `None` if working them out takes too
    /// long, or if the watcher stops it beyond the point where a short search would have ended.
    fn groups(&self, search: Search, watcher: &dyn Watcher) -> Option<Groups> {
        let steps = if search == Search::Fewest { LONG_GROUP_STEPS } else { SHORT_GROUP_STEPS };
        (self.patterns_within(steps) == self.nullity).then_some(())?;
        let short = self.patterns_within(SHORT_GROUP_STEPS);
        let quiet = self.patterns().enumerate().map_while(|(index, pattern)| {
            let share = index as f64 / self.nullity as f64;
            (index < short || watcher.progress(Stage::Searching, share).is_ok()).then_some(pattern)
        });
        Groups::new(&self.solution, quiet, self.nullity, self.colours, search)
    }

    /// The search to make on all quiet patterns together, and how many it may read.
    fn affordable_search(&self, search: Search) -> (Search, usize) {
        match fewest::feasible(search, self.solution.len() as u64, self.colours, self.nullity) {
            Search::Short => (Search::Short, self.patterns_within(SHORT_STEPS)),
            search => (search, self.nullity),
        }
    }
}
