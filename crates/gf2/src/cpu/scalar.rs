//! Vectors as plain arrays, for processors that multiply one pair of words at a time.

use super::{Cpu, Quad};

/// All that such a processor must supply to be a [`Cpu`].
pub(crate) trait ScalarCpu: Copy + Send + Sync {
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;
    fn word_product(self, a: u64, b: u64) -> u128;
}

/// Any processor at all.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl ScalarCpu for Portable {
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn word_product(self, a: u64, b: u64) -> u128 {
        let mut multiples = [0; 16];
        for digit in 1..16 {
            multiples[digit] = (multiples[digit / 2] << 1) ^ (u128::from(a) * (digit as u128 & 1));
        }
        (0..16)
            .rev()
            .fold(0, |product, place| (product << 4) ^ multiples[(b >> (4 * place)) as usize & 15])
    }
}

impl<S: ScalarCpu> Cpu for S {
    type Vector = [u64; 4];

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
        words.map(|word| word << BITS)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, words: [u64; 4]) -> [u64; 4] {
        words.map(|word| word >> BITS)
    }

    #[inline(always)]
    fn xor(self, a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
        std::array::from_fn(|lane| a[lane] ^ b[lane])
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
