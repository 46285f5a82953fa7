//! A whole Lights Out puzzle as one word that is safe in a link, and will always mean the same.
//!
//! An ID is the version and the lights, then whatever differs from the classic rules and the goal of
//! all off, joined by dots. `docs/protocol.md` lists the fields.
//!
//! ```
//! use gridlight_games::puzzle_id;
//!
//! let puzzle = puzzle_id::decode("v1.h1h-121-h1h.colours-3.torus")?;
//! assert_eq!(puzzle.start().to_string(), "_1_\n121\n_1_");
//! assert_eq!(puzzle_id::encode(&puzzle), "v1.h1h-121-h1h.colours-3.torus");
//! # Ok::<(), gridlight_games::Error>(())
//! ```

use gridlight_lights::{Puzzle, Surface, puzzle_id};

use crate::error::{ErrorCode, Result};

/// The longest side of a board that an ID can hold.
pub const MAX_SIDE: usize = puzzle_id::MAX_SIDE;

/// The ID of a puzzle. [`decode`] reads it if no side is above [`MAX_SIDE`], and there are no more
/// buttons than such a board has cells.
pub fn encode(puzzle: &Puzzle) -> String {
    puzzle_id::encode(puzzle)
}

/// The puzzle of an ID, or a [`BadPuzzle`](ErrorCode::BadPuzzle) that names the faulty field.
pub fn decode(id: &str) -> Result<Puzzle> {
    puzzle_id::decode(id).map_err(|reason| ErrorCode::BadPuzzle.because(reason.to_string()))
}

/// The name of a puzzle's surface, such as `mobius`. `None` for a plane or a torus, which the
/// protocol describes with its `wrap` flag instead.
pub(crate) fn other_surface(puzzle: &Puzzle) -> Option<String> {
    let surface = puzzle.rules()?.surface();
    (!matches!(surface, Surface::Plane | Surface::Torus)).then(|| surface.to_string())
}
