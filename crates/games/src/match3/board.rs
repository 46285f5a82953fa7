//! Tiles on a board, as one set of cells for each kind: lines, clearing and gravity.

use super::cells::{Cells, MAX_SIDE};
use crate::error::{ErrorCode, Result};

const MAX_KINDS: u8 = 9;

/// A Match-3 board of up to 11 × 11 cells and 9 kinds of tile.
///
/// ```
/// use gridlight_games::match3::Board;
///
/// let mut board = Board::new(3, 2, &[1, 1, 1, 2, 3, 2])?;
/// assert_eq!(board.clear_lines(), 3);
/// assert_eq!(board.tiles(), [0, 0, 0, 2, 3, 2]);
/// # Ok::<(), gridlight_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Where tiles can be.
    pub(super) area: Cells,
    /// Where they are, from kind 1 on.
    pub(super) kinds: [Cells; MAX_KINDS as usize],
}

impl Board {
    /// A board from its tiles in reading order, with 0 for an empty cell.
    pub fn new(width: u32, height: u32, tiles: &[u8]) -> Result<Self> {
        let refuse = |why: String| Err(ErrorCode::BadPosition.because(why));
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return refuse(format!("each side is from 1 to {MAX_SIDE}, not {width} × {height}"));
        }
        if tiles.len() != (width * height) as usize {
            return refuse(format!("{} tiles do not fill {width} × {height} cells", tiles.len()));
        }
        let mut board = Self::empty(width, height);
        for (index, (cell, &kind)) in board.area.zip(tiles).enumerate() {
            match kind {
                0 => {}
                1..=MAX_KINDS => board.put(cell, kind),
                _ => {
                    return refuse(format!(
                        "cell {index} holds kind {kind}; the last is {MAX_KINDS}"
                    ));
                }
            }
        }
        Ok(board)
    }

    /// The tiles in reading order, with 0 for an empty cell.
    pub fn tiles(&self) -> Vec<u8> {
        self.area.map(|cell| self.kind_at(cell)).collect()
    }

    /// Removes every tile in a row or a column of three or more, and counts them.
    pub fn clear_lines(&mut self) -> u32 {
        self.take_lines().size()
    }

    pub(super) fn empty(width: u32, height: u32) -> Self {
        Self { width, height, area: Cells::rectangle(width, height), kinds: Default::default() }
    }

    /// The cell with this number in reading order.
    pub(super) fn cell(&self, index: u32) -> Option<Cells> {
        (index < self.width * self.height)
            .then(|| Cells::at(index / self.width, index % self.width))
    }

    /// A cell's number in reading order.
    pub(super) fn index(&self, cell: Cells) -> u32 {
        let (row, column) = cell.place();
        row * self.width + column
    }

    pub(super) fn kind_at(&self, cell: Cells) -> u8 {
        let found = self.kinds.iter().position(|tiles| tiles.meets(cell));
        found.map_or(0, |index| index as u8 + 1)
    }

    pub(super) fn of_kind(&self, kind: u8) -> Cells {
        self.kinds[usize::from(kind - 1)]
    }

    /// Puts tiles on empty cells.
    pub(super) fn put(&mut self, cells: Cells, kind: u8) {
        self.kinds[usize::from(kind - 1)] |= cells;
    }

    pub(super) fn occupied(&self) -> Cells {
        self.kinds.iter().fold(Cells::NONE, |all, &tiles| all | tiles)
    }

    pub(super) fn gaps(&self) -> Cells {
        self.area & !self.occupied()
    }

    pub(super) fn lines(&self) -> Cells {
        self.kinds.iter().fold(Cells::NONE, |all, tiles| all | tiles.lines())
    }

    /// Removes the lines and returns their cells.
    pub(super) fn take_lines(&mut self) -> Cells {
        let lines = self.lines();
        self.kinds = self.kinds.map(|tiles| tiles & !lines);
        lines
    }

    /// Exchanges the contents of two cells.
    pub(super) fn exchange(&mut self, one: Cells, other: Cells) {
        let both = one | other;
        for tiles in &mut self.kinds {
            if tiles.meets(one) != tiles.meets(other) {
                *tiles = (*tiles & !both) | (both & !*tiles);
            }
        }
    }

    /// Lowers every tile above a gap by one row, until there is none.
    pub(super) fn fall(&mut self) {
        loop {
            let falling = self.occupied() & self.gaps().and_above();
            if falling.is_empty() {
                return;
            }
            self.kinds = self.kinds.map(|tiles| (tiles & !falling) | (tiles & falling).down());
        }
    }
}
