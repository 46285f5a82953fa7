//! The Solver page's jobs: reading puzzles from text and links, and solving them.

mod answer;
mod catalogue;
mod limits;
mod reading;
mod sketch;

pub use answer::{SolveRequest, solve};
pub use catalogue::catalogue;
pub use reading::{PastedText, check_length, read};
pub use sketch::Sketch;
