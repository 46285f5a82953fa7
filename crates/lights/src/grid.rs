//! A rectangle with one bit per cell: lights, wanted toggles or presses.

use std::{fmt, ops::BitXorAssign};

use gridlight_gf2::{Bits, count_ones, set_bits};

use crate::{Size, SizeError, rectangle::RowShape};

/// A rectangle with one bit per cell. Rows and columns count from 0 at the top left, and a cell
/// off the board is a panic. As text it is a line of digits for each row.
///
/// ```
/// use gridlight_lights::Grid;
///
/// let mut lights: Grid = "000/000".parse()?;
/// lights.press(0, 1);
/// assert_eq!(lights.to_string(), "111\n010");
/// # Ok::<(), gridlight_lights::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// Row after row, each in whole words that are zero beyond its end.
    words: Vec<u64>,
}

impl Grid {
    /// No cell is set.
    pub fn dark(size: Size) -> Self {
        Self { size, words: vec![0; size.width().div_ceil(64) * size.height()] }
    }

    /// Every cell is set.
    pub fn lit(size: Size) -> Self {
        Self { size, words: Bits::ones(size.width()).words().repeat(size.height()) }
    }

    /// Asks `is_set` about each row and column, in reading order.
    pub fn from_fn(size: Size, mut is_set: impl FnMut(usize, usize) -> bool) -> Self {
        let mut grid = Self::dark(size);
        for (row, words) in grid.rows_mut().enumerate() {
            for column in 0..size.width() {
                words[column / 64] |= u64::from(is_set(row, column)) << (column % 64);
            }
        }
        grid
    }

    /// Takes rows of whole words that are zero beyond the row's end.
    pub(crate) fn from_words(size: Size, words: Vec<u64>) -> Self {
        assert_eq!(words.len(), size.width().div_ceil(64) * size.height());
        Self { size, words }
    }

    /// Cuts a row of all the cells, in reading order, into rows. Panics if the length is wrong.
    pub fn from_bits(size: Size, cells: &Bits) -> Self {
        assert_eq!(cells.len() as u64, size.cells(), "cells of another grid");
        let row = |row| cells.slice(row * size.width(), size.width()).into_words();
        Self { size, words: (0..size.height()).flat_map(row).collect() }
    }

    /// All the cells, in reading order.
    pub fn to_bits(&self) -> Bits {
        let mut cells = Bits::default();
        (0..self.size.height()).for_each(|row| cells.append(&self.row(row)));
        cells
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the cell is set.
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.words[self.word_of(row, column)] >> (column % 64) & 1 == 1
    }

    /// Flips the cell alone.
    pub fn toggle(&mut self, row: usize, column: usize) {
        let word = self.word_of(row, column);
        self.words[word] ^= 1 << (column % 64);
    }

    /// Flips every cell.
    pub(crate) fn invert(&mut self) {
        let ones = Bits::ones(self.size.width());
        for row in self.rows_mut() {
            row.iter_mut().zip(ones.words()).for_each(|(word, ones)| *word ^= ones);
        }
    }

    /// Flips the cell and its four neighbours.
    pub fn press(&mut self, row: usize, column: usize) {
        self.toggle(row, column);
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (row, column) in [(above, column), (row + 1, column), (row, left), (row, column + 1)] {
            if row < self.size.height() && column < self.size.width() {
                self.toggle(row, column);
            }
        }
    }

    /// Presses every cell that is set in `presses`, which must have the same size.
    pub fn press_all(&mut self, presses: &Grid) {
        assert_eq!(self.size, presses.size, "grids of different sizes");
        let (shape, stride) = (RowShape::new(self.size.width()), self.stride());
        let empty = vec![0; stride];
        let above = [&empty[..]].into_iter().chain(presses.rows());
        let below = presses.rows().skip(1).chain([&empty[..]]);
        for (((lights, above), here), below) in
            self.rows_mut().zip(above).zip(presses.rows()).zip(below)
        {
            shape.add_effect(lights, above, here);
            lights.iter_mut().zip(below).for_each(|(light, press)| *light ^= press);
        }
    }

    /// The number of set cells.
    pub fn count(&self) -> u64 {
        count_ones(&self.words)
    }

    /// The row and column of each set cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let stride = self.stride();
        self.words.iter().enumerate().flat_map(move |(place, &word)| {
            set_bits(word).map(move |bit| (place / stride, place % stride * 64 + bit))
        })
    }

    /// A copy of one row.
    pub fn row(&self, row: usize) -> Bits {
        Bits::from_words(
            self.words[self.word_of(row, 0)..][..self.stride()].to_vec(),
            self.size.width(),
        )
    }

    /// Each row's cells, packed as in [`Bits::words`].
    pub fn rows(&self) -> std::slice::ChunksExact<'_, u64> {
        self.words.chunks_exact(self.stride())
    }

    pub(crate) fn rows_mut(&mut self) -> std::slice::ChunksExactMut<'_, u64> {
        let stride = self.stride();
        self.words.chunks_exact_mut(stride)
    }

    pub(crate) fn upside_down(mut self) -> Self {
        let mut rows = self.rows_mut();
        while let (Some(upper), Some(lower)) = (rows.next(), rows.next_back()) {
            upper.swap_with_slice(lower);
        }
        self
    }

    fn stride(&self) -> usize {
        self.size.width().div_ceil(64)
    }

    fn word_of(&self, row: usize, column: usize) -> usize {
        let size = self.size;
        assert!(
            row < size.height() && column < size.width(),
            "cell ({row}, {column}) is off a {size} board"
        );
        row * self.stride() + column / 64
    }
}

/// A grid of one row.
impl TryFrom<Bits> for Grid {
    type Error = SizeError;

    fn try_from(row: Bits) -> Result<Self, SizeError> {
        Ok(Self::from_words(Size::new(row.len(), 1)?, row.into_words()))
    }
}

impl BitXorAssign<&Grid> for Grid {
    fn bitxor_assign(&mut self, other: &Grid) {
        assert_eq!(self.size, other.size, "grids of different sizes");
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word ^= other);
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.row(0))?;
        (1..self.size.height()).try_for_each(|row| write!(f, "\n{}", self.row(row)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.to_string().replace('\n', "/"))
    }
}
