//! Connects the picture reader to the solvers: decodes a picture's file, and turns what the reader
//! found into rows of numbers. The command and the Python package both use this.

mod decode;
mod lamps;

use anyhow::Result;
use gridlight_vision::{Game, Reading};

pub use self::decode::{HEAD_BYTES, MAX_FILE_BYTES, decode, is_picture};
pub use self::lamps::{Lit, brightness};

/// The state of each lamp, or the kind of each tile with 0 for an empty cell. `None` is a missing
/// lamp, or a hole in Match-3.
pub fn rows(reading: &Reading, lit: Option<Lit>) -> Result<Vec<Vec<Option<u32>>>> {
    let mut numbers: Vec<_> = reading.cells.iter().map(|cell| cell.content.number()).collect();
    if let (Game::Lights, Some(lit)) = (reading.game, lit) {
        lamps::renumber(reading, &mut numbers, lit)?;
    }
    Ok(numbers.chunks(reading.columns as usize).map(<[_]>::to_vec).collect())
}

/// The row and column of each cell that a person should check, from 0.
pub fn doubtful(reading: &Reading) -> Vec<(usize, usize)> {
    let columns = reading.columns as usize;
    let cells = reading.cells.iter().enumerate().filter(|(_, cell)| cell.is_doubtful());
    cells.map(|(index, _)| (index / columns, index % columns)).collect()
}

/// The board's upright bounds in whole pixels, as x, y, width and height, within a picture of this size.
pub fn crop(reading: &Reading, (width, height): (u32, u32)) -> [u32; 4] {
    let [x, y, across, down] = reading.corners.bounds();
    let [left, right] = [x, x + across].map(|x| (x.round() as u32).min(width));
    let [top, bottom] = [y, y + down].map(|y| (y.round() as u32).min(height));
    [left, top, right - left, bottom - top]
}
