//! The matrix of a puzzle whose buttons are listed one by one: how many steps of colour each button
//! turns each light by.

use std::sync::Arc;

use gridlight_gf2::DigitMatrix;

use crate::sparse::SparseMatrix;

/// A row for each button. Its form depends on its content alone, so equal puzzles compare as equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum StepMatrix {
    Sparse(SparseMatrix),
    Dense(Arc<DigitMatrix>),
}

impl StepMatrix {
    pub fn new(buttons: SparseMatrix, lights: usize, colours: u8) -> Self {
        if !Self::are_dense([buttons.len(), lights], buttons.entry_count() as u64) {
            return Self::Sparse(buttons);
        }
        let mut matrix = DigitMatrix::zeros(colours, buttons.len(), lights);
        for button in 0..buttons.len() {
            buttons.row(button).for_each(|(light, steps)| matrix.set(button, light, steps));
        }
        Self::Dense(matrix.into())
    }

    /// The sparse form of a matrix.
    pub fn listed(matrix: &DigitMatrix) -> Self {
        let (mut buttons, mut steps) = (SparseMatrix::new(), Vec::new());
        for button in 0..matrix.rows() {
            matrix.list_nonzero(button, &mut steps);
            buttons.push(steps.drain(..));
        }
        Self::Sparse(buttons)
    }

    /// Whether a list of the links would take more room than a bit for each button and light.
    pub fn are_dense([buttons, lights]: [usize; 2], links: u64) -> bool {
        buttons.min(lights) >= 256 && 32 * links >= buttons as u64 * lights as u64
    }

    /// Adds a button's lights and its steps on them to a list. Past the last button there are none.
    pub fn list(&self, button: usize, steps: &mut Vec<(usize, u8)>) {
        match self {
            Self::Sparse(rows) if button < rows.len() => steps.extend(rows.row(button)),
            Self::Dense(matrix) if button < matrix.rows() => matrix.list_nonzero(button, steps),
            _ => {}
        }
    }
}
