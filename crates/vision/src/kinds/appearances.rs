//! Measures how different each two cells look, as input for sorting them into kinds.
//!
//! No single measure suits every picture, so there are several, each of which ignores something
//! else: see [`Measure`].

use std::array::from_fn;
use std::collections::BTreeSet;
use std::ops::Range;

use super::distances::Distances;
use crate::lattice::Place;
use crate::numeric::{average, best_by, dot, larger, median, normalised, ramp, smaller, sum_pairs};
use crate::raster::{Colour, Patch, Raster, SIDE, brightness, difference, mean, square};

/// A distance between two cells, named for what it ignores. All ignore a slight shift, and all are
/// in levels of brightness from 0 to 255.
#[derive(Clone, Copy)]
pub enum Measure {
    Plain,
    /// A different background under the tiles, such as a chequered one.
    AnyBackground,
    /// Brighter or dimmer light, as in a photograph.
    AnyLight,
    /// All but the colour in the middle and how far it reaches, as for plain icons over a picture.
    Silhouette,
}

impl Measure {
    pub const ALL: [Self; 4] = [Self::Plain, Self::AnyBackground, Self::AnyLight, Self::Silhouette];

    /// What is taken off the score of a grouping by this measure. The more it ignores, the clearer
    /// its kinds must be.
    pub fn cost(self) -> f32 {
        match self {
            Self::Plain => 0.0,
            Self::AnyBackground | Self::AnyLight => 0.5,
            Self::Silhouette => 1.0,
        }
    }
}

/// The samples of brightness, and then those of each of two hues, which have half the resolution.
type Vector = [f32; LEN];

const LUMA: usize = SIDE * SIDE;
const CHROMA: usize = LUMA / 4;
const LEN: usize = LUMA + 2 * CHROMA;
const CHANNELS: [Range<usize>; 3] = [0..LUMA, LUMA..LUMA + CHROMA, LUMA + CHROMA..LEN];

/// The appearance of each of some cells, and the distances between them.
pub struct Appearances {
    /// Sorted.
    places: Vec<Place>,
    appearances: Vec<Appearance>,
    /// For each cell, its distances to those before it, by each of [`Measure::ALL`].
    distances: Vec<Vec<[f32; 4]>>,
}

struct Appearance {
    /// Each is multiplied by its weight.
    samples: Vector,
    /// How those change as the cell shifts across, and down.
    gradients: [Vector; 2],
    /// The sums of the squares of the gradients.
    steepness: [f32; 2],
    /// The brightness and hues in its corners.
    background: Colour,
    brightness: f32,
    middle: Colour,
    /// How far each sample has the colour of the middle, from 0 to 1.
    silhouette: Vec<f32>,
    /// Its edges as a unit vector, which a tint does not change.
    edges: Vec<f32>,
}

/// How much each sample counts.
struct Weights {
    /// Low at a cell's rim, and low where even cells of one kind differ, as they do where the
    /// background shows.
    plain: Vector,
    /// For [`Measure::AnyBackground`]. That allows for the background itself, so these weights fall
    /// less where it shows, and outlines can count.
    any_background: Vector,
    /// `any_background` divided by `plain`.
    conversion: Vector,
}

impl Appearances {
    pub fn new(raster: &Raster, places: impl Iterator<Item = Place>) -> Self {
        let places: Vec<Place> = places.collect::<BTreeSet<_>>().into_iter().collect();
        let patches = || places.iter().map(|&place| raster.cell(place));
        let vectors: Vec<_> = patches().map(|patch| vector(|x, y| patch.colour(x, y))).collect();
        let weights = Weights::learn(&vectors);
        let appearances: Vec<_> = patches()
            .zip(&vectors)
            .map(|(patch, samples)| Appearance::new(patch, samples, &weights))
            .collect();
        let row = |i: usize| {
            appearances[..i].iter().map(|other| appearances[i].distances(other, &weights)).collect()
        };
        Self { distances: (0..appearances.len()).map(row).collect(), places, appearances }
    }

    pub fn distances(&self, places: &[Place], measure: Measure) -> Distances {
        let indices: Vec<usize> = places.iter().map(|&place| self.index(place)).collect();
        Distances::new(places.len(), |i, j| {
            let (a, b) = (indices[i], indices[j]);
            self.distances[a.max(b)][a.min(b)][measure as usize]
        })
    }

    /// The correlation of two cells' edges.
    pub fn resemblance(&self, a: Place, b: Place) -> f32 {
        dot(&self.appearances[self.index(a)].edges, &self.appearances[self.index(b)].edges)
    }

    fn index(&self, place: Place) -> usize {
        self.places.binary_search(&place).expect("only cells that were given are asked for")
    }
}

impl Appearance {
    fn new(patch: Patch, samples: &Vector, weights: &Weights) -> Self {
        let weighted = |vector: &Vector| -> Vector { from_fn(|i| vector[i] * weights.plain[i]) };
        let gradients = [0, 1].map(|axis| weighted(&vector(|x, y| patch.gradient(x, y)[axis])));
        let corners = [(1, 1), (SIDE - 2, 1), (1, SIDE - 2), (SIDE - 2, SIDE - 2)];
        let middle = patch.mean(SIDE / 2 - 1);
        Self {
            samples: weighted(samples),
            steepness: gradients.each_ref().map(|gradient| dot(gradient, gradient)),
            gradients,
            background: brightness_and_hues(mean(
                corners.into_iter().map(|(x, y)| patch.colour(x, y)),
            )),
            brightness: brightness(patch.mean(2)),
            middle,
            silhouette: square(2)
                .map(|(x, y)| ramp(difference(patch.colour(x, y), middle), 70.0, 10.0))
                .collect(),
            edges: normalised(square(2).flat_map(|(x, y)| patch.edge(x, y)).collect(), 0.5),
        }
    }

