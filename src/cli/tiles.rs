//! Tile boards in and out: rows of numbers or names, with 0 for an empty cell and `#` for a wall.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use gridlight_lights::{Reader, Size, Tiles};
use gridlight_vision::Game;

use super::{
    advice::advised,
    input::{self, Input},
    output,
    scan::{HEADING, PlaceArgs, Scan},
};

const MAX_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct TileFile {
    /// A screenshot, or rows of numbers, letters, words or emoji, with 0 for an empty cell and # for a wall;
    /// - reads standard input
    file: PathBuf,
    /// Each digit is a cell, as in 1123
    #[arg(long)]
    digits: bool,
    #[command(flatten)]
    place: PlaceArgs,
    /// The board's columns and rows, if they are not found by themselves
    #[arg(long, value_name = "WxH", help_heading = HEADING)]
    size: Option<Size>,
}

/// The fields of [`Tiles`], and the picture that they came from, if any.
pub struct TileBoard {
    pub rows: Vec<Vec<Option<u32>>>,
    pub names: BTreeMap<u32, String>,
    pub scan: Option<Scan>,
}

impl TileFile {
    pub fn read(&self, game: Game, max_side: usize) -> Result<TileBoard> {
        let mut reader = Reader::default();
        reader.options.digits = self.digits;
        let input = input::read_short_or_picture(&self.file, MAX_BYTES, |text| {
            reader.tiles(text, max_side).map_err(advised)
        });
        output::notes("", reader.notes);
        match input? {
            Input::Parsed(Tiles { rows, names, .. }) => {
                self.place.check_unused()?;
                ensure!(self.size.is_none(), "--size applies only to a picture");
                Ok(TileBoard { rows, names, scan: None })
            }
            Input::Picture(pixels) => {
                let scan = self.place.scan(pixels, game, self.size, None)?;
                Ok(TileBoard { rows: scan.rows.clone(), names: BTreeMap::new(), scan: Some(scan) })
            }
        }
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
