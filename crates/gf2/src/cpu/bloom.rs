//! A Bloom filter that fits in AVX-512 registers, where the VBMI instructions look up 64 keys at
//! once.
//!
//! A key is a *fingerprint* of 24 bits, split into three digits of 7 bits and one of 3. The filter
//! has seven tables. Each of the seven non-empty XORs of the long digits picks a byte in one of
//! them, and the short digit picks the bit in those bytes. All of that is linear, so XORing one
//! fingerprint into 64 others takes one instruction for each digit.

use std::{arch::x86_64::*, mem::transmute};

use super::avx512::Avx512;

pub(crate) const LANES: usize = 64;

/// The digits of a fingerprint, which is the lowest 24 bits of a word.
#[inline(always)]
fn digits(word: u64) -> [u8; 4] {
    let digit = |place: u32| (word >> (3 + 7 * place)) as u8 % 128;
    [digit(0), digit(1), digit(2), word as u8 % 8]
}

/// The filter. With 450 fingerprints in it, about one lookup in a thousand is a false positive.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Filter([[u8; 128]; 7]);

impl Filter {
    pub fn of(fingerprints: impl Iterator<Item = u64>) -> Self {
        let mut tables = [[0; 128]; 7];
        for [a, b, c, bit] in fingerprints.map(digits) {
            for (table, place) in tables.iter_mut().zip([a, b, c, a ^ b, a ^ c, b ^ c, a ^ b ^ c]) {
                table[usize::from(place)] |= 1 << bit;
            }
        }
        Self(tables)
    }
}

/// Up to [`LANES`] fingerprints, as a vector for each digit.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Fingerprints([[u8; LANES]; 4]);

impl Fingerprints {
    pub fn of(fingerprints: impl Iterator<Item = u64>) -> Self {
        // An unused lane has the top bit of its last digit set, which selects no bit of a table.
        let mut vectors = [[0x80; LANES]; 4];
        for (lane, digits) in fingerprints.map(digits).enumerate() {
            vectors.iter_mut().zip(digits).for_each(|(vector, digit)| vector[lane] = digit);
        }
        Self(vectors)
    }
}

/// One fingerprint, with each digit four times over, since a load can fill a vector with copies of
/// 32 bits.
#[derive(Clone, Copy)]
pub(crate) struct Broadcast([i32; 4]);

impl Broadcast {
    pub fn of(fingerprint: u64) -> Self {
        Self(digits(fingerprint).map(|digit| i32::from_le_bytes([digit; 4])))
    }
}

impl Avx512 {
    /// A bit for each of the fingerprints whose XOR with `offset` may be in the filter.
    #[inline(always)]
    pub fn look_up(self, filter: &Filter, fingerprints: &Fingerprints, offset: &Broadcast) -> u64 {
        // SAFETY: the token shows that AVX-512 BW and VBMI are there, and any 64 bytes are a vector.
        unsafe {
            let tables = transmute::<Filter, [[__m512i; 2]; 7]>(*filter);
            let fingerprints = transmute::<Fingerprints, [__m512i; 4]>(*fingerprints);
            let a = _mm512_xor_si512(fingerprints[0], _mm512_set1_epi32(offset.0[0]));
            let b = _mm512_xor_si512(fingerprints[1], _mm512_set1_epi32(offset.0[1]));
            let c = _mm512_xor_si512(fingerprints[2], _mm512_set1_epi32(offset.0[2]));
            let bit = _mm512_xor_si512(fingerprints[3], _mm512_set1_epi32(offset.0[3]));
            let (ab, ac, bc) =
                (_mm512_xor_si512(a, b), _mm512_xor_si512(a, c), _mm512_xor_si512(b, c));
            let places = [a, b, c, ab, ac, bc, _mm512_xor_si512(ab, c)];
            let powers_of_two = _mm512_set1_epi64(0x8040_2010_0804_0201_u64 as i64);
            let mut found = _mm512_shuffle_epi8(powers_of_two, bit);
            for table in 0..7 {
                let [low, high] = tables[table];
                found = _mm512_and_si512(found, _mm512_permutex2var_epi8(low, places[table], high));
            }
            _mm512_test_epi8_mask(found, found)
        }
    }
}
