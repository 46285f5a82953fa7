//! Finds the board in a screenshot, for `gridlight.read_picture`.

use anyhow::{Result, bail};
use gridlight::screenshot::{self, Lit};
use gridlight_vision::{Corners, Game, Hints, Picture, ReadError};
use pyo3::prelude::*;

use crate::error::exception;

const GAMES: [(&str, Game); 3] =
    [("lights", Game::Lights), ("pairs", Game::Pairs), ("match3", Game::Match3)];

const HOLE: i64 = -1;

#[derive(FromPyObject)]
pub enum LitArgument {
    Word(String),
    Cell((usize, usize)),
}

#[derive(IntoPyObject)]
pub struct Found {
    game: &'static str,
    board: Vec<Vec<i64>>,
    confidence: Vec<f32>,
    doubtful: Vec<(usize, usize)>,
    crop: [u32; 4],
    corners: [[f32; 2]; 4],
}

/// Reads a file's content, or RGBA pixels if their width and height are given. `None` is no board.
#[pyfunction]
pub fn read_picture(
    py: Python<'_>,
    data: &[u8],
    pixels: Option<(u32, u32)>,
    game: Option<&str>,
    corners: Option<[[f32; 2]; 4]>,
    size: Option<[u32; 2]>,
    lit: Option<LitArgument>,
) -> PyResult<Option<Found>> {
    let found = py.detach(|| {
        let mut hints = Hints::default();
        hints.game = GAMES.iter().find(|it| Some(it.0) == game).map(|it| it.1);
        (hints.corners, hints.size) = (corners.map(Corners::new).transpose()?, size);
        let lit = match lit {
            None => None,
            Some(LitArgument::Cell((row, column))) => Some(Lit::Cell(row, column)),
            Some(LitArgument::Word(word)) => Some(match word.as_str() {
                "bright" => Lit::Bright,
                "dark" => Lit::Dark,
                _ => bail!("lit must be 'bright', 'dark' or a cell, not '{word}'"),
            }),
        };
        match pixels {
            Some(pixels) => read(data, pixels, &hints, lit),
            None => screenshot::decode(data).and_then(|it| read(&it, it.dimensions(), &hints, lit)),
        }
    });
    found.map_err(exception)
}

/// Raises `ValueError` for a picture with too many pixels.
#[pyfunction]
pub fn check_picture(width: u32, height: u32) -> PyResult<()> {
    Picture::check_size(width, height).map_err(exception)
}

fn read(rgba: &[u8], pixels: (u32, u32), hints: &Hints, lit: Option<Lit>) -> Result<Option<Found>> {
    let reading = match gridlight_vision::read(Picture::new(pixels.0, pixels.1, rgba)?, hints) {
        Err(ReadError::NoBoard) => return Ok(None),
        reading => reading?,
    };
    let numbers = |row: Vec<Option<u32>>| row.iter().map(|it| it.map_or(HOLE, i64::from)).collect();
    Ok(Some(Found {
        game: GAMES.iter().find(|it| it.1 == reading.game).expect("every game has a name").0,
        board: screenshot::rows(&reading, lit)?.into_iter().map(numbers).collect(),
        confidence: reading.cells.iter().map(|cell| cell.confidence).collect(),
        doubtful: screenshot::doubtful(&reading),
        crop: screenshot::crop(&reading, pixels),
        corners: reading.corners.points(),
    }))
}
