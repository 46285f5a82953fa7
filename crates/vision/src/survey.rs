//! Tells the cells of a lattice that hold a tile from those that show the ground.
//!
//! A tile is tied to the lattice: it has a twin in another cell, and none half a cell off the
//! lattice. The ground is not. Whether it is flat, patterned, a frame or a photograph, it is about
//! as much like the squares between the cells as like any cell.

use std::collections::BTreeSet;

use crate::lattice::{Block, Lattice, Place, neighbours};
use crate::numeric::{average, best_by, dot, mean_difference, median, normalised, quantile, ramp};
use crate::pyramid::Pyramid;
use crate::raster::{Colour, Patch, Raster, SIDE, difference, mean, square};
use crate::seamless;

/// A distance between two signatures that means nothing.
const NOISE: f32 = 0.8;

/// A cell is tied to the lattice if it is this many times as far from any square between cells as
/// from its twin.
const TIED: f32 = 1.6;

/// The cells around the region are surveyed up to about this number in all.
const USUAL_CELLS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Tile,
    /// Part of the board, with far less in it than a tile: an empty slot, or an unlit lamp.
    Slot,
    /// The same, with the face of the tiles: a blank tile, or a slot under see-through tiles.
    Blank,
}

pub struct Finding {
    pub class: Class,
    /// From 0 for ground to 1 for a part of the board.
    pub evidence: f32,
    /// How many times as far it is from any square between cells as from its twin.
    pub tie: f32,
    /// Whether it has an edge along each of its sides.
    pub is_outlined: bool,
    /// Whether its middle has no detail.
    pub is_plain: bool,
}

impl Finding {
    pub fn is_ground(&self) -> bool {
        self.evidence <= 0.5
    }

    pub fn is_tile(&self) -> bool {
        !self.is_ground() && self.class == Class::Tile
    }

    /// How clear it is whether the cell is ground, from 0 to 1.
    pub fn confidence(&self) -> f32 {
        ramp((self.evidence - 0.5).abs(), 0.0, 0.25)
    }
}

pub struct Survey {
    pub raster: Raster,
    /// For each cell of the raster, or `None` if the picture does not show it.
    findings: Vec<Option<Finding>>,
}

impl Survey {
    /// Surveys the region, and as far around it as the tiles reach.
    pub fn new(pyramid: &Pyramid, lattice: &Lattice, region: Block) -> Option<Self> {
        let is_shown =
            |&[column, row]: &Place| lattice.shows(pyramid.size(), column as f32, row as f32);
        let shown_part = |block: Block| Block::around(block.places().filter(is_shown));
        let mut block = shown_part(region.grown(2))?;
        for margin in 3..10 {
            block = shown_part(region.grown(margin))
                .filter(|b| b.area() <= USUAL_CELLS)
                .unwrap_or(block);
        }
        let survey = Self::of_block(pyramid, lattice, block, region);
        let tiles = Block::around(survey.places(Finding::is_tile));
        let wider = tiles.and_then(|tiles| shown_part(tiles.grown(1)));
        if wider.is_none_or(|wider| wider.places().all(|place| block.contains(place))) {
            return Some(survey);
        }
        let limit = crate::MAX_SIDE as usize + 6;
        let wider = (1..12).filter_map(|margin| shown_part(tiles?.grown(margin)));
        let wider = wider.take_while(|block| block.columns().max(block.rows()) <= limit).last();
        Some(wider.map_or(survey, |block| Self::of_block(pyramid, lattice, block, region)))
    }

    pub fn at(&self, place: Place) -> Option<&Finding> {
        self.findings[self.raster.block.index(place)?].as_ref()
    }

    pub fn places(&self, is_wanted: impl Fn(&Finding) -> bool) -> impl Iterator<Item = Place> {
        self.raster.block.places().filter(move |&place| self.at(place).is_some_and(&is_wanted))
    }

