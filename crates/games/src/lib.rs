//! The rules of Lights Out, Match-3 and Link Pairs, as pure functions.
//!
//! [`play`] answers every request of a game, and [`Jobs`] those of the Solver, the Atlas and the
//! level editor, both in JSON; [`read_picture`] finds a board in a screenshot. [`match3`] and
//! [`link_pairs`] offer their engines directly. The crate does no I/O and reads no clock, and a deal
//! depends on nothing but its seed.

mod daily;
mod error;
mod game;
mod jobs;
mod json;
mod lights_out;
pub mod link_pairs;
mod log;
pub mod match3;
mod outcome;
mod packs;
mod play;
mod protocol;
pub mod puzzle_id;
mod race;
mod random;
mod record;
mod replay;
mod roster;
mod save;
mod session;

pub use error::{Error, ErrorCode};
pub use jobs::{JobReply, Jobs, MAX_PICTURE_REQUEST_BYTES, read_picture};
pub use outcome::Outcome;
pub use play::{MAX_REQUEST_BYTES, play};
pub use replay::replay;
#[doc(hidden)]
pub use roster::single;
