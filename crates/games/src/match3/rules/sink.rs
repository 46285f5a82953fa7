//! Where a move reports its steps: to a list of events for the page, or to nowhere at no cost.

use super::blast::Shot;
use super::position::Position;
use crate::match3::board::{Birth, Board, Cells, Damage, Special, Swap};

/// Hears each step of a move, with the board just after it.
pub trait Sink {
    fn swapped(&mut self, _board: &Board, _swap: Swap) {}
    fn swapped_back(&mut self, _board: &Board, _swap: Swap) {}
    fn fired(&mut self, _board: &Board, _shot: Shot) {}
    fn charged(&mut self, _board: &Board, _cell: Cells, _special: Special) {}
    fn cleared(&mut self, _position: &Position, _tiles: Cells, _damage: &Damage, _cascade: u32) {}
    fn born(&mut self, _board: &Board, _birth: Birth) {}
    /// The tiles lay on `before`.
    fn fell(&mut self, _board: &Board, _before: Cells) {}
    fn dropped(&mut self, _board: &Board, _cells: Cells) {}
    /// Each move is from a portal's entrance to its outlet.
    fn warped(&mut self, _board: &Board, _moves: impl Iterator<Item = (Cells, Cells)>) {}
    /// Tiles slid diagonally down from these cells, to the right and to the left.
    fn slid(&mut self, _board: &Board, _rightward: Cells, _leftward: Cells) {}
    fn delivered(&mut self, _position: &Position, _parcels: Cells) {}
    fn grew(&mut self, _position: &Position, _from: Cells, _cell: Cells) {}
    /// For each of the `cells` in reading order, `sources` holds where its tile came from.
    fn reshuffled(&mut self, _board: &Board, _cells: Cells, _sources: &[Cells]) {}
    fn stuck(&mut self) {}
    /// In a finale, a spare move turned this cell's tile into a special.
    fn spent(&mut self, _position: &Position, _cell: Cells, _special: Special) {}
}

impl Sink for () {}