    /// By each of [`Measure::ALL`].
    fn distances(&self, other: &Self, weights: &Weights) -> [f32; 4] {
        let (a, b) = (self, other);
        let plain = a.difference_once_aligned(b);

        // A sample may show any share of the background, and so of the difference between the
        // backgrounds.
        let mut any_background: Vector = from_fn(|i| plain[i] * weights.conversion[i]);
        for (channel, span) in CHANNELS.into_iter().enumerate() {
            let backgrounds = a.background[channel] - b.background[channel];
            let (low, high) = (backgrounds.min(0.0), backgrounds.max(0.0));
            for (change, weight) in
                any_background[span.clone()].iter_mut().zip(&weights.any_background[span])
            {
                *change -= 0.9 * larger(smaller(*change, high * weight), low * weight);
            }
        }

        let gain = ((a.brightness + 10.0) / (b.brightness + 10.0)).clamp(0.7, 1.0 / 0.7).sqrt();
        let (dim, brighten) = (1.0 / gain - 1.0, gain - 1.0);
        let any_light = from_fn(|i| plain[i] + dim * a.samples[i] - brighten * b.samples[i]);

        let squares = sum_pairs(&a.silhouette, &b.silhouette, |a, b| (a - b) * (a - b));
        let silhouette = 150.0 * (squares / a.silhouette.len() as f32).sqrt()
            + 0.3 * difference(a.middle, b.middle);
        [norm(&plain), norm(&any_background), norm(&any_light), silhouette]
    }

    /// The difference between two cells, without the part that a shift of less than a sample
    /// explains. This is Simard's tangent distance.
    fn difference_once_aligned(&self, other: &Self) -> Vector {
        let (a, b) = (self, other);
        let change: Vector = from_fn(|i| a.samples[i] - b.samples[i]);
        let [across, down] = [0, 1].map(|axis| {
            let along = dot(&change, &a.gradients[axis]) + dot(&change, &b.gradients[axis]);
            (along / (a.steepness[axis] + b.steepness[axis] + 1.0)).clamp(-0.8, 0.8) / 2.0
        });
        let slope = |axis: usize, i: usize| a.gradients[axis][i] + b.gradients[axis][i];
        from_fn(|i| change[i] - across * slope(0, i) - down * slope(1, i))
    }
}

impl Weights {
    /// Finds out which samples are reliable, by comparing some cells with the cell most like each.
    fn learn(vectors: &[Vector]) -> Self {
        let taper = |at: f32| ramp(at.min(SIDE as f32 - at), 0.8, 3.0);
        let window: Vector = from_fn(|index| position(index).map(taper).iter().product());
        let tapered: Vec<Vector> =
            vectors.iter().map(|v| from_fn(|i| v[i] * window[i] * window[i])).collect();
        let with_twin = |i: usize| {
            let others = (0..vectors.len()).filter(|&j| j != i);
            let nearest =
                best_by(others, |&j| -sum_pairs(&tapered[i], &tapered[j], |a, b| (a - b).abs()));
            nearest.map(|(j, _)| (&vectors[i], &vectors[j]))
        };
        let twins: Vec<_> =
            (0..vectors.len()).step_by(vectors.len() / 80 + 1).filter_map(with_twin).collect();
        let noise: Vector = from_fn(|i| average(twins.iter().map(|(a, b)| (a[i] - b[i]).abs())));
        let usual = median(square(4).map(|(x, y)| noise[y * SIDE + x])) + 2.0;
        let trust: Vector =
            from_fn(|i| (if i < LUMA { usual } else { 1.5 * usual } / (noise[i] + 1.0)).min(1.0));
        Self {
            plain: from_fn(|i| window[i] * trust[i]),
            any_background: from_fn(|i| window[i] * trust[i].powf(0.3)),
            conversion: trust.map(|trust| trust.powf(0.3 - 1.0)),
        }
    }
}

/// Hue is magnified, since it tells more of a tile's kind than brightness does.
fn brightness_and_hues(colour: Colour) -> Colour {
    let [red, green, blue] = colour;
    [brightness(colour), 1.5 * (red - green), 1.25 * (blue - (red + green) / 2.0)]
}

fn vector(colour_at: impl Fn(usize, usize) -> Colour) -> Vector {
    let mut vector = [0.0; LEN];
    for (x, y) in square(0) {
        let [luma, first, second] = brightness_and_hues(colour_at(x, y));
        let coarse = y / 2 * (SIDE / 2) + x / 2;
        vector[y * SIDE + x] = luma;
        vector[LUMA + coarse] += first / 4.0;
        vector[LUMA + CHROMA + coarse] += second / 4.0;
    }
    vector
}

/// Where in a cell an entry of a [`Vector`] lies, in samples.
fn position(index: usize) -> [f32; 2] {
    let (index, side) =
        if index < LUMA { (index, SIDE) } else { ((index - LUMA) % CHROMA, SIDE / 2) };
    [index % side, index / side].map(|at| (at as f32 + 0.5) * (SIDE / side) as f32)
}

/// The 4-norm, in which one different stroke outweighs noise all over.
fn norm(change: &Vector) -> f32 {
    (sum_pairs(change, change, |a, b| (a * b) * (a * b)) / LEN as f32).sqrt().sqrt()
}
