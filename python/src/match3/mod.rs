//! Match-3 without the play protocol: levels, single games, and many games at once.

mod encoding;
mod level;
mod table;
mod vector;

pub use self::{level::Level, table::Table, vector::Tables};
