//! The `gridlight` command, as a library.

pub mod server;
