//! The time bar of Classic, in whole milliseconds.

use serde::{Deserialize, Serialize};

const FULL_MS: u32 = 100_000;
const REWARD_MS: u32 = 2_000;
const MINUTE_MS: u32 = 60_000;
/// The page ticks at least this often, so that a reload gives back little time.
const LONGEST_TICK_MS: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeBar {
    left_ms: u32,
    /// How long it has been draining, which sets how fast it does.
    age_ms: u32,
}

/// The time bar. After `t` more milliseconds of play, up to `tick_in_ms`,
/// it holds `left_ms - t * drain_percent / 100`.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TimeBar"))]
pub struct TimeBarView {
    /// What the bar holds now.
    pub left_ms: u32,
    /// What a full bar holds.
    pub full_ms: u32,
    /// How fast it drains: 100 in the first minute, 110 in the second, and so on.
    pub drain_percent: u32,
    /// Send a `tick` after this much play without another action.
    pub tick_in_ms: u32,
}

impl TimeBar {
    pub const FULL: Self = Self { left_ms: FULL_MS, age_ms: 0 };

    pub fn is_empty(self) -> bool {
        self.left_ms == 0
    }

    pub fn is_overfull(self) -> bool {
        self.left_ms > FULL_MS
    }

    /// Lets time pass. It subtracts two running totals, so that rounding does not depend on how the
    /// time is split into calls.
    pub fn drain(&mut self, ms: u32) {
        let age_ms = self.age_ms.saturating_add(ms);
        let drained = drained_by(age_ms) - drained_by(self.age_ms);
        let left_ms = u64::from(self.left_ms).saturating_sub(drained) as u32;
        *self = Self { left_ms, age_ms };
    }

    /// Adds the time that a clearing swap earns.
    pub fn reward(&mut self) {
        self.left_ms = (self.left_ms + REWARD_MS).min(FULL_MS);
    }

    pub fn view(self) -> TimeBarView {
        let tenths = 10 + self.age_ms / MINUTE_MS;
        let until_empty = (self.left_ms * 10).div_ceil(tenths);
        let until_faster = MINUTE_MS - self.age_ms % MINUTE_MS;
        TimeBarView {
            left_ms: self.left_ms,
            full_ms: FULL_MS,
            drain_percent: tenths * 10,
            tick_in_ms: until_empty.min(until_faster).min(LONGEST_TICK_MS),
        }
    }
}

/// All that has drained by an age, at 10 tenths in the first minute, 11 in the second, and so on.
fn drained_by(age_ms: u32) -> u64 {
    let (minutes, rest) = (u64::from(age_ms / MINUTE_MS), u64::from(age_ms % MINUTE_MS));
    let tenths_of_whole_minutes = minutes * (19 + minutes) / 2;
    (tenths_of_whole_minutes * u64::from(MINUTE_MS) + (10 + minutes) * rest) / 10
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drains_a_tenth_faster_each_minute() {
        let mut tenths = 0;
        for age_ms in 0..400_000 {
            assert_eq!(drained_by(age_ms), tenths / 10);
            tenths += u64::from(10 + age_ms / 60_000);
        }
    }

    #[test]
    fn a_reward_is_two_seconds_and_never_overfills() {
        let mut bar = TimeBar::FULL;
        bar.drain(3_000);
        bar.reward();
        assert_eq!(bar.left_ms, 99_000);
        bar.reward();
        assert_eq!(bar.left_ms, 100_000);
    }

    #[test]
    fn ticking_when_told_stops_at_the_very_end() {
        let mut bar = TimeBar::FULL;
        while !bar.is_empty() {
            bar.drain(bar.view().tick_in_ms);
        }
        // 60 s at the full rate, then 40 s at 1.1 times that.
        assert_eq!(bar.age_ms, 60_000 + 36_364);
    }
}
