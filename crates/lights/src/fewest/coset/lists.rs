//! Lists the members of a [`Coset`] that have the fewest presses, by weighing every member with the
//! Walsh–Hadamard transform.
//!
//! Of the members that are mirror images of one another, only one is listed: their
//! *representative*, which [`Orbits`] chooses. The work is cut into *units*, which can be done and
//! merged in any order.

use gridlight_gf2::Walsh;
use serde::{Deserialize, Serialize};

use super::{
    Coset,
    orbits::{Orbits, Slabs},
};

/// A unit weighs about this many codewords.
const UNIT_CODEWORDS: u64 = 1 << 25;

/// A unit reports at most `UNIT_SHARES` times its even share of a list, but may always report
/// `UNIT_ALLOWANCE` codewords. That keeps its result small even before any cutoff is known.
const UNIT_SHARES: usize = 16;
const UNIT_ALLOWANCE: usize = 256;

/// A member of a coset. Its *excess* is the number of its pressed cells minus the number of its
/// other cells. Unlike a count of presses, that can be compared between cosets of different
/// lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[repr(C, packed(4))] // A list can have a hundred million.
pub(crate) struct Codeword {
    pub excess: i32,
    /// On a list, this is the codeword's number in its [`Orbits`].
    pub index: u64,
}

/// The representatives of the lightest codewords of a coset, in order.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct List {
    pub codewords: Vec<Codeword>,
    /// Every representative that is not on the list has at least this excess.
    pub unlisted_excess: i64,
}

impl List {
    /// No representative from this place on, listed or not, has less excess.
    pub fn excess_at(&self, place: usize) -> i64 {
        self.codewords.get(place).map_or(self.unlisted_excess, |codeword| codeword.excess.into())
    }
}

/// The phase that makes a list for each of some cosets.
pub(crate) struct Listing {
    parts: Vec<Part>,
}

/// The listing of one coset.
struct Part {
    walsh: Walsh,
    slabs: Slabs,
    unit_blocks: u64,
    /// The most excess that a listed codeword may have.
    ceiling: i32,
    found: Shortlist,
}

impl Part {
    fn units(&self) -> u64 {
        self.walsh.block_count().div_ceil(self.unit_blocks)
    }

    /// The most codewords that a unit reports.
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

    /// Lists each coset's representatives up to the excess given with it, but at most the `longest`
    /// lightest.
    pub fn new<'a>(
        cosets: impl IntoIterator<Item = (&'a Coset, &'a Orbits, i32)>,
        longest: usize,
    ) -> Self {
        let part = |(coset, orbits, ceiling): (&Coset, &Orbits, i32)| {
            let walsh = coset.walsh(&orbits.basis);
            let slabs = orbits.slabs(walsh.block_len().ilog2());
            let unit_blocks = (UNIT_CODEWORDS * slabs.order()).div_ceil(walsh.block_len());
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

    /// The most excess with which a codeword of this unit can still get on its list.
    pub fn cutoff(&self, unit: u64) -> i64 {
        let part = &self.parts[self.locate(unit).0];
        part.found.last.map_or(part.ceiling, |last| last.excess).into()
    }

    /// Weighs the codewords of one unit, and returns the lightest of those with an excess up to
    /// `cutoff`.
    pub fn work(&self, unit: u64, cutoff: i64) -> Vec<Codeword> {
        let (part, unit) = self.locate(unit);
        let part @ Part { walsh, slabs, .. } = &self.parts[part];
        let start = unit * part.unit_blocks;
        let end = walsh.block_count().min(start + part.unit_blocks);
        let slab_blocks = 1 << (slabs.bits - walsh.block_len().ilog2());
        let (mut found, mut floor) =
            (Shortlist::new(part.quota()), (cutoff as i32).saturating_neg());
        for slab in start / slab_blocks..end.div_ceil(slab_blocks) {
            let blocks = start.max(slab * slab_blocks)..end.min((slab + 1) * slab_blocks);
            let Some(has_representative) = slabs.representatives(blocks.start * walsh.block_len())
            else {
                continue;
            };
            walsh.scan_where(blocks, &has_representative, floor, |index, value| {
                if has_representative(index, 0) {
                    found.offer(Codeword { excess: -value, index });
                    // Indices rise, so a later codeword must be strictly lighter to displace one.
                    floor = found.last.map_or(floor, |last| 1 - last.excess);
                }
                floor
            });
        }
        found.trim();
        found.codewords
    }

    /// Whether these could be the codewords of that unit.
    pub fn admits(&self, unit: u64, codewords: &[Codeword]) -> bool {
        let (part, unit) = self.locate(unit);
        let part = &self.parts[part];
        let mut blocks = codewords.iter().map(|codeword| codeword.index / part.walsh.block_len());
        blocks.all(|block| block / part.unit_blocks == unit && block < part.walsh.block_count())
    }

    /// Takes in what [`work`](Self::work) returned for a unit.
    pub fn merge(&mut self, unit: u64, codewords: Vec<Codeword>) {
        let part = self.locate(unit).0;
        let part = &mut self.parts[part];
        // A unit that filled its quota may have left out anything after its last codeword.
        if codewords.len() >= part.quota() {
            part.found.end_at(*codewords.iter().max().expect("a quota of at least one"));
        }
        codewords.into_iter().for_each(|codeword| part.found.offer(codeword));
    }

    pub fn into_lists(self) -> Vec<List> {
        let list = |Part { mut found, ceiling, .. }| {
            found.trim();
            found.codewords.sort_unstable();
            let unlisted_excess =
                found.last.map_or(i64::from(ceiling) + 1, |last| last.excess.into());
            List { codewords: found.codewords, unlisted_excess }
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

/// Keeps the `longest` least of the codewords that it is offered, in no order. Until it is trimmed,
/// it holds some others too.
struct Shortlist {
    codewords: Vec<Codeword>,
    longest: usize,
    /// No codeword after this one is wanted.
    last: Option<Codeword>,
}

impl Shortlist {
    fn new(longest: usize) -> Self {
        Self { codewords: Vec::new(), longest, last: None }
    }

    fn offer(&mut self, codeword: Codeword) {
        if self.last.is_none_or(|last| codeword <= last) {
            self.codewords.push(codeword);
            if self.codewords.len() > self.longest + self.longest / 2 {
                self.trim();
            }
        }
    }

    fn end_at(&mut self, codeword: Codeword) {
        self.last = Some(self.last.map_or(codeword, |last| last.min(codeword)));
    }

    fn trim(&mut self) {
        if self.codewords.len() >= self.longest {
            let last = *self.codewords.select_nth_unstable(self.longest - 1).1;
            self.end_at(last);
        }
        self.codewords.retain(|&codeword| self.last.is_none_or(|last| codeword <= last));
    }
}
