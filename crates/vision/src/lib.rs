//! Finds the board of a grid puzzle in a screenshot, with no knowledge of any game's art.
//!
//! All that it relies on is that tiles lie on a lattice, and that tiles of one kind look alike. It
//! does no I/O, so decode the file first.
//!
//! ```
//! use gridlight_vision::{Content, Game, Hints, Picture, read};
//!
//! // A grey screen with 4 × 4 lamps of 40 pixels, of which those on the diagonal are lit.
//! let pixel = |x: u32, y: u32| match (x / 40, y / 40) {
//!     _ if x % 40 < 6 || y % 40 < 6 => [90, 90, 90, 255],
//!     (column @ 1..=4, row @ 1..=4) if column == row => [255, 220, 60, 255],
//!     (1..=4, 1..=4) => [40, 40, 70, 255],
//!     _ => [90, 90, 90, 255],
//! };
//! let rgba: Vec<u8> = (0..250 * 250).flat_map(|at| pixel(at % 250, at / 250)).collect();
//!
//! let reading = read(Picture::new(250, 250, &rgba)?, &Hints::default())?;
//! assert_eq!((reading.game, reading.columns, reading.rows), (Game::Lights, 4, 4));
//! assert_eq!(reading.cells[0].content, Content::Kind(1));
//! assert_eq!(reading.cells[1].content, Content::Kind(0));
//! # Ok::<(), gridlight_vision::ReadError>(())
//! ```
//!
//! # How it works
//!
//! A *lattice* is an endless grid of cells laid over the picture, and its *pitch* is the size of a
//! cell. Two cells that look alike are *twins*. `reader` runs these steps:
//!
//! 1. `search` finds the lattices that may be the board's.
//! 2. `occupancy` tells the cells that hold a tile from those that show the background.
//! 3. `kinds` sorts the tiles into kinds by their appearance.
//! 4. `board` chooses among the readings, and says which cells are doubtful.

mod board;
mod corners;
mod error;
mod kinds;
mod lattice;
mod numeric;
mod occupancy;
mod picture;
mod pyramid;
mod raster;
mod reader;
mod reading;
mod search;

pub use corners::Corners;
pub use error::ReadError;
pub use picture::{MAX_PIXELS, Picture};
pub use reader::read;
pub use reading::{Cell, Content, Game, Hints, MAX_SIDE, Reading};
