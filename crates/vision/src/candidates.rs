//! Turns each rough period into a lattice, and ranks the lattices by how well their cells repeat.

use crate::MAX_SIDE;
use crate::edges::Edges;
use crate::keypoints;
use crate::lattice::{Block, Lattice, Place};
use crate::periods::{self, Period};
use crate::phase::Thumbnails;
use crate::pitch::Axis;
use crate::pyramid::Pyramid;

/// The most periods that are tried.
const MAX_PERIODS: usize = 12;

/// Few boards have cells of fewer pixels than this, and many patterns do.
const USUAL_PITCH: f32 = 20.0;

/// A larger region is judged by about this many of its cells.
const MAX_CELLS: usize = 120;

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
    if scales.is_empty() {
        return Vec::new();
    }
    let mut periods = keypoints::find(pyramid);
    periods.extend(periods::find(&scales).into_iter().take(MAX_PERIODS));
    let mut found: Vec<Candidate> = Vec::new();
    let mut tried: Vec<([f32; 2], &Period)> = Vec::new();
    for period in &periods {
        if found.iter().any(|better| {
            better.score > 3.0 * period.area() / (period.pitch[0] * period.pitch[1]).sqrt() * 2.0
        }) {
            continue;
        }
        let shortest = period.pitch[0].min(period.pitch[1]);
        let edges =
            scales.iter().rfind(|edges| shortest >= 48.0 * edges.scale).unwrap_or(&scales[0]);
        let whole = [0, 1].map(|axis| Axis::fit(edges, period, period.pitch, axis));
        // Edges that repeat every cell also do every two or three, and that may have been found instead.
        let pitch = whole.each_ref().map(|axis| axis.pitch / axis.repeats as f32);
        let is_divided = whole.iter().any(|axis| axis.repeats > 1) && periods::is_plausible(pitch);
        let divided = is_divided.then(|| [0, 1].map(|axis| Axis::fit(edges, period, pitch, axis)));
        for axes in divided.into_iter().chain([whole]) {
            let pitch = axes.each_ref().map(|axis| axis.pitch);
            let is_same = |(other, of): &([f32; 2], &Period)| {
                (0..2).all(|axis| (pitch[axis] / other[axis] - 1.0).abs() < 0.005)
                    && of.covers(period)
            };
            if !tried.iter().any(is_same) {
                tried.push((pitch, period));
                found.extend(place(pyramid, period, axes));
            }
        }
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

/// Finds the boundaries between cells, and scores the lattice.
fn place(pyramid: &Pyramid, period: &Period, [across, down]: [Axis; 2]) -> Vec<Candidate> {
    let pitch = [across.pitch, down.pitch];
    let lattice = Lattice::upright([across.origin, down.origin], pitch);
    let ([left, right], [top, bottom]) = (across.cells, down.cells);
    let region = Block { left, top, right, bottom };

    if region.size().iter().any(|&side| side > MAX_SIDE + 4) {
        return Vec::new();
    }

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
        judged = smaller[usize::from(weight(smaller[1]) > weight(smaller[0]))];
    }
    let thumbnails = Thumbnails::new(pyramid, lattice, judged, &strength);
    // The fewer the cells, the less their twins tell, and the more their symmetry has to.
    let symmetry_weight = 0.1 + 3.0 / region.area() as f32;
    let shifts = thumbnails
        .boundaries(|axis, share| symmetry_weight * [&across, &down][axis].symmetry.at(share));
    let share_judged = weight(judged) / weight(region.grown(1)).max(f32::EPSILON);
    let side = (pitch[0] * pitch[1]).sqrt();
    let repetition = thumbnails.repetition(shifts[0]);
    let score = repetition / share_judged * side * (side / USUAL_PITCH).min(1.0).powi(2);
    let candidate = |(rank, shift): (usize, [f32; 2])| {
        // The shifts are positive, so that one past half a cell would leave the region a cell behind.
        let lattice = lattice.shifted(shift.map(|share| share - share.round()));
        Candidate { lattice, region, score: if rank == 0 { score } else { 0.45 * score } }
    };
    shifts
        .into_iter()
        .enumerate()
        .map(candidate)
        .filter(|candidate| candidate.score > 0.0)
        .collect()
}
