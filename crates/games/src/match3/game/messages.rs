//! The params, actions and events of Match-3 in the play protocol. `view.rs` has its view. Cells
//! are numbered from 0 in reading order.

use serde::{Deserialize, Serialize};

use super::view::ObstacleView;
use crate::match3::board::Special;
use crate::match3::rules::Power;
use crate::play::protocol::Slide;

/// Which game to deal: at most one of these. `{}` is Classic.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Params", optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Params {
    /// True for special tiles and no clock.
    pub relaxed: Option<bool>,
    /// The ID of a level that comes with the game.
    pub level: Option<String>,
    /// The text of a level file. One that cannot work is refused as `bad_level`, with a `fault`.
    pub file: Option<String>,
    /// A date such as `2027-03-04`, whose game is dealt whatever the seed.
    pub daily: Option<String>,
}

/// What the player can do.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Action", tag = "type"))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Only lets time pass.
    Tick {},
    /// Swaps two neighbours.
    Swap {
        /// The tile picked first.
        from: u32,
        /// Its neighbour in the row or the column.
        to: u32,
    },
    /// Asks for a good swap.
    Hint {},
}

/// Something to show. A clearing swap gives `swapped`; then for each cascade any `fired`, one
/// `cleared`, any `born`, `fell` and `dropped`; then any `grew`; then `reshuffled` or `stuck` if no
/// move is left; then any `finale`. In a level of version 2, a cascade may have many of `fell` and
/// `dropped`, with `warped`, `slid` and `delivered` among them.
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
        /// What went off: `row`, `column`, `bomb`, `prism` or `seeker`; a seeker's `landing`; or
        /// for two swapped together `cross`, `wide_cross`, `big_bomb`, `prism_stripes`, `prism_bombs`,
        /// `prism_seekers`, `two_prisms`, `two_seekers` or `carrying_seeker`.
        power: Power,
        /// The cells that it reaches, but for holes and parcels.
        cells: Vec<u32>,
        /// 0 if a swap or a line set it off, and 1 more for each special that passed the blast on.
        wave: u32,
        /// Where the seeker took off that brought it here, if one did.
        from: Option<u32>,
    },
    /// Follows the `fired` of `prism_stripes`, `prism_bombs` or `prism_seekers`: a plain tile
    /// became a special.
    Charged {
        /// Where it lies.
        cell: u32,
        /// What it became: `row`, `column`, `bomb` or `seeker`. It fires in the next wave.
        special: Special,
    },
    /// Every tile in a line or a blast vanished.
    Cleared {
        /// The cells emptied, in reading order.
        cells: Vec<u32>,
        /// The cells that lost a layer of ice, which `damaged` has too.
        cracked: Vec<u32>,
        /// Each obstacle that lost a layer.
        damaged: Vec<ObstacleView>,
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
        /// `row`, `column`, `bomb`, `prism` or `seeker`.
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
        /// The new tiles.
        tiles: Vec<NewTile>,
    },
    /// Tiles passed through portals, all at once.
    Warped {
        /// Each from an entrance to its outlet.
        moves: Vec<Slide>,
    },
    /// Tiles slid diagonally down into gaps that nothing above could fill, all at once.
    Slid {
        /// Each by one row and one column.
        moves: Vec<Slide>,
    },
    /// Parcels left the board at exits.
    Delivered {
        /// The exits.
        cells: Vec<u32>,
        /// What each goal still wants after this.
        left: Vec<u32>,
    },
    /// A vine grew over a tile, which is gone.
    Grew {
        /// The vine.
        from: u32,
        /// The cell that it grew into.
        cell: u32,
        /// What each goal still wants after this.
        left: Vec<u32>,
    },
    /// No move was left, so the tiles were rearranged, all at once.
    Reshuffled {
        /// Where each tile went. Parcels and chained tiles stay.
        moves: Vec<Slide>,
        /// The board afterwards. If no arrangement would do, some tiles have changed kind.
        tiles: Vec<u8>,
        /// Its specials afterwards.
        specials: Vec<Option<Special>>,
    },
    /// The obstacles leave no room for a move, so the level is lost.
    Stuck,
    /// A show after a win: the specials left go off, and then the spare moves do. The view, the
    /// score and the record are those from before it.
    Finale {
        /// The cascades of the specials that were left, then the `spent` events, then the cascades
        /// of the stripes that those made.
        events: Vec<Event>,
        /// The board afterwards.
        tiles: Vec<u8>,
        /// Its specials afterwards.
        specials: Vec<Option<Special>>,
        /// Its obstacles afterwards.
        obstacles: Vec<ObstacleView>,
    },
    /// Within a `finale`, a spare move turned a plain tile into a stripe.
    Spent {
        /// Where it lies.
        cell: u32,
        /// `row` or `column`.
        special: Special,
        /// The moves still to be spent.
        moves_left: u32,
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
    /// Its kind, or 0 for a prism or a parcel.
    pub kind: u8,
    /// What a spawner made it, if it is not plain.
    pub special: Option<Special>,
    /// How many rows it falls, so that a column's new tiles start stacked above the board.
    pub rows: u32,
}
