//! Lights Out as mathematics: which cells to press, in the fewest presses, or why none will do.
//!
//! ```
//! use gridlight_lights::{Grid, Search, Size, Unwatched, Verdict, solve};
//!
//! let toggles = Grid::lit(Size::square(3)?);
//! let Verdict::Solved(solution) = solve(toggles, Search::Short, &Unwatched)? else {
//!     unreachable!("every light of a board can be flipped");
//! };
//! assert_eq!(solution.presses.to_string(), "101\n010\n101");
//! assert!(solution.is_proven_fewest());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | for | use |
//! | --- | --- |
//! | a plain rectangle, a bit to a cell | [`Grid`] and [`solve`] |
//! | holes, colours, surfaces, dials, a [`Graph`] or a [`Shape`] | [`Board`] and [`Puzzle`] |
//! | either of those, to check an answer or to list all solutions | [`Task`] |
//! | a board too large to hold | [`all_lights_first_row`], [`nullity`] and [`Picture`] |
//! | a long search that is shared or resumed | [`Proof`] |
//! | text as people write it | [`Reader`] |

mod board;
mod count;
mod digits;
mod fewest;
mod formats;
mod general;
mod grid;
mod picture;
mod puzzle;
mod rectangle;
mod size;
mod solve;
mod sparse;
mod task;
mod watch;

pub use board::{AnyBoard, Board};
pub use count::SolutionCount;
pub use fewest::{Finding, Foreign, Proof, Unit};
pub use formats::{
    Entry, Note, NoteKind, PbmError, PbmReader, ReadError, ReadFault, ReadOptions, Reader, Reason,
    Tiles, is_raw_pbm, narrowed, read_any_board, read_board, read_boards, read_entries,
    read_puzzles, read_tiles,
};
// What the games crate shares with this one. It is no promise to anyone else.
#[doc(hidden)]
pub use formats::{holds_row, is_frame, puzzle_id, unquoted};
pub use grid::Grid;
pub use gridlight_gf2::{Bits, InstructionSet};
pub use picture::{Picture, Window, WindowError};
pub use puzzle::{
    Graph, Pattern, PatternError, Puzzle, PuzzleError, Rules, Shape, ShapeError, Surface,
    SurfaceError,
};
pub use rectangle::{
    FirstRow, all_lights_first_row, all_lights_left_dark, nullity, presses_from_first_row,
    torus_nullity,
};
pub use size::{Size, SizeError};
pub use solve::{Search, Solution, Verdict, solve};
pub use task::{CheckError, Goal, ListError, Nullity, Outcome, Task, Toggles};
pub use watch::{Stage, Stopped, Unwatched, Watcher};
