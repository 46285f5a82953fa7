//! Which cells of a board a picture shows.

use std::ops::Range;

use crate::Size;

/// A rectangle of a board, sampled at the rows and columns S, 2S, 3S, … counted from 1.
///
/// The samples belong to the board, not to the window, so windows side by side join without a seam.
/// With rows and columns counted from 0, the cells `a * S..b * S` hold the samples `a..b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    pub(super) board: Size,
    pub(super) step: usize,
    /// How many of the board's samples lie above the window, and to its left.
    pub(super) above: usize,
    pub(super) left: usize,
    samples: Size,
}

/// Why a [`Window`] cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// The step is not a power of two.
    #[error("a step is a power of two: 1, 2, 4, 8 and so on")]
    Step,
    /// Part of the window is not on the board, whose size this is.
    #[error("the window reaches beyond the {0} board")]
    OffBoard(Size),
    /// The window lies between the samples of this step.
    #[error("the window holds no cell whose row and column are multiples of {0}")]
    Empty(usize),
}

impl Window {
    /// These rows and columns, counted from 0, sampled with a step that is a power of two.
    pub fn new(
        board: Size,
        rows: Range<usize>,
        columns: Range<usize>,
        step: usize,
    ) -> Result<Self, WindowError> {
        if !step.is_power_of_two() {
            return Err(WindowError::Step);
        }
        if rows.end > board.height() || columns.end > board.width() {
            return Err(WindowError::OffBoard(board));
        }
        let [rows, columns] = [rows, columns].map(|cells| cells.start / step..cells.end / step);
        Ok(Self {
            board,
            step,
            above: rows.start,
            left: columns.start,
            samples: Size::new(columns.len(), rows.len()).map_err(|_| WindowError::Empty(step))?,
        })
    }

    /// The whole board, sampled with a step that is a power of two.
    pub fn whole(board: Size, step: usize) -> Result<Self, WindowError> {
        Self::new(board, 0..board.height(), 0..board.width(), step)
    }

    /// How many samples there are across and down.
    pub fn samples(self) -> Size {
        self.samples
    }

    /// The distance between samples, in cells.
    pub fn step(self) -> usize {
        self.step
    }
}
