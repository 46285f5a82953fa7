//! Turns the steps of a Match-3 move into the events that the page animates.

use super::messages::{Event, NewTile};
use super::view::{self, ObstacleView, slide};
use crate::match3::board::{Board, Cells, Damage, NewSpecial, Obstacle, Special, Swap};
use crate::match3::rules::{Position, Shot, Sink, Table};
use crate::play::protocol::Slide;

impl Sink for Vec<Event> {
    fn swapped(&mut self, board: &Board, swap: Swap) {
        let Slide { from, to } = slide(board, swap.from, swap.to);
        self.push(Event::Swapped { from, to });
    }

    fn swapped_back(&mut self, board: &Board, swap: Swap) {
        let Slide { from, to } = slide(board, swap.from, swap.to);
        self.push(Event::SwappedBack { from, to });
    }

    fn fired(&mut self, board: &Board, Shot { power, centre, reach, wave, flown_from }: Shot) {
        let (cell, from) = (board.index(centre), flown_from.map(|from| board.index(from)));
        self.push(Event::Fired { cell, power, cells: board.indices(reach), wave, from });
    }

    fn charged(&mut self, board: &Board, cell: Cells, special: Special) {
        self.push(Event::Charged { cell: board.index(cell), special });
    }

    fn cleared(&mut self, position: &Position, tiles: Cells, damage: &Damage, cascade: u32) {
        let damaged = |it| damage[it].map(move |cell| ObstacleView::of(position, it, cell));
        self.push(Event::Cleared {
            cells: position.board.indices(tiles),
            cracked: position.board.indices(damage[Obstacle::Ice]),
            damaged: Obstacle::all().flat_map(damaged).collect(),
            cascade,
            points: tiles.size(),
            left: goals_left(position),
        });
    }

    fn born(&mut self, board: &Board, NewSpecial { cell, special, from }: NewSpecial) {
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
        let new_tile = |cell: Cells| NewTile {
            cell: board.index(cell),
            kind: board.kind_at(cell),
            special: board.special_at(cell),
            rows: cell.place().0 + (cells & cell.and_below()).size(),
        };
        self.push(Event::Dropped { tiles: cells.map(new_tile).collect() });
    }

    fn warped(&mut self, board: &Board, moves: impl Iterator<Item = (Cells, Cells)>) {
        self.push(Event::Warped {
            moves: moves.map(|(from, to)| slide(board, from, to)).collect(),
        });
    }

    fn slid(&mut self, board: &Board, rightward: Cells, leftward: Cells) {
        let rightward = rightward.map(|from| slide(board, from, from.right().down()));
        let leftward = leftward.map(|from| slide(board, from, from.left().down()));
        self.push(Event::Slid { moves: rightward.chain(leftward).collect() });
    }

    fn delivered(&mut self, position: &Position, parcels: Cells) {
        let (cells, left) = (position.board.indices(parcels), goals_left(position));
        self.push(Event::Delivered { cells, left });
    }

    fn grew(&mut self, position: &Position, from: Cells, cell: Cells) {
        let Slide { from, to } = slide(&position.board, from, cell);
        self.push(Event::Grew { from, cell: to, left: goals_left(position) });
    }

    fn reshuffled(&mut self, board: &Board, cells: Cells, sources: &[Cells]) {
        self.push(Event::Reshuffled {
            moves: sources.iter().zip(cells).map(|(&from, to)| slide(board, from, to)).collect(),
            tiles: view::kinds(board),
            specials: view::specials(board),
        });
    }

    fn stuck(&mut self) {
        self.push(Event::Stuck);
    }

    fn spent(&mut self, position: &Position, cell: Cells, special: Special) {
        let (cell, moves_left) = (position.board.index(cell), position.moves_left.unwrap_or(0));
        self.push(Event::Spent { cell, special, moves_left });
    }
}

/// The finale of a game that is won, unless it has neither a special nor a move to spare.
pub fn finale(table: &Table) -> Option<Event> {
    let mut events = Vec::new();
    let end = table.finale(&mut events);
    (!events.is_empty()).then(|| Event::Finale {
        events,
        tiles: view::kinds(&end.board),
        specials: view::specials(&end.board),
        obstacles: view::obstacles(&end),
    })
}

fn goals_left(position: &Position) -> Vec<u32> {
    position.goals.iter().map(|(_, left)| left).collect()
}
