//! Searches one tile of a [join](super::join): all pairs of some light codewords of one parity
//! class and some of another, for the solution with the fewest presses.
//!
//! The letters a, b, c and d are a solution's excesses (pressed cells minus other cells) on the
//! first, second, third and fourth class.

use gridlight_gf2::{Bits, WordMap, xor_triples};

use super::{Class, Classes, lift::Lift};
use crate::fewest::coset::{Candidate, Coset, linear::LinearMap, lists::Codeword};

/// The sieve compares up to this many bits of two codewords' keys, and skips the pairs that differ.
const SIEVED_KEY_BITS: usize = 2;

/// Looks for the least solution that has one of `firsts` on the first class and one of `seconds` on
/// the second.
pub(crate) struct TileSearch<'a> {
    pub solutions: &'a Coset,
    pub classes: &'a Classes,
    pub lift: &'a Lift,
    pub firsts: &'a [Codeword],
    pub seconds: &'a [Codeword],
    /// The third class and the fourth.
    pub others: [&'a Class; 2],
    pub is_cyclic: bool,
    /// The most excess that is of interest.
    pub cutoff: i64,
    pub best: Option<Candidate>,
}

/// A codeword with its key and its part of a solution's index, as [`Lift`] defines them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lifted {
    key: u128,
    excess: i64,
    part: u128,
}

impl TileSearch<'_> {
    /// Counts the presses of every pair on the third class.
    pub fn weigh(&mut self) {
        let third = self.others[0];
        let mut firsts = self.lifted_firsts();
        firsts.sort_unstable();
        let on_third =
            firsts.iter().map(|first| third.codewords.solution(third.index.at(first.part)));
        let on_third: Vec<u64> = on_third.flat_map(Bits::into_words).collect();
        let keys = self.second_map(|key, _| key);
        let terms = self.second_map(|_, part| third.index.linear.at(part));

        let (mut change, mut distances) = (third.codewords.base.clone(), Vec::new());
        for &second in self.seconds {
            let (key, b) = (u128::from(keys.image(second.index)), i64::from(second.excess));
            let heaviest = b.min(self.cutoff - 3 * b);
            let start = firsts.partition_point(|first| first.key < key);
            let end = firsts.partition_point(|first| (first.key, first.excess) <= (key, heaviest));
            if start == end {
                continue;
            }
            third.patterns().write_sum(terms.image(second.index), &mut change);
            distances.resize(end - start, 0);
            change.distances_to(&on_third[start * change.words().len()..], &mut distances);
            for (&first, &count) in firsts[start..].iter().zip(&distances) {
                let c = 2 * i64::from(count) - change.len() as i64;
                // The fourth excess is at least b, or in a cyclic join the mean of b and c.
                let twice_d = if self.is_cyclic { b + c } else { 2 * b };
                if 2 * (first.excess + b + c) + twice_d <= 2 * self.cutoff {
                    self.consider(first, self.lifted_second(second));
                }
            }
        }
    }

    /// Weighs only the pairs whose codeword on `class`, the third or the fourth, is an image of one
    /// of these representatives.
    pub fn sieve(&mut self, class: &Class, representatives: &[Codeword]) {
        // The index on that class is a sum of one term from each codeword. Below it go some bits of
        // the keys, which must add up to zero.
        let key_bits = self.lift.key_bits.min(SIEVED_KEY_BITS);
        let term = |key: u128, index: u128| (index << key_bits) | (key % (1 << key_bits));
        let terms = self.second_map(|key, part| term(key, class.index.linear.at(part)));
        let firsts = self.lifted_firsts();
        let first_term = |first: &Lifted| term(first.key, class.index.at(first.part)) as u64;
        let first_terms = Vec::from_iter(firsts.iter().map(first_term));
        let second_terms =
            Vec::from_iter(self.seconds.iter().map(|codeword| terms.image(codeword.index)));
        let sums = class.images(representatives, |codeword| codeword.index << key_bits);
        xor_triples(&first_terms, &second_terms, &sums, |i, j| {
            let (first, second) = (firsts[i], self.lifted_second(self.seconds[j]));
            if first.key == second.key && first.excess <= second.excess {
                self.consider(first, second);
            }
        });
    }

    /// Keeps the solution of a pair if it is the best so far. It counts only if its four excesses
    /// are in the order that the join assumes, which makes the outcome independent of how much
    /// `cutoff` prunes.
    fn consider(&mut self, first: Lifted, second: Lifted) {
        let (a, b, index) = (first.excess, second.excess, first.part ^ second.part);
        let [c, d] = self.others.map(|class| class.excess(index));
        let is_in_order = match self.is_cyclic {
            true => a <= c.min(d) && 2 * b <= c + d && b + c <= 2 * d,
            false => b <= c.min(d),
        };
        if is_in_order && a + b + c + d <= self.cutoff {
            self.cutoff = a + b + c + d;
            let found = self.classes.least_image(self.solutions.solution(index));
            self.best = self.best.take().into_iter().chain([found]).min();
        }
    }

    /// Each first codeword, with each choice of the bits that a pair leaves undecided.
    fn lifted_firsts(&self) -> Vec<Lifted> {
        let leftover = &self.lift.leftover;
        let lifted = |codeword: &Codeword| {
            let ((key, part), excess) = (self.lift.first(codeword.index), codeword.excess.into());
            (0..1 << leftover.0.len()).map(move |choice| Lifted {
                key,
                excess,
                part: part ^ leftover.at(choice),
            })
        };
        self.firsts.iter().flat_map(lifted).collect()
    }

    /// A linear function of a second codeword's key and part, as a map from its index.
    fn second_map(&self, function: impl Fn(u128, u128) -> u128) -> WordMap {
        let lifted = (0..self.lift.second_rank).map(|bit| self.lift.second(1 << bit));
        LinearMap(lifted.map(|(key, part)| function(key, part)).collect()).tabulated()
    }

    fn lifted_second(&self, codeword: Codeword) -> Lifted {
        let (key, part) = self.lift.second(codeword.index);
        Lifted { key, excess: codeword.excess.into(), part }
    }
}
