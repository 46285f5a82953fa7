//! The params, actions and events of Link Pairs in the play protocol. `view.rs` has its view. Cells
//! are numbered from 0 in reading order.

use serde::{Deserialize, Serialize};

use super::gravity::Gravity;
use super::layouts::Layout;
use super::near_miss::NearMiss;
use super::paths::Point;
use crate::play::protocol::Slide;

/// Which game to deal. Each side is from 2 to 32, and the number of cells is even.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsParams", optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Params {
    /// Columns; 6 if left out.
    pub width: Option<u32>,
    /// Rows; 10 if left out.
    pub height: Option<u32>,
    /// A shaped board with walls, instead of `width` and `height`.
    pub layout: Option<Layout>,
    /// Whether paths must stay on the board; false if left out.
    pub inside_only: Option<bool>,
    /// Where tiles slide after each move; `none` if left out.
    pub gravity: Option<Gravity>,
    /// Whether to play against the clock, without undo; false if left out.
    pub timed: Option<bool>,
    /// The ID of a level from `packs`, instead of all the above.
    pub level: Option<String>,
    /// A date such as `2027-03-04`, instead of all the above. Its board is dealt whatever the seed.
    pub daily: Option<String>,
}

/// What the player can do.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsAction", tag = "type"))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Only lets time pass.
    Tick {},
    /// Tries to clear two tiles.
    Link {
        /// The tile picked first.
        from: u32,
        /// The tile picked second.
        to: u32,
    },
    /// Asks for a pair that keeps the board clearable.
    Hint {},
    /// Rearranges the tiles so that they can be cleared. It counts as help unless the board is
    /// `lost`.
    Shuffle {},
    /// Returns to the last position that is known to be clearable, if the view says `can_go_back`.
    /// It does not count as help, and one undo takes it back.
    GoBack {},
    /// Clears the next pair of a way to win. With no way known, it goes back or shuffles instead.
    AutoStep {},
    /// Makes all those steps at once, with the events of each.
    AutoFinish {},
}

/// Something to show.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "PairsEvent"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Two tiles cleared.
    Linked {
        /// The tile picked first.
        from: u32,
        /// The tile picked second.
        to: u32,
        /// The path's start, its corners and its end: two to four points.
        path: Vec<Point>,
    },
    /// After `linked`: gravity moved these tiles, all at once, each along its row or column.
    Slid {
        /// Where each tile went; never empty.
        moves: Vec<Slide>,
    },
    /// The pair does not clear, and nothing changed.
    Refused {
        /// The tile picked first.
        from: u32,
        /// The tile picked second.
        to: u32,
        /// Why not.
        reason: Refusal,
        /// With `no_path`: the route that comes nearest to being a path. It does not count as help.
        near_miss: Option<NearMiss>,
    },
    /// The answer to `hint`. A `stuck` board gives no event.
    Hint {
        /// One tile.
        from: u32,
        /// Its partner.
        to: u32,
        /// The path's start, its corners and its end.
        path: Vec<Point>,
        /// False if no way to clear the board is known: then the pair is merely legal.
        clearable: bool,
    },
    /// The tiles were rearranged, all at once. They go to cells that were empty only if they must.
    Shuffled {
        /// Where each tile went.
        moves: Vec<Slide>,
    },
    /// The board is as it was some moves ago.
    WentBack {
        /// Pairs that are back on the board.
        pairs: u32,
        /// The board now, as in the view.
        tiles: Vec<u8>,
    },
}

/// Why two cells do not clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// They are one cell.
    #[error("a tile does not pair with itself")]
    SameCell,
    /// One of them holds no tile.
    #[error("one of the cells holds no tile")]
    Empty,
    /// The tiles differ.
    #[error("the tiles differ")]
    Different,
    /// No path of at most two turns joins them.
    #[error("no path of at most two turns joins the tiles")]
    NoPath,
}
