//! The Walsh–Hadamard transform in 8-bit lanes, for finding its rare values above some `floor`.
//!
//! Three things make the values fit in a byte. Weights that are all even are halved. The last two
//! levels of butterflies, where values are largest, are worked out only where the absolute values
//! of their four inputs add up to the floor. And the other levels use saturating arithmetic: one
//! output of a butterfly is at least as large as its larger input, so an overflow always shows at
//! the end, and the caller then uses wider lanes.

use crate::{
    Term,
    cpu::{
        Cpu,
        bytes::{ByteCpu, Bytes},
        with_cpu,
    },
};

const LANES: usize = 64;
const ZEROS: Bytes = Bytes([0; LANES]);

/// A run of 2 to this power values is transformed at once.
pub(super) const RUN_BITS: u32 = 15;
const ROWS: usize = (1 << RUN_BITS) / LANES;

/// The table is eight groups of 64 rows. An unused row follows each group, since rows that are
/// exactly 4 KiB apart would compete for the same place in the cache.
type Group = [Bytes; 65];

/// The terms' places may have this many bits, which leaves a byte to number the runs.
pub(super) const MAX_BITS: u32 = RUN_BITS + 8;

/// The most that the squares of the weights may add up to. That is the variance of a value, so
/// two levels before the end the limit of a lane is over five standard deviations away.
const MAX_VARIANCE: i64 = 2200;

/// A lane of this size may have overflowed.
const SATURATED: u8 = i8::MAX as u8;

/// The transform of a weight of 1 at each place within a row, and then of a weight of -1.
static SIGNS: [Bytes; 2 * LANES] = {
    let (mut signs, mut entry) = ([ZEROS; 2 * LANES], 0);
    while entry < 2 * LANES * LANES {
        let (place, lane) = (entry / LANES, entry % LANES);
        signs[place].0[lane] = 1 - 2 * ((place & (lane | LANES)).count_ones() % 2) as i8;
        entry += 1;
    }
    signs
};

/// A function whose value is `constant` plus `scale` times a transform of weights that are 1 or -1.
pub(super) struct ByteWalsh {
    constant: i32,
    scale: i32,
    variance: i64,
    /// For each of those weights: its row in the table, its place in [`SIGNS`], and the bits above a run's.
    rows: Vec<u16>,
    signs: Vec<u8>,
    high_bits: Vec<u8>,
}

/// An offset in the first quarter of a run, and the four inputs to the last two levels there.
type Candidate = (u16, [i8; 4]);

/// The memory that a run is transformed in.
pub(super) struct Scratch {
    /// It is all zeros between two runs.
    table: Box<[Group; 8]>,
    signs: Vec<u8>,
    candidates: Vec<Candidate>,
    found: Vec<(u64, i32)>,
}

impl Scratch {
    pub fn new() -> Self {
        Self {
            table: Box::new([[ZEROS; _]; _]),
            signs: Vec::new(),
            candidates: Vec::new(),
            found: Vec::new(),
        }
    }
}

impl ByteWalsh {
    /// Takes terms at different places of up to [`MAX_BITS`]. `None` if their weights are too large.
    pub fn new(terms: &[Term]) -> Option<Self> {
        let constant = terms.iter().find(|term| term.place == 0).map_or(0, |term| term.weight);
        let varying = terms.iter().filter(|term| term.place != 0);
        let halvings = u32::from(varying.clone().all(|term| term.weight % 2 == 0));
        let variance = varying.clone().map(|term| i64::from(term.weight >> halvings).pow(2)).sum();
        if variance > MAX_VARIANCE {
            return None;
        }
        let mut ones = Vec::with_capacity(variance as usize);
        for term in varying {
            (0..term.weight.abs() >> halvings).for_each(|_| ones.push(*term));
        }
        let sign = |term: &Term| {
            (term.place as usize % LANES + LANES * usize::from(term.weight < 0)) as u8
        };
        let rows =
            Vec::from_iter(ones.iter().map(|term| (term.place as usize / LANES % ROWS) as u16));
        // A lane that overflowed while terms were entered could come back unnoticed.
        let mut loads = [0_u16; ROWS];
        rows.iter().for_each(|&row| loads[usize::from(row)] += 1);
        (loads.into_iter().max() < Some(SATURATED.into())).then(|| Self {
            constant,
            scale: 1 << halvings,
            variance,
            rows: rows.iter().map(|row| row + row / 64).collect(),
            signs: ones.iter().map(sign).collect(),
            high_bits: ones.iter().map(|term| (term.place >> RUN_BITS) as u8).collect(),
        })
    }

