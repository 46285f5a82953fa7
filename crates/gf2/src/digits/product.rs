//! The product of a matrix of bits and a matrix of digits that is one block wide.

use super::block::{Block, Plane, add};
use crate::vectorized;

/// The terms whose sums one table holds.
const TABLE_BITS: usize = 6;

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
    let mut tables = vec![[[Plane::default(); P]; 1 << TABLE_BITS]; 6];
    sums.fill([Plane::default(); P]);
    for (factors, terms) in factors.chunks_exact(sums.len()).zip(terms.as_chunks::<64>().0) {
        // A word takes two passes, so that the tables of each fit in the first-level cache.
        add_by_tables::<Q, P, 6>(factors, terms, 0, &mut tables, sums);
        add_by_tables::<Q, P, 5>(factors, terms, 6 * TABLE_BITS, &mut tables, sums);
    }
}

/// Adds the terms that `TABLES` tables cover, from the one numbered `first`.
#[inline(always)]
fn add_by_tables<const Q: u8, const P: usize, const TABLES: usize>(
    factors: &[u64],
    terms: &[Block<P>; 64],
    first: usize,
    tables: &mut [[Block<P>; 1 << TABLE_BITS]],
    sums: &mut [Block<P>],
) {
    let tables = &mut tables[..TABLES];
    for (table, terms) in tables.iter_mut().zip(terms[first..].chunks(TABLE_BITS)) {
        for (bit, term) in terms.iter().enumerate() {
            let (without, with) = table.split_at_mut(1 << bit);
            for (with, mut entry) in with.iter_mut().zip(without.iter().copied()) {
                add::<Q, P>(&mut entry, term);
                *with = entry;
            }
        }
    }
    for (sum, &factors) in sums.iter_mut().zip(factors) {
        let mut total = *sum;
        for (index, table) in tables.iter().enumerate() {
            let subset = (factors >> (first + TABLE_BITS * index)) as usize % table.len();
            add::<Q, P>(&mut total, &table[subset]);
        }
        *sum = total;
    }
}
