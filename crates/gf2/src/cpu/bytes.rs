//! Saturating arithmetic on vectors of 64 signed bytes, on each instruction set. The Walsh–Hadamard
//! transform in `walsh/bytes.rs` uses it.

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

use super::scalar::ScalarCpu;
#[cfg(target_arch = "x86_64")]
use super::{avx512::Avx512, x86::Avx2};

/// As many bytes as fill a cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(crate) struct Bytes(pub [i8; 64]);

/// Arithmetic on each lane. Results beyond the range of a lane stop at its ends.
pub(crate) trait ByteCpu: Copy {
    #[inline(always)]
    fn add_bytes(self, mut a: Bytes, b: Bytes) -> Bytes {
        a.0.iter_mut().zip(&b.0).for_each(|(a, b)| *a = a.saturating_add(*b));
        a
    }

    #[inline(always)]
    fn subtract_bytes(self, mut a: Bytes, b: Bytes) -> Bytes {
        a.0.iter_mut().zip(&b.0).for_each(|(a, b)| *a = a.saturating_sub(*b));
        a
    }

    /// A bit for each lane in which the four absolute values add up to at least `least`.
    #[inline(always)]
    fn large_lanes(self, rows: [Bytes; 4], least: u8) -> u64 {
        let mut sums = [0_u8; 64];
        for row in &rows {
            let lanes = sums.iter_mut().zip(&row.0);
            lanes.for_each(|(sum, value)| *sum = sum.saturating_add(value.unsigned_abs()));
        }
        if sums.iter().fold(0, |largest, &sum| sum.max(largest)) < least {
            return 0;
        }
        sums.iter().rev().fold(0, |lanes, &sum| lanes << 1 | u64::from(sum >= least))
    }
}

impl<S: ScalarCpu> ByteCpu for S {}

#[cfg(target_arch = "x86_64")]
impl Bytes {
    #[inline(always)]
    fn halves(self) -> [__m256i; 2] {
        // SAFETY: both types are any 64 bytes.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn whole(self) -> __m512i {
        // SAFETY: both types are any 64 bytes.
        unsafe { transmute(self) }
    }
}

#[cfg(target_arch = "x86_64")]
impl<const WIDE: bool> ByteCpu for Avx2<WIDE> {
    #[inline(always)]
    fn add_bytes(self, a: Bytes, b: Bytes) -> Bytes {
        let (a, b) = (a.halves(), b.halves());
        // SAFETY: the token shows that AVX2 is there, and any 64 bytes are `Bytes`.
        unsafe { transmute([_mm256_adds_epi8(a[0], b[0]), _mm256_adds_epi8(a[1], b[1])]) }
    }

    #[inline(always)]
    fn subtract_bytes(self, a: Bytes, b: Bytes) -> Bytes {
        let (a, b) = (a.halves(), b.halves());
        // SAFETY: the token shows that AVX2 is there, and any 64 bytes are `Bytes`.
        unsafe { transmute([_mm256_subs_epi8(a[0], b[0]), _mm256_subs_epi8(a[1], b[1])]) }
    }

    #[inline(always)]
    fn large_lanes(self, rows: [Bytes; 4], least: u8) -> u64 {
        let mut lanes = 0;
        for half in 0..2 {
            // SAFETY: the token shows that AVX2 is there.
            let large = unsafe {
                let mut missing = _mm256_set1_epi8(least as i8);
                for row in rows {
                    missing = _mm256_subs_epu8(missing, _mm256_abs_epi8(row.halves()[half]));
                }
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(missing, _mm256_setzero_si256()))
            };
            lanes |= u64::from(large as u32) << (32 * half);
        }
        lanes
    }
}

#[cfg(target_arch = "x86_64")]
impl ByteCpu for Avx512 {
    #[inline(always)]
    fn add_bytes(self, a: Bytes, b: Bytes) -> Bytes {
        // SAFETY: the token shows that AVX-512 BW is there, and any 64 bytes are `Bytes`.
        unsafe { transmute(_mm512_adds_epi8(a.whole(), b.whole())) }
    }

    #[inline(always)]
    fn subtract_bytes(self, a: Bytes, b: Bytes) -> Bytes {
        // SAFETY: the token shows that AVX-512 BW is there, and any 64 bytes are `Bytes`.
        unsafe { transmute(_mm512_subs_epi8(a.whole(), b.whole())) }
    }

    #[inline(always)]
    fn large_lanes(self, rows: [Bytes; 4], least: u8) -> u64 {
        // SAFETY: the token shows that AVX-512 BW is there.
        unsafe {
            let mut missing = _mm512_set1_epi8(least as i8);
            for row in rows {
                missing = _mm512_subs_epu8(missing, _mm512_abs_epi8(row.whole()));
            }
            _mm512_testn_epi8_mask(missing, missing)
        }
    }
}
