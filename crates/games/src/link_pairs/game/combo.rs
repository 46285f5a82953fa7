//! The combo: pairs that the player links in quick succession. It changes no time, star or record.
//!
//! It follows from the moves that stand and their times alone. An undo therefore takes its pair out
//! of the count, and the time left runs on from the pair before.

use serde::{Deserialize, Serialize};

/// How long a combo waits for its next pair.
const WINDOW_MS: u32 = 3000;
/// How much longer it waits if tiles have to come to rest first.
const SLIDE_MS: u32 = 500;

/// The pairs that the player has linked in quick succession.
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
        let full_ms = WINDOW_MS + if tiles_slid { SLIDE_MS } else { 0 };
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
            && self.full_ms <= WINDOW_MS + SLIDE_MS
    }
}
