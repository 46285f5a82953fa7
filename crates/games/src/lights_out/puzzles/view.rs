//! A challenge as the player sees it.

use serde::Serialize;

use super::{Challenge, Difficulty, Level};
use crate::play::packs::Words;

/// A puzzle's par, and where the puzzle comes from.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsChallenge"))]
pub struct ChallengeView {
    /// The proven fewest presses, which earn three stars.
    pub par: u32,
    /// The most presses that earn two.
    pub two_star_limit: u32,
    /// The stars won, or those that a win with the next press would earn. Help is not counted.
    pub stars: u8,
    /// The level's ID; null in a random puzzle.
    pub level: Option<String>,
    /// What is new, on the first level of a pack.
    pub news: Option<Words>,
    /// Null in a level.
    pub difficulty: Option<Difficulty>,
}

impl ChallengeView {
    /// `presses` are the fewest that the game can now end with.
    pub fn of(challenge: Challenge, presses: u32) -> Self {
        let (level, difficulty) = match challenge {
            Challenge::Level(level) => (Some(level), None),
            Challenge::Random(difficulty) => (None, Some(difficulty)),
        };
        Self {
            par: challenge.par(),
            two_star_limit: challenge.two_star_limit(),
            stars: challenge.stars(presses),
            level: level.map(|level| level.id.to_owned()),
            news: level.and_then(Level::news),
            difficulty,
        }
    }
}
