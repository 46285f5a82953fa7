//! Passes the JSON requests of the play protocol from Python to the engine.

use pyo3::prelude::*;

use crate::error::exception;

/// Answers a request.
#[pyfunction]
pub fn play(py: Python<'_>, request: &str) -> PyResult<String> {
    py.detach(|| gridlight_games::play(request.as_bytes())).map_err(exception)
}

/// The outcome of replaying a save.
#[pyfunction]
pub fn replay(py: Python<'_>, save: &str) -> PyResult<String> {
    let outcome = py.detach(|| gridlight_games::replay(save)).map_err(exception)?;
    serde_json::to_string(&outcome).map_err(exception)
}
