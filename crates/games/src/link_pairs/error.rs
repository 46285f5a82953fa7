//! Why a board cannot be made, solved or dealt.

use super::gravity::Gravity;
use super::paths::MAX_SIDE;

/// A fault in what was asked of a [`Board`](super::Board) or a [`Deal`](super::Deal).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width or the height is out of range.
    #[error("each side is from 1 to {MAX_SIDE}, not {0} × {1}")]
    Size(u32, u32),
    /// This many cells were given for this width and height.
    #[error("{0} tiles do not fill {1} × {2} cells")]
    CellCount(usize, u32, u32),
    /// A place is not on the board. The message counts from 1, as people do.
    #[error("cell {},{} is off the board, which runs from 1,1 to {height},{width}",
        i64::from(*.row) + 1, i64::from(*.column) + 1)]
    OffBoard {
        /// Its row, from 0.
        row: i32,
        /// Its column, from 0.
        column: i32,
        /// The board's columns.
        width: u32,
        /// The board's rows.
        height: u32,
    },
    /// A tile can have no partner.
    #[error("kind {kind} has an odd number of tiles: {count}")]
    OddKind {
        /// The lowest such kind.
        kind: u32,
        /// Its tiles.
        count: u32,
    },
    /// Pairs cannot fill this width and height.
    #[error("{0} × {1} is an odd number of cells")]
    OddCells(u32, u32),
    /// A deal cannot have this many kinds.
    #[error("a board of this size has from 1 to {most} kinds, not {kinds}")]
    Kinds {
        /// The number asked for.
        kinds: u32,
        /// The number of pairs.
        most: u32,
    },
    /// No arrangement of the tiles was found that can be cleared.
    #[error("found no arrangement of these tiles that can be cleared")]
    NoArrangement,
    /// This text names no gravity.
    #[error("`{0}` is no gravity mode: expected one of {names}",
        names = Gravity::all().map(Gravity::name).collect::<Vec<_>>().join(", "))]
    Gravity(String),
}
