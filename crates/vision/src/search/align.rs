//! Fits a lattice to a fraction of a pixel, by laying cells that look alike over one another.
//!
//! If the cell size is a little wrong, two equal tiles (*twins*) sit at different places in their
//! cells. This is Lucas–Kanade image alignment, solved for all such pairs at once.

use super::phase::PhaseFinder;
use super::pitch::Symmetry;
use super::thumbnails::colours;
use crate::corners::Homography;
use crate::lattice::{CellRect, Lattice, Place};
use crate::numeric::{average, mean_difference, quantile};
use crate::pyramid::Pyramid;
use crate::raster::{Patch, Raster, SIDE, square};

/// Each cell is laid over this many of the cells most like it.
const TWINS: usize = 3;

/// What the alignment may change about a lattice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freedom {
    /// The width and height of a cell, as in a screenshot.
    Pitch,
    /// Also shear, rotation and perspective, as in a photograph.
    Perspective,
}

/// Two scales, two shears and two terms of perspective.
type Change = [f32; 6];

pub fn align(
    pyramid: &Pyramid,
    mut lattice: Lattice,
    block: CellRect,
    freedom: Freedom,
) -> Lattice {
    let rounds = if freedom == Freedom::Pitch { 4 } else { 8 };
    for _ in 0..rounds {
        let change = best_change(&Raster::new(pyramid, &lattice, block, SIDE), freedom);
        let [a, d, b, c, g, h] = change;
        let (middle, reach) = (block.middle(), reach(block));
        let to_unit = Homography::scale_and_shift([1.0 / reach; 2], middle.map(|at| -at / reach));
        let from_unit = Homography::scale_and_shift([reach; 2], middle);
        let step = Homography([[1.0 + a, b, 0.0], [c, 1.0 + d, 0.0], [g, h, 1.0]]);
        // About how far, in cells, the block's corners move.
        let motion = change.iter().map(|term| term.abs()).sum::<f32>() * reach;
        if motion.is_nan() || motion > 1.0 {
            break;
        }
        lattice = Lattice(lattice.0.after(&from_unit.after(&step.after(&to_unit))));
        if motion < 0.04 {
            break;
        }
    }
    lattice
}

/// Shifts the lattice to where its cells repeat best, and prefers a small shift.
pub fn centre(pyramid: &Pyramid, lattice: Lattice, block: CellRect) -> Lattice {
    let raster = Raster::new(pyramid, &lattice, block, SIDE);
    let mut profiles = [[0.0; SIDE]; 2];
    for place in block.places() {
        for (x, y) in square(0) {
            let [across, down] = raster.cell(place).edge(x, y);
            profiles[0][x] += across.abs().sqrt();
            profiles[1][y] += down.abs().sqrt();
        }
    }
    let symmetries = profiles.map(|profile| {
        let mean = average(profile);
        Symmetry::of(&[profile.map(|sum| sum - mean).into()], SIDE as f32)
    });
    let prior = |axis: usize, share: f32| {
        0.1 * symmetries[axis].at(share) - 8.0 * (share - share.round()).powi(2)
    };
    let shift =
        PhaseFinder::new(pyramid, lattice, block.trimmed_to(12), &|_, _| 1.0).phases(prior)[0];
    lattice.shifted(shift.map(|share| share - share.round()))
}

/// Half the block's longer side.
fn reach(block: CellRect) -> f32 {
    block.columns().max(block.rows()) as f32 / 2.0
}

