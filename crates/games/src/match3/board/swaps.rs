//! Finding the swaps that clear, for the whole board at once.

use std::fmt;
use std::hint::select_unpredictable;

use super::Board;
use super::cells::{Cells, MAX_SIDE, Mask};

/// Two neighbouring cells. Two specials that are swapped together go off on the second.
///
/// The type parameter is for this crate's own simulations. Leave it at its default.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Swap<M = u128> {
    pub(crate) from: Cells<M>,
    pub(crate) to: Cells<M>,
}

impl Swap {
    /// The swap of two cells, each a row and a column from 0, if they are neighbours on some board.
    pub fn between(from: (u32, u32), to: (u32, u32)) -> Option<Self> {
        let cell = |(row, column): (u32, u32)| {
            (row.max(column) < MAX_SIDE).then(|| Cells::at(row, column))
        };
        Self::new(cell(from)?, cell(to)?)
    }
}

impl<M: Mask> Swap<M> {
    /// The row and column of each cell, from 0.
    pub fn places(self) -> [(u32, u32); 2] {
        [self.from.place(), self.to.place()]
    }

    pub(crate) fn new(from: Cells<M>, to: Cells<M>) -> Option<Self> {
        from.neighbours().intersects(to).then_some(Self { from, to })
    }

    pub(crate) fn cells(self) -> Cells<M> {
        self.from | self.to
    }
}

impl<M: Mask> fmt::Debug for Swap<M> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Swap").field(&self.from.place()).field(&self.to.place()).finish()
    }
}

/// The swaps that clear on one board: the downward ones in reading order, then the rightward ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swaps<M = u128> {
    downward: Cells<M>,
    rightward: Cells<M>,
}

impl<M: Mask> Swaps<M> {
    pub const NONE: Self = Self { downward: Cells::NONE, rightward: Cells::NONE };

    /// The board must hold no line. The `held` tiles count in lines, but cannot be swapped.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn on(board: &Board<M>, squares_count: bool, held: Cells<M>) -> Self {
        // A swap makes a line by moving a tile next to two of its kind. Before the swap, the tile
        // is diagonal to one of them, or two cells away.
        let (east, two_east) = (board.same_kind_at(0, 1), board.same_kind_at(0, 2));
        let (south, two_south) = (board.same_kind_at(1, 0), board.same_kind_at(2, 0));
        let (south_east, south_west) = (board.same_kind_at(1, 1), board.same_kind_at(1, -1));
        let (north_west, north_east) = (south_east.at_offset(-1, -1), south_west.at_offset(-1, 1));

        // The tiles that make a line by stepping each way: straight on, or across their path.
        let across_row = |west_side: Cells<M>, east_side: Cells<M>, row| {
            (west_side & (east_side | east.at_offset(row, -2)))
                | (east_side & east.at_offset(row, 1))
        };
        let across_column = |north_side: Cells<M>, south_side: Cells<M>, column| {
            (north_side & (south_side | south.at_offset(-2, column)))
                | (south_side & south.at_offset(1, column))
        };
        let (two_north, two_west) = (two_south.at_offset(-2, 0), two_east.at_offset(0, -2));
        let mut down = (two_south & south.at_offset(2, 0)) | across_row(south_west, south_east, 1);
        let mut up = (two_north & south.at_offset(-3, 0)) | across_row(north_west, north_east, -1);
        let mut right =
            (two_east & east.at_offset(0, 2)) | across_column(north_east, south_east, 1);
        let mut left =
            (two_west & east.at_offset(0, -3)) | across_column(north_west, south_west, -1);

        // A tile completes a square with the one two cells ahead, and the two on one side of those.
        if squares_count {
            let beside_row = |west_side: Cells<M>, east_side: Cells<M>, row| {
                (west_side & east.at_offset(row, -1)) | (east_side & east.at_offset(row, 0))
            };
            let beside_column = |north_side: Cells<M>, south_side: Cells<M>, column| {
                (north_side & south.at_offset(-1, column))
                    | (south_side & south.at_offset(0, column))
            };
            down |= two_south & beside_row(south_west, south_east, 2);
            up |= two_north & beside_row(north_west, north_east, -2);
            right |= two_east & beside_column(north_east, south_east, 2);
            left |= two_west & beside_column(north_west, south_west, -2);
        }

        // Two specials need no line, and nor does a prism beside a tile that has a kind.
        let (specials, prisms, coloured) = (board.specials(), board.prisms(), board.coloured());
        down |= specials & specials.up();
        right |= specials & specials.left();
        if !prisms.is_empty() {
            (down, up) = (down | (prisms & coloured.up()), up | (prisms & coloured.down()));
            (right, left) =
                (right | (prisms & coloured.left()), left | (prisms & coloured.right()));
        }

        let (downward, rightward) = (down | up.up(), right | left.left());
        let tiles = board.occupied() & !held;
        Self {
            downward: downward & tiles & tiles.up(),
            rightward: rightward & tiles & tiles.left(),
        }
    }

    pub fn is_empty(self) -> bool {
        (self.downward | self.rightward).is_empty()
    }

    pub fn contains(self, Swap { from, to }: Swap<M>) -> bool {
        let first = (from | to).first();
        (if (from | to).intersects(first.down()) { self.downward } else { self.rightward })
            .intersects(first)
    }
}

impl<M: Mask> Iterator for Swaps<M> {
    type Item = Swap<M>;

    fn next(&mut self) -> Option<Swap<M>> {
        let downward = self.downward.next().map(|from| Swap { from, to: from.down() });
        downward.or_else(|| self.rightward.next().map(|from| Swap { from, to: from.right() }))
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Swap<M>> {
        // Without a branch, since a random swap is as likely to go one way as the other.
        let downward = self.downward.size() as usize;
        let is_downward = skipped < downward;
        let mut rest = select_unpredictable(is_downward, self.downward, self.rightward);
        let from =
            rest.nth(select_unpredictable(is_downward, skipped, skipped.wrapping_sub(downward)));
        self.downward = rest.only_if(is_downward);
        self.rightward = select_unpredictable(is_downward, self.rightward, rest);
        from.map(|from| Swap {
            from,
            to: select_unpredictable(is_downward, from.down(), from.right()),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = (self.downward.size() + self.rightward.size()) as usize;
        (count, Some(count))
    }
}

impl<M: Mask> ExactSizeIterator for Swaps<M> {}
