//! Searches the solutions of a puzzle with more than two colours for the fewest presses, where a
//! button that is pressed twice counts twice. It also lists the best few solutions, in any colours.
//!
//! The solutions are one solution plus any sum of multiples of the quiet patterns, which change no
//! light. A mixed-radix Gray code visits all those sums, adding one pattern at each step. If they
//! are too many, a local search looks for a good one first.

use std::collections::BinaryHeap;

use gridlight_gf2::{HAS_THREADS, vectorized};
use rand_pcg::{Pcg32, rand_core::Rng};
use rayon::prelude::*;

use super::{Lightest, SHORT_BUDGET, affordable_dimension};
use crate::{Search, Stage, Watcher};

/// The steps of a unit of work, and the units between reports.
const UNIT_COST: u64 = 1 << 22;
const BATCH_UNITS: u64 = 32;

/// The most steps for a list of the lightest solutions.
const LIST_BUDGET: u64 = 1 << 38;

/// A number of presses, and how often each button is pressed.
type Candidate = (u64, Vec<u8>);

#[derive(Clone)]
struct Solutions {
    base: Vec<u8>,
    /// Each with the number of its multiples.
    quiet: Vec<(Vec<u8>, u8)>,
    colours: u8,
}

/// Searches `solution` plus the sums of `nullity` quiet patterns, each given with the number of its
/// multiples.
pub(super) fn lightest_in_colours(
    solution: Vec<u8>,
    quiet: impl Iterator<Item = (Vec<u8>, u8)>,
    nullity: usize,
    colours: u8,
    search: Search,
    watcher: &dyn Watcher,
) -> Lightest<Vec<u8>> {
    let dimension = nullity.min(affordable_dimension(solution.len() as u64, colours, search));
    let solutions = Solutions { base: solution, quiet: quiet.take(dimension).collect(), colours };
    let count =
        solutions.quiet.iter().try_fold(1u64, |count, &(_, order)| count.checked_mul(order.into()));
    let is_short =
        count.is_some_and(|count| count as f64 * solutions.step_cost() as f64 <= SHORT_BUDGET);

    let mut best = if is_short {
        solutions.candidate(solutions.base.clone())
    } else {
        solutions.local_search()
    };
    // If the best solution has only the presses that all solutions share, no other can beat or tie
    // it.
    let forced = solutions.forced_presses();
    let is_walked = (is_short || (search == Search::Fewest && best.0 > forced))
        && solutions.walk(count.unwrap_or(u64::MAX), &mut best, watcher);
    let lower_bound = match solutions.quiet.len() == nullity {
        true if is_walked && count.is_some() => best.0,
        true => forced,
        false => 0,
    };
    Lightest { presses: best.1, lower_bound }
}

/// Whether [`lightest_few`] takes this many solutions with so many buttons.
pub(crate) fn can_weigh(count: u64, buttons: u64) -> bool {
    count.saturating_mul(step_cost(buttons)) <= LIST_BUDGET
}

/// The `limit` lightest of each base plus the sums of the quiet patterns, in order, and whether the
/// watcher let all be weighed.
pub(crate) fn lightest_few(
    bases: Vec<Vec<u8>>,
    quiet: Vec<(Vec<u8>, u8)>,
    colours: u8,
    limit: usize,
    watcher: &dyn Watcher,
) -> (Vec<Candidate>, bool) {
    let count: u64 = quiet.iter().map(|&(_, order)| u64::from(order)).product();
    let mut solutions = Solutions { base: Vec::new(), quiet, colours };
    let mut kept = BinaryHeap::<Candidate>::new();
    for base in bases {
        solutions.base = base;
        let unit = UNIT_COST.div_ceil(solutions.step_cost());
        for start in (0..count).step_by(unit as usize) {
            let share = start as f64 / count as f64;
            if start > 0 && watcher.progress(Stage::Searching, share).is_err() {
                return (kept.into_sorted_vec(), false);
            }
            solutions.visit(start, unit.min(count - start), |count, presses| {
                let beats = |worst: &Candidate| (count, presses) < (worst.0, &worst.1);
                if kept.len() < limit || kept.peek().is_some_and(beats) {
                    kept.push((count, presses.to_vec()));
                }
                if kept.len() > limit {
                    kept.pop();
                }
            });
        }
    }
    (kept.into_sorted_vec(), true)
}

