//! An image pyramid: a picture at its own size, at half that, at a quarter and so on, so that it
//! can be sampled at any scale without aliasing.

use std::borrow::Cow;

use crate::Picture;

/// No level has a side shorter than this, unless the picture itself has.
const MIN_SIDE: usize = 16;

pub struct Level<'a> {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue, and a byte that is ignored.
    pub pixels: Cow<'a, [[u8; 4]]>,
}

pub struct Pyramid<'a> {
    pub levels: Vec<Level<'a>>,
}

impl<'a> Pyramid<'a> {
    /// Lays the picture on white, if it has any transparency.
    pub fn of(Picture { width, height, pixels }: Picture<'a>) -> Self {
        let is_opaque = pixels.iter().fold(u8::MAX, |all, pixel| all & pixel[3]) == u8::MAX;
        let on_white = |pixel: &[u8; 4]| {
            pixel.map(|value| 255 - (u16::from(255 - value) * u16::from(pixel[3]) / 255) as u8)
        };
        let pixels = if is_opaque { pixels.into() } else { pixels.iter().map(on_white).collect() };
        Self::new(Level { width, height, pixels })
    }

    pub fn new(first: Level<'a>) -> Self {
        let next =
            |level: &Level| (level.width.min(level.height) >= 2 * MIN_SIDE).then(|| level.halved());
        Self { levels: std::iter::successors(Some(first), next).collect() }
    }

    /// The picture's width and height.
    pub fn size(&self) -> [f32; 2] {
        [self.levels[0].width as f32, self.levels[0].height as f32]
    }

    /// Gives the colour at any point of the picture, blurred to suit samples `spacing` pixels apart.
    pub fn sampler(&self, spacing: f32) -> impl Fn([f32; 2]) -> [f32; 3] {
        let index = ((spacing * 1.2).log2() as usize).min(self.levels.len() - 1);
        let (level, scale) = (&self.levels[index], 0.5f32.powi(index as i32));
        move |[x, y]| level.bilinear(x * scale, y * scale)
    }
}

impl Level<'_> {
    pub fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.pixels[y * self.width..][..self.width]
    }

    fn halved(&self) -> Level<'static> {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let [upper, lower] = [2 * y, 2 * y + 1].map(|y| self.row(y).as_chunks::<2>().0);
            pixels.extend(upper.iter().zip(lower).map(|([a, b], [c, d])| {
                let sum = widen(*a) + widen(*b) + widen(*c) + widen(*d) + widen([2; 4]);
                narrow(sum >> 2)
            }));
        }
        Level { width, height, pixels: pixels.into() }
    }

    /// A point outside takes the colour of the nearest pixel.
    #[inline]
    pub fn bilinear(&self, x: f32, y: f32) -> [f32; 3] {
        // Each coordinate becomes two pixels and the second one's weight, in sixteenths.
        let split = |at: f32, len: usize| {
            let fixed = (((at * 16.0 - 7.5) as i32).max(0) as usize).min(16 * (len - 1));
            (fixed / 16, (fixed / 16 + 1).min(len - 1), (fixed % 16) as u64)
        };
        let ((left, right, across), (top, bottom, down)) =
            (split(x, self.width), split(y, self.height));
        let along = |y: usize| {
            let pixel = |x: usize| widen(self.pixels[y * self.width + x]);
            pixel(left) * (16 - across) + pixel(right) * across
        };
        let sum = along(top) * (16 - down) + along(bottom) * down;
        [0, 32, 16].map(|shift| f32::from((sum >> shift) as u16) / 256.0)
    }
}

/// Gives each channel 16 bits, in the order red, blue, green, so that one sum adds them all.
#[inline]
fn widen(pixel: [u8; 4]) -> u64 {
    let packed = u64::from(u32::from_le_bytes(pixel));
    (packed | packed << 24) & 0x00ff_00ff_00ff_00ff
}

#[inline]
fn narrow(wide: u64) -> [u8; 4] {
    let wide = wide & 0x00ff_00ff_00ff_00ff;
    ((wide | wide >> 24) as u32).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::{Rng, SeedableRng};

    use super::*;

    fn random_level() -> Level<'static> {
        let mut random = Pcg32::seed_from_u64(1);
        Level {
            width: 7,
            height: 5,
            pixels: (0..35).map(|_| random.next_u32().to_le_bytes()).collect(),
        }
    }

    #[test]
    fn halving_takes_the_rounded_mean_of_four_pixels() {
        let level = random_level();
        let half = level.halved();
        assert_eq!((half.width, half.height), (3, 2));
        for (x, y, channel) in (0..18).map(|index| (index % 3, index / 3 % 2, index / 6)) {
            let value = |corner: usize| {
                f32::from(level.row(2 * y + corner / 2)[2 * x + corner % 2][channel])
            };
            assert_eq!(
                f32::from(half.row(y)[x][channel]),
                ((0..4).map(value).sum::<f32>() / 4.0).round()
            );
        }
    }

    #[test]
    fn sampling_weighs_each_pixel_by_its_nearness() {
        let level = random_level();
        for (x, y) in (0..40 * 30)
            .map(|index| ((index % 40) as f32 / 4.0 - 1.0, (index / 40) as f32 / 4.0 - 1.0))
        {
            let nearness = |at: f32, pixel: usize, len: usize| {
                (1.0 - (at.clamp(0.5, len as f32 - 0.5) - 0.5 - pixel as f32).abs()).max(0.0)
            };
            let expected = [0, 1, 2].map(|channel| {
                let share = |at: usize| {
                    f32::from(level.pixels[at][channel])
                        * nearness(x, at % 7, 7)
                        * nearness(y, at / 7, 5)
                };
                (0..35).map(share).sum::<f32>()
            });
            assert_eq!(level.bilinear(x, y), expected, "at {x}, {y}");
        }
    }
}
