//! The largest puzzles that the general solver takes.

use super::{Puzzle, PuzzleError, Rules};
use crate::{Board, Size};

/// Pairs of a button and a light that it changes.
const MAX_LINKS: u64 = 1 << 27;

/// The dense part of the elimination.
const MAX_MEBIBYTES: u64 = 1 << 12;

impl Puzzle {
    /// The most lights, and the most buttons. Plain rectangles as a [`Grid`](crate::Grid) have no such limit.
    pub const MAX_CELLS: u64 = 1 << 24;

    /// Refuses a size with too many cells, before a board is made for it.
    pub fn check_size(size: Size) -> Result<(), PuzzleError> {
        check("the number of cells", size.cells(), Self::MAX_CELLS)
    }
}

pub(super) fn check_board(board: &Board, rules: &Rules) -> Result<(), PuzzleError> {
    let size = board.size();
    Puzzle::check_size(size)?;
    // The chase keeps a few rows open, at both ends of a torus, and a record for each hole.
    let open_rows = rules.pattern.span().map(|span| span.max(1) << usize::from(rules.wrap));
    let open = open_rows.map_or(size.cells(), |rows| {
        size.cells().min((rows * size.width().min(size.height())) as u64)
    });
    let holes = board.cells().iter().filter(|cell| cell.is_none()).count() as u64;
    let links = size.cells() * rules.pattern.most_lights(size);
    check_system(links, open + holes.min(size.cells() - holes), open, rules.colours)
}

pub(super) fn check_buttons(
    board: &Board,
    colours: u8,
    buttons: &[Vec<usize>],
) -> Result<(), PuzzleError> {
    Puzzle::check_size(board.size())?;
    check("the number of buttons", buttons.len() as u64, Puzzle::MAX_CELLS)?;
    let side = board.size().cells().max(buttons.len() as u64);
    check_system(buttons.iter().map(|lights| lights.len() as u64).sum(), side, side, colours)
}

fn check_system(links: u64, equations: u64, symbols: u64, colours: u8) -> Result<(), PuzzleError> {
    check("the number of links from a button to a light", links, MAX_LINKS)?;
    let bytes = equations * symbols / if colours == 2 { 8 } else { 1 };
    check("its memory in MiB", bytes >> 20, MAX_MEBIBYTES)
}

fn check(what: &'static str, need: u64, limit: u64) -> Result<(), PuzzleError> {
    if need <= limit { Ok(()) } else { Err(PuzzleError::TooLarge { what, need, limit }) }
}