pub(super) fn step_cost(buttons: u64) -> u64 {
    buttons / 4 + 32
}

impl Solutions {
    fn step_cost(&self) -> u64 {
        step_cost(self.base.len() as u64)
    }

    fn candidate(&self, presses: Vec<u8>) -> Candidate {
        (presses.iter().map(|&times| u64::from(times)).sum(), presses)
    }

    /// Adds a pattern and returns the new number of presses.
    fn add(&self, presses: &mut [u8], pattern: usize) -> u64 {
        let (pattern, colours) = (&self.quiet[pattern].0, self.colours);
        vectorized(
            #[inline(always)]
            move || {
                let mut count = 0u32;
                for (times, more) in presses.iter_mut().zip(pattern) {
                    let sum = times.wrapping_add(*more);
                    *times = sum.min(sum.wrapping_sub(colours));
                    count = count.wrapping_add(u32::from(*times));
                }
                count.into()
            },
        )
    }

    /// The presses of the buttons that no pattern touches.
    fn forced_presses(&self) -> u64 {
        let is_fixed = |&button: &usize| self.quiet.iter().all(|(pattern, _)| pattern[button] == 0);
        (0..self.base.len()).filter(is_fixed).map(|button| u64::from(self.base[button])).sum()
    }

    /// Looks for a light solution and proves nothing. It adds the best multiple of one pattern
    /// after another. When none helps, it moves two pivots at random, as information-set decoding
    /// does, which gives it other patterns to try.
    fn local_search(&self) -> Candidate {
        let (mut random, mut best) = (Pcg32::new(0, 0), self.candidate(self.base.clone()));
        let (mut solutions, mut presses, mut unchanged) = (self.clone(), best.1.clone(), 0);
        let mut below = |end: usize| random.next_u32() as usize % end;
        let turns = SHORT_BUDGET as u64 / (4 * u64::from(self.colours) * self.step_cost());
        for pattern in (0..self.quiet.len()).cycle().take(turns as usize) {
            let order = usize::from(self.quiet[pattern].1);
            let counts: Vec<u64> =
                (0..order).map(|_| solutions.add(&mut presses, pattern)).collect();
            let multiple = (0..order)
                .min_by_key(|multiple| counts[(multiple + order - 1) % order])
                .unwrap_or(0);
            let count =
                (0..multiple).fold(counts[order - 1], |_, _| solutions.add(&mut presses, pattern));
            if count < best.0 {
                best = (count, presses.clone());
            }
            unchanged = if multiple == 0 { unchanged + 1 } else { 0 };
            if unchanged == self.quiet.len() {
                if below(8) == 0 {
                    presses.clone_from(&best.1);
                }
                for _ in 0..2 {
                    solutions.move_pivot(
                        below(self.quiet.len()),
                        below(presses.len()),
                        &mut presses,
                    );
                }
                unchanged = 0;
            }
        }
        best
    }

    /// Takes a pattern's next button from `start` on, and clears it as far as that pattern can from
    /// the presses and from the other patterns.
    fn move_pivot(&mut self, row: usize, start: usize, presses: &mut [u8]) {
        let (pattern, order) = &self.quiet[row];
        let buttons = (start..pattern.len()).chain(0..start);
        let Some(pivot) = { buttons }.find(|&button| pattern[button] != 0) else { return };
        let (digit, order) = (pattern[pivot], *order);
        let clear = |solutions: &Self, digits: &mut [u8]| {
            let times =
                (0..order).min_by_key(|times| (digits[pivot] + times * digit) % solutions.colours);
            (0..times.unwrap_or(0)).for_each(|_| _ = solutions.add(digits, row));
        };
        clear(self, presses);
        for other in 0..self.quiet.len() {
            // Any other sum would have more multiples than the pattern that it replaces.
            if other != row && self.quiet[other].1.is_multiple_of(order) {
                let mut digits = std::mem::take(&mut self.quiet[other].0);
                clear(self, &mut digits);
                self.quiet[other].0 = digits;
            }
        }
    }

