//! Finds the *phase* of a lattice whose cell size is known: where its cells begin.
//!
//! The right boundaries run between the tiles. Cells that are cut there look like one another most
//! often, and the lines along them change least from cell to cell.

use std::array::from_fn;
use std::ops::Range;

use super::thumbnails::{SIDE, Thumbnail, redundancy, repetition};
use crate::lattice::{CellRect, Lattice, Place};
use crate::numeric::{best_by, ramp};
use crate::pyramid::Pyramid;
use crate::raster::{Raster, difference};

/// A boundary is placed to within one of this many steps across a cell.
const STEPS: usize = 64;

/// Another boundary is worth trying if it scores within this of the best one.
const CLOSE: f32 = 0.3;

/// How surely a cell of a lattice lies in the repeating region, from 0 to 1.
type Strength<'a> = &'a dyn Fn(&Lattice, Place) -> f32;

/// A coarse view of some cells, which can be cut at any boundaries.
pub struct PhaseFinder<'a> {
    lattice: Lattice,
    block: CellRect,
    raster: Raster,
    strength: Strength<'a>,
}

impl<'a> PhaseFinder<'a> {
    pub fn new(
        pyramid: &Pyramid,
        lattice: Lattice,
        block: CellRect,
        strength: Strength<'a>,
    ) -> Self {
        let with_margin = CellRect { right: block.right + 1, bottom: block.bottom + 1, ..block };
        Self { lattice, block, raster: Raster::new(pyramid, &lattice, with_margin, SIDE), strength }
    }

    /// The shares of a cell, across and down, by which to shift the lattice: the best, and then any
    /// that come close. `prior` scores a share along an axis on other grounds, and so settles where
    /// in a wide gap the boundary goes.
    pub fn phases(&self, prior: impl Fn(usize, f32) -> f32) -> Vec<[f32; 2]> {
        let sameness = self.sameness();
        let best = |axis, redundancy| {
            best_boundaries(redundancy, sameness[axis], |share| prior(axis, share))
        };
        // Until the rows are known, half a cell's height is compared: one half lies within a row.
        let by_halves = |x| {
            let halves = [0..SIDE / 2, SIDE / 2..SIDE];
            let [upper, lower] = halves.map(|rows| redundancy(&self.cut([x, 0], rows)));
            upper.max(lower)
        };
        let rows_for =
            |right| best(1, from_fn(|y| redundancy(&self.cut([in_samples(right), y], 0..SIDE))));
        let (right, other_right) = best(0, from_fn(by_halves));
        let (down, other_down) = rows_for(right);
        let mut phases = vec![[right, down]];
        phases.extend(other_down.map(|down| [right, down]));
        phases.extend(other_right.map(|right| [right, rows_for(right).0]));
        phases
    }

    /// About how many of the cells, at this phase, repeat as those of a board do.
    pub fn repetition(&self, phase: [f32; 2]) -> f32 {
        repetition(&self.cut(phase.map(in_samples), 0..SIDE))
    }

    fn cut(&self, shift: [usize; 2], rows: Range<usize>) -> Vec<Thumbnail> {
        let lattice = self.lattice.shifted(shift.map(|samples| samples as f32 / SIDE as f32));
        let thumbnail = |place| {
            let weight = ramp((self.strength)(&lattice, place), 0.05, 0.4);
            let patch = self.raster.shifted_cell(place, shift);
            (weight > 0.0).then(|| Thumbnail::new(patch, rows.clone(), place, weight))
        };
        self.block.places().filter_map(thumbnail).collect()
    }

    /// For each line between samples, along each axis, how little changes there from one cell to the
    /// next, from 0 to 1. Gaps and frames are the same everywhere. Diagonal neighbours are compared,
    /// since they share the colour of a chequered background.
    fn sameness(&self) -> [[f32; SIDE]; 2] {
        let mut changes = [[0.0; SIDE]; 2];
        let diagonals = |[x, y]: Place| [[[x, y], [x + 1, y + 1]], [[x + 1, y], [x, y + 1]]];
        for pair in self.block.places().flat_map(diagonals) {
            let [first, second] = pair.map(|place| (self.strength)(&self.lattice, place));
            let [a, b] = pair.map(|place| self.raster.cell(place));
            for (x, y) in (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE)) {
                let change = first.min(second) * difference(a.colour(x, y), b.colour(x, y));
                changes[0][x] += change;
                changes[1][y] += change;
            }
        }
        changes.map(|changes| {
            let most = changes.into_iter().fold(f32::EPSILON, f32::max);
            from_fn(|at| 1.0 - (changes[at] + changes[(at + SIDE - 1) % SIDE]) / (2.0 * most))
        })
    }
}

/// The best share of a cell at which to cut, given what speaks for each line between samples, and
/// the best one elsewhere if that comes close.
fn best_boundaries(
    redundancy: [f32; SIDE],
    sameness: [f32; SIDE],
    prior: impl Fn(f32) -> f32,
) -> (f32, Option<f32>) {
    let unit = redundancy.into_iter().fold(0.3, f32::max).min(1.5);
    let at = |line: usize| redundancy[line % SIDE] / unit + 0.5 * sameness[line % SIDE];
    let smoothed = |line| (at(line + SIDE - 1) + 4.0 * at(line) + at(line + 1)) / 6.0;
    let score = |&share: &f32| {
        let (line, rest) = ((share * SIDE as f32) as usize, (share * SIDE as f32).fract());
        smoothed(line) * (1.0 - rest) + smoothed(line + 1) * rest + prior(share)
    };
    let shares = (0..STEPS).map(|step| step as f32 / STEPS as f32);
    let (best, best_score) = best_by(shares.clone(), score).unwrap_or_default();
    let second = best_by(shares.filter(|share| (0.2..0.8).contains(&(share - best).abs())), score);
    (best, second.filter(|second| second.1 > best_score - CLOSE).map(|second| second.0))
}

fn in_samples(share: f32) -> usize {
    (share * SIDE as f32).round() as usize % SIDE
}
