//! Match-3 without the play protocol: levels, single games, and many games at once.

mod batch;
mod encoding;
mod level;
mod no_refill;
mod padded;
mod table;
mod vector;

pub use self::{level::Level, no_refill::NoRefillBoard, table::Table, vector::Tables};
