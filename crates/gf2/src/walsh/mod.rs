//! The fast Walsh–Hadamard transform of a sparse table, computed one cache-sized block at a time,
//! to find its high values. The search for the fewest presses uses it to count the presses of all
//! solutions at once.

mod bytes;

use std::ops::Range;

use self::bytes::{ByteWalsh, MAX_BITS, RUN_BITS, Scratch};
use crate::vectorized;

/// Each term enters the table as a ready transform of this many lanes, which spares the levels
/// that would need shuffles within a vector.
const LANES: usize = 16;
const LANE_BITS: u32 = LANES.ilog2();

/// Blocks hold between these powers of two of values: the fewest that outweigh entering the terms.
const BLOCK_BITS: std::ops::RangeInclusive<u32> = 14..=22;

/// A browser would have to download the 8-bit transform, and has no search long enough to gain by it.
const USES_BYTES: bool = !cfg!(target_family = "wasm");

/// An entry of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// Where it is.
    pub place: u64,
    /// What it holds.
    pub weight: i32,
}

/// The function whose value at each index below 2^`dimension` is the sum of the terms' weights,
/// each negated if its place shares an odd number of bits with the index.
///
/// ```
/// use gridlight_gf2::{Term, Walsh};
///
/// let walsh = Walsh::new(vec![Term { place: 1, weight: -2 }, Term { place: 3, weight: 1 }], 2);
/// let mut high = Vec::new();
/// walsh.scan(0..walsh.block_count(), 1, |index, value| {
///     high.push((index, value));
///     1
/// });
/// assert_eq!(high, [(1, 1), (3, 3)]);
/// ```
#[derive(Clone, Debug)]
pub struct Walsh {
    /// Sorted by their bit-reversed places, so that those which agree in their low bits are
    /// adjacent.
    terms: Vec<Term>,
    dimension: u32,
    block_bits: u32,
    fits_16_bits: bool,
}

impl Walsh {
    /// Panics if the dimension is above 64, or the weights' sizes add up to more than `i32::MAX`.
    pub fn new(mut terms: Vec<Term>, dimension: u32) -> Self {
        terms.sort_unstable_by_key(|term| term.place.reverse_bits());
        let total: u64 = terms.iter().map(|term| u64::from(term.weight.unsigned_abs())).sum();
        assert!(dimension <= 64 && total <= i32::MAX as u64);
        let worthwhile = (2 * LANES * terms.len()).next_power_of_two().ilog2();
        let block_bits = worthwhile.clamp(*BLOCK_BITS.start(), *BLOCK_BITS.end()).min(dimension);
        Self { terms, dimension, block_bits, fits_16_bits: total <= i16::MAX as u64 }
    }

    /// The number of blocks, which cover the indices in order.
    pub fn block_count(&self) -> u64 {
        1 << (self.dimension - self.block_bits)
    }

    /// The number of indices in a block.
    pub fn block_len(&self) -> u64 {
        1 << self.block_bits
    }

    /// Calls `visit` in order with each index of these blocks whose value is at least `floor`, and
    /// that value. It returns the floor from there on, which must not be lower.
    pub fn scan(&self, blocks: Range<u64>, floor: i32, visit: impl FnMut(u64, i32) -> i32) {
        self.scan_where(blocks, |_, _| true, floor, visit);
    }

    /// Like [`scan`](Self::scan), but it may skip the 2^`bits` indices from `first` if
    /// `is_wanted(first, bits)` is false.
    pub fn scan_where(
        &self,
        blocks: Range<u64>,
        is_wanted: impl Fn(u64, u32) -> bool,
        floor: i32,
        mut visit: impl FnMut(u64, i32) -> i32,
    ) {
        let mut scan = Scan { is_wanted: &is_wanted, floor, visit: &mut visit };
        if self.fits_16_bits {
            self.scan_in::<i16>(blocks, &mut scan);
        } else {
            self.scan_in::<i32>(blocks, &mut scan);
        }
    }

