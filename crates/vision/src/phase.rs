//! Finds where the cells of a lattice of known pitch begin, and how well they then repeat.

use std::ops::Range;

use crate::lattice::{Block, Lattice, Place};
use crate::numeric::{best_by, mean_difference, quantile, ramp};
use crate::pyramid::Pyramid;
use crate::raster::{Patch, Raster, difference};

/// The samples along a cell's side.
const SIDE: usize = 8;

/// A boundary is placed to within one of this many steps across a cell.
const STEPS: usize = 64;

/// A coarse view of some cells, which can be cut at any boundaries.
pub struct Thumbnails<'a> {
    lattice: Lattice,
    block: Block,
    raster: Raster,
    /// How well the edges repeat at a cell of a lattice, from 0 to 1.
    strength: &'a dyn Fn(&Lattice, Place) -> f32,
}

impl<'a> Thumbnails<'a> {
    pub fn new(
        pyramid: &Pyramid,
        lattice: Lattice,
        block: Block,
        strength: &'a dyn Fn(&Lattice, Place) -> f32,
    ) -> Self {
        let with_margin = Block { right: block.right + 1, bottom: block.bottom + 1, ..block };
        Self { lattice, block, raster: Raster::new(pyramid, &lattice, with_margin, SIDE), strength }
    }

    /// The shares of a cell, across and down, by which to shift the lattice: the best, and then
    /// any that come close. `prior` adds what else
    /// speaks for a share along an axis, which settles where in a wide gap the boundary goes.
    pub fn boundaries(&self, prior: impl Fn(usize, f32) -> f32) -> Vec<[f32; 2]> {
        let steadiness = self.steadiness();
        let best = |axis: usize, redundancy: [f32; SIDE]| {
            let unit = redundancy.iter().copied().fold(0.3, f32::max).min(1.5);
            let at = |sample: usize| {
                redundancy[sample % SIDE] / unit + 0.5 * steadiness[axis][sample % SIDE]
            };
            let smoothed =
                |sample| (at(sample + SIDE - 1) + 4.0 * at(sample) + at(sample + 1)) / 6.0;
            let merit = |&share: &f32| {
                let (sample, rest) =
                    ((share * SIDE as f32) as usize, (share * SIDE as f32).fract());
                smoothed(sample) * (1.0 - rest)
                    + smoothed(sample + 1) * rest
                    + 1.0 * prior(axis, share)
            };
            let shares = (0..STEPS).map(|step| step as f32 / STEPS as f32);
            let (best, most) = best_by(shares.clone(), merit).unwrap_or_default();
            let is_far = |share: &f32| (0.2..0.8).contains(&(share - best).abs());
            let second =
                best_by(shares.filter(is_far), merit).filter(|second| second.1 > most - 0.3);
            (best, second.map(|second| second.0))
        };
        // Until the rows are known, half a cell's height is compared: one half lies within a row.
        let by_halves = |x| {
            let [upper, lower] =
                [0..SIDE / 2, SIDE / 2..SIDE].map(|rows| redundancy(&self.cut([x, 0], rows)));
            upper.max(lower)
        };
        let (right, other_right) = best(0, std::array::from_fn(by_halves));
        let below = |right: f32| {
            best(1, std::array::from_fn(|y| redundancy(&self.cut([to_samples(right), y], 0..SIDE))))
        };
        let (down, other_down) = below(right);
        let others = [
            other_down.map(|down| [right, down]),
            other_right.map(|right| [right, below(right).0]),
        ];
        [[right, down]].into_iter().chain(others.into_iter().flatten()).collect()
    }

    /// About how many of the cells, so shifted, repeat as those of a board do.
    pub fn repetition(&self, shift: [f32; 2]) -> f32 {
        repetition(&self.cut(shift.map(to_samples), 0..SIDE))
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
    /// which share the colour of a chequered ground.
    fn steadiness(&self) -> [[f32; SIDE]; 2] {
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
            let most = changes.iter().copied().fold(f32::EPSILON, f32::max);
            std::array::from_fn(|at| {
                1.0 - (changes[at] + changes[(at + SIDE - 1) % SIDE]) / (2.0 * most)
            })
        })
    }
}

fn to_samples(share: f32) -> usize {
    (share * SIDE as f32).round() as usize % SIDE
}

struct Thumbnail {
    place: Place,
    /// How surely the cell lies in the repeating region.
    weight: f32,
    /// The strength of its edges, across and down.
    inks: [f32; 2],
    colours: [u8; 3 * SIDE * SIDE],
}

impl Thumbnail {
    /// Rows other than these are left black.
    fn new(patch: Patch, rows: Range<usize>, place: Place, weight: f32) -> Self {
        let (mut colours, mut inks) = ([0; 3 * SIDE * SIDE], [0.0; 2]);
        for (x, y) in rows.flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            colours[3 * (y * SIDE + x)..][..3]
                .copy_from_slice(&patch.colour(x, y).map(|channel| channel as u8));
            inks.iter_mut().zip(patch.edge(x, y)).for_each(|(ink, edge)| *ink += edge.abs());
        }
        Self { place, weight, inks, colours }
    }

    fn ink(&self) -> f32 {
        self.inks[0] + self.inks[1]
    }

    fn corner_ink(&self) -> f32 {
        self.inks[0].min(self.inks[1])
    }
}

