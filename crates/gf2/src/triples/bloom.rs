//! The AVX-512 version of [`xor_triples`](super::xor_triples), which finds each *first* and
//! *second* word whose XOR is among some *sums*.
//!
//! All three lists are sorted into buckets by their low bits. Each bucket of sums becomes a Bloom
//! filter, against which a first word is tested with 64 second words at once. The few *candidates*
//! that pass are then checked exactly.

use std::ops::Range;

use super::{Buckets, hash};
use crate::cpu::{
    avx512::Avx512,
    bloom::{Broadcast, Filter, Fingerprints, LANES},
};

/// A filter takes at most this many sums, on average.
const MOST_SUMS: usize = 450;

/// With fewer second words in a bucket than this, it is quicker to test them one by one.
const FEWEST_SECONDS: usize = 10;

/// The first words are taken this many at a time, in the order of their buckets, and tested against
/// all filters. The second words that they need for one filter are then still cached for the next.
const FIRSTS_AT_ONCE: usize = 256;

/// What passes a filter is next tested against a bitmap of hashes, of 2 to this power bits.
const HASH_BITS: u32 = 13;

/// The number of low bits to sort words by, unless that leaves too few second words in a bucket.
pub(super) fn bucket_bits(seconds: &[u64], sums: &[u64]) -> Option<u32> {
    // Low bits that no sum has do not spread them.
    let unused = sums.iter().fold(0, |used, sum| used | sum).trailing_zeros();
    let bits = unused + sums.len().div_ceil(MOST_SUMS).next_power_of_two().ilog2();
    (seconds.len().checked_shr(bits)? >= FEWEST_SECONDS).then_some(bits)
}

/// The sums of one bucket.
struct Sums<'a> {
    bucket: usize,
    filter: Filter,
    hashes: [u64; 1 << HASH_BITS >> 6],
    words: &'a [u64],
}

impl<'a> Sums<'a> {
    fn new(bucket: usize, words: &'a [u64], bits: u32) -> Self {
        let mut hashes = [0; _];
        for hash in words.iter().map(|&word| hash(word, HASH_BITS)) {
            hashes[hash as usize / 64] |= 1 << (hash % 64);
        }
        Self { bucket, filter: Filter::of(words.iter().map(|word| word >> bits)), hashes, words }
    }

    #[inline(always)]
    fn contains(&self, word: u64) -> bool {
        let hash = hash(word, HASH_BITS);
        self.hashes[hash as usize / 64] >> (hash % 64) & 1 == 1
            && self.words.iter().fold(false, |is_found, &sum| is_found | (sum == word))
    }
}

/// The second words in vectors. Vector i begins bucket i, and later ones hold what did not fit.
struct Vectors {
    fingerprints: Vec<Fingerprints>,
    /// Where the words of each vector lie among the items of their [`Buckets`].
    starts: Vec<usize>,
    /// For each bucket, its later vectors.
    overflows: Vec<Range<u32>>,
}

impl Vectors {
    fn new(seconds: &Buckets<(usize, u64)>, bits: u32) -> Self {
        let mut runs = Vec::from_iter((0..1 << bits).map(|bucket| seconds.range(bucket)));
        let mut overflows = Vec::new();
        for bucket in 0..1 << bits {
            let (run, first) = (runs[bucket].clone(), runs.len() as u32);
            runs.extend(run.clone().step_by(LANES).skip(1).map(|start| start..run.end));
            overflows.push(first..runs.len() as u32);
        }
        let fingerprints = |run: &Range<usize>| {
            Fingerprints::of(
                seconds.items[run.clone()].iter().take(LANES).map(|(_, word)| word >> bits),
            )
        };
        let starts = runs.iter().map(|run| run.start).collect();
        Self { fingerprints: runs.iter().map(fingerprints).collect(), starts, overflows }
    }
}

pub(super) fn xor_triples(
    cpu: Avx512,
    [firsts, seconds, sums]: [&[u64]; 3],
    bits: u32,
    visit: &mut dyn FnMut(usize, usize),
) {
    let firsts = Buckets::new(firsts, bits, |place, word| (place, word));
    let seconds = Buckets::new(seconds, bits, |place, word| (place, word));
    let vectors = Vectors::new(&seconds, bits);
    let sums = Buckets::new(sums, bits, |_, word| word);
    let buckets = (0..1 << bits).map(|bucket| (bucket, &sums.items[sums.range(bucket as u64)]));
    let buckets = buckets.filter(|(_, words)| !words.is_empty());
    let buckets = Vec::from_iter(buckets.map(|(bucket, words)| Sums::new(bucket, words, bits)));

    // Each is a first word, a vector, and the lanes of it that passed the filter.
    let most_vectors = 1 + vectors.overflows.iter().map(|range| range.len()).max().unwrap_or(0);
    let mut candidates = vec![(0, 0, 0); FIRSTS_AT_ONCE * most_vectors];
    for firsts in firsts.items.chunks(FIRSTS_AT_ONCE) {
        let broadcast =
            |&(_, word): &(usize, u64)| (word as usize & sums.mask, Broadcast::of(word >> bits));
        let broadcasts = Vec::from_iter(firsts.iter().map(broadcast));
        cpu.run(
            #[inline(always)]
            || {
                for sums in &buckets {
                    let len = find_candidates(cpu, sums, &broadcasts, &vectors, &mut candidates);
                    for &(first, vector, mut lanes) in &candidates[..len] {
                        let (first, first_word) = firsts[first as usize];
                        while lanes != 0 {
                            let entry =
                                vectors.starts[vector as usize] + lanes.trailing_zeros() as usize;
                            let (second, second_word) = seconds.items[entry];
                            if sums.contains(first_word ^ second_word) {
                                visit(first, second);
                            }
                            lanes &= lanes - 1;
                        }
                    }
                }
            },
        );
    }
}

/// Writes the candidates that pass one filter, and returns how many there are.
#[inline(always)]
fn find_candidates(
    cpu: Avx512,
    sums: &Sums,
    broadcasts: &[(usize, Broadcast)],
    Vectors { fingerprints, overflows, .. }: &Vectors,
    candidates: &mut [(u32, u32, u64)],
) -> usize {
    let (filter, sums_bucket, fingerprints, overflows, mut len) =
        (sums.filter, sums.bucket, &fingerprints[..], &overflows[..], 0);
    for (first, (bucket, broadcast)) in (0..).zip(broadcasts) {
        let bucket = bucket ^ sums_bucket;
        let (mut vector, mut later) = (bucket as u32, overflows[bucket].clone());
        loop {
            let lanes = cpu.look_up(&filter, &fingerprints[vector as usize], broadcast);
            // An empty entry is overwritten by the next, which spares an unpredictable branch.
            candidates[len] = (first, vector, lanes);
            len += usize::from(lanes != 0);
            let Some(next) = later.next() else { break };
            vector = next;
        }
    }
    len
}
