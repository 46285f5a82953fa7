//! Finds a board's cell size and region (a [`Period`]) from small features that occur more than
//! once.
//!
//! A feature of a tile occurs again in every tile of its kind, a whole number of cells away. This
//! finds the lattice of a nearly cleared board, or of tiles that share no outline, where the edges
//! of neighbouring cells have too little in common to correlate.

use super::period::{MIN_PITCH, Period, is_plausible};
use super::thumbnails::{Colours, colours};
use crate::numeric::{average, best_by, mean_difference, parabola_peak, quantile};
use crate::pyramid::{Level, Pyramid};

/// Features are sought on the first three levels that have at most this many pixels.
const MAX_PIXELS: usize = 800_000;

/// The strongest features of a level that are kept.
const MAX_KEYPOINTS: usize = 700;

/// The most matches that are kept for one feature.
const MAX_MATCHES: usize = 6;

/// How far a match may be from a whole number of cells, in the pixels of its level.
const TOLERANCE: f32 = 0.6;

/// A feature, and how far away another one like it is, in the pixels of their level.
#[derive(Clone, Copy)]
struct Match {
    point: [f32; 2],
    apart: [f32; 2],
    /// A feature's matches share one vote.
    weight: f32,
}

pub fn periods(pyramid: &Pyramid) -> Vec<Period> {
    let levels =
        pyramid.levels.iter().enumerate().filter(|(_, level)| level.pixels.len() <= MAX_PIXELS);
    let mut periods = Vec::new();
    for (index, level) in levels.take(3) {
        let scale = (1 << index) as f32;
        let mut matches = matches(level);
        // The second period is found among the matches that the first leaves, which may be a wallpaper's.
        for _ in 0..2 {
            let Some(pitch) = likeliest_pitch(&matches) else { break };
            let fitting: Vec<_> = matches
                .extract_if(.., |found| (0..2).all(|axis| found.fits(axis, pitch[axis])))
                .collect();
            if fitting.iter().map(|found| found.weight).sum::<f32>() >= 6.0 {
                let points: Vec<_> =
                    fitting.iter().map(|found| found.point.map(|at| at * scale)).collect();
                let pitch = [0, 1].map(|axis| least_squares(&fitting, axis, pitch[axis]) * scale);
                periods.push(Period::around(&points, pitch, pyramid.size()));
            }
        }
    }
    periods
}

impl Match {
    fn fits(&self, axis: usize, pitch: f32) -> bool {
        (self.apart[axis] - (self.apart[axis] / pitch + 0.5) as u32 as f32 * pitch).abs()
            < TOLERANCE + 0.01 * pitch
    }
}

/// The matches between features in different rows and columns. Text and buttons mostly share one.
fn matches(level: &Level) -> Vec<Match> {
    let points = keypoints(level);
    let describe = |&[x, y]: &[f32; 2]| {
        colours(|across, down| level.bilinear(x + across as f32 - 3.5, y + down as f32 - 3.5))
    };
    let descriptors: Vec<Colours> = points.iter().map(describe).collect();
    let tolerances: Vec<f32> = descriptors.iter().map(|own| 0.4 * contrast(own)).collect();
    let mut near = vec![Vec::new(); points.len()];
    for i in 0..points.len() {
        for j in 0..i {
            let distance = mean_difference(&descriptors[i], &descriptors[j]);
            for one in [i, j].into_iter().filter(|&one| distance < tolerances[one]) {
                near[one]
                    .push((distance, [0, 1].map(|axis| (points[i][axis] - points[j][axis]).abs())));
            }
        }
    }
    let best = |(point, mut near): ([f32; 2], Vec<(f32, [f32; 2])>)| {
        near.retain(|(_, apart)| apart.iter().all(|&apart| apart > MIN_PITCH - 1.0));
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near.truncate(MAX_MATCHES);
        let weight = 1.0 / near.len() as f32;
        near.into_iter().map(move |(_, apart)| Match { point, apart, weight })
    };
    points.into_iter().zip(near).flat_map(best).collect()
}

/// The mean difference from its own mean colour.
fn contrast(colours: &Colours) -> f32 {
    let mean =
        |channel: usize| average(colours[channel..].iter().step_by(3).map(|&byte| f32::from(byte)));
    let means = [0, 1, 2].map(|channel| mean(channel) as u8);
    mean_difference(colours, &std::array::from_fn(|index| means[index % 3]))
}

