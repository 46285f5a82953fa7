//! The lines of three or more on a board, the 2 × 2 squares, and the specials that their shapes earn.

use std::iter;

use super::Board;
use super::cells::{Cells, Mask};
use super::tile::Special;

/// The matches on a board. Each run of three equal tiles is marked by its first cell, so a line of
/// four is two overlapping runs. A 2 × 2 square is marked by its top left cell, and is otherwise
/// treated as a line.
#[derive(Clone, Copy)]
pub struct Lines<M = u128> {
    across: Cells<M>,
    upright: Cells<M>,
    squares: Cells<M>,
}

/// A special tile that a match earns, and where it appears.
#[derive(Clone, Copy)]
pub struct NewSpecial<M = u128> {
    pub cell: Cells<M>,
    pub special: Special,
    /// The lines that earned it.
    pub from: Cells<M>,
}

impl<M: Mask> Lines<M> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn on(board: &Board<M>, squares_count: bool) -> Self {
        let (east, south) = (board.same_kind_at(0, 1), board.same_kind_at(1, 0));
        Self {
            across: east & east.at_offset(0, 1),
            upright: south & south.at_offset(1, 0),
            squares: (east & south & east.up()).only_if(squares_count),
        }
    }

    pub fn is_empty(self) -> bool {
        (self.across | self.upright | self.squares).is_empty()
    }

    pub fn cells(self) -> Cells<M> {
        let tops = self.squares | self.squares.at_offset(0, -1);
        self.in_rows() | self.in_columns() | tops | tops.down()
    }

    /// One special for each shape that is more than a line of three. It appears on a `swapped` cell
    /// if the shape has one, and never on a `held` one, which is chained.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn new_specials(
        self,
        swapped: Cells<M>,
        held: Cells<M>,
    ) -> impl Iterator<Item = NewSpecial<M>> + Clone {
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
            let (special, middle) = shape.special_earned();
            let mut places = [from & swapped, middle & !held, from & !held].into_iter();
            let cell = places.find(|cells| !cells.is_empty())?.first();
            Some(NewSpecial { cell, special, from })
        })
    }

    /// The special that a single shape earns, and the shape's middle cells.
    fn special_earned(self) -> (Special, Cells<M>) {
        let (fours, fives) = (self.longer(), self.longer().longer());
        let middles = fives.across.at_offset(0, -2) | fives.upright.at_offset(-2, 0);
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

    /// The shape that holds a cell: its line, the lines that cross that one, and so on. Lines that
    /// only touch are separate shapes.
    fn shape_through(self, mut shape: Cells<M>) -> Cells<M> {
        let joined_east = self.across | self.across.right() | self.squares | self.squares.down();
        let joined_south = self.upright | self.upright.down() | self.squares | self.squares.right();
        loop {
            let sideways = (shape & joined_east).right() | (shape.left() & joined_east);
            let upright = (shape & joined_south).down() | (shape.up() & joined_south);
            if !(sideways | upright).intersects(!shape) {
                return shape;
            }
            shape |= sideways | upright;
        }
    }

    /// The starts of the lines that are at least one tile longer.
    fn longer(self) -> Self {
        Self {
            across: self.across & self.across.at_offset(0, 1),
            upright: self.upright & self.upright.at_offset(1, 0),
            squares: Cells::NONE,
        }
    }

    fn crossings(self) -> Cells<M> {
        self.in_rows() & self.in_columns()
    }

    fn in_rows(self) -> Cells<M> {
        self.across | self.across.at_offset(0, -1) | self.across.at_offset(0, -2)
    }

    fn in_columns(self) -> Cells<M> {
        self.upright | self.upright.at_offset(-1, 0) | self.upright.at_offset(-2, 0)
    }
}
