//! Where a move reports its steps: to a list of events for the page, or to nowhere at no cost.

use super::blast::Power;
use super::board::Board;
use super::cells::Cells;
use super::lines::Birth;
use super::messages::{Event, NewTile};
use super::position::Position;
use super::swaps::Swap;
use super::tile::Special;
use super::view;
use crate::protocol::Slide;

/// Hears each step of a move, with the board just after it.
pub trait Sink {
    fn swapped(&mut self, _board: &Board, _swap: Swap) {}
    fn swapped_back(&mut self, _board: &Board, _swap: Swap) {}
    fn fired(&mut self, _board: &Board, _centre: Cells, _power: Power, _reach: Cells, _wave: u32) {}
    fn charged(&mut self, _board: &Board, _cell: Cells, _special: Special) {}
    fn cleared(&mut self, _position: &Position, _cells: Cells, _cracked: Cells, _cascade: u32) {}
    fn born(&mut self, _board: &Board, _birth: Birth) {}
    /// The tiles lay on `before`.
    fn fell(&mut self, _board: &Board, _before: Cells) {}
    fn dropped(&mut self, _board: &Board, _cells: Cells) {}
    /// For each cell in reading order, `sources` holds where its tile came from.
    fn reshuffled(&mut self, _board: &Board, _sources: &[Cells]) {}
}

impl Sink for () {}

impl Sink for Vec<Event> {
    fn swapped(&mut self, board: &Board, swap: Swap) {
        let Slide { from, to } = slide(board, swap.from, swap.to);
        self.push(Event::Swapped { from, to });
    }

    fn swapped_back(&mut self, board: &Board, swap: Swap) {
        let Slide { from, to } = slide(board, swap.from, swap.to);
        self.push(Event::SwappedBack { from, to });
    }

    fn fired(&mut self, board: &Board, centre: Cells, power: Power, reach: Cells, wave: u32) {
        self.push(Event::Fired {
            cell: board.index(centre),
            power,
            cells: board.indices(reach),
            wave,
        });
    }

    fn charged(&mut self, board: &Board, cell: Cells, special: Special) {
        self.push(Event::Charged { cell: board.index(cell), special });
    }

    fn cleared(&mut self, position: &Position, cells: Cells, cracked: Cells, cascade: u32) {
        self.push(Event::Cleared {
            cells: position.board.indices(cells),
            cracked: position.board.indices(cracked),
            cascade,
            points: cells.size(),
            left: position.goals.iter().map(|(_, left)| left).collect(),
        });
    }

    fn born(&mut self, board: &Board, Birth { cell, special, from }: Birth) {
        let (kind, from) = (board.kind_at(cell), board.indices(from));
        self.push(Event::Born { cell: board.index(cell), kind, special, from });
    }

    fn fell(&mut self, board: &Board, before: Cells) {
        // Tiles keep their order in a column, so the nth before is the nth after.
        let mut moves: Vec<_> = (0..board.width)
            .map(Cells::column)
            .flat_map(|column| (before & column).zip(board.occupied() & column))
            .filter(|(from, to)| from != to)
            .map(|(from, to)| slide(board, from, to))
            .collect();
        moves.reverse();
        self.push(Event::Fell { moves });
    }

    fn dropped(&mut self, board: &Board, cells: Cells) {
        let new_tile = |cell: Cells| {
            let (row, column) = cell.place();
            let rows = row + (cells & Cells::column(column) & !cell.up().and_above()).size();
            NewTile { cell: board.index(cell), kind: board.kind_at(cell), rows }
        };
        self.push(Event::Dropped { tiles: cells.map(new_tile).collect() });
    }

    fn reshuffled(&mut self, board: &Board, sources: &[Cells]) {
        let ways = sources.iter().zip(board.area);
        self.push(Event::Reshuffled {
            moves: ways.map(|(&from, to)| slide(board, from, to)).collect(),
            tiles: view::kinds(board),
            specials: view::specials(board),
        });
    }
}

pub fn slide(board: &Board, from: Cells, to: Cells) -> Slide {
    Slide { from: board.index(from), to: board.index(to) }
}
