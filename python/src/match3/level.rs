//! A Match-3 level for Python: the native half of `gridlight.match3.Level`.

use std::sync::OnceLock;

use gridlight_games::match3::{self, Bot, Features, Simulation};
use pyo3::prelude::*;

use super::encoding::Encoding;
use crate::error::exception;

/// The rules of a game with a move limit.
#[pyclass(frozen, module = "gridlight._native")]
pub struct Level {
    pub(super) rules: match3::Level,
    pub(super) encoding: Encoding,
    /// A warning for each line of its file that was skipped.
    #[pyo3(get)]
    warnings: Vec<String>,
    features: OnceLock<Features>,
}

impl Level {
    pub(super) fn of(rules: match3::Level) -> Self {
        let encoding = Encoding::of(&rules);
        Self { encoding, rules, warnings: Vec::new(), features: OnceLock::new() }
    }

    pub(super) fn features(&self) -> &Features {
        self.features.get_or_init(|| self.rules.features())
    }

    /// The deal that `simulate` gives this game of a seed's series.
    pub(super) fn deal(&self, seed: u64, game: u64) -> match3::Table {
        let series = Simulation::new(&self.rules, Bot::Random, seed);
        series.expect("every level here has a move limit").deal(game)
    }
}

#[pymethods]
impl Level {
    #[staticmethod]
    fn open(shape: (u32, u32), kinds: u8, specials: bool, moves: u32) -> PyResult<Self> {
        let plain = match3::Level::rectangle(shape.1, shape.0, kinds).map_err(exception)?;
        Ok(Self::of(if specials { plain.with_specials() } else { plain }.with_moves(moves)))
    }

    #[staticmethod]
    fn read(py: Python<'_>, text: &str) -> PyResult<Self> {
        let (rules, notes) =
            py.detach(|| match3::Level::read_with_notes(text)).map_err(exception)?;
        Ok(Self { warnings: notes.iter().map(ToString::to_string).collect(), ..Self::of(rules) })
    }

    #[staticmethod]
    fn built_in(name: &str) -> PyResult<Self> {
        match3::Level::built_in(name).cloned().map(Self::of).map_err(exception)
    }

    #[staticmethod]
    fn generate(py: Python<'_>, seed: u64) -> Self {
        Self::of(py.detach(|| match3::Level::generate(seed)))
    }

    /// Reads a level back from its `text`, without the test games that `read` lets the bots play.
    #[staticmethod]
    fn restore(text: &str) -> PyResult<Self> {
        match3::Level::read_accepted(text).map(Self::of).map_err(exception)
    }

    #[staticmethod]
    fn built_in_ids() -> Vec<&'static str> {
        match3::Level::all_built_in().iter().filter_map(match3::Level::id).collect()
    }

    #[getter]
    fn text(&self) -> String {
        self.rules.to_file()
    }

    #[getter]
    fn name(&self) -> Option<&str> {
        self.rules.name()
    }

    #[getter]
    fn has_goals(&self) -> bool {
        self.rules.has_goals()
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.encoding.rows, self.encoding.columns)
    }

    #[getter]
    fn kinds(&self) -> u8 {
        self.rules.kinds()
    }

    #[getter]
    fn moves(&self) -> u32 {
        self.rules.moves().unwrap_or(0)
    }

    #[getter]
    fn version(&self) -> u32 {
        self.rules.version()
    }

    /// The two cells of each action.
    fn swaps(&self) -> PyResult<Vec<[(u32, u32); 2]>> {
        let actions = 0..self.encoding.actions() as i64;
        actions.map(|action| Ok(self.encoding.swap(action)?.places())).collect()
    }
}
