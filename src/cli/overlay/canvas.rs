//! Draws lines and numbers on a screenshot, at places given in cells of its board. Each has a light
//! core and a dark edge, to show on any art.

use std::io::{self, Write};

use anyhow::{Context, Result};
use gridlight_vision::Reading;
use image::RgbaImage;
use tiny_skia::{IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::digits;

pub type Colour = [u8; 3];

/// A place on the board in cells, across and then down from its top left corner.
pub type Point = [f32; 2];

const INK: Colour = [0x0a, 0x10, 0x2c];

/// A badge's least height in pixels, at which its digits can still be told apart.
const MIN_BADGE_HEIGHT: f32 = 11.0;

pub struct Canvas<'a> {
    pixmap: Pixmap,
    reading: &'a Reading,
}

impl<'a> Canvas<'a> {
    /// What is see-through in the picture is laid on white.
    pub fn new(mut pixels: RgbaImage, reading: &'a Reading) -> Result<Self> {
        for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
            let alpha = u16::from(pixel[3]);
            pixel.0 = pixel.0.map(|channel| !((u16::from(!channel) * alpha / 255) as u8));
            pixel[3] = u8::MAX;
        }
        let size = IntSize::from_wh(pixels.width(), pixels.height());
        let pixmap = size.and_then(|size| Pixmap::from_vec(pixels.into_raw(), size));
        Ok(Self { pixmap: pixmap.context("the picture is too wide to draw on")?, reading })
    }

    /// Draws lines through points, `width` cells wide. All edges go first, so that lines merge.
    pub fn lines(&mut self, lines: &[Vec<Point>], width: f32, colour: Colour) {
        for (edges, colour) in [(1.0, INK), (0.0, colour)] {
            for line in lines {
                let core = (width * self.cell_pixels(line[0])).max(1.0);
                let pixels: Vec<_> = line.iter().map(|&point| self.pixel(point)).collect();
                self.stroke(&pixels, core + edges * (0.7 * core).max(1.5), colour);
            }
        }
    }

    /// Draws a number on a rounded label, `height` cells high.
    pub fn badge(&mut self, centre: Point, height: f32, number: u32, colour: Colour) {
        const ADVANCE: f32 = digits::WIDTH + 2.6;
        let [x, y] = self.pixel(centre);
        let height = (height * self.cell_pixels(centre)).max(MIN_BADGE_HEIGHT);
        let (text, unit) = (number.to_string(), 0.56 * height / digits::HEIGHT);
        let spread = unit * ADVANCE * (text.len() - 1) as f32 / 2.0;
        let label = [[x - 0.9 * spread - 0.01, y], [x + 0.9 * spread + 0.01, y]];
        self.stroke(&label, height + (0.14 * height).max(2.0), INK);
        self.stroke(&label, height, colour);
        for (index, digit) in text.bytes().enumerate() {
            let left = x - spread + unit * (ADVANCE * index as f32 - digits::WIDTH / 2.0);
            let top = y - unit * digits::HEIGHT / 2.0;
            let points = digits::stroke(usize::from(digit - b'0'));
            let pixels: Vec<_> =
                points.iter().map(|[x, y]| [left + unit * x, top + unit * y]).collect();
            self.stroke(&pixels, (1.8 * unit).max(1.3), INK);
        }
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixmap.data())?;
        Ok(writer.finish()?)
    }

    fn pixel(&self, [across, down]: Point) -> [f32; 2] {
        let Reading { corners, columns, rows, .. } = self.reading;
        corners.point_at(across / *columns as f32, down / *rows as f32)
    }

    /// The shorter side of a cell at this point, which perspective changes.
    fn cell_pixels(&self, [across, down]: Point) -> f32 {
        let side = |from, to| {
            let ([x0, y0], [x1, y1]) = (self.pixel(from), self.pixel(to));
            (x1 - x0).hypot(y1 - y0)
        };
        let width = side([across - 0.5, down], [across + 0.5, down]);
        width.min(side([across, down - 0.5], [across, down + 0.5]))
    }

    fn stroke(&mut self, pixels: &[[f32; 2]], width: f32, [red, green, blue]: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(pixels[0][0], pixels[0][1]);
        pixels[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint, &pen, Transform::identity(), None);
        }
    }
}
