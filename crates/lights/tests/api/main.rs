//! The crate as its users meet it.

mod any_wiring;
mod dressed;
mod formats;
mod oracle;
mod other_forms;
mod pictures;
mod published;
mod puzzles;
mod reading;
mod rectangles;
