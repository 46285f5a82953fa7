//! Whether work can be shared among threads.

/// WebAssembly has one thread. Testing this before each use of Rayon keeps Rayon out of its modules.
pub const HAS_THREADS: bool = !cfg!(target_family = "wasm");
