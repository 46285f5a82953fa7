//! The `gridlight` command, as a library.

mod checkpoint;
mod cli;
mod input;
mod server;

// What the command shares with the Python package. It is no promise to anyone else.
#[doc(hidden)]
pub mod image;
#[doc(hidden)]
pub mod memory;
#[doc(hidden)]
pub mod prover;
#[doc(hidden)]
pub mod question;
#[doc(hidden)]
pub mod rating;
#[doc(hidden)]
pub mod screenshot;

pub use cli::run;