    /// The block of this size that holds the most of the board.
    pub fn fullest_block(&self, size: [u32; 2]) -> Option<Block> {
        let [columns, rows] = size.map(|side| side as i32);
        let at =
            |[left, top]: Place| Block { left, top, right: left + columns, bottom: top + rows };
        let is_shown = |block: &Block| block.places().all(|place| self.at(place).is_some());
        let worth = |finding: &Finding| match finding.class {
            _ if finding.is_ground() => 0.1 * f32::from(finding.is_outlined),
            Class::Tile => 1.0,
            Class::Slot | Class::Blank => 0.5,
        };
        let worth =
            |block: &Block| block.places().filter_map(|place| self.at(place)).map(worth).sum();
        best_by(self.raster.block.places().map(at).filter(is_shown), worth).map(|best| best.0)
    }

    fn of_block(pyramid: &Pyramid, lattice: &Lattice, block: Block, region: Block) -> Self {
        let raster = Raster::new(pyramid, lattice, block, SIDE);
        let shows = |[column, row]: Place, [right, down]: [usize; 2]| {
            let [across, down] = [right, down].map(|samples| samples as f32 / SIDE as f32);
            lattice.shows(pyramid.size(), column as f32 + across, row as f32 + down)
        };
        let mut between = Vec::new();
        for place in block.places() {
            for (step, shift) in [([1, 0], [SIDE / 2, 0]), ([0, 1], [0, SIDE / 2])] {
                if block.contains([place[0] + step[0], place[1] + step[1]]) && shows(place, shift) {
                    between.push(signature(raster.shifted_cell(place, shift)));
                }
            }
        }
        let shown: Vec<Place> = block.places().filter(|&place| shows(place, [0, 0])).collect();
        let seamless = seamless::cells(&raster, &shown);
        if Block::around(seamless.iter().copied()).is_some_and(|bounds| {
            4 * seamless.len() >= 3 * bounds.area() && 2 * bounds.area() >= region.area()
        }) {
            let finding = |place| {
                let is_tile = seamless.contains(&place);
                shown.contains(&place).then_some(Finding {
                    class: Class::Tile,
                    evidence: f32::from(is_tile),
                    tie: if is_tile { 10.0 } else { 1.0 },
                    is_outlined: is_tile,
                    is_plain: true,
                })
            };
            return Self { findings: block.places().map(finding).collect(), raster };
        }
        let mut cells: Vec<_> =
            shown.into_iter().map(|place| Cell::new(&raster, place, &between)).collect();
        for i in 0..cells.len() {
            for j in 0..i {
                let distance = mean_difference(&cells[i].signature, &cells[j].signature);
                cells[i].to_twin = cells[i].to_twin.min(distance);
                cells[j].to_twin = cells[j].to_twin.min(distance);
            }
        }
        let mut findings: Vec<_> = block.places().map(|_| None).collect();
        if let Some(model) = Model::new(&cells, region) {
            for cell in &cells {
                findings[block.index(cell.place).expect("it came from the block")] =
                    Some(model.judge(cell));
            }
        }
        Self { raster, findings }
    }
}

/// The middle of a cell, as 6 × 6 colours and 12 × 12 edges. The rim is left out, since
/// neighbours and their shadows reach into it.
type Signature = [u8; 400];

fn signature(patch: Patch) -> Signature {
    let mut bytes = [0; 400];
    let (edges, colours) = bytes.split_at_mut(288);
    for ((x, y), pair) in square(2).zip(edges.as_chunks_mut().0) {
        *pair = patch.edge(x, y).map(|edge| (128.5 + 6.0 * compressed(edge)) as u8);
    }
    for (index, bytes) in colours.as_chunks_mut().0.iter_mut().take(36).enumerate() {
        let (x, y) = (2 + index % 6 * 2, 2 + index / 6 * 2);
        let four = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        *bytes =
            mean(four.into_iter().map(|(x, y)| patch.colour(x, y))).map(|channel| channel as u8);
    }
    bytes
}

