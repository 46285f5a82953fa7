//! A rectangle of digits that may have holes: lights, presses or the weights of a certificate.

use std::{
    fmt,
    hash::{Hash, Hasher},
    iter::successors,
    sync::{Arc, OnceLock},
};

use gridlight_gf2::{Bits, pack_place, vec_in_huge_pages};

use crate::{Grid, Puzzle, PuzzleError, Rules, Size, digits};

/// A rectangle of digits, some of whose cells may be holes. Cells are numbered from 0 in reading
/// order. As text it is a line for each row, with `_` for a hole.
///
/// It takes one byte per cell, and its clones share them.
#[derive(Clone)]
pub struct Board {
    size: Size,
    cells: Arc<Cells>,
    /// A bit for each cell, unless there is no hole.
    holes: Option<Arc<Bits>>,
}

struct Cells {
    /// With 0 for a hole.
    digits: Vec<u8>,
    /// What [`Board::cells`] returns, once it has been called.
    with_holes: OnceLock<Vec<Option<u8>>>,
}

impl Board {
    /// Takes the cells in reading order, `None` for a hole. Returns `None` unless there is one for
    /// each place, and all are digits.
    pub fn new(size: Size, cells: Vec<Option<u8>>) -> Option<Self> {
        let is_valid =
            cells.len() as u64 == size.cells() && cells.iter().flatten().all(|&digit| digit <= 9);
        let holes = (0..cells.len()).filter(|&cell| cells[cell].is_none());
        is_valid.then(|| {
            let digits = cells.iter().map(|cell| cell.unwrap_or(0)).collect();
            Self::of_parts(size, digits, hole_bits(size, holes))
        })
    }

    /// Takes a digit for each cell, which is 0 for a hole.
    pub(crate) fn of_parts(size: Size, digits: Vec<u8>, holes: Option<Arc<Bits>>) -> Self {
        assert_eq!(digits.len() as u64, size.cells(), "digits of another board");
        Self { size, cells: Arc::new(Cells { digits, with_holes: OnceLock::new() }), holes }
    }

    /// A board of zeros with no holes.
    pub fn dark(size: Size) -> Self {
        Self::of_parts(size, digits::zeros(size.cells() as usize), None)
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order, `None` for a hole. The first call takes two more bytes a cell,
    /// which [`digits`](Self::digits) does not.
    pub fn cells(&self) -> &[Option<u8>] {
        self.cells.with_holes.get_or_init(|| {
            let mut cells: Vec<_> = self.digits().map(Some).collect();
            self.holes().for_each(|hole| cells[hole] = None);
            cells
        })
    }

    /// The sum of the digits.
    pub fn sum(&self) -> u64 {
        digits::sum(self.as_digits())
    }

    /// The same shape, with the digit that `digit_at` gives for each cell that is not a hole.
    /// Panics on a number above 9.
    pub fn with_digits(&self, mut digit_at: impl FnMut(usize) -> u8) -> Self {
        let len = self.as_digits().len();
        let mut digits = vec_in_huge_pages(len);
        let mut start = 0;
        for end in self.holes() {
            digits.extend((start..end).map(&mut digit_at));
            digits.push(0);
            start = end + 1;
        }
        digits.extend((start..len).map(digit_at));
        assert!(digits::first_at_least(&digits, 10).is_none(), "a cell holds one digit");
        Self::of_parts(self.size, digits, self.holes.clone())
    }

    /// The same board a bit to a cell, if it has only zeros and ones.
    pub fn to_grid(&self) -> Option<Grid> {
        let is_plain =
            self.holes.is_none() && digits::first_at_least(self.as_digits(), 2).is_none();
        is_plain.then(|| self.odd_cells())
    }

    /// The cells in reading order, 0 for a hole.
    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.as_digits().iter().copied()
    }

    /// [`digits`](Self::digits) as a slice.
    pub(crate) fn as_digits(&self) -> &[u8] {
        &self.cells.digits
    }

    /// Whether there is such a cell, and it is not a hole.
    #[inline]
    pub(crate) fn has_cell(&self, cell: usize) -> bool {
        cell < self.as_digits().len() && !self.holes.as_ref().is_some_and(|holes| holes.get(cell))
    }

    /// A board with the same holes and these digits. The digits at the holes are dropped.
    pub(crate) fn with_digit_vec(&self, mut digits: Vec<u8>) -> Self {
        self.holes().for_each(|hole| digits[hole] = 0);
        Self::of_parts(self.size, digits, self.holes.clone())
    }

    /// The same shape with this digit in every cell.
    pub(crate) fn filled(&self, digit: u8) -> Self {
        let mut digits = digits::zeros(self.as_digits().len());
        match digit {
            0 => Self::of_parts(self.size, digits, self.holes.clone()),
            _ => {
                digits.fill(digit);
                self.with_digit_vec(digits)
            }
        }
    }

