//! Plans the search for the fewest presses on a plain two-colour rectangle.
//!
//! A rectangle allows two things that other puzzles do not: the search by [parity
//! classes](super::classes), and the use of its mirror symmetries. The *classic* puzzle, in which
//! every light must flip, also has symmetric solutions, which give a good first guess.

use gridlight_gf2::Bits;

use super::{
    Lightest, Proof, affordable_dimension,
    classes::{Classes, Permutation},
    coset::{Candidate, Coset, lists::Listing},
    feasible, few_presses, finish, lightest,
    phase::{LONG_LISTING, Plan},
    proven_plan,
};
use crate::{
    Grid, Search, Size, Solution, Stopped, Unwatched, Watcher, presses_from_first_row,
    rectangle::{Equation, MOST_LIGHTS_OF_A_PRESS, residue, solve_all_lights, symmetric_solutions},
};

/// Parity classes are used for these nullities. Below, it is quicker to weigh every solution.
/// Above, a solution's index does not fit in 128 bits.
const CLASS_DIMENSIONS: std::ops::RangeInclusive<usize> = 23..=128;

/// Preparing classes and symmetric solutions takes a step for each cell of each quiet pattern.
const SHORT_PREPARATION: u64 = 1 << 22;
const LONG_PREPARATION: u64 = 1 << 30;

/// The first guess weighs up to 2 to this power solutions for each of a few kinds of symmetry.
const SYMMETRIC_DIMENSION: usize = 22;
const SYMMETRIC_KINDS: usize = 3;

/// Before a long search, each kind of symmetric solution is searched for up to this many steps.
const SYMMETRIC_BUDGET: f64 = 8.0 * LONG_LISTING;

/// The best solution that the search finds, given any solution of the board.
pub(crate) fn improve(
    solution: Solution,
    equation: &Equation,
    search: Search,
    watcher: &dyn Watcher,
) -> Solution {
    let size = solution.presses.size();
    let search = feasible(search, size.cells(), 2, equation.nullity());
    if equation.nullity() == 0 || affordable_dimension(size.cells(), 2, search) == 0 {
        return solution;
    }
    let Lightest { mut presses, lower_bound } =
        finish(plan(&solution.presses, equation, search), watcher);
    // A proof spends its first seconds on other things than a good answer. So one that was stopped
    // may have less to show than the short search.
    if search == Search::Fewest && lower_bound < presses.count_ones() {
        let short = finish(plan(&solution.presses, equation, Search::Short), &Unwatched);
        presses = Candidate::from(presses).min(short.presses.into()).presses;
    }
    Solution {
        count: presses.count_ones(),
        presses: Grid::from_bits(size, &presses),
        lower_bound: lower_bound.max(solution.lower_bound),
        ..solution
    }
}

impl Proof {
    /// Begins the proof for the classic puzzle, whose cells are numbered in reading order.
    ///
    /// ```
    /// use gridlight_lights::{Proof, Size, Unwatched};
    ///
    /// let mut proof = Proof::all_lights(Size::square(39)?, &Unwatched)?;
    /// while let Some(unit) = { proof.units().next() } {
    ///     proof.merge(proof.work(unit)?)?;
    /// }
    /// assert_eq!((proof.lower_bound(), proof.count()), (561, 561));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all_lights(size: Size, watcher: &dyn Watcher) -> Result<Self, Stopped> {
        let (equation, first_row) = solve_all_lights(size, watcher)?;
        Ok(Self::on_rectangle(Grid::lit(size), &first_row.presses, &equation))
    }

    /// Begins the proof for flipping the cells set in `toggles`, unless no presses do that.
    pub fn of_toggles(toggles: Grid, watcher: &dyn Watcher) -> Result<Option<Self>, Stopped> {
        let equation = Equation::new(toggles.size(), watcher)?;
        let first_row = equation.first_row(&residue(&toggles));
        Ok(first_row.map(|first_row| Self::on_rectangle(toggles, &first_row, &equation)))
    }

    fn on_rectangle(toggles: Grid, first_row: &Bits, equation: &Equation) -> Self {
        let search = feasible(Search::Fewest, toggles.size().cells(), 2, equation.nullity());
        let known_bound = toggles.count().div_ceil(MOST_LIGHTS_OF_A_PRESS);
        let presses = presses_from_first_row(toggles, first_row);
        let start = |plan| Self::start(Plan { known_bound, ..plan }, Plan::first_phase);
        let mut proof = start(plan(&presses, equation, search));
        if proof.units_version() > 1 {
            proof.version_1 = Some(start(ordinary_plan(&presses, equation, search)).into());
        }
        proof
    }
}

pub(super) fn plan(presses: &Grid, equation: &Equation, search: Search) -> Plan {
    let plan = ordinary_plan(presses, equation, search);
    let cost = plan.classes.as_ref().map_or(0.0, Classes::listing_cost);
    let is_long = search == Search::Fewest && cost > LONG_LISTING && cost.is_finite();
    if is_long { long(plan, presses, equation) } else { plan }
}

