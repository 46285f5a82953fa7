//! `gridlight read`: the board in a picture, as text.

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use gridlight_lights::Size;
use gridlight_vision::Game;
use serde::Serialize;

use super::{
    Status, input,
    output::{self, note},
    overlay::{Overlay, OverlayArg},
    scan::{HEADING, PlaceArgs, parse_look},
    tiles,
};
use crate::screenshot::{self, Lit};

#[derive(Args)]
pub struct Read {
    /// A screenshot or photograph, as PNG, JPEG or WebP; - reads standard input
    image: PathBuf,
    /// The puzzle that it shows
    #[arg(long, ignore_case = true)]
    game: GameName,
    /// Print the board, its doubtful cells and its place as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    place: PlaceArgs,
    /// The board's columns and rows, if they are not found by themselves
    #[arg(long, value_name = "WxH", help_heading = HEADING)]
    size: Option<Size>,
    /// The look of a lit lamp: bright, dark, a lit cell as ROW,COLUMN, or the digit that it is
    /// printed as without this option
    #[arg(long, value_name = "LOOK", value_parser = parse_look, help_heading = HEADING)]
    lit: Option<Lit>,
    #[command(flatten)]
    overlay: OverlayArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Lights,
    Pairs,
    Match3,
}

#[derive(Serialize)]
struct Json {
    board: Vec<Vec<i64>>,
    doubtful: Vec<[usize; 2]>,
    crop: [u32; 4],
}

impl Read {
    pub fn run(self) -> Result<Status> {
        let game = match self.game {
            GameName::Lights => Game::Lights,
            GameName::Pairs => Game::Pairs,
            GameName::Match3 => Game::Match3,
        };
        ensure!(self.lit.is_none() || game == Game::Lights, "--lit applies only to --game lights");
        let scan = self.place.scan(input::read_picture(&self.image)?, game, self.size, self.lit)?;
        let mut rows = scan.rows.clone();
        if game == Game::Match3 && scan.holes() > 0 {
            rows.iter_mut().flatten().for_each(|cell| *cell = cell.or(Some(0)));
            note(
                "note: an empty cell below a tile is a hole, printed as 0. The match3 commands take it \
                 as a wall in a picture; in a text, # marks it",
            );
        }
        if self.json {
            let numbers =
                |row: &Vec<Option<u32>>| row.iter().map(|it| it.map_or(-1, i64::from)).collect();
            let doubtful = screenshot::doubtful(&scan.reading);
            let json = Json {
                board: rows.iter().map(numbers).collect(),
                doubtful: doubtful.into_iter().map(|(row, column)| [row + 1, column + 1]).collect(),
                crop: scan.crop(),
            };
            output::write(None, |out| output::json_line(out, &json))?;
        } else if game == Game::Lights {
            output::print_lines(scan.lamps()?.to_string().lines())?;
        } else {
            tiles::print(&rows, &BTreeMap::new())?;
        }
        self.overlay.prepare(Some(scan))?.map_or(Ok(()), Overlay::reading)?;
        Ok(Status::Done)
    }
}
