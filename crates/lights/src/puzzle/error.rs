//! What can be wrong with a puzzle, and the check that a board fits one.

use crate::{Board, Size, digits};

/// Why some parts do not make a puzzle. Rows and columns count from 1; buttons and lights from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum PuzzleError {
    #[error("a puzzle has from 2 to 10 colours, not {0}")]
    Colours(u8),
    #[error("the {what} must be {expected}, not {found}")]
    WrongSize { what: &'static str, found: Size, expected: Size },
    #[error("row {row}, column {column} of the {what} is {digit}, but {colours} colours end at {}", colours - 1)]
    NoSuchColour { what: &'static str, row: usize, column: usize, digit: u8, colours: u8 },
    #[error(
        "row {row}, column {column} of the {what} differs from the board in being a hole or not"
    )]
    OtherHoles { what: &'static str, row: usize, column: usize },
    #[error("button {button} changes light {light}, but there is no such light")]
    NoSuchLight { button: usize, light: usize },
    #[error("{buttons} buttons cannot be laid out as {layout}")]
    Layout { layout: Size, buttons: usize },
    #[error(
        "the puzzle is too large for the general solver: {what} would be {need}, and the limit is {limit}"
    )]
    TooLarge { what: &'static str, need: u64, limit: u64 },
    #[error("the puzzle is too tangled to solve: {what} could be {need}, and the limit is {limit}")]
    TooTangled { what: &'static str, need: u64, limit: u64 },
    #[error("the goal is {goal}, but the board is {board}")]
    GoalSize { goal: Size, board: Size },
    #[error("the goal has holes, but the board has none")]
    GoalHoles,
    #[error("a puzzle needs at least one light")]
    NoLights,
    #[error("the goal is colour {colour}, but {colours} colours end at {}", colours - 1)]
    NoSuchGoal { colour: u8, colours: u8 },
    #[error("a graph or a shape has no edges to join, and its pattern is plus or no-self")]
    RectangleRules,
}

/// Checks that `board` has the size of `shape`, no other holes, and no digit beyond the colours.
/// Returns it with the holes of `shape`. Errors call it `what`.
pub(super) fn checked_against(
    what: &'static str,
    board: &Board,
    shape: &Board,
    colours: u8,
) -> Result<Board, PuzzleError> {
    let (found, expected) = (board.size(), shape.size());
    if found != expected {
        return Err(PuzzleError::WrongSize { what, found, expected });
    }
    let digits = board.as_digits();
    let extra_hole = board.holes().find(|&hole| shape.has_cell(hole));
    let filled_hole = shape.holes().find(|&hole| digits[hole] > 0);
    let other_hole = extra_hole.into_iter().chain(filled_hole).min();
    let place = |cell: usize| (cell / found.width() + 1, cell % found.width() + 1);
    // The first fault in reading order is the one to report.
    if let Some(cell) =
        digits::first_at_least(&digits[..other_hole.unwrap_or(digits.len())], colours)
    {
        let (row, column) = place(cell);
        return Err(PuzzleError::NoSuchColour { what, row, column, digit: digits[cell], colours });
    } else if let Some((row, column)) = other_hole.map(place) {
        return Err(PuzzleError::OtherHoles { what, row, column });
    }
    Ok(board.with_holes_of(shape))
}
