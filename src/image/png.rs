//! Writes PNG images: rows of cells in two colours at one bit per pixel, or a small image in full
//! colour.

use std::io::{self, Write};

use gridlight_lights::Bits;
use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::{Image, LAMPLIGHT, NIGHT_BLUE};

/// A larger image is compressed for speed. Most are noise to the compressor anyway.
const MAX_WELL_COMPRESSED_PIXELS: u64 = 1 << 26;

const CHUNK_LEN: usize = 1 << 16;

pub fn write(
    image: Image,
    rows: impl Iterator<Item = io::Result<Bits>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut out = ErrorRecorder { out, failure: None };
    encode(image, rows, &mut out).map_err(|error| out.failure.map_or(error, io::Error::from))
}

fn encode(
    image: Image,
    rows: impl Iterator<Item = io::Result<Bits>>,
    out: impl Write,
) -> io::Result<()> {
    let [width, height] = image.pixels();
    let is_large = u64::from(width) * u64::from(height) > MAX_WELL_COMPRESSED_PIXELS;
    let mut encoder = Encoder::new(out, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::One);
    encoder.set_palette([NIGHT_BLUE, LAMPLIGHT].concat());
    encoder.set_deflate_compression(DeflateCompression::Level(if is_large { 1 } else { 6 }));
    // This filter turns the repeated lines of enlarged cells into zeros.
    encoder.set_filter(match image.scale {
        1 => Filter::NoFilter,
        _ => Filter::Up,
    });

    let mut writer = encoder.write_header()?;
    let mut lines = writer.stream_writer_with_size(CHUNK_LEN)?;
    for row in rows {
        let line = line_of(&row?, image.scale);
        (0..image.scale).try_for_each(|_| lines.write_all(&line))?;
    }
    lines.finish()?;
    Ok(writer.finish()?)
}

/// Encodes a small image in full colour, from its pixels in reading order.
pub fn rgb_png(width: u32, height: u32, pixels: &[u8]) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}

/// Eight pixels a byte, the first in the highest bit.
fn line_of(row: &Bits, scale: usize) -> Vec<u8> {
    let len = (row.len() * scale).div_ceil(8);
    if scale == 1 {
        let words = row.words().iter();
        let eights: Vec<_> = words.map(|word| word.reverse_bits().to_be_bytes()).collect();
        let mut line = eights.into_flattened();
        line.truncate(len);
        return line;
    }
    let mut line = vec![0; len];
    for (cell, is_set) in row.iter().enumerate() {
        for pixel in cell * scale..(cell + 1) * scale {
            line[pixel / 8] |= u8::from(is_set) << (7 - pixel % 8);
        }
    }
    line
}

/// A writer that remembers the kind of its last error, which the PNG encoder loses. The caller
/// needs it to recognise a closed pipe.
struct ErrorRecorder<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::ErrorKind>,
}

impl Write for ErrorRecorder<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes);
        written.inspect_err(|error| self.failure = Some(error.kind()))
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.out.flush();
        flushed.inspect_err(|error| self.failure = Some(error.kind()))
    }
}
