//! Refines a rough period along one axis, by folding the edges at each nearby pitch.

use std::ops::Range;

use crate::edges::{BAND, Edges, band_pass};
use crate::numeric::{best_by, quantile};
use crate::periods::{Period, vertex};

/// The bins that a profile is folded into.
const BINS: usize = 32;

/// What the edges say of a lattice along one axis.
pub struct Axis {
    pub pitch: f32,
    /// The pixel from which cells are counted. It need not lie on a boundary.
    pub origin: f32,
    pub symmetry: Symmetry,
    /// How often the edges seem to repeat within one pitch.
    pub repeats: usize,
    /// The first cell of the region, and the first one after it.
    pub cells: [i32; 2],
}

impl Axis {
    /// Epoch folding: the pitch is the one at which the edges pile up most sharply.
    pub fn fit(edges: &Edges, period: &Period, rough_pitch: [f32; 2], axis: usize) -> Self {
        let scaled = |span: &Range<f32>, unit: f32, margin: f32| {
            ((span.start - margin) / unit) as usize..((span.end + margin) / unit) as usize
        };
        let rough = rough_pitch[axis] / edges.scale;
        let span = scaled(&period.region[axis], edges.scale, rough_pitch[axis] / 4.0);
        let span = span.start.min(edges.axes[axis].len)..span.end.min(edges.axes[axis].len);
        // Each quarter of a cell's height has a profile of its own, since over the whole height the
        // edges of a diamond or a disc would add up to much the same everywhere.
        let mut profiles = vec![vec![0.0; span.len()]; 4];
        let band_size = edges.scale * BAND as f32;
        let bands = scaled(&period.region[1 - axis], band_size, 0.0);
        for (index, band) in edges.axes[axis].iter().enumerate().take(bands.end).skip(bands.start) {
            let quarter = (4.0 * index as f32 * band_size / rough_pitch[1 - axis]) as usize % 4;
            profiles[quarter]
                .iter_mut()
                .zip(&band[span.clone()])
                .for_each(|(sum, value)| *sum += value);
        }
        for profile in &mut profiles {
            *profile = band_pass(profile, (rough / 4.0) as usize);
            // A frame's long lines would otherwise outweigh the cells.
            let limit = quantile(profile.iter().map(|value| value.abs()), 0.97);
            profile.iter_mut().for_each(|value| *value = value.min(limit).max(-limit));
        }

        // A step moves the region's far end by a pixel.
        let step = 1.0 / span.len().max(1) as f32;
        let steps = (0.03 / step) as i32 + 1;
        let pitch_at = |steps: f32| rough * (1.0 + steps * step);
        let sharpness = |steps: i32| -> f32 {
            let bins = profiles.iter().flat_map(|profile| fold(profile, pitch_at(steps as f32)));
            bins.map(|sum| sum * sum).sum()
        };
        let (best, peak) = best_by(-steps..=steps, |&steps| sharpness(steps)).unwrap_or_default();
        let pitch = if period.is_exact {
            rough
        } else {
            pitch_at(best as f32 + vertex(sharpness(best - 1), peak, sharpness(best + 1)))
        };

        let symmetry = Symmetry::of(&profiles, pitch);
        let energy = |pitch: f32| -> f32 {
            profiles.iter().flat_map(|profile| fold(profile, pitch)).map(|sum| sum * sum).sum()
        };
        // Folding at a fraction of the pitch loses little only if the edges repeat that often.
        let keeps_energy = |parts: &usize| energy(pitch / *parts as f32) > 0.7 * peak * 1.0;
        let repeats =
            [4, 3, 2].into_iter().find(keeps_energy).filter(|_| !period.is_exact).unwrap_or(1);
        let (origin, pitch) = (span.start as f32 * edges.scale, pitch * edges.scale);
        let Range { start, end } = period.region[axis];
        let [first, last] = [start, end].map(|at| ((at - origin) / pitch).round() as i32);
        Self { pitch, origin, symmetry, repeats, cells: [first, last.max(first + 1)] }
    }
}

/// How nearly periodic profiles are their own mirror image about each point of their period.
pub struct Symmetry([f32; BINS]);

impl Symmetry {
    pub fn of(profiles: &[Vec<f32>], period: f32) -> Self {
        let folded: Vec<_> = profiles.iter().map(|profile| fold(profile, period)).collect();
        let energy: f32 = folded.iter().flatten().map(|sum| sum * sum).sum();
        Self(std::array::from_fn(|sum| {
            let products = |bins: &[f32; BINS]| -> f32 {
                (0..BINS).map(|bin| bins[bin] * bins[(sum + BINS - bin) % BINS]).sum()
            };
            folded.iter().map(products).sum::<f32>() / (energy + f32::EPSILON)
        }))
    }

    /// From -1 to 1, at a share of the period. It is the same half a period further on.
    pub fn at(&self, share: f32) -> f32 {
        self.0[((share * (2 * BINS) as f32).round() as i32).rem_euclid(BINS as i32) as usize]
    }
}

/// Adds up the values by their place within a period. Bin 0 is centred on the period's start.
fn fold(profile: &[f32], period: f32) -> [f32; BINS] {
    let mut bins = [0.0; BINS];
    // A value that is wider than a bin is spread over several.
    let parts = (BINS as f32 / period).ceil() as usize;
    let step = BINS as f32 / period / parts as f32;
    let mut at = step / 2.0;
    for value in profile.iter().map(|value| value / parts as f32) {
        for _ in 0..parts {
            let bin = at as usize;
            let share = at - bin as f32;
            bins[bin % BINS] += value * (1.0 - share);
            bins[(bin + 1) % BINS] += value * share;
            at += step;
            if at >= BINS as f32 {
                at -= BINS as f32;
            }
        }
    }
    bins
}
