//! Decodes PNG, JPEG and WebP into upright pixels, or says why not.

use std::{fmt::Display, io::Cursor};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridlight_vision::Picture;
use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage,
    metadata::Orientation,
};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use crate::memory;

/// This many bytes from the start of a file tell whether it is a picture.
pub const HEAD_BYTES: usize = 32;

/// Room for the most pixels, at eight bytes each and not compressed.
pub const MAX_FILE_BYTES: usize = 640 << 20;

const SHRINK_ADVICE: &str = "Crop it or scale it down";

enum Format {
    Read(ImageFormat),
    Refused(String),
}

/// Whether a file with this start is a picture, even of a format that [`decode`] refuses.
pub fn is_picture(head: &[u8]) -> bool {
    format_of(head).is_some()
}

fn format_of(file: &[u8]) -> Option<Format> {
    let head = &file[..file.len().min(HEAD_BYTES)];
    match image::guess_format(head) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => {
            Some(Format::Read(format))
        }
        // A PBM image is read as a grid of lights, a pixel for each, and not as a screenshot.
        Ok(ImageFormat::Pnm) => None,
        // A text may well begin with "BM", but it has no zero byte.
        Ok(format) if format == ImageFormat::Gif || head.contains(&0) => {
            Some(Format::Refused(format!("{format:?}").to_uppercase()))
        }
        _ => matches!(head.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftypmif1"))
            .then(|| Format::Refused("HEIC".into())),
    }
}

/// Decodes a whole file, and turns it as its EXIF data says. The file is freed as soon as it can be.
pub fn decode(file: impl AsRef<[u8]>) -> Result<RgbaImage> {
    let bytes = file.as_ref();
    ensure!(
        bytes.len() <= MAX_FILE_BYTES,
        "the picture's file is longer than {} MiB. {SHRINK_ADVICE}",
        MAX_FILE_BYTES >> 20
    );
    let (image, orientation) = match format_of(bytes) {
        Some(Format::Read(ImageFormat::Jpeg)) => decode_jpeg(bytes)?,
        Some(Format::Read(format)) => decode_as(format, bytes)?,
        Some(Format::Refused(name)) => {
            bail!("{name} pictures cannot be read. Save it as PNG, JPEG or WebP")
        }
        None => bail!("this is not a PNG, JPEG or WebP picture"),
    };
    drop(file);
    let mut image = DynamicImage::from(image.into_rgba8());
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}

fn decode_as(format: ImageFormat, file: &[u8]) -> Result<(DynamicImage, Orientation)> {
    // The decoder of lossy WebP can make up the pixels of a missing end.
    if let (ImageFormat::WebP, Some(&[.., a, b, c, d])) = (format, file.first_chunk::<8>())
        && (file.len() as u64) < 8 + u64::from(u32::from_le_bytes([a, b, c, d]))
    {
        return Err(damaged("it is shorter than its header says"));
    }
    let mut decoder =
        ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
    check_size(decoder.dimensions(), file)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

/// `image` runs this same decoder in its lenient mode, which paints the rest of a cut file grey.
fn decode_jpeg(file: &[u8]) -> Result<(DynamicImage, Orientation)> {
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().context("the picture has no size")?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size((width, height), file)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));

    let is_grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    let colours = if is_grey { ColorSpace::Luma } else { ColorSpace::RGB };
    decoder.set_options(options.jpeg_set_out_colorspace(colours));
    let pixels = decoder.decode().map_err(damaged)?;
    let image = match is_grey {
        true => GrayImage::from_raw(width, height, pixels).map(DynamicImage::from),
        false => RgbImage::from_raw(width, height, pixels).map(DynamicImage::from),
    };
    let image = image.ok_or_else(|| damaged("it has too few pixels"))?;
    Ok((image, orientation.unwrap_or(Orientation::NoTransforms)))
}

fn check_size((width, height): (u32, u32), file: &[u8]) -> Result<()> {
    /// At worst, 16-bit channels or a progressive JPEG's coefficients, beside the result.
    const BYTES_PER_PIXEL: u64 = 12;
    Picture::check_size(width, height).map_err(|error| anyhow!("{error}. {SHRINK_ADVICE}"))?;
    let need = file.len() as u64 + BYTES_PER_PIXEL * u64::from(width) * u64::from(height);
    memory::check(need, &format!("a {width}x{height} picture"), SHRINK_ADVICE)
}

fn damaged(cause: impl Display) -> anyhow::Error {
    anyhow!(
        "the picture is cut short or damaged ({}). Copy or save it again",
        cause.to_string().trim()
    )
}
