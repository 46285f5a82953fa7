//! The search for the solution with the fewest presses. `docs/fewest.md` has the methods.
//!
//! These terms are used throughout this folder:
//!
//! - A *quiet pattern* is a set of presses that changes no light. A puzzle's solutions are any one
//!   solution plus each sum of the patterns of a basis. The size of that basis is the *nullity*.
//! - A solution's *weight* is its number of presses. To *weigh* a solution is to count them, and
//!   the *lightest* solution has the fewest. Of several such *ties*, the smallest in reading order
//!   wins.
//! - Costs and budgets count *steps* of about one clock cycle. They never count time, so that every
//!   machine gives the same answer.
//!
//! `exact_cover` and `groups` are tried first, in any number of colours. What they leave goes to
//! `gray_code` if there are more than two colours, and otherwise to a [`Proof`]. That runs the
//! phases that `phase` chooses, from the methods in `coset`, `classes` and `information_sets`.

mod classes;
mod coset;
mod exact_cover;
mod few_presses;
mod gray_code;
mod groups;
mod information_sets;
mod phase;
mod proof;
mod rectangle;
#[cfg(test)]
mod tests;

use std::convert::Infallible;

pub(crate) use exact_cover::lightest_cover;
pub(crate) use gray_code::{can_weigh, lightest_few};
use gridlight_gf2::{Bits, pack_place};
pub(crate) use groups::Groups;
pub use proof::{Finding, Foreign, Proof, Unit};
pub(crate) use rectangle::improve;

use self::{coset::Coset, phase::Plan};
use crate::{Search, Watcher, digits};

/// The steps of the short search. A step is about a clock cycle.
const SHORT_BUDGET: f64 = (1 << 29) as f64;

/// The best of some solutions.
pub(crate) struct Lightest<P = Bits> {
    pub presses: P,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
}

impl Lightest<Vec<u8>> {
    pub fn proven(presses: Vec<u8>) -> Self {
        let best = Self { presses, lower_bound: 0 };
        Self { lower_bound: best.count(), ..best }
    }

    fn count(&self) -> u64 {
        digits::sum(&self.presses)
    }
}

/// The steps that are left to spend.
struct Budget(f64);

impl Budget {
    /// `None`, with nothing spent, if so many are not left.
    fn spend(&mut self, steps: f64) -> Option<()> {
        (steps <= self.0).then(|| self.0 -= steps)
    }
}

/// The steps for weighing every solution, given the number of multiples of each quiet pattern.
fn weighing_cost(orders: impl Iterator<Item = u8>, buttons: usize, colours: u8) -> f64 {
    let count: f64 = orders.map(f64::from).product();
    match colours {
        2 => count + 64.0 * buttons as f64,
        _ => count * gray_code::step_cost(buttons as u64) as f64,
    }
}

/// Whether the short search can weigh every solution.
pub(crate) fn can_weigh_all(orders: impl Iterator<Item = u8>, buttons: usize, colours: u8) -> bool {
    weighing_cost(orders, buttons, colours) <= SHORT_BUDGET
}

/// Searches `solution` plus the sums of `nullity` quiet patterns, without splitting them into groups.
/// Each is one digit per button, and is given with the number of its multiples.
pub(crate) fn lightest_together(
    solution: Vec<u8>,
    quiet: impl Iterator<Item = (Vec<u8>, u8)>,
    nullity: usize,
    colours: u8,
    search: Search,
    watcher: &dyn Watcher,
) -> Lightest<Vec<u8>> {
    let search = feasible(search, solution.len() as u64, colours, nullity);
    if colours > 2 {
        return gray_code::lightest_in_colours(solution, quiet, nullity, colours, search, watcher);
    }
    let quiet = quiet.map(|(pattern, _)| bits(&pattern));
    let Lightest { presses, lower_bound } =
        lightest(bits(&solution), quiet, nullity, search, watcher);
    Lightest { presses: presses.iter().map(u8::from).collect(), lower_bound }
}

/// Packs digits that are 0 or 1.
pub(crate) fn bits(digits: &[u8]) -> Bits {
    let mut words = vec![0; digits.len().div_ceil(64)];
    pack_place(digits, 0, &mut words);
    Bits::from_words(words, digits.len())
}

/// Searches `solution` plus the sums of `nullity` independent quiet patterns, each one bit per button.
/// It takes only as many as it can afford, and with fewer than all it proves nothing.
fn lightest(
    solution: Bits,
    quiet: impl Iterator<Item = Bits>,
    nullity: usize,
    search: Search,
    watcher: &dyn Watcher,
) -> Lightest {
    finish(plan(solution, quiet, nullity, search), watcher)
}

/// The search of [`lightest`] as a [`Proof`] whose units are all still to do.
pub(crate) fn begin(
    solution: Bits,
    quiet: impl Iterator<Item = Bits>,
    nullity: usize,
    search: Search,
) -> Proof {
    Proof::start(plan(solution, quiet, nullity, search), Plan::first_phase)
}

/// A search that is over before its first unit, since its answer is known.
pub(crate) fn already_proven(presses: Bits) -> Proof {
    Proof::start(proven_plan(presses), Plan::first_phase)
}

/// A plan with nothing to search, because `presses` is known to be the best solution.
fn proven_plan(presses: Bits) -> Plan {
    plan(presses, std::iter::empty(), 0, Search::Fewest)
}

/// The plan for any two-colour puzzle. It takes as many of the quiet patterns as the search can
/// hold.
fn plan(solution: Bits, quiet: impl Iterator<Item = Bits>, nullity: usize, search: Search) -> Plan {
    let dimension = nullity.min(affordable_dimension(solution.len() as u64, 2, search));
    let quiet: Vec<Bits> = quiet.take(dimension).collect();
    let best = solution.clone().into();
    Plan {
        has_all_solutions: quiet.len() == nullity,
        solutions: Coset::new(solution, quiet),
        known_bound: 0,
        classes: None,
        is_long: false,
        next: None,
        best,
        budget: if search == Search::Fewest { f64::INFINITY } else { SHORT_BUDGET },
    }
}

/// The search that can be made in place of the one asked for. [`Search::Fewest`] becomes a short
/// search if memory cannot hold all the quiet patterns, since it could then never prove anything.
pub(crate) fn feasible(search: Search, buttons: u64, colours: u8, nullity: usize) -> Search {
    match search {
        Search::Fewest if nullity > affordable_dimension(buttons, colours, search) => Search::Short,
        _ => search,
    }
}

/// How many quiet patterns of so many buttons a search may hold and bring to echelon form.
fn affordable_dimension(buttons: u64, colours: u8, search: Search) -> usize {
    let pattern_bits = if colours == 2 { buttons } else { 8 * buttons };
    let (longest, bits, elimination_bits) = match search {
        Search::Any => return 0,
        Search::Short => (1 << 21, 1 << 25, 1 << 33),
        Search::Fewest => (i32::MAX as u64, 1 << 33, 1u64 << 42),
    };
    match pattern_bits {
        1.. if pattern_bits <= longest => {
            (bits / pattern_bits).min((elimination_bits / pattern_bits).isqrt()) as usize
        }
        _ => 0,
    }
}

/// Runs a plan until it is over or the watcher stops it.
fn finish(plan: Plan, watcher: &dyn Watcher) -> Lightest {
    let mut proof = Proof::start(plan, Plan::first_phase);
    let Ok(()) = proof.run(watcher, |_| Ok::<(), Infallible>(()));
    Lightest { presses: proof.presses().clone(), lower_bound: proof.lower_bound() }
}
