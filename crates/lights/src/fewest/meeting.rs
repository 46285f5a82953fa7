//! The work of one tile: two ways to find the light solutions among some pairs of words.

use gridlight_gf2::{Bits, xor_triples};

use super::{
    classes::{Class, Classes},
    coset::{Candidate, Coset},
    lift::Lift,
    linear::{Linear, set_bits},
    lists::Word,
};

/// Looks for the least solution whose lightest word is a first, and its next lightest a second.
pub(super) struct Meeting<'a> {
    pub solutions: &'a Coset,
    pub classes: &'a Classes,
    pub lift: &'a Lift,
    pub firsts: &'a [Word],
    pub seconds: &'a [Word],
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
    pub fn weigh(&mut self, third: &Class, fourth: &Class) {
        let mut firsts = self.first_halves();
        let mut seconds = Vec::from_iter(self.seconds.iter().map(|&word| self.second_half(word)));
        firsts.sort_unstable();
        seconds.sort_unstable();
        let spelled = firsts.iter().map(|first| third.words.solution(third.index.at(first.part)));
        let spelled: Vec<u64> = spelled.flat_map(Bits::into_words).collect();

        let (third_len, mut distances) = (third.words.base.len(), Vec::new());
        for second @ Half { key, excess: b, part } in seconds {
            let heaviest = b.min(self.cutoff - 3 * b);
            let start = firsts.partition_point(|first| first.key < key);
            let end = firsts.partition_point(|first| (first.key, first.excess) <= (key, heaviest));
            if start == end {
                continue;
            }
            let mut change = Bits::zeros(third_len);
            set_bits(third.index.slope.at(part)).for_each(|row| change ^= &third.words.basis[row]);
            distances.resize(end - start, 0);
            change.distances_to(&spelled[start * change.words().len()..], &mut distances);
            for (first, &count) in firsts[start..].iter().zip(&distances) {
                let c = 2 * i64::from(count) - third_len as i64;
                if first.excess + 2 * b + c <= self.cutoff {
                    self.consider(*first, second, c, fourth);
                }
            }
        }
    }

    /// Weighs only the pairs that spell one of these indices on the third class.
    pub fn sieve(&mut self, third: &Class, indices: &[u64], fourth: &Class) {
        // The index on the third class is a sum of one term from each word.
        let terms = (0..self.lift.second_rank)
            .map(|bit| third.index.slope.at(self.lift.second(1 << bit).1));
        let terms = Linear(terms.collect()).tabulated();
        let firsts = self.first_halves();
        let first_terms =
            Vec::from_iter(firsts.iter().map(|first| third.index.at(first.part) as u64));
        let second_terms = Vec::from_iter(self.seconds.iter().map(|word| terms.image(word.index)));
        xor_triples(&first_terms, &second_terms, indices, |i, j| {
            let (first, second) = (firsts[i], self.second_half(self.seconds[j]));
            if first.key == second.key && first.excess <= second.excess {
                self.consider(first, second, third.excess(first.part ^ second.part), fourth);
            }
        });
    }

    /// Insisting on the order of the words makes the outcome the same however much `cutoff` prunes.
    fn consider(&mut self, first: Half, second: Half, c: i64, fourth: &Class) {
        let (a, b, index) = (first.excess, second.excess, first.part ^ second.part);
        if c < b {
            return;
        }
        let d = fourth.excess(index);
        if d >= b && a + b + c + d <= self.cutoff {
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

    fn second_half(&self, word: Word) -> Half {
        let (key, part) = self.lift.second(word.index);
        Half { key, excess: word.excess.into(), part }
    }
}
