//! Finds the regions of a picture whose edges repeat both across and down, and roughly how often.
//!
//! Each scale of the edges is cut into blocks. A block gets the autocorrelation of its edges at
//! every lag, along each axis. A pair of lags is a period if many blocks correlate at both. Lines
//! of text and window borders repeat along one axis at most, so they give none.

use std::ops::{Range, RangeInclusive};

use crate::edges::{BAND, Bands, Edges, band_pass};
use crate::numeric::{best_by, dot, quantile, sum_pairs};

/// The side of a block, in the pixels of its scale.
const BLOCK: usize = 16;

/// The lags that are tried at each scale. They span more than an octave, for oblong cells.
const LAGS: RangeInclusive<usize> = 8..=51;

/// The geometric mean of a period's lags, at any scale but the finest, which has no lower limit.
const MEAN_LAG: Range<f32> = 15.0..40.0;

/// A cell's longer side is at most this many times its shorter.
const MAX_ASPECT: f32 = 1.75;

/// The most periods that are kept at each scale.
const PERIODS_A_SCALE: usize = 4;

/// An edge this strong is noise, and keeps a block without edges from correlating.
const NOISE: f32 = 0.12;

pub struct Period {
    /// The size of a cell in the picture's pixels.
    pub pitch: [f32; 2],
    /// Otherwise the pitch may be off by a few per cent.
    pub is_exact: bool,
    /// The pixels, along each axis, of the largest region that repeats.
    pub region: [Range<f32>; 2],
    /// That region's area in pixels, weighted by how well it repeats.
    pub weight: f32,
    strengths: BlockMap,
    block_size: f32,
}

/// Whether a cell could have this width and height.
pub fn is_plausible([width, height]: [f32; 2]) -> bool {
    width.min(height) >= *LAGS.start() as f32 && (width / height).max(height / width) <= MAX_ASPECT
}

impl Period {
    /// The period of features at these points, which lie on a lattice of exactly this pitch.
    pub fn around(points: &[[f32; 2]], pitch: [f32; 2], picture: [f32; 2]) -> Self {
        let block_size = pitch[0].min(pitch[1]) / 2.0;
        let [width, height] = picture.map(|side| (side / block_size) as usize + 1);
        let mut values = vec![0.0; width * height];
        for point in points {
            let [x, y] = point.map(|at| (at / block_size) as usize);
            for y in y.saturating_sub(1)..(y + 2).min(height) {
                values[y * width..][x.saturating_sub(1)..(x + 2).min(width)].fill(1.0);
            }
        }
        // A few of the points lie on the lattice by chance.
        let region = [0, 1].map(|axis| {
            let [start, end] =
                [0.02, 0.98].map(|share| quantile(points.iter().map(|point| point[axis]), share));
            (start - pitch[axis] / 2.0).max(0.0)..end + pitch[axis] / 2.0
        });
        let weight = values.iter().sum::<f32>() * block_size * block_size;
        Self {
            pitch,
            is_exact: true,
            region,
            weight,
            strengths: BlockMap { width, values },
            block_size,
        }
    }

    /// The area of the region's bounds.
    pub fn area(&self) -> f32 {
        self.region.iter().map(|span| span.end - span.start).product()
    }

    /// Whether this region holds most of another.
    pub fn covers(&self, other: &Self) -> bool {
        let shared = self
            .region
            .iter()
            .zip(&other.region)
            .map(|(a, b)| (a.end.min(b.end) - a.start.max(b.start)).max(0.0));
        shared.product::<f32>() > 0.7 * other.area()
    }

    /// How well the edges repeat around a pixel, from 0 to 1.
    pub fn strength_at(&self, point: [f32; 2]) -> f32 {
        let [x, y] = point.map(|at| (at / self.block_size) as usize);
        let BlockMap { width, values } = &self.strengths;
        values.get(y * width + x.min(width - 1)).copied().unwrap_or(0.0)
    }
}

/// A value for each block, in reading order.
struct BlockMap {
    width: usize,
    values: Vec<f32>,
}

/// The likely periods, the weightiest first.
pub fn find(scales: &[Edges]) -> Vec<Period> {
    let at_scale = |(index, edges)| at_scale(edges, index == 0);
    let mut periods: Vec<_> = scales.iter().enumerate().flat_map(at_scale).collect();
    periods.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    periods
}

fn at_scale(edges: &Edges, is_finest: bool) -> Vec<Period> {
    let size = edges.axes.each_ref().map(|bands| bands.len.div_ceil(BLOCK));
    let [across, down] = [0, 1].map(|axis| correlations(&edges.axes[axis], axis, size));
    let lag = |index: usize| (LAGS.start() + index) as f32;
    let count = LAGS.count();
    let votes: Vec<Vec<f32>> =
        across.iter().map(|a| down.iter().map(|b| dot(a, b)).collect()).collect();
    let is_peak = |&[i, j]: &[usize; 2]| {
        let around = votes[i - 1..=i + 1].iter().flat_map(|row| &row[j - 1..=j + 1]);
        let mean = (lag(i) * lag(j)).sqrt();
        is_plausible([lag(i), lag(j)])
            && (MEAN_LAG.contains(&mean) || is_finest && mean < MEAN_LAG.end)
            && votes[i][j] > 0.0
            && around.into_iter().all(|&other| other <= votes[i][j])
    };
    let pairs = (1..count - 1).flat_map(|i| (1..count - 1).map(move |j| [i, j]));
    let mut peaks: Vec<_> = pairs.filter(is_peak).collect();
    peaks.sort_by(|a, b| votes[b[0]][b[1]].total_cmp(&votes[a[0]][a[1]]));

    let period = |[i, j]: [usize; 2]| {
        let products = across[i].iter().zip(&down[j]).take(size[0] * size[1]);
        let values = products.map(|(a, b)| (a * b).sqrt()).collect();
        let strengths = BlockMap { width: size[0], values };
        let (blocks, weight) = strengths.heaviest_region()?;
        let block_size = BLOCK as f32 * edges.scale;
        let exact_lags = [
            lag(i) + vertex(votes[i - 1][j], votes[i][j], votes[i + 1][j]),
            lag(j) + vertex(votes[i][j - 1], votes[i][j], votes[i][j + 1]),
        ];
        Some(Period {
            pitch: exact_lags.map(|lag| lag * edges.scale),
            is_exact: false,
            region: blocks.map(|span| span.start as f32 * block_size..span.end as f32 * block_size),
            weight: weight * block_size * block_size,
            strengths,
            block_size,
        })
    };
    let mut periods: Vec<_> = peaks.into_iter().take(12).filter_map(period).collect();
    periods.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    periods.truncate(PERIODS_A_SCALE);
    periods
}

