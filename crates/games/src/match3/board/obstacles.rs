//! The obstacles of Match-3: ice, crates, chains and vines. Each stays in its cell, and is removed
//! one layer at a time.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::cells::{Cells, Mask};

/// Something that stays in its cell, and loses at most one layer in each cascade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Obstacle"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Obstacle {
    /// Lies under a tile, and cracks when that clears.
    Ice,
    /// Fills a cell. A line beside it or a blast on it takes a layer.
    Crate,
    /// Holds a tile in its cell, and breaks in place of it.
    Chain,
    /// Like a crate of one layer, but it grows after a move that cut none.
    Vine,
}

/// Where in its cell an obstacle is. This decides what it blocks and what damages it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    UnderTile,
    OverTile,
    WholeCell,
}

const ALL: [Obstacle; 4] = [Obstacle::Ice, Obstacle::Crate, Obstacle::Chain, Obstacle::Vine];

impl Obstacle {
    /// Every obstacle.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ALL.into_iter()
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Crate => "crate",
            Self::Chain => "chain",
            Self::Vine => "vine",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|obstacle| obstacle.name() == name)
    }

    pub(crate) fn placement(self) -> Placement {
        match self {
            Self::Ice => Placement::UnderTile,
            Self::Chain => Placement::OverTile,
            Self::Crate | Self::Vine => Placement::WholeCell,
        }
    }

    pub(crate) fn spreads(self) -> bool {
        self == Self::Vine
    }
}

/// From 0 to 3 layers in each cell, as two binary digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers<M = u128> {
    ones: Cells<M>,
    twos: Cells<M>,
}

impl Layers {
    pub const MAX: u8 = 3;

    /// [`Self::at`] for a whole row at once.
    pub fn in_row(self, row: u32) -> [u8; 16] {
        (self.ones.bytes_of_row(row) + 2 * self.twos.bytes_of_row(row)).to_le_bytes()
    }
}

impl<M: Mask> Layers<M> {
    /// Adds layers to cells that have none.
    pub fn lay(&mut self, cells: Cells<M>, layers: u8) {
        self.ones |= cells.only_if(layers & 1 != 0);
        self.twos |= cells.only_if(layers & 2 != 0);
    }

    /// The cells with at least one layer.
    pub fn cells(self) -> Cells<M> {
        self.ones | self.twos
    }

    pub fn at(self, cell: Cells<M>) -> u8 {
        u8::from(self.ones.intersects(cell)) + 2 * u8::from(self.twos.intersects(cell))
    }

    pub fn total(self) -> u32 {
        self.ones.size() + 2 * self.twos.size()
    }

    /// Takes a layer from each of these cells that has one, and returns those.
    #[inline(always)]
    pub fn damage(&mut self, cells: Cells<M>) -> Cells<M> {
        let damaged = cells & self.cells();
        *self = Self { ones: self.ones ^ damaged, twos: self.twos & (self.ones | !damaged) };
        damaged
    }
}

/// A value for each obstacle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerObstacle<T>([T; ALL.len()]);

impl<T> Index<Obstacle> for PerObstacle<T> {
    type Output = T;

    fn index(&self, obstacle: Obstacle) -> &T {
        &self.0[obstacle as usize]
    }
}

impl<T> IndexMut<Obstacle> for PerObstacle<T> {
    fn index_mut(&mut self, obstacle: Obstacle) -> &mut T {
        &mut self.0[obstacle as usize]
    }
}

/// All the obstacles of a board.
pub type Obstacles<M = u128> = PerObstacle<Layers<M>>;

/// The cells in which each obstacle has just lost a layer.
pub type Damage<M = u128> = PerObstacle<Cells<M>>;

impl Obstacles {
    pub fn on_u64_masks(&self) -> Obstacles<u64> {
        PerObstacle(
            self.0.map(|it| Layers { ones: it.ones.on_u64_masks(), twos: it.twos.on_u64_masks() }),
        )
    }
}

impl<M: Mask> Obstacles<M> {
    /// The cells that have an obstacle in this place.
    #[inline(always)]
    pub fn cells(&self, placement: Placement) -> Cells<M> {
        let cells =
            |obstacle: Obstacle| self[obstacle].cells().only_if(obstacle.placement() == placement);
        Obstacle::all().map(cells).collect()
    }

    /// The tiles that can neither be swapped nor fall.
    #[inline(always)]
    pub fn held(&self) -> Cells<M> {
        self.cells(Placement::OverTile)
    }

    /// The cells that have no room for a tile.
    #[inline(always)]
    pub fn filled(&self) -> Cells<M> {
        self.cells(Placement::WholeCell)
    }

    /// Takes a layer from the obstacles in this place of these cells.
    #[inline(always)]
    pub fn damage(&mut self, placement: Placement, cells: Cells<M>, damage: &mut Damage<M>) {
        for obstacle in ALL {
            if obstacle.placement() == placement {
                damage[obstacle] = self[obstacle].damage(cells);
            }
        }
    }
}
