//! Link Pairs boards for `gridlight.pairs`: paths, moves, solving and dealing.

use anyhow::Result;
use gridlight_games::link_pairs::{Board, Cell, Deal, MAX_SIDE, Pair, Verdict};
use gridlight_lights::{Reader, Stage, Watcher};
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2, ndarray::Array2};
use pyo3::{exceptions::PyTimeoutError, prelude::*};

use crate::{error::exception, job::Job};

const WALL: i32 = -1;

type Tiles<'py> = Bound<'py, PyArray2<i32>>;

/// A board with its rules. Its cells are numbered in reading order.
#[pyclass(frozen, module = "gridlight._native")]
pub struct PairsBoard(Board);

#[pymethods]
impl PairsBoard {
    #[new]
    fn new(tiles: PyReadonlyArray2<'_, i32>, inside_only: bool, gravity: &str) -> PyResult<Self> {
        let tiles = tiles.as_array();
        let cell = |&tile: &i32| u32::try_from(tile).map_or(Cell::Wall, Cell::from);
        let cells: Vec<_> = tiles.iter().map(cell).collect();
        let board = Board::new(tiles.ncols() as u32, tiles.nrows() as u32, &cells, inside_only);
        let gravity = gravity.parse().map_err(exception)?;
        Ok(Self(board.map_err(exception)?.with_gravity(gravity)))
    }

    fn path(&self, pair: Pair) -> Option<Vec<(i32, i32)>> {
        let path = self.0.path(pair).ok()?;
        Some(path.iter().map(|point| (point.row, point.column)).collect())
    }

    fn legal_pairs(&self) -> Vec<Pair> {
        self.0.legal_pairs().collect()
    }

    /// The tiles after a move.
    fn link<'py>(&self, py: Python<'py>, pair: Pair) -> PyResult<Tiles<'py>> {
        let mut board = self.0.clone();
        board.link(pair).map_err(exception)?;
        Ok(tiles_of(&board).into_pyarray(py))
    }

    fn solve(&self, py: Python<'_>, time_limit: Option<f64>) -> PyResult<Option<Vec<Pair>>> {
        let verdict = Job::default().within(time_limit)?.run(py, |watch| {
            Ok(self.0.solve_watched(&|_, share| watch.progress(Stage::Searching, share))?)
        })?;
        match verdict {
            Verdict::Cleared(moves) => Ok(Some(moves)),
            Verdict::Lost => Ok(None),
            Verdict::Unknown => Err(PyTimeoutError::new_err("the time limit came first")),
        }
    }
}

/// A full board that can be cleared.
#[pyfunction]
pub fn deal_pairs<'py>(
    py: Python<'py>,
    shape: (u32, u32),
    kinds: Option<u32>,
    inside_only: bool,
    gravity: &str,
    seed: &str,
) -> PyResult<Tiles<'py>> {
    let tiles = py.detach(|| -> Result<_> {
        let mut deal = Deal::new(shape.1, shape.0);
        (deal.kinds, deal.inside_only, deal.gravity) = (kinds, inside_only, gravity.parse()?);
        Ok(tiles_of(&deal.draw(seed)?.0))
    });
    Ok(tiles.map_err(exception)?.into_pyarray(py))
}

/// The rows of a board's text, and the warnings about it.
#[pyfunction]
pub fn read_pairs(text: &str) -> PyResult<(Vec<Vec<i64>>, Vec<String>)> {
    let mut reader = Reader::default();
    let rows = reader.tiles(text, MAX_SIDE as usize).map_err(exception)?.rows;
    let number = |tile: &Option<u32>| tile.map_or(WALL.into(), i64::from);
    let rows = rows.iter().map(|row| row.iter().map(number).collect()).collect();
    Ok((rows, reader.notes.iter().map(ToString::to_string).collect()))
}

fn tiles_of(board: &Board) -> Array2<i32> {
    let (width, height) = (board.width() as usize, board.height() as usize);
    Array2::from_shape_fn((height, width), |(row, column)| {
        match board.cells()[row * width + column] {
            Cell::Empty => 0,
            Cell::Wall => WALL,
            Cell::Tile(kind) => kind as i32,
        }
    })
}