/// One Gauss–Newton step.
fn best_change(raster: &Raster, freedom: Freedom) -> Change {
    let block = raster.block;
    let places: Vec<Place> = block.places().collect();
    let thumbnail =
        |&place: &Place| colours(|x, y| raster.cell(place).colour(2 * x + 1, 2 * y + 1));
    let thumbnails: Vec<_> = places.iter().map(thumbnail).collect();
    let mut comparisons = Vec::new();
    for (i, own) in thumbnails.iter().enumerate() {
        let others = thumbnails.iter().enumerate().filter(|&(j, _)| j != i);
        let mut nearest: Vec<_> =
            others.map(|(j, other)| (mean_difference(own, other), j)).collect();
        if nearest.len() > TWINS {
            nearest.select_nth_unstable_by(TWINS, |a, b| a.0.total_cmp(&b.0));
        }
        let twins = nearest.iter().take(TWINS).map(|&(_, j)| [places[i], places[j]]);
        comparisons
            .extend(twins.map(|pair| (pair, Comparison::new(pair.map(|at| raster.cell(at))))));
    }

    // How a cell's samples move, across and down, with each term of the change.
    let motion = |[column, row]: Place| {
        let ([middle_x, middle_y], reach) = (block.middle(), reach(block));
        let (u, v) =
            ((column as f32 + 0.5 - middle_x) / reach, (row as f32 + 0.5 - middle_y) / reach);
        [[u, 0.0, v, 0.0, -u * u, -u * v], [0.0, v, 0.0, u, -u * v, -v * v]]
            .map(|terms| terms.map(|term| term * reach * SIDE as f32))
    };
    let steepness = |comparison: &Comparison| comparison.tensor[0][0] + comparison.tensor[1][1];
    let faint = 0.1
        * quantile(comparisons.iter().map(|(_, comparison)| steepness(comparison)), 0.8)
        + 100.0;
    comparisons.retain(|(_, comparison)| steepness(comparison) > faint);
    let typical = quantile(comparisons.iter().map(|(_, comparison)| comparison.mismatch), 0.2);
    let mut equations = [[0.0; 7]; 6];
    for (pair, comparison) in &comparisons {
        let [first, second] = pair.map(motion);
        let apart = |axis: usize, term: usize| first[axis][term] - second[axis][term];
        let Comparison { tensor, correlation, mismatch } = comparison;
        let trust = 1.0 / (1.0 + (mismatch / (1.5 * typical + 0.02)).powi(3));
        let weight = trust / (steepness(comparison) + faint);
        for (term, equation) in equations.iter_mut().enumerate() {
            for axis in 0..2 {
                let factor = weight * apart(axis, term);
                for (other, entry) in equation[..6].iter_mut().enumerate() {
                    *entry +=
                        factor * (0..2).map(|k| tensor[axis][k] * apart(k, other)).sum::<f32>();
                }
                equation[6] -= factor * correlation[axis];
            }
        }
    }
    let free = if freedom == Freedom::Pitch { 2 } else { 6 };
    // Damping leaves alone whatever the twins say nothing about.
    let damping = 0.05 * (reach(block) * SIDE as f32).powi(2);
    solve(equations, free, damping)
}

/// How two cells differ, and how much of that a shift would explain.
struct Comparison {
    /// The structure tensor: the sums of the products of the gradients.
    tensor: [[f32; 2]; 2],
    /// The sums of the gradients times the difference between the cells.
    correlation: [f32; 2],
    /// The difference that no shift explains, relative to the gradients.
    mismatch: f32,
}

impl Comparison {
    fn new([a, b]: [Patch; 2]) -> Self {
        // For each channel, the sums of the gradients and the difference, and of their products.
        let (mut sums, mut products) = ([[0.0; 3]; 3], [[0.0; 3]; 3]);
        for (x, y) in square(1) {
            let (colours, gradients) =
                ([a, b].map(|p| p.colour(x, y)), [a, b].map(|p| p.gradient(x, y)));
            for (channel, sums) in sums.iter_mut().enumerate() {
                let gradient =
                    |axis: usize| (gradients[0][axis][channel] + gradients[1][axis][channel]) / 2.0;
                let terms = [gradient(0), gradient(1), colours[0][channel] - colours[1][channel]];
                for i in 0..3 {
                    sums[i] += terms[i];
                    (i..3).for_each(|j| products[i][j] += terms[i] * terms[j]);
                }
            }
        }
        // Without their means, a smooth background and uneven light look like no shift.
        let count = square(1).count() as f32;
        let covariance = |i: usize, j: usize| {
            products[i][j] - sums.iter().map(|sums| sums[i] * sums[j]).sum::<f32>() / count
        };
        let tensor = [[covariance(0, 0), covariance(0, 1)], [covariance(0, 1), covariance(1, 1)]];
        let (correlation, squares) = ([covariance(0, 2), covariance(1, 2)], covariance(2, 2));
        let explained: f32 =
            (0..2).map(|axis| correlation[axis].powi(2) / (tensor[axis][axis] + 1.0)).sum();
        let mismatch = (squares - explained).max(0.0) / (tensor[0][0] + tensor[1][1] + 1.0);
        Self { tensor, correlation, mismatch }
    }
}

/// Gauss-Jordan elimination for the first `free` unknowns of normal equations; the rest are 0.
fn solve(mut equations: [[f32; 7]; 6], free: usize, damping: f32) -> Change {
    for (term, equation) in equations.iter_mut().enumerate() {
        equation[term] += damping;
    }
    for term in 0..free {
        let pivot = equations[term].map(|entry| entry / equations[term][term]);
        for equation in &mut equations {
            let factor = equation[term];
            equation.iter_mut().zip(pivot).for_each(|(entry, by)| *entry -= factor * by);
        }
        equations[term] = pivot;
    }
    std::array::from_fn(|term| if term < free { equations[term][6] } else { 0.0 })
}
