//! Schoolbook multiplication of 2 × 2 matrices of polynomials, every word by every word. It is the
//! base case of Karatsuba's recursion.

use crate::cpu::{Cpu, Quad};

/// A sum of products of word matrices: each column's two-word entries in a vector.
#[derive(Clone, Copy)]
pub(crate) struct WideSum<C: Cpu> {
    cpu: C,
    columns: [C::Vector; 2],
}

impl<C: Cpu> WideSum<C> {
    #[inline(always)]
    pub fn zero(cpu: C) -> Self {
        Self { cpu, columns: [cpu.load(&Quad::ZERO); 2] }
    }

    #[inline(always)]
    pub fn plus_product(self, left: &Quad, right: &Quad) -> Self {
        let Self { cpu, columns: [first, second] } = self;
        let (left, top, bottom) =
            (cpu.load(left), cpu.load_row::<0>(right), cpu.load_row::<1>(right));
        let first = cpu.xor(
            first,
            cpu.xor(cpu.clmul_rows::<0x00>(left, top), cpu.clmul_rows::<0x01>(left, bottom)),
        );
        let second = cpu.xor(
            second,
            cpu.xor(cpu.clmul_rows::<0x10>(left, top), cpu.clmul_rows::<0x11>(left, bottom)),
        );
        Self { cpu, columns: [first, second] }
    }

    /// The matrix of the entries' low words, and that of their high words.
    #[inline(always)]
    pub fn words(self) -> [C::Vector; 2] {
        self.cpu.zip_columns(self.columns[0], self.columns[1])
    }
}

/// Writes the product, which is as long as the operands together. Neither may be empty.
#[inline(always)]
pub(super) fn multiply<C: Cpu>(cpu: C, product: &mut [Quad], left: &[Quad], right: &[Quad]) {
    let last = left.len() + right.len() - 1;
    let mut carry = cpu.load(&Quad::ZERO);
    for place in 0..last {
        let mut sum = WideSum::zero(cpu);
        for i in (place + 1).saturating_sub(right.len())..left.len().min(place + 1) {
            sum = sum.plus_product(&left[i], &right[place - i]);
        }
        let [low, high] = sum.words();
        product[place] = cpu.store(cpu.xor(low, carry));
        carry = high;
    }
    product[last] = cpu.store(carry);
}

/// [`multiply`] for two operands of `N` words each, with its loops unrolled.
#[inline(always)]
pub(super) fn multiply_fixed<C: Cpu, const N: usize>(
    cpu: C,
    product: &mut [Quad],
    left: &[Quad],
    right: &[Quad],
) {
    let (product, left, right) = (&mut product[..2 * N], &left[..N], &right[..N]);
    let mut sums = [[WideSum::zero(cpu); N]; 2];
    let sums = sums.as_flattened_mut();
    for i in 0..N {
        for j in 0..N {
            sums[i + j] = sums[i + j].plus_product(&left[i], &right[j]);
        }
    }
    let mut carry = cpu.load(&Quad::ZERO);
    for (quad, sum) in product.iter_mut().zip(sums) {
        let [low, high] = sum.words();
        *quad = cpu.store(cpu.xor(low, carry));
        carry = high;
    }
}
