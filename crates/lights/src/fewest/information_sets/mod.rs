//! Two searches that work on any two-colour puzzle, even if its solutions are too many to weigh.
//!
//! An *information set* is a set of cells whose presses determine a solution, such as the pivots of
//! a [`Coset`]. A solution with few presses probably has very few in such a set. [`random_walk`]
//! uses that to find good solutions, and [`BrouwerZimmermann`] to prove a lower bound.

mod brouwer_zimmermann;

use rand_pcg::{Pcg32, rand_core::Rng};

pub(super) use self::brouwer_zimmermann::BrouwerZimmermann;
use super::coset::{Candidate, Coset};

/// The number of random walks in a search, and the steps that they take together.
pub(crate) const WALK_UNITS: u64 = 16;
pub(crate) const WALK_COST: f64 = (1 << 27) as f64;

/// Information-set decoding: moves one pivot after another at random, and each time weighs the
/// solutions that press one or two pivots. Returns the best that it saw, and proves nothing. `unit`
/// is the seed.
pub(crate) fn random_walk(solutions: &Coset, unit: u64) -> Candidate {
    let (mut solutions, mut random) = (solutions.clone(), Pcg32::new(unit, 0));
    let (dimension, len) = (solutions.dimension(), solutions.base.len());
    let mut below = |end: usize| ((u64::from(random.next_u32()) * end as u64) >> 32) as usize;
    let mut best = Candidate::from(solutions.base.clone());
    let moves = WALK_COST / WALK_UNITS as f64 / (3.0 * dimension as f64 * solutions.row_cost());
    for _ in 0..moves as u64 {
        let row = below(dimension);
        let pattern = &solutions.basis[row];
        let cell =
            pattern.next_one(below(len)).or(pattern.first_one()).expect("a pattern has a cell");
        solutions.move_pivot(row, cell);

        // Adding the moved pattern first reaches solutions that press two pivots as well.
        let mut moved = solutions.base.clone();
        moved ^= &solutions.basis[row];
        for start in [&solutions.base, &moved] {
            for pattern in &solutions.basis {
                if start.distance(pattern) < best.count {
                    let mut presses = start.clone();
                    presses ^= pattern;
                    best = presses.into();
                }
            }
        }
    }
    best
}
