//! Puzzles with a proven par: the levels, the endless random ones, and the stars that they earn.

mod endless;
mod generate;
mod levels;
mod shapes;
#[cfg(test)]
mod tests;
mod view;

pub use self::endless::Difficulty;
pub use self::generate::proven_par;
pub use self::levels::{Level, packs};
pub use self::view::ChallengeView;
use crate::play::setup::ChallengeName;

/// Why a puzzle has a par. As text it is `level:ID` or `random:DIFFICULTY`.
#[derive(Clone, Copy)]
pub enum Challenge {
    Level(&'static Level),
    Random(Difficulty),
}

impl Challenge {
    /// The challenge of this name, if this release knows it and it may have the puzzle `id`.
    pub fn named(name: ChallengeName, id: &str) -> Option<Self> {
        match name {
            ChallengeName::Level(level) => {
                Level::find(level).filter(|level| level.puzzle == id).map(Self::Level)
            }
            ChallengeName::Random(difficulty) => Difficulty::named(difficulty).map(Self::Random),
        }
    }

    pub fn name(self) -> ChallengeName<'static> {
        match self {
            Self::Level(level) => ChallengeName::Level(level.id),
            Self::Random(difficulty) => ChallengeName::Random(difficulty.name()),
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
        format!("lights/{}", self.name()).replace(':', "/")
    }
}
