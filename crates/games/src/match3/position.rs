//! All that a player can see, and how a swap changes it. Nothing here allocates.

use super::blast::Blast;
use super::board::Board;
use super::cells::Cells;
use super::goals::Goals;
use super::ice::Ice;
use super::lines::Lines;
use super::sink::Sink;
use super::swaps::Swap;
use super::tile::Tile;
use crate::random::Random;

/// A large board of three kinds could cascade all but for ever.
pub const MAX_CASCADES: u32 = 100;

/// A game without its supply of tiles, so that whoever is given one cannot know what will drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub ice: Ice,
    /// How many kinds drop in.
    pub kinds: u8,
    pub makes_specials: bool,
    pub score: u32,
    pub moves_left: Option<u32>,
    pub goals: Goals,
}

impl Position {
    pub fn is_finished(&self) -> bool {
        self.moves_left == Some(0) || self.goals.are_met()
    }

    /// Plays a swap that clears, and its cascades. With no `supply` the gaps stay empty.
    /// Returns false if the cascades were cut short.
    #[inline]
    pub fn play(
        &mut self,
        swap: Swap,
        mut supply: Option<&mut Random>,
        sink: &mut impl Sink,
    ) -> bool {
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        self.board.exchange(swap.from, swap.to);
        sink.swapped(&self.board, swap);
        let mut combination = Blast::of_swap(&mut self.board, swap, sink);
        for cascade in 1..=MAX_CASCADES {
            if let Some(blast) = combination.take() {
                self.clear(blast, cascade, sink);
            } else if !self.clear_lines(swap.cells().only_if(cascade == 1), cascade, sink) {
                return true;
            }
            let before = self.board.occupied();
            self.board.fall();
            sink.fell(&self.board, before);
            if let Some(random) = supply.as_deref_mut() {
                self.refill(random, sink);
            }
        }
        false
    }

    /// Returns whether there were any.
    #[inline]
    fn clear_lines(&mut self, swapped: Cells, cascade: u32, sink: &mut impl Sink) -> bool {
        let (before, lines) = (self.board, Lines::on(&self.board));
        if lines.cells().is_empty() {
            return false;
        }
        self.clear(Blast::of_lines(lines.cells()), cascade, sink);
        if self.makes_specials {
            for birth in lines.births(swapped) {
                let kind = before.kind_at(birth.cell);
                self.board.put(birth.cell, Tile { kind, special: Some(birth.special) });
                sink.born(&self.board, birth);
            }
        }
        true
    }

    #[inline(always)]
    fn clear(&mut self, blast: Blast, cascade: u32, sink: &mut impl Sink) {
        let tiles = blast.spread(&self.board, sink);
        let cracked = self.ice.crack(tiles);
        self.score = self.score.saturating_add(tiles.size());
        self.goals.count(&self.board, tiles, cracked);
        self.board.remove(tiles);
        sink.cleared(self, tiles, cracked, cascade);
    }

    #[inline]
    fn refill(&mut self, random: &mut Random, sink: &mut impl Sink) {
        let gaps = self.board.gaps;
        for cell in gaps {
            self.board.put(cell, Tile::plain(random.below(self.kinds.into()) as u8 + 1));
        }
        sink.dropped(&self.board, gaps);
    }
}