    /// This board's digits with the holes of another board of the same size.
    pub(crate) fn with_holes_of(&self, shape: &Self) -> Self {
        match self.holes == shape.holes {
            true => self.clone(),
            false => shape.with_digit_vec(digits::copy_of(self.as_digits())),
        }
    }
}

// What Gridlight's own crates need for large boards. It is no promise to anyone else.
#[doc(hidden)]
impl Board {
    /// The holes in reading order.
    pub fn holes(&self) -> impl Iterator<Item = usize> {
        self.holes.iter().flat_map(|holes| ones(holes))
    }

    /// The number of holes.
    pub fn hole_count(&self) -> u64 {
        self.holes.as_ref().map_or(0, |holes| holes.count_ones())
    }

    /// The number of cells with this digit. A hole has none.
    pub fn count(&self, digit: u8) -> u64 {
        digits::count(self.as_digits(), digit) - if digit == 0 { self.hole_count() } else { 0 }
    }

    /// The digit of the first cell that is not a hole.
    pub fn first_digit(&self) -> Option<u8> {
        let digits = self.as_digits();
        (0..digits.len()).find(|&cell| self.has_cell(cell)).map(|cell| digits[cell])
    }

    /// The cells whose digit is odd.
    pub fn odd_cells(&self) -> Grid {
        let mut grid = Grid::dark(self.size);
        let rows = self.as_digits().chunks_exact(self.size.width());
        rows.zip(grid.rows_mut()).for_each(|(digits, words)| pack_place(digits, 0, words));
        grid
    }

    /// The same cells in another size, which must have as many.
    pub fn reshaped(&self, size: Size) -> Self {
        assert_eq!(size.cells(), self.size.cells(), "a size with other cells");
        Self { size, ..self.clone() }
    }

    /// One line of the board's text.
    pub fn row_text(&self, row: usize) -> String {
        let width = self.size.width();
        let mut text = self.as_digits()[row * width..][..width].to_vec();
        digits::map(&mut text, |digit| digit | b'0');
        if let Some(holes) = &self.holes {
            ones(&holes.slice(row * width, width)).for_each(|hole| text[hole] = b'_');
        }
        String::from_utf8(text).expect("digits and holes are ASCII")
    }
}

/// A bit for each cell, unless there is no hole.
pub(crate) fn hole_bits(size: Size, holes: impl Iterator<Item = usize>) -> Option<Arc<Bits>> {
    let mut bits = None;
    holes.for_each(|hole| {
        bits.get_or_insert_with(|| Bits::zeros(size.cells() as usize)).toggle(hole)
    });
    bits.map(Arc::new)
}

fn ones(bits: &Bits) -> impl Iterator<Item = usize> {
    successors(bits.first_one(), |&one| bits.next_one(one + 1))
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.holes, self.as_digits()) == (other.size, &other.holes, other.as_digits())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, &self.holes, self.as_digits()).hash(state);
    }
}

impl From<&Grid> for Board {
    fn from(grid: &Grid) -> Self {
        let size = grid.size();
        let mut digits = vec_in_huge_pages(size.cells() as usize);
        grid.rows().for_each(|row| digits::unpack(row, size.width(), &mut digits));
        Self::of_parts(size, digits, None)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.row_text(0))?;
        (1..self.size.height()).try_for_each(|row| write!(f, "\n{}", self.row_text(row)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.to_string().replace('\n', "/"))
    }
}

/// A board in the least memory that will hold it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyBoard {
    /// Only zeros and ones, on a board that may be giant.
    Plain(Grid),
    /// With holes or larger digits.
    General(Board),
}

impl AnyBoard {
    /// The width and height.
    pub fn size(&self) -> Size {
        match self {
            Self::Plain(grid) => grid.size(),
            Self::General(board) => board.size(),
        }
    }

    /// The same cells as a [`Board`], unless there are too many for any [`Puzzle`].
    pub fn into_board(self) -> Result<Board, PuzzleError> {
        match self {
            Self::Plain(grid) => Puzzle::check_board_size(grid.size()).map(|()| Board::from(&grid)),
            Self::General(board) => Ok(board),
        }
    }

    /// The puzzle of turning it off. One past the limits is refused before a [`Board`] is made for it.
    pub(crate) fn into_puzzle(self, rules: &Rules) -> Result<Puzzle, PuzzleError> {
        Puzzle::memory_for(self.size(), rules, 0)?;
        Puzzle::new(self.into_board()?, rules.clone())
    }
}

impl fmt::Display for AnyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(grid) => grid.fmt(f),
            Self::General(board) => board.fmt(f),
        }
    }
}

impl From<Board> for AnyBoard {
    fn from(board: Board) -> Self {
        board.to_grid().map_or(Self::General(board), Self::Plain)
    }
}
