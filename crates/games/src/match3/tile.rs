//! What a cell can hold.

use serde::Serialize;

/// The most kinds of tile on a board.
pub const MAX_KINDS: u8 = 8;

/// One tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// From 1 to 8, or 0 for a prism, which lines up with nothing.
    pub kind: u8,
    /// What it does when it is cleared.
    pub special: Option<Special>,
}

impl Tile {
    pub(super) const PRISM: Self = Self { kind: 0, special: Some(Special::Prism) };

    pub(super) fn plain(kind: u8) -> Self {
        Self { kind, special: None }
    }
}

/// A tile that clears others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Special"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Special {
    /// A stripe that clears its row.
    Row,
    /// A stripe that clears its column.
    Column,
    /// Clears the 3 × 3 around it.
    Bomb,
    /// Clears the kind that it is swapped with or, if a blast hits it, the commonest one.
    Prism,
}
