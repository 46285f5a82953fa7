//! Match-3: swap neighbours to line up three of a kind.
//!
//! A [`Level`] is dealt to a [`Table`], where a [`Bot`] or your own code plays it; a [`Simulation`]
//! plays many. The app runs on the same code. [`no_refill`] solves boards that are never refilled.

// Each layer uses only those before it: board, rules, bots, level, simulation, game.
mod board;
mod bots;
mod game;
mod level;
pub mod no_refill;
mod rules;
mod settle;
mod simulation;
#[cfg(test)]
mod tests;

pub use self::board::{MAX_KINDS, MAX_SIDE, Obstacle, Special, Swap, Tile};
pub use self::bots::{Bot, DEFAULT_SKILL};
pub(crate) use self::game::Match3;
pub(crate) use self::level::Draft;
pub use self::level::{Fault, Level, MIN_KINDS, Reason};
#[doc(hidden)]
pub use self::level::{Features, Setup, SetupError};
pub use self::rules::Table;
pub use self::settle::{clear_lines, settle};
pub use self::simulation::{Analysis, Estimate, Simulation, Tally, Tuning, WinCurve};
