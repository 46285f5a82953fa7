//! A board with its supply of tiles: dealing, cascades and reshuffles. A move allocates nothing.

use super::board::Board;
use super::cells::{Cells, MAX_SIDE};
use super::sink::Sink;
use super::swaps::{self, Swap};
use crate::random::Random;

/// Arrangements tried before a reshuffle gives up on the old tiles. On the Classic board about
/// one in five will do.
const RESHUFFLE_TRIES: u32 = 200;

/// A playable board, and the source of the tiles that drop into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub board: Board,
    /// How many kinds drop in: at least 4, so that a deal can always avoid lines.
    pub kinds: u8,
    pub random: Random,
}

impl Table {
    /// Deals a board of at least 3 × 2 cells.
    pub fn deal(width: u32, height: u32, kinds: u8, random: Random) -> Self {
        let board = Board::empty(width, height);
        let mut table = Self { board, kinds, random };
        table.redeal();
        table
    }

    /// Plays a swap to the end of its cascades. Returns the tiles cleared: 0 if it swapped back.
    pub fn swap(&mut self, swap: Swap, sink: &mut impl Sink) -> u32 {
        self.board.exchange(swap.from, swap.to);
        sink.swapped(&self.board, swap);
        let cleared = self.cascade(sink);
        if cleared == 0 {
            self.board.exchange(swap.from, swap.to);
            sink.swapped_back(&self.board, swap);
        } else if swaps::clearing(&self.board).next().is_none() {
            self.reshuffle(sink);
        }
        cleared
    }

    fn cascade(&mut self, sink: &mut impl Sink) -> u32 {
        let mut cleared = 0;
        for depth in 1.. {
            let lines = self.board.take_lines();
            if lines.is_empty() {
                break;
            }
            cleared += lines.size();
            sink.cleared(&self.board, lines, depth);

            let before = self.board.occupied();
            self.board.fall();
            sink.fell(&self.board, before);

            let gaps = self.board.gaps();
            for cell in gaps {
                let kind = self.draw();
                self.board.put(cell, kind);
            }
            sink.dropped(&self.board, gaps);
        }
        cleared
    }

    /// Rearranges the tiles until the board is playable, or failing that deals new ones.
    pub fn reshuffle(&mut self, sink: &mut impl Sink) {
        let old = self.board;
        let mut sources = [Cells::NONE; (MAX_SIDE * MAX_SIDE) as usize];
        let sources = &mut sources[..old.area.size() as usize];
        for (source, cell) in sources.iter_mut().zip(old.area) {
            *source = cell;
        }
        let rearranged = (0..RESHUFFLE_TRIES).any(|_| {
            self.random.shuffle(sources);
            self.board = Board::empty(old.width, old.height);
            for (cell, &source) in old.area.zip(&*sources) {
                self.board.put(cell, old.kind_at(source));
            }
            swaps::is_playable(&self.board)
        });
        if !rearranged {
            self.redeal();
        }
        sink.reshuffled(&self.board, sources);
    }

    /// Fills the board afresh. If chance gives it no move, the second try is built around one.
    fn redeal(&mut self) {
        let empty = Board::empty(self.board.width, self.board.height);
        self.board = empty;
        self.fill_without_lines();
        if !swaps::is_playable(&self.board) {
            self.board = empty;
            let row = self.random.below(empty.height - 1);
            let column = self.random.below(empty.width - 2);
            let first = Cells::at(row, column);
            let kind = self.draw();
            self.board.put(first | first.right() | first.right().right().down(), kind);
            self.fill_without_lines();
        }
    }

    /// At most three kinds are barred from a cell: by its left, by above, and by a planted move.
    fn fill_without_lines(&mut self) {
        for cell in self.board.gaps() {
            let board = self.board;
            let mut allowed =
                (1..=self.kinds).filter(|&kind| (board.of_kind(kind) | cell).lines().is_empty());
            let choice = self.random.below(allowed.clone().count() as u32);
            let kind = allowed.nth(choice as usize).expect("one of four kinds makes no line");
            self.board.put(cell, kind);
        }
    }

    fn draw(&mut self) -> u8 {
        self.random.below(self.kinds.into()) as u8 + 1
    }
}
