//! Learns what a picture's clearest tiles look like, and the background beside them, and judges by
//! that whether each cell holds a tile. [`Features`] defines the measurements that it uses, such as
//! a cell's *twin* and its *layout*.
//!
//! Every kind of evidence runs from 0 to 1, and is 0.5 where it is just enough to show a tile.

use std::collections::BTreeSet;

use super::features::{Features, NOISE};
use super::{Class, Judgement};
use crate::lattice::{CellRect, Place, neighbours};
use crate::numeric::{dot, median, normalised, quantile, ramp};
use crate::raster::{Colour, difference};

/// A cell has a twin if its twin ratio is above this.
const MIN_RATIO: f32 = 1.6;

/// Where tiles have exact twins, a cell needs this power of their ratio, since chance gives less.
const RATIO_POWER: f32 = 0.35;

type Cells<'a> = Vec<&'a Features<'a>>;

pub struct Model<'a> {
    /// The clearest tiles.
    core: Cells<'a>,
    /// The bounds of the cells that are like those.
    bounds: CellRect,
    /// All the cells within the bounds that have a twin, however faint.
    members: Cells<'a>,
    /// The mean layout of the core.
    layout: Vec<f32>,
    usual: TypicalTile,
    /// The colours of cells beside the tiles that are surely background.
    background: Vec<Colour>,
    /// The colours of cells around the board that have no twin: background, frames or buttons.
    surroundings: Vec<Colour>,
    /// The usual distance of such cells from the squares off the lattice. A photograph's is large.
    background_variety: f32,
}

/// The medians of the clearest tiles' measurements.
struct TypicalTile {
    fit: f32,
    contrast: f32,
    detail: f32,
    twin_ratio: f32,
    to_off_lattice: f32,
}

/// One cell, compared with the model.
struct Comparison<'a> {
    model: &'a Model<'a>,
    cell: &'a Features<'a>,
    /// How well its edges lie where the tiles' do: 1 for a usual tile.
    fit: f32,
    /// Relative to a usual tile's.
    contrast: f32,
    is_inside: bool,
    /// Whether it is inside the bounds or next to them.
    is_near: bool,
    /// Whether its middle is flat, and has the colour of the background.
    shows_background: bool,
}