/// About the square root, so that faint edges count too.
fn compressed(edge: f32) -> f32 {
    edge / (edge.abs() + 4.0).sqrt()
}

struct Cell<'a> {
    place: Place,
    patch: Patch<'a>,
    signature: Signature,
    to_twin: f32,
    /// The distance to the most similar square that lies between cells.
    to_between: f32,
    /// Its edges with their signs, as a unit vector.
    edges: Vec<f32>,
    /// Where its edges are, whatever their signs, as a unit vector.
    layout: Vec<f32>,
    /// The mean strength of its edges.
    ink: f32,
    /// The same in its middle, along the axis that has fewer.
    detail: f32,
}

impl<'a> Cell<'a> {
    fn new(raster: &'a Raster, place: Place, between: &[Signature]) -> Self {
        let patch = raster.cell(place);
        let signature = signature(patch);
        let distances = between.iter().map(|other| mean_difference(&signature, other));
        let edges: Vec<f32> = square(1).flat_map(|(x, y)| patch.edge(x, y)).collect();
        let ink = average(edges.iter().map(|edge| edge.abs()));
        let edges: Vec<f32> = edges.into_iter().map(compressed).collect();
        let level = average(edges.iter().map(|edge| edge.abs()));
        let detail = |axis: usize| average(square(5).map(|(x, y)| patch.edge(x, y)[axis].abs()));
        Self {
            place,
            patch,
            signature,
            to_twin: f32::MAX,
            to_between: distances.fold(100.0, f32::min),
            layout: normalised(edges.iter().map(|edge| edge.abs() - level).collect(), 0.15),
            edges: normalised(edges, 0.15),
            ink,
            detail: detail(0).min(detail(1)),
        }
    }

    fn tie(&self) -> f32 {
        (self.to_between + NOISE) / (self.to_twin + NOISE)
    }

    fn is_outlined(&self) -> bool {
        self.outline() > 1.0
    }

    /// The strength of the faintest of its four sides.
    fn outline(&self) -> f32 {
        let side = |axis: usize, depths: std::ops::Range<usize>| {
            let line = |depth: usize| {
                let at = |along| if axis == 0 { (depth, along) } else { (along, depth) };
                average((5..11).map(at).map(|(x, y)| self.patch.edge(x, y)[axis])).abs()
            };
            depths.map(line).fold(0.0, f32::max)
        };
        let sides = (0..2).flat_map(|axis| [side(axis, 0..6), side(axis, SIDE - 6..SIDE)]);
        sides.fold(f32::MAX, f32::min)
    }

    /// The share of its samples that have the colour of the same samples of another cell.
    fn shared_face(&self, other: &Self) -> f32 {
        let agrees = |(x, y)| difference(self.patch.colour(x, y), other.patch.colour(x, y)) < 14.0;
        average(square(1).map(|at| f32::from(agrees(at))))
    }
}

/// What the surest tiles look like, and the ground beside them.
struct Model<'a> {
    /// The boldest cells of the region that are tied to the lattice, as most of their neighbours are.
    core: Vec<&'a Cell<'a>>,
    /// The bounds of the bold and tied cells.
    bounds: Block,
    /// All the tied cells within those, however faint.
    members: Vec<&'a Cell<'a>>,
    /// The mean layout of the core.
    layout: Vec<f32>,
    usual: Usual,
    /// The colours in the middle of cells that are surely ground.
    ground: Vec<Colour>,
    /// The same of the loose cells around the board, which may be ground, frames or buttons.
    surroundings: Vec<Colour>,
    /// The distance to a square between cells that most of the ground in and around the board is within.
    ground_variety: f32,
}

/// Medians over the core.
struct Usual {
    fit: f32,
    ink: f32,
    detail: f32,
    tie: f32,
    to_between: f32,
}

