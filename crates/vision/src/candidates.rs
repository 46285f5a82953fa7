//! Turns each rough period into a lattice, and ranks the lattices by how well their cells repeat.

use std::ops::Range;

use crate::edges::{BAND, Edges, band_pass};
use crate::lattice::{Block, Lattice, Place};
use crate::numeric::{best_by, mean_difference, ramp};
use crate::periods::{self, Period, vertex};
use crate::pyramid::Pyramid;
use crate::raster::Raster;

/// The most periods that are tried.
const MAX_PERIODS: usize = 14;

/// The bins that a profile is folded into.
const BINS: usize = 32;

/// The samples along a cell's side.
const SIDE: usize = 8;

/// A larger region is judged by about this many of its cells.
const MAX_CELLS: usize = 150;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub lattice: Lattice,
    /// Roughly where the board is.
    pub region: Block,
    /// About the area in pixels of the cells that repeat as a board's do.
    pub score: f32,
}

/// The lattices that may be the board's, the best first.
pub fn find(pyramid: &Pyramid) -> Vec<Candidate> {
    let scales = Edges::pyramid(pyramid);
    let periods = periods::find(&scales);
    let mut found: Vec<Candidate> = Vec::new();
    for period in periods.iter().take(MAX_PERIODS) {
        if found.iter().any(|better| better.score > 8.0 * period.weight) {
            break;
        }
        found.extend(fit(pyramid, &scales, period));
    }
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut distinct: Vec<Candidate> = Vec::new();
    for candidate in found {
        if !distinct.iter().any(|better| better.is_like(&candidate)) {
            distinct.push(candidate);
        }
    }
    distinct
}

impl Candidate {
    /// Whether two upright lattices have the same cells in the middle of this one's region.
    fn is_like(&self, other: &Self) -> bool {
        let [column, row] = self.region.middle().map(f32::round);
        let (point, origin) = (self.lattice.point(column, row), other.lattice.point(0.0, 0.0));
        let [own, pitch] = [self, other].map(|one| one.lattice.pitch(one.region));
        (0..2).all(|axis| {
            let cells = (point[axis] - origin[axis]) / pitch[axis];
            (own[axis] / pitch[axis] - 1.0).abs() < 0.02 && (cells - cells.round()).abs() < 0.12
        })
    }
}

fn fit(pyramid: &Pyramid, scales: &[Edges], period: &Period) -> Option<Candidate> {
    let shortest = period.pitch[0].min(period.pitch[1]);
    let edges = scales.iter().rfind(|edges| shortest >= 32.0 * edges.scale).unwrap_or(&scales[0]);
    let [across, down] = [0, 1].map(|axis| Axis::fit(edges, period, axis));
    let pitch = [across.pitch, down.pitch];
    let lattice = Lattice::upright([across.origin, down.origin], pitch);
    let ([left, right], [top, bottom]) = (across.cells, down.cells);
    let region = Block { left, top, right, bottom };

    let strength = |lattice: &Lattice, [column, row]: Place| {
        let (column, row) = (column as f32, row as f32);
        let is_shown = lattice.shows(pyramid.size(), column, row);
        if is_shown { period.strength_at(lattice.point(column + 0.5, row + 0.5)) } else { 0.0 }
    };
    let weight = |block: Block| block.places().map(|place| strength(&lattice, place)).sum::<f32>();
    let mut judged = region.grown(1);
    while judged.area() > MAX_CELLS {
        let smaller = match judged.columns() > judged.rows() {
            true => [
                Block { left: judged.left + 1, ..judged },
                Block { right: judged.right - 1, ..judged },
            ],
            false => [
                Block { top: judged.top + 1, ..judged },
                Block { bottom: judged.bottom - 1, ..judged },
            ],
        };
        judged = best_by(smaller, |&block| weight(block))?.0;
    }
    let with_margin = Block { right: judged.right + 1, bottom: judged.bottom + 1, ..judged };
    let raster = Raster::new(pyramid, &lattice, with_margin, SIDE);

    let shifts = across.shifts.iter().flat_map(|&x| down.shifts.iter().map(move |&y| [x, y]));
    let (shift, repetition) = best_by(shifts, |&shift| {
        let lattice = lattice.shifted(shift);
        let samples = shift.map(|share| (share * SIDE as f32).round() as usize);
        let thumbnail = |place| {
            let weight = ramp(strength(&lattice, place), 0.1, 0.5);
            (weight > 0.0).then(|| Thumbnail::new(&raster, place, samples, weight))
        };
        repetition(&judged.places().filter_map(thumbnail).collect::<Vec<_>>())
    })?;
    let share_judged = weight(judged) / weight(region.grown(1)).max(f32::EPSILON);
    let score = repetition * pitch[0] * pitch[1] / share_judged;
    // The shifts are positive, so that a shift past half a cell leaves the region a cell behind.
    let lattice = lattice.shifted(shift.map(|share| share - share.round()));
    (score > 0.0).then_some(Candidate { lattice, region, score })
}

