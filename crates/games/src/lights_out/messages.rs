//! The params, actions and events of Lights Out in the play protocol. Cells are numbered from 0 in
//! reading order.

use serde::{Deserialize, Serialize};

use super::chase::ChaseTable;
use super::hint_reason::HintReason;
use super::puzzles::Difficulty;
use super::review::Review;
use crate::play::log::Log;

/// Which game to deal: at most one of these.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsParams"))]
#[serde(deny_unknown_fields)]
pub struct Params {
    /// Cells along each side, from 1 to 100; 5 if left out.
    #[cfg_attr(test, ts(optional))]
    pub size: Option<u32>,
    /// The ID of a puzzle to play instead of Classic.
    #[cfg_attr(test, ts(optional))]
    pub puzzle: Option<String>,
    /// The ID of a level.
    #[cfg_attr(test, ts(optional))]
    pub level: Option<String>,
    /// Asks for a random puzzle.
    #[cfg_attr(test, ts(optional))]
    pub difficulty: Option<Difficulty>,
    /// A date such as `2027-03-04`, whose puzzle is dealt whatever the seed.
    #[cfg_attr(test, ts(optional))]
    pub daily: Option<String>,
}

/// What the player can do.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsAction", tag = "type"))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Only lets time pass.
    Tick {},
    /// Asks what a press would change. This does not count as help.
    Preview {
        /// The cell that might be pressed.
        cell: u32,
    },
    /// Presses a cell, which advances each lamp that it reaches to the next colour.
    Press {
        /// The cell pressed.
        cell: u32,
    },
    /// Asks for the next press of the best known solution.
    Hint {},
    /// Makes the next press of the best known solution.
    AutoStep {},
    /// Makes all its presses at once.
    AutoFinish {},
    /// Asks for the table that finishes a chase. It is the same in every position, so it does not
    /// count as help.
    ChaseTable {},
    /// Asks for the next presses of a player who chases the lights and uses that table.
    ChaseHint {},
    /// Counts the presses in the log, to restore the view's `pressed` in an old save that lacks it.
    Recount {
        /// The save's log. One that does not lead to this position changes nothing.
        #[cfg_attr(test, ts(as = "Vec<crate::json::Opaque>"))]
        log: Log,
    },
}

/// Something to show.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "LightsEvent"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The answer to `preview`.
    Preview {
        /// The cells that would change.
        cells: Vec<u32>,
    },
    /// One cell was pressed, by the player or by `auto_step`.
    Pressed {
        /// The cell pressed.
        cell: u32,
        /// The cells that changed.
        flipped: Vec<u32>,
    },
    /// `auto_finish` pressed many cells.
    PressedAll {
        /// The cells pressed, in reading order, each as often as it was pressed.
        cells: Vec<u32>,
    },
    /// The answer to `hint`.
    Hint {
        /// The cell to press next.
        cell: u32,
        /// Why.
        reason: HintReason,
    },
    /// The answer to `chase_table`.
    ChaseTable(ChaseTable),
    /// The answer to `chase_hint`.
    ChaseHint {
        /// The cells to press, all in one row: the top one if they come from the table.
        cells: Vec<u32>,
    },
    /// Follows a `press` that wins with more presses than are proven to be the fewest.
    Review(Review),
    /// The last event of `hint`, `chase_hint`, `auto_step` and `auto_finish`.
    Solution {
        /// Presses that the best known solution still needs.
        presses_left: u32,
        /// Whether it is proven that no solution needs fewer.
        proven_fewest: bool,
    },
}
