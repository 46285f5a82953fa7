//! Match-3: swap neighbours to line up three of a kind, against the clock.

mod messages;

pub use messages::*;
