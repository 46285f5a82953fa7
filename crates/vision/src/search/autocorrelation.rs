//! Finds the regions of a picture whose edges repeat both across and down, and roughly how often.
//!
//! Each scale of the edges is cut into blocks. A block gets the autocorrelation of its edges at
//! every lag, along each axis. A pair of lags is a period if many blocks correlate at both. Lines
//! of text and window borders repeat along one axis at most, so they give none.

use std::ops::{Range, RangeInclusive};

use super::edges::{BAND, Bands, Edges, band_pass};
use super::period::{BlockMap, Period, is_plausible};
use crate::numeric::{dot, parabola_peak, sum_pairs};

/// The side of a block, in the pixels of its scale.
const BLOCK: usize = 16;

/// The lags that are tried at each scale. They span more than an octave, for oblong cells.
const LAGS: RangeInclusive<usize> = 8..=51;

/// The geometric mean of a period's lags, at any scale but the finest, which has no lower limit.
const MEAN_LAG: Range<f32> = 15.0..40.0;

/// The most periods that are kept at each scale, and in all.
const PERIODS_A_SCALE: usize = 4;
const MAX_PERIODS: usize = 12;

/// A block's edges are added up with this many bands on either side.
const OVERLAP: usize = 2;

/// A sum of edges this strong is noise, which keeps a block without edges from correlating.
const NOISE: f32 = 1.0;

/// The likely periods, the one with the greatest [weight](Period::weight) first.
pub fn periods(scales: &[Edges]) -> Vec<Period> {
    let at_scale = |(index, edges)| at_scale(edges, index == 0);
    let mut periods: Vec<_> = scales.iter().enumerate().flat_map(at_scale).collect();
    periods.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    periods.truncate(MAX_PERIODS);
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
            lag(i) + parabola_peak(votes[i - 1][j], votes[i][j], votes[i + 1][j]),
            lag(j) + parabola_peak(votes[i][j - 1], votes[i][j], votes[i][j + 1]),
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
    let mut periods: Vec<_> =
        peaks.into_iter().take(3 * PERIODS_A_SCALE).filter_map(period).collect();
    periods.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    periods.truncate(PERIODS_A_SCALE);
    periods
}

/// For each lag, each block's correlation along one axis, or 0 where that is negative. The blocks
/// are in reading order, and padded for [`dot`].
fn correlations(bands: &Bands, axis: usize, size: [usize; 2]) -> Vec<Vec<f32>> {
    let (padding, len) = (LAGS.end() / 2 + 1, size[axis] * BLOCK);
    let padded = |band: &[f32]| {
        let mut values = vec![0.0; len + 2 * padding];
        values[padding..][..band.len()].copy_from_slice(&band_pass(band, 10));
        values
    };
    let blank = || BlockMap { width: size[0], values: vec![0.0; size[0] * size[1]] };
    let mut sums: Vec<_> = LAGS.map(|_| [blank(), blank()]).collect();
    for line in 0..size[1 - axis] {
        // Adding up bands keeps what the cells have in common, and averages out their pictures.
        let first = line * BLOCK / BAND;
        let profile =
            padded(&bands.profile(first.saturating_sub(OVERLAP)..first + BLOCK / BAND + OVERLAP));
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
    let noise = NOISE * NOISE * BLOCK as f32;
    let correlation = |[products, energies]: [BlockMap; 2]| {
        let pairs = products.blurred().into_iter().zip(energies.blurred());
        let mut values: Vec<_> = pairs.map(|(p, e)| (p / (e + noise)).max(0.0)).collect();
        values.resize(values.len().next_multiple_of(8), 0.0);
        values
    };
    sums.into_iter().map(correlation).collect()
}
