//! Finds the board of a grid puzzle in a screenshot, with no knowledge of any game's art.

mod align;
mod board;
mod candidates;
mod clustering;
mod corners;
mod distances;
mod edges;
mod error;
mod keypoints;
mod kinds;
mod lattice;
mod numeric;
mod periods;
mod phase;
mod picture;
mod pitch;
mod plausibility;
mod pyramid;
mod raster;
mod read;
mod reading;
mod rules;
mod seamless;
mod survey;

pub use corners::Corners;
pub use error::ReadError;
pub use picture::{MAX_PIXELS, Picture};
pub use read::read;
pub use reading::{Cell, Content, Game, Hints, MAX_SIDE, Reading};
