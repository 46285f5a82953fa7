//! Match-3 as a puzzle: plain tiles, and nothing falls in from above.
//!
//! - A swap exchanges two adjacent tiles of different kinds, and must put one of them in a line of
//!   three or more. A tile cannot be swapped with an empty cell or a wall.
//! - The board then settles as in [`settle`](super::settle()): tiles fall through walls, and no line
//!   crosses one.
//! - A board that is not at rest is taken as it stands, so that a swap names the cells that its
//!   player sees. Its lines clear, and its tiles fall, along with the first swap. If that alone
//!   would empty the board, it needs no swap. [`Board::settled`] gives the other reading.
//!
//! ```
//! use gridlight_games::match3::no_refill::{Board, Verdict};
//! use gridlight_lights::Unwatched;
//!
//! let board = Board::new(&[[1, 1, 2, 1, 2, 2].map(Some).to_vec()])?;
//! let best = board.best_swaps()[0];
//! assert_eq!((best.cells, best.cleared), ([(0, 2), (0, 3)], 6));
//! assert_eq!(board.solve(None, &Unwatched), Verdict::Cleared(vec![best]));
//! # Ok::<(), gridlight_games::match3::no_refill::SizeError>(())
//! ```

mod beam;
mod board;
mod grid;
mod search;
#[cfg(test)]
mod tests;
mod transposition_table;

pub use self::board::{Board, MAX_SIDE, Move, Place, Round, SizeError};
pub use self::search::Verdict;