impl<'a> Model<'a> {
    /// There is none if no cell of the region has a twin.
    pub fn new(cells: &'a [Features<'a>], region: CellRect) -> Option<Self> {
        let (twinned, single): (Cells, Cells) =
            cells.iter().partition(|cell| cell.twin_ratio() > MIN_RATIO);
        let near = only(&twinned, |cell| region.grown(1).contains(cell.place));
        let (contrast, distinctness) = (
            value_of_tiles(&near, |cell| cell.contrast),
            value_of_tiles(&near, |cell| cell.to_off_lattice),
        );
        let bold = only(&near, |cell| {
            cell.contrast >= 0.5 * contrast && cell.to_off_lattice >= 0.3 * distinctness
        });
        let places: BTreeSet<Place> = bold.iter().map(|cell| cell.place).collect();
        let bold_neighbours = |cell: &Features| {
            neighbours(cell.place).iter().filter(|&place| places.contains(place)).count()
        };
        let with_neighbours = |least| only(&bold, |cell| bold_neighbours(cell) >= least);
        let core =
            [3, 2, 0].into_iter().map(with_neighbours).find(|core| 2 * core.len() > bold.len())?;

        let sum = |index: usize| core.iter().map(|cell| cell.layout[index]).sum();
        let layout = normalised((0..core[0].layout.len()).map(sum).collect(), 0.001);
        let usual =
            |measure: &dyn Fn(&Features) -> f32| median(core.iter().map(|cell| measure(cell)));
        let usual = TypicalTile {
            fit: usual(&|cell| dot(&cell.layout, &layout)).max(0.1),
            contrast: usual(&|cell| cell.contrast).max(0.01),
            detail: usual(&|cell| cell.detail),
            twin_ratio: usual(&|cell| cell.twin_ratio()),
            to_off_lattice: usual(&|cell| cell.to_off_lattice),
        };
        // Buttons and frames can be bold and have twins too, but they are laid out otherwise.
        let is_typical = |cell: &Features| {
            dot(&cell.layout, &layout) > 0.5 * usual.fit
                && cell.twin_ratio() > usual.twin_ratio.powf(RATIO_POWER)
        };
        let bounds = CellRect::around(only(&bold, is_typical).iter().map(|cell| cell.place))?;

        let background = only(&single, |cell| {
            cell.to_off_lattice < 0.2 * distinctness
                && bold_neighbours(cell) > 0
                && !cell.is_outlined
        });
        let outside = only(&single, |cell| {
            bounds.grown(2).contains(cell.place) && !bounds.contains(cell.place)
        });
        let around = only(&single, |cell| bounds.grown(1).contains(cell.place));
        Some(Self {
            core: only(&core, is_typical),
            members: only(&twinned, |cell| bounds.contains(cell.place)),
            background: background.iter().map(|cell| cell.middle).collect(),
            surroundings: outside.iter().map(|cell| cell.middle).collect(),
            background_variety: quantile(around.iter().map(|cell| cell.to_off_lattice), 0.6),
            bounds,
            layout,
            usual,
        })
    }

    pub fn judge(&self, cell: &Features) -> Judgement {
        let is_flat = cell.detail < 0.1 * self.usual.detail + 0.4;
        let comparison = Comparison {
            model: self,
            cell,
            fit: dot(&cell.layout, &self.layout) / self.usual.fit,
            contrast: cell.contrast / self.usual.contrast,
            is_inside: self.bounds.contains(cell.place),
            is_near: self.bounds.grown(1).contains(cell.place),
            shows_background: is_flat
                && self
                    .background
                    .iter()
                    .any(|&background| difference(background, cell.middle) < 8.0),
        };
        let class = comparison.class(is_flat);
        let by_twin = comparison.evidence_of_twin();
        let evidence = match class {
            Class::Tile if by_twin < 0.8 && !comparison.shows_background => {
                by_twin.max(comparison.evidence_without_twin())
            }
            Class::Blank if comparison.is_inside => by_twin.max(0.6),
            // Background with a tile's shadow on it has twins beside other tiles.
            Class::Slot if comparison.shows_background && !cell.is_outlined => by_twin.min(0.2),
            _ => by_twin,
        };
        Judgement {
            class,
            evidence,
            twin_ratio: cell.twin_ratio(),
            is_outlined: cell.is_outlined,
            is_flat: cell.detail < 1.0,
        }
    }
}

