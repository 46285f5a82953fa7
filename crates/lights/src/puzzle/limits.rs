//! Estimates the memory that a puzzle takes to solve, and refuses those that are too large.
//!
//! A *link* is a pair of a button and a light that it changes. Elimination either *sweeps* a
//! rectangle, which needs no list of its links, or *chases* a listed system. Both hold a dense
//! matrix, with a row for each linear *form* and a column for each open unknown, or *symbol*. The
//! module `general::elimination` explains them.

use gridlight_gf2::DigitMatrix;

use super::{ButtonEffects, Puzzle, PuzzleError, Rules, StepMatrix, Surface};
use crate::{
    Board, Size,
    general::{ChaseOrder, PolynomialMethod, Sweep},
};

/// The most links of a puzzle whose links are listed.
const MAX_LINKS: u64 = 1 << 27;

/// The most cells and links of a board that is swept.
const MAX_SWEPT_CELLS: u64 = 1 << 27;
const MAX_SWEPT_LINKS: u64 = 1 << 31;

const LINKS: &str = "the number of links from a button to a light";

/// The most memory for the dense matrix.
const MAX_MEBIBYTES: u64 = 1 << 12;

/// The billions of operations on a byte of coefficients that the chase of a graph may take.
const MAX_GRAPH_WORK: u64 = 2000;

/// A listed link is a word in the puzzle, in its system and in the transpose of that.
const BYTES_PER_LINK: u64 = 12;

/// The boards, the targets and the unknowns' values.
const BYTES_PER_CELL: u64 = 10;

/// What a listed system adds to that: the chase's records of each unknown and equation.
const BYTES_PER_LISTED_CELL: u64 = 46;

/// The history's record of an eliminated symbol, without its form, and the sweep's of a copied cell.
const BYTES_PER_SYMBOL: u64 = 128;

impl Puzzle {
    /// No puzzle is refused for having up to this many lights or buttons. Most rectangles may have more,
    /// up to 2^32 with few holes, and a plain one as a [`Grid`](crate::Grid) has no limit.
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
        if let Some(method) = PolynomialMethod::chosen_for(size, rules, holes) {
            Self::check_board_size(size)?;
            return Ok(2 * size.cells() + method.memory(rules.colours, holes));
        }
        let system = if is_swept(size, rules) {
            check_swept(size, rules)?;
            SystemSize::of_sweep(size, rules, holes)
        } else {
            Self::check_size(size)?;
            SystemSize::of_chase(size, rules, holes)
        };
        system.check().map(|()| system.memory(size))
    }

    /// About the most bytes that solving takes, before any search for fewer presses.
    pub fn memory(&self) -> u64 {
        let size = self.start.size();
        // With several goals, one of them and the best presses so far are held too.
        let for_goals = if self.is_goal_same { 2 * size.cells() } else { 0 };
        let system = match &self.button_effects {
            ButtonEffects::Cells(rules) => {
                let memory = Self::memory_for(size, rules, self.start.hole_count());
                return for_goals + memory.expect("a puzzle is within the limits");
            }
            ButtonEffects::Listed(StepMatrix::Sparse(effects), _) => SystemSize::of_buttons(
                size,
                self.colours,
                effects.len(),
                effects.entry_count() as u64,
            ),
            // The matrix is transposed, and for a certificate once more.
            ButtonEffects::Listed(StepMatrix::Dense(matrix), _) => {
                SystemSize::new(0, 2 * size.cells(), matrix.rows() as u64, self.colours)
            }
            ButtonEffects::Graph(graph) => SystemSize {
                links: graph.effects.entry_count() as u64,
                dense_bytes: bytes(graph.order.coefficients, self.colours),
                other_bytes: 0,
            },
        };
        for_goals + system.memory(size)
    }
}

/// Whether elimination sweeps a board, or else lists its equations. Listing takes less time and memory if
/// the board is so narrow that the ends of its lines are much of it.
pub(crate) fn is_swept(size: Size, rules: &Rules) -> bool {
    let memory = |system: fn(Size, &Rules, u64) -> SystemSize| system(size, rules, 0).memory(size);
    Sweep::takes(size, rules)
        && (size.cells() > Puzzle::MAX_CELLS
            || memory(SystemSize::of_sweep) <= memory(SystemSize::of_chase))
}

