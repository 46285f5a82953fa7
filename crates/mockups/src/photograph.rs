//! Turns a screenshot into a photograph of the screen.

use crate::{Image, Mockup, Random};

/// A mockup as a camera would see it: tilted, unevenly lit, blurred and noisy.
#[derive(Clone)]
pub struct Photograph {
    /// The photograph.
    pub image: Image,
    /// The x and y of the board's corners, clockwise from the top left.
    pub corners: [[f32; 2]; 4],
}

impl Mockup {
    /// Photographs the screen, which lies in a dark bezel on a desk.
    pub fn photograph(&self, seed: u64) -> Photograph {
        let mut random = Random::new("photograph", seed);
        let [x, y, w, h] = self.crop.map(|length| length as f32);
        let (width, height) = if w > h { (1280, 960) } else { (960, 1280) };
        let camera = Camera {
            target: [x + w / 2.0, y + h / 2.0],
            centre: [width as f32 / 2.0, height as f32 / 2.0],
            zoom: (width as f32 / w).min(height as f32 / h) * random.real(0.58, 0.7),
            roll: random.real(-0.1, 0.1).sin_cos(),
            tilt: [(); 2].map(|()| random.real(-2e-4, 2e-4)),
        };
        let cast = [(); 3].map(|()| random.real(0.78, 0.92));
        let slope = [(); 2].map(|()| random.real(-3e-4, 3e-4));
        let glare = [width, height].map(|side| random.real(0.0, side as f32));
        let (blur, noise) = (random.real(0.7, 1.6), random.real(4.0, 10.0));

        let mut rgba = Vec::with_capacity(4 * (width * height) as usize);
        for (x, y) in (0..width * height).map(|i| ((i % width) as f32, (i / width) as f32)) {
            let mut sum = [0.0; 3];
            for [dx, dy] in LENS {
                let seen =
                    self.color_at(camera.to_screen([x + 0.5 + blur * dx, y + 0.5 + blur * dy]));
                sum = [0, 1, 2].map(|c| sum[c] + f32::from(seen[c]) / LENS.len() as f32);
            }
            let light = 1.0 + slope[0] * (x - camera.centre[0]) + slope[1] * (y - camera.centre[1]);
            let haze = 8.0 + 30.0 / (1.0 + ((x - glare[0]).powi(2) + (y - glare[1]).powi(2)) / 6e4);
            for (value, cast) in sum.into_iter().zip(cast) {
                rgba.push((value * cast * light + haze + random.real(-noise, noise)) as u8);
            }
            rgba.push(255);
        }
        let corners =
            [[x, y], [x + w, y], [x + w, y + h], [x, y + h]].map(|p| camera.to_photograph(p));
        Photograph { image: Image { width, height, rgba }, corners }
    }

    fn color_at(&self, [x, y]: [f32; 2]) -> [u8; 3] {
        let Image { width, height, rgba } = &self.image;
        let outside = (-x).max(-y).max(x - *width as f32).max(y - *height as f32);
        if outside < 0.0 {
            let i = 4 * (y as usize * *width as usize + x as usize);
            [rgba[i], rgba[i + 1], rgba[i + 2]]
        } else if outside < 0.05 * *width as f32 {
            [18, 18, 22]
        } else {
            [150, 120, 90]
        }
    }
}

/// Where a pixel gathers light from, in units of the blur's radius.
const LENS: [[f32; 2]; 7] = [
    [0.0, 0.0],
    [0.97, 0.26],
    [0.26, 0.97],
    [-0.71, 0.71],
    [-0.97, -0.26],
    [-0.26, -0.97],
    [0.71, -0.71],
];

/// A homography that takes `target` on the screen to `centre` in the photograph.
struct Camera {
    target: [f32; 2],
    centre: [f32; 2],
    zoom: f32,
    /// The sine and cosine of the angle.
    roll: (f32, f32),
    tilt: [f32; 2],
}

impl Camera {
    fn to_photograph(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let ((sin, cos), x, y) = (self.roll, x - self.target[0], y - self.target[1]);
        let (x, y) = (self.zoom * (x * cos - y * sin), self.zoom * (x * sin + y * cos));
        let depth = 1.0 + self.tilt[0] * x + self.tilt[1] * y;
        [self.centre[0] + x / depth, self.centre[1] + y / depth]
    }

    fn to_screen(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let ((sin, cos), x, y) = (self.roll, x - self.centre[0], y - self.centre[1]);
        let scale = self.zoom * (1.0 - self.tilt[0] * x - self.tilt[1] * y);
        [self.target[0] + (x * cos + y * sin) / scale, self.target[1] + (y * cos - x * sin) / scale]
    }
}
