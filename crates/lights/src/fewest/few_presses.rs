//! Plain rectangles with very many solutions, one of which is far lighter than the rest. The parity
//! classes would take as long on these as on any other board of their size.

use gridlight_gf2::Bits;

use super::{
    Proof, bits,
    levels::Levels,
    lightest_cover,
    phase::{Phase, Plan},
    walk,
};
use crate::{Board, Grid, Puzzle, Rules, Search, Unwatched};

/// Up to this dimension the classes are quick.
const QUICK_DIMENSION: usize = 56;

/// The most steps for the levels of a proof.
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
        .or_else(|| by_levels(plan))
}

fn by_levels(Plan { solutions, .. }: &Plan) -> Option<Bits> {
    let best = (0..walk::UNITS).map(|unit| walk::work(solutions, unit)).min()?;
    let levels = Levels::new(solutions, best.count);
    (levels.cost_of_proof(solutions, best.count) <= LEVELS_COST).then(|| {
        let plan = Plan { solutions: solutions.clone(), ..super::settled_plan(best.presses) };
        let mut proof = Proof::start(plan, |_| Phase::Levels(levels));
        let Ok(()) = proof.run(&Unwatched, |_| Ok::<(), std::convert::Infallible>(()));
        proof.presses().clone()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Size, fewest::rectangle, rectangle::Equation};

    /// The presses of a board's plan, if it is settled.
    fn settled(presses: &Grid) -> Option<Bits> {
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
            assert_eq!(settled(&presses), Some(presses.to_bits()));
        }
        assert_eq!(settled(&Grid::from_fn(size, |row, column| (row * column) % 7 < 3)), None);
        // This size has 2^42 solutions.
        assert_eq!(settled(&Grid::dark(Size::square(65).unwrap())), None);
    }
}
