//! A shortcut for plain rectangles that have very many solutions, one of which has far fewer
//! presses than the rest, as when a large board was scrambled with a few presses.
//!
//! It tries an exact cover, and then the Brouwer–Zimmermann algorithm. The search by parity classes
//! would take as long on such a board as on any other of its size.

use gridlight_gf2::Bits;

use super::{
    Proof, bits,
    information_sets::{BrouwerZimmermann, WALK_UNITS, random_walk},
    lightest_cover,
    phase::{Phase, Plan},
};
use crate::{Board, Grid, Puzzle, Rules, Search, Unwatched};

/// With up to 2 to this power solutions, the search by parity classes is quick and needs no
/// shortcut.
const QUICK_DIMENSION: usize = 56;

/// The most steps to spend on the Brouwer–Zimmermann algorithm.
const LEVELS_COST: f64 = (1u64 << 31) as f64;

/// The lightest solution and the smallest of its ties, if a long search can prove it at once.
/// `presses` is any solution.
pub(super) fn lightest(plan: &Plan, presses: &Grid, search: Search) -> Option<Bits> {
    if search != Search::Fewest || plan.solutions.dimension() <= QUICK_DIMENSION {
        return None;
    }
    let mut toggles = Grid::dark(presses.size());
    toggles.press_all(presses);
    if toggles.count() == toggles.size().cells() {
        return None;
    }
    let puzzle = Puzzle::new(Board::from(&toggles), Rules::default()).ok()?;
    lightest_cover(&puzzle, search, &Unwatched)
        .map(|presses| bits(&presses))
        .or_else(|| by_brouwer_zimmermann(plan))
}

fn by_brouwer_zimmermann(Plan { solutions, .. }: &Plan) -> Option<Bits> {
    let best = (0..WALK_UNITS).map(|unit| random_walk(solutions, unit)).min()?;
    let levels = BrouwerZimmermann::new(solutions, best.count);
    (levels.cost_of_proof(solutions, best.count) <= LEVELS_COST).then(|| {
        let plan = Plan { solutions: solutions.clone(), ..super::proven_plan(best.presses) };
        let mut proof = Proof::start(plan, |_| Phase::BrouwerZimmermann(levels));
        let Ok(()) = proof.run(&Unwatched, |_| Ok::<(), std::convert::Infallible>(()));
        proof.presses().clone()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Size, fewest::rectangle, rectangle::Equation};

    /// The presses of a board's plan, if they are proven the fewest with no search left to do.
    fn proven_at_once(presses: &Grid) -> Option<Bits> {
        let equation = Equation::new(presses.size(), &Unwatched).unwrap();
        let plan = rectangle::plan(presses, &equation, Search::Fewest);
        (plan.solutions.dimension() == 0).then_some(plan.best.presses)
    }

    #[test]
    fn few_presses_are_proven_without_the_classes() {
        let size = Size::square(79).unwrap();
        let apart = Grid::from_fn(size, |row, column| row % 3 == 1 && column % 4 == 1);
        // Neighbours undo each other's lights, so these waste too much for a cover.
        let in_a_row = Grid::from_fn(size, |row, column| row == 40 && column < 30);
        for presses in [apart, in_a_row] {
            assert_eq!(proven_at_once(&presses), Some(presses.to_bits()));
        }
        assert_eq!(
            proven_at_once(&Grid::from_fn(size, |row, column| (row * column) % 7 < 3)),
            None
        );
        // This size has 2^42 solutions.
        assert_eq!(proven_at_once(&Grid::dark(Size::square(65).unwrap())), None);
    }
}