/// The plan of a search that is not [long](LONG_LISTING).
fn ordinary_plan(presses: &Grid, equation: &Equation, search: Search) -> Plan {
    let (size, nullity) = (presses.size(), equation.nullity());
    let mut plan = super::plan(
        presses.to_bits(),
        quiet_patterns(size, equation.quiet_rows()),
        nullity,
        search,
    );
    if let Some(best) = few_presses::lightest(&plan, presses, search) {
        return proven_plan(best);
    }
    let preparation = if search == Search::Fewest { LONG_PREPARATION } else { SHORT_PREPARATION };
    if nullity < *CLASS_DIMENSIONS.start()
        || size.cells().saturating_mul(nullity as u64) > preparation
    {
        return plan;
    }
    if CLASS_DIMENSIONS.contains(&nullity) && plan.has_all_solutions {
        plan.classes = Some(classes(&plan, size, false));
    }
    if is_classic(presses) {
        plan.best = symmetric_guesses(presses, equation).fold(plan.best, Candidate::min);
    }
    plan
}

/// Whether these presses flip every light.
fn is_classic(presses: &Grid) -> bool {
    let mut toggles = Grid::dark(presses.size());
    toggles.press_all(presses);
    toggles == Grid::lit(presses.size())
}

/// Makes a plan long. The classic puzzle's then begins with a search of each kind of symmetric
/// solution, the most symmetric first.
pub(super) fn long(mut plan: Plan, presses: &Grid, equation: &Equation) -> Plan {
    let size = presses.size();
    (plan.classes, plan.is_long) = (Some(classes(&plan, size, true)), true);
    if !is_classic(presses) {
        return plan;
    }
    let kinds = Vec::from_iter(symmetric_solutions(size, presses.row(0), equation));
    kinds.into_iter().rev().fold(plan, |next, symmetric| {
        let solution = presses_from_first_row(Grid::lit(size), &symmetric.first_row).to_bits();
        let solutions =
            Coset::new(solution, quiet_patterns(size, symmetric.quiet_rows.into_iter()));
        let classes = Classes::new(&solutions, parity_classes(size), Vec::new(), None);
        let cost = classes.listing_cost().min(Listing::cost(&solutions));
        if solutions.dimension() == 0 || cost > LONG_LISTING {
            return next;
        }
        Plan {
            solutions,
            has_all_solutions: false,
            known_bound: next.known_bound,
            classes: Some(classes),
            best: next.best.clone(),
            budget: SYMMETRIC_BUDGET,
            is_long: false,
            next: Some(Box::new(next)),
        }
    })
}

/// The parity classes of a board, with those of its symmetries that map the puzzle's solutions to
/// solutions.
pub(super) fn classes(plan: &Plan, size: Size, by_half_turn: bool) -> Classes {
    let keeps_puzzle = |sources: &Permutation| {
        plan.solutions
            .contains(&sources.iter().map(|&source| plan.solutions.base.get(source)).collect())
    };
    let symmetries = board_symmetries(size).filter(keeps_puzzle).collect();
    let half_turn = by_half_turn.then(|| (0..size.cells() as usize).rev().collect());
    Classes::new(&plan.solutions, parity_classes(size), symmetries, half_turn)
}

fn parity_classes(size: Size) -> [Vec<usize>; 4] {
    let class_of = |cell: usize| cell / size.width() % 2 * 2 + cell % size.width() % 2;
    std::array::from_fn(|class| {
        (0..size.cells() as usize).filter(|&cell| class_of(cell) == class).collect()
    })
}

/// The mirrors and rotations of a board, without the identity.
fn board_symmetries(size: Size) -> impl Iterator<Item = Permutation> {
    let (width, height) = (size.width(), size.height());
    (1..if size.is_square() { 8 } else { 4 }).map(move |choice| {
        let source = |cell: usize| {
            let (row, column) = (cell / width, cell % width);
            let column = if choice & 1 == 0 { column } else { width - 1 - column };
            let row = if choice & 2 == 0 { row } else { height - 1 - row };
            if choice & 4 == 0 { row * width + column } else { column * width + row }
        };
        (0..width * height).map(source).collect()
    })
}

/// A light solution of the classic puzzle for each of a few kinds of symmetry. Symmetric solutions
/// are few and their counts of presses vary widely, so the best of them is nearly the best of all.
fn symmetric_guesses(presses: &Grid, equation: &Equation) -> impl Iterator<Item = Candidate> {
    let size = presses.size();
    symmetric_solutions(size, presses.row(0), equation).take(SYMMETRIC_KINDS).map(
        move |symmetric| {
            let solution = presses_from_first_row(Grid::lit(size), &symmetric.first_row).to_bits();
            let dimension = symmetric.quiet_rows.len().min(SYMMETRIC_DIMENSION);
            let quiet = quiet_patterns(size, symmetric.quiet_rows.into_iter());
            lightest(solution, quiet, dimension, Search::Short, &Unwatched).presses.into()
        },
    )
}

fn quiet_patterns(
    size: Size,
    first_rows: impl Iterator<Item = Bits>,
) -> impl Iterator<Item = Bits> {
    first_rows.map(move |row| presses_from_first_row(Grid::dark(size), &row).to_bits())
}
