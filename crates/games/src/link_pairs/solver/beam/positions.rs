//! Lists and sets of Link Pairs positions for the beam search. A position is a few 64-bit words,
//! with a bit set for each tile that is still on the board.

use super::batch::BATCH;
use crate::link_pairs::solver::search_board::Tile;
use gridlight_gf2::set_bits;

/// A list of positions, stored end to end in one vector.
pub struct Positions {
    /// The number of words in one position.
    words: usize,
    len: usize,
    bits: Vec<u64>,
}

impl Positions {
    pub fn new(tiles: usize) -> Self {
        Self { words: tiles.div_ceil(64), len: 0, bits: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &[u64] {
        &self.bits[index * self.words..][..self.words]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u64]> {
        self.bits.chunks_exact(self.words)
    }

    pub fn push(&mut self, position: &[u64]) {
        self.bits.extend_from_slice(position);
        self.len += 1;
    }

    /// The words of the positions, a batch at a time.
    pub fn batches(&self) -> impl Iterator<Item = &[u64]> {
        self.bits.chunks(BATCH * self.words)
    }
}

/// The tiles that have been removed from a position.
pub fn removed_tiles(position: &[u64]) -> impl Iterator<Item = Tile> {
    position
        .iter()
        .enumerate()
        .flat_map(|(word, &bits)| set_bits(!bits).map(move |bit| 64 * word + bit))
}

/// A set of positions that keeps their order of insertion. It compares whole positions and not only
/// their hashes, since a proof that a board is lost may depend on it.
pub struct PositionSet {
    list: Positions,
    /// A hash table with linear probing. An entry is 0, or one more than an index into the list.
    entries: Vec<u32>,
}

impl PositionSet {
    /// An empty set, which takes up to `capacity` positions.
    pub fn new(tiles: usize, capacity: usize) -> Self {
        let mut list = Positions::new(tiles);
        list.bits.reserve_exact(capacity * list.words);
        Self { list, entries: vec![0; 2 * capacity + 1] }
    }

    pub fn into_list(self) -> Positions {
        self.list
    }

    /// Adds the position that is left when a pair goes from `before`. If the set already has it,
    /// the error is its index.
    #[inline]
    pub fn insert_after(&mut self, before: &[u64], [one, other]: [Tile; 2]) -> Result<(), usize> {
        let index = self.list.len;
        let bit = |tile: Tile, word: usize| u64::from(tile / 64 == word) << (tile % 64);
        let mut hash = 0u64;
        for (word, bits) in before.iter().enumerate() {
            let bits = bits ^ bit(one, word) ^ bit(other, word);
            self.list.bits.push(bits);
            hash = (hash ^ hash >> 32 ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        let hash = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        // Maps the high half of the hash onto the table, by multiplying instead of dividing.
        let mut entry = (((hash >> 32) * self.entries.len() as u64) >> 32) as usize;
        while let Some(known) = (self.entries[entry] as usize).checked_sub(1) {
            if self.list.get(known).iter().eq(self.list.get(index)) {
                self.list.bits.truncate(index * self.list.words);
                return Err(known);
            }
            entry = if entry == 0 { self.entries.len() - 1 } else { entry - 1 };
        }
        self.entries[entry] = index as u32 + 1;
        self.list.len += 1;
        Ok(())
    }
}
