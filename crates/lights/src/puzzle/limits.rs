//! The largest puzzles that the general solver takes.

use super::{Puzzle, PuzzleError, Rules, Surface, Wiring};
use crate::{
    Board, Size,
    general::{ChaseOrder, Stencil},
};

/// Pairs of a button and a light that it changes.
const MAX_LINKS: u64 = 1 << 27;

/// The dense part of the elimination.
const MAX_MEBIBYTES: u64 = 1 << 12;

/// The billions of operations on a byte of coefficients that the chase of a graph may take.
const MAX_GRAPH_WORK: u64 = 2000;

/// A link is a word in the system and in its transpose, and in both again for a certificate.
const BYTES_PER_LINK: u64 = 16;

/// The boards, and the chase's records of each unknown and equation.
const BYTES_PER_CELL: u64 = 56;

impl Puzzle {
    /// The most lights, and the most buttons, under any rules. A rectangle with few holes may have up to
    /// 2^32 cells under the most common rules, and a plain one as a [`Grid`](crate::Grid) has no limit.
    pub const MAX_CELLS: u64 = 1 << 24;

    /// The most cells of a [`Board`], and of a puzzle that needs no elimination.
    pub(crate) const MAX_BOARD_CELLS: u64 =
        if usize::BITS < 64 { Self::MAX_CELLS } else { 1 << 32 };

    /// Refuses a size with more than [`MAX_CELLS`](Self::MAX_CELLS), before a board is made for it.
    pub fn check_size(size: Size) -> Result<(), PuzzleError> {
        at_most("the number of cells", size.cells(), Self::MAX_CELLS)
    }

    pub(crate) fn check_board_size(size: Size) -> Result<(), PuzzleError> {
        at_most("the number of cells", size.cells(), Self::MAX_BOARD_CELLS)
    }

    /// The [`memory`](Self::memory) of a rectangle with so many holes, before a board is made for it.
    /// Refuses one that is past the limits of its method.
    #[doc(hidden)]
    pub fn memory_for(size: Size, rules: &Rules, holes: u64) -> Result<u64, PuzzleError> {
        if let Some(stencil) = Stencil::chosen_for(size, rules, holes) {
            Self::check_board_size(size)?;
            return Ok(2 * size.cells() + stencil.memory(rules.colours, holes));
        }
        Self::check_size(size)?;
        let system = System::of_board(size, rules, holes);
        system.check().map(|()| system.memory(size))
    }

    pub(crate) fn check_links(links: u64) -> Result<(), PuzzleError> {
        at_most("the number of links from a button to a light", links, MAX_LINKS)
    }

    /// About the most bytes that solving takes, before any search for fewer presses.
    pub fn memory(&self) -> u64 {
        let size = self.start.size();
        // With several goals, one of them and the best presses so far are held too.
        let for_goals = if self.is_goal_same { 2 * size.cells() } else { 0 };
        let system = match &self.wiring {
            Wiring::Cells(rules) => {
                let memory = Self::memory_for(size, rules, self.start.hole_count());
                return for_goals + memory.expect("a puzzle is within the limits");
            }
            Wiring::Listed(effects, _) => {
                System::of_buttons(&self.start, self.colours, effects.len(), effects.entry_count())
            }
            Wiring::Graph(wiring) => System {
                links: wiring.effects.entry_count() as u64,
                dense_bytes: bytes(wiring.order.coefficients, self.colours),
            },
        };
        for_goals + system.memory(size)
    }
}

pub(super) fn check_board(board: &Board, rules: &Rules) -> Result<(), PuzzleError> {
    Puzzle::memory_for(board.size(), rules, board.hole_count()).map(drop)
}

pub(super) fn check_buttons(
    board: &Board,
    colours: u8,
    buttons: &[Vec<(usize, i64)>],
) -> Result<(), PuzzleError> {
    check_colours(colours)?;
    Puzzle::check_size(board.size())?;
    at_most("the number of buttons", buttons.len() as u64, Puzzle::MAX_CELLS)?;
    System::of_buttons(board, colours, buttons.len(), buttons.iter().map(Vec::len).sum()).check()
}

pub(super) fn check_chase(order: &ChaseOrder, colours: u8) -> Result<(), PuzzleError> {
    let needs = [
        ("its memory in MiB", bytes(order.coefficients, colours) >> 20, MAX_MEBIBYTES),
        ("its billions of steps", bytes(order.work, colours) / 1_000_000_000, MAX_GRAPH_WORK),
    ];
    match needs.into_iter().find(|(_, need, limit)| need > limit) {
        Some((what, need, limit)) => Err(PuzzleError::TooTangled { what, need, limit }),
        None => Ok(()),
    }
}

pub(super) fn check_colours(colours: u8) -> Result<(), PuzzleError> {
    Rules::COLOURS.contains(&colours).then_some(()).ok_or(PuzzleError::Colours(colours))
}

/// A coefficient takes a bit with two colours, and otherwise a byte.
fn bytes(coefficients: u64, colours: u8) -> u64 {
    coefficients / if colours == 2 { 8 } else { 1 }
}

/// The size of a puzzle's linear system.
struct System {
    links: u64,
    dense_bytes: u64,
}

impl System {
    fn new(links: u64, equations: u64, symbols: u64, colours: u8) -> Self {
        Self { links, dense_bytes: bytes(equations * symbols, colours) }
    }

    fn of_board(size: Size, rules: &Rules, holes: u64) -> Self {
        let links = size.cells() * rules.pattern.most_lights(size);
        let Some(span) = rules.pattern.span() else {
            // Every light is open, in the sums of the rows and columns.
            let sums = (size.width() + size.height()) as u64;
            return Self::new(links, size.cells(), sums, rules.colours);
        };
        // The chase keeps a few rows open, at both ends if those are joined, and a record for each
        // hole. Down a twisted strip, each row also opens the one that it is joined to.
        let open_rows = span.max(1) << usize::from(rules.surface() != Surface::Plane);
        let mut open = open_rows * size.width().min(size.height());
        if matches!(rules.surface(), Surface::Mobius | Surface::Klein) {
            open = open.max(span * size.height());
        }
        let open = size.cells().min(open as u64);
        Self::new(links, open + holes.min(size.cells() - holes), open, rules.colours)
    }

    fn of_buttons(board: &Board, colours: u8, buttons: usize, links: usize) -> Self {
        let side = board.size().cells().max(buttons as u64);
        Self::new(links as u64, side, side, colours)
    }

    fn memory(&self, size: Size) -> u64 {
        BYTES_PER_CELL * size.cells() + BYTES_PER_LINK * self.links + self.dense_bytes
    }

    fn check(&self) -> Result<(), PuzzleError> {
        Puzzle::check_links(self.links)?;
        at_most("its memory in MiB", self.dense_bytes >> 20, MAX_MEBIBYTES)
    }
}

pub(super) fn at_most(what: &'static str, need: u64, limit: u64) -> Result<(), PuzzleError> {
    if need <= limit { Ok(()) } else { Err(PuzzleError::TooLarge { what, need, limit }) }
}
