//! The field GF(2^64), modulo x^64 + x^4 + x^3 + x + 1, and the points at which the FFT evaluates.

use crate::{cpu::Cpu, word_map::WordMap};

/// Point number i is the sum, over the set bits of i, of a Cantor basis: one in which b² + b is
/// the element before b. Then the polynomial that vanishes on the first 2^k points has binary
/// coefficients, and maps point i to point i >> k.
pub(super) static POINTS: WordMap = WordMap::new(cantor_basis());

const fn cantor_basis() -> [u64; 64] {
    // Any element of trace 1 leads down to 1, and x^61 is the first.
    let mut basis = [1 << 61; 64];
    let mut index = 63;
    while index > 0 {
        basis[index - 1] = slow_product(basis[index], basis[index] ^ 1);
        index -= 1;
    }
    assert!(basis[0] == 1);
    basis
}

pub(super) const fn slow_product(mut a: u64, mut b: u64) -> u64 {
    let mut product = 0;
    while b != 0 {
        product ^= a * (b & 1);
        (a, b) = ((a << 1) ^ ((a >> 63) * 0b11011), b >> 1);
    }
    product
}

/// The field elements that two-word products stand for.
#[inline(always)]
pub(super) fn reduce<C: Cpu>(cpu: C, [low, high]: [C::Vector; 2]) -> C::Vector {
    // x^64 = (x + 1)(x^3 + 1). What that pushes out of the word is added first; bit 63 is never set.
    let high = cpu.xor(high, cpu.xor(cpu.shift_right::<60>(high), cpu.shift_right::<61>(high)));
    let high = cpu.xor(high, cpu.shift_left::<1>(high));
    cpu.xor(cpu.xor(low, high), cpu.shift_left::<3>(high))
}

/// `sum` plus `factor` times each of four field elements.
#[inline(always)]
pub(super) fn plus_multiple<C: Cpu>(
    cpu: C,
    sum: C::Vector,
    factor: u64,
    elements: C::Vector,
) -> C::Vector {
    let factor = cpu.splat(factor);
    let (first, second) =
        (cpu.clmul_rows::<0x00>(elements, factor), cpu.clmul_rows::<0x01>(elements, factor));
    let [low, high] = cpu.zip_columns(first, second);
    reduce(cpu, [cpu.xor(sum, low), high])
}
