//! [`Period`]: a region of a picture that repeats, with the size of what repeats. It is the first,
//! rough guess at a board.

use std::ops::Range;

use crate::numeric::{best_by, quantile};

/// The smallest pitch that is tried, in pixels.
pub const MIN_PITCH: f32 = 8.0;

/// A cell's longer side is at most this many times its shorter.
const MAX_ASPECT: f32 = 1.75;

pub struct Period {
    /// The size of a cell in the picture's pixels.
    pub pitch: [f32; 2],
    /// Whether the pitch is exact. If not, it may be off by a few per cent.
    pub is_exact: bool,
    /// The pixels, along each axis, of the largest region that repeats.
    pub region: [Range<f32>; 2],
    /// That region's area in pixels, weighted by how well it repeats.
    pub weight: f32,
    /// How well each square of the picture repeats, from 0 to 1.
    pub strengths: BlockMap,
    /// The side of those squares, in pixels.
    pub block_size: f32,
}

/// Whether a cell could have this width and height.
pub fn is_plausible([width, height]: [f32; 2]) -> bool {
    width.min(height) >= MIN_PITCH && (width / height).max(height / width) <= MAX_ASPECT
}

impl Period {
    /// The period of features at these points, which lie on a lattice of exactly this pitch.
    pub fn around(points: &[[f32; 2]], pitch: [f32; 2], picture: [f32; 2]) -> Self {
        let block_size = pitch[0].min(pitch[1]) / 2.0;
        let [width, height] = picture.map(|side| (side / block_size) as usize + 1);
        let mut values = vec![0.0; width * height];
        for point in points {
            let [x, y] = point.map(|at| (at / block_size) as usize);
            for y in y.saturating_sub(1)..(y + 2).min(height) {
                values[y * width..][x.saturating_sub(1)..(x + 2).min(width)].fill(1.0);
            }
        }
        // A few of the points lie on the lattice by chance.
        let region = [0, 1].map(|axis| {
            let [start, end] =
                [0.02, 0.98].map(|share| quantile(points.iter().map(|point| point[axis]), share));
            (start - pitch[axis] / 2.0).max(0.0)..end + pitch[axis] / 2.0
        });
        let weight = values.iter().sum::<f32>() * block_size * block_size;
        Self {
            pitch,
            is_exact: true,
            region,
            weight,
            strengths: BlockMap { width, values },
            block_size,
        }
    }

    /// The region's size in cells.
    pub fn cells(&self) -> [f32; 2] {
        [0, 1].map(|axis| (self.region[axis].end - self.region[axis].start) / self.pitch[axis])
    }

    fn area(&self) -> f32 {
        self.region.iter().map(|span| span.end - span.start).product()
    }

    /// Whether this region holds most of another.
    pub fn covers(&self, other: &Self) -> bool {
        let shared = self
            .region
            .iter()
            .zip(&other.region)
            .map(|(a, b)| (a.end.min(b.end) - a.start.max(b.start)).max(0.0));
        shared.product::<f32>() > 0.7 * other.area()
    }

    /// How well the picture repeats around a pixel, from 0 to 1.
    pub fn strength_at(&self, point: [f32; 2]) -> f32 {
        let [x, y] = point.map(|at| (at / self.block_size) as usize);
        let BlockMap { width, values } = &self.strengths;
        values.get(y * width + x.min(width - 1)).copied().unwrap_or(0.0)
    }
}

/// A value for each block, in reading order.
pub struct BlockMap {
    pub width: usize,
    pub values: Vec<f32>,
}

impl BlockMap {
    /// Filters with (1 2 1) / 4 along both axes.
    pub fn blurred(self) -> Vec<f32> {
        let Self { width, values } = self;
        let mut across = values.clone();
        for (from, to) in values.chunks(width).zip(across.chunks_mut(width)) {
            for (three, value) in from.windows(3).zip(&mut to[1..]) {
                *value = (three[0] + 2.0 * three[1] + three[2]) / 4.0;
            }
        }
        let mut both = across.clone();
        let lines = across.iter().zip(&across[width..]).zip(across.iter().skip(2 * width));
        for (((above, middle), below), value) in lines.zip(&mut both[width..]) {
            *value = (above + 2.0 * middle + below) / 4.0;
        }
        both
    }

    /// The bounds and the weight of the heaviest connected region of strong blocks.
    pub fn heaviest_region(&self) -> Option<([Range<usize>; 2], f32)> {
        let Self { width, values } = self;
        let strongest = values.iter().copied().fold(0.0, f32::max);
        let threshold = (0.35 * strongest).max(0.15);
        let mut is_open: Vec<bool> = values.iter().map(|&value| value > threshold).collect();
        let regions = (0..values.len()).filter_map(|first| {
            let mut stack = std::mem::take(&mut is_open[first]).then(|| vec![first])?;
            let (mut low, mut high, mut weight) = ([usize::MAX; 2], [0; 2], 0.0);
            while let Some(index) = stack.pop() {
                let at = [index % width, index / width];
                low = [0, 1].map(|axis| low[axis].min(at[axis]));
                high = [0, 1].map(|axis| high[axis].max(at[axis] + 1));
                weight += values[index] * values[index];
                for y in at[1].saturating_sub(1)..(at[1] + 2).min(values.len() / width) {
                    for x in at[0].saturating_sub(1)..(at[0] + 2).min(*width) {
                        if std::mem::take(&mut is_open[y * width + x]) {
                            stack.push(y * width + x);
                        }
                    }
                }
            }
            Some(([low[0]..high[0], low[1]..high[1]], weight))
        });
        best_by(regions, |region| region.1).map(|(region, _)| region)
    }
}
