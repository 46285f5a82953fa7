//! The time of a timed game, which drains and which each pair tops up.

use serde::{Deserialize, Serialize};

/// Time that drains by one millisecond for each one played. At 0 the game is `over`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsClock"))]
pub struct Clock {
    /// What is left.
    pub left_ms: u32,
    /// What the game starts with, and the most that the clock holds.
    pub full_ms: u32,
    /// What each pair gives back.
    pub pair_ms: u32,
}

impl Clock {
    /// A pair takes longer to find among many, so a large board gives more back.
    pub fn for_pairs(pairs: u32) -> Self {
        let full_ms = 15_000 + 1500 * pairs;
        Self { left_ms: full_ms, full_ms, pair_ms: 2000 + 1000 * (pairs / 30) }
    }

    pub fn drain(&mut self, ms: u32) {
        self.left_ms = self.left_ms.saturating_sub(ms);
    }

    pub fn reward(&mut self) {
        self.left_ms = self.left_ms.saturating_add(self.pair_ms).min(self.full_ms);
    }
}