/// What the edges say of a lattice along one axis.
struct Axis {
    pitch: f32,
    /// A pixel about which the cells are symmetric: the middle of a cell, or a boundary.
    origin: f32,
    /// The shares of a cell, after the origin, at which the boundary may lie.
    shifts: Vec<f32>,
    /// The first cell of the region, and the first one after it.
    cells: [i32; 2],
}

impl Axis {
    /// Epoch folding: the pitch is the one at which the edges pile up most sharply.
    fn fit(edges: &Edges, period: &Period, axis: usize) -> Self {
        let scaled = |span: &Range<f32>, unit: f32, margin: f32| {
            ((span.start - margin) / unit) as usize..((span.end + margin) / unit) as usize
        };
        let rough = period.pitch[axis] / edges.scale;
        let bands = scaled(&period.region[1 - axis], edges.scale * BAND as f32, 0.0);
        let profile = band_pass(&edges.axes[axis].profile(bands), (rough / 2.0) as usize);
        let span = scaled(&period.region[axis], edges.scale, period.pitch[axis] / 4.0);
        let profile = &profile[span.start.min(profile.len())..span.end.min(profile.len())];

        // A step moves the region's far end by half a pixel.
        let step = 0.5 / profile.len().max(1) as f32;
        let steps = (0.035 / step) as i32;
        let pitches = (-steps..=steps).map(|index| rough * (1.0 + index as f32 * step));
        let sharpness = |&pitch: &f32| fold(profile, pitch).iter().map(|sum| sum * sum).sum();
        let pitch = best_by(pitches, sharpness).map_or(rough, |best| best.0);

        let mirrors = mirrors(&fold(profile, pitch));
        let origin = (span.start as f32 + mirrors[0] * pitch) * edges.scale;
        let shifts = mirrors.iter().flat_map(|mirror| {
            let shift = (mirror - mirrors[0]).rem_euclid(0.5);
            [shift, shift + 0.5]
        });
        let pitch = pitch * edges.scale;
        let Range { start, end } = period.region[axis];
        let [first, last] = [start, end].map(|at| ((at - origin) / pitch).round() as i32);
        Self { pitch, origin, shifts: shifts.collect(), cells: [first, last.max(first + 1)] }
    }
}

/// Adds up the values by their place within a period. Bin 0 is centred on the period's start.
pub fn fold(profile: &[f32], period: f32) -> [f32; BINS] {
    let mut bins = [0.0; BINS];
    // A value that is wider than a bin is spread over several.
    let parts = (BINS as f32 / period).ceil() as usize;
    let step = BINS as f32 / period / parts as f32;
    let mut at = step / 2.0;
    for value in profile {
        for _ in 0..parts {
            let bin = at as usize;
            let share = at - bin as f32;
            bins[bin % BINS] += value * step * (1.0 - share);
            bins[(bin + 1) % BINS] += value * step * share;
            at += step;
            if at >= BINS as f32 {
                at -= BINS as f32;
            }
        }
    }
    bins
}

