//! Link Pairs: clear equal tiles that a path of at most two turns joins.
//!
//! A [`Board`] holds the rules and the solver, and a [`Deal`] draws one that can be cleared.

mod board;
mod deal;
mod error;
mod game;
mod gravity;
mod layouts;
mod levels;
mod messages;
mod near_miss;
mod paths;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use self::board::{Board, Cell, Link};
pub use self::deal::Deal;
pub use self::error::BoardError;
pub(crate) use self::game::LinkPairs;
pub use self::game::board_text::MAX_SIDE as MAX_PLAYED_SIDE;
pub use self::gravity::Gravity;
pub use self::messages::Refusal;
pub use self::paths::{MAX_SIDE, Pair, Point};
pub use self::solver::Verdict;
pub use crate::play::protocol::Slide;
