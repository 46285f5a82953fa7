//! Finds the board of a grid puzzle in a screenshot, with no knowledge of any game's art.

mod corners;
mod error;
mod picture;
mod reading;

pub use corners::Corners;
pub use error::ReadError;
pub use picture::{MAX_PIXELS, Picture};
pub use reading::{Cell, Content, Game, Hints, MAX_SIDE, Reading};
