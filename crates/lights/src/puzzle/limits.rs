//! The largest puzzles that the general solver takes.

use super::{Puzzle, PuzzleError, Rules, Wiring};
use crate::{Board, Size};

/// Pairs of a button and a light that it changes.
const MAX_LINKS: u64 = 1 << 27;

/// The dense part of the elimination.
const MAX_MEBIBYTES: u64 = 1 << 12;

/// A link is a word in the system and in its transpose, and in both again for a certificate.
const BYTES_PER_LINK: u64 = 16;

/// The boards, and the chase's records of each unknown and equation.
const BYTES_PER_CELL: u64 = 56;

impl Puzzle {
    /// The most lights, and the most buttons. Plain rectangles as a [`Grid`](crate::Grid) have no such limit.
    pub const MAX_CELLS: u64 = 1 << 24;

    /// Refuses a size with too many cells, before a board is made for it.
    pub fn check_size(size: Size) -> Result<(), PuzzleError> {
        check("the number of cells", size.cells(), Self::MAX_CELLS)
    }

    /// About the most bytes that solving takes, before any search for fewer presses.
    pub fn memory(&self) -> u64 {
        let system = match &self.wiring {
            Wiring::Cells(rules) => System::of_board(&self.start, rules),
            Wiring::Listed(buttons, _) => System::of_buttons(&self.start, self.colours, buttons),
        };
        BYTES_PER_CELL * self.start.size().cells()
            + BYTES_PER_LINK * system.links
            + system.dense_bytes
    }
}

pub(super) fn check_board(board: &Board, rules: &Rules) -> Result<(), PuzzleError> {
    Puzzle::check_size(board.size())?;
    System::of_board(board, rules).check()
}

pub(super) fn check_buttons(
    board: &Board,
    colours: u8,
    buttons: &[Vec<usize>],
) -> Result<(), PuzzleError> {
    Puzzle::check_size(board.size())?;
    check("the number of buttons", buttons.len() as u64, Puzzle::MAX_CELLS)?;
    System::of_buttons(board, colours, buttons).check()
}

/// The size of a puzzle's linear system.
struct System {
    links: u64,
    dense_bytes: u64,
}

impl System {
    fn new(links: u64, equations: u64, symbols: u64, colours: u8) -> Self {
        Self { links, dense_bytes: equations * symbols / if colours == 2 { 8 } else { 1 } }
    }

    fn of_board(board: &Board, rules: &Rules) -> Self {
        let size = board.size();
        let links = size.cells() * rules.pattern.most_lights(size);
        let Some(span) = rules.pattern.span() else {
            // Every light is open, in the sums of the rows and columns.
            let sums = (size.width() + size.height()) as u64;
            return Self::new(links, size.cells(), sums, rules.colours);
        };
        // The chase keeps a few rows open, at both ends of a torus, and a record for each hole.
        let open_rows = span.max(1) << usize::from(rules.wrap);
        let open = size.cells().min((open_rows * size.width().min(size.height())) as u64);
        let holes = board.cells().iter().filter(|cell| cell.is_none()).count() as u64;
        Self::new(links, open + holes.min(size.cells() - holes), open, rules.colours)
    }

    fn of_buttons(board: &Board, colours: u8, buttons: &[Vec<usize>]) -> Self {
        let side = board.size().cells().max(buttons.len() as u64);
        Self::new(buttons.iter().map(|lights| lights.len() as u64).sum(), side, side, colours)
    }

    fn check(&self) -> Result<(), PuzzleError> {
        check("the number of links from a button to a light", self.links, MAX_LINKS)?;
        check("its memory in MiB", self.dense_bytes >> 20, MAX_MEBIBYTES)
    }
}

fn check(what: &'static str, need: u64, limit: u64) -> Result<(), PuzzleError> {
    if need <= limit { Ok(()) } else { Err(PuzzleError::TooLarge { what, need, limit }) }
}
