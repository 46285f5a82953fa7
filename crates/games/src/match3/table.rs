//! A game in play: a position, and the supply of the tiles that drop into it.

use super::deal;
use super::level::Level;
use super::position::Position;
use super::sink::Sink;
use super::swaps::{Swap, Swaps};
use super::tile::{Special, Tile};
use crate::random::Random;

/// A game of Match-3. Its board always has a move and no line, and a move allocates nothing.
///
/// ```
/// use gridlight_games::match3::{Level, Table};
///
/// let level = Level::rectangle(8, 8, 6)?.with_specials().with_moves(30);
/// let mut table = Table::deal(&level, 7);
/// while let Some(swap) = table.swaps().next() {
///     assert!(table.play(swap) >= 2);
/// }
/// assert_eq!(table.moves_left(), Some(0));
/// # Ok::<(), gridlight_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) position: Position,
    pub(super) supply: Random,
    swaps: Swaps,
}

impl Table {
    /// Deals a level. The seed decides the board and every tile that will drop.
    pub fn deal(level: &Level, seed: u64) -> Self {
        let (mut position, mut supply) = (level.opening, Random::new(seed));
        position.board = deal::deal(&position.board, position.kinds, &mut supply);
        Self::new(position, supply)
    }

    pub(super) fn new(position: Position, supply: Random) -> Self {
        Self { swaps: Swaps::on(&position.board), position, supply }
    }

    /// The swaps that clear: the downward ones in reading order, then the rightward ones.
    /// A finished game has none.
    pub fn swaps(&self) -> impl ExactSizeIterator<Item = Swap> + Clone + use<> {
        if self.is_finished() { Swaps::NONE } else { self.swaps }
    }

    /// Plays a swap to the end of its cascades, and returns the number of tiles cleared.
    /// A swap that clears nothing changes nothing, and costs no move.
    pub fn play(&mut self, swap: Swap) -> u32 {
        self.play_to(swap, &mut ())
    }

    #[inline]
    pub(super) fn play_to(&mut self, swap: Swap, sink: &mut impl Sink) -> u32 {
        let Self { position, supply, swaps } = self;
        if !swaps.contains(swap) || position.is_finished() {
            sink.swapped(&position.board, swap);
            sink.swapped_back(&position.board, swap);
            return 0;
        }
        // Counted from 0, since the score itself stops at its largest value.
        let before = std::mem::take(&mut position.score);
        let settled = position.play(swap, Some(supply), sink);
        *swaps = Swaps::on(&position.board);
        if *swaps == Swaps::NONE || !settled {
            deal::reshuffle(&mut position.board, position.kinds, supply, sink);
            *swaps = Swaps::on(&position.board);
        }
        let cleared = position.score;
        position.score = before.saturating_add(cleared);
        cleared
    }

    /// Each cell's tile in reading order, with `None` for a hole.
    pub fn tiles(&self) -> impl Iterator<Item = Option<Tile>> {
        let board = &self.position.board;
        board.cells().map(|cell| board.tile_at(cell))
    }

    /// Writes each cell's kind in reading order, with 0 for a hole or a prism. With
    /// [`specials`](Self::specials) it says what [`tiles`](Self::tiles) does, in far less time.
    #[doc(hidden)]
    pub fn write_kinds<T: From<u8>>(&self, cells: &mut [T]) {
        let board = &self.position.board;
        for (row, cells) in (0..board.height).zip(cells.chunks_mut(board.width as usize)) {
            for (cell, kind) in cells.iter_mut().zip(board.kinds_in_row(row)) {
                *cell = kind.into();
            }
        }
    }

    /// Each special tile, after its cell's number in reading order.
    pub fn specials(&self) -> impl Iterator<Item = (u32, Special)> {
        let board = &self.position.board;
        board.specials().filter_map(|cell| Some((board.index(cell), board.special_at(cell)?)))
    }

    /// What each goal of the level still wants, in the order of its file.
    pub fn goals_left(&self) -> impl Iterator<Item = u32> {
        self.position.goals.iter().map(|(_, left)| left)
    }

    /// Each cell's layers of ice, in reading order.
    pub fn ice(&self) -> impl Iterator<Item = u8> {
        self.position.board.cells().map(|cell| self.position.ice.layers_at(cell))
    }

    /// The number of tiles cleared so far.
    pub fn score(&self) -> u32 {
        self.position.score
    }

    /// The moves that are left, if they are limited.
    pub fn moves_left(&self) -> Option<u32> {
        self.position.moves_left
    }

    /// Whether the level has goals, and all are met.
    pub fn is_won(&self) -> bool {
        self.position.goals.are_met()
    }

    /// Whether the game is won, or out of moves.
    pub fn is_finished(&self) -> bool {
        self.position.is_finished()
    }
}
