//! Steps and observes many games of Match-3 in one call, for the Gymnasium environments.

use gridlight_games::match3::Obstacle;
use numpy::{PyArray1, PyArrayDyn, PyReadonlyArray1};
use pyo3::{exceptions::PyValueError, prelude::*, types::PyDict};

use super::{
    batch::{NamedArrays, stacked},
    encoding::Encoding,
    level::Level,
    padded,
    table::NativeTable,
};

pyo3::import_exception!(gymnasium.error, ResetNeeded);

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// The games of some environments.
#[pyclass(frozen, module = "gridlight._native")]
pub struct TableBatch {
    tables: Vec<Py<NativeTable>>,
    /// The level that gives `Match3-v0` its spaces, or `None` for `Match3Levels-v0`.
    level: Option<Py<Level>>,
}

impl TableBatch {
    fn encoding(&self) -> Encoding {
        self.level.as_ref().map_or(Encoding::PADDED, |level| level.get().encoding)
    }

    fn with_games<T>(
        &self,
        py: Python<'_>,
        read: impl FnOnce(&[&NativeTable]) -> PyResult<T>,
    ) -> PyResult<T> {
        let games = self.tables.iter().map(|table| table.try_borrow(py));
        let games = games.collect::<Result<Vec<_>, _>>()?;
        read(&Vec::from_iter(games.iter().map(|game| &**game)))
    }
}

#[pymethods]
impl TableBatch {
    #[new]
    fn new(
        py: Python<'_>,
        tables: Vec<Py<NativeTable>>,
        level: Option<Py<Level>>,
    ) -> PyResult<Self> {
        for table in &tables {
            let game = table.try_borrow(py)?;
            let fits = match &level {
                Some(level) => game.encoding == level.get().encoding,
                None => game.level.get().rules.has_goals(),
            };
            if !fits {
                return Err(PyValueError::new_err("a table's level does not fit the environment"));
            }
        }
        Ok(Self { tables, level })
    }

    /// Plays a swap in each game that is not `skipped`. Returns the rewards, and whether each swap
    /// ended its game. After an error no game has moved.
    fn step<'py>(
        &self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        skipped: PyReadonlyArray1<'py, bool>,
    ) -> PyResult<(Column<'py, f64>, Column<'py, bool>)> {
        let games = self.tables.iter().map(|table| table.try_borrow_mut(py));
        let mut games = (games.collect::<Result<Vec<_>, _>>())
            .map_err(|_| PyValueError::new_err("two environments cannot share a table"))?;
        let (actions, skipped, encoding) =
            (actions.as_array(), skipped.as_array(), self.encoding());
        let mut moves = Vec::with_capacity(games.len());
        for (index, ((game, &action), &skip)) in
            games.iter_mut().zip(actions).zip(skipped).enumerate()
        {
            if !skip && game.table.is_finished() {
                return Err(ResetNeeded::new_err(format!("game {index} is over: call reset()")));
            }
            moves.push(if skip { None } else { Some((&mut **game, encoding.swap(action)?)) });
        }

        let pays_for_tiles = self.level.is_some();
        let play = |(game, swap): (&mut NativeTable, _)| {
            let reward = if pays_for_tiles {
                game.spend_move(swap).into()
            } else {
                let before = padded::total_reward(game);
                game.spend_move(swap);
                padded::total_reward(game) - before
            };
            (reward, game.table.is_finished())
        };
        let (rewards, ends): (Vec<f64>, Vec<bool>) =
            py.detach(|| moves.into_iter().map(|it| it.map_or((0.0, false), play)).unzip());
        Ok((PyArray1::from_vec(py, rewards), PyArray1::from_vec(py, ends)))
    }

    /// The observations of `Match3-v0`, with the layers of these obstacles and so many goals.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        obstacles: Vec<String>,
        goals: usize,
    ) -> PyResult<Bound<'py, PyDict>> {
        let encoding @ Encoding { rows, columns } = self.encoding();
        self.with_games(py, |games| {
            let batch = NamedArrays { arrays: PyDict::new(py), games };
            batch.add("board", &[2, rows, columns], |game, layers| {
                encoding.write_board(&game.table, layers);
            })?;
            batch.add("num_moves_left", &[], |game, it| it[0] = i64::from(game.moves_left()))?;
            for obstacle in
                Obstacle::all().filter(|it| obstacles.iter().any(|name| name == it.name()))
            {
                batch.add(obstacle.name(), &[rows, columns], |game, cells| {
                    let layers = game.table.layers(obstacle).map(i32::from);
                    cells.iter_mut().zip(layers).for_each(|(cell, layers)| *cell = layers);
                })?;
            }
            if goals > 0 {
                batch.add("goals_left", &[goals], padded::write_goals_left)?;
            }
            Ok(batch.arrays)
        })
    }

    /// The observations of `Match3Levels-v0`.
    fn observe_padded<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.with_games(py, |games| padded::observe(py, games))
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<i8>>> {
        let encoding = self.encoding();
        let write = |game: &NativeTable, mask: &mut [i8]| encoding.write_mask(&game.table, mask);
        self.with_games(py, |games| stacked(py, games, &[encoding.actions()], write))
    }

    /// The swaps that clear in each game, numbered as at its table.
    fn actions(&self, py: Python<'_>) -> PyResult<Vec<Vec<usize>>> {
        self.with_games(py, |games| Ok(games.iter().map(|game| game.actions()).collect()))
    }

    fn won<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
        self.with_games(py, |games| stacked(py, games, &[], |game, it| it[0] = game.table.is_won()))
    }
}
