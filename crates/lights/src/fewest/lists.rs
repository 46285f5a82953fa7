//! The lightest words of some cosets, found by weighing every one with the transform.

use std::collections::BinaryHeap;

use gridlight_gf2::Walsh;
use serde::{Deserialize, Serialize};

use super::coset::Coset;

/// A unit weighs at least this many words.
const UNIT_WORDS: u64 = 1 << 25;

/// A member of a coset. Its *excess* is its pressed cells less its other cells, so that the
/// excesses of cosets of different lengths can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Word {
    pub excess: i32,
    pub index: u64,
}

/// The lightest words of a coset, in order.
pub(super) struct List {
    pub words: Vec<Word>,
    /// No other word has less excess than this.
    pub beyond: i64,
}

/// The phase that makes a list for each of some cosets.
pub(super) struct Listing {
    parts: Vec<Part>,
    longest: usize,
}

struct Part {
    walsh: Walsh,
    ceiling: i32,
    words: BinaryHeap<Word>,
}

impl Part {
    fn unit_blocks(&self) -> u64 {
        UNIT_WORDS.div_ceil(self.walsh.block_len())
    }

    fn units(&self) -> u64 {
        self.walsh.block_count().div_ceil(self.unit_blocks())
    }
}

impl Listing {
    /// The steps that it takes to list one coset.
    pub fn cost(coset: &Coset) -> f64 {
        match coset.dimension() {
            dimension @ ..=64 => (dimension as f64).exp2() + 64.0 * coset.base.len() as f64,
            _ => f64::INFINITY,
        }
    }

    /// Lists each coset's words up to the excess given with it, but at most the `longest` lightest.
    pub fn new<'a>(cosets: impl IntoIterator<Item = (&'a Coset, i32)>, longest: usize) -> Self {
        let part = |(coset, ceiling): (&Coset, i32)| Part {
            walsh: coset.walsh(),
            ceiling,
            words: BinaryHeap::new(),
        };
        Self { parts: cosets.into_iter().map(part).collect(), longest }
    }

    pub fn units(&self) -> u64 {
        self.parts.iter().map(Part::units).sum()
    }

    /// The most excess with which a word of this unit can still get on its list.
    pub fn cutoff(&self, unit: u64) -> i64 {
        let part = &self.parts[self.locate(unit).0];
        i64::from(self.cutoff_of(&part.words).unwrap_or(part.ceiling))
    }

    pub fn work(&self, unit: u64, cutoff: i64) -> Vec<Word> {
        let (part, unit) = self.locate(unit);
        let (part, mut words) = (&self.parts[part], BinaryHeap::new());
        let start = unit * part.unit_blocks();
        let blocks = start..part.walsh.block_count().min(start + part.unit_blocks());
        let floor = (cutoff as i32).saturating_neg();
        part.walsh.scan(blocks, floor, |index, value| {
            keep(&mut words, Word { excess: -value, index }, self.longest);
            // Indices rise, so a later word must be strictly lighter to displace one.
            self.cutoff_of(&words).map_or(floor, |excess| 1 - excess)
        });
        words.into_vec()
    }

    /// Whether these could be the words of that unit.
    pub fn admits(&self, unit: u64, words: &[Word]) -> bool {
        let (part, unit) = self.locate(unit);
        let unit_len = self.parts[part].unit_blocks() * self.parts[part].walsh.block_len();
        let blocks = self.parts[part].walsh.block_count();
        let block_len = self.parts[part].walsh.block_len();
        words.iter().all(|word| word.index / unit_len == unit && word.index / block_len < blocks)
    }

    pub fn merge(&mut self, unit: u64, words: Vec<Word>) {
        let part = self.locate(unit).0;
        words.into_iter().for_each(|word| keep(&mut self.parts[part].words, word, self.longest));
    }

    pub fn into_lists(self) -> Vec<List> {
        let list = |part: Part| {
            let words = part.words.into_sorted_vec();
            let beyond = words
                .get(self.longest - 1)
                .map_or(i64::from(part.ceiling) + 1, |last| last.excess.into());
            List { words, beyond }
        };
        self.parts.into_iter().map(list).collect()
    }

    fn cutoff_of(&self, words: &BinaryHeap<Word>) -> Option<i32> {
        words.peek().filter(|_| words.len() == self.longest).map(|heaviest| heaviest.excess)
    }

    /// The part that a unit belongs to, and its number there.
    fn locate(&self, mut unit: u64) -> (usize, u64) {
        let mut part = 0;
        while let Some(later) = unit.checked_sub(self.parts[part].units()) {
            (part, unit) = (part + 1, later);
        }
        (part, unit)
    }
}

fn keep(words: &mut BinaryHeap<Word>, word: Word, longest: usize) {
    if words.len() < longest {
        words.push(word);
    } else if let Some(mut heaviest) = words.peek_mut().filter(|heaviest| word < **heaviest) {
        *heaviest = word;
    }
}