impl<'a> Model<'a> {
    fn new(cells: &'a [Cell<'a>], region: Block) -> Option<Self> {
        let (tied, loose): (Vec<_>, Vec<_>) = cells.iter().partition(|cell| cell.tie() > TIED);
        let near: Vec<_> =
            tied.iter().copied().filter(|cell| region.grown(1).contains(cell.place)).collect();
        // Late in a game, a few tiles may lie among many empty slots.
        let high = |measure: fn(&Cell) -> f32| {
            let values = || near.iter().map(|cell| measure(cell));
            let (of_many, of_few) = (
                quantile(values(), 0.8),
                quantile(values(), (1.0 - 5.0 / near.len() as f32).max(0.8)),
            );
            if of_few > 1.7 * of_many { of_few } else { of_many }
        };
        let (ink, to_between) = (high(|cell| cell.ink), high(|cell| cell.to_between));
        let bold: Vec<_> = near
            .iter()
            .copied()
            .filter(|cell| cell.ink >= 0.5 * ink && cell.to_between >= 0.3 * to_between)
            .collect();
        let places: BTreeSet<Place> = bold.iter().map(|cell| cell.place).collect();
        let company = |cell: &Cell| {
            neighbours(cell.place).iter().filter(|place| places.contains(*place)).count()
        };
        let with_company =
            |least| bold.iter().copied().filter(|cell| company(cell) >= least).collect();
        let core: Vec<_> = [3, 2, 0]
            .into_iter()
            .map(with_company)
            .find(|core: &Vec<_>| 2 * core.len() > bold.len())?;

        let mut layout = vec![0.0; core[0].layout.len()];
        for cell in &core {
            layout.iter_mut().zip(&cell.layout).for_each(|(sum, value)| *sum += value);
        }
        let layout = normalised(layout, 0.001);
        let usual = |measure: &dyn Fn(&Cell) -> f32| median(core.iter().map(|cell| measure(cell)));
        let usual = Usual {
            fit: usual(&|cell| dot(&cell.layout, &layout)).max(0.1),
            ink: usual(&|cell| cell.ink).max(0.01),
            detail: usual(&|cell| cell.detail),
            tie: usual(&|cell| cell.tie()),
            to_between: usual(&|cell| cell.to_between),
        };
        // Buttons and frames can be bold and tied too, but they are laid out otherwise.
        let is_typical = |cell: &&Cell| {
            dot(&cell.layout, &layout) > 0.5 * usual.fit && cell.tie() > usual.tie.powf(0.35)
        };
        let bounds = Block::around(bold.iter().copied().filter(is_typical).map(|cell| cell.place))?;
        let core: Vec<_> = core.into_iter().filter(is_typical).collect();
        let is_outside =
            |cell: &&&Cell| bounds.grown(2).contains(cell.place) && !bounds.contains(cell.place);
        let is_bare = |cell: &&&Cell| {
            cell.to_between < 0.2 * to_between && company(cell) > 0 && !cell.is_outlined()
        };
        let around = loose.iter().filter(|cell| bounds.grown(1).contains(cell.place));
        Some(Self {
            members: tied.into_iter().filter(|cell| bounds.contains(cell.place)).collect(),
            ground: loose.iter().filter(is_bare).map(|cell| cell.patch.mean(5)).collect(),
            surroundings: loose.iter().filter(is_outside).map(|cell| cell.patch.mean(5)).collect(),
            ground_variety: quantile(around.map(|cell| cell.to_between), 0.6),
            core,
            bounds,
            layout,
            usual,
        })
    }

    fn judge(&self, cell: &Cell) -> Finding {
        let others = || self.core.iter().filter(|other| other.place != cell.place);
        let fit = dot(&cell.layout, &self.layout) / self.usual.fit;
        let ink = cell.ink / self.usual.ink;
        let is_outlined = cell.is_outlined();
        let are_detailed = self.usual.detail > 3.0;
        let is_flat = cell.detail < 0.1 * self.usual.detail + 0.4;
        let middle = cell.patch.mean(5);
        let shows_ground =
            is_flat && self.ground.iter().any(|&ground| difference(ground, middle) < 8.0);
        let is_even = || {
            average(
                square(2)
                    .map(|(x, y)| f32::from(difference(cell.patch.colour(x, y), middle) < 20.0)),
            ) > 0.7
        };
        let blends_in = self.surroundings.iter().any(|&colour| difference(colour, middle) < 10.0);
        let is_plain = ink < 0.16
            || ink < 0.6 && cell.to_between < 0.15 * self.usual.to_between
            || is_flat && are_detailed && (ink < 0.6 && is_even() || shows_ground);
        let face = || {
            let others = self
                .core
                .iter()
                .step_by(self.core.len() / 24 + 1)
                .filter(|other| other.place != cell.place);
            others.map(|other| cell.shared_face(other)).fold(0.0, f32::max)
        };
        let resemblance =
            || others().map(|other| dot(&cell.edges, &other.edges)).fold(0.0, f32::max);
        let is_inside = self.bounds.contains(cell.place);
        let is_near = self.bounds.grown(1).contains(cell.place);

        // Each of these is 0.5 where it is just enough to show a tile.
        let needed =
            TIED.max(self.usual.tie.powf(0.35 * if is_inside { ramp(fit, 0.8, 0.5) } else { 1.0 }));
        let tied = |tie: f32| ramp(tie.ln(), 0.0, 2.0 * needed.ln());
        let mut evidence = tied(cell.tie()).min(ramp(fit, 0.1, 0.9));
        if cell.tie() > TIED {
            let members =
                if self.bounds.grown(2).contains(cell.place) { &self.members } else { &self.core };
            let to_core = members
                .iter()
                .filter(|other| other.place != cell.place)
                .map(|other| mean_difference(&cell.signature, &other.signature))
                .fold(f32::MAX, f32::min);
            let tie_to_core = (cell.to_between + NOISE) / (to_core + NOISE);
            evidence = evidence.max(tied(tie_to_core).min(ramp(
                fit.max(f32::from(is_outlined)),
                0.0,
                0.6,
            )));
        }
        if is_outlined && (is_near || ink > 0.6) {
            let most = if is_inside {
                1.0
            } else if ink > 0.6 {
                ramp(cell.tie(), 0.0, 8.0)
            } else {
                0.45
            };
            evidence = evidence.max(tied(cell.tie()).min(ramp(cell.tie(), 1.0, 4.0)).min(most));
        }
        if evidence < 0.8 && !is_plain && !shows_ground && ink > 0.3 {
            let unique = ramp(resemblance(), 0.4, 0.9).min(ramp(fit, 0.1, 0.8));
            let unique = unique.max(ramp(fit, 0.3, 1.2).min(ramp(face(), 0.0, 0.4)).min(0.7));
            evidence = evidence.max(
                unique
                    * if blends_in && fit < 0.8 {
                        0.6
                    } else if is_inside {
                        1.0
                    } else if is_near {
                        0.75
                    } else {
                        0.6
                    },
            );
        }
        if is_inside
            && !is_plain
            && !blends_in
            && fit > 0.2
            && cell.to_between > 0.4 * self.usual.to_between
        {
            evidence = evidence.max(
                ramp(cell.to_between / (self.ground_variety + NOISE), 1.0, 3.0)
                    .min(ramp(ink, 0.0, 0.8))
                    .min(0.65),
            );
        }
        let is_blank = is_plain && is_outlined && !shows_ground && are_detailed && face() > 0.4;
        if is_blank && is_inside {
            evidence = evidence.max(0.6);
        }
        if is_plain && shows_ground && !is_outlined {
            evidence = evidence.min(0.2);
        }
        let class = if is_blank {
            Class::Blank
        } else if is_plain {
            Class::Slot
        } else {
            Class::Tile
        };
        Finding { class, evidence, tie: cell.tie(), is_outlined, is_plain: cell.detail < 1.0 }
    }
}
