//! The level file: reading it however it was saved, saying what is wrong with it, and writing it.

pub mod drawing;
mod entries;
pub mod fault;
pub mod phrases;
pub mod read;
pub mod write;
