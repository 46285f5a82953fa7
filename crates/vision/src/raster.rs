//! Resamples a rectangle of a lattice's cells so that every cell becomes a square of the same few
//! samples, whatever its size and perspective in the picture. Cells can then be compared sample by
//! sample.

use crate::lattice::{CellRect, Lattice, Place};
use crate::numeric::larger;
use crate::pyramid::Pyramid;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// The samples along a cell's side when cells are compared in detail.
pub const SIDE: usize = 16;

pub struct Raster {
    pub block: CellRect,
    /// The samples along a cell's side.
    side: usize,
    width: usize,
    /// With a margin of one sample around the block.
    samples: Vec<Colour>,
}

impl Raster {
    /// Samples at twice the resolution and filters with (1 3 3 1) / 8, so that equal tiles look
    /// equal wherever they fall among the picture's pixels.
    pub fn new(pyramid: &Pyramid, lattice: &Lattice, block: CellRect, side: usize) -> Self {
        let (width, height) = (block.columns() * side + 2, block.rows() * side + 2);
        let [across, down] = lattice.pitch(block);
        let step = 0.5 / side as f32;
        let colour_at = pyramid.sampler((across * down).sqrt() * step);
        let coordinate = |start: i32, index: usize| start as f32 + (index as f32 - 2.5) * step;
        let filter = |[a, b, c, d]: [Colour; 4]| -> Colour {
            std::array::from_fn(|i| (a[i] + d[i] + 3.0 * (b[i] + c[i])) / 8.0)
        };
        let mut fine = Vec::new();
        let mut line = |y: usize| -> Vec<Colour> {
            let row = coordinate(block.top, y);
            fine.clear();
            fine.extend(
                (0..2 * width + 2)
                    .map(|x| colour_at(lattice.point(coordinate(block.left, x), row))),
            );
            fine.windows(4).step_by(2).map(|w| filter([w[0], w[1], w[2], w[3]])).collect()
        };
        let mut samples = Vec::with_capacity(width * height);
        let mut upper = [line(0), line(1)];
        for y in 0..height {
            let lower = [line(2 * y + 2), line(2 * y + 3)];
            samples.extend(
                (0..width).map(|x| filter([upper[0][x], upper[1][x], lower[0][x], lower[1][x]])),
            );
            upper = lower;
        }
        Self { block, side, width, samples }
    }

    pub fn cell(&self, place: Place) -> Patch<'_> {
        self.shifted_cell(place, [0, 0])
    }

    /// The square that lies some samples to the right of a cell and below it.
    pub fn shifted_cell(&self, [column, row]: Place, [right, down]: [usize; 2]) -> Patch<'_> {
        let x = (column - self.block.left) as usize * self.side + right;
        let y = (row - self.block.top) as usize * self.side + down;
        Patch { samples: &self.samples[y * self.width + x..], stride: self.width }
    }
}

/// A square of samples the size of a cell.
#[derive(Clone, Copy)]
pub struct Patch<'a> {
    /// They begin in the margin, one sample above the square and one to its left.
    samples: &'a [Colour],
    stride: usize,
}

impl Patch<'_> {
    #[inline]
    pub fn colour(&self, x: usize, y: usize) -> Colour {
        self.samples[(y + 1) * self.stride + x + 1]
    }

    /// How each channel changes from one sample to the next, across and down.
    #[inline]
    pub fn gradient(&self, x: usize, y: usize) -> [Colour; 2] {
        let at = (y + 1) * self.stride + x + 1;
        [1, self.stride].map(|step| {
            let (before, after) = (self.samples[at - step], self.samples[at + step]);
            std::array::from_fn(|i| (after[i] - before[i]) / 2.0)
        })
    }

    /// The gradients of the channel that changes most, signed as those of the brightness.
    #[inline]
    pub fn edge(&self, x: usize, y: usize) -> [f32; 2] {
        self.gradient(x, y).map(|change| largest(change).copysign(brightness(change)))
    }

    /// The mean colour of a cell of `SIDE` samples, without this many along each side.
    pub fn mean(&self, inset: usize) -> Colour {
        mean(square(inset).map(|(x, y)| self.colour(x, y)))
    }
}

/// The samples of a cell of `SIDE` samples, without this many along each side, as (x, y).
pub fn square(inset: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    let side = SIDE - 2 * inset;
    (0..side * side).map(move |index| (inset + index % side, inset + index / side))
}

pub fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let add = |(sum, count): (Colour, f32), colour: Colour| {
        (std::array::from_fn(|i| sum[i] + colour[i]), count + 1.0)
    };
    let (sum, count) = colours.fold(([0.0; 3], 0.0), add);
    sum.map(|channel| channel / count.max(1.0))
}

#[inline]
pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.55 * green + 0.15 * blue
}

/// The largest difference in any channel.
#[inline]
pub fn difference(a: Colour, b: Colour) -> f32 {
    largest(std::array::from_fn(|i| a[i] - b[i]))
}

#[inline]
fn largest(change: Colour) -> f32 {
    larger(larger(change[0].abs(), change[1].abs()), change[2].abs())
}
