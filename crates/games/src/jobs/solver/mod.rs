//! The Solver page's jobs: reading puzzles from text and links, and solving them.

mod answer;
mod limits;
mod reading;
mod search;
mod sketch;

pub use answer::solve;
pub use reading::read;
pub use sketch::Sketch;
