//! The crate as its users meet it.

mod formats;
mod oracle;
mod pictures;
mod published;
mod puzzles;
mod reading;
mod rectangles;
