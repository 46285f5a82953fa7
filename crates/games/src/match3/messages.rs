//! What the page asks of Match-3, and what it is told has happened. `view.rs` has what it draws.
//! Cells are numbered from 0 in reading order.

use serde::{Deserialize, Serialize};

use super::blast::Power;
use super::tile::Special;
use crate::protocol::Slide;

/// Which game to deal: at most one of these. `{}` is Classic.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Params", optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Params {
    /// True for special tiles and no clock.
    pub relaxed: Option<bool>,
    /// The ID of a level that comes with the game.
    pub level: Option<String>,
    /// The text of a level file. One that cannot work is refused as `bad_level`, with the reason.
    pub file: Option<String>,
}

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
    /// Asks for a good swap.
    Hint,
}

/// Something to show. A clearing swap gives `swapped`; then for each cascade any `fired`, one
/// `cleared`, any `born`, `fell` and `dropped`; then `reshuffled` if no move is left.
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
    /// Follows a `swapped` that cleared nothing: the two tiles return.
    SwappedBack {
        /// The tile picked first.
        from: u32,
        /// Its neighbour.
        to: u32,
    },
    /// A special or a combination went off. Its tiles vanish with the next `cleared`.
    Fired {
        /// Its centre.
        cell: u32,
        /// What went off: `row`, `column`, `bomb` or `prism`; or for two swapped together `cross`,
        /// `wide_cross`, `big_bomb`, `prism_stripes`, `prism_bombs` or `two_prisms`.
        power: Power,
        /// The tiles that it reaches.
        cells: Vec<u32>,
        /// 0 if a swap or a line set it off, and 1 more for each special that passed the blast on.
        wave: u32,
    },
    /// Follows the `fired` of `prism_stripes` or `prism_bombs`: a plain tile became a special.
    Charged {
        /// Where it lies.
        cell: u32,
        /// What it became: `row`, `column` or `bomb`. It fires in the next wave.
        special: Special,
    },
    /// Every tile in a line or a blast vanished.
    Cleared {
        /// The cells emptied, in reading order.
        cells: Vec<u32>,
        /// Those of them that lost a layer of ice.
        cracked: Vec<u32>,
        /// 1 for the swap's own lines, 2 for those that the first fall made, and so on.
        cascade: u32,
        /// What this adds to the score.
        points: u32,
        /// In a level, what each goal still wants after this.
        left: Vec<u32>,
    },
    /// A special appeared on a cell that was just cleared.
    Born {
        /// Where.
        cell: u32,
        /// Its kind, or 0 for a prism.
        kind: u8,
        /// `row`, `column`, `bomb` or `prism`.
        special: Special,
        /// The cells of the lines that made it.
        from: Vec<u32>,
    },
    /// Tiles fell, all at once.
    Fell {
        /// Lowest first within a column; empty if nothing lay above the cleared cells.
        moves: Vec<Slide>,
    },
    /// New tiles dropped in from above, along with those that fell.
    Dropped {
        /// The new tiles, all plain.
        tiles: Vec<NewTile>,
    },
    /// No move was left, so the tiles were rearranged, all at once.
    Reshuffled {
        /// Where each tile went.
        moves: Vec<Slide>,
        /// The board afterwards. If no arrangement would do, some tiles have changed kind.
        tiles: Vec<u8>,
        /// Its specials afterwards.
        specials: Vec<Option<Special>>,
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
