//! Bernstein and Yang's divsteps, applied recursively: the half-GCD of "Fast constant-time gcd
//! computation and modular inversion" (2019).
//!
//! The polynomials are reversed, so that the leading terms that Euclid's algorithm cancels are the
//! lowest bits. The state is a column of two of them: the *pivot* (their f), which is always odd,
//! and the *other* (their g). A step makes the other even by adding the pivot, and halves it. First
//! the two change places if both are odd and the pivot stands for the higher degree. So 64 k steps
//! depend on the lowest k words alone, and their effect is a 2 × 2 matrix of polynomials.
//!
//! Unlike the paper's version, this one is not constant-time. It skips a run of zeros at once, and
//! its caller stops when the other polynomial is zero.

use crate::{
    cpu::{Cpu, Quad},
    matrix_poly::{Column, MatrixPoly, Side, WideSum},
};

/// Up to this many words of steps are taken one word after another.
pub(super) const LEAF_WORDS: usize = 32;

/// Without a carry-less instruction, products word by word are far slower than longer ones.
const LEAF_WORDS_WITHOUT_CLMUL: usize = 6;

/// Takes divsteps, and keeps the part of their state that is not in the polynomials.
pub(super) struct Divsteps<C, F> {
    cpu: C,
    /// The degree that the pivot stands for, minus that of the other: the paper's δ.
    pub delta: isize,
    /// Told each number of words done, and may stop the run.
    on_words: F,
}

impl<C: Cpu, E, F: FnMut(usize) -> Result<(), E>> Divsteps<C, F> {
    pub fn new(cpu: C, on_words: F) -> Self {
        Self { cpu, delta: 0, on_words }
    }

    /// Takes 64 steps for each word of `column`, and returns the matrix that maps the column to
    /// the new state times x to the number of steps.
    pub fn steps(&mut self, column: &[[u64; 2]]) -> Result<MatrixPoly, E> {
        if column.len() <= if C::HAS_CLMUL { LEAF_WORDS } else { LEAF_WORDS_WITHOUT_CLMUL } {
            (self.on_words)(column.len())?;
            return Ok(leaf(self.cpu, &mut self.delta, column));
        }
        let half = column.len() / 2;
        let mut first = self.steps(&column[..half])?;
        let mut rest = advance(self.cpu, &mut first, column, half);
        rest.resize(column.len() - half, [0; 2]);
        let second = self.steps(&rest)?;
        Ok(first.times(self.cpu, &second, Side::Left))
    }
}

/// The state after the matrix of `words` words of steps has acted on `column`.
pub(super) fn advance(
    cpu: impl Cpu,
    steps: &mut MatrixPoly,
    column: &[[u64; 2]],
    words: usize,
) -> Column {
    // Lower words reach only the part of the product that is known to vanish.
    let skipped = words.saturating_sub(steps.len());
    let mut product = steps.times_column(cpu, &column[skipped..]);
    product.drain(..product.len().min(words - skipped));
    product
}

/// The base case of the recursion: takes the steps 64 at a time, and applies each matrix at once.
fn leaf(cpu: impl Cpu, delta: &mut isize, column: &[[u64; 2]]) -> MatrixPoly {
    let mut state = [Quad::ZERO; LEAF_WORDS];
    for (quad, &[pivot, other]) in state.iter_mut().zip(column) {
        *quad = Quad([pivot, 0, other, 0]);
    }
    let mut total = Vec::with_capacity(column.len() + 2);
    total.push(Quad([1, 0, 0, 1]));
    cpu.run(
        #[inline(always)]
        || {
            for done in 0..column.len() {
                let steps = word_steps(delta, state[done].0[0], state[done].0[2]);
                apply(cpu, &steps, &mut state[done..column.len()]);
                total.push(Quad::ZERO);
                apply(cpu, &steps, &mut total);
                total.pop_if(|top| *top == Quad::ZERO);
            }
        },
    );
    MatrixPoly::new(total)
}

/// Multiplies in place by a matrix of two words, and drops what does not fit.
#[inline(always)]
fn apply<C: Cpu>(cpu: C, [low, high]: &[Quad; 2], matrix: &mut [Quad]) {
    let is_short = *high == Quad::ZERO;
    let (mut carry, mut previous) = (cpu.load(&Quad::ZERO), Quad::ZERO);
    for quad in matrix {
        let mut sum = WideSum::zero(cpu).plus_product(low, quad);
        if !is_short {
            sum = sum.plus_product(high, &previous);
            previous = *quad;
        }
        let [sum_low, sum_high] = sum.words();
        *quad = cpu.store(cpu.xor(sum_low, carry));
        carry = sum_high;
    }
}

/// The matrix of 64 steps. Its second word is zero unless one pivot served for all of them.
#[inline(always)]
fn word_steps(delta: &mut isize, mut pivot: u64, mut other: u64) -> [Quad; 2] {
    let (mut pivot_row, mut other_row) = ([1u64, 0], [0u64, 1]);
    let mut steps_left = 63;
    loop {
        // A run of even steps only halves the other, which the matrix records as doubling the pivot.
        let zeros = (other | (1 << steps_left)).trailing_zeros();
        (other, pivot_row) = (other >> zeros, pivot_row.map(|entry| entry << zeros));
        (*delta, steps_left) = (*delta + zeros as isize, steps_left - zeros);
        if other & 1 == 0 {
            break;
        }
        let sum = (pivot ^ other, [pivot_row[0] ^ other_row[0], pivot_row[1] ^ other_row[1]]);
        let swaps = *delta > 0;
        pivot = std::hint::select_unpredictable(swaps, other, pivot);
        pivot_row =
            [0, 1].map(|i| std::hint::select_unpredictable(swaps, other_row[i], pivot_row[i]));
        *delta = -delta.abs();
        (other, other_row) = sum;
    }
    // The last doubling alone can overflow a word.
    *delta += 1;
    let [a, b] = pivot_row;
    [Quad([a << 1, b << 1, other_row[0], other_row[1]]), Quad([a >> 63, b >> 63, 0, 0])]
}
