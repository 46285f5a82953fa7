//! Where a move reports its steps: to a list of events for the page, or to nowhere at no cost.

use super::board::Board;
use super::cells::Cells;
use super::messages::{Event, NewTile};
use super::swaps::Swap;
use crate::protocol::Slide;

/// Hears each step of a move, with the board just after it.
pub trait Sink {
    fn swapped(&mut self, _board: &Board, _swap: Swap) {}
    fn swapped_back(&mut self, _board: &Board, _swap: Swap) {}
    fn cleared(&mut self, _board: &Board, _cells: Cells, _cascade: u32) {}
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

    fn cleared(&mut self, board: &Board, cells: Cells, cascade: u32) {
        self.push(Event::Cleared {
            cells: cells.map(|cell| board.index(cell)).collect(),
            cascade,
            points: cells.size(),
        });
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
        let new_tile = |cell: Cells| NewTile {
            cell: board.index(cell),
            kind: board.kind_at(cell),
            rows: (cells & Cells::column(cell.place().1)).size(),
        };
        self.push(Event::Dropped { tiles: cells.map(new_tile).collect() });
    }

    fn reshuffled(&mut self, board: &Board, sources: &[Cells]) {
        let ways = sources.iter().zip(board.area);
        self.push(Event::Reshuffled {
            moves: ways.map(|(&from, to)| slide(board, from, to)).collect(),
            tiles: board.tiles(),
        });
    }
}

fn slide(board: &Board, from: Cells, to: Cells) -> Slide {
    Slide { from: board.index(from), to: board.index(to) }
}
