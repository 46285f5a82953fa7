//! `gridlight._native`, the private extension under the Python package.

mod command;
mod error;
mod job;

use pyo3::prelude::*;

/// The engine. Nothing here is a promise: use the `gridlight` package.
#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::command::run_command;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
