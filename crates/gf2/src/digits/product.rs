//! The product of a matrix of bits and a matrix of digits that is one block wide.

use super::block::{Block, Plane, add};
use crate::vectorized;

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

/// The Method of Four Russians. Its tables hold the sums of each four terms, so that the sixteen of them
/// for one word fit in the first-level cache.
#[inline(always)]
fn four_russians<const Q: u8, const P: usize>(
    factors: &[u64],
    terms: &[Block<P>],
    sums: &mut [Block<P>],
) {
    let mut tables = [[[Plane::default(); P]; 16]; 16];
    sums.fill([Plane::default(); P]);
    for (factors, terms) in factors.chunks_exact(sums.len()).zip(terms.as_chunks::<64>().0) {
        for (table, terms) in tables.iter_mut().zip(terms.as_chunks::<4>().0) {
            for subset in 1..16usize {
                let mut entry = table[subset & (subset - 1)];
                add::<Q, P>(&mut entry, &terms[subset.trailing_zeros() as usize]);
                table[subset] = entry;
            }
        }
        for (sum, &factors) in sums.iter_mut().zip(factors) {
            let mut total = *sum;
            for (index, table) in tables.iter().enumerate() {
                add::<Q, P>(&mut total, &table[(factors >> (4 * index)) as usize & 15]);
            }
            *sum = total;
        }
    }
}
