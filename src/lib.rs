//! The `gridlight` command, as a library.

mod cli;
mod server;

// Shared with the Python package, and no promise to anyone else.
#[doc(hidden)]
pub use cli::memory;
pub use cli::run;
