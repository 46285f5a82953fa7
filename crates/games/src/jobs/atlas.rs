//! The Atlas's jobs: the facts of a size, and tiles of its picture.

use std::ops::Range;

use gridlight_lights::{Grid, Search, Size, Verdict, Watcher, Window, solve};
use serde::{Deserialize, Serialize};

use super::from_one_to;
use super::shelf::Shelf;
use crate::error::{ErrorCode, Result};

const MAX_SIDE: u32 = 10_000_000;
const MAX_TILE_SIDE: u32 = 1024;

/// Up to this side, a board with several solutions gets a short search for the fewest presses.
const MAX_SEARCHED_SIDE: u32 = 200;

/// What is known of lighting a dark square board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Facts {
    /// There are 2 to this power solutions.
    nullity: usize,
    /// The presses of the solution that is drawn, unless the board is too large to count them.
    presses: Option<u32>,
    /// The fewest presses of any solution, if that is proven.
    fewest: Option<u32>,
}

pub fn facts(side: u32, shelf: &Shelf, watcher: &dyn Watcher) -> Result<Facts> {
    let size = board(side)?;
    let picture = shelf.picture(size, watcher)?;
    let (nullity, presses) = (picture.nullity(), picture.count_presses());
    let fewest = if nullity == 0 {
        presses
    } else if side <= MAX_SEARCHED_SIDE {
        match solve(Grid::lit(size), Search::Short, watcher)? {
            Verdict::Solved(best) if best.is_proven_fewest() => Some(best.count),
            _ => None,
        }
    } else {
        None
    };
    let [presses, fewest] = [presses, fewest].map(|count| count?.try_into().ok());
    Ok(Facts { nullity, presses, fewest })
}

/// A rectangle of a board's samples, which are the cells `step`, 2 `step`, … counted from 1.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Tile {
    /// The board's side.
    size: u32,
    /// A power of two.
    step: u32,
    /// How many samples lie above the tile.
    top: u32,
    /// How many samples lie to its left.
    left: u32,
    /// How many samples it has across.
    width: u32,
    /// How many samples it has down.
    height: u32,
}

impl Tile {
    pub fn draw(&self, shelf: &Shelf, watcher: &dyn Watcher) -> Result<Vec<u8>> {
        let size = board(self.size)?;
        let rows = self.cells("height", self.top, self.height)?;
        let columns = self.cells("width", self.left, self.width)?;
        let window = Window::new(size, rows, columns, self.step as usize)
            .map_err(|error| ErrorCode::BadParams.because(format!("tile: {error}")))?;

        let stride = self.width.div_ceil(8) as usize;
        let mut bytes = Vec::with_capacity(stride * self.height as usize);
        for row in shelf.picture(size, watcher)?.rows(window, watcher) {
            let words = row?.into_words().into_iter();
            bytes.extend(words.flat_map(u64::to_le_bytes).take(stride));
        }
        Ok(bytes)
    }

    /// The cells that hold a run of samples. An overflow ends up off the board.
    fn cells(&self, name: &str, skipped: u32, count: u32) -> Result<Range<usize>> {
        let end = skipped.saturating_add(from_one_to(MAX_TILE_SIDE, name, count)?);
        let cell = |sample: u32| sample.saturating_mul(self.step) as usize;
        Ok(cell(skipped)..cell(end))
    }
}

fn board(side: u32) -> Result<Size> {
    let side = from_one_to(MAX_SIDE, "size", side)?;
    Ok(Size::square(side as usize).expect("the Atlas's limit is within the solver's"))
}
