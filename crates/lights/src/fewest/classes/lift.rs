//! Recovers whole solutions from their codewords on two parity classes, that is, from their presses
//! on those cells alone.
//!
//! A solution's index determines the indices of both codewords by an affine map. This inverts that
//! map by Gaussian elimination.

use gridlight_gf2::set_bits;

use super::Class;
use crate::fewest::coset::{
    Coset,
    linear::{Echelon, LinearMap},
};

/// A pair of classes that leaves more bits than this undecided cannot be joined.
const MAX_LEFTOVER_BITS: usize = 10;

/// Maps each codeword to a *key* and to a *part* of a solution's index. Two codewords belong to a
/// common solution if their keys are equal. The indices of those solutions are then the XOR of the
/// two parts, plus any sum of the `leftover` indices.
pub(crate) struct Lift {
    first_rank: usize,
    pub second_rank: usize,
    constant: u128,
    keys: LinearMap,
    parts: LinearMap,
    pub leftover: LinearMap,
    pub key_bits: usize,
}

impl Lift {
    /// The two classes' dimensions must add up to at most 128.
    pub fn new(solutions: &Coset, first: &Class, second: &Class) -> Self {
        let both = solutions.presses_at(first.pivots.iter().chain(&second.pivots).copied());
        // Elimination from the lowest bit up, so that only the second codeword's bits are left as
        // keys.
        let mut echelon = Echelon::default();
        let rows = both.linear.0.iter().enumerate();
        let leftover = rows
            .filter_map(|(bit, &codewords)| echelon.insert(codewords, 1 << bit).err())
            .collect();
        let rank = first.pivots.len() + second.pivots.len();
        let (keys, parts): (Vec<_>, _) = (0..rank).map(|bit| echelon.reduce(1 << bit)).unzip();
        // The bits that keys use move to the lowest places.
        let used = keys.iter().fold(0, |used, key| used | key);
        let packed = |key: u128| set_bits(used).fold(0, |packed, bit| packed << 1 | key >> bit & 1);
        Self {
            first_rank: first.pivots.len(),
            second_rank: second.pivots.len(),
            constant: both.constant,
            keys: LinearMap(keys.into_iter().map(packed).collect()),
            parts: LinearMap(parts),
            leftover: LinearMap(leftover),
            key_bits: rank - echelon.rank(),
        }
    }

    /// Whether a pair of codewords leaves few enough solutions to try them all.
    pub fn is_narrow(&self) -> bool {
        self.leftover.0.len() <= MAX_LEFTOVER_BITS
    }

    /// The key and the part of a codeword of the first class. The solution whose index is that part
    /// has this codeword.
    pub fn first(&self, index: u64) -> (u128, u128) {
        self.key_and_part(u128::from(index) ^ self.constant)
    }

    pub fn second(&self, index: u64) -> (u128, u128) {
        self.key_and_part(u128::from(index) << self.first_rank)
    }

    fn key_and_part(&self, codewords: u128) -> (u128, u128) {
        (self.keys.at(codewords), self.parts.at(codewords))
    }
}
