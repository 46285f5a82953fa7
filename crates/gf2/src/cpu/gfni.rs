//! Products of bit matrices with GFNI, which multiplies 64 bytes by eight 8 × 8 matrices at once.

use std::{arch::x86_64::*, array::from_fn, mem::transmute};

use super::avx512::Avx512;
use crate::digit_matrix::block::{Plane, WORDS};

impl Avx512 {
    /// `digit_matrix::product::multiply`, modulo 2.
    pub fn multiply_bits(self, factors: &[u64], terms: &[Plane], sums: &mut [Plane]) {
        // SAFETY: the token proves that the processor has these features.
        unsafe { multiply_bits(factors, terms, sums) }
    }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,gfni")]
fn multiply_bits(factors: &[u64], terms: &[Plane], sums: &mut [Plane]) {
    // For each eight terms and each word of their columns, the 8 × 8 matrices of that word's bytes.
    let mut matrices = Vec::with_capacity(terms.len() / 8);
    for terms in terms.as_chunks::<8>().0 {
        matrices.push(from_fn::<_, WORDS, _>(|word| {
            // The instruction numbers a matrix's rows from its highest byte. Applied to the
            // anti-diagonal, it transposes the matrix's bits.
            let bytes = transpose_bytes(vector(from_fn(|term| terms[7 - term].0[word])));
            _mm512_gf2p8affine_epi64_epi8::<0>(_mm512_set1_epi64(0x0102_0408_1020_4080), bytes)
        }));
    }
    let (height, mut bytes) = (sums.len(), vec![[0; 2]; matrices.len()]);
    for (index, sums) in sums.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        // For each eight terms, the factors of the first eight rows and of the second.
        for (bytes, factors) in bytes.chunks_exact_mut(8).zip(factors.chunks_exact(height)) {
            for (half, &factors) in factors[16 * index..][..16].as_chunks().0.iter().enumerate() {
                let transposed = words(transpose_bytes(vector(factors)));
                bytes.iter_mut().zip(transposed).for_each(|(bytes, word)| bytes[half] = word);
            }
        }
        // In a vector, each word is one byte of the columns in eight rows.
        let mut totals = [[_mm512_setzero_si512(); WORDS]; 2];
        for (bytes, matrices) in bytes.iter().zip(&matrices) {
            for (totals, &bytes) in totals.iter_mut().zip(bytes) {
                let bytes = _mm512_set1_epi64(bytes as i64);
                for (total, &matrix) in totals.iter_mut().zip(matrices) {
                    let product = _mm512_gf2p8affine_epi64_epi8::<0>(bytes, matrix);
                    *total = _mm512_xor_si512(*total, product);
                }
            }
        }
        for (sums, totals) in sums.chunks_exact_mut(8).zip(totals) {
            let columns = totals.map(|total| words(transpose_bytes(total)));
            for (row, sum) in sums.iter_mut().enumerate() {
                *sum = Plane(from_fn(|word| columns[word][row]));
            }
        }
    }
}

/// Byte i of word j becomes byte j of word i.
#[target_feature(enable = "avx512f,avx512vbmi")]
#[inline]
fn transpose_bytes(bytes: __m512i) -> __m512i {
    let sources = from_fn(|word| u64::from_le_bytes(from_fn(|byte| (8 * byte + word) as u8)));
    _mm512_permutexvar_epi8(vector(sources), bytes)
}

#[inline(always)]
fn vector(words: [u64; 8]) -> __m512i {
    // SAFETY: both types are 64 bytes with no invalid values.
    unsafe { transmute(words) }
}

#[inline(always)]
fn words(vector: __m512i) -> [u64; 8] {
    // SAFETY: both types are 64 bytes with no invalid values.
    unsafe { transmute(vector) }
}