    /// Weighs the first `count` solutions, and returns whether the watcher let it finish.
    fn walk(&self, count: u64, best: &mut Candidate, watcher: &dyn Watcher) -> bool {
        let unit = UNIT_COST.div_ceil(self.step_cost());
        let best_of = |start: u64| self.best_of(start, unit.min(count - start));
        if count <= unit {
            *best = best_of(0);
            return true;
        }
        for batch in (0..count).step_by((BATCH_UNITS * unit) as usize) {
            if batch > 0 && watcher.progress(Stage::Searching, batch as f64 / count as f64).is_err()
            {
                return false;
            }
            let units = 0..BATCH_UNITS.min((count - batch).div_ceil(unit));
            let weigh = |index| best_of(batch + index * unit);
            let found = if HAS_THREADS {
                units.into_par_iter().map(weigh).min()
            } else {
                units.map(weigh).min()
            };
            *best = found.into_iter().fold(std::mem::take(best), Ord::min);
        }
        true
    }

    fn best_of(&self, start: u64, len: u64) -> Candidate {
        let mut best = (u64::MAX, Vec::new());
        self.visit(start, len, |count, presses| {
            if (count, presses) < (best.0, &best.1) {
                best = (count, presses.to_vec());
            }
        });
        best
    }

    /// Shows `see` the solutions of `len` steps of the walk, each with its number of presses. Step n
    /// adds the pattern of the lowest digit that is not 0 in n, written in mixed radix.
    fn visit(&self, start: u64, len: u64, mut see: impl FnMut(u64, &[u8])) {
        let (mut presses, mut digits, mut rest) = (self.base.clone(), Vec::new(), start);
        for (pattern, &(_, order)) in self.quiet.iter().enumerate() {
            let order = u64::from(order);
            (0..(rest - rest / order) % order).for_each(|_| _ = self.add(&mut presses, pattern));
            digits.push((rest % order) as u8);
            rest /= order;
        }
        let (count, mut presses) = self.candidate(presses);
        see(count, &presses);
        for _ in 1..len {
            let mut pattern = 0;
            while digits[pattern] + 1 == self.quiet[pattern].1 {
                digits[pattern] = 0;
                pattern += 1;
            }
            digits[pattern] += 1;
            see(self.add(&mut presses, pattern), &presses);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Unwatched;

    /// In six colours, where each pattern is a multiple of one button.
    fn solutions(orders: &[u8]) -> Solutions {
        let base = vec![0; orders.len()];
        let pattern = |(button, &order): (usize, &u8)| {
            let mut pattern = base.clone();
            pattern[button] = 6 / order;
            (pattern, order)
        };
        Solutions { quiet: orders.iter().enumerate().map(pattern).collect(), base, colours: 6 }
    }

    #[test]
    fn a_walk_can_start_at_any_step() {
        let solutions = solutions(&[2, 3, 3, 2, 3]);
        let steps: Vec<Candidate> = (0..108).map(|start| solutions.best_of(start, 1)).collect();
        assert_eq!(BTreeSet::from_iter(&steps).len(), 108);
        for (start, window) in (0..).zip(steps.windows(5)) {
            assert_eq!(Some(&solutions.best_of(start, 5)), window.iter().min());
        }
    }

    #[test]
    fn the_units_of_a_walk_meet_the_solutions_at_their_seams() {
        let (origin, count) = (solutions(&[3; 14]), 3u64.pow(14));
        let unit = UNIT_COST.div_ceil(origin.step_cost());
        for step in [unit - 1, unit, BATCH_UNITS * unit, count - 1] {
            // This step alone presses nothing.
            let base = origin.best_of(step, 1).1.iter().map(|times| (6 - times) % 6).collect();
            let solutions = Solutions { base, ..solutions(&[3; 14]) };
            let mut best = solutions.candidate(solutions.base.clone());
            assert!(solutions.walk(count, &mut best, &Unwatched));
            assert_eq!(best.0, 0, "step {step}");
        }
    }
}
