//! Sets of cells as the bits of one integer, on a square grid with the board in its top left corner.

use std::fmt::Debug;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Range};

use num_traits::{ConstZero, PrimInt, WrappingNeg, WrappingSub};

/// The longest side of a board: 11 × 11 bits fit in 128.
pub const MAX_SIDE: u32 = 11;
pub const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// An integer with a bit for each cell of a grid, in reading order. Every board fits a `u128`, which
/// is the default everywhere. Simulations use a `u64` if the board fits, since that is much faster.
pub trait Mask:
    PrimInt + ConstZero + WrappingNeg + WrappingSub + From<bool> + Default + Debug
{
    const SIDE: u32;
    const ALL: Self;
    const FIRST_COLUMN: Self;
}

impl Mask for u128 {
    const SIDE: u32 = MAX_SIDE;
    const ALL: Self = (1 << MAX_CELLS) - 1;
    const FIRST_COLUMN: Self = Self::ALL / ((1 << Self::SIDE) - 1);
}

impl Mask for u64 {
    const SIDE: u32 = 8;
    const ALL: Self = Self::MAX;
    const FIRST_COLUMN: Self = Self::ALL / ((1 << Self::SIDE) - 1);
}

/// A set of cells, or a single one. Iterating gives its cells singly, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells<M = u128>(M);

impl Cells {
    /// The same cells in a 64-bit mask. Those outside the 8 × 8 grid are dropped.
    pub fn on_u64_masks(self) -> Cells<u64> {
        let row = |row| u64::from((self.0 >> (row * MAX_SIDE)) as u8) << (row * u64::SIDE);
        Cells((0..u64::SIDE).map(row).sum())
    }

    /// A byte for each cell of a row, lowest first, which is 1 for a cell of this set.
    pub fn bytes_of_row(self, row: u32) -> u128 {
        // The product holds copies of the six bits, seven bits apart, so bit n lands on the lowest
        // bit of byte n.
        let spread = |six: u64| u128::from((six * 0x8_1020_4081) & 0x0101_0101_0101);
        let bits = (self.0 >> (row * MAX_SIDE)) as u64;
        spread(bits & 0b11_1111) | spread(bits >> 6 & 0b1_1111) << 48
    }
}

impl<M: Mask> Cells<M> {
    pub const NONE: Self = Self(M::ZERO);
    pub const ALL: Self = Self(M::ALL);

    pub fn at(row: u32, column: u32) -> Self {
        Self::numbered((row * M::SIDE + column) as usize)
    }

    pub fn numbered(number: usize) -> Self {
        Self(M::one() << number)
    }

