//! What the page and Match-3 say to each other. Cells are numbered from 0 in reading order.

use serde::{Deserialize, Serialize};

use crate::protocol::Slide;

/// Which game to deal. Classic has no choices: send `{}`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Params"))]
#[serde(deny_unknown_fields)]
pub struct Params {}

/// What the player can do.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Action"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Only lets time pass.
    Tick,
    /// Swaps two neighbours.
    Swap {
        /// The tile picked first.
        from: u32,
        /// Its neighbour in the row or the column.
        to: u32,
    },
    /// Asks for a swap that clears.
    Hint,
}

/// The board as the player sees it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Match3View"))]
pub struct View {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// The kind of each cell's tile, from 1 to 8.
    pub tiles: Vec<u8>,
    /// Tiles cleared so far.
    pub score: u32,
    /// The time left.
    pub bar: BarView,
}

/// The time bar. After `t` more milliseconds of play, up to `tick_in_ms`,
/// it holds `left_ms - t * drain_percent / 100`.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TimeBar"))]
pub struct BarView {
    /// What the bar holds now.
    pub left_ms: u32,
    /// What a full bar holds.
    pub full_ms: u32,
    /// How fast it drains: 100 in the first minute, 110 in the second, and so on.
    pub drain_percent: u32,
    /// Send a `tick` after this much play without another action.
    pub tick_in_ms: u32,
}

/// Something to show. A clearing swap gives `swapped`, then `cleared`, `fell` and `dropped`
/// for each cascade, then `reshuffled` if no move is left.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Match3Event"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Two tiles changed places.
    Swapped {
        /// The tile picked first.
        from: u32,
        /// Its neighbour.
        to: u32,
    },
    /// Follows a `swapped` that made no line: the two tiles return.
    SwappedBack {
        /// The tile picked first.
        from: u32,
        /// Its neighbour.
        to: u32,
    },
    /// Every tile in a line vanished.
    Cleared {
        /// The cells emptied, in reading order.
        cells: Vec<u32>,
        /// 1 for the swap's own lines, 2 for those that the first fall made, and so on.
        cascade: u32,
        /// What this adds to the score.
        points: u32,
    },
    /// Tiles fell, all at once.
    Fell {
        /// Lowest first within a column; empty if nothing lay above the cleared cells.
        moves: Vec<Slide>,
    },
    /// New tiles dropped in from above, along with those that fell.
    Dropped {
        /// The new tiles.
        tiles: Vec<NewTile>,
    },
    /// No move was left, so the tiles were rearranged, all at once.
    Reshuffled {
        /// Where each tile went.
        moves: Vec<Slide>,
        /// The board afterwards. If no arrangement would do, some tiles have changed kind.
        tiles: Vec<u8>,
    },
    /// The answer to `hint`: a swap that clears.
    Hint {
        /// One tile.
        from: u32,
        /// Its neighbour.
        to: u32,
    },
}

/// A tile that enters the board.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewTile {
    /// Where it lands.
    pub cell: u32,
    /// Its kind.
    pub kind: u8,
    /// How many rows it falls, so that a column's new tiles start stacked above the board.
    pub rows: u32,
}
