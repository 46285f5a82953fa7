//! The `gridlight` command, as a library.

mod cli;
mod server;

pub use cli::run;
