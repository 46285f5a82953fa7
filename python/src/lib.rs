//! `gridlight._native`, the private extension under the Python package.

mod arrays;
mod command;
mod error;
mod job;
mod lights;
mod match3;
mod pairs;
mod picture;
mod play;
mod proof;
mod puzzle;

use pyo3::prelude::*;

/// The engine. Nothing here is a promise: use the `gridlight` package.
#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::arrays::check_memory;
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::lights::{first_row, nullity, reach, solve, verify};
    #[pymodule_export]
    use crate::match3::{Level, Table, Tables};
    #[pymodule_export]
    use crate::pairs::{PairsBoard, deal_pairs, read_pairs};
    #[pymodule_export]
    use crate::picture::{image, picture, rgb_png};
    #[pymodule_export]
    use crate::play::{play, replay};
    #[pymodule_export]
    use crate::proof::Proof;

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
