//! The search for the fewest presses among a solution plus each quiet pattern.
//!
//! Number the sums of d quiet patterns by d bits, and give each cell the *signature* of the patterns
//! that contain it. Sum i flips the cells whose signature shares an odd number of bits with i, so
//! one Walsh–Hadamard transform weighs all 2^d solutions.

use std::{cmp::Reverse, collections::BTreeMap};

use gridlight_gf2::{Bits, Term, Walsh};
use rayon::prelude::*;

use crate::{Grid, Search, Solution, Stage, Watcher, presses_from_first_row, rectangle::Equation};

/// The short search weighs at most 2 to this power solutions, on boards of at most so many cells.
const SHORT_DIMENSION: usize = 28;
const SHORT_CELLS: u64 = 1 << 20;

/// Signatures are words, and weights add up in 32 bits.
const MAX_DIMENSION: usize = 64;
const MAX_CELLS: u64 = i32::MAX as u64;

/// Threads take this many solutions at a time, and report after this many such units.
const UNIT_SOLUTIONS: u64 = 1 << 22;
const ROUND_UNITS: u64 = 64;

pub(crate) fn improve(
    solution: Solution,
    equation: &Equation,
    search: Search,
    watcher: &dyn Watcher,
) -> Solution {
    let cells = solution.presses.size().cells();
    let dimension = solution.nullity.min(match search {
        Search::Short if cells <= SHORT_CELLS => SHORT_DIMENSION,
        Search::Fewest if cells <= MAX_CELLS => MAX_DIMENSION,
        _ => 0,
    });
    if dimension == 0 {
        return solution;
    }
    let Solution {
        mut presses,
        mut lower_bound,
        nullity,
        ..
    } = solution;

    // With the first row clear at the basis's leading cells, indices sort as their solutions do.
    let basis = echelon_form(equation.quiet_rows().take(dimension));
    let leading = |quiet: &Bits| {
        quiet
            .first_one()
            .is_some_and(|column| presses.get(0, column))
    };
    add_quiet_patterns(
        basis.iter().filter(|quiet| leading(quiet)).collect(),
        &mut presses,
    );

    let walsh = Walsh::new(terms(&presses, &basis), dimension as u32);
    let (index, is_complete) = highest(&walsh, watcher);
    let chosen = basis
        .iter()
        .enumerate()
        .filter(|(bit, _)| index >> bit & 1 == 1);
    add_quiet_patterns(chosen.map(|(_, quiet)| quiet).collect(), &mut presses);

    let count = presses.count();
    if is_complete && dimension == nullity {
        lower_bound = count;
    }
    Solution {
        presses,
        count,
        lower_bound,
        nullity,
    }
}

/// Reduces independent rows until each has a leading cell that no other has, rightmost first.
fn echelon_form(rows: impl Iterator<Item = Bits>) -> Vec<Bits> {
    let mut basis: Vec<Bits> = rows.collect();
    for index in 0..basis.len() {
        let pivot = basis[index].clone();
        let column = pivot.first_one().expect("independent rows");
        basis
            .iter_mut()
            .filter(|row| row.get(column))
            .for_each(|row| *row ^= &pivot);
        basis[index] = pivot;
    }
    basis.sort_by_key(|row| Reverse(row.first_one()));
    basis
}

fn add_quiet_patterns(first_rows: Vec<&Bits>, presses: &mut Grid) {
    let mut sum = Bits::zeros(presses.size().width());
    first_rows.into_iter().for_each(|row| sum ^= row);
    *presses ^= &presses_from_first_row(Grid::dark(presses.size()), &sum);
}

/// For each signature, its cells that are not pressed less those that are.
fn terms(presses: &Grid, basis: &[Bits]) -> Vec<Term> {
    let size = presses.size();
    let signature = |column| {
        basis
            .iter()
            .rev()
            .fold(0, |bits, quiet| (bits << 1) | u64::from(quiet.get(column)))
    };
    // All the patterns are chased at once, a bit each, with a margin of zeros on both sides.
    let mut here: Vec<u64> = [0]
        .into_iter()
        .chain((0..size.width()).map(signature))
        .chain([0])
        .collect();
    let mut above = vec![0; here.len()];
    let mut weights = BTreeMap::new();
    for row in 0..size.height() {
        for (column, near) in here.windows(3).enumerate() {
            *weights.entry(near[1]).or_default() += if presses.get(row, column) { -1 } else { 1 };
            above[column + 1] ^= near[0] ^ near[1] ^ near[2];
        }
        std::mem::swap(&mut above, &mut here);
    }
    weights
        .into_iter()
        .map(|(place, weight)| Term { place, weight })
        .collect()
}

/// The first index with the highest value, and whether the watcher let every index be seen.
fn highest(walsh: &Walsh, watcher: &dyn Watcher) -> (u64, bool) {
    let (blocks, unit) = (
        walsh.block_count(),
        UNIT_SOLUTIONS.div_ceil(walsh.block_len()),
    );
    let mut best = (i32::MIN, Reverse(0));
    let best_of_unit = |start: u64, mut best: (i32, Reverse<u64>)| {
        walsh.scan(
            start..blocks.min(start + unit),
            best.0 + 1,
            |index, value| {
                best = (value, Reverse(index));
                value.saturating_add(1)
            },
        );
        best
    };
    if blocks <= unit {
        return (best_of_unit(0, best).1.0, true);
    }
    for round in (0..blocks).step_by((ROUND_UNITS * unit) as usize) {
        if round > 0
            && watcher
                .progress(Stage::Searching, round as f64 / blocks as f64)
                .is_err()
        {
            return (best.1.0, false);
        }
        let starts = (0..ROUND_UNITS).into_par_iter().map(|i| round + i * unit);
        best = starts
            .map(|start| best_of_unit(start, best))
            .reduce(|| best, Ord::max);
    }
    (best.1.0, true)
}
