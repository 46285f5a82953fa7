//! One game.

use gridlight_games::match3::{self, Bot};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;

use super::{
    encoding::{Encoding, obstacle},
    level::Level,
};
use crate::error::exception;

/// A game whose swaps are numbered.
#[pyclass(module = "gridlight._native")]
pub struct Table {
    table: match3::Table,
    encoding: Encoding,
}

#[pymethods]
impl Table {
    #[new]
    fn new(level: &Level, seed: u64, game: u64) -> Self {
        Self { table: level.deal(seed, game), encoding: level.encoding }
    }

    fn copy(&self) -> Self {
        Self { table: self.table.clone(), encoding: self.encoding }
    }

    fn play(&mut self, action: i64) -> PyResult<u32> {
        Ok(self.table.play(self.encoding.swap(action)?))
    }

    fn suggest(&self, py: Python<'_>, bot: &str, dice: u64) -> PyResult<Option<usize>> {
        let bot: Bot = bot.parse().map_err(exception)?;
        Ok(py.detach(|| bot.suggest(&self.table, dice)).map(|swap| self.encoding.action(swap)))
    }

    fn actions(&self) -> Vec<usize> {
        self.table.swaps().map(|swap| self.encoding.action(swap)).collect()
    }

    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let mask = PyArray1::zeros(py, self.encoding.actions(), false);
        self.encoding.write_mask(&self.table, mask.readwrite().as_slice_mut()?);
        Ok(mask)
    }

    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i32>>> {
        let board = PyArray3::zeros(py, [2, self.encoding.rows, self.encoding.columns], false);
        self.encoding.write_board(&self.table, board.readwrite().as_slice_mut()?);
        Ok(board)
    }

    /// The layers in each cell of the obstacle at this index of `OBSTACLES`.
    fn layers<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyArray1<i32>>> {
        Ok(PyArray1::from_iter(py, self.table.layers(obstacle(index)?).map(i32::from)))
    }

    fn goals_left(&self) -> Vec<u32> {
        self.table.goals_left().collect()
    }

    fn score(&self) -> u32 {
        self.table.score()
    }

    fn moves_left(&self) -> u32 {
        self.table.moves_left().unwrap_or(0)
    }

    fn is_won(&self) -> bool {
        self.table.is_won()
    }
}
