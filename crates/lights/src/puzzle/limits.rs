//! The largest puzzles that the general solver takes.

use gridlight_gf2::DigitMatrix;

use super::{Puzzle, PuzzleError, Rules, Steps, Surface, Wiring};
use crate::{
    Board, Size,
    general::{ChaseOrder, Stencil, Sweep},
};

/// Pairs of a button and a light that it changes, where they are listed.
const MAX_LINKS: u64 = 1 << 27;

/// The cells of a board that is swept, and their links, which are never listed.
const MAX_SWEPT_CELLS: u64 = 1 << 27;
const MAX_SWEPT_LINKS: u64 = 1 << 31;

const LINKS: &str = "the number of links from a button to a light";

/// The dense part of the elimination.
const MAX_MEBIBYTES: u64 = 1 << 12;

/// The billions of operations on a byte of coefficients that the chase of a graph may take.
const MAX_GRAPH_WORK: u64 = 2000;

/// A listed link is a word in the puzzle, in its system and in the transpose of that.
const BYTES_PER_LINK: u64 = 12;

/// The boards, the targets and the unknowns' values.
const BYTES_PER_CELL: u64 = 10;

/// What a listed system adds to that: the chase's records of each unknown and equation.
const BYTES_PER_LISTED_CELL: u64 = 46;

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
        check_colours(rules.colours)?;
        if let Some(stencil) = Stencil::chosen_for(size, rules, holes) {
            Self::check_board_size(size)?;
            return Ok(2 * size.cells() + stencil.memory(rules.colours, holes));
        }
        // Under `row-column` a cell has a link to itself, and one to and from the sum of each of its lines.
        let links =
            size.cells().saturating_mul(rules.pattern.offsets().map_or(5, <[_]>::len) as u64);
        let listed = if Sweep::takes(size, rules) {
            at_most(
                "the number of cells",
                size.cells(),
                MAX_SWEPT_CELLS.min(Self::MAX_BOARD_CELLS),
            )?;
            at_most(LINKS, links, MAX_SWEPT_LINKS)?;
            0
        } else {
            Self::check_size(size)?;
            links
        };
        let system = System::of_board(size, rules, holes, listed);
        system.check().map(|()| system.memory(size))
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
            Wiring::Listed(Steps::Sparse(effects), _) => {
                System::of_buttons(size, self.colours, effects.len(), effects.entry_count() as u64)
            }
            // The matrix is transposed, and for a certificate once more.
            Wiring::Listed(Steps::Dense(matrix), _) => {
                System::new(0, 2 * size.cells(), matrix.rows() as u64, self.colours)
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

/// `links` counts those that are held in a list, which those of a dense matrix are not.
pub(super) fn check_listed(
    lights: Size,
    colours: u8,
    buttons: usize,
    links: u64,
) -> Result<(), PuzzleError> {
    check_colours(colours)?;
    Puzzle::check_size(lights)?;
    at_most("the number of buttons", buttons as u64, Puzzle::MAX_CELLS)?;
    System::of_buttons(lights, colours, buttons, links).check()
}

pub(super) fn check_chase(order: &ChaseOrder, colours: u8) -> Result<(), PuzzleError> {
    check_colours(colours)?;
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

fn bytes(coefficients: u64, colours: u8) -> u64 {
    coefficients / 8 * DigitMatrix::places_for(colours) as u64
}

/// The size of a puzzle's linear system.
struct System {
    /// Those that are listed.
    links: u64,
    dense_bytes: u64,
}

impl System {
    fn new(links: u64, equations: u64, symbols: u64, colours: u8) -> Self {
        Self {
            links,
            dense_bytes: bytes(equations * symbols.max(DigitMatrix::BLOCK as u64), colours),
        }
    }

    fn of_board(size: Size, rules: &Rules, holes: u64, links: u64) -> Self {
        let Some(span) = rules.pattern.span().map(|span| span as u64) else {
            // Every light is open, in the sums of the rows and columns.
            let sums = (size.width() + size.height()) as u64;
            return Self::new(links, size.cells(), sums, rules.colours);
        };
        // The chase keeps a few rows open, at both ends if those are joined, and a record for each
        // hole. Down a twisted strip, each row also opens the one that it is joined to.
        let open_rows = span.max(1) << usize::from(rules.surface() != Surface::Plane);
        let mut open = open_rows * size.width().min(size.height()) as u64;
        if matches!(rules.surface(), Surface::Mobius | Surface::Klein) {
            open = open.max(span * size.height() as u64);
        }
        let open = size.cells().min(open);
        Self::new(links, open + holes.min(size.cells() - holes), open, rules.colours)
    }

    fn of_buttons(lights: Size, colours: u8, buttons: usize, links: u64) -> Self {
        let side = lights.cells().max(buttons as u64);
        Self::new(links, side, side, colours)
    }

    fn memory(&self, size: Size) -> u64 {
        let per_cell = BYTES_PER_CELL + if self.links > 0 { BYTES_PER_LISTED_CELL } else { 0 };
        per_cell * size.cells() + BYTES_PER_LINK * self.links + self.dense_bytes
    }

    fn check(&self) -> Result<(), PuzzleError> {
        at_most(LINKS, self.links, MAX_LINKS)?;
        at_most("its memory in MiB", self.dense_bytes >> 20, MAX_MEBIBYTES)
    }
}

pub(super) fn at_most(what: &'static str, need: u64, limit: u64) -> Result<(), PuzzleError> {
    if need <= limit { Ok(()) } else { Err(PuzzleError::TooLarge { what, need, limit }) }
}
