//! Karatsuba's multiplication of 2 × 2 matrices of polynomials, for operands that are too short for
//! the FFT. It takes three products of half the length in place of four.

use super::{comb, schoolbook};
use crate::{
    cpu::{Cpu, Quad},
    shift::add,
};

/// Operands of up to this many words are multiplied word by word.
const SCHOOLBOOK_WORDS: usize = 4;

pub(super) fn product<C: Cpu>(cpu: C, left: &[Quad], right: &[Quad]) -> Vec<Quad> {
    let shorter = left.len().min(right.len());
    if shorter == 0 {
        return Vec::new();
    }
    // A level of the recursion needs twice the length of the operands that it splits, rounded up.
    let scratch_len =
        4 * left.len().max(right.len()).min(2 * shorter) + 4 * shorter.ilog2() as usize;
    let scratch_len = scratch_len + if C::HAS_CLMUL { 0 } else { comb::SCRATCH_LEN };
    let len = left.len() + right.len();
    let mut buffer = vec![Quad::ZERO; len + scratch_len];
    let (product, scratch) = buffer.split_at_mut(len);
    multiply(cpu, product, left, right, scratch);
    buffer.truncate(len);
    buffer
}

fn multiply<C: Cpu>(
    cpu: C,
    product: &mut [Quad],
    left: &[Quad],
    right: &[Quad],
    scratch: &mut [Quad],
) {
    cpu.run(
        #[inline(always)]
        || match (left.len(), right.len()) {
            (m, n) if !C::HAS_CLMUL && m <= 2 * comb::MAX_WORDS && n <= comb::MAX_WORDS => {
                comb::multiply(cpu, product, left, right, scratch)
            }
            (m, n) if C::HAS_CLMUL && m.min(n) <= SCHOOLBOOK_WORDS => match (m, n) {
                (2, 2) => schoolbook::multiply_fixed::<C, 2>(cpu, product, left, right),
                (3, 3) => schoolbook::multiply_fixed::<C, 3>(cpu, product, left, right),
                (4, 4) => schoolbook::multiply_fixed::<C, 4>(cpu, product, left, right),
                _ => schoolbook::multiply(cpu, product, left, right),
            },
            (m, n) if m.min(n) <= m.max(n).div_ceil(2) => {
                in_pieces(cpu, product, left, right, scratch)
            }
            _ => by_halves(cpu, product, left, right, scratch),
        },
    );
}

/// Cuts the longer operand into pieces as long as the shorter one.
#[inline(always)]
fn in_pieces(
    cpu: impl Cpu,
    product: &mut [Quad],
    left: &[Quad],
    right: &[Quad],
    scratch: &mut [Quad],
) {
    let piece = left.len().min(right.len());
    product.fill(Quad::ZERO);
    for (i, left) in left.chunks(piece).enumerate() {
        for (j, right) in right.chunks(piece).enumerate() {
            let (part, scratch) = scratch.split_at_mut(left.len() + right.len());
            multiply(cpu, part, left, right, scratch);
            add(&mut product[(i + j) * piece..], part);
        }
    }
}

#[inline(always)]
fn by_halves(
    cpu: impl Cpu,
    product: &mut [Quad],
    left: &[Quad],
    right: &[Quad],
    scratch: &mut [Quad],
) {
    let half = left.len().max(right.len()).div_ceil(2);
    let ((left_low, left_high), (right_low, right_high)) =
        (left.split_at(half), right.split_at(half));
    let (middle, scratch) = scratch.split_at_mut(2 * half);
    let (low, high) = product.split_at_mut(2 * half);

    // The sums borrow the room of the low product, which comes later.
    let (left_sum, right_sum) = low.split_at_mut(half);
    write_sum(cpu, left_sum, left_low, left_high);
    write_sum(cpu, right_sum, right_low, right_high);
    multiply(cpu, middle, left_sum, right_sum, scratch);
    multiply(cpu, low, left_low, right_low, scratch);
    multiply(cpu, high, left_high, right_high, scratch);

    for i in 0..half {
        let high_at = |place: usize| cpu.load(high.get(place).unwrap_or(&Quad::ZERO));
        let shared = cpu.xor(cpu.load(&low[half + i]), high_at(i));
        let upper = cpu.xor(cpu.xor(shared, high_at(half + i)), cpu.load(&middle[half + i]));
        low[half + i] =
            cpu.store(cpu.xor(cpu.xor(shared, cpu.load(&low[i])), cpu.load(&middle[i])));
        if let Some(quad) = high.get_mut(i) {
            *quad = cpu.store(upper);
        }
    }
}

#[inline(always)]
fn write_sum(cpu: impl Cpu, sum: &mut [Quad], longer: &[Quad], shorter: &[Quad]) {
    for (i, (sum, term)) in sum.iter_mut().zip(longer).enumerate() {
        *sum = cpu.store(cpu.xor(cpu.load(term), cpu.load(shorter.get(i).unwrap_or(&Quad::ZERO))));
    }
}