impl Comparison<'_> {
    fn class(&self, is_flat: bool) -> Class {
        let Self { cell, contrast, shows_background, .. } = *self;
        let are_tiles_detailed = self.model.usual.detail > 3.0;
        let is_faint = contrast < 0.16
            || contrast < 0.6 && cell.to_off_lattice < 0.15 * self.model.usual.to_off_lattice;
        let is_bare = are_tiles_detailed
            && is_flat
            && (shows_background || contrast < 0.6 && cell.is_one_colour());
        if !is_faint && !is_bare {
            Class::Tile
        } else if are_tiles_detailed
            && cell.is_outlined
            && !shows_background
            && self.shared_face() > 0.4
        {
            Class::Blank
        } else {
            Class::Slot
        }
    }

    /// A twin counts if the cell is also laid out as a tile, is outlined, or has that twin on the board.
    fn evidence_of_twin(&self) -> f32 {
        let Self { model, cell, fit, contrast, is_inside, is_near, .. } = *self;
        let strictness = if is_inside { ramp(fit, 0.8, 0.5) } else { 1.0 };
        let needed = MIN_RATIO.max(model.usual.twin_ratio.powf(RATIO_POWER * strictness));
        let evidence_of = |ratio: f32| ramp(ratio.ln(), 0.0, 2.0 * needed.ln());
        let ratio = cell.twin_ratio();

        let laid_out = evidence_of(ratio).min(ramp(fit, 0.1, 0.9));
        let if_outlined = match (is_inside, contrast > 0.6, is_near) {
            (true, ..) => 1.0,
            (_, true, _) => ramp(ratio, 0.0, 8.0),
            (_, _, true) => 0.45,
            _ => 0.0,
        };
        let outlined = evidence_of(ratio)
            .min(ramp(ratio, 1.0, 4.0))
            .min(if_outlined * f32::from(cell.is_outlined));
        if ratio <= MIN_RATIO {
            return laid_out.max(outlined);
        }
        let board =
            if model.bounds.grown(2).contains(cell.place) { &model.members } else { &model.core };
        let to_board =
            self.others(board).map(|other| cell.distance(other)).fold(f32::MAX, f32::min);
        let on_board = evidence_of(cell.ratio_for(to_board)).min(ramp(
            fit.max(f32::from(cell.is_outlined)),
            0.0,
            0.6,
        ));
        laid_out.max(outlined).max(on_board)
    }

    /// For a tile that is selected or the only one of its kind: it has the edges of another tile,
    /// has the tiles' face, or stands out where the background is plain.
    fn evidence_without_twin(&self) -> f32 {
        let Self { model, cell, fit, contrast, is_inside, is_near, .. } = *self;
        if contrast <= 0.3 {
            return 0.0;
        }
        let resemblance = self
            .others(&model.core)
            .map(|other| dot(&cell.edges, &other.edges))
            .fold(0.0, f32::max);
        let by_edges = ramp(resemblance, 0.4, 0.9).min(ramp(fit, 0.1, 0.8));
        let by_face = ramp(self.shared_face(), 0.0, 0.4).min(ramp(fit, 0.3, 1.2)).min(0.7);
        let blends_in =
            model.surroundings.iter().any(|&colour| difference(colour, cell.middle) < 10.0);
        let trust = if blends_in && fit < 0.8 || !is_near {
            0.6
        } else if is_inside {
            1.0
        } else {
            0.75
        };

        let stands_out = is_inside
            && !blends_in
            && fit > 0.2
            && cell.to_off_lattice > 0.4 * model.usual.to_off_lattice;
        let by_background =
            ramp(cell.to_off_lattice / (model.background_variety + NOISE), 1.0, 3.0)
                .min(ramp(contrast, 0.0, 0.8))
                .min(0.65);
        (trust * by_edges.max(by_face)).max(by_background * f32::from(stands_out))
    }

    /// The largest share of its samples that have the same colours as one of the clearest tiles.
    fn shared_face(&self) -> f32 {
        let some = self.others(&self.model.core).step_by(self.model.core.len() / 24 + 1);
        some.map(|other| self.cell.shared_face(other)).fold(0.0, f32::max)
    }

    fn others<'c>(&self, cells: &'c Cells) -> impl Iterator<Item = &'c Features<'c>> {
        cells.iter().copied().filter(|other| other.place != self.cell.place)
    }
}

fn only<'a>(cells: &Cells<'a>, is_wanted: impl Fn(&Features) -> bool) -> Cells<'a> {
    cells.iter().copied().filter(|cell| is_wanted(cell)).collect()
}

/// A high quantile of a measurement, which stands for the tiles among these cells. Late in a game
/// only a few tiles lie among many empty slots, so a higher quantile is taken if it is far larger.
fn value_of_tiles(cells: &Cells, measure: impl Fn(&Features) -> f32) -> f32 {
    let shares = [0.8, (1.0 - 5.0 / cells.len() as f32).max(0.8)];
    let [of_many, of_few] =
        shares.map(|share| quantile(cells.iter().map(|cell| measure(cell)), share));
    if of_few > 1.7 * of_many { of_few } else { of_many }
}
