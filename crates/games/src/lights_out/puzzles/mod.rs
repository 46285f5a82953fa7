//! Puzzles with a proven par: the levels, the endless random ones, and the stars that they earn.

mod endless;
mod generate;
mod levels;
mod shapes;
#[cfg(test)]
mod tests;
mod view;

use std::fmt;

pub use self::endless::Difficulty;
pub use self::generate::proven_par;
pub use self::levels::{Level, packs};
pub use self::view::ChallengeView;

/// Why a puzzle has a par. As text it is `level:ID` or `random:DIFFICULTY`.
#[derive(Clone, Copy)]
pub enum Challenge {
    Level(&'static Level),
    Random(Difficulty),
}

impl Challenge {
    /// The challenge of this name, if this release knows it and it may have the puzzle `id`.
    pub fn named(name: &str, id: &str) -> Option<Self> {
        match name.split_once(':')? {
            ("level", level) => Level::find(level).filter(|it| it.puzzle == id).map(Self::Level),
            ("random", difficulty) => Difficulty::named(difficulty).map(Self::Random),
            _ => None,
        }
    }

    /// The fewest presses that solve it.
    pub fn par(self) -> u32 {
        match self {
            Self::Level(level) => level.par,
            Self::Random(difficulty) => difficulty.par(),
        }
    }

    /// The most presses that earn two stars. There is always room to mend one slip.
    pub fn two_star_limit(self) -> u32 {
        self.par() + self.par().div_ceil(2).max(3)
    }

    pub fn stars(self, presses: u32) -> u8 {
        1 + u8::from(presses <= self.two_star_limit()) + u8::from(presses <= self.par())
    }

    pub fn category(self) -> String {
        format!("lights/{self}").replace(':', "/")
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level:{}", level.id),
            Self::Random(difficulty) => write!(f, "random:{}", difficulty.name()),
        }
    }
}
