//! The width and height of a board.

use std::{fmt, num::IntErrorKind, str::FromStr};

/// A board's width and height, each from 1 to [`Size::MAX_SIDE`]. As text it is `N` or `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

/// Why some numbers or text are not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// A side is above [`Size::MAX_SIDE`].
    #[error("a side can have at most {} cells", Size::MAX_SIDE)]
    TooLarge,
    /// The text is neither `N` nor `WxH`.
    #[error("a size is N or WxH in whole numbers, such as 5 or 6x4")]
    Unreadable,
}

impl Size {
    /// The longest side. The cells of any board can be counted in 64 bits.
    pub const MAX_SIDE: usize = if usize::BITS < 64 { 100_000_000 } else { 4_000_000_000 };

    /// A board of `height` rows with `width` cells each.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width.min(height) == 0 {
            Err(SizeError::Empty)
        } else if width.max(height) > Self::MAX_SIDE {
            Err(SizeError::TooLarge)
        } else {
            Ok(Self { width, height })
        }
    }

    /// A board of `side` rows and columns.
    pub fn square(side: usize) -> Result<Self, SizeError> {
        Self::new(side, side)
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn cells(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// The size with width and height exchanged.
    pub fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The size turned, if need be, so that its width is the shorter side.
    pub fn portrait(self) -> Self {
        if self.width > self.height { self.transposed() } else { self }
    }

    /// The size of one row.
    pub fn first_row(self) -> Self {
        Self { height: 1, ..self }
    }

    /// Whether there are as many rows as columns.
    pub fn is_square(self) -> bool {
        self.width == self.height
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| {
            text.trim().parse::<usize>().map_err(|error| match error.kind() {
                IntErrorKind::PosOverflow => SizeError::TooLarge,
                _ => SizeError::Unreadable,
            })
        };
        let text = &*crate::narrowed(text);
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_width_first() {
        assert_eq!("5".parse(), Size::new(5, 5));
        for text in ["6x4", "6X4", "6 × 4", "６ｘ４"] {
            assert_eq!(text.parse(), Size::new(6, 4));
        }
    }

    #[test]
    fn bad_sizes_name_their_fault() {
        assert_eq!("3x0".parse::<Size>(), Err(SizeError::Empty));
        assert_eq!("4000000001".parse::<Size>(), Err(SizeError::TooLarge));
        assert_eq!("99999999999999999999999".parse::<Size>(), Err(SizeError::TooLarge));
        for text in ["", "x", "-3", "2.5", "1x2x3"] {
            assert_eq!(text.parse::<Size>(), Err(SizeError::Unreadable));
        }
    }
}
