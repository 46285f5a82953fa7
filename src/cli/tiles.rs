//! Tile boards in and out: rows of numbers or names, with 0 for an empty cell and `#` for a wall.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::Result;
use clap::Args;
use gridlight_lights::{Reader, Tiles};

use super::{input, output};

const MAX_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct TileFile {
    /// Rows of numbers, letters, words or emoji, with 0 for an empty cell and # for a wall; - reads standard input
    file: PathBuf,
    /// Each digit is a cell, as in 1123
    #[arg(long)]
    digits: bool,
}

impl TileFile {
    pub fn read(&self, max_side: usize) -> Result<Tiles> {
        let mut reader = Reader::default();
        reader.options.digits = self.digits;
        let tiles = input::read_short(&self.file, MAX_BYTES, |text| {
            reader.tiles(text, max_side).map_err(input::advised)
        });
        output::notes("", reader.notes);
        tiles
    }
}

/// Prints rows in which a wall is `None`, with the kinds' names where they have any.
pub fn print(rows: &[Vec<Option<u32>>], names: &BTreeMap<u32, String>) -> Result<()> {
    let word = |cell: &Option<u32>| match cell {
        Some(kind) => names.get(kind).cloned().unwrap_or_else(|| kind.to_string()),
        None => "#".into(),
    };
    output::print_lines(rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")))
}
