//! Builds the NumPy arrays of a vector environment, which have a row for each of many Match-3
//! games.

use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::{prelude::*, types::PyDict};

use super::table::NativeTable;

/// Makes an array of zeros, and lets `write` fill in each game's row, which has this shape.
pub fn stacked<'py, T: Element>(
    py: Python<'py>,
    games: &[&NativeTable],
    shape: &[usize],
    write: impl Fn(&NativeTable, &mut [T]),
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let array = PyArrayDyn::zeros(py, [&[games.len()], shape].concat(), false);
    let mut cells = array.readwrite();
    let rows = cells.as_slice_mut()?.chunks_exact_mut(shape.iter().product());
    games.iter().zip(rows).for_each(|(game, row)| write(game, row));
    drop(cells);
    Ok(array)
}

/// A dictionary of such arrays, all for the same games.
pub struct NamedArrays<'a, 'py> {
    pub arrays: Bound<'py, PyDict>,
    pub games: &'a [&'a NativeTable],
}

impl NamedArrays<'_, '_> {
    pub fn add<T: Element>(
        &self,
        name: &str,
        shape: &[usize],
        write: impl Fn(&NativeTable, &mut [T]),
    ) -> PyResult<()> {
        self.arrays.set_item(name, stacked(self.arrays.py(), self.games, shape, write)?)
    }
}
