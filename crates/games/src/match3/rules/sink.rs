//! The observer of a Match-3 move. In a game it collects the events for the page. In a simulation
//! it is `()`, and costs nothing.

use super::blast::Shot;
use super::position::Position;
use crate::match3::board::{Board, Cells, Damage, NewSpecial, Special, Swap};

/// Is called for each step of a move, with the board just after that step.
pub trait Sink<M = u128> {
    fn swapped(&mut self, _board: &Board<M>, _swap: Swap<M>) {}
    fn swapped_back(&mut self, _board: &Board<M>, _swap: Swap<M>) {}
    fn fired(&mut self, _board: &Board<M>, _shot: Shot<M>) {}
    fn charged(&mut self, _board: &Board<M>, _cell: Cells<M>, _special: Special) {}
    fn cleared(
        &mut self,
        _position: &Position<M>,
        _tiles: Cells<M>,
        _damage: &Damage<M>,
        _cascade: u32,
    ) {
    }
    fn born(&mut self, _board: &Board<M>, _birth: NewSpecial<M>) {}
    /// `before` holds the cells that had tiles before the fall.
    fn fell(&mut self, _board: &Board<M>, _before: Cells<M>) {}
    fn dropped(&mut self, _board: &Board<M>, _cells: Cells<M>) {}
    /// Each move is from a portal's entrance to its outlet.
    fn warped(&mut self, _board: &Board<M>, _moves: impl Iterator<Item = (Cells<M>, Cells<M>)>) {}
    /// Tiles slid diagonally down from these cells, to the right and to the left.
    fn slid(&mut self, _board: &Board<M>, _rightward: Cells<M>, _leftward: Cells<M>) {}
    fn delivered(&mut self, _position: &Position<M>, _parcels: Cells<M>) {}
    fn grew(&mut self, _position: &Position<M>, _from: Cells<M>, _cell: Cells<M>) {}
    /// For each of the `cells` in reading order, `sources` holds where its tile came from.
    fn reshuffled(&mut self, _board: &Board<M>, _cells: Cells<M>, _sources: &[Cells<M>]) {}
    fn stuck(&mut self) {}
    /// In a finale, a spare move turned this cell's tile into a special.
    fn spent(&mut self, _position: &Position<M>, _cell: Cells<M>, _special: Special) {}
}

impl<M> Sink<M> for () {}
