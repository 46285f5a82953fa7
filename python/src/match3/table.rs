//! One game of Match-3 for Python: the native half of `gridlight.match3.Table`.

use gridlight_games::match3::{self, Bot, Setup, SetupError, Swap};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::{exceptions::PyValueError, prelude::*};

use super::{
    encoding::{Encoding, obstacle},
    level::Level,
};
use crate::error::exception;

/// A game in play. Python names each swap by a number, its *action*: see [`Encoding`].
#[pyclass(module = "gridlight._native")]
pub struct NativeTable {
    pub(super) table: match3::Table,
    pub(super) level: Py<Level>,
    pub(super) encoding: Encoding,
    /// The actions since the deal or the last `take_played`, with `None` for a move that was lost.
    played: Vec<Option<u16>>,
    /// The moves that were spent on swaps that cleared nothing. The engine is told of them only
    /// when no move is left. So the boards are those that the same swaps give with no move lost,
    /// even the last board, after which vines may grow.
    lost_moves: u32,
    /// How many swaps have cleared since the deal.
    #[pyo3(get)]
    swaps_made: u32,
}

impl NativeTable {
    /// Plays a swap as an environment does, where one that clears nothing costs a move too.
    pub(super) fn spend_move(&mut self, swap: Swap) -> u32 {
        self.play_swap(swap).unwrap_or_else(|| {
            self.lose_move();
            0
        })
    }

    /// The tiles cleared, if the swap is a move.
    fn play_swap(&mut self, swap: Swap) -> Option<u32> {
        let moves_left = self.table.moves_left();
        let cleared = self.table.play(swap);
        (self.table.moves_left() != moves_left).then(|| {
            self.swaps_made += 1;
            self.end_move(Some(self.encoding.action(swap) as u16));
            cleared
        })
    }

    fn end_move(&mut self, action: Option<u16>) {
        self.played.push(action);
        if self.moves_left() == 0 {
            self.table.forfeit(self.lost_moves);
        }
    }
}

#[pymethods]
impl NativeTable {
    #[new]
    fn new(level: Py<Level>, seed: u64, game: u64) -> Self {
        let (table, encoding) = (level.get().deal(seed, game), level.get().encoding);
        Self { table, level, encoding, played: Vec::new(), lost_moves: 0, swaps_made: 0 }
    }

    fn copy(&self, py: Python<'_>) -> Self {
        let (table, played) = (self.table.clone(), self.played.clone());
        Self { table, played, level: self.level.clone_ref(py), ..*self }
    }

    fn play(&mut self, action: i64) -> PyResult<u32> {
        Ok(self.play_swap(self.encoding.swap(action)?).unwrap_or(0))
    }

    /// Like `play`, but a swap that clears nothing costs a move too.
    fn step(&mut self, action: i64) -> PyResult<u32> {
        Ok(self.spend_move(self.encoding.swap(action)?))
    }

    fn lose_move(&mut self) {
        self.lost_moves += 1;
        self.end_move(None);
    }

    fn reseed(&mut self, seed: u64) {
        self.table.reseed(seed);
    }

    fn set_position(
        &mut self,
        board: &str,
        ice: Option<&str>,
        moves_left: u32,
        goals_left: Option<Vec<u32>>,
    ) -> PyResult<()> {
        let setup = Setup { board, ice, moves_left, goals_left: goals_left.as_deref() };
        let outcome = self.table.set_position(&self.level.get().rules, setup);
        outcome.map_err(|SetupError { cell, reason }| {
            let place = cell.map(|cell| format!("cell {cell:?}: ")).unwrap_or_default();
            PyValueError::new_err(place + &reason)
        })?;
        self.lost_moves = 0;
        Ok(())
    }

    fn played(&self) -> Vec<Option<u16>> {
        self.played.clone()
    }

    fn take_played(&mut self) -> Vec<Option<u16>> {
        std::mem::take(&mut self.played)
    }

    fn suggest(&self, py: Python<'_>, bot: &str, seed: u64) -> PyResult<Option<usize>> {
        let bot: Bot = bot.parse().map_err(exception)?;
        let mut table = self.table.clone();
        table.forfeit(self.lost_moves);
        Ok(py.detach(|| bot.suggest(&table, seed)).map(|swap| self.encoding.action(swap)))
    }

    pub(super) fn actions(&self) -> Vec<usize> {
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

    pub(super) fn moves_left(&self) -> u32 {
        self.table.moves_left().unwrap_or(0).saturating_sub(self.lost_moves)
    }

    fn is_finished(&self) -> bool {
        self.table.is_finished()
    }

    fn is_won(&self) -> bool {
        self.table.is_won()
    }
}
