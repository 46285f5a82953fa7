//! Sets of cells as the bits of one `u128`, on a fixed grid that every board fits into.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// The longest side of a board: 11 × 11 bits fit in 128.
pub const MAX_SIDE: u32 = 11;

const FIRST_COLUMN: u128 = ((1 << (MAX_SIDE * MAX_SIDE)) - 1) / ((1 << MAX_SIDE) - 1);
const LAST_COLUMN: u128 = FIRST_COLUMN << (MAX_SIDE - 1);

/// A set of cells, or a single one. Iterating gives its cells singly, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn at(row: u32, column: u32) -> Self {
        Self(1 << (row * MAX_SIDE + column))
    }

    pub fn column(column: u32) -> Self {
        Self(FIRST_COLUMN << column)
    }

    /// A rectangle in the top left corner.
    pub fn rectangle(width: u32, height: u32) -> Self {
        Self((FIRST_COLUMN * ((1 << width) - 1)) & ((1 << (height * MAX_SIDE)) - 1))
    }

    /// The row and column of the first cell.
    pub fn place(self) -> (u32, u32) {
        let bit = self.0.trailing_zeros();
        (bit / MAX_SIDE, bit % MAX_SIDE)
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn left(self) -> Self {
        Self((self.0 & !FIRST_COLUMN) >> 1)
    }

    pub fn right(self) -> Self {
        Self((self.0 & !LAST_COLUMN) << 1)
    }

    pub fn up(self) -> Self {
        Self(self.0 >> MAX_SIDE)
    }

    pub fn down(self) -> Self {
        Self(self.0 << MAX_SIDE)
    }

    /// These cells and all above them.
    pub fn and_above(self) -> Self {
        Self([1, 2, 4, 8].iter().fold(self.0, |bits, rows| bits | bits >> (rows * MAX_SIDE)))
    }

    /// The cells that lie in a row or a column of three or more.
    pub fn lines(self) -> Self {
        let across = self & self.left() & self.right();
        let upright = self & self.up() & self.down();
        across | across.left() | across.right() | upright | upright.up() | upright.down()
    }
}

impl Iterator for Cells {
    type Item = Self;

    fn next(&mut self) -> Option<Self> {
        let first = self.0 & self.0.wrapping_neg();
        self.0 ^= first;
        (first != 0).then_some(Self(first))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
