//! The jobs of the Atlas, the page that shows the presses that light a dark square board of any
//! size: facts about one size, and tiles of the picture of its presses.

use std::ops::Range;

use gridlight_lights::{Grid, Search, Size, Verdict, Watcher, Window, solve};
use serde::{Deserialize, Serialize};

use super::first_row_cache::FirstRowCache;
use crate::error::{ErrorCode, Result, check_range};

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

pub fn facts(side: u32, cache: &FirstRowCache, watcher: &dyn Watcher) -> Result<Facts> {
    let size = board(side)?;
    let picture = cache.picture(size, watcher)?;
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

/// A rectangular part of a board's picture. A picture that is zoomed out shows only samples: the
/// cells in rows and columns `step`, 2 × `step` and so on, counted from 1.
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
    pub fn draw(&self, cache: &FirstRowCache, watcher: &dyn Watcher) -> Result<Vec<u8>> {
        let size = board(self.size)?;
        let rows = self.cells("height", self.top, self.height)?;
        let columns = self.cells("width", self.left, self.width)?;
        let window = Window::new(size, rows, columns, self.step as usize)
            .map_err(|error| ErrorCode::BadParams.because(format!("tile: {error}")))?;

        let stride = self.width.div_ceil(8) as usize;
        let mut bytes = Vec::with_capacity(stride * self.height as usize);
        for row in cache.picture(size, watcher)?.rows(window, watcher) {
            let words = row?.into_words().into_iter();
            bytes.extend(words.flat_map(u64::to_le_bytes).take(stride));
        }
        Ok(bytes)
    }

    /// The range of cells that holds `count` samples, after the first `skipped`. If that overflows,
    /// the range ends off the board, and is refused later.
    fn cells(&self, name: &str, skipped: u32, count: u32) -> Result<Range<usize>> {
        let end = skipped.saturating_add(check_range(name, count, 1..=MAX_TILE_SIDE)?);
        let cell = |sample: u32| sample.saturating_mul(self.step) as usize;
        Ok(cell(skipped)..cell(end))
    }
}

fn board(side: u32) -> Result<Size> {
    let side = check_range("size", side, 1..=MAX_SIDE)?;
    Ok(Size::square(side as usize).expect("the Atlas's limit is within the solver's"))
}