/// Where the parabola through three evenly spaced values peaks, from the middle one.
pub fn vertex(before: f32, middle: f32, after: f32) -> f32 {
    let curvature = 2.0 * middle - before - after;
    if curvature > 0.0 { ((after - before) / (2.0 * curvature)).clamp(-0.5, 0.5) } else { 0.0 }
}

/// For each lag, each block's correlation along one axis, or 0 where that is negative. The blocks
/// are in reading order, and padded for [`dot`].
fn correlations(bands: &Bands, axis: usize, size: [usize; 2]) -> Vec<Vec<f32>> {
    let (padding, len) = (LAGS.end() / 2 + 1, size[axis] * BLOCK);
    let padded = |band: &[f32]| {
        let mut values = vec![0.0; len + 2 * padding];
        values[padding..][..band.len()].copy_from_slice(&band_pass(band, 10.0 as usize));
        values
    };
    let blank = || BlockMap { width: size[0], values: vec![0.0; size[0] * size[1]] };
    let mut sums: Vec<_> = LAGS.map(|_| [blank(), blank()]).collect();
    for line in 0..size[1 - axis] {
        // Adding up bands keeps what the cells have in common, and averages out their pictures.
        let (first, overlap) = (line * BLOCK / BAND, 2.0 as usize);
        let profile =
            padded(&bands.profile(first.saturating_sub(overlap)..first + BLOCK / BAND + overlap));
        for (lag, [products, energies]) in LAGS.zip(&mut sums) {
            for block in 0..size[axis] {
                let start = padding + block * BLOCK - lag / 2;
                let index = [line * size[0] + block, block * size[0] + line][axis];
                let [a, b] = [start, start + lag].map(|at| &profile[at..][..BLOCK]);
                products.values[index] = dot(a, b);
                energies.values[index] = sum_pairs(a, b, |a, b| (a * a + b * b) / 2.0);
            }
        }
    }
    let noise = (8.0 * NOISE).powi(2) * BLOCK as f32;
    let correlation = |[products, energies]: [BlockMap; 2]| {
        let pairs = products.blurred().into_iter().zip(energies.blurred());
        let mut values: Vec<_> = pairs.map(|(p, e)| (p / (e + noise)).max(0.0)).collect();
        values.resize(values.len().next_multiple_of(8), 0.0);
        values
    };
    sums.into_iter().map(correlation).collect()
}

impl BlockMap {
    /// Filters with (1 2 1) / 4 along both axes.
    fn blurred(self) -> Vec<f32> {
        let Self { width, values } = self;
        let mut across = values.clone();
        for (from, to) in values.chunks(width).zip(across.chunks_mut(width)) {
            for (three, value) in from.windows(3).zip(&mut to[1..]) {
                *value = (three[0] + 2.0 * three[1] + three[2]) / 4.0;
            }
        }
        let mut both = across.clone();
        let lines = across.iter().zip(&across[width..]).zip(across.iter().skip(2 * width));
        for (((above, middle), below), value) in lines.zip(&mut both[width..]) {
            *value = (above + 2.0 * middle + below) / 4.0;
        }
        both
    }

    /// The bounds and the weight of the heaviest connected region of strong blocks.
    fn heaviest_region(&self) -> Option<([Range<usize>; 2], f32)> {
        let Self { width, values } = self;
        let strongest = values.iter().copied().fold(0.0, f32::max);
        let threshold = (0.35 * strongest).max(0.15);
        let mut is_open: Vec<bool> = values.iter().map(|&value| value > threshold).collect();
        let regions = (0..values.len()).filter_map(|first| {
            let mut stack = std::mem::take(&mut is_open[first]).then(|| vec![first])?;
            let (mut low, mut high, mut weight) = ([usize::MAX; 2], [0; 2], 0.0);
            while let Some(index) = stack.pop() {
                let at = [index % width, index / width];
                low = [0, 1].map(|axis| low[axis].min(at[axis]));
                high = [0, 1].map(|axis| high[axis].max(at[axis] + 1));
                weight += values[index] * values[index];
                for y in at[1].saturating_sub(1)..(at[1] + 2).min(values.len() / width) {
                    for x in at[0].saturating_sub(1)..(at[0] + 2).min(*width) {
                        if std::mem::take(&mut is_open[y * width + x]) {
                            stack.push(y * width + x);
                        }
                    }
                }
            }
            Some(([low[0]..high[0], low[1]..high[1]], weight))
        });
        best_by(regions, |region| region.1).map(|(region, _)| region)
    }
}
