//! The levels and random puzzles of Lights Out. Each has a par, the proven fewest presses, by which
//! it earns stars.

mod difficulty;
mod generate;
mod levels;
mod shapes;
#[cfg(test)]
mod tests;

pub use self::difficulty::Difficulty;
pub use self::generate::proven_par;
pub use self::levels::{Level, packs};
use crate::play::setup::ChallengeName;

/// A level or a random puzzle: one that has a par.
#[derive(Clone, Copy)]
pub enum Challenge {
    Level(&'static Level),
    Random(Difficulty),
}

impl Challenge {
    /// The challenge with this name. `None` if this release does not know it, or if it is a level
    /// whose puzzle is not `id`.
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

    /// The most presses that earn two stars. That always leaves room to make one wrong press and
    /// cancel it.
    pub fn two_star_limit(self) -> u32 {
        self.par() + self.par().div_ceil(2).max(3)
    }

    pub fn stars(self, presses: u32) -> u8 {
        1 + u8::from(presses <= self.two_star_limit()) + u8::from(presses <= self.par())
    }

    /// The category of its records, such as `lights/level/torus-3`.
    pub fn category(self) -> String {
        format!("lights/{}", self.name()).replace(':', "/")
    }
}