    /// Works in aligned spans of blocks. Within one, terms often merge or cancel.
    fn scan_in<T: Lane>(&self, Range { mut start, end }: Range<u64>, scan: &mut Scan) {
        let (mut table, mut scratch) = (Vec::<[T; LANES]>::new(), None);
        while start < end {
            let doublings = (end - start).ilog2().min(start.trailing_zeros());
            let bits = MAX_BITS.min(self.block_bits + doublings);
            let first = start << self.block_bits;
            let terms = self.terms_of_span(first, bits);
            let bytes = (USES_BYTES && bits >= RUN_BITS).then(|| ByteWalsh::new(&terms)).flatten();
            let run_bits = if bytes.is_some() { RUN_BITS } else { self.block_bits };
            for run in 0..1 << (bits - run_bits) {
                let first = first + (run << run_bits);
                if !(scan.is_wanted)(first, run_bits) {
                    continue;
                }
                let high = bytes.as_ref().and_then(|bytes| {
                    bytes.high_values(
                        run as u8,
                        scan.floor,
                        scratch.get_or_insert_with(Scratch::new),
                    )
                });
                match high {
                    Some(high) => {
                        high.iter().for_each(|&(offset, value)| scan.offer(first + offset, value))
                    }
                    None => scan.run(&terms, first, 1 << run_bits, &mut table),
                }
            }
            start += 1 << (bits - self.block_bits);
        }
    }

    /// Terms with places below 2^`bits` that give the same values, for so many indices from `first`.
    fn terms_of_span(&self, first: u64, bits: u32) -> Vec<Term> {
        let mut merged = vec![Term { place: 0, weight: 0 }; self.terms.len() + 1];
        let len = vectorized(
            #[inline(always)]
            || {
                let (mut len, mut last) = (0, merged[0]);
                // Which terms cancel is unpredictable, so this has no branches.
                for &Term { place, weight } in &self.terms {
                    let low = place % (1 << bits);
                    let is_new = low != last.place;
                    len += usize::from(is_new & (last.weight != 0));
                    let sum = last.weight * i32::from(!is_new) + weight * sign(place & first);
                    last = Term { place: low, weight: sum };
                    merged[len] = last;
                }
                len + 1
            },
        );
        merged.truncate(len);
        merged
    }
}

/// The arguments of [`Walsh::scan_where`].
struct Scan<'a> {
    is_wanted: &'a dyn Fn(u64, u32) -> bool,
    floor: i32,
    visit: &'a mut dyn FnMut(u64, i32) -> i32,
}

impl Scan<'_> {
    #[inline(always)]
    fn offer(&mut self, index: u64, value: i32) {
        if value >= self.floor {
            self.floor = (self.visit)(index, value);
        }
    }

    /// Offers the values of `len` indices from `first`.
    fn run<T: Lane>(
        &mut self,
        terms: &[Term],
        first: u64,
        len: usize,
        table: &mut Vec<[T; LANES]>,
    ) {
        table.resize(len.div_ceil(LANES), [T::narrow(0); LANES]);
        vectorized(
            #[inline(always)]
            || {
                enter_terms(terms, table, first);
                transform(table);
                let values = &table.as_flattened()[..len];
                for (start, run) in (0..).step_by(8 * LANES).zip(values.chunks(8 * LANES)) {
                    if run.iter().fold(run[0], |peak, &value| peak.max(value)).into() < self.floor {
                        continue;
                    }
                    for (offset, &value) in (start..).zip(run) {
                        self.offer(first + offset, value.into());
                    }
                }
            },
        );
    }
}

#[inline(always)]
fn sign(overlap: u64) -> i32 {
    1 - 2 * (overlap.count_ones() as i32 & 1)
}

#[inline(always)]
fn enter_terms<T: Lane>(terms: &[Term], table: &mut [[T; LANES]], first_index: u64) {
    let signs: [[T; LANES]; LANES] = std::array::from_fn(|place| {
        std::array::from_fn(|lane| T::narrow(sign((place & lane) as u64)))
    });
    table.fill([T::narrow(0); LANES]);
    for &Term { place, weight } in terms {
        let weight = T::narrow(weight * sign(place & first_index));
        let row = &mut table[(place >> LANE_BITS) as usize & (table.len() - 1)];
        let signs = &signs[place as usize % LANES];
        *row = std::array::from_fn(|lane| row[lane].plus(weight.times(signs[lane])));
    }
}

/// [`Walsh::new`] rules out overflow. Checking for it anyway would cost a debug build its vectors.
trait Lane: Copy + Ord + Into<i32> {
    fn narrow(value: i32) -> Self;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::narrow(self.into().wrapping_add(other.into()))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self::narrow(self.into().wrapping_sub(other.into()))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self::narrow(self.into().wrapping_mul(other.into()))
    }
}

impl Lane for i16 {
    #[inline(always)]
    fn narrow(value: i32) -> i16 {
        value as i16
    }
}

impl Lane for i32 {
    #[inline(always)]
    fn narrow(value: i32) -> i32 {
        value
    }
}

