//! What the page and Link Pairs say to each other. Cells are numbered from 0 in reading order.

use serde::{Deserialize, Serialize};

use super::space::Point;
use crate::protocol::Slide;

/// Which game to deal. Each side is from 2 to 32, and the number of cells is even.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsParams", optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Params {
    /// Columns; 6 if left out.
    pub width: Option<u32>,
    /// Rows; 10 if left out.
    pub height: Option<u32>,
    /// Whether paths must stay on the board; false if left out.
    pub inside_only: Option<bool>,
}

/// What the player can do.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsAction"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Only lets time pass.
    Tick,
    /// Tries to clear two tiles.
    Link {
        /// The tile picked first.
        from: u32,
        /// The tile picked second.
        to: u32,
    },
    /// Asks for a pair that keeps the board clearable.
    Hint,
    /// Rearranges the tiles so that they can be cleared. It is help unless the board is `stuck`.
    Shuffle,
}

/// The board as the player sees it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "PairsView"))]
pub struct View {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Whether paths must stay on the board.
    pub inside_only: bool,
    /// The kind of each cell's tile, from 1 to 36, or 0 for an empty cell.
    pub tiles: Vec<u8>,
    /// Pairs still on the board.
    pub pairs_left: u32,
    /// Tiles remain but no pair links: the player must shuffle or undo.
    pub stuck: bool,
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
    /// The pair does not clear, and nothing changed.
    Refused {
        /// The tile picked first.
        from: u32,
        /// The tile picked second.
        to: u32,
        /// Why not.
        reason: Refusal,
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
    /// The tiles were rearranged among the cells that held one, all at once.
    Shuffled {
        /// Where each tile went.
        moves: Vec<Slide>,
    },
}

/// Why two cells do not clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// They are one cell.
    SameCell,
    /// One of them holds no tile.
    Empty,
    /// The tiles differ.
    Different,
    /// No path of at most two turns joins them.
    NoPath,
}
