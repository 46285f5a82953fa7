//! The lines of three or more on a board, the 2 × 2 squares, and the specials that their shapes earn.

use std::iter;

use super::Board;
use super::cells::{Cells, Mask};
use super::tile::Special;

/// Lines, each of their threes marked by its first cell. A four is two overlapping threes.
/// Squares are marked in the same way, and count as lines in all else.
#[derive(Clone, Copy)]
pub struct Lines<M = u128> {
    across: Cells<M>,
    upright: Cells<M>,
    squares: Cells<M>,
}

/// A special that is earned.
#[derive(Clone, Copy)]
pub struct Birth<M = u128> {
    pub cell: Cells<M>,
    pub special: Special,
    /// The lines that earned it.
    pub from: Cells<M>,
}

impl<M: Mask> Lines<M> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn on(board: &Board<M>, squares_count: bool) -> Self {
        let (east, south) = (board.alike_at(0, 1), board.alike_at(1, 0));
        Self {
            across: east & east.seen_at(0, 1),
            upright: south & south.seen_at(1, 0),
            squares: (east & south & east.up()).only_if(squares_count),
        }
    }

    pub fn is_empty(self) -> bool {
        (self.across | self.upright | self.squares).is_empty()
    }

    pub fn cells(self) -> Cells<M> {
        let tops = self.squares | self.squares.seen_at(0, -1);
        self.in_rows() | self.in_columns() | tops | tops.down()
    }

    /// One special for each shape that is more than a three. It is born on a `swapped` cell if the
    /// shape has one, and never on a `held` one.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn births(
        self,
        swapped: Cells<M>,
        held: Cells<M>,
    ) -> impl Iterator<Item = Birth<M>> + Clone {
        let fours = self.longer();
        let mut earning = fours.across | fours.upright | self.crossings() | self.squares;
        iter::from_fn(move || {
            let from = self.shape_through(earning.clone().next()?);
            earning &= !from;
            let shape = Self {
                across: self.across & from,
                upright: self.upright & from,
                squares: self.squares & from,
            };
            let (special, middle) = shape.prize();
            let mut places = [from & swapped, middle & !held, from & !held].into_iter();
            let cell = places.find(|cells| !cells.is_empty())?.first();
            Some(Birth { cell, special, from })
        })
    }

    /// What one shape earns, and its middle.
    fn prize(self) -> (Special, Cells<M>) {
        let (fours, fives) = (self.longer(), self.longer().longer());
        let middles = fives.across.seen_at(0, -2) | fives.upright.seen_at(-2, 0);
        if !middles.is_empty() {
            (Special::Prism, middles)
        } else if !self.crossings().is_empty() {
            (Special::Bomb, self.crossings())
        } else if !fours.across.is_empty() {
            (Special::Row, fours.across.right())
        } else if !fours.upright.is_empty() {
            (Special::Column, fours.upright.down())
        } else {
            (Special::Seeker, self.squares)
        }
    }

    /// The line through a cell, those that cross it, and so on. Lines that only touch stay apart.
    fn shape_through(self, mut shape: Cells<M>) -> Cells<M> {
        let joined_east = self.across | self.across.right() | self.squares | self.squares.down();
        let joined_south = self.upright | self.upright.down() | self.squares | self.squares.right();
        loop {
            let sideways = (shape & joined_east).right() | (shape.left() & joined_east);
            let upright = (shape & joined_south).down() | (shape.up() & joined_south);
            if !(sideways | upright).meets(!shape) {
                return shape;
            }
            shape |= sideways | upright;
        }
    }

    /// The starts of the lines that are at least one tile longer.
    fn longer(self) -> Self {
        Self {
            across: self.across & self.across.seen_at(0, 1),
            upright: self.upright & self.upright.seen_at(1, 0),
            squares: Cells::NONE,
        }
    }

    fn crossings(self) -> Cells<M> {
        self.in_rows() & self.in_columns()
    }

    fn in_rows(self) -> Cells<M> {
        self.across | self.across.seen_at(0, -1) | self.across.seen_at(0, -2)
    }

    fn in_columns(self) -> Cells<M> {
        self.upright | self.upright.seen_at(-1, 0) | self.upright.seen_at(-2, 0)
    }
}
