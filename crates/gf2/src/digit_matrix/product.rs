//! The product of a matrix of bits and a matrix of digits that is 512 columns wide, by the Method
//! of Four Russians, or modulo 2 with the GFNI instructions.

use super::block::{Block, Plane, add};
use crate::vectorized;

/// How many of 64 terms each table takes. Larger tables need fewer lookups, but miss the first-level cache.
const TABLE_BITS: [usize; 10] = [6, 6, 6, 6, 6, 6, 7, 7, 7, 7];

/// The entries of all tables.
const ENTRIES: usize = (6 << 6) + (4 << 7);

/// Makes each of `sums`, whose number is a multiple of 16, the sum of some of the `terms`. For each 64
/// terms in turn, `factors` has a word for each sum, whose bits say which.
pub(super) fn multiply<const Q: u8, const P: usize>(
    factors: &[u64],
    terms: &[Block<P>],
    sums: &mut [Block<P>],
) {
    #[cfg(target_arch = "x86_64")]
    if let (2, Some(cpu)) = (Q, crate::cpu::avx512::Avx512::in_use()) {
        return cpu.multiply_bits(factors, terms.as_flattened(), sums.as_flattened_mut());
    }
    vectorized(
        #[inline(always)]
        || four_russians::<Q, P>(factors, terms, sums),
    );
}

/// The Method of Four Russians: a table holds all sums of a few terms, so one lookup adds them all.
#[inline(always)]
fn four_russians<const Q: u8, const P: usize>(
    factors: &[u64],
    terms: &[Block<P>],
    sums: &mut [Block<P>],
) {
    let zero = [Plane::default(); P];
    let tables = &mut vec![zero; ENTRIES][..ENTRIES];
    sums.fill(zero);
    for (factors, mut terms) in factors.chunks_exact(sums.len()).zip(terms.chunks(64)) {
        let mut unfilled = &mut *tables;
        for bits in TABLE_BITS {
            let table = unfilled.split_off_mut(..1 << bits).expect("room for each table");
            fill_table::<Q, P>(table, terms.split_off(..bits).expect("64 terms"));
        }
        for (sum, &factors) in sums.iter_mut().zip(factors) {
            let (mut total, mut factors, mut table) = (*sum, factors, 0);
            for bits in TABLE_BITS {
                add::<Q, P>(&mut total, &tables[table + factors as usize % (1 << bits)]);
                (factors, table) = (factors >> bits, table + (1 << bits));
            }
            *sum = total;
        }
    }
}

/// Makes each entry the sum of the terms that the bits of its index name. Entry 0 must be zero.
#[inline(always)]
fn fill_table<const Q: u8, const P: usize>(table: &mut [Block<P>], terms: &[Block<P>]) {
    for (bit, term) in terms.iter().enumerate() {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, mut entry) in with.iter_mut().zip(without.iter().copied()) {
            add::<Q, P>(&mut entry, term);
            *with = entry;
        }
    }
}
