//! Finds the lattices, the grids of cells, that a picture's board may lie on.
//!
//! Two methods propose a *period*, a region that repeats with roughly a certain cell size:
//! `autocorrelation`, of the picture's edges, and `keypoints`, from small features that recur. Each
//! period then gets an exact *pitch* (the size of a cell) and a *phase* (where the cells begin),
//! and is ranked by how well its cells repeat.

mod align;
mod autocorrelation;
mod edges;
mod keypoints;
mod period;
mod phase;
mod pitch;
mod thumbnails;

pub use self::align::{Freedom, align, centre};
use self::edges::Edges;
use self::period::Period;
use self::phase::PhaseFinder;
use self::pitch::Axis;
use crate::MAX_SIDE;
use crate::lattice::{CellRect, Lattice, Place};
use crate::pyramid::Pyramid;

/// Few boards have cells of fewer pixels than this, and many patterns do.
const USUAL_PITCH: f32 = 20.0;

/// A larger region is judged by about this many of its cells.
const MAX_CELLS: usize = 120;

/// The share of a lattice's score that goes to the same lattice with its second-best phase.
const SECOND_PHASE: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Candidate {
    /// A lattice with no rotation or perspective.
    pub lattice: Lattice,
    /// Roughly where the board is.
    pub region: CellRect,
    /// About the number of cells that repeat as a board's do, times their side in pixels.
    pub score: f32,
}

/// The lattices that may be the board's, the best first.
pub fn candidates(pyramid: &Pyramid) -> Vec<Candidate> {
    let scales = Edges::pyramid(pyramid);
    if scales.is_empty() {
        return Vec::new();
    }
    let mut periods = keypoints::periods(pyramid);
    periods.extend(autocorrelation::periods(&scales));
    let mut found: Vec<Candidate> = Vec::new();
    let mut tried: Vec<([f32; 2], &Period)> = Vec::new();
    for period in
        periods.iter().filter(|period| period.cells().iter().all(|&n| n < 1.3 * MAX_SIDE as f32))
    {
        let [columns, rows] = period.cells();
        let most_possible_score = 6.0 * columns * rows * side(period.pitch);
        if found.iter().any(|better| better.score > most_possible_score) {
            continue;
        }
        for axes in Axis::fit_both(&scales, period) {
            let pitch = axes.each_ref().map(|axis| axis.pitch);
            let is_same = |(other, earlier): &([f32; 2], &Period)| {
                (0..2).all(|axis| (pitch[axis] / other[axis] - 1.0).abs() < 0.005)
                    && earlier.covers(period)
            };
            if !tried.iter().any(is_same) {
                tried.push((pitch, period));
                found.extend(with_phases(pyramid, period, &axes));
            }
        }
    }
    found.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut distinct: Vec<Candidate> = Vec::new();
    for candidate in found.into_iter().filter(|candidate| candidate.score > 0.0) {
        if !distinct.iter().any(|better| better.is_like(&candidate)) {
            distinct.push(candidate);
        }
    }
    distinct
}

impl Candidate {
    /// Whether both have the same cells in the middle of this one's region.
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

/// The side of a square as large as a cell.
fn side([width, height]: [f32; 2]) -> f32 {
    (width * height).sqrt()
}

/// The lattice of this pitch at each of its likely phases.
fn with_phases(pyramid: &Pyramid, period: &Period, axes: &[Axis; 2]) -> Vec<Candidate> {
    let pitch = axes.each_ref().map(|axis| axis.pitch);
    let lattice = Lattice::upright(axes.each_ref().map(|axis| axis.origin), pitch);
    let [[left, right], [top, bottom]] = axes.each_ref().map(|axis| axis.cells);
    let region = CellRect { left, top, right, bottom };
    if region.size().iter().any(|&side| side > MAX_SIDE + 4) {
        return Vec::new();
    }

    let strength = |lattice: &Lattice, [column, row]: Place| {
        let (column, row) = (column as f32, row as f32);
        let is_shown = lattice.shows(pyramid.size(), column, row);
        if is_shown { period.strength_at(lattice.point(column + 0.5, row + 0.5)) } else { 0.0 }
    };
    let weight =
        |block: CellRect| block.places().map(|place| strength(&lattice, place)).sum::<f32>();
    let judged = heaviest_part(region.grown(1), weight);
    let finder = PhaseFinder::new(pyramid, lattice, judged, &strength);
    // The fewer the cells, the less their twins tell, and the more their symmetry has to.
    let symmetry_weight = 0.1 + 3.0 / region.area() as f32;
    let phases = finder.phases(|axis, share| symmetry_weight * axes[axis].symmetry.at(share));

    let share_judged = weight(judged) / weight(region.grown(1)).max(f32::EPSILON);
    let repeating = finder.repetition(phases[0]) / share_judged;
    let score = repeating * side(pitch) * (side(pitch) / USUAL_PITCH).min(1.0).powi(2);
    let candidate = |(rank, phase): (usize, [f32; 2])| Candidate {
        // Shifting by more than half a cell would leave the region a cell behind.
        lattice: lattice.shifted(phase.map(|share| share - share.round())),
        region,
        score: if rank == 0 { score } else { SECOND_PHASE * score },
    };
    phases.into_iter().enumerate().map(candidate).collect()
}

/// Trims the lighter end of the longer side until the block has at most [`MAX_CELLS`].
fn heaviest_part(mut block: CellRect, weight: impl Fn(CellRect) -> f32) -> CellRect {
    while block.area() > MAX_CELLS {
        let [left, top, right, bottom] = block.with_each_side_moved(-1);
        let [one, other] =
            if block.columns() > block.rows() { [left, right] } else { [top, bottom] };
        block = if weight(other) > weight(one) { other } else { one };
    }
    block
}
