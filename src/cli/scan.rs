//! Finds the board in a picture for any command, and says on standard error what was read.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use gridlight_lights::{Board, Size, narrowed};
use gridlight_vision::{Corners, Game, Hints, Picture, ReadError, Reading};
use image::RgbaImage;

use super::{
    input::PictureFile,
    output::{counted, note, spell_cells},
};
use crate::screenshot::{self, Lit};

pub const HEADING: &str = "A picture";

/// Nothing in a picture looks like a board of the game, which is a definite no.
#[derive(Debug, thiserror::Error)]
pub enum NoBoard {
    #[error(
        "{}. Say where it is with --crop X,Y,W,H, or in a photograph --corners, and how many cells it has with --size WxH",
        ReadError::NoBoard
    )]
    OfAnyGame,
    #[error("no board of this game was found in the picture. It looks like {}", solver_of(*.0))]
    ButOf(Game),
}

fn solver_of(game: Game) -> &'static str {
    match game {
        Game::Lights => "Lights Out: try `gridlight solve`",
        Game::Pairs => "Link Pairs: try `gridlight pairs solve`",
        _ => "Match-3: try `gridlight match3 best`",
    }
}

/// Where the board is.
#[derive(Args)]
pub struct PlaceArgs {
    /// The board's place in pixels, if it is not found by itself
    #[arg(long, value_name = "X,Y,W,H", value_parser = parse_crop, help_heading = HEADING)]
    #[arg(allow_hyphen_values = true)]
    crop: Option<Corners>,
    /// The same for a photograph: X,Y of the board's four corners, clockwise from its top left
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = parse_corners, help_heading = HEADING)]
    #[arg(allow_hyphen_values = true, conflicts_with = "crop")]
    corners: Option<Corners>,
}

/// A picture, and the board that was read in it.
pub struct Scan {
    pub path: PathBuf,
    /// Whether the board's extent was given, and so includes any empty rows at its rim.
    pub is_sized: bool,
    pub pixels: RgbaImage,
    pub reading: Reading,
    /// The state of each lamp or the kind of each tile, with `None` for a hole.
    pub rows: Vec<Vec<Option<u32>>>,
}

impl PlaceArgs {
    /// Reads the board in a picture, and reports on standard error what it found. `lit` applies
    /// only to Lights Out.
    pub fn scan(
        &self,
        PictureFile { path, pixels }: PictureFile,
        game: Game,
        size: Option<Size>,
        lit: Option<Lit>,
    ) -> Result<Scan> {
        let mut hints = Hints::default();
        (hints.game, hints.corners) = (Some(game), self.crop.or(self.corners));
        hints.size = size.map(|size| [size.width() as u32, size.height() as u32]);
        let (width, height) = pixels.dimensions();
        let picture = Picture::new(width, height, &pixels)?;
        let other_game = || {
            let mut hints = hints;
            hints.game = None;
            Some(gridlight_vision::read(picture, &hints).ok()?.game).filter(|&other| other != game)
        };
        let reading = match gridlight_vision::read(picture, &hints) {
            Ok(reading) => reading,
            Err(ReadError::NoBoard) => {
                bail!(other_game().map_or(NoBoard::OfAnyGame, NoBoard::ButOf))
            }
            Err(error @ ReadError::OutsidePicture) => {
                bail!("{error}. The picture is {width}x{height}")
            }
            Err(error) => bail!(error),
        };
        if !screenshot::doubtful(&reading).is_empty()
            && let Some(other) = other_game()
        {
            note(format_args!("warning: the picture looks like {}", solver_of(other)));
        }
        let rows = screenshot::rows(&reading, lit).context("--lit")?;
        let scan = Scan { path, is_sized: size.is_some(), pixels, reading, rows };
        scan.report();
        Ok(scan)
    }

    /// Fails if one of these options was given. Call it when the input is not a picture.
    pub fn check_unused(&self) -> Result<()> {
        ensure!(self.crop.is_none(), "--crop applies only to a picture");
        ensure!(self.corners.is_none(), "--corners applies only to a picture");
        Ok(())
    }
}

impl Scan {
    pub fn crop(&self) -> [u32; 4] {
        screenshot::crop(&self.reading, self.pixels.dimensions())
    }

    /// The numbers of the lamps or tiles, in reading order.
    fn cell_numbers(&self) -> impl Iterator<Item = u32> {
        let numbers = self.rows.iter().flatten().flatten().copied();
        numbers.filter(|&number| number > 0 || self.reading.game == Game::Lights)
    }