    /// The offsets in a run whose values are at least `floor`, in order and with those values.
    /// `None` if a lane overflowed, or if the floor is so low that wider lanes are quicker.
    pub fn high_values<'a>(
        &self,
        run: u8,
        floor: i32,
        scratch: &'a mut Scratch,
    ) -> Option<&'a [(u64, i32)]> {
        let least = (i64::from(floor) - i64::from(self.constant)) / i64::from(self.scale);
        if least <= 3 * self.variance.isqrt() {
            return None;
        }
        self.find_candidates(run, least.min(SATURATED.into()) as u8, scratch);
        let Scratch { candidates, found, .. } = scratch;
        found.clear();
        for &(offset, inputs) in &*candidates {
            if inputs.iter().any(|input| input.unsigned_abs() >= SATURATED) {
                return None;
            }
            let [a, b, c, d] = inputs.map(i32::from);
            let sums = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for (quarter, sum) in (0..).zip(sums) {
                let value = self.constant + self.scale * sum;
                if value >= floor {
                    found.push((u64::from(offset) + (quarter << (RUN_BITS - 2)), value));
                }
            }
        }
        found.sort_unstable();
        Some(found)
    }

    fn find_candidates(&self, run: u8, least: u8, scratch: &mut Scratch) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = crate::cpu::avx512::Avx512::in_use() {
            return cpu.run(
                #[inline(always)]
                || self.transform(cpu, run, least, scratch),
            );
        }
        with_cpu!(|cpu| cpu.run(
            #[inline(always)]
            || self.transform(cpu, run, least, scratch)
        ));
    }

    /// Does all levels but the last two, and notes the inputs to those whose sizes add up to `least`.
    #[inline(always)]
    fn transform(&self, cpu: impl ByteCpu, run: u8, least: u8, scratch: &mut Scratch) {
        let Scratch { table, signs, candidates, .. } = scratch;
        let table = &mut **table;
        signs.clone_from(&self.signs);
        for (sign, high_bits) in signs.iter_mut().zip(&self.high_bits) {
            *sign ^= (high_bits & run).count_ones() as u8 % 2 * LANES as u8;
        }
        for (&row, &sign) in self.rows.iter().zip(&*signs) {
            let row = &mut table.as_flattened_mut()[usize::from(row)];
            *row = cpu.add_bytes(*row, SIGNS[usize::from(sign) % SIGNS.len()]);
        }
        for group in &mut *table {
            for first in 0..8 {
                three_levels(cpu, group, 8 * first, 1);
            }
            for first in 0..8 {
                three_levels(cpu, group, first, 8);
            }
        }
        candidates.clear();
        for first in 0..64 {
            let mut halves = [[ZEROS; 4]; 2];
            for (quarter, [low, high]) in table.as_chunks_mut().0.iter_mut().enumerate() {
                let low = std::mem::replace(&mut low[first], ZEROS);
                let high = std::mem::replace(&mut high[first], ZEROS);
                (halves[0][quarter], halves[1][quarter]) = butterfly(cpu, low, high);
            }
            note_candidates(cpu, halves[0], first, least, candidates);
            note_candidates(cpu, halves[1], first + 64, least, candidates);
        }
    }
}

#[inline(always)]
fn note_candidates(
    cpu: impl ByteCpu,
    rows: [Bytes; 4],
    row: usize,
    least: u8,
    candidates: &mut Vec<Candidate>,
) {
    #[cold]
    fn note(rows: [Bytes; 4], row: usize, mut lanes: u64, candidates: &mut Vec<Candidate>) {
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            candidates.push(((row * LANES + lane) as u16, rows.each_ref().map(|row| row.0[lane])));
            lanes &= lanes - 1;
        }
    }
    let lanes = cpu.large_lanes(rows, least);
    if lanes != 0 {
        note(rows, row, lanes, candidates);
    }
}

/// Transforms the eight rows from `first` that are `step` apart.
#[inline(always)]
fn three_levels(cpu: impl ByteCpu, rows: &mut Group, first: usize, step: usize) {
    let at = |place: usize| first + place * step;
    let [a, b, c, d] = two_levels(cpu, [rows[at(0)], rows[at(1)], rows[at(2)], rows[at(3)]]);
    let [e, f, g, h] = two_levels(cpu, [rows[at(4)], rows[at(5)], rows[at(6)], rows[at(7)]]);
    (rows[at(0)], rows[at(4)]) = butterfly(cpu, a, e);
    (rows[at(1)], rows[at(5)]) = butterfly(cpu, b, f);
    (rows[at(2)], rows[at(6)]) = butterfly(cpu, c, g);
    (rows[at(3)], rows[at(7)]) = butterfly(cpu, d, h);
}

#[inline(always)]
fn two_levels(cpu: impl ByteCpu, [a, b, c, d]: [Bytes; 4]) -> [Bytes; 4] {
    let ((a, b), (c, d)) = (butterfly(cpu, a, b), butterfly(cpu, c, d));
    let ((a, c), (b, d)) = (butterfly(cpu, a, c), butterfly(cpu, b, d));
    [a, b, c, d]
}

#[inline(always)]
fn butterfly(cpu: impl ByteCpu, a: Bytes, b: Bytes) -> (Bytes, Bytes) {
    (cpu.add_bytes(a, b), cpu.subtract_bytes(a, b))
}
