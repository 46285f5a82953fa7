//! Boards of lights as NumPy arrays, a byte to a cell.

use anyhow::{Context, Result};
use gridlight::memory;
use gridlight_lights::{AnyBoard, Bits, Board, Grid, Size, Stopped};
use numpy::ndarray::{Array2, ArrayView2};
use pyo3::prelude::*;

use crate::{error::exception, job::Watch};

const HOLE: i8 = -1;

/// Rows and columns, in NumPy's order.
pub type Shape = (usize, usize);

pub fn size_of((rows, columns): Shape) -> Result<Size> {
    Ok(Size::new(columns, rows)?)
}

/// Checks the memory for an array, and for the solver's grids of the same size.
pub fn check_array(size: Size, advice: &str) -> Result<()> {
    let grids = 16 * size.width().div_ceil(64) as u64 * size.height() as u64;
    let what = format!("an array of shape ({}, {})", size.height(), size.width());
    memory::check(size.cells().saturating_add(grids), &what, advice)
}

/// Raises `MemoryError` unless so many bytes are available.
#[pyfunction]
pub fn check_memory(bytes: f64, what: &str) -> PyResult<()> {
    memory::check(bytes as u64, what, "Use a machine with more memory").map_err(exception)
}

pub fn board_of(cells: ArrayView2<'_, i8>) -> Result<AnyBoard> {
    let size = size_of(cells.dim())?;
    if cells.iter().all(|cell| matches!(cell, 0 | 1)) {
        return Ok(AnyBoard::Plain(Grid::from_fn(size, |row, column| cells[[row, column]] == 1)));
    }
    let digits = cells.iter().map(|&cell| u8::try_from(cell).ok()).collect();
    Board::new(size, digits).map(AnyBoard::General).context("a cell is a digit or a hole")
}

pub fn array_of(board: &AnyBoard, watch: &Watch) -> Result<Array2<i8>> {
    let size = board.size();
    match board {
        AnyBoard::Plain(grid) => {
            stacked(size, (0..size.height()).map(|row| watch.check().map(|()| grid.row(row))))
        }
        AnyBoard::General(board) => {
            let mut cells: Vec<i8> = board.digits().map(|digit| digit as i8).collect();
            board.holes().for_each(|hole| cells[hole] = HOLE);
            Ok(Array2::from_shape_vec((size.height(), size.width()), cells)?)
        }
    }
}

pub fn stacked(
    size: Size,
    rows: impl IntoIterator<Item = Result<Bits, Stopped>>,
) -> Result<Array2<i8>> {
    let mut cells = Vec::with_capacity(size.cells() as usize);
    for row in rows {
        cells.extend(row?.iter().map(i8::from));
    }
    Ok(Array2::from_shape_vec((size.height(), size.width()), cells)?)
}
