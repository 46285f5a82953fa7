//! The rules of Lights Out, Match-3 and Link Pairs, as pure functions.

mod error;
pub mod lights_out;
pub mod link_pairs;
pub mod match3;
pub mod protocol;

pub use error::{Error, ErrorCode};
