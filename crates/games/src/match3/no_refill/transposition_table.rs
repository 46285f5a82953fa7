//! Remembers, in bounded memory, a lower bound on the swaps that clear each Match-3 position that
//! was searched. It stores whole positions, so a hash collision cannot give a wrong answer.

use super::grid::Grid;

/// A position may be in any slot of one bucket of this many.
const BUCKET_SLOTS: usize = 4;

/// A position's cells, packed into words.
pub type Key = Vec<u64>;

/// What is known of a position. A slot with no tiles is free.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub tiles: u16,
    /// Clearing it takes at least this many swaps.
    pub at_least: u16,
}

pub struct TranspositionTable {
    cell_bits: u32,
    key_words: usize,
    max_bytes: usize,
    keys: Vec<u64>,
    entries: Vec<Entry>,
    used: usize,
}

impl TranspositionTable {
    /// An empty table for the positions that follow from `start`.
    pub fn new(start: &Grid, max_bytes: usize) -> Self {
        let cell_bits = start.cells.iter().max().map_or(1, |highest| highest.ilog2() + 1);
        let key_words = (start.width * start.height).div_ceil((u64::BITS / cell_bits) as usize);
        let (keys, entries) =
            (vec![0; BUCKET_SLOTS * key_words], vec![Entry::default(); BUCKET_SLOTS]);
        Self { cell_bits, key_words, max_bytes, keys, entries, used: 0 }
    }

    pub fn key(&self, grid: &Grid) -> Key {
        let (mut key, mut word, mut bits) = (Vec::with_capacity(self.key_words), 0, 0);
        for column in grid.columns() {
            for &cell in column {
                if bits + self.cell_bits > u64::BITS {
                    key.push(word);
                    (word, bits) = (0, 0);
                }
                word |= u64::from(cell) << bits;
                bits += self.cell_bits;
            }
        }
        key.push(word);
        key
    }

    pub fn get(&self, key: &[u64]) -> Option<Entry> {
        self.slot_of(key).map(|slot| self.entries[slot])
    }

    /// A full bucket forgets its position with the fewest tiles, the quickest to search again.
    pub fn insert(&mut self, key: &[u64], entry: Entry) {
        let bytes = size_of_val(&self.keys[..]) + size_of_val(&self.entries[..]);
        if 2 * self.used > self.entries.len() && 2 * bytes <= self.max_bytes {
            self.grow();
        }
        let cheapest = || self.bucket(key).min_by_key(|&slot| self.entries[slot].tiles);
        let slot = self.slot_of(key).or_else(cheapest).expect("a bucket has slots");
        self.used += usize::from(self.entries[slot].tiles == 0);
        self.entries[slot] = entry;
        self.keys[slot * self.key_words..][..self.key_words].copy_from_slice(key);
    }

    fn grow(&mut self) {
        let slots = 2 * self.entries.len();
        let keys = std::mem::replace(&mut self.keys, vec![0; slots * self.key_words]);
        let entries = std::mem::replace(&mut self.entries, vec![Entry::default(); slots]);
        self.used = 0;
        for (key, entry) in keys.chunks(self.key_words).zip(entries) {
            if entry.tiles > 0 {
                self.insert(key, entry);
            }
        }
    }

    fn slot_of(&self, key: &[u64]) -> Option<usize> {
        self.bucket(key).find(|&slot| {
            self.entries[slot].tiles > 0
                && self.keys[slot * self.key_words..][..self.key_words] == *key
        })
    }

    /// Fibonacci hashing, with each product's high half folded into its low half.
    fn bucket(&self, key: &[u64]) -> std::ops::Range<usize> {
        let mix = |hash: u64, word: &u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product >> 64) as u64 ^ product as u64
        };
        let buckets = self.entries.len() / BUCKET_SLOTS;
        let first = (key.iter().fold(0, mix) as usize & (buckets - 1)) * BUCKET_SLOTS;
        first..first + BUCKET_SLOTS
    }
}
