//! The work of one tile: two ways to find the light solutions among some pairs of words.

use gridlight_gf2::{Bits, WordMap, xor_triples};

use super::{
    classes::{Class, Classes},
    coset::{Candidate, Coset},
    lift::Lift,
    linear::Linear,
    lists::Word,
};

/// The sieve compares up to this many bits of two words' keys, and skips the pairs that differ.
const SIEVED_KEY_BITS: usize = 2;

/// Looks for the least solution whose word a is a first, and whose word b is a second.
pub(super) struct Meeting<'a> {
    pub solutions: &'a Coset,
    pub classes: &'a Classes,
    pub lift: &'a Lift,
    pub firsts: &'a [Word],
    pub seconds: &'a [Word],
    /// The third class and the fourth.
    pub others: [&'a Class; 2],
    pub is_cyclic: bool,
    /// The most excess that is of interest.
    pub cutoff: i64,
    pub best: Option<Candidate>,
}

/// What a word contributes to the solutions that spell it: see [`Lift`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Half {
    key: u128,
    excess: i64,
    part: u128,
}

impl Meeting<'_> {
    /// Counts the presses of every pair on the third class.
    pub fn weigh(&mut self) {
        let third = self.others[0];
        let mut firsts = self.first_halves();
        firsts.sort_unstable();
        let spelled = firsts.iter().map(|first| third.words.solution(third.index.at(first.part)));
        let spelled: Vec<u64> = spelled.flat_map(Bits::into_words).collect();
        let keys = self.second_map(|key, _| key);
        let terms = self.second_map(|_, part| third.index.slope.at(part));

        let (mut change, mut distances) = (third.words.base.clone(), Vec::new());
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
            change.distances_to(&spelled[start * change.words().len()..], &mut distances);
            for (&first, &count) in firsts[start..].iter().zip(&distances) {
                let c = 2 * i64::from(count) - change.len() as i64;
                // The fourth excess is at least b, or in a cyclic join the mean of b and c.
                let twice_d = if self.is_cyclic { b + c } else { 2 * b };
                if 2 * (first.excess + b + c) + twice_d <= 2 * self.cutoff {
                    self.consider(first, self.second_half(second));
                }
            }
        }
    }

    /// Weighs only the pairs that spell one of the words of these leaders on one of the other classes.
    pub fn sieve(&mut self, class: &Class, leaders: &[Word]) {
        // The index on that class is a sum of one term from each word. Below it go some bits of the
        // keys, which must add up to zero.
        let key_bits = self.lift.key_bits.min(SIEVED_KEY_BITS);
        let term = |key: u128, index: u128| (index << key_bits) | (key % (1 << key_bits));
        let terms = self.second_map(|key, part| term(key, class.index.slope.at(part)));
        let firsts = self.first_halves();
        let first_term = |first: &Half| term(first.key, class.index.at(first.part)) as u64;
        let first_terms = Vec::from_iter(firsts.iter().map(first_term));
        let second_terms = Vec::from_iter(self.seconds.iter().map(|word| terms.image(word.index)));
        let sums = class.images(leaders, |word| word.index << key_bits);
        xor_triples(&first_terms, &second_terms, &sums, |i, j| {
            let (first, second) = (firsts[i], self.second_half(self.seconds[j]));
            if first.key == second.key && first.excess <= second.excess {
                self.consider(first, second);
            }
        });
    }

    /// Insisting on the order of the words makes the outcome the same however much `cutoff` prunes.
    fn consider(&mut self, first: Half, second: Half) {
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

    /// Each first word, with each choice of the bits that a pair leaves undecided.
    fn first_halves(&self) -> Vec<Half> {
        let leftover = &self.lift.leftover;
        let halves = |word: &Word| {
            let ((key, part), excess) = (self.lift.first(word.index), word.excess.into());
            (0..1 << leftover.0.len()).map(move |choice| Half {
                key,
                excess,
                part: part ^ leftover.at(choice),
            })
        };
        self.firsts.iter().flat_map(halves).collect()
    }

    /// A linear function of a second word's key and part, as a map from its index.
    fn second_map(&self, function: impl Fn(u128, u128) -> u128) -> WordMap {
        let halves = (0..self.lift.second_rank).map(|bit| self.lift.second(1 << bit));
        Linear(halves.map(|(key, part)| function(key, part)).collect()).tabulated()
    }

    fn second_half(&self, word: Word) -> Half {
        let (key, part) = self.lift.second(word.index);
        Half { key, excess: word.excess.into(), part }
    }
}
