//! The phase that hunts for light solutions and proves nothing: information-set decoding.
//!
//! A light solution probably presses few of any set of pivots. So move the pivots at random, and
//! each time weigh solutions that press one or two of them.

use rand_pcg::{Pcg32, rand_core::Rng};

use super::coset::{Candidate, Coset};

pub(super) const UNITS: u64 = 16;
pub(super) const COST: f64 = (1 << 27) as f64;

pub(super) fn work(solutions: &Coset, unit: u64) -> Candidate {
    let (mut solutions, mut random) = (solutions.clone(), Pcg32::new(unit, 0));
    let (dimension, len) = (solutions.dimension(), solutions.base.len());
    let mut below = |end: usize| ((u64::from(random.next_u32()) * end as u64) >> 32) as usize;
    let mut best = Candidate::from(solutions.base.clone());
    let moves = COST / UNITS as f64 / (3.0 * dimension as f64 * solutions.row_cost());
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
