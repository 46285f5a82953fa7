//! Lights Out: press cells until every lamp is lit.

mod messages;

pub use messages::*;
