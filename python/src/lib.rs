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
mod screenshot;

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
    use crate::lights::{draw, first_row, nullity, quiet, reach, rectangle_nullity, solve, verify};
    #[pymodule_export]
    use crate::match3::{
        BotGames, Level, NativeTable, NoRefillBoard, TableBatch, level_files, open_level,
    };
    #[pymodule_export]
    use crate::pairs::{PairsBoard, deal_pairs, read_pairs};
    #[pymodule_export]
    use crate::picture::{image, picture, rgb_png};
    #[pymodule_export]
    use crate::play::{play, replay};
    #[pymodule_export]
    use crate::proof::Proof;
    #[pymodule_export]
    use crate::screenshot::{check_picture, read_picture};

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        use gridlight_games::{link_pairs, match3, puzzle_id};
        use gridlight_lights::{Rules, Size};

        module.add("COLOURS", Rules::COLOURS.into_inner())?;
        module.add("MAX_SIDE", Size::MAX_SIDE)?;
        module.add("MAX_PLAYED_SIDE", puzzle_id::MAX_SIDE)?;
        module.add("MAX_PAIRS_SIDE", link_pairs::MAX_PLAYED_SIDE)?;
        module.add("MAX_MATCH3_SIDE", match3::MAX_SIDE)?;
        module.add("MAX_PICTURE_SIDE", gridlight_vision::MAX_SIDE)?;
        module.add("MAX_PICTURE_BYTES", gridlight::screenshot::MAX_FILE_BYTES)?;
        module.add("OBSTACLES", Vec::from_iter(match3::Obstacle::all().map(|it| it.name())))?;
        module.add("MATCH3_KINDS", (match3::MIN_KINDS, match3::MAX_KINDS))?;
        module.add("MAX_MATCH3_MOVES", match3::Level::MAX_MOVES)?;
        module.add("MAX_GOALS", match3::Features::GOALS)?;
        module.add("DROPS", match3::Features::DROPS)?;
        module.add("GOALS", match3::Features::goal_names())?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
