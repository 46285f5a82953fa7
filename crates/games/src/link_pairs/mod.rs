//! Link Pairs: clear equal tiles that a path of at most two turns joins.

mod messages;

pub use messages::*;