    /// The states of the lamps, or the kinds of the tiles.
    pub fn kinds(&self) -> BTreeSet<u32> {
        self.cell_numbers().collect()
    }

    pub fn holes(&self) -> usize {
        self.rows.iter().flatten().filter(|cell| cell.is_none()).count()
    }

    /// The board of a picture of lamps.
    pub fn lamps(&self) -> Result<Board> {
        let size = Size::new(self.rows[0].len(), self.rows.len())?;
        let states = self.rows.iter().flatten().map(|lamp| lamp.map(|state| state as u8));
        Board::new(size, states.collect()).context("the lamps have more than ten looks")
    }

    fn report(&self) {
        let ([x, y, width, height], Reading { columns, rows, game, .. }) =
            (self.crop(), &self.reading);
        let count = |count: usize, noun: &str| counted(count as u64, noun, &format!("{noun}s"));
        let (piece, kind) = if *game == Game::Lights { ("lamp", "look") } else { ("tile", "kind") };
        let mut contents = format!(
            "{} of {}",
            count(self.cell_numbers().count(), piece),
            count(self.kinds().len(), kind)
        );
        if self.holes() > 0 {
            contents += &format!(" and {}", count(self.holes(), "hole"));
        }
        note(format_args!(
            "picture: {columns}x{rows}, {contents}, at --crop {x},{y},{width},{height}"
        ));
        if *game == Game::Lights {
            note(self.looks_in_words());
        }
        let doubtful = screenshot::doubtful(&self.reading);
        if !doubtful.is_empty() {
            note(format_args!(
                "warning: {} may be misread: {}. `gridlight read PICTURE --game {} --overlay FILE.png` shows the reading",
                count(doubtful.len(), "cell"),
                spell_cells(doubtful),
                format!("{game:?}").to_lowercase()
            ));
        }
    }

    /// A note that says which appearance of the lamps was taken for which state, with an example
    /// cell of each.
    fn looks_in_words(&self) -> String {
        let (states, columns) = (self.rows.concat(), self.rows[0].len());
        let example = |state| {
            let index = states.iter().position(|&cell| cell == Some(state));
            spell_cells(index.map(|index| (index / columns, index % columns)))
        };
        match Vec::from_iter(self.kinds())[..] {
            [0] => format!(
                "warning: all lamps look alike, and are taken as off. If they are lit, give --lit {}",
                example(0)
            ),
            [_] => "note: all lamps look alike, and are taken as lit".into(),
            [0, 1] => {
                let brightness = screenshot::brightness(&self.reading, &states);
                format!(
                    "note: lit is the {} look, as at {}. If it is the other, give --lit {}",
                    if brightness[&1] > brightness[&0] { "brighter" } else { "darker" },
                    example(1),
                    example(0)
                )
            }
            ref states => {
                let named = states.iter().map(|&state| format!("{state} as at {}", example(state)));
                format!(
                    "note: a press is taken to turn each look into the next: {}. --lit says which is 1",
                    named.collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}

/// Parses the value of `--lit` for a picture.
pub fn parse_look(text: &str) -> Result<Lit> {
    let text = narrowed(text).to_lowercase();
    let from_one = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let lit = match (text.as_str(), text.split_once(',')) {
        ("bright" | "light", _) => Some(Lit::Bright),
        ("dark", _) => Some(Lit::Dark),
        (_, Some((row, column))) => {
            from_one(row).zip(from_one(column)).map(|(r, c)| Lit::Cell(r, c))
        }
        (digit, None) => digit.parse().ok().filter(|&look| look <= 9).map(Lit::Look),
    };
    lit.context(
        "in a picture, the lit look is bright, dark, a lit cell as ROW,COLUMN, or its digit from `gridlight read`",
    )
}

fn parse_crop(text: &str) -> Result<Corners> {
    let [x, y, width, height] =
        numbers(text).filter(|&[_, _, width, height]| width > 0.0 && height > 0.0).context(
            "a crop is X,Y,W,H: the pixel at the board's top left, and then its width and height",
        )?;
    Ok(Corners::of_rectangle(x, y, width, height)?)
}

fn parse_corners(text: &str) -> Result<Corners> {
    let [a, b, c, d, e, f, g, h] = numbers(text)
        .context("corners are eight numbers: X,Y of each, clockwise from the top left")?;
    Ok(Corners::new([[a, b], [c, d], [e, f], [g, h]])?)
}

fn numbers<const N: usize>(text: &str) -> Option<[f32; N]> {
    let text = narrowed(text);
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<f32>>>()?.try_into().ok()
}
