//! The way back from the words on two classes to the solutions that spell them both.

use gridlight_gf2::set_bits;

use super::{
    classes::Class,
    coset::Coset,
    linear::{Echelon, Linear},
};

/// A pair of classes that leaves more bits than this undecided cannot be joined.
const MAX_LEFTOVER_BITS: usize = 10;

/// Each word maps to a *key* and a part of the index. The words go together if their keys are equal,
/// and then the solutions are the sum of the two parts, plus any sum of the `leftover` indices.
pub(super) struct Lift {
    first_rank: usize,
    pub second_rank: usize,
    origin: u128,
    keys: Linear,
    parts: Linear,
    pub leftover: Linear,
    pub key_bits: usize,
}

impl Lift {
    /// The two classes' dimensions must add up to at most 128.
    pub fn new(solutions: &Coset, first: &Class, second: &Class) -> Self {
        let both = solutions.reading(first.pivots.iter().chain(&second.pivots).copied());
        // Elimination from the lowest bit up, so that only the second word's bits are left as keys.
        let mut echelon = Echelon::default();
        let rows = both.slope.0.iter().enumerate();
        let leftover =
            rows.filter_map(|(bit, &words)| echelon.insert(words, 1 << bit).err()).collect();
        let rank = first.pivots.len() + second.pivots.len();
        let (keys, parts): (Vec<_>, _) = (0..rank).map(|bit| echelon.reduce(1 << bit)).unzip();
        // The bits that keys use move to the lowest places.
        let used = keys.iter().fold(0, |used, key| used | key);
        let packed = |key: u128| set_bits(used).fold(0, |packed, bit| packed << 1 | key >> bit & 1);
        Self {
            first_rank: first.pivots.len(),
            second_rank: second.pivots.len(),
            origin: both.origin,
            keys: Linear(keys.into_iter().map(packed).collect()),
            parts: Linear(parts),
            leftover: Linear(leftover),
            key_bits: rank - echelon.rank(),
        }
    }

    /// Whether a pair of words leaves few enough solutions to try them all.
    pub fn is_narrow(&self) -> bool {
        self.leftover.0.len() <= MAX_LEFTOVER_BITS
    }

    /// The key and the part of a word of the first class. The part alone spells that word.
    pub fn first(&self, index: u64) -> (u128, u128) {
        self.key_and_part(u128::from(index) ^ self.origin)
    }

    pub fn second(&self, index: u64) -> (u128, u128) {
        self.key_and_part(u128::from(index) << self.first_rank)
    }

    fn key_and_part(&self, words: u128) -> (u128, u128) {
        (self.keys.at(words), self.parts.at(words))
    }
}
