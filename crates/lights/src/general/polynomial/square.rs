//! Solves boards without holes under the pattern `square`, where a press changes a block of 3 × 3.
//!
//! That block is three cells of a row times three cells of a column (a Kronecker product). So each
//! column is solved as a one-dimensional puzzle, and then each row of the result.

use super::{
    FullBoard,
    plus::{PlusSolver, unit},
    row_chase::{Axis, RowChase, Toggles},
    transposed,
};
use crate::{Stage, Stopped, Watcher, digits, watch::part};

/// The rows that are solved side by side.
const STRIP_ROWS: usize = 256;

/// The basis of quiet patterns has each quiet row placed in each row. Then it has each quiet column placed
/// in each column but the first r, where r is the number of quiet rows.
pub(super) struct SquareSolver {
    prime: u8,
    row: Line,
    column: Line,
}

/// A line of lights, in which a press turns its own light and its neighbours.
struct Line {
    /// The line as a board of one column.
    alone: PlusSolver,
    /// The start that cancels each unit residue.
    starts: Vec<Vec<u8>>,
    /// At most two patterns.
    quiet: Vec<Vec<u8>>,
}

impl Line {
    fn new(prime: u8, down: Axis, watcher: &dyn Watcher) -> Result<Self, Stopped> {
        let across = Axis { len: 1, is_joined: false };
        let chase = RowChase { prime, across, down, turns_itself: true, turns_sides: false };
        let (alone, start_len) = (PlusSolver::new(chase, watcher)?, chase.start_len());
        let starts = (0..start_len).map(|cell| alone.start(&unit(cell, start_len), &[])).collect();
        let pattern = |index| {
            let mut presses = vec![0; down.len];
            alone.solve(&mut presses, &unit(index, alone.nullity()), watcher).map(|()| presses)
        };
        let quiet = (0..alone.nullity()).map(pattern).collect::<Result<_, _>>()?;
        Ok(Self { alone, starts, quiet })
    }

    fn len(&self) -> usize {
        self.alone.chase.down.len
    }

    /// Replaces toggles with presses in a board whose columns are such lines.
    fn solve_columns(&self, board: &mut [u8], watcher: &dyn Watcher) -> Result<(), Stopped> {
        let width = board.len() / self.len();
        let chase = RowChase { across: Axis { len: width, is_joined: false }, ..self.alone.chase };
        let residue = chase.residue(&[], Toggles::Board(board), &part(watcher, 0.0..0.5))?;
        let mut start = vec![0; chase.start_len()];
        for (residue, factors) in residue.chunks(width).zip(&self.starts) {
            for (row, &factor) in start.chunks_mut(width).zip(factors) {
                digits::add_multiple(row, factor, residue, chase.prime);
            }
        }
        chase.replace(&start, board, &part(watcher, 0.5..1.0))
    }

    /// The presses for one toggle alone.
    fn presses_for(&self, cell: usize, watcher: &dyn Watcher) -> Result<Vec<u8>, Stopped> {
        let mut presses = unit(cell, self.len());
        self.solve_columns(&mut presses, watcher).map(|()| presses)
    }
}

impl SquareSolver {
    pub fn new(
        prime: u8,
        across: Axis,
        down: Axis,
        watcher: &dyn Watcher,
    ) -> Result<Self, Stopped> {
        let line = |axis| Line::new(prime, axis, &part(watcher, 0.0..0.0));
        Ok(Self { prime, row: line(across)?, column: line(down)? })
    }

    /// The sum of some toggles under each quiet pattern, given their rows that are not all zeros.
    fn quiet_sums<'a>(&self, rows: impl Iterator<Item = (usize, &'a [u8])>) -> Vec<u8> {
        let (height, skipped) = (self.column.len(), self.row.quiet.len());
        let mut of_rows = vec![vec![0; height]; skipped];
        let mut of_columns = vec![vec![0; self.row.len() - skipped]; self.column.quiet.len()];
        for (row, toggles) in rows {
            for (sums, quiet) in of_rows.iter_mut().zip(&self.row.quiet) {
                sums[row] = digits::dot(quiet, toggles, self.prime);
            }
            for (sums, quiet) in of_columns.iter_mut().zip(&self.column.quiet) {
                digits::add_multiple(sums, quiet[row], &toggles[skipped..], self.prime);
            }
        }
        [of_rows.concat(), of_columns.concat()].concat()
    }

    fn add_quiet(&self, board: &mut [u8], multiples: &[u8]) {
        let (width, height, skipped) = (self.row.len(), self.column.len(), self.row.quiet.len());
        let (of_rows, of_columns) = multiples.split_at(skipped * height);
        for (row, presses) in board.chunks_exact_mut(width).enumerate() {
            for (index, quiet) in self.row.quiet.iter().enumerate() {
                digits::add_multiple(presses, of_rows[index * height + row], quiet, self.prime);
            }
            for (index, quiet) in self.column.quiet.iter().enumerate() {
                let multiples = &of_columns[index * (width - skipped)..];
                digits::add_multiple(&mut presses[skipped..], quiet[row], multiples, self.prime);
            }
        }
    }
}

impl FullBoard for SquareSolver {
    fn nullity(&self) -> usize {
        let (rows, columns) = (self.row.quiet.len(), self.column.quiet.len());
        rows * self.column.len() + columns * (self.row.len() - rows)
    }

    fn solve(&self, board: &mut [u8], quiet: &[u8], watcher: &dyn Watcher) -> Result<(), Stopped> {
        const COLUMNS_SHARE: f64 = 0.2;
        self.column.solve_columns(board, &part(watcher, 0.0..COLUMNS_SHARE))?;
        let (width, height) = (self.row.len(), self.column.len());
        let watcher = part(watcher, COLUMNS_SHARE..1.0);
        for (index, strip) in board.chunks_mut(STRIP_ROWS * width).enumerate() {
            let share = (index * STRIP_ROWS) as f64 / height as f64;
            let mut columns = transposed(strip, width);
            self.row.solve_columns(&mut columns, &part(&watcher, share..share))?;
            strip.copy_from_slice(&transposed(&columns, strip.len() / width));
        }
        if !quiet.is_empty() {
            self.add_quiet(board, quiet);
        }
        watcher.progress(Stage::Solving, 1.0)
    }

    fn probe(
        &self,
        toggles: Toggles,
        cells: &[usize],
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped> {
        let width = self.row.len();
        let (presses, sums) = match toggles {
            Toggles::None => (vec![0; cells.len()], vec![0; self.nullity()]),
            Toggles::Cell(cell) => {
                let (row, column) = (cell / width, cell % width);
                let down = self.column.presses_for(row, &part(watcher, 0.0..0.5))?;
                let across = self.row.presses_for(column, &part(watcher, 0.5..1.0))?;
                let press = |cell: &usize| down[cell / width] * across[cell % width] % self.prime;
                let sums = self.quiet_sums([(row, &unit(column, width)[..])].into_iter());
                (cells.iter().map(press).collect(), sums)
            }
            Toggles::Board(board) => {
                let mut presses = Vec::new();
                if !cells.is_empty() {
                    presses = digits::copy_of(board);
                    self.solve(&mut presses, &[], watcher)?;
                }
                let sums = self.quiet_sums(board.chunks(width).enumerate());
                (cells.iter().map(|&cell| presses[cell]).collect(), sums)
            }
        };
        Ok([presses, sums].concat())
    }
}
