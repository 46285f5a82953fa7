//! The rules of Lights Out, Match-3 and Link Pairs, as pure functions.
//!
//! [`play()`] answers every request of a game, and [`Jobs`] those of the Solver, the Atlas and the
//! level editor, both in JSON; [`read_picture`] finds a board in a screenshot. [`match3`] and
//! [`link_pairs`] offer their engines directly. The crate does no I/O and reads no clock, and a deal
//! depends on nothing but its seed.

mod dispatch;
mod error;
mod jobs;
mod json;
mod lights_out;
pub mod link_pairs;
pub mod match3;
mod play;
pub mod puzzle_id;
mod random;

#[doc(hidden)]
pub use dispatch::single;
pub use dispatch::{play, replay};
pub use error::{Error, ErrorCode};
pub use jobs::{JobReply, Jobs, MAX_PICTURE_REQUEST_BYTES, read_picture};
pub use json::MAX_REQUEST_BYTES;
pub use play::outcome::Outcome;
