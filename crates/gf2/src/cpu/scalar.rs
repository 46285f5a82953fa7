//! The [`Cpu`] operations on plain arrays, for processors that multiply one pair of words at a
//! time. The four lanes are written out, since a build that is optimised for size unrolls no loop.

use super::{Cpu, Quad};

/// All that such a processor must supply to be a [`Cpu`].
pub(crate) trait ScalarCpu: Copy + Send + Sync {
    const HAS_CLMUL: bool = true;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R;
    fn word_product(self, a: u64, b: u64) -> u128;
}

/// Any processor at all.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl ScalarCpu for Portable {
    const HAS_CLMUL: bool = false;

    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn word_product(self, a: u64, b: u64) -> u128 {
        // Karatsuba's three products of halves.
        let (low, high) = (half_product(a, b), half_product(a >> 32, b >> 32));
        let middle = half_product(a ^ (a >> 32), b ^ (b >> 32)) ^ low ^ high;
        u128::from(high ^ (middle >> 32)) << 64 | u128::from(low ^ (middle << 32))
    }
}

/// The carry-less product of the low halves of two words, by ordinary multiplication. With only
/// every fourth bit of each factor, a column sums to at most 8, so no carry reaches the next column.
#[inline(always)]
fn half_product(a: u64, b: u64) -> u64 {
    const COLUMNS: u64 = 0x1111_1111_1111_1111;
    const BITS: u64 = COLUMNS >> 32;
    let [a0, a1, a2, a3] = [a & BITS, a & BITS << 1, a & BITS << 2, a & BITS << 3];
    let [b0, b1, b2, b3] = [b & BITS, b & BITS << 1, b & BITS << 2, b & BITS << 3];
    ((a0 * b0) ^ (a1 * b3) ^ (a2 * b2) ^ (a3 * b1)) & COLUMNS
        | ((a0 * b1) ^ (a1 * b0) ^ (a2 * b3) ^ (a3 * b2)) & COLUMNS << 1
        | ((a0 * b2) ^ (a1 * b1) ^ (a2 * b0) ^ (a3 * b3)) & COLUMNS << 2
        | ((a0 * b3) ^ (a1 * b2) ^ (a2 * b1) ^ (a3 * b0)) & COLUMNS << 3
}

impl<S: ScalarCpu> Cpu for S {
    type Vector = [u64; 4];

    const HAS_CLMUL: bool = <S as ScalarCpu>::HAS_CLMUL;

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.enable(work)
    }

    #[inline(always)]
    fn clmul(self, a: u64, b: u64) -> u128 {
        self.word_product(a, b)
    }

    #[inline(always)]
    fn load(self, quad: &Quad) -> [u64; 4] {
        quad.0
    }

    #[inline(always)]
    fn store(self, vector: [u64; 4]) -> Quad {
        Quad(vector)
    }

    #[inline(always)]
    fn load_row<const ROW: usize>(self, quad: &Quad) -> [u64; 4] {
        std::array::from_fn(|lane| quad.0[2 * ROW + lane % 2])
    }

    #[inline(always)]
    fn splat(self, word: u64) -> [u64; 4] {
        [word; 4]
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self, words: [u64; 4]) -> [u64; 4] {
        [words[0] << BITS, words[1] << BITS, words[2] << BITS, words[3] << BITS]
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, words: [u64; 4]) -> [u64; 4] {
        [words[0] >> BITS, words[1] >> BITS, words[2] >> BITS, words[3] >> BITS]
    }

    #[inline(always)]
    fn xor(self, a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
        [a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]]
    }

    #[inline(always)]
    fn clmul_rows<const COLUMNS: i32>(self, a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
        let (i, j) = (COLUMNS as usize & 1, COLUMNS as usize >> 4);
        let (top, bottom) = (self.clmul(a[i], b[j]), self.clmul(a[2 + i], b[2 + j]));
        [top as u64, (top >> 64) as u64, bottom as u64, (bottom >> 64) as u64]
    }

    #[inline(always)]
    fn zip_columns(self, a: [u64; 4], b: [u64; 4]) -> [[u64; 4]; 2] {
        [[a[0], b[0], a[2], b[2]], [a[1], b[1], a[3], b[3]]]
    }
}
