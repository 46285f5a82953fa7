//! Random puzzles at a chosen difficulty.

use gridlight_lights::Puzzle;
use serde::{Deserialize, Serialize};

use super::generate::{dark_board, try_generate};
use super::shapes::*;
use crate::random::Random;

/// How hard a random puzzle is. A difficulty's par never changes, so that its records can be
/// compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsDifficulty"))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Par 4.
    Easy,
    /// Par 7, often with holes.
    Medium,
    /// Par 10, on larger boards or a torus.
    Hard,
    /// Par 14, with any rules.
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn par(self) -> u32 {
        [4, 7, 10, 14][self as usize]
    }

    /// The boards to choose from: each is a shape, and rules as they are written at the end of a
    /// puzzle ID.
    pub(super) fn boards(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Easy => &[(FOUR, ""), (FIVE, ""), (PEBBLE, ""), (WELL, ""), (GEM, "")],
            Self::Medium => &[
                (FIVE, ""),
                (PEBBLE, ""),
                (WELL, ""),
                (BUTTON, ""),
                (SIX, ""),
                (GEM, ""),
                (DIAMOND, ""),
                (LANTERN, ""),
            ],
            Self::Hard => &[
                (SIX, ""),
                (SEVEN, ""),
                (RING, ""),
                (HEART, ""),
                (LANTERN, ""),
                (CLOVER, ""),
                (SIX, ".torus"),
                (SIX, ".pattern-diagonal"),
            ],
            Self::Expert => &[
                (SEVEN, ""),
                (CLOVER, ""),
                (SEVEN, ".torus"),
                (FIVE, ".colours-3"),
                (BUTTERFLY, ".colours-3"),
                (CROSS, ".colours-3"),
                (SEVEN, ".pattern-square"),
                (SIX, ".pattern-knight"),
            ],
        }
    }

    /// A puzzle whose proven par is this difficulty's.
    pub fn draw(self, random: &mut Random) -> Puzzle {
        let (shape, rules) = self.boards()[random.below(self.boards().len() as u32) as usize];
        let dark = dark_board(shape, rules);
        // This ends soon: a test shows that tries often succeed on every board.
        loop {
            if let Some(puzzle) = try_generate(&dark, self.par(), random) {
                return puzzle;
            }
        }
    }
}
