//! The solver of Match-3 boards that are never refilled, for `gridlight.match3.best_swaps` and
//! `solve`.

use gridlight_games::match3::no_refill::{Board, Move, Place, Verdict};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::{error::exception, job::Job};

/// The two cells of each swap, and the tiles that it clears.
type Moves = Vec<(Place, Place, usize)>;

#[pyclass(frozen, module = "gridlight._native")]
pub struct NoRefillBoard(Board);

#[pymethods]
impl NoRefillBoard {
    /// A negative number is a wall.
    #[new]
    fn new(tiles: PyReadonlyArray2<'_, i32>) -> PyResult<Self> {
        let tiles = tiles.as_array();
        let rows = tiles.outer_iter().map(|row| row.iter().map(|&it| it.try_into().ok()).collect());
        Board::new(&Vec::from_iter(rows)).map(Self).map_err(exception)
    }

    fn is_at_rest(&self) -> bool {
        self.0.is_at_rest()
    }

    fn best_swaps(&self, py: Python<'_>) -> Moves {
        tuples(py.detach(|| self.0.best_swaps()))
    }

    /// The best solution, if any, and a lower bound if the search was stopped before a proof.
    fn solve(
        &self,
        py: Python<'_>,
        moves: Option<usize>,
        time_limit: Option<f64>,
    ) -> PyResult<(Option<Moves>, Option<usize>)> {
        let job = Job::on(Some(1))?.within(time_limit)?;
        Ok(match job.run(py, |watch| Ok(self.0.solve(moves, watch)))? {
            Verdict::Cleared(moves) => (Some(tuples(moves)), None),
            Verdict::Impossible => (None, None),
            Verdict::Stopped { best, at_least } => (best.map(tuples), Some(at_least)),
        })
    }
}

fn tuples(moves: Vec<Move>) -> Moves {
    moves.into_iter().map(|it| (it.cells[0], it.cells[1], it.cleared)).collect()
}
