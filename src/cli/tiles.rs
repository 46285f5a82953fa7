//! Tile boards in and out: rows of whole numbers, with 0 for an empty cell and `#` for a wall.

use std::path::Path;

use anyhow::Result;
use gridlight_lights::read_tiles;

use super::{input, output};

const MAX_BYTES: usize = 1 << 20;

/// Rows from the top. A wall is `None`.
pub type Rows = Vec<Vec<Option<u32>>>;

pub fn read(path: &Path, max_side: usize) -> Result<Rows> {
    input::read_short(path, MAX_BYTES, |text| Ok(read_tiles(text, max_side)?))
}

pub fn print(rows: &Rows) -> Result<()> {
    let word = |cell: &Option<u32>| cell.map_or("#".to_owned(), |tile| tile.to_string());
    output::print_lines(rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")))
}
