//! Match-3 without the play protocol: levels, single games, and many games at once.

mod batch;
mod encoding;
mod level;
mod no_refill;
mod padded;
mod rating;
mod table;
mod vector;

pub use self::{
    level::Level,
    no_refill::NoRefillBoard,
    rating::{BotGames, level_files, open_level},
    table::NativeTable,
    vector::TableBatch,
};
