//! Refines a rough cell size, or *pitch*, along one axis, by epoch folding.
//!
//! A *profile* is the strength of the picture's edges at each pixel along the axis. *Folding* it
//! adds up the values that lie a whole number of pitches apart. At the right pitch the edges of all
//! cells fall in the same bins, and the result is sharpest.

use std::ops::Range;

use super::edges::{BAND, Edges, band_pass};
use super::period::{Period, is_plausible};
use crate::numeric::{best_by, parabola_peak, quantile};

/// The bins that a profile is folded into.
const BINS: usize = 32;

/// What the edges say of a lattice along one axis.
pub struct Axis {
    pub pitch: f32,
    /// The pixel from which cells are counted. It need not lie on a boundary.
    pub origin: f32,
    pub symmetry: Symmetry,
    /// How often the edges seem to repeat within one pitch.
    repeats: usize,
    /// The first cell of the region, and the first one after it.
    pub cells: [i32; 2],
}

impl Axis {
    /// Both axes at the period's pitch. Edges that repeat every cell also do every two or three, and
    /// that may have been found instead, so any likely fraction of the pitch comes first.
    pub fn fit_both(scales: &[Edges], period: &Period) -> impl Iterator<Item = [Self; 2]> {
        let shortest = period.pitch[0].min(period.pitch[1]);
        let edges =
            scales.iter().rfind(|edges| shortest >= 48.0 * edges.scale).unwrap_or(&scales[0]);
        let fit = |pitch| [0, 1].map(|axis| Self::fit(edges, period, pitch, axis));
        let whole = fit(period.pitch);
        let fraction = whole.each_ref().map(|axis| axis.pitch / axis.repeats as f32);
        let is_likely = whole.iter().any(|axis| axis.repeats > 1) && is_plausible(fraction);
        is_likely.then(|| fit(fraction)).into_iter().chain([whole])
    }

    /// Epoch folding: the pitch is the one at which the edges pile up most sharply.
    fn fit(edges: &Edges, period: &Period, rough_pitch: [f32; 2], axis: usize) -> Self {
        let (start, profiles) = profiles(edges, &period.region, rough_pitch, axis);
        let sharpness = |pitch: f32| -> f32 {
            profiles.iter().flat_map(|profile| fold(profile, pitch)).map(|sum| sum * sum).sum()
        };
        let (mut pitch, mut repeats) = (rough_pitch[axis] / edges.scale, 1);
        if !period.is_exact {
            // A step moves the region's far end by a pixel.
            let step = pitch / profiles[0].len().max(1) as f32;
            let reach = (0.03 * pitch / step) as i32 + 1;
            let at = |steps: i32| sharpness(pitch + steps as f32 * step);
            let (best, peak) = best_by(-reach..=reach, |&steps| at(steps)).unwrap_or_default();
            pitch += (best as f32 + parabola_peak(at(best - 1), peak, at(best + 1))) * step;
            // Folding at a fraction of the pitch loses little only if the edges repeat that often.
            let stays_sharp = |&parts: &usize| sharpness(pitch / parts as f32) > 0.7 * peak;
            repeats = [4, 3, 2].into_iter().find(stays_sharp).unwrap_or(1);
        }
        let symmetry = Symmetry::of(&profiles, pitch);
        let (origin, pitch) = (start as f32 * edges.scale, pitch * edges.scale);
        let Range { start, end } = period.region[axis];
        let [first, last] = [start, end].map(|at| ((at - origin) / pitch).round() as i32);
        Self { pitch, origin, symmetry, repeats, cells: [first, last.max(first + 1)] }
    }
}

/// The region's edges along an axis, and where on the axis they start. Each quarter of a cell's
/// height has a profile of its own, since over the whole height the edges of a diamond or a disc
/// would add up to much the same everywhere.
fn profiles(
    edges: &Edges,
    region: &[Range<f32>; 2],
    pitch: [f32; 2],
    axis: usize,
) -> (usize, [Vec<f32>; 4]) {
    let (bands, margin) = (&edges.axes[axis], pitch[axis] / 4.0);
    let ends = [region[axis].start - margin, region[axis].end + margin];
    let [start, end] = ends.map(|pixel| ((pixel / edges.scale) as usize).min(bands.len));
    let band_size = edges.scale * BAND as f32;
    let [first, last] =
        [region[1 - axis].start, region[1 - axis].end].map(|pixel| (pixel / band_size) as usize);
    let mut profiles = [(); 4].map(|()| vec![0.0; end - start]);
    for (index, band) in bands.iter().enumerate().take(last).skip(first) {
        let quarter = (4.0 * index as f32 * band_size / pitch[1 - axis]) as usize % 4;
        profiles[quarter].iter_mut().zip(&band[start..end]).for_each(|(sum, value)| *sum += value);
    }
    let filtered = |profile: Vec<f32>| {
        let profile = band_pass(&profile, (margin / edges.scale) as usize);
        // A frame's long lines would otherwise outweigh the cells.
        let limit = quantile(profile.iter().map(|value| value.abs()), 0.97);
        profile.into_iter().map(|value| value.clamp(-limit, limit)).collect()
    };
    (start, profiles.map(filtered))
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
