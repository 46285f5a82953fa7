//! Draws rows of cells as a PNG or SVG image, a row at a time.

mod png;
mod svg;

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, ensure};
use gridlight_lights::{Bits, Size};

pub use self::png::rgb_png;

const NIGHT_BLUE: [u8; 3] = [0x0a, 0x10, 0x2c];
const LAMPLIGHT: [u8; 3] = [0xff, 0xd0, 0x5a];

/// By default cells are enlarged until the image nears this side, up to so many pixels each.
const DEFAULT_SIDE: usize = 1024;
const MAX_DEFAULT_SCALE: usize = 64;

const MAX_SIDE: u64 = 100_000_000;
const MAX_PNG_PIXELS: u64 = 1 << 36;
const MAX_SVG_CELLS: u64 = 1 << 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let named = [("png", Self::Png), ("svg", Self::Svg)];
        let found = named.iter().find(|(name, _)| has_extension(path, name));
        found.map(|&(_, format)| format)
    }
}

pub fn has_extension(path: &Path, name: &str) -> bool {
    let extension = path.extension();
    extension.is_some_and(|extension| extension.eq_ignore_ascii_case(name))
}

/// The shape of an image that is within the limits.
#[derive(Clone, Copy)]
pub struct Image {
    format: Format,
    cells: Size,
    /// Pixels along a cell's side.
    scale: usize,
}

impl Image {
    /// Refuses an image that would be too large, with `advice` at the end of the message.
    pub fn new(format: Format, cells: Size, scale: Option<u16>, advice: &str) -> Result<Self> {
        let longer_side = cells.width().max(cells.height());
        let default_scale = (DEFAULT_SIDE / longer_side).clamp(1, MAX_DEFAULT_SCALE);
        let scale = scale.map_or(default_scale, usize::from);
        let [width, height] =
            [cells.width(), cells.height()].map(|side| side as u64 * scale as u64);
        ensure!(
            width.max(height) <= MAX_SIDE,
            "the image would be {width}x{height} pixels, but a side can have at most {MAX_SIDE}. {advice}"
        );
        match format {
            Format::Png => ensure!(
                width * height <= MAX_PNG_PIXELS,
                "the image would be {width}x{height} pixels, but a PNG can have at most 2^{}. {advice}",
                MAX_PNG_PIXELS.ilog2()
            ),
            Format::Svg => ensure!(
                cells.cells() <= MAX_SVG_CELLS,
                "the image would show {cells} cells, but an SVG can have at most 2^{}. {advice}",
                MAX_SVG_CELLS.ilog2()
            ),
        }
        Ok(Self { format, cells, scale })
    }

    /// The width and height in pixels.
    pub fn pixels(self) -> [u32; 2] {
        [self.cells.width(), self.cells.height()].map(|side| (side * self.scale) as u32)
    }

    /// Draws set cells bright.
    pub fn write(
        self,
        rows: impl Iterator<Item = io::Result<Bits>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match self.format {
            Format::Png => png::write(self, rows, out),
            Format::Svg => svg::write(self, rows, out),
        }
    }
}
