//! How different each two cells look, measured in several ways.

use crate::lattice::Place;
use crate::numeric::{
    average, best_by, dot, larger, median, normalised, quantile, ramp, smaller, sum_pairs,
};
use crate::raster::{Colour, Patch, Raster, SIDE, brightness, difference, mean, square};

/// What a measure overlooks, besides a slight shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Plain,
    /// A different ground under the tiles, such as a chequered one.
    AnyGround,
    /// Brighter or dimmer light, as in a photograph.
    AnyLight,
    /// All but the colour in the middle and how far it reaches, as for plain icons over a picture.
    Silhouette,
}

impl Measure {
    const ALL: [Self; 4] = [Self::Plain, Self::AnyGround, Self::AnyLight, Self::Silhouette];
}

/// A symmetric matrix.
pub struct Distances {
    len: usize,
    values: Vec<f32>,
}

impl Distances {
    pub fn new(len: usize, mut distance: impl FnMut(usize, usize) -> f32) -> Self {
        let mut values = vec![0.0; len * len];
        for i in 0..len {
            for j in 0..i {
                values[i * len + j] = distance(i, j);
                values[j * len + i] = values[i * len + j];
            }
        }
        Self { len, values }
    }

    /// The distances between some of the items.
    pub fn among(&self, items: &[usize]) -> Self {
        Self::new(items.len(), |i, j| self.row(items[i])[items[j]])
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn row(&self, i: usize) -> &[f32] {
        &self.values[i * self.len..][..self.len]
    }

    /// The distance between two cells that have nothing to do with each other.
    pub fn typical(&self) -> f32 {
        let step = self.len / 40 + 1;
        let rows = (0..self.len).step_by(step).flat_map(|i| self.row(i).iter().copied());
        quantile(rows, 0.75)
    }
}

/// The samples of brightness, and then those of each of two hues, at half the resolution.
const LUMA: usize = SIDE * SIDE;
const CHROMA: usize = LUMA / 4;
const LEN: usize = LUMA + 2 * CHROMA;

type Vector = [f32; LEN];

/// A sample of hue stands for four, and hue tells more of a tile's kind than brightness does.
const CHROMA_WEIGHT: f32 = 2.5;

fn to_opponent(colour: Colour) -> Colour {
    let [red, green, blue] = colour;
    [
        brightness(colour),
        0.6 * CHROMA_WEIGHT * (red - green),
        0.5 * CHROMA_WEIGHT * (blue - (red + green) / 2.0),
    ]
}

fn vector(colour_at: impl Fn(usize, usize) -> Colour) -> Vector {
    let mut vector = [0.0; LEN];
    for (x, y) in square(0) {
        let [luma, first, second] = to_opponent(colour_at(x, y));
        let coarse = y / 2 * (SIDE / 2) + x / 2;
        vector[y * SIDE + x] = luma;
        vector[LUMA + coarse] += first / 4.0;
        vector[LUMA + CHROMA + coarse] += second / 4.0;
    }
    vector
}

/// A cell's samples, each times its weight.
struct Look {
    samples: Vector,
    /// How they change as the cell shifts across, and down.
    gradients: [Vector; 2],
    /// The sums of the squares of those.
    steepness: [f32; 2],
    /// The colour in its corners, as brightness and hues.
    ground: Colour,
    brightness: f32,
    middle: Colour,
    /// How far each sample has the colour of the middle, from 0 to 1.
    silhouette: Vec<f32>,
    /// Its edges as a unit vector, which a tint does not change.
    edges: Vec<f32>,
}

/// The looks of some cells.
pub struct Looks {
    pub places: Vec<Place>,
    looks: Vec<Look>,
    pub distances: [(Measure, Distances); 4],
}

impl Looks {
    pub fn new(raster: &Raster, places: Vec<Place>) -> Self {
        let patches: Vec<Patch> = places.iter().map(|&place| raster.cell(place)).collect();
        let vectors: Vec<_> =
            patches.iter().map(|patch| vector(|x, y| patch.colour(x, y))).collect();
        let weights = weights(&vectors);
        let weighted =
            |vector: &Vector| -> Vector { std::array::from_fn(|i| vector[i] * weights.plain[i]) };
        let look = |(patch, samples): (&Patch, &Vector)| {
            let gradients = [0, 1].map(|axis| weighted(&vector(|x, y| patch.gradient(x, y)[axis])));
            let corners = [(1, 1), (SIDE - 2, 1), (1, SIDE - 2), (SIDE - 2, SIDE - 2)];
            let edges = square(2).flat_map(|(x, y)| patch.edge(x, y));
            Look {
                samples: weighted(samples),
                steepness: gradients.each_ref().map(|gradient| dot(gradient, gradient)),
                gradients,
                ground: to_opponent(mean(corners.into_iter().map(|(x, y)| patch.colour(x, y)))),
                brightness: brightness(patch.mean(2)),
                middle: patch.mean(7),
                silhouette: square(2)
                    .map(|(x, y)| ramp(difference(patch.colour(x, y), patch.mean(7)), 70.0, 10.0))
                    .collect(),
                edges: normalised(edges.collect(), 0.5),
            }
        };
        let looks: Vec<Look> = patches.iter().zip(&vectors).map(look).collect();
        let row =
            |i: usize| looks[..i].iter().map(|other| looks[i].distances(other, &weights)).collect();
        let rows: Vec<Vec<_>> = (0..looks.len()).map(row).collect();
        let distances = Measure::ALL.map(|measure| {
            (measure, Distances::new(looks.len(), |i, j| rows[i][j][measure as usize]))
        });
        Self { places, looks, distances }
    }

