//! [`Picture`], the decoded pixels that the reader takes, and the limit on their number.

use crate::ReadError;

/// The most pixels that a picture may have. A phone's camera gives up to 64 million.
pub const MAX_PIXELS: u64 = 80_000_000;

/// Decoded pixels, row by row from the top left.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: &'a [[u8; 4]],
}

impl<'a> Picture<'a> {
    /// Takes four bytes for each pixel: red, green, blue and alpha, which is not premultiplied.
    pub fn new(width: u32, height: u32, rgba: &'a [u8]) -> Result<Self, ReadError> {
        Self::check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if rgba.is_empty() || rgba.len() != 4 * width * height {
            return Err(ReadError::WrongLength);
        }
        Ok(Self { width, height, pixels: rgba.as_chunks().0 })
    }

    /// Refuses a size past [`MAX_PIXELS`]. Call it with a file's header, before decoding the rest.
    pub fn check_size(width: u32, height: u32) -> Result<(), ReadError> {
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(ReadError::TooManyPixels { width, height });
        }
        Ok(())
    }
}
