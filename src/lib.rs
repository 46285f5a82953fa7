//! The `gridlight` command, as a library.

mod checkpoint;
mod cli;
mod server;

// What the command shares with the Python package. It is no promise to anyone else.
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod image;
#[doc(hidden)]
pub mod memory;
#[doc(hidden)]
pub mod prover;
#[doc(hidden)]
pub mod rating;
#[doc(hidden)]
pub mod task;

pub use cli::run;
