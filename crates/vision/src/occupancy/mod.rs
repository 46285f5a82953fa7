//! Tells the cells of a lattice that hold a tile from those that show the background.
//!
//! A tile has a *twin*, another cell that looks like it, but nothing half a cell off the lattice
//! looks like it. The background, whether it is flat, patterned, a frame or a photograph, is about
//! as much like the squares between the cells as like any cell. That finds the clearest tiles,
//! which then show what the others should look like.

mod features;
mod model;
mod seamless;

use self::features::Features;
use self::model::Model;
use crate::MAX_SIDE;
use crate::lattice::{CellRect, Lattice, Place};
use crate::numeric::{best_by, ramp};
use crate::pyramid::Pyramid;
use crate::raster::{Raster, SIDE};

/// The cells around the region are examined up to about this number in all.
const USUAL_CELLS: usize = 500;

/// What a cell is, if it belongs to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Tile,
    /// It has far less in it than a tile: an empty slot, or an unlit lamp.
    Slot,
    /// Like a slot, but in the colours that the tiles share: a blank tile, or a slot under
    /// see-through tiles.
    Blank,
}

/// What is known of one cell before the tiles are sorted into kinds.
#[derive(Clone, Copy)]
pub struct Judgement {
    pub class: Class,
    /// From 0 for background to 1 for a part of the board.
    pub evidence: f32,
    /// See [`Features::twin_ratio`].
    pub twin_ratio: f32,
    /// Whether it has an edge along each of its sides.
    pub is_outlined: bool,
    /// Whether its middle has no detail.
    pub is_flat: bool,
}

impl Judgement {
    const UNKNOWN: Self = Self {
        class: Class::Tile,
        evidence: 0.5,
        twin_ratio: 1.0,
        is_outlined: false,
        is_flat: false,
    };
    const BACKGROUND: Self = Self { evidence: 0.0, ..Self::UNKNOWN };
    const SEAMLESS_TILE: Self =
        Self { evidence: 1.0, twin_ratio: 10.0, is_outlined: true, ..Self::UNKNOWN };

    pub fn is_background(&self) -> bool {
        self.evidence <= 0.5
    }

    /// How clear it is whether the cell is background, from 0 to 1.
    pub fn confidence(&self) -> f32 {
        ramp((self.evidence - 0.5).abs(), 0.0, 0.25)
    }
}

/// The evidence for each cell in and around a region of a lattice.
pub struct Occupancy {
    pub lattice: Lattice,
    pub raster: Raster,
    /// For each cell of the raster, or `None` if the picture does not show it.
    judgements: Vec<Option<Judgement>>,
}

impl Occupancy {
    /// Examines the region, and as far around it as the tiles reach. There is none if the picture
    /// shows nothing there.
    pub fn new(pyramid: &Pyramid, lattice: Lattice, region: CellRect) -> Option<Self> {
        let is_shown =
            |&[column, row]: &Place| lattice.shows(pyramid.size(), column as f32, row as f32);
        let shown_part = |block: CellRect| CellRect::around(block.places().filter(is_shown));
        let blocks = (3..10).filter_map(|margin| shown_part(region.grown(margin)));
        let block = blocks.take_while(|block| block.area() <= USUAL_CELLS).last();
        let block = block.or_else(|| shown_part(region.grown(2)))?;
        let first = Self::of_block(pyramid, lattice, block, region)?;

        let is_tile =
            |judgement: &Judgement| judgement.class == Class::Tile && !judgement.is_background();
        let Some(tiles) = CellRect::around(first.places(is_tile)) else { return Some(first) };
        if tiles.grown(1).places().filter(is_shown).all(|place| block.contains(place)) {
            return Some(first);
        }
        let blocks = (1..12).filter_map(|margin| shown_part(tiles.grown(margin)));
        let wider =
            blocks.take_while(|block| block.size().iter().all(|&side| side <= MAX_SIDE + 6)).last();
        wider.map_or(Some(first), |block| Self::of_block(pyramid, lattice, block, region))
    }

    pub fn at(&self, place: Place) -> Option<Judgement> {
        self.judgements[self.raster.block.index(place)?]
    }

    /// In reading order.
    pub fn places(&self, is_wanted: impl Fn(&Judgement) -> bool) -> impl Iterator<Item = Place> {
        self.raster
            .block
            .places()
            .filter(move |&place| self.at(place).as_ref().is_some_and(&is_wanted))
    }

    /// The block of this size that holds the most of the board.
    pub fn fullest_block(&self, size: [u32; 2]) -> Option<CellRect> {
        let [columns, rows] = size.map(|side| side as i32);
        let from =
            |[left, top]: Place| CellRect { left, top, right: left + columns, bottom: top + rows };
        let is_shown = |block: &CellRect| block.places().all(|place| self.at(place).is_some());
        let worth = |judgement: Judgement| match judgement.class {
            _ if judgement.is_background() => 0.1 * f32::from(judgement.is_outlined),
            Class::Tile => 1.0,
            Class::Slot | Class::Blank => 0.5,
        };
        let total =
            |block: &CellRect| block.places().filter_map(|place| self.at(place)).map(worth).sum();
        best_by(self.raster.block.places().map(from).filter(is_shown), total).map(|best| best.0)
    }

    fn of_block(
        pyramid: &Pyramid,
        lattice: Lattice,
        block: CellRect,
        region: CellRect,
    ) -> Option<Self> {
        let raster = Raster::new(pyramid, &lattice, block, SIDE);
        let shows = |column: f32, row: f32| lattice.shows(pyramid.size(), column, row);
        let cells = Features::of_cells(&raster, shows);
        if cells.iter().all(Features::is_featureless) {
            return None;
        }
        let seamless = seamless::board(&raster, cells.iter().map(|cell| cell.place), region);
        let model = Model::new(&cells, region);
        let mut judgements = vec![None; block.area()];
        for cell in &cells {
            judgements[block.index(cell.place)?] = Some(match (&seamless, &model) {
                (Some(board), _) if board.contains(&cell.place) => Judgement::SEAMLESS_TILE,
                (Some(_), _) => Judgement::BACKGROUND,
                (None, Some(model)) => model.judge(cell),
                (None, None) => Judgement::UNKNOWN,
            });
        }
        Some(Self { lattice, raster, judgements })
    }
}
