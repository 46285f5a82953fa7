//! The [`Cpu`] operations on x86-64, with AVX2 and carry-less multiplication.

use std::{arch::x86_64::*, mem::transmute, sync::LazyLock};

use super::{Cpu, Quad};

/// A processor with AVX2, BMI, POPCNT and PCLMULQDQ, and with VPCLMULQDQ too if `WIDE`.
#[derive(Clone, Copy)]
pub(crate) struct Avx2<const WIDE: bool>(());

impl<const WIDE: bool> Avx2<WIDE> {
    #[inline]
    pub fn is_available() -> bool {
        // Asked before every kernel, however short, so the answers are gathered once.
        static FEATURES: LazyLock<[bool; 2]> = LazyLock::new(|| {
            let narrow = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("pclmulqdq");
            [narrow, narrow && is_x86_feature_detected!("vpclmulqdq")]
        });
        FEATURES[usize::from(WIDE)]
    }

    #[inline]
    pub fn new() -> Self {
        assert!(Self::is_available());
        Self(())
    }
}

impl<const WIDE: bool> Cpu for Avx2<WIDE> {
    type Vector = __m256i;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,pclmulqdq,vpclmulqdq")]
        fn wide<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,pclmulqdq")]
        fn narrow<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` checked the features of the branch taken.
        unsafe { if WIDE { wide(work) } else { narrow(work) } }
    }

    #[inline(always)]
    fn clmul(self, a: u64, b: u64) -> u128 {
        // SAFETY: `new` checked PCLMULQDQ, and any 16 bytes are a `u128`.
        unsafe {
            let (a, b) = (_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
            transmute::<__m128i, u128>(_mm_clmulepi64_si128::<0>(a, b))
        }
    }

    #[inline(always)]
    fn load(self, quad: &Quad) -> __m256i {
        // SAFETY: both types are 32 bytes with no invalid values.
        unsafe { transmute(*quad) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Quad {
        // SAFETY: both types are 32 bytes with no invalid values.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn load_row<const ROW: usize>(self, quad: &Quad) -> __m256i {
        let row = &quad.0[2 * ROW..2 * ROW + 2];
        // SAFETY: `new` checked AVX2, and `row` is 16 readable bytes.
        unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(row.as_ptr().cast())) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m256i {
        // SAFETY: `new` checked AVX2.
        unsafe { _mm256_set1_epi64x(word as i64) }
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self, words: __m256i) -> __m256i {
        // SAFETY: `new` checked AVX2.
        unsafe { _mm256_slli_epi64::<BITS>(words) }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, words: __m256i) -> __m256i {
        // SAFETY: `new` checked AVX2.
        unsafe { _mm256_srli_epi64::<BITS>(words) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `new` checked AVX2.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn clmul_rows<const COLUMNS: i32>(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `new` checked the features of the branch taken.
        unsafe {
            if WIDE {
                return _mm256_clmulepi64_epi128::<COLUMNS>(a, b);
            }
            let top = (_mm256_castsi256_si128(a), _mm256_castsi256_si128(b));
            let bottom = (_mm256_extracti128_si256::<1>(a), _mm256_extracti128_si256::<1>(b));
            _mm256_setr_m128i(
                _mm_clmulepi64_si128::<COLUMNS>(top.0, top.1),
                _mm_clmulepi64_si128::<COLUMNS>(bottom.0, bottom.1),
            )
        }
    }

    #[inline(always)]
    fn zip_columns(self, a: __m256i, b: __m256i) -> [__m256i; 2] {
        // SAFETY: `new` checked AVX2.
        unsafe { [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)] }
    }
}
