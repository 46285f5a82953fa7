//! Sets of cells as the bits of one `u128`, on a fixed grid that every board fits into.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// The longest side of a board: 11 × 11 bits fit in 128.
pub const MAX_SIDE: u32 = 11;

const FIRST_COLUMN: u128 = ((1 << (MAX_SIDE * MAX_SIDE)) - 1) / ((1 << MAX_SIDE) - 1);
const LAST_COLUMN: u128 = FIRST_COLUMN << (MAX_SIDE - 1);

/// A set of cells, or a single one. Iterating gives its cells singly, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Self::COUNT) - 1);
    /// The cells of the grid.
    pub const COUNT: usize = (MAX_SIDE * MAX_SIDE) as usize;

    pub fn at(row: u32, column: u32) -> Self {
        Self(1 << (row * MAX_SIDE + column))
    }

    pub fn numbered(number: usize) -> Self {
        Self(1 << number)
    }

    /// The number of the first cell on the grid, below [`Self::COUNT`].
    pub fn number(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn row(row: u32) -> Self {
        Self(((1 << MAX_SIDE) - 1) << (row * MAX_SIDE))
    }

    pub fn column(column: u32) -> Self {
        Self(FIRST_COLUMN << column)
    }

    /// A rectangle in the top left corner.
    pub fn rectangle(width: u32, height: u32) -> Self {
        Self((FIRST_COLUMN * ((1 << width) - 1)) & ((1 << (height * MAX_SIDE)) - 1))
    }

    /// The cells from which a step of so many columns stays on the grid.
    #[inline(always)]
    pub fn with_room_for(columns: i32) -> Self {
        let all_but = Self::rectangle(MAX_SIDE - columns.unsigned_abs(), MAX_SIDE);
        all_but.seen_at(0, columns.min(0))
    }

    /// The row and column of the first cell.
    pub fn place(self) -> (u32, u32) {
        let bit = self.0.trailing_zeros();
        (bit / MAX_SIDE, bit % MAX_SIDE)
    }

    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub fn last_cell(self) -> Self {
        Self(self.0.checked_ilog2().map_or(0, |bit| 1 << bit))
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// These cells if `wanted`, or else none. It takes no branch, which chance would mispredict.
    pub fn only_if(self, wanted: bool) -> Self {
        Self(self.0 & u128::from(wanted).wrapping_neg())
    }

    /// A byte for each cell of a row, lowest first, which is 1 for a cell of this set.
    pub fn bytes_of_row(self, row: u32) -> u128 {
        // Copies that lie seven bits apart bring bit n to the foot of byte n.
        let spread = |six: u64| u128::from((six * 0x8_1020_4081) & 0x0101_0101_0101);
        let bits = (self.0 >> (row * MAX_SIDE)) as u64;
        spread(bits & 0b11_1111) | spread(bits >> 6 & 0b1_1111) << 48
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

    /// The cells that have one of these so many rows down and columns across. It is one shift, so
    /// what leaves by one side comes in by the other.
    pub fn seen_at(self, rows: i32, columns: i32) -> Self {
        let offset = rows * MAX_SIDE as i32 + columns;
        Self(if offset >= 0 { self.0 >> offset } else { self.0 << -offset })
    }

    pub fn neighbours(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    /// The 3 × 3 around each cell.
    pub fn and_around(self) -> Self {
        let wide = self | self.left() | self.right();
        wide | wide.up() | wide.down()
    }

    /// These cells and all above them.
    pub fn and_above(self) -> Self {
        Self([1, 2, 4, 8].iter().fold(self.0, |bits, rows| bits | bits >> (rows * MAX_SIDE)))
    }

    /// These cells and all below them.
    pub fn and_below(self) -> Self {
        Self([1, 2, 4, 8].iter().fold(self.0, |bits, rows| bits | bits << (rows * MAX_SIDE)))
    }
}

/// The cells that a column can be followed through, prepared for Kogge–Stone fills.
pub struct Passable([Cells; 4]);

impl Passable {
    /// For each n, it notes the cells that begin a downward run of 2^n.
    #[inline(always)]
    pub fn new(cells: Cells) -> Self {
        let two = cells & cells.seen_at(1, 0);
        let four = two & two.seen_at(2, 0);
        Self([cells, two, four, four & four.seen_at(4, 0)])
    }

    /// These cells, and all above them up to the first that is not passable.
    #[inline(always)]
    pub fn and_above(&self, cells: Cells) -> Cells {
        (0..4).fold(cells, |cells, n| cells | (self.0[n] & cells.seen_at(1 << n, 0)))
    }
}

impl FromIterator<Self> for Cells {
    fn from_iter<I: IntoIterator<Item = Self>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl Iterator for Cells {
    type Item = Self;

    fn next(&mut self) -> Option<Self> {
        let first = self.first();
        self.0 ^= first.0;
        (!first.is_empty()).then_some(first)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self> {
        for _ in 0..skipped.min(u128::BITS as usize) {
            self.0 &= self.0.wrapping_sub(1);
        }
        self.next()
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

impl BitAndAssign for Cells {
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitXor for Cells {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
