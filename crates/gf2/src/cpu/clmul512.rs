//! The butterflies of the additive FFT in `matrix_poly/fft/`, two at a time, with the carry-less
//! multiplication of AVX-512 (VPCLMULQDQ).

use std::{arch::x86_64::*, mem::transmute};

use super::{Quad, avx512::Avx512};

impl Avx512 {
    /// Turns each a and b into a + w b and a + (w + 1) b, or back. The field and its reduction are
    /// those of the FFT's `field.rs`.
    #[inline(always)]
    pub fn butterflies<const INVERSE: bool>(
        self,
        a: &mut [Quad; 2],
        b: &mut [Quad; 2],
        w: [u64; 2],
    ) {
        // SAFETY: the token proves the instructions. All types are 64 bytes with no invalid values.
        unsafe {
            let vector = transmute::<[Quad; 2], __m512i>;
            let quads = transmute::<__m512i, [Quad; 2]>;
            let factors = vector([Quad([w[0]; 4]), Quad([w[1]; 4])]);
            let elements =
                if INVERSE { _mm512_xor_si512(vector(*a), vector(*b)) } else { vector(*b) };
            let first = _mm512_clmulepi64_epi128::<0x00>(elements, factors);
            let second = _mm512_clmulepi64_epi128::<0x01>(elements, factors);
            let (low, high) =
                (_mm512_unpacklo_epi64(first, second), _mm512_unpackhi_epi64(first, second));

            let overflow =
                _mm512_xor_si512(_mm512_srli_epi64::<60>(high), _mm512_srli_epi64::<61>(high));
            let high = _mm512_xor_si512(high, overflow);
            let high = _mm512_xor_si512(high, _mm512_slli_epi64::<1>(high));
            let high = _mm512_xor_si512(high, _mm512_slli_epi64::<3>(high));
            let sums = _mm512_xor_si512(_mm512_xor_si512(vector(*a), low), high);
            *a = quads(sums);
            *b = quads(if INVERSE { elements } else { _mm512_xor_si512(sums, elements) });
        }
    }
}