/// The peaks of the determinant of the Hessian: small blobs, and the corners of large ones.
fn keypoints(level: &Level) -> Vec<[f32; 2]> {
    let width = level.width;
    if width.min(level.height) < 16 {
        return Vec::new();
    }
    let grey = |&[red, green, blue, _]: &[u8; 4]| {
        f32::from(u16::from(red) + u16::from(green) + u16::from(blue)) / 3.0
    };
    let mut grey: Vec<f32> = level.pixels.iter().map(grey).collect();
    // Each pass filters with (1 2 1) / 4, and moves the picture up or left by a pixel.
    for step in [1, width, 1, width] {
        grey = grey
            .iter()
            .zip(&grey[step..])
            .zip(&grey[2 * step..])
            .map(|((a, b), c)| (a + 2.0 * b + c) / 4.0)
            .collect();
    }
    let len = grey.len() - 2 * width - 2;
    let [above, middle, below] =
        [0, 1, 2].map(|y| [0, 1, 2].map(|x| &grey[y * width + x..][..len]));
    let response = |at: usize| {
        let across = middle[0][at] - 2.0 * middle[1][at] + middle[2][at];
        let down = above[1][at] - 2.0 * middle[1][at] + below[1][at];
        let diagonal = (above[0][at] + below[2][at] - above[2][at] - below[0][at]) / 4.0;
        (across * down - diagonal * diagonal).abs()
    };
    let responses: Vec<f32> = (0..len).map(response).collect();
    let mut peaks = Vec::new();
    for at in (width + 1..len.saturating_sub(width + 1)).filter(|&at| responses[at] > 2.0) {
        let is_peak = |step: &usize| {
            responses[at] > responses[at - step] && responses[at] >= responses[at + step]
        };
        if [1, width, width - 1, width + 1].iter().all(is_peak)
            && (1..width - 7).contains(&(at % width))
        {
            peaks.push(at);
        }
    }
    peaks.sort_by(|&a, &b| responses[b].total_cmp(&responses[a]));
    let point = |&at: &usize| {
        // The filters moved it by three pixels, and a pixel's middle is half of one further.
        let exact = |pixel: usize, step: usize| {
            pixel as f32
                + 3.5
                + parabola_peak(responses[at - step], responses[at], responses[at + step])
        };
        [exact(at % width, 1), exact(at / width, width)]
    };
    peaks.iter().take(MAX_KEYPOINTS).map(point).collect()
}

/// The width and height of which the most matches are whole multiples.
fn likeliest_pitch(matches: &[Match]) -> Option<[f32; 2]> {
    let starting_with = |first: usize| {
        let (along, _) = common_divisor(matches, first, |_| true)?;
        let fitting: Vec<_> =
            matches.iter().copied().filter(|found| found.fits(first, along)).collect();
        let (across, support) =
            common_divisor(&fitting, 1 - first, |across| is_plausible([along, across]))?;
        Some((if first == 0 { [along, across] } else { [across, along] }, support))
    };
    best_by([0, 1].into_iter().filter_map(starting_with), |found| found.1).map(|best| best.0.0)
}

/// The greatest length that divides most of the distances along an axis, and the votes for it.
fn common_divisor(
    matches: &[Match],
    axis: usize,
    is_allowed: impl Fn(f32) -> bool,
) -> Option<(f32, f32)> {
    const BINS_A_PIXEL: f32 = 4.0;
    let furthest = quantile(matches.iter().map(|found| found.apart[axis]), 1.0);
    let mut below = vec![0.0; ((furthest + 1.0) * BINS_A_PIXEL) as usize + 2];
    for found in matches {
        below[(found.apart[axis] * BINS_A_PIXEL) as usize + 1] += found.weight;
    }
    for bin in 1..below.len() {
        below[bin] += below[bin - 1];
    }
    let within = |middle: f32, reach: f32| {
        let at = |length: f32| below[((length * BINS_A_PIXEL + 0.5) as usize).min(below.len() - 1)];
        at(middle + reach) - at(middle - reach)
    };
    // The votes near each multiple, less those that chance would put there.
    let support = |pitch: f32| -> f32 {
        let multiples = (1..=(furthest / pitch) as u32 + 1)
            .take(crate::MAX_SIDE as usize)
            .map(|count| count as f32 * pitch);
        let votes = |at: f32| {
            within(at, TOLERANCE) + within(at, 2.0 * TOLERANCE)
                - within(at, pitch / 2.0) * 6.0 * TOLERANCE / pitch
        };
        multiples.map(votes).sum()
    };
    let step = 1.0 + TOLERANCE / furthest.max(1.0);
    let pitches = std::iter::successors(Some(MIN_PITCH), |pitch| Some(pitch * step))
        .take_while(|&pitch| pitch < furthest / 1.5);
    best_by(pitches.filter(|&pitch| is_allowed(pitch)), |&pitch| support(pitch))
}

fn least_squares(matches: &[Match], axis: usize, pitch: f32) -> f32 {
    let cells = |found: &Match| (found.apart[axis] / pitch).round();
    let products: f32 = matches.iter().map(|found| cells(found) * found.apart[axis]).sum();
    products / matches.iter().map(|found| cells(found).powi(2)).sum::<f32>()
}
