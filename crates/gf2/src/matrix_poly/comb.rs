//! Short products without a carry-less instruction, by López and Dahab's comb method.
//!
//! A table holds the right operand's multiples by every polynomial of four bits. Each such digit of
//! the left operand then costs one addition of a multiple, and all its words share the shifts.

use crate::cpu::{Cpu, Quad};

/// The longest right operand.
pub(super) const MAX_WORDS: usize = 20;

/// The room that the table needs.
pub(super) const SCRATCH_LEN: usize = DIGITS * (MAX_WORDS + 1);

const DIGIT_BITS: i32 = 4;
const DIGITS: usize = 1 << DIGIT_BITS;

/// Writes the product, which is as long as the operands together.
pub(super) fn multiply(
    cpu: impl Cpu,
    product: &mut [Quad],
    left: &[Quad],
    right: &[Quad],
    scratch: &mut [Quad],
) {
    let len = right.len() + 1;
    let multiples = &mut scratch[..DIGITS * len];
    write_multiples(cpu, multiples, right);
    product.fill(Quad::ZERO);
    for shift in (0..64).step_by(DIGIT_BITS as usize).rev() {
        shift_left::<DIGIT_BITS, { 64 - DIGIT_BITS }>(cpu, product);
        for (place, &Quad([a, b, c, d])) in left.iter().enumerate() {
            let multiple = |word: u64| &multiples[(word >> shift) as usize % DIGITS * len..][..len];
            let (a, b, c, d) = (multiple(a), multiple(b), multiple(c), multiple(d));
            let sums = &mut product[place..][..len];
            for i in 0..len {
                let terms =
                    cpu.xor(cpu.load_rows::<0>(&a[i], &c[i]), cpu.load_rows::<1>(&b[i], &d[i]));
                sums[i] = cpu.store(cpu.xor(cpu.load(&sums[i]), terms));
            }
        }
    }
}

/// Writes the multiples one after another, each a word longer than `factor`.
fn write_multiples(cpu: impl Cpu, multiples: &mut [Quad], factor: &[Quad]) {
    let len = factor.len() + 1;
    multiples[..2 * len].fill(Quad::ZERO);
    multiples[len..][..factor.len()].copy_from_slice(factor);
    for bit in 1..DIGIT_BITS {
        let (known, rest) = multiples.split_at_mut(len << bit);
        let (power, rest) = rest.split_at_mut(len);
        power.copy_from_slice(&known[known.len() / 2..][..len]);
        shift_left::<1, 63>(cpu, power);
        for (sums, known) in rest.chunks_exact_mut(len).zip(known[len..].chunks_exact(len)) {
            for i in 0..len {
                sums[i] = cpu.store(cpu.xor(cpu.load(&known[i]), cpu.load(&power[i])));
            }
        }
    }
}

/// Multiplies by x^`BITS`, and drops what does not fit. `REST` is 64 - `BITS`.
fn shift_left<const BITS: i32, const REST: i32>(cpu: impl Cpu, quads: &mut [Quad]) {
    let mut carry = cpu.load(&Quad::ZERO);
    for quad in quads {
        let words = cpu.load(quad);
        *quad = cpu.store(cpu.xor(cpu.shift_left::<BITS>(words), carry));
        carry = cpu.shift_right::<REST>(words);
    }
}
