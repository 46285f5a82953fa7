//! Turns the engine's errors into Python's ordinary exceptions.

use std::io;

use gridlight::memory::Shortage;
use pyo3::{
    PyErr,
    exceptions::{PyMemoryError, PyValueError},
};

/// `MemoryError` for a job that cannot fit, an `OSError` for a file, and else `ValueError`.
pub fn exception(error: impl Into<anyhow::Error>) -> PyErr {
    let error = match error.into().downcast::<PyErr>() {
        Ok(raised) => return raised,
        Err(error) => error,
    };
    let message = format!("{error:#}");
    if error.is::<Shortage>() {
        PyMemoryError::new_err(message)
    } else if let Some(cause) = error.downcast_ref::<io::Error>() {
        io::Error::new(cause.kind(), message).into()
    } else {
        PyValueError::new_err(message)
    }
}
