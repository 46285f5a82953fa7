//! A rectangle of digits that may have holes: lights, presses or the weights of a certificate.

use std::fmt;

use crate::{Grid, Puzzle, PuzzleError, Size};

/// A rectangle of digits, some of whose cells may be holes. Cells are numbered from 0 in reading
/// order. As text it is a line for each row, with `_` for a hole.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<Option<u8>>,
}

impl Board {
    /// Takes the cells in reading order, `None` for a hole. Returns `None` unless there is one for
    /// each place, and all are digits.
    pub fn new(size: Size, cells: Vec<Option<u8>>) -> Option<Self> {
        let is_valid =
            cells.len() as u64 == size.cells() && cells.iter().flatten().all(|&digit| digit <= 9);
        is_valid.then_some(Self { size, cells })
    }

    /// A board of zeros with no holes.
    pub fn dark(size: Size) -> Self {
        Self { size, cells: vec![Some(0); size.cells() as usize] }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order, `None` for a hole.
    pub fn cells(&self) -> &[Option<u8>] {
        &self.cells
    }

    /// The sum of the digits.
    pub fn sum(&self) -> u64 {
        self.digits().map(u64::from).sum()
    }

    /// The same shape, with the digit that `digit_at` gives for each cell that is no hole. Panics
    /// on a number above 9.
    pub fn with_digits(&self, mut digit_at: impl FnMut(usize) -> u8) -> Self {
        let cells = self.cells.iter().enumerate().map(|(cell, old)| old.map(|_| digit_at(cell)));
        Self::new(self.size, cells.collect()).expect("digits")
    }

    /// The same board a bit to a cell, if it has only zeros and ones.
    pub fn to_grid(&self) -> Option<Grid> {
        let is_plain = self.cells.iter().all(|cell| matches!(cell, Some(0 | 1)));
        is_plain.then(|| {
            Grid::from_fn(self.size, |row, column| {
                self.cells[row * self.size.width() + column] == Some(1)
            })
        })
    }

    /// The cells in reading order, 0 for a hole.
    pub fn digits(&self) -> impl Iterator<Item = u8> {
        self.cells.iter().map(|cell| cell.unwrap_or(0))
    }

    pub(crate) fn set(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = Some(digit);
    }
}

impl From<&Grid> for Board {
    fn from(grid: &Grid) -> Self {
        Self {
            size: grid.size(),
            cells: grid.to_bits().iter().map(|bit| Some(bit.into())).collect(),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.cells.chunks(self.size.width()).enumerate() {
            let row: String =
                row.iter().map(|cell| cell.map_or('_', |digit| char::from(b'0' + digit))).collect();
            write!(f, "{}{row}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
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

    /// The same cells as a [`Board`], unless there are too many for a [`Puzzle`].
    pub fn into_board(self) -> Result<Board, PuzzleError> {
        match self {
            Self::Plain(grid) => Puzzle::check_size(grid.size()).map(|()| Board::from(&grid)),
            Self::General(board) => Ok(board),
        }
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
