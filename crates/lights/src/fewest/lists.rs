//! The lightest words of some cosets, found by weighing every one with the transform.

use gridlight_gf2::Walsh;
use serde::{Deserialize, Serialize};

use super::{
    coset::Coset,
    orbits::{Orbits, Slabs},
};

/// A unit weighs about this many words.
const UNIT_WORDS: u64 = 1 << 25;

/// A unit reports at most this many times its share of a list, or else this many words. So findings
/// stay small even when no unit has a cutoff yet.
const UNIT_SHARES: usize = 16;
const UNIT_ALLOWANCE: usize = 256;

/// A member of a coset. Its *excess* is its pressed cells less its other cells, so that the
/// excesses of cosets of different lengths can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[repr(C, packed(4))] // A list can have a hundred million.
pub(super) struct Word {
    pub excess: i32,
    /// On a list, this is the word's number in its [`Orbits`].
    pub index: u64,
}

/// The leaders of the lightest words of a coset, in order.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct List {
    pub words: Vec<Word>,
    /// No other leader has less excess than this.
    pub beyond: i64,
}

impl List {
    /// No leader from this place on, listed or not, has less excess.
    pub fn excess_at(&self, place: usize) -> i64 {
        self.words.get(place).map_or(self.beyond, |word| word.excess.into())
    }
}

/// The phase that makes a list for each of some cosets.
pub(super) struct Listing {
    parts: Vec<Part>,
}

struct Part {
    walsh: Walsh,
    slabs: Slabs,
    unit_blocks: u64,
    ceiling: i32,
    found: Shortlist,
}

impl Part {
    fn units(&self) -> u64 {
        self.walsh.block_count().div_ceil(self.unit_blocks)
    }

    /// The most words that a unit reports.
    fn quota(&self) -> usize {
        let share = (UNIT_SHARES * self.found.longest) as u64 / self.units();
        (share as usize).max(UNIT_ALLOWANCE).min(self.found.longest)
    }
}

impl Listing {
    /// The steps that it takes to list one coset, at most.
    pub fn cost(coset: &Coset) -> f64 {
        match coset.dimension() {
            dimension @ ..=64 => (dimension as f64).exp2() + 64.0 * coset.base.len() as f64,
            _ => f64::INFINITY,
        }
    }

    /// Lists each coset's leaders up to the excess given with it, but at most the `longest` lightest.
    pub fn new<'a>(
        cosets: impl IntoIterator<Item = (&'a Coset, &'a Orbits, i32)>,
        longest: usize,
    ) -> Self {
        let part = |(coset, orbits, ceiling): (&Coset, &Orbits, i32)| {
            let walsh = coset.walsh(&orbits.basis);
            let slabs = orbits.slabs(walsh.block_len().ilog2());
            let unit_blocks = (UNIT_WORDS * slabs.order()).div_ceil(walsh.block_len());
            Part { walsh, slabs, unit_blocks, ceiling, found: Shortlist::new(longest) }
        };
        Self { parts: cosets.into_iter().map(part).collect() }
    }

    /// Makes each unit so many times as long.
    pub fn with_longer_units(mut self, factor: u64) -> Self {
        self.parts.iter_mut().for_each(|part| part.unit_blocks *= factor);
        self
    }

    #[cfg(test)]
    pub fn in_units_of(mut self, blocks: u64) -> Self {
        self.parts.iter_mut().for_each(|part| part.unit_blocks = blocks);
        self
    }

    pub fn units(&self) -> u64 {
        self.parts.iter().map(Part::units).sum()
    }

    /// The most excess with which a word of this unit can still get on its list.
    pub fn cutoff(&self, unit: u64) -> i64 {
        let part = &self.parts[self.locate(unit).0];
        part.found.last.map_or(part.ceiling, |last| last.excess).into()
    }

    pub fn work(&self, unit: u64, cutoff: i64) -> Vec<Word> {
        let (part, unit) = self.locate(unit);
        let part @ Part { walsh, slabs, .. } = &self.parts[part];
        let start = unit * part.unit_blocks;
        let end = walsh.block_count().min(start + part.unit_blocks);
        let slab_blocks = 1 << (slabs.bits - walsh.block_len().ilog2());
        let (mut found, mut floor) =
            (Shortlist::new(part.quota()), (cutoff as i32).saturating_neg());
        for slab in start / slab_blocks..end.div_ceil(slab_blocks) {
            let blocks = start.max(slab * slab_blocks)..end.min((slab + 1) * slab_blocks);
            let Some(has_leader) = slabs.leaders(blocks.start * walsh.block_len()) else {
                continue;
            };
            walsh.scan_where(blocks, &has_leader, floor, |index, value| {
                if has_leader(index, 0) {
                    found.offer(Word { excess: -value, index });
                    // Indices rise, so a later word must be strictly lighter to displace one.
                    floor = found.last.map_or(floor, |last| 1 - last.excess);
                }
                floor
            });
        }
        found.trim();
        found.words
    }

    /// Whether these could be the words of that unit.
    pub fn admits(&self, unit: u64, words: &[Word]) -> bool {
        let (part, unit) = self.locate(unit);
        let part = &self.parts[part];
        let mut blocks = words.iter().map(|word| word.index / part.walsh.block_len());
        blocks.all(|block| block / part.unit_blocks == unit && block < part.walsh.block_count())
    }

    pub fn merge(&mut self, unit: u64, words: Vec<Word>) {
        let part = self.locate(unit).0;
        let part = &mut self.parts[part];
        // A unit that filled its quota may have left out anything after its last word.
        if words.len() >= part.quota() {
            part.found.end_at(*words.iter().max().expect("a quota of at least one"));
        }
        words.into_iter().for_each(|word| part.found.offer(word));
    }

    pub fn into_lists(self) -> Vec<List> {
        let list = |Part { mut found, ceiling, .. }| {
            found.trim();
            found.words.sort_unstable();
            let beyond = found.last.map_or(i64::from(ceiling) + 1, |last| last.excess.into());
            List { words: found.words, beyond }
        };
        self.parts.into_iter().map(list).collect()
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

/// The least of the words on offer, in no order. It holds some others too until it is trimmed.
struct Shortlist {
    words: Vec<Word>,
    longest: usize,
    /// No word after this one is wanted.
    last: Option<Word>,
}

impl Shortlist {
    fn new(longest: usize) -> Self {
        Self { words: Vec::new(), longest, last: None }
    }

    fn offer(&mut self, word: Word) {
        if self.last.is_none_or(|last| word <= last) {
            self.words.push(word);
            if self.words.len() > self.longest + self.longest / 2 {
                self.trim();
            }
        }
    }

    fn end_at(&mut self, word: Word) {
        self.last = Some(self.last.map_or(word, |last| last.min(word)));
    }

    fn trim(&mut self) {
        if self.words.len() >= self.longest {
            let last = *self.words.select_nth_unstable(self.longest - 1).1;
            self.end_at(last);
        }
        self.words.retain(|&word| self.last.is_none_or(|last| word <= last));
    }
}
