//! A game of Match-3 in play: its rules, its position, and the random generator of the tiles that
//! drop in.

use super::position::Position;
use super::sink::Sink;
use super::{Rules, deal};
use crate::match3::board::{Cells, Mask, Obstacle, Special, Swap, Swaps, Tile};
use crate::random::Random;

/// A game of Match-3. Until it is finished its board has a move and no line. A move allocates
/// nothing.
///
/// The type parameter is for this crate's own simulations. Leave it at its default.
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
pub struct Table<M: Mask = u128> {
    pub(crate) rules: Rules<M>,
    pub(crate) position: Position<M>,
    /// The random generator of new tiles, reshuffles and vines.
    pub(crate) supply: Random,
    swaps: Swaps<M>,
}

impl Table {
    /// The empty cells of a position that tiles would fall into.
    pub(crate) fn gaps_that_fill(rules: &Rules, position: &Position) -> Cells {
        let mut settled = *position;
        settled.fill_gaps::<true>(rules, Some(&mut Random::new(0)), &mut ());
        position.board.gaps & !settled.board.gaps
    }

    /// Draws all later refills, reshuffles and vines from this seed. A planner that does so with its
    /// copy of a game cannot learn what will drop in the real one.
    pub fn reseed(&mut self, seed: u64) {
        // Neighbouring seeds would give PCG related sequences.
        self.supply = Random::new(Random::new(seed).seed());
    }

    /// Takes away so many moves, or all that are left.
    #[doc(hidden)]
    pub fn forfeit(&mut self, moves: u32) {
        self.position.moves_left = self.position.moves_left.map(|left| left.saturating_sub(moves));
    }

    /// Plays a swap to the end of its cascades, and returns the number of tiles cleared.
    /// A swap that clears nothing changes nothing, and costs no move.
    pub fn play(&mut self, swap: Swap) -> u32 {
        self.play_with_sink(swap, &mut ())
    }

    /// Each cell's tile in reading order, with `None` for a cell that has none.
    pub fn tiles(&self) -> impl Iterator<Item = Option<Tile>> {
        let board = &self.position.board;
        board.cells().map(|cell| board.tile_at(cell))
    }

    /// Writes each cell's kind in reading order, or 0 if it has no tile with a kind. With
    /// [`specials`](Self::specials) it says what [`tiles`](Self::tiles) does, in far less time.
    #[doc(hidden)]
    pub fn write_kinds<T: From<u8>>(&self, cells: &mut [T]) {
        let width = self.position.board.width as usize;
        for (cells, kinds) in cells.chunks_mut(width).zip(self.rows_of_kinds()) {
            for (cell, kind) in cells.iter_mut().zip(kinds) {
                *cell = kind.into();
            }
        }
    }

    /// The kinds in each row, with zeros past its end.
    #[doc(hidden)]
    pub fn rows_of_kinds(&self) -> impl Iterator<Item = [u8; 16]> {
        let board = &self.position.board;
        (0..board.height).map(|row| board.kinds_in_row(row))
    }

    /// An obstacle's layers in each row, with zeros past its end. If it has none, there are no rows.
    #[doc(hidden)]
    pub fn rows_of_layers(&self, obstacle: Obstacle) -> impl Iterator<Item = [u8; 16]> {
        let layers = self.position.obstacles[obstacle];
        let rows = if layers.cells().is_empty() { 0 } else { self.position.board.height };
        (0..rows).map(move |row| layers.in_row(row))
    }

    /// The cell and the special of each tile that is not plain. Cells are numbered in reading
    /// order.
    pub fn specials(&self) -> impl Iterator<Item = (u32, Special)> {
        let board = &self.position.board;
        board.marked().filter_map(|cell| Some((board.index(cell), board.special_at(cell)?)))
    }

    /// Each cell's layers of ice, in reading order.
    pub fn ice(&self) -> impl Iterator<Item = u8> {
        self.layers(Obstacle::Ice)
    }

    /// Each cell's layers of an obstacle, in reading order.
    pub fn layers(&self, obstacle: Obstacle) -> impl Iterator<Item = u8> {
        self.position.board.cells().map(move |cell| self.position.obstacles[obstacle].at(cell))
    }
}

impl<M: Mask> Table<M> {
    /// Fills the gaps of an opening, which [`deal::fixed_deal`] must be able to do.
    pub(crate) fn dealt(rules: &Rules<M>, mut opening: Position<M>, seed: u64) -> Self {
        let mut supply = Random::new(seed);
        let board = deal::deal(&opening.board, opening.obstacles.held(), rules, &mut supply);
        opening.board = board.expect("a level's board can be dealt");
        Self::new(rules, opening, supply)
    }

    pub(crate) fn new(rules: &Rules<M>, position: Position<M>, supply: Random) -> Self {
        Self { rules: rules.clone(), swaps: position.swaps(rules), position, supply }
    }

    /// The swaps that clear: the downward ones in reading order, then the rightward ones.
    /// A finished game has none.
    pub fn swaps(&self) -> impl ExactSizeIterator<Item = Swap<M>> + Clone + use<M> {
        if self.is_finished() { Swaps::NONE } else { self.swaps }
    }

    #[inline]
    pub(crate) fn play_with_sink(&mut self, swap: Swap<M>, sink: &mut impl Sink<M>) -> u32 {
        let Self { rules, position, supply, swaps } = self;
        if !swaps.contains(swap) || position.is_finished() {
            sink.swapped(&position.board, swap);
            sink.swapped_back(&position.board, swap);
            return 0;
        }
        // The move is scored from 0, so that its count is right even when the total saturates.
        let before = std::mem::take(&mut position.score);
        let settled = position.play(rules, swap, Some(supply), sink);
        *swaps = position.swaps(rules);
        if *swaps == Swaps::NONE || !settled {
            if !deal::reshuffle(position, rules, supply, sink) && !position.is_finished() {
                position.moves_left = Some(0);
                sink.stuck();
            }
            *swaps = position.swaps(rules);
        }
        let cleared = position.score;
        position.score = before.saturating_add(cleared);
        cleared
    }

    /// What each goal of the level still wants, in the order of its file.
    pub fn goals_left(&self) -> impl Iterator<Item = u32> {
        self.position.goals.iter().map(|(_, left)| left)
    }

    /// The number of tiles cleared so far.
    pub fn score(&self) -> u32 {
        self.position.score
    }

    /// The moves that are left, if they are limited. None are left once obstacles leave no room
    /// for one.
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
