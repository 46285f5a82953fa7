//! Match-3: swap neighbours to line up three of a kind.
//!
//! A [`Level`] is dealt to a [`Table`], where a [`Bot`] or your own code plays it; a [`Simulation`]
//! plays many. The app runs on the same code.

mod bar;
mod blast;
mod board;
mod bot;
mod cells;
mod deal;
mod game;
mod goals;
mod ice;
mod level;
mod lines;
mod messages;
mod position;
mod settle;
mod simulation;
mod sink;
mod stored;
mod swaps;
mod table;
#[cfg(test)]
mod tests;
mod tile;
mod view;

pub use self::bot::Bot;
pub use self::cells::MAX_SIDE;
pub(crate) use self::game::Match3;
pub use self::level::{Level, MIN_KINDS};
pub use self::settle::{clear_lines, settle};
pub use self::simulation::{Estimate, Simulation, Tally};
pub use self::swaps::Swap;
pub use self::table::Table;
pub use self::tile::{MAX_KINDS, Special, Tile};