/// The levels above the lanes, two to a pass over the table.
#[inline(always)]
fn transform<T: Lane>(table: &mut [[T; LANES]]) {
    let mut span = table.len();
    while span >= 4 {
        for block in table.chunks_exact_mut(span) {
            let (low, high) = block.as_flattened_mut().split_at_mut(span / 2 * LANES);
            let ((a, b), (c, d)) =
                (low.split_at_mut(low.len() / 2), high.split_at_mut(high.len() / 2));
            let [a, b, c, d] = [a, b, c, d].map(|quarter| quarter.as_chunks_mut::<LANES>().0);
            for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
                let ((sum_ab, difference_ab), (sum_cd, difference_cd)) =
                    (butterfly(*a, *b), butterfly(*c, *d));
                ((*a, *c), (*b, *d)) =
                    (butterfly(sum_ab, sum_cd), butterfly(difference_ab, difference_cd));
            }
        }
        span /= 4;
    }
    if span == 2 {
        for [a, b] in table.as_chunks_mut().0 {
            (*a, *b) = butterfly(*a, *b);
        }
    }
}

#[inline(always)]
fn butterfly<T: Lane>(a: [T; LANES], b: [T; LANES]) -> ([T; LANES], [T; LANES]) {
    (
        std::array::from_fn(|lane| a[lane].plus(b[lane])),
        std::array::from_fn(|lane| a[lane].minus(b[lane])),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{cpu::on_every_cpu, samples::Samples};

    #[test]
    fn scans_agree_with_the_definition() {
        let mut samples = Samples::new();
        for dimension in [0, 1, 3, 4, 5, 6, 7, 13, 14, 15, 16] {
            // The larger weights need 32-bit lanes.
            for largest in [3, 30_000] {
                let terms: Vec<Term> = (0..20)
                    .map(|_| Term {
                        place: samples.word() % (1 << dimension),
                        weight: (samples.word() % (2 * largest)) as i32 - largest as i32,
                    })
                    .collect();
                let value = |index: u64| -> i32 {
                    terms
                        .iter()
                        .map(|term| {
                            term.weight * [1, -1][(term.place & index).count_ones() as usize % 2]
                        })
                        .sum()
                };
                let expected: Vec<_> =
                    (0..1 << dimension).map(|i| (i, value(i))).filter(|&(_, v)| v >= -2).collect();
                let walsh = Walsh::new(terms.clone(), dimension);
                on_every_cpu(|| {
                    let mut found = Vec::new();
                    walsh.scan(0..walsh.block_count(), -2, |index, value| {
                        found.push((index, value));
                        -2
                    });
                    assert_eq!(found, expected);
                });
            }
        }
    }

    #[test]
    fn high_values_in_bytes_agree_with_a_scan_of_all_values() {
        let mut samples = Samples::new();
        // Of so many terms, so many have a sign that makes the value at index 0 too high for a byte.
        for (len, aligned, weight, constant) in
            [(1500, 0, 1, 0), (1100, 0, 2, -7), (900, 700, 1, 40), (900, 260, 2, 0), (30, 0, 3, 1)]
        {
            let mut term = |number: usize| Term {
                place: samples.word() % (1 << 19),
                weight: if number < aligned || number.is_multiple_of(2) { weight } else { -weight },
            };
            let mut terms = Vec::from_iter((0..len).map(&mut term));
            terms.push(Term { place: 0, weight: constant });
            let walsh = Walsh::new(terms, 19);
            let scan = |floor: i32| {
                let mut found = Vec::new();
                walsh.scan(0..walsh.block_count(), floor, |index, value| {
                    found.push((index, value));
                    floor
                });
                found
            };
            let floor = constant + 10 * weight * (len as i32).isqrt() / 3;
            let mut expected = scan(i32::MIN);
            expected.retain(|&(_, value)| value >= floor);
            assert!(expected.len() > 20);
            on_every_cpu(|| assert_eq!(scan(floor), expected));

            // The record highs of an unaligned range of blocks, without every other quarter of the indices.
            let blocks = 1..walsh.block_count() - 1;
            let indices = blocks.start * walsh.block_len()..blocks.end * walsh.block_len();
            let (is_wanted, mut next) = (|first: u64, _| first >> 17 & 1 == 0, floor);
            expected.retain(|&(index, _)| indices.contains(&index) && is_wanted(index, 0));
            expected.retain(|&(_, value)| (value >= next).then(|| next = value + 1).is_some());
            on_every_cpu(|| {
                let mut found = Vec::new();
                walsh.scan_where(blocks.clone(), is_wanted, floor, |index, value| {
                    found.push((index, value));
                    value + 1
                });
                assert!(!found.is_empty() && found == expected);
            });
        }
    }
}
