//! Allocates the *slots* of [`Forms`](super::forms::Forms): the columns of its matrix, each of
//! which holds the coefficients of one open unknown, a *symbol*.
//!
//! A slot is *live* until its symbol is eliminated, and is then free for another. Live slots are
//! kept in order of age, because the newest symbol is the cheapest to eliminate.

use std::ops::Range;

use gridlight_gf2::Bits;

/// The live slots are indexed in this many groups.
const GROUPS: usize = 32;

pub(super) struct Slots {
    /// From the oldest symbol to the newest.
    live: Vec<usize>,
    /// The lowest is last, so that the newer of two symbols tends to have the higher slot.
    free: Vec<usize>,
    /// A bit for each slot in each group of `live`, as of the last call of [`index`](Self::index).
    groups: Vec<Bits>,
}

impl Slots {
    pub fn new(live: Range<usize>, free: Range<usize>) -> Self {
        Self { live: live.collect(), free: free.rev().collect(), groups: Vec::new() }
    }

    pub fn live(&self) -> &[usize] {
        &self.live
    }

    /// The first `count` live slots, or all if there are fewer.
    pub fn oldest(&self, count: usize) -> &[usize] {
        &self.live[..count.min(self.live.len())]
    }

    pub fn free_count(&self) -> usize {
        self.free.len()
    }

    /// The slot for a new symbol. One must be free.
    pub fn take(&mut self) -> usize {
        let slot = self.free.pop().expect("a free slot");
        self.live.push(slot);
        slot
    }

    /// Adds free slots above all others.
    pub fn extend(&mut self, slots: Range<usize>) {
        self.free.splice(..0, slots.rev());
    }

    /// Frees the live slots that `is_done` names.
    pub fn release(&mut self, mut is_done: impl FnMut(usize) -> bool) {
        self.free.extend(self.live.extract_if(.., |slot| is_done(*slot)));
        self.free.sort_by(|a, b| b.cmp(a));
    }

    /// Prepares for [`newest_first`](Self::newest_first), until the slots change.
    pub fn index(&mut self, columns: usize) {
        let bits = |group: &[usize]| {
            let mut bits = Bits::zeros(columns);
            group.iter().for_each(|&slot| bits.toggle(slot));
            bits
        };
        self.groups = self.live.chunks(self.group_len()).map(bits).collect();
    }

    /// The live slots that are set in `wanted`. None of them may be newer than the first `count`.
    pub fn newest_first(&self, wanted: &Bits, count: usize) -> impl Iterator<Item = usize> {
        let has_wanted = |group: &Bits| {
            group.words().iter().zip(wanted.words()).fold(0, |any, (a, b)| any | a & b) != 0
        };
        let groups = self.oldest(count).chunks(self.group_len());
        let groups = groups.zip(&self.groups).rev().filter(move |(_, bits)| has_wanted(bits));
        groups.flat_map(|(slots, _)| slots.iter().rev().copied()).filter(|&slot| wanted.get(slot))
    }

    fn group_len(&self) -> usize {
        self.live.len().div_ceil(GROUPS).max(64)
    }
}
