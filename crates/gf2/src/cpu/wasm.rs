//! The [`Cpu`] operations on WebAssembly's vectors of 128 bits. WebAssembly has no carry-less
//! multiplication, so that is done in portable code.

use std::{arch::wasm32::*, mem::transmute};

use super::{Cpu, Quad, bytes::ByteCpu, scalar::Portable};

/// The module is built with SIMD, so an engine that runs it at all has these instructions.
#[derive(Clone, Copy)]
pub(crate) struct Simd128;

impl ByteCpu for Simd128 {}

impl Cpu for Simd128 {
    type Vector = [v128; 2];

    const HAS_CLMUL: bool = false;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn clmul(self, a: u64, b: u64) -> u128 {
        Portable.clmul(a, b)
    }

    #[inline(always)]
    fn load(self, quad: &Quad) -> [v128; 2] {
        // SAFETY: both types are 32 bytes with no invalid values.
        unsafe { transmute(*quad) }
    }

    #[inline(always)]
    fn store(self, vector: [v128; 2]) -> Quad {
        // SAFETY: both types are 32 bytes with no invalid values.
        unsafe { transmute(vector) }
    }

    #[inline(always)]
    fn load_row<const ROW: usize>(self, quad: &Quad) -> [v128; 2] {
        self.load_rows::<ROW>(quad, quad)
    }

    #[inline(always)]
    fn load_rows<const ROW: usize>(self, top: &Quad, bottom: &Quad) -> [v128; 2] {
        [self.load(top)[ROW], self.load(bottom)[ROW]]
    }

    #[inline(always)]
    fn splat(self, word: u64) -> [v128; 2] {
        [u64x2_splat(word); 2]
    }

    #[inline(always)]
    fn xor(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        [v128_xor(a[0], b[0]), v128_xor(a[1], b[1])]
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self, [top, bottom]: [v128; 2]) -> [v128; 2] {
        [u64x2_shl(top, BITS as u32), u64x2_shl(bottom, BITS as u32)]
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, [top, bottom]: [v128; 2]) -> [v128; 2] {
        [u64x2_shr(top, BITS as u32), u64x2_shr(bottom, BITS as u32)]
    }

    #[inline(always)]
    fn clmul_rows<const COLUMNS: i32>(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        self.load(&Quad(Portable.clmul_rows::<COLUMNS>(self.store(a).0, self.store(b).0)))
    }

    #[inline(always)]
    fn zip_columns(self, a: [v128; 2], b: [v128; 2]) -> [[v128; 2]; 2] {
        [
            [u64x2_shuffle::<0, 2>(a[0], b[0]), u64x2_shuffle::<0, 2>(a[1], b[1])],
            [u64x2_shuffle::<1, 3>(a[0], b[0]), u64x2_shuffle::<1, 3>(a[1], b[1])],
        ]
    }
}
