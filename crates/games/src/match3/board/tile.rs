//! What a cell can hold.

use serde::{Deserialize, Serialize};

/// The most kinds of tile on a board.
pub const MAX_KINDS: u8 = 8;

/// One tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// From 1 to 8, or 0 for a prism or a parcel, which line up with nothing.
    pub kind: u8,
    /// What sets it apart from a plain tile.
    pub special: Option<Special>,
}

impl Tile {
    pub(crate) const PRISM: Self = Self { kind: 0, special: Some(Special::Prism) };
    pub(crate) const PARCEL: Self = Self { kind: 0, special: Some(Special::Parcel) };

    pub(crate) fn plain(kind: u8) -> Self {
        Self { kind, special: None }
    }
}

/// A tile that is not plain. All but the parcel clear others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Clears its four neighbours, then flies to the cell that helps a goal most.
    Seeker,
    /// Falls and swaps, but never clears. It is collected at an exit.
    Parcel,
}
