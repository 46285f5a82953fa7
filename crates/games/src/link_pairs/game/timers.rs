//! The two countdowns of Link Pairs: the clock of a timed game, and the combo.

use serde::{Deserialize, Serialize};

/// The countdown of a timed game. Each pair adds time to it, and at 0 the game is `over`.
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
    /// The clock for a board of this many pairs. On a large board a pair takes longer to find, so
    /// it adds more time.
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

/// How long a combo waits for its next pair.
const COMBO_MS: u32 = 3000;
/// How much longer it waits if tiles have to come to rest first.
const COMBO_SLIDE_MS: u32 = 500;

/// The pairs that the player has linked in quick succession. It affects no time, star or record.
///
/// It depends only on the moves that were not taken back, and their times. So an undo removes its
/// pair from the count, and the time left is counted from the pair before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsCombo"))]
pub struct Combo {
    /// How many: 1 after a pair on its own, and 0 once the time has run out.
    pub count: u32,
    /// The played time left in which to link the next one.
    pub left_ms: u32,
    /// What `left_ms` was straight after the last pair.
    pub full_ms: u32,
    /// The highest count of this game.
    pub best: u32,
}

impl Combo {
    pub fn extend(&mut self, tiles_slid: bool) {
        let count = self.count.saturating_add(1);
        let full_ms = COMBO_MS + if tiles_slid { COMBO_SLIDE_MS } else { 0 };
        *self = Self { count, left_ms: full_ms, full_ms, best: self.best.max(count) };
    }

    pub fn drain(&mut self, ms: u32) {
        self.left_ms = self.left_ms.saturating_sub(ms);
        if self.left_ms == 0 {
            self.end();
        }
    }

    pub fn end(&mut self) {
        *self = Self { best: self.best, ..Self::default() };
    }

    pub fn is_unstarted(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_valid(&self) -> bool {
        self.count <= self.best
            && self.left_ms <= self.full_ms
            && self.full_ms <= COMBO_MS + COMBO_SLIDE_MS
    }
}