/// Each two cells that look alike, and how much, from 0 to 1.
fn twins(cells: &[Thumbnail]) -> Vec<(usize, usize, f32)> {
    let mut pairs = Vec::with_capacity(cells.len() * cells.len() / 2);
    let (mut total, mut spread) = (f32::EPSILON, 0.0);
    for (i, a) in cells.iter().enumerate() {
        for (j, b) in cells[..i].iter().enumerate() {
            let distance = mean_difference(&a.colours, &b.colours);
            total += a.weight * b.weight;
            spread += a.weight * b.weight * distance;
            pairs.push((i, j, distance));
        }
    }
    let tolerance = 0.4 * spread / total + 1.5;
    pairs.retain_mut(|(i, j, distance)| {
        // Nor may twins differ much more than a cell does from itself, shifted a little.
        let ink = (cells[*i].ink() + cells[*j].ink()) / (2 * SIDE * SIDE) as f32;
        let tolerance = tolerance.min(0.5 * ink + 1.5);
        *distance = 1.0 - *distance / tolerance;
        *distance > 0.0
    });
    pairs
}

/// The mean logarithm of how often a cell's look occurs, weighted by its edges. It is highest where
/// the cells are cut between tiles, since a cell that straddles two tiles has far fewer twins.
fn redundancy(cells: &[Thumbnail]) -> f32 {
    // Both rough and exact twins are counted: a see-through tile has only the former, and similar
    // kinds are told apart only by the latter.
    let mut counts = vec![[1.0; 2]; cells.len()];
    for (i, j, likeness) in twins(cells) {
        for cell in [i, j] {
            counts[cell][0] += ramp(likeness, 0.0, 0.7);
            counts[cell][1] += ramp(likeness, 0.6, 0.9);
        }
    }
    let weights = cells.iter().map(|cell| cell.weight * cell.ink());
    let sum: f32 = weights
        .clone()
        .zip(counts)
        .map(|(weight, count)| weight * f32::ln(count[0] * count[1] * count[1]) / 3.0)
        .sum();
    sum / (weights.sum::<f32>() + f32::EPSILON)
}

/// About how many of the cells repeat as those of a board do.
///
/// Cells that straddle two tiles, or hold four, have few twins. Cells that are halves of tiles
/// have twins only an even number of cells away. The cells of a wallpaper are all twins.
fn repetition(cells: &[Thumbnail]) -> f32 {
    let weight = |i: usize, j: usize| cells[i].weight * cells[j].weight;
    let pairs = twins(cells);
    let is_two_apart = |i: usize, j: usize| {
        matches!(
            [0, 1].map(|axis| (cells[i].place[axis] - cells[j].place[axis]).abs()),
            [2, 0] | [0, 2]
        )
    };
    let two_apart = (0..cells.len())
        .flat_map(|i| (0..i).map(move |j| (i, j)))
        .filter(|&(i, j)| is_two_apart(i, j));
    let alike =
        pairs.iter().filter(|pair| is_two_apart(pair.0, pair.1)).map(|&(i, j, _)| weight(i, j));
    let regularity =
        alike.sum::<f32>() / (two_apart.map(|(i, j)| weight(i, j)).sum::<f32>() + 0.01);

    // Only a cell with edges both ways tells anything: the others are also twins off the lattice.
    let usual = quantile(cells.iter().map(Thumbnail::corner_ink), 0.85);
    let worth: Vec<f32> = cells
        .iter()
        .map(|cell| cell.weight * ramp(cell.corner_ink(), 0.05 * usual, 0.4 * usual + 1.0))
        .collect();
    let mut twins = vec![0.0; cells.len()];
    // The twins that lie a number of cells apart that each divisor does not divide, along each axis.
    const DIVISORS: [i32; 4] = [2, 3, 5, 7];
    let (mut all, mut indivisible) = (f32::EPSILON, [[0.0; DIVISORS.len()]; 2]);
    for (i, j, likeness) in pairs {
        let likeness = ramp(likeness, 0.0, 0.7);
        twins[i] += likeness * cells[j].weight;
        twins[j] += likeness * cells[i].weight;
        let weight = likeness * worth[i] * worth[j];
        all += weight;
        for (axis, sums) in indivisible.iter_mut().enumerate() {
            let apart = cells[i].place[axis] - cells[j].place[axis];
            for (sum, divisor) in sums.iter_mut().zip(DIVISORS) {
                if apart % divisor != 0 {
                    *sum += weight * divisor as f32 / (divisor - 1) as f32;
                }
            }
        }
    }
    let least = indivisible.into_iter().flatten().fold(f32::MAX, f32::min);
    let wholeness = 0.12 + 0.88 * ramp(least / all, 0.15, 0.7);
    let variety = 0.25 + 0.75 * ramp(regularity, 0.9, 0.7);
    let boldness = 0.2 + 0.8 * ramp(usual / (SIDE * SIDE) as f32, 0.5, 6.0);
    let repeats =
        |(worth, twins): (&f32, &f32)| worth * twins.min(1.0) * (1.0 + 0.3 * twins.ln_1p());
    worth.iter().zip(&twins).map(repeats).sum::<f32>() * wholeness * variety * boldness
}
