//! Many games that step together, for Gymnasium's vector API.

use gridlight_games::match3::{Swap, Table};
use numpy::{PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use super::{encoding::obstacle, level::Level};

type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Boards<'py> = Bound<'py, PyArray4<i32>>;
type Masks<'py> = Bound<'py, PyArray2<i8>>;

/// One game after another from a seed's series.
#[derive(Clone)]
struct Seat {
    seed: u64,
    game: u64,
    table: Table,
    /// Unlike the table's moves, these are also spent on swaps that clear nothing.
    steps_left: u32,
}

impl Seat {
    fn new(level: &Level, seed: u64, game: u64) -> Self {
        Self { seed, game, table: level.deal(seed, game), steps_left: level.moves() }
    }

    fn is_finished(&self) -> bool {
        self.steps_left == 0 || self.table.is_finished()
    }

    fn deal_next(&mut self, level: &Level) {
        *self = Self::new(level, self.seed, self.game + 1);
    }

    /// The step after a game's last deals the next one, whatever its swap.
    fn step(&mut self, level: &Level, swap: Swap) -> u32 {
        if self.is_finished() {
            self.deal_next(level);
            return 0;
        }
        self.steps_left -= 1;
        self.table.play(swap)
    }
}

/// A game for each seed.
#[pyclass(module = "gridlight._native")]
pub struct Tables {
    level: Py<Level>,
    seats: Vec<Seat>,
}

#[pymethods]
impl Tables {
    #[new]
    fn new(level: Py<Level>, seeds: Vec<u64>) -> Self {
        Self {
            seats: seeds.into_iter().map(|seed| Seat::new(level.get(), seed, 0)).collect(),
            level,
        }
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: Py<PyAny>) -> Self {
        Self { level: self.level.clone_ref(py), seats: self.seats.clone() }
    }

    /// Deals some seats the first game of a new seed, or else their next game.
    fn reset(&mut self, seeds: Vec<(usize, Option<u64>)>) {
        for (index, seed) in seeds {
            match (self.seats.get_mut(index), seed) {
                (Some(seat), Some(seed)) => *seat = Seat::new(self.level.get(), seed, 0),
                (Some(seat), None) => seat.deal_next(self.level.get()),
                (None, _) => {}
            }
        }
    }

    /// The tiles that each swap cleared, and whether it ended its game. A bad action stops them all.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Column<'py, f64>, Column<'py, bool>)> {
        let (level, seats, actions) = (self.level.get(), &mut self.seats, actions.as_array());
        let (rewards, ends) = py.detach(|| -> PyResult<(Vec<_>, Vec<_>)> {
            actions.iter().try_for_each(|&action| level.encoding.swap(action).map(drop))?;
            let step = |(seat, &action): (&mut Seat, _)| {
                let cleared = seat.step(level, level.encoding.swap(action)?);
                Ok((f64::from(cleared), seat.is_finished()))
            };
            seats.iter_mut().zip(actions).map(step).collect()
        })?;
        Ok((PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, ends)))
    }

    /// The boards, the steps left and the action masks.
    fn observe<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Boards<'py>, Column<'py, i64>, Masks<'py>)> {
        let (count, encoding) = (self.seats.len(), self.level.get().encoding);
        let boards = PyArray4::zeros(py, [count, 2, encoding.rows, encoding.columns], false);
        let masks = PyArray2::zeros(py, [count, encoding.actions()], false);
        let (mut board_cells, mut mask_cells) = (boards.readwrite(), masks.readwrite());
        let each_board = board_cells.as_slice_mut()?.chunks_exact_mut(2 * encoding.cells());
        let each_mask = mask_cells.as_slice_mut()?.chunks_exact_mut(encoding.actions());
        py.detach(|| {
            for ((seat, board), mask) in self.seats.iter().zip(each_board).zip(each_mask) {
                encoding.write_board(&seat.table, board);
                if !seat.is_finished() {
                    encoding.write_mask(&seat.table, mask);
                }
            }
        });
        let steps_left = self.seats.iter().map(|seat| seat.steps_left.into());
        Ok((boards, PyArray1::from_iter(py, steps_left), masks))
    }

    /// The layers of the obstacle at this index of `OBSTACLES`, one seat after another.
    fn layers<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Column<'py, i32>> {
        let obstacle = obstacle(index)?;
        let layers = self.seats.iter().flat_map(|seat| seat.table.layers(obstacle));
        Ok(PyArray1::from_iter(py, layers.map(i32::from)))
    }

    /// What the goals still want, one seat after another.
    fn goals_left<'py>(&self, py: Python<'py>) -> Column<'py, i32> {
        let goals = self.seats.iter().flat_map(|seat| seat.table.goals_left());
        PyArray1::from_iter(py, goals.map(|left| left as i32))
    }
}
