//! How strong a picture's edges are along each axis, at every scale.
//!
//! Edges repeat from cell to cell whatever the cells hold, so they show a board's grid more clearly
//! than colours do.

use std::ops::Range;

use crate::pyramid::{Level, Pyramid};

/// The lines of pixels that are added into one band.
pub const BAND: usize = 4;

/// Edges are first measured on the largest level that has at most this many pixels.
const MAX_PIXELS: usize = 2_200_000;

/// A change of colour up to this is noise.
const NOISE: f32 = 2.0;

/// The strength of the edges that cross one axis, in bands that run along it.
pub struct Bands {
    /// The length of a band.
    pub len: usize,
    values: Vec<f32>,
}

/// Both axes at one scale.
pub struct Edges {
    /// The picture's pixels along one value.
    pub scale: f32,
    pub axes: [Bands; 2],
}

impl Edges {
    /// The edges at each scale, from the finest. Coarser ones are averaged from those, not measured
    /// again, so that a thin line still counts beside a large cell.
    pub fn pyramid(pyramid: &Pyramid) -> Vec<Self> {
        let fits = |level: &Level| level.pixels.len() <= MAX_PIXELS;
        let Some(first) = pyramid.levels.iter().position(fits) else { return Vec::new() };
        let finest = Self { scale: (1 << first) as f32, axes: measure(&pyramid.levels[first]) };
        let halved = |edges: &Self| {
            Some(Self { scale: 2.0 * edges.scale, axes: edges.axes.each_ref().map(Bands::halved) })
        };
        std::iter::successors(Some(finest), halved)
            .take_while(|edges| edges.axes.iter().all(|bands| bands.len >= 32))
            .collect()
    }
}

fn measure(level: &Level) -> [Bands; 2] {
    // The square root lets faint edges count nearly as much as bold ones.
    let strengths: [f32; 256] = std::array::from_fn(|d| (d as f32 - NOISE).max(0.0).sqrt());
    let strength = |a: &[u8; 4], b: &[u8; 4]| {
        let change = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]));
        strengths[usize::from(change)] / BAND as f32
    };
    let Level { width, height, .. } = *level;
    let mut across = Bands { len: width, values: vec![0.0; width * height.div_ceil(BAND)] };
    let mut down = Bands { len: height, values: vec![0.0; height * width.div_ceil(BAND)] };
    for y in 1..height.saturating_sub(1) {
        let band = &mut across.values[y / BAND * width..][1..width];
        for (value, pixels) in band.iter_mut().zip(level.row(y).windows(3)) {
            *value += strength(&pixels[0], &pixels[2]);
        }
        let columns = level.row(y - 1).chunks(BAND).zip(level.row(y + 1).chunks(BAND));
        for (band, (above, below)) in columns.enumerate() {
            down.values[band * height + y] =
                above.iter().zip(below).map(|(a, b)| strength(a, b)).sum();
        }
    }
    [across, down]
}

impl Bands {
    pub fn iter(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks(self.len)
    }

    /// Adds up some bands.
    pub fn profile(&self, bands: Range<usize>) -> Vec<f32> {
        let mut sums = vec![0.0; self.len];
        for band in self.iter().skip(bands.start).take(bands.len()) {
            sums.iter_mut().zip(band).for_each(|(sum, value)| *sum += value);
        }
        sums
    }

    fn halved(&self) -> Self {
        let mut values = Vec::new();
        for pair in self.values.chunks(2 * self.len) {
            let (first, second) = (&pair[..self.len], &pair[pair.len() - self.len..]);
            let squares = first.chunks_exact(2).zip(second.chunks_exact(2));
            values.extend(squares.map(|(a, b)| (a[0] + a[1] + b[0] + b[1]) / 4.0));
        }
        Self { len: self.len / 2, values }
    }
}

/// Smooths a profile a little, and takes away its mean within `radius` of each value.
pub fn band_pass(profile: &[f32], radius: usize) -> Vec<f32> {
    let mut sums = vec![0.0; profile.len() + 1];
    for (index, value) in profile.iter().enumerate() {
        sums[index + 1] = sums[index] + value;
    }
    let last = profile.len().saturating_sub(1);
    let filtered = |at: usize| {
        let (start, end) = (at.saturating_sub(radius), (at + radius).min(last) + 1);
        let beside = profile[at.saturating_sub(1)] + profile[(at + 1).min(last)];
        (2.0 * profile[at] + beside) / 4.0 - (sums[end] - sums[start]) / (end - start) as i32 as f32
    };
    (0..profile.len()).map(filtered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numeric::average;

    #[test]
    fn running_sums_give_the_local_means() {
        let profile: Vec<f32> = (0..30).map(|at| (at * at % 17) as f32).collect();
        for (at, filtered) in band_pass(&profile, 4).into_iter().enumerate() {
            let smoothed = average([at.max(1) - 1, at, at, (at + 1).min(29)].map(|at| profile[at]));
            let local =
                average((0..30usize).filter(|other| other.abs_diff(at) <= 4).map(|at| profile[at]));
            assert!((filtered - (smoothed - local)).abs() < 1e-4);
        }
    }
}