fn check_swept(size: Size, rules: &Rules) -> Result<(), PuzzleError> {
    at_most("the number of cells", size.cells(), MAX_SWEPT_CELLS.min(Puzzle::MAX_BOARD_CELLS))?;
    at_most(LINKS, links(size, rules), MAX_SWEPT_LINKS)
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
    SystemSize::of_buttons(lights, colours, buttons, links).check()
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
struct SystemSize {
    /// The links that are held in a list.
    links: u64,
    /// The forms that are held at once, and those that are kept of the eliminated symbols.
    dense_bytes: u64,
    /// What is held beside those, at the peak.
    other_bytes: u64,
}

impl SystemSize {
    fn new(links: u64, equations: u64, symbols: u64, colours: u8) -> Self {
        let dense_bytes = bytes(equations * symbols.max(DigitMatrix::BLOCK as u64), colours);
        Self { links, dense_bytes, other_bytes: 0 }
    }

    fn of_sweep(size: Size, rules: &Rules, holes: u64) -> Self {
        // Each line makes symbols at its ends, just as holes do.
        let span = rules.pattern.span().unwrap_or(0) as u64;
        let in_line = if rules.surface() == Surface::Plane { span / 2 } else { span };
        let at_ends = in_line * size.width().max(size.height()) as u64;
        Self::of_board(size, rules, holes.min(size.cells() - holes) + at_ends)
    }

    fn of_chase(size: Size, rules: &Rules, holes: u64) -> Self {
        // Under `row-column`, a hole makes no symbol.
        let holes = if rules.pattern.span().is_some() { holes } else { 0 };
        let links = links(size, rules);
        Self { links, ..Self::of_board(size, rules, holes.min(size.cells() - holes)) }
    }

    /// For a board on which so many symbols are `eliminated` on the way.
    fn of_board(size: Size, rules: &Rules, eliminated: u64) -> Self {
        let (forms, symbols) = open_forms_and_symbols(size, rules);
        // The matrix of forms moves to a buffer of twice its size when it is full.
        let while_growing = 2 * Self::new(0, forms, symbols, rules.colours).dense_bytes;
        Self {
            other_bytes: while_growing + BYTES_PER_SYMBOL * eliminated,
            ..Self::new(0, forms + eliminated, symbols, rules.colours)
        }
    }

    fn of_buttons(lights: Size, colours: u8, buttons: usize, links: u64) -> Self {
        let side = lights.cells().max(buttons as u64);
        Self::new(links, side, side, colours)
    }

    fn memory(&self, size: Size) -> u64 {
        let per_cell = BYTES_PER_CELL + if self.links > 0 { BYTES_PER_LISTED_CELL } else { 0 };
        per_cell * size.cells() + BYTES_PER_LINK * self.links + self.dense_bytes + self.other_bytes
    }

    fn check(&self) -> Result<(), PuzzleError> {
        at_most(LINKS, self.links, MAX_LINKS)?;
        at_most("its memory in MiB", self.dense_bytes >> 20, MAX_MEBIBYTES)
    }
}

/// The most forms that the chase of a board holds at once, and the most symbols in them.
fn open_forms_and_symbols(size: Size, rules: &Rules) -> (u64, u64) {
    let Some(span) = rules.pattern.span().map(|span| span as u64) else {
        // Under `row-column` every light is open, in the sums of the rows and columns.
        return (size.cells(), (size.width() + size.height()) as u64);
    };
    // A few rows are open, at both ends if those are joined. Down a twisted strip, each row also opens
    // the one that it is joined to.
    let open_rows = span.max(1) << usize::from(rules.surface() != Surface::Plane);
    let mut open = open_rows * size.width().min(size.height()) as u64;
    if matches!(rules.surface(), Surface::Mobius | Surface::Klein) {
        open = open.max(span * size.height() as u64);
    }
    (size.cells().min(open), size.cells().min(open))
}

/// Under `row-column` a cell has a link to itself, and one to and from the sum of each of its lines.
fn links(size: Size, rules: &Rules) -> u64 {
    size.cells().saturating_mul(rules.pattern.offsets().map_or(5, <[_]>::len) as u64)
}

pub(super) fn at_most(what: &'static str, need: u64, limit: u64) -> Result<(), PuzzleError> {
    if need <= limit { Ok(()) } else { Err(PuzzleError::TooLarge { what, need, limit }) }
}