/// The shares of a period, below a half, about which folded values are most symmetric: the best
/// one, and any close second. They are just as symmetric half a period further on.
pub fn mirrors(bins: &[f32; BINS]) -> Vec<f32> {
    let symmetry = |sum: usize| -> f32 {
        (0..BINS).map(|bin| bins[bin] * bins[(sum + BINS - bin) % BINS]).sum()
    };
    let mut peaks: Vec<(f32, f32)> = (0..BINS)
        .filter_map(|sum| {
            let [before, here, after] = [sum + BINS - 1, sum, sum + 1].map(symmetry);
            let share = (sum as f32 + vertex(before, here, after)) / (2 * BINS) as f32;
            (here > before && here >= after).then_some((share, here))
        })
        .collect();
    peaks.sort_by(|a, b| b.1.total_cmp(&a.1));
    let Some(&(_, best)) = peaks.first() else { return vec![0.0] };
    peaks.iter().take(2).filter(|peak| peak.1 >= best.min(0.35 * best)).map(|peak| peak.0).collect()
}

struct Thumbnail {
    place: Place,
    /// How surely the cell lies in the repeating region.
    weight: f32,
    colours: [u8; 3 * SIDE * SIDE],
}

impl Thumbnail {
    fn new(raster: &Raster, place: Place, shift: [usize; 2], weight: f32) -> Self {
        let patch = raster.shifted_cell(place, shift);
        let mut colours = [0; 3 * SIDE * SIDE];
        for (index, bytes) in colours.as_chunks_mut().0.iter_mut().enumerate() {
            *bytes = patch.colour(index % SIDE, index / SIDE).map(|channel| channel as u8);
        }
        Self { place, weight, colours }
    }
}

/// About how many of the cells repeat as those of a board do.
///
/// Cells that straddle two tiles, or hold four, have few twins. Cells that are halves of tiles
/// have twins only an even number of cells away. The cells of a wallpaper are all twins.
fn repetition(cells: &[Thumbnail]) -> f32 {
    let mut pairs = Vec::new();
    for (i, a) in cells.iter().enumerate() {
        pairs.extend((0..i).map(|j| (i, j, mean_difference(&a.colours, &cells[j].colours))));
    }
    let weight = |i: usize, j: usize| cells[i].weight * cells[j].weight;
    let (mut total, mut spread) = (f32::EPSILON, 0.0);
    for &(i, j, distance) in &pairs {
        total += weight(i, j);
        spread += weight(i, j) * distance;
    }
    let tolerance = 0.4 * spread / total + 2.0;

    let mut twins = vec![0.0; cells.len()];
    // The twins that lie a number of cells apart that 2, or 3, does not divide, along each axis.
    let (mut all, mut indivisible) = (f32::EPSILON, [[0.0; 2]; 2]);
    for &(i, j, distance) in pairs.iter().filter(|pair| pair.2 < tolerance) {
        let likeness = ramp(distance, tolerance, 0.4 * tolerance);
        twins[i] += likeness * cells[j].weight;
        twins[j] += likeness * cells[i].weight;
        all += likeness * weight(i, j);
        for (axis, sums) in indivisible.iter_mut().enumerate() {
            let apart = cells[i].place[axis] - cells[j].place[axis];
            for (sum, divisor) in sums.iter_mut().zip([2, 3]) {
                *sum += likeness * weight(i, j) * f32::from(apart % divisor != 0);
            }
        }
    }
    let wholeness = indivisible.iter().flat_map(|[by_2, by_3]| [by_2 * 2.0, by_3 * 1.5]);
    let wholeness = 0.2 + 0.8 * ramp(wholeness.fold(f32::MAX, f32::min) / all, 0.15, 0.7);
    let variety = 0.3 + 0.7 * ramp(all / total, 0.95, 0.7);
    let repeats = |(cell, twins): (&Thumbnail, &f32)| {
        cell.weight * twins.min(1.0) * (1.0 + 0.3 * twins.ln_1p())
    };
    cells.iter().zip(&twins).map(repeats).sum::<f32>() * wholeness * variety
}
