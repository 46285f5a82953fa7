//! The measurements of a cell that tell a tile from the background.
//!
//! The main one compares the distance to its *twin*, the most similar other cell, with the distance
//! to the most similar square that lies half a cell off the lattice.

use std::ops::Range;

use crate::lattice::Place;
use crate::numeric::{average, mean_difference, normalised};
use crate::raster::{Colour, Patch, Raster, SIDE, difference, mean, square};

/// A distance between two signatures that means nothing.
pub const NOISE: f32 = 0.8;

/// A cell's inner part, as 12 × 12 edges along each axis and 6 × 6 colours. The rim is left out,
/// since neighbours and their shadows reach into it.
type Signature = [u8; 400];

pub struct Features<'a> {
    pub place: Place,
    patch: Patch<'a>,
    signature: Signature,
    /// The distance to the most similar other cell.
    to_twin: f32,
    /// The distance to the most similar square that lies half a cell off the lattice.
    pub to_off_lattice: f32,
    /// Its edges with their signs, as a unit vector.
    pub edges: Vec<f32>,
    /// Where its edges are, whatever their signs, as a unit vector.
    pub layout: Vec<f32>,
    /// The mean strength of its edges.
    pub contrast: f32,
    /// The mean strength of the edges in its middle, along the axis where they are weaker.
    pub detail: f32,
    /// The colour in its middle.
    pub middle: Colour,
    /// Whether it has an edge along each of its sides.
    pub is_outlined: bool,
}

impl<'a> Features<'a> {
    /// Measures the raster's cells. `shows` says whether the picture holds the square at a point.
    pub fn of_cells(raster: &'a Raster, shows: impl Fn(f32, f32) -> bool) -> Vec<Self> {
        let mut off_lattice = Vec::new();
        for [column, row] in raster.block.places() {
            for [right, down] in [[1, 0], [0, 1]] {
                let [x, y] = [2 * column + right, 2 * row + down].map(|halves| halves as f32 / 2.0);
                if raster.block.contains([column + right, row + down]) && shows(x, y) {
                    let shift = [right, down].map(|halves| halves as usize * SIDE / 2);
                    off_lattice.push(signature(raster.shifted_cell([column, row], shift)));
                }
            }
        }
        let shown = raster.block.places().filter(|&[column, row]| shows(column as f32, row as f32));
        let mut cells: Vec<_> =
            shown.map(|place| Self::new(place, raster.cell(place), &off_lattice)).collect();
        for i in 0..cells.len() {
            for j in 0..i {
                let distance = cells[i].distance(&cells[j]);
                cells[i].to_twin = cells[i].to_twin.min(distance);
                cells[j].to_twin = cells[j].to_twin.min(distance);
            }
        }
        cells
    }

    fn new(place: Place, patch: Patch<'a>, off_lattice: &[Signature]) -> Self {
        let signature = signature(patch);
        let distances = off_lattice.iter().map(|other| mean_difference(&signature, other));
        let edges: Vec<f32> = square(1).flat_map(|(x, y)| patch.edge(x, y)).collect();
        let contrast = average(edges.iter().map(|edge| edge.abs()));
        let edges: Vec<f32> = edges.into_iter().map(compressed).collect();
        let level = average(edges.iter().map(|edge| edge.abs()));
        let detail = |axis: usize| average(square(5).map(|(x, y)| patch.edge(x, y)[axis].abs()));
        Self {
            place,
            patch,
            signature,
            to_twin: f32::MAX,
            to_off_lattice: distances.fold(100.0, f32::min),
            layout: normalised(edges.iter().map(|edge| edge.abs() - level).collect(), 0.15),
            edges: normalised(edges, 0.15),
            contrast,
            detail: detail(0).min(detail(1)),
            middle: patch.mean(5),
            is_outlined: faintest_side(patch) > 1.0,
        }
    }

    pub fn distance(&self, other: &Self) -> f32 {
        mean_difference(&self.signature, &other.signature)
    }

    /// Its distance from the nearest square off the lattice, divided by its distance from its twin.
    /// That is high for a tile, and about 1 for the background.
    pub fn twin_ratio(&self) -> f32 {
        self.ratio_for(self.to_twin)
    }

    /// The [`twin_ratio`](Self::twin_ratio) that it would have with a twin at this distance.
    pub fn ratio_for(&self, to_twin: f32) -> f32 {
        (self.to_off_lattice + NOISE) / (to_twin + NOISE)
    }

    pub fn is_featureless(&self) -> bool {
        self.contrast < 0.1
    }

    /// Whether most of it has the colour of its middle.
    pub fn is_one_colour(&self) -> bool {
        let agrees = |(x, y)| difference(self.patch.colour(x, y), self.middle) < 20.0;
        average(square(2).map(|at| f32::from(agrees(at)))) > 0.7
    }

    /// The share of its samples that have the colour of the same samples of another cell.
    pub fn shared_face(&self, other: &Self) -> f32 {
        let agrees = |(x, y)| difference(self.patch.colour(x, y), other.patch.colour(x, y)) < 14.0;
        average(square(1).map(|at| f32::from(agrees(at))))
    }
}

fn signature(patch: Patch) -> Signature {
    let mut bytes = [0; 400];
    let (edges, colours) = bytes.split_at_mut(2 * 12 * 12);
    for ((x, y), pair) in square(2).zip(edges.as_chunks_mut().0) {
        *pair = patch.edge(x, y).map(|edge| (128.5 + 6.0 * compressed(edge)) as u8);
    }
    let corners = square(2).filter(|(x, y)| x % 2 == 0 && y % 2 == 0);
    for ((x, y), colour) in corners.zip(colours.as_chunks_mut().0) {
        let four = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        *colour =
            mean(four.into_iter().map(|(x, y)| patch.colour(x, y))).map(|channel| channel as u8);
    }
    bytes
}

/// About the square root, so that faint edges count too.
fn compressed(edge: f32) -> f32 {
    edge / (edge.abs() + 4.0).sqrt()
}

/// The strongest straight edge near each side, at the side where that is weakest.
fn faintest_side(patch: Patch) -> f32 {
    let side = |axis: usize, depths: Range<usize>| {
        let line = |depth: usize| {
            let at = |along| if axis == 0 { (depth, along) } else { (along, depth) };
            average((5..SIDE - 5).map(at).map(|(x, y)| patch.edge(x, y)[axis])).abs()
        };
        depths.map(line).fold(0.0, f32::max)
    };
    (0..2).flat_map(|axis| [side(axis, 0..6), side(axis, SIDE - 6..SIDE)]).fold(f32::MAX, f32::min)
}
