//! Why a picture gave no board.

use crate::{MAX_PIXELS, MAX_SIDE};

/// Why a picture gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Nothing in the picture looks like a board.
    #[error("no board was found in the picture")]
    NoBoard,
    /// The picture has more than [`MAX_PIXELS`].
    #[error(
        "the picture is {width}x{height}, which is more than {} million pixels",
        MAX_PIXELS / 1_000_000
    )]
    TooManyPixels {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
    },
    /// The buffer does not hold four bytes for each pixel, or there are no pixels.
    #[error("the picture must have at least one pixel, and four bytes for each")]
    WrongLength,
    /// The corners cross or coincide, or are not numbers.
    #[error("the board's corners must go clockwise around it, from its top left")]
    BadCorners,
    /// The corners enclose too little of the picture.
    #[error("the board's place lies outside the picture, or is too small for its cells")]
    OutsidePicture,
    /// The given size is past [`MAX_SIDE`], or 0.
    #[error("a board in a picture has from 1 to {MAX_SIDE} cells a side")]
    BadSize,
}
