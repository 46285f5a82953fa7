//! Reduces cells to thumbnails of 8 × 8 colours, and measures how much those repeat. Two cells that
//! look alike are *twins*.
//!
//! [`redundancy`] compares the ways to cut one lattice into cells, and [`repetition`] compares
//! lattices.

use std::ops::Range;

use crate::lattice::Place;
use crate::numeric::{mean_difference, quantile, ramp, smaller};
use crate::raster::Patch;

/// The samples along a thumbnail's side.
pub const SIDE: usize = 8;

/// A difference in colour that means nothing.
const NOISE: f32 = 1.5;

pub type Colours = [u8; 3 * SIDE * SIDE];

/// A square's colours, which `colour_at` gives by x and y.
pub fn colours(colour_at: impl Fn(usize, usize) -> [f32; 3]) -> Colours {
    let mut bytes = [0; 3 * SIDE * SIDE];
    for (index, colour) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
        *colour = colour_at(index % SIDE, index / SIDE).map(|channel| channel as u8);
    }
    bytes
}

pub struct Thumbnail {
    place: Place,
    /// How surely the cell lies in the repeating region.
    weight: f32,
    /// The mean strength of its edges, across and down.
    contrasts: [f32; 2],
    colours: Colours,
}

/// Two cells that look alike, by their indices.
struct Twins {
    cells: [usize; 2],
    /// From 0 for barely to 1 for exactly.
    likeness: f32,
}

impl Thumbnail {
    /// Rows other than these are left black.
    pub fn new(patch: Patch, rows: Range<usize>, place: Place, weight: f32) -> Self {
        let mut contrasts = [0.0; 2];
        for (x, y) in rows.clone().flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            for (contrast, edge) in contrasts.iter_mut().zip(patch.edge(x, y)) {
                *contrast += edge.abs() / (SIDE * SIDE) as f32;
            }
        }
        let colours = colours(|x, y| if rows.contains(&y) { patch.colour(x, y) } else { [0.0; 3] });
        Self { place, weight, contrasts, colours }
    }

    fn contrast(&self) -> f32 {
        self.contrasts[0] + self.contrasts[1]
    }

    /// The contrast along the axis that has less, which is 0 for a straight line.
    fn contrast_both_ways(&self) -> f32 {
        self.contrasts[0].min(self.contrasts[1])
    }
}

/// The cells that differ much less than two at random do, and little more than a cell does from
/// itself when it is shifted slightly.
fn twins(cells: &[Thumbnail]) -> Vec<Twins> {
    let mut distances = Vec::with_capacity(cells.len() * cells.len() / 2);
    let (mut total, mut spread) = (f32::EPSILON, 0.0);
    for (i, a) in cells.iter().enumerate() {
        for (j, b) in cells[..i].iter().enumerate() {
            let distance = mean_difference(&a.colours, &b.colours);
            total += a.weight * b.weight;
            spread += a.weight * b.weight * distance;
            distances.push((i, j, distance));
        }
    }
    let most = 0.4 * spread / total;
    let as_twins = |(i, j, distance): (usize, usize, f32)| {
        let tolerance = smaller(most, (cells[i].contrast() + cells[j].contrast()) / 4.0) + NOISE;
        (distance < tolerance)
            .then(|| Twins { cells: [i, j], likeness: 1.0 - distance / tolerance })
    };
    distances.into_iter().filter_map(as_twins).collect()
}

/// The mean logarithm of how often a cell's look occurs, weighted by its edges. It is highest where
/// the cells are cut between tiles, since a cell that straddles two tiles has far fewer twins.
pub fn redundancy(cells: &[Thumbnail]) -> f32 {
    // A see-through tile has only rough twins, and similar kinds are told apart only by exact ones.
    let mut counts = vec![[1.0; 2]; cells.len()];
    for Twins { cells, likeness } in twins(cells) {
        for cell in cells {
            counts[cell][0] += ramp(likeness, 0.0, 0.7);
            counts[cell][1] += ramp(likeness, 0.6, 0.9);
        }
    }
    let weights = cells.iter().map(|cell| cell.weight * cell.contrast());
    let logarithms = counts.iter().map(|[rough, exact]| (rough.ln() + 2.0 * exact.ln()) / 3.0);
    let sum: f32 =
        weights.clone().zip(logarithms).map(|(weight, logarithm)| weight * logarithm).sum();
    sum / (weights.sum::<f32>() + f32::EPSILON)
}

/// About how many of the cells repeat as those of a board do: boldly, and in no regular order.
pub fn repetition(cells: &[Thumbnail]) -> f32 {
    let mut twins = twins(cells);
    twins.iter_mut().for_each(|twins| twins.likeness = ramp(twins.likeness, 0.0, 0.7));
    // Only a cell with edges both ways tells anything: the others have twins off the lattice too.
    let usual = quantile(cells.iter().map(Thumbnail::contrast_both_ways), 0.85);
    let worth = |cell: &Thumbnail| {
        cell.weight * ramp(cell.contrast_both_ways(), 0.05 * usual, 0.4 * usual + 0.02)
    };
    let worths: Vec<f32> = cells.iter().map(worth).collect();
    let mut counts = vec![0.0; cells.len()];
    for &Twins { cells: [i, j], likeness } in &twins {
        counts[i] += likeness * cells[j].weight;
        counts[j] += likeness * cells[i].weight;
    }
    let repeats =
        |(worth, count): (&f32, f32)| worth * count.min(1.0) * (1.0 + 0.3 * count.ln_1p());
    worths.iter().zip(counts).map(repeats).sum::<f32>()
        * (0.12 + 0.88 * ramp(wholeness(cells, &worths, &twins), 0.15, 0.7))
        * (0.25 + 0.75 * ramp(regularity(cells, &twins), 0.9, 0.7))
        * (0.2 + 0.8 * ramp(usual, 0.5, 6.0))
}

/// About 1 if the cells are whole tiles, and about 0 if they are parts of tiles: halves have twins
/// only an even number of cells away, thirds only a multiple of three, and so on.
fn wholeness(cells: &[Thumbnail], worths: &[f32], twins: &[Twins]) -> f32 {
    let weight = |twins: &Twins| twins.likeness * worths[twins.cells[0]] * worths[twins.cells[1]];
    let total = twins.iter().map(weight).sum::<f32>() + f32::EPSILON;
    let share_of_expected = |axis: usize, parts: i32| {
        let apart =
            |twins: &Twins| cells[twins.cells[0]].place[axis] - cells[twins.cells[1]].place[axis];
        let found: f32 = twins.iter().filter(|twins| apart(twins) % parts != 0).map(weight).sum();
        found / total * parts as f32 / (parts - 1) as f32
    };
    (0..2)
        .flat_map(|axis| [2, 3, 5, 7].map(|parts| share_of_expected(axis, parts)))
        .fold(f32::MAX, f32::min)
}

/// The share of cells two apart that are twins. In a wallpaper, all are.
fn regularity(cells: &[Thumbnail], twins: &[Twins]) -> f32 {
    let weight = |[i, j]: [usize; 2]| {
        let apart = [0, 1].map(|axis| (cells[i].place[axis] - cells[j].place[axis]).abs());
        if matches!(apart, [2, 0] | [0, 2]) { cells[i].weight * cells[j].weight } else { 0.0 }
    };
    let all: f32 = (0..cells.len()).flat_map(|i| (0..i).map(move |j| weight([i, j]))).sum();
    twins.iter().map(|twins| weight(twins.cells)).sum::<f32>() / (all + 0.01)
}