    /// The number of the first cell on the grid, below [`MAX_CELLS`].
    pub fn number(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn row(row: u32) -> Self {
        Self::rectangle(M::SIDE, 1).at_offset(-(row as i32), 0)
    }

    pub fn column(column: u32) -> Self {
        Self(M::FIRST_COLUMN << column as usize)
    }

    /// A rectangle in the top left corner, at least one row high.
    #[inline(always)]
    pub fn rectangle(width: u32, height: u32) -> Self {
        let columns = M::FIRST_COLUMN * ((M::one() << width as usize) - M::one());
        Self(columns).at_offset((M::SIDE - height) as i32, 0)
    }

    /// The cells from which a step of so many columns stays on the grid.
    #[inline(always)]
    pub fn with_room_for(columns: i32) -> Self {
        let all_but = Self::rectangle(M::SIDE - columns.unsigned_abs(), M::SIDE);
        all_but.at_offset(0, columns.min(0))
    }

    /// The row and column of the first cell.
    pub fn place(self) -> (u32, u32) {
        let bit = self.0.trailing_zeros();
        (bit / M::SIDE, bit % M::SIDE)
    }

    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub fn last_cell(self) -> Self {
        Self(Self(self.0.reverse_bits()).first().0.reverse_bits())
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// These cells if `wanted`, and otherwise none. It does not branch, since the condition is
    /// often random and would be mispredicted.
    pub fn only_if(self, wanted: bool) -> Self {
        select_unpredictable(wanted, self, Self::NONE)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn left(self) -> Self {
        Self((self.0 & !M::FIRST_COLUMN) >> 1)
    }

    pub fn right(self) -> Self {
        Self((self & !Self::column(M::SIDE - 1)).0 << 1)
    }

    pub fn up(self) -> Self {
        Self(self.0 >> M::SIDE as usize)
    }

    pub fn down(self) -> Self {
        Self(self.0 << M::SIDE as usize)
    }

    /// The cells from which a step of `rows` down and `columns` to the right lands on one of these.
    /// It is a single shift with no mask, so a step off one side of the grid wraps to the next row.
    pub fn at_offset(self, rows: i32, columns: i32) -> Self {
        let offset = rows * M::SIDE as i32 + columns;
        Self(if offset >= 0 { self.0 >> offset as usize } else { self.0 << -offset as usize })
    }

    pub fn neighbours(self) -> Self {
        self.left() | self.right() | self.up() | self.down()
    }

    /// These cells and their eight neighbours.
    pub fn with_surroundings(self) -> Self {
        let wide = self | self.left() | self.right();
        wide | wide.up() | wide.down()
    }

    /// These cells and all above them.
    pub fn and_above(self) -> Self {
        Self::doublings().fold(self, |cells, n| cells | cells.at_offset(1 << n, 0))
    }

    /// These cells and all below them.
    pub fn and_below(self) -> Self {
        Self::doublings().fold(self, |cells, n| cells | cells.at_offset(-1 << n, 0))
    }

    /// Each n for which a step of 2^n rows can stay on the grid.
    #[inline(always)]
    fn doublings() -> Range<usize> {
        0..const { M::SIDE.next_power_of_two().ilog2() as usize }
    }
}

/// The cells that tiles can fall through, prepared for Kogge–Stone fills along columns.
pub struct Passable<M>([Cells<M>; 4]);

impl<M: Mask> Passable<M> {
    /// For each n, it notes the cells that begin a downward run of 2^n.
    #[inline(always)]
    pub fn new(cells: Cells<M>) -> Self {
        let two = cells & cells.at_offset(1, 0);
        let four = two & two.at_offset(2, 0);
        Self([cells, two, four, four & four.at_offset(4, 0)])
    }

    /// These cells, and all above them up to the first that is not passable.
    #[inline(always)]
    pub fn and_above(&self, cells: Cells<M>) -> Cells<M> {
        Cells::<M>::doublings()
            .fold(cells, |cells, n| cells | (self.0[n] & cells.at_offset(1 << n, 0)))
    }
}

impl<M: Mask> FromIterator<Self> for Cells<M> {
    fn from_iter<I: IntoIterator<Item = Self>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<M: Mask> Iterator for Cells<M> {
    type Item = Self;

    fn next(&mut self) -> Option<Self> {
        let first = self.first();
        *self = *self ^ first;
        (!first.is_empty()).then_some(first)
    }

    fn nth(&mut self, skipped: usize) -> Option<Self> {
        // A loop of random length would be mispredicted, so the first steps always run, and do
        // nothing once enough cells are skipped.
        const FIXED_STEPS: usize = 8;
        let mut skip = |step| self.0 = self.0 & self.0.wrapping_sub(&(step < skipped).into());
        (0..FIXED_STEPS).for_each(&mut skip);
        (FIXED_STEPS..skipped.min(MAX_CELLS)).for_each(skip);
        self.next()
    }
}

impl<M: Mask> BitAnd for Cells<M> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<M: Mask> BitOr for Cells<M> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<M: Mask> BitOrAssign for Cells<M> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<M: Mask> BitAndAssign for Cells<M> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<M: Mask> BitXor for Cells<M> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl<M: Mask> Not for Cells<M> {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
