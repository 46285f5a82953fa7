//! The requests and replies that all games share.

use serde::{Deserialize, Serialize};

use super::race::Pace;
use super::save::Save;
use crate::json::{Opaque, Tagged};

/// What can be asked of any game.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request<Params, Action> {
    /// Lists the game's levels. The reply is an array of `Pack`.
    Packs {},
    /// Lists the levels that a player may play. The reply is an array of their IDs.
    OpenLevels {
        /// The IDs of the levels that they have won.
        won: Vec<String>,
    },
    /// Deals a new game.
    Start {
        /// What kind of game to deal.
        params: Params,
        /// Any text. The same seed and parameters give the same deal.
        seed: String,
    },
    /// Begins a known deal afresh.
    Restart {
        /// The `setup` of a save.
        setup: String,
        /// Whether the player had help with this deal in an earlier game. If so, this one is
        /// `helped` from its start. False if left out.
        #[cfg_attr(test, ts(optional))]
        helped: Option<bool>,
    },
    /// Lets time pass, then acts. A finished game ignores both.
    Act {
        /// The position of the last reply.
        position: Opaque,
        /// What the player does.
        #[cfg_attr(test, ts(as = "Action"))]
        action: Tagged<Action>,
        /// Whole milliseconds of play since the last reply, without pauses.
        elapsed_ms: u32,
    },
    /// Takes back the last move.
    Undo {
        /// The game so far.
        #[cfg_attr(test, ts(as = "Save"))]
        save: Opaque,
        /// Whole milliseconds of play since the last reply, without pauses.
        elapsed_ms: u32,
    },
    /// Checks a stored game and shows it.
    Resume {
        /// The game so far.
        #[cfg_attr(test, ts(as = "Save"))]
        save: Opaque,
    },
    /// Makes a race link from a finished game. The reply is a `Shared`.
    Share {
        /// The game.
        #[cfg_attr(test, ts(as = "Save"))]
        save: Opaque,
        /// The sender's name, of which 24 characters are kept. None if left out.
        #[cfg_attr(test, ts(optional))]
        name: Option<String>,
        /// The date whose daily puzzle it is, if any.
        #[cfg_attr(test, ts(optional))]
        daily: Option<String>,
    },
    /// Makes a race link from a bot's game. The reply is a `Shared`.
    Bot {
        /// The deal that it plays.
        setup: String,
        /// How quickly and how well.
        pace: Pace,
    },
    /// Replays a race link. The reply is a `Rival`.
    Rival {
        /// What follows `race?c=` in the link.
        code: String,
    },
    /// Lets time pass, then shows one of a rival's moves.
    Watch {
        /// The position of the last reply.
        position: Opaque,
        /// One of the rival's `moves`.
        #[serde(rename = "move")]
        made: Opaque,
        /// Whole milliseconds since the last reply.
        elapsed_ms: u32,
    },
}

/// The answer to `start`, `restart`, `act`, `undo`, `resume` and `watch`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Reply<View, Event> {
    /// After `start`, `restart` and `resume`: the save to keep from now on.
    pub save: Option<Save>,
    /// Replaces the save's `position`.
    pub position: Opaque,
    /// To be appended to the save's `log`, unless null.
    pub entry: Option<Opaque>,
    /// What to draw once the events have been shown.
    pub view: View,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// Whether the game is still being played.
    pub status: Status,
    /// Milliseconds played in all.
    pub played_ms: u32,
    /// Whether `undo` would succeed.
    pub can_undo: bool,
    /// Whether the player has had help with this deal. Undo does not clear this.
    pub helped: bool,
    /// What this game is ranked by.
    pub record: Record,
    /// How far the game has come, which a race shows on its track.
    pub progress: Progress,
}

/// How far a game has come. Each game has its own unit, such as lamps or points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    /// It need not start at 0, and it may fall.
    pub done: u32,
    /// What `done` is in a won game. Null in a game that is played for a score.
    pub total: Option<u32>,
}

/// Whether a game is still being played, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Moves can be made.
    Playing,
    /// The goal is reached.
    Won,
    /// The time or the moves have run out.
    Over,
}

/// A tile's movement from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slide {
    /// Where it was.
    pub from: u32,
    /// Where it is.
    pub to: u32,
}

/// A game's result so far, and whether it may be kept as a personal record.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameRecord"))]
pub struct Record {
    #[serde(flatten)]
    pub ranking: Ranking,
    /// Whether `value` is a result, with help or without. A game that ends with no result is lost.
    pub has_result: bool,
    /// True once the game has a result, reached without help: only then may it be stored.
    pub counts: bool,
    /// The stars that a won level has earned, from 1 to 3. With help it earns only 1.
    pub stars: Option<u8>,
}

/// The number that a game is ranked by.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking {
    /// Games are compared within one category, such as `lights/classic/5x5`.
    pub category: String,
    /// What `value` counts.
    pub unit: Unit,
    /// Which of two values is the better.
    pub better: Better,
    /// The number so far.
    pub value: u32,
}

/// What a record counts.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Presses,
    Moves,
    Points,
    Milliseconds,
}

/// Whether a lower or a higher value is better.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Better {
    Lower,
    Higher,
}
