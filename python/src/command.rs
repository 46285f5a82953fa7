//! The `gridlight` command, which the wheel carries.

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs a command line and returns its exit status. It may take over the process's signals.
#[pyfunction]
pub fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| gridlight::run(arguments))
}
