//! The public board of Match-3 without refills, in rows, columns and the caller's own numbers for
//! the kinds. It wraps the faster [`Grid`].

use std::cmp::Reverse;

use super::grid::{EMPTY, FIRST_KIND, Grid, Swap, WALL};

/// The most cells along a side of a board.
pub const MAX_SIDE: usize = 50;

/// A row and a column, from 0 at the top left.
pub type Place = (usize, usize);

/// A board's width or height is 0, or more than [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("each side is from 1 to {MAX_SIDE}, not {width} × {height}")]
pub struct SizeError {
    /// The length of the longest row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

/// A swap that makes a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The two cells, the upper or left one first.
    pub cells: [Place; 2],
    /// How many tiles it clears, cascades included.
    pub cleared: usize,
}

/// One step of a cascade: all lines clear at once, and then the tiles fall.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The cells that cleared, where they were before the fall, in reading order.
    pub cleared: Vec<Place>,
    /// The board after the fall.
    pub board: Board,
}

/// A board that is never refilled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) grid: Grid,
    /// The caller's number for each kind of the grid, in rising order.
    pub(super) kinds: Vec<u32>,
}

impl Board {
    /// Takes rows from the top, with 0 for an empty cell. `None` is a wall, as is a cell that a
    /// short row lacks.
    pub fn new(rows: &[Vec<Option<u32>>]) -> Result<Self, SizeError> {
        let (width, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        if width == 0 || width.max(height) > MAX_SIDE {
            return Err(SizeError { width, height });
        }
        let mut kinds: Vec<u32> = rows.iter().flatten().flatten().copied().collect();
        kinds.retain(|&kind| kind != 0);
        kinds.sort_unstable();
        kinds.dedup();
        let mut grid = Grid::of_walls(width, height);
        for (row, cells) in rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let index = grid.index((row, column));
                grid.cells[index] = cell.map_or(WALL, |kind| {
                    kinds.binary_search(&kind).map_or(EMPTY, |rank| FIRST_KIND + rank as u16)
                });
            }
        }
        Ok(Self { grid, kinds })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height
    }

    /// The number of tiles.
    pub fn tiles(&self) -> usize {
        self.grid.tiles()
    }

    /// The cells, as [`Self::new`] takes them.
    pub fn rows(&self) -> Vec<Vec<Option<u32>>> {
        let cell = |place| match self.grid.cells[self.grid.index(place)] {
            WALL => None,
            EMPTY => Some(0),
            kind => Some(self.kinds[usize::from(kind - FIRST_KIND)]),
        };
        let row = |row| (0..self.width()).map(|column| cell((row, column))).collect();
        (0..self.height()).map(row).collect()
    }

    /// The board once its lines have cleared and its tiles have fallen.
    pub fn settled(&self) -> Self {
        let mut board = self.clone();
        board.grid.clear_lines(&mut Vec::new());
        board.grid.fall();
        board.grid.cascade(|_, _| {});
        board
    }

    /// Whether it holds no line, and no tile that would fall.
    pub fn is_at_rest(&self) -> bool {
        self.settled() == *self
    }

    /// Every swap that makes a line, those that clear most first, and otherwise in reading order.
    pub fn best_swaps(&self) -> Vec<Move> {
        let to_move = |swap| self.move_of(swap, self.grid.after(swap).1);
        let mut moves: Vec<Move> = self.grid.swaps().into_iter().map(to_move).collect();
        moves.sort_unstable_by_key(|it| (Reverse(it.cleared), it.cells));
        moves
    }

    /// Swaps two cells, given in either order, and settles the board. Returns each round of the
    /// cascade, or `None` if the swap is not allowed, in which case nothing has changed.
    pub fn play(&mut self, cells: [Place; 2]) -> Option<Vec<Round>> {
        let cells = [cells[0].min(cells[1]), cells[0].max(cells[1])];
        let mut swaps = self.grid.swaps().into_iter();
        let [first, second] = swaps.find(|swap| swap.map(|at| self.grid.place(at)) == cells)?;
        self.grid.cells.swap(first, second);
        let mut rounds = Vec::new();
        self.grid.cascade(|grid, cleared| {
            let mut cleared: Vec<Place> = cleared.iter().map(|&index| grid.place(index)).collect();
            cleared.sort_unstable();
            let board = Self { grid: grid.clone(), kinds: self.kinds.clone() };
            rounds.push(Round { cleared, board });
        });
        Some(rounds)
    }

    pub(super) fn move_of(&self, swap: Swap, cleared: usize) -> Move {
        Move { cells: swap.map(|index| self.grid.place(index)), cleared }
    }
}
