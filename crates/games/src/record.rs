//! How a game ranks among the player's others.

use serde::Serialize;

/// A game's claim to a personal record.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameRecord"))]
pub struct Record {
    #[serde(flatten)]
    pub ranking: Ranking,
    /// Whether the figure is a result, with help or without. A game that ends with none is lost.
    pub has_result: bool,
    /// True once the game has a result, reached without help: only then may it be stored.
    pub counts: bool,
    /// What a won level has earned, from 1 to 3. Help leaves it 1.
    pub stars: Option<u8>,
}

/// The figure that a game is judged by.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking {
    /// Games are compared within one category, such as `lights/classic/5x5`.
    pub category: String,
    /// What `value` counts.
    pub unit: Unit,
    /// Which of two values is the better.
    pub better: Better,
    /// The figure so far.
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

/// Which way a record improves.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Better {
    Lower,
    Higher,
}