    /// The correlation of two cells' edges.
    pub fn resemblance(&self, i: usize, j: usize) -> f32 {
        dot(&self.looks[i].edges, &self.looks[j].edges)
    }
}

impl Look {
    /// By each of [`Measure::ALL`].
    fn distances(&self, other: &Self, weights: &Weights) -> [f32; 4] {
        let (a, b) = (self, other);
        // Simard's tangent distance: what a shift of under a sample explains is taken away.
        let mut plain: Vector = std::array::from_fn(|i| a.samples[i] - b.samples[i]);
        let [across, down] = [0, 1].map(|axis| {
            let pull = dot(&plain, &a.gradients[axis]) + dot(&plain, &b.gradients[axis]);
            (pull / (a.steepness[axis] + b.steepness[axis] + 1.0)).clamp(-0.8, 0.8) / 2.0
        });
        for (i, change) in plain.iter_mut().enumerate() {
            *change -= across * (a.gradients[0][i] + b.gradients[0][i])
                + down * (a.gradients[1][i] + b.gradients[1][i]);
        }

        // A sample may show any share of the ground, and so of the difference between the grounds.
        let mut any_ground: Vector = std::array::from_fn(|i| plain[i] * weights.restoring[i]);
        for (channel, span) in
            [0..LUMA, LUMA..LUMA + CHROMA, LUMA + CHROMA..LEN].into_iter().enumerate()
        {
            let grounds = a.ground[channel] - b.ground[channel];
            let (low, high) = (grounds.min(0.0), grounds.max(0.0));
            for (change, weight) in
                any_ground[span.clone()].iter_mut().zip(&weights.any_ground[span])
            {
                *change -= 0.9 * larger(smaller(*change, high * weight), low * weight);
            }
        }

        let gain = ((a.brightness + 10.0) / (b.brightness + 10.0)).clamp(0.7, 1.0 / 0.7).sqrt();
        let (dim, brighten) = (1.0 / gain - 1.0, gain - 1.0);
        let any_light =
            std::array::from_fn(|i| plain[i] + dim * a.samples[i] - brighten * b.samples[i]);
        let silhouette = (sum_pairs(&a.silhouette, &b.silhouette, |a, b| (a - b) * (a - b))
            / a.silhouette.len() as f32)
            .sqrt();
        [
            norm(&plain),
            norm(&any_ground),
            norm(&any_light),
            150.0 * silhouette + 0.3 * difference(a.middle, b.middle),
        ]
    }
}

/// The 4-norm, in which one different stroke outweighs noise all over.
fn norm(change: &Vector) -> f32 {
    (sum_pairs(change, change, |a, b| (a * b) * (a * b)) / LEN as f32).sqrt().sqrt()
}

/// How much each sample counts.
struct Weights {
    /// Little at the rim, and little where even twins differ, as they do where the ground shows.
    plain: Vector,
    /// Where the ground is accounted for, the latter matters less, and outlines can count.
    any_ground: Vector,
    /// The factors that turn the one into the other.
    restoring: Vector,
}

fn weights(vectors: &[Vector]) -> Weights {
    let taper = |at: f32| ((at.min(SIDE as f32 - at) - 0.8) / 2.2).clamp(0.0, 1.0);
    let place = |index: usize| match index.checked_sub(LUMA) {
        None => [index % SIDE, index / SIDE].map(|at| at as f32 + 0.5),
        Some(index) => {
            [index % (SIDE / 2), index % CHROMA / (SIDE / 2)].map(|at| 2.0 * at as f32 + 1.0)
        }
    };
    let window: Vector = std::array::from_fn(|index| place(index).map(taper).iter().product());
    let tapered: Vec<Vector> =
        vectors.iter().map(|v| std::array::from_fn(|i| v[i] * window[i] * window[i])).collect();
    let twin = |i: usize| {
        let others = (0..vectors.len()).filter(|&j| j != i);
        let nearest =
            best_by(others, |&j| -sum_pairs(&tapered[i], &tapered[j], |a, b| (a - b).abs()));
        nearest.map(|(j, _)| (i, j))
    };
    let twins: Vec<_> =
        (0..vectors.len()).step_by(vectors.len() / 80 + 1).filter_map(twin).collect();
    let noise: Vector = std::array::from_fn(|index| {
        average(twins.iter().map(|&(i, j)| (vectors[i][index] - vectors[j][index]).abs()))
    });
    let usual = median(square(4).map(|(x, y)| noise[y * SIDE + x])) + 2.0;
    let trust: Vector = std::array::from_fn(|index| {
        let scale = if index < LUMA { 1.0 } else { 1.5 };
        (scale * usual / (noise[index] + 1.0)).min(1.0)
    });
    let kept = 0.3;
    Weights {
        plain: std::array::from_fn(|i| window[i] * trust[i]),
        any_ground: std::array::from_fn(|i| window[i] * trust[i].powf(kept)),
        restoring: trust.map(|trust| trust.powf(kept - 1.0)),
    }
}
