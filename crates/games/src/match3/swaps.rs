//! Finding the swaps that clear, for the whole board at once.

use std::fmt;

use super::board::Board;
use super::cells::{Cells, MAX_SIDE};
use super::lines::Lines;

/// Two neighbouring cells. Two specials that are swapped together go off on the second.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Swap {
    pub(super) from: Cells,
    pub(super) to: Cells,
}

impl Swap {
    /// The swap of two cells, each a row and a column from 0, if they are neighbours on some board.
    pub fn between(from: (u32, u32), to: (u32, u32)) -> Option<Self> {
        let cell = |(row, column): (u32, u32)| {
            (row.max(column) < MAX_SIDE).then(|| Cells::at(row, column))
        };
        Self::new(cell(from)?, cell(to)?)
    }

    /// The row and column of each cell, from 0.
    pub fn places(self) -> [(u32, u32); 2] {
        [self.from.place(), self.to.place()]
    }

    pub(super) fn new(from: Cells, to: Cells) -> Option<Self> {
        from.neighbours().meets(to).then_some(Self { from, to })
    }

    pub(super) fn cells(self) -> Cells {
        self.from | self.to
    }
}

impl fmt::Debug for Swap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Swap").field(&self.from.place()).field(&self.to.place()).finish()
    }
}

/// The swaps that clear on one board: the downward ones in reading order, then the rightward ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swaps {
    downward: Cells,
    rightward: Cells,
}

impl Swaps {
    pub const NONE: Self = Self { downward: Cells::NONE, rightward: Cells::NONE };

    /// The board must hold no line.
    #[inline]
    pub fn on(board: &Board) -> Self {
        // A tile can complete a pair only if it is diagonal to one of them, or two cells off.
        let (east, two_east) = (board.alike_at(0, 1), board.alike_at(0, 2));
        let (south, two_south) = (board.alike_at(1, 0), board.alike_at(2, 0));
        let (south_east, south_west) = (board.alike_at(1, 1), board.alike_at(1, -1));
        let (north_west, north_east) = (south_east.seen_at(-1, -1), south_west.seen_at(-1, 1));

        // The tiles that make a line by stepping each way: straight on, or across their path.
        let across_row = |west_side: Cells, east_side: Cells, row| {
            (west_side & (east_side | east.seen_at(row, -2))) | (east_side & east.seen_at(row, 1))
        };
        let across_column = |north_side: Cells, south_side: Cells, column| {
            (north_side & (south_side | south.seen_at(-2, column)))
                | (south_side & south.seen_at(1, column))
        };
        let down = (two_south & south.seen_at(2, 0)) | across_row(south_west, south_east, 1);
        let up = (two_south.seen_at(-2, 0) & south.seen_at(-3, 0))
            | across_row(north_west, north_east, -1);
        let right = (two_east & east.seen_at(0, 2)) | across_column(north_east, south_east, 1);
        let left = (two_east.seen_at(0, -2) & east.seen_at(0, -3))
            | across_column(north_west, south_west, -1);

        // A prism needs no line, and nor do two specials.
        let (tiles, specials, prisms) = (board.occupied(), board.specials(), board.prisms());
        let downward = down | prisms | (up | prisms).up() | (specials & specials.up());
        let rightward = right | prisms | (left | prisms).left() | (specials & specials.left());
        Self {
            downward: downward & tiles & tiles.up(),
            rightward: rightward & tiles & tiles.left(),
        }
    }

    pub fn is_empty(self) -> bool {
        (self.downward | self.rightward).is_empty()
    }

    pub fn contains(self, Swap { from, to }: Swap) -> bool {
        let first = (from | to).first();
        (if (from | to).meets(first.down()) { self.downward } else { self.rightward }).meets(first)
    }
}

impl Iterator for Swaps {
    type Item = Swap;

    fn next(&mut self) -> Option<Swap> {
        let downward = self.downward.next().map(|from| Swap { from, to: from.down() });
        downward.or_else(|| self.rightward.next().map(|from| Swap { from, to: from.right() }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = (self.downward.size() + self.rightward.size()) as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Swaps {}

/// Whether a board has no line and a move, as it must whenever the player is to move.
pub fn is_playable(board: &Board) -> bool {
    Lines::on(board).cells().is_empty() && !Swaps::on(board).is_empty()
}
