//! The field GF(2^64), modulo x^64 + x^4 + x^3 + x + 1, and the points at which the FFT evaluates.
//!
//! Without a carry-less instruction, products come from tables: of the elements that are multiplied,
//! or of a factor that is used many times.

use crate::{
    cpu::{Cpu, Quad},
    matrix_poly::WideSum,
    word_map::WordMap,
};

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
        (a, b) = (times_x(a), b >> 1);
    }
    product
}

const fn times_x(element: u64) -> u64 {
    (element << 1) ^ ((element >> 63) * 0b11011)
}

/// The field elements that two-word products stand for.
#[inline(always)]
fn reduce<C: Cpu>(cpu: C, [low, high]: [C::Vector; 2]) -> C::Vector {
    // x^64 = (x + 1)(x^3 + 1). What that pushes out of the word is added first; bit 63 is never set.
    let high = cpu.xor(high, cpu.xor(cpu.shift_right::<60>(high), cpu.shift_right::<61>(high)));
    let high = cpu.xor(high, cpu.shift_left::<1>(high));
    cpu.xor(cpu.xor(low, high), cpu.shift_left::<3>(high))
}

/// The product of two matrices of field elements.
#[inline(always)]
pub(super) fn matrix_product<C: Cpu>(cpu: C, left: &Quad, right: &Quad) -> C::Vector {
    if C::HAS_CLMUL {
        return reduce(cpu, WideSum::zero(cpu).plus_product(left, right).words());
    }
    let (multiples, Quad([a, b, c, d])) = (Multiples::new(cpu, cpu.load(right)), *left);
    by_digits(
        cpu,
        #[inline(always)]
        |shift| {
            let first = cpu.load_rows::<0>(multiples.by(a >> shift), multiples.by(c >> shift));
            let second = cpu.load_rows::<1>(multiples.by(b >> shift), multiples.by(d >> shift));
            cpu.xor(first, second)
        },
    )
}

/// A field element to multiply others by.
pub(super) struct Factor {
    element: u64,
    /// Its product with each byte in each place of a word.
    tables: Option<Box<[[u64; 256]; 8]>>,
}

impl Factor {
    /// Without a carry-less instruction, tables pay from this many vectors on.
    const TABLE_USES: usize = 64;

    /// Prepares to multiply so many vectors.
    #[inline(always)]
    pub fn new<C: Cpu>(_: C, element: u64, uses: usize) -> Self {
        let has_tables = !C::HAS_CLMUL && uses >= Self::TABLE_USES;
        Self { element, tables: if has_tables { Some(Self::tables(element)) } else { None } }
    }

    fn tables(mut power: u64) -> Box<[[u64; 256]; 8]> {
        let mut tables = Box::new([[0; 256]; 8]);
        for table in tables.iter_mut() {
            for bit in 0..8 {
                let (known, rest) = table.split_at_mut(1 << bit);
                rest.iter_mut().zip(known).for_each(|(product, known)| *product = *known ^ power);
                power = times_x(power);
            }
        }
        tables
    }

    /// `sum` plus this times each of four field elements.
    #[inline(always)]
    pub fn plus_multiple<C: Cpu>(&self, cpu: C, sum: C::Vector, elements: C::Vector) -> C::Vector {
        if C::HAS_CLMUL {
            let factor = cpu.splat(self.element);
            let (first, second) = (
                cpu.clmul_rows::<0x00>(elements, factor),
                cpu.clmul_rows::<0x01>(elements, factor),
            );
            let [low, high] = cpu.zip_columns(first, second);
            reduce(cpu, [cpu.xor(sum, low), high])
        } else if let Some(tables) = &self.tables {
            let mut products = cpu.store(elements);
            for element in &mut products.0 {
                let [a, b, c, d, e, f, g, h] = element.to_le_bytes();
                let of = |place: usize, byte: u8| tables[place][usize::from(byte)];
                *element = of(0, a)
                    ^ of(1, b)
                    ^ of(2, c)
                    ^ of(3, d)
                    ^ of(4, e)
                    ^ of(5, f)
                    ^ of(6, g)
                    ^ of(7, h);
            }
            cpu.xor(sum, cpu.load(&products))
        } else {
            let multiples = Multiples::new(cpu, elements);
            cpu.xor(sum, by_digits(cpu, |shift| cpu.load(multiples.by(self.element >> shift))))
        }
    }
}

/// The multiples of four field elements by every polynomial of four bits.
struct Multiples([[Quad; 4]; 4]);

impl Multiples {
    #[inline(always)]
    fn new<C: Cpu>(cpu: C, by_1: C::Vector) -> Self {
        #[inline(always)]
        fn times_x<C: Cpu>(cpu: C, elements: C::Vector) -> C::Vector {
            let carry = cpu.shift_right::<63>(elements);
            let carry = cpu.xor(carry, cpu.shift_left::<1>(carry));
            cpu.xor(cpu.xor(cpu.shift_left::<1>(elements), carry), cpu.shift_left::<3>(carry))
        }
        #[inline(always)]
        fn sums<C: Cpu>(cpu: C, base: C::Vector, a: C::Vector, b: C::Vector) -> [Quad; 4] {
            let (with_a, with_b) = (cpu.xor(base, a), cpu.xor(base, b));
            [cpu.store(base), cpu.store(with_a), cpu.store(with_b), cpu.store(cpu.xor(with_a, b))]
        }
        let by_2 = times_x(cpu, by_1);
        let by_4 = times_x(cpu, by_2);
        let by_8 = times_x(cpu, by_4);
        Self([
            sums(cpu, cpu.load(&Quad::ZERO), by_1, by_2),
            sums(cpu, by_4, by_1, by_2),
            sums(cpu, by_8, by_1, by_2),
            sums(cpu, cpu.xor(by_4, by_8), by_1, by_2),
        ])
    }

    /// The multiple by a word's lowest four bits.
    #[inline(always)]
    fn by(&self, word: u64) -> &Quad {
        &self.0.as_flattened()[word as usize % 16]
    }
}

/// The sum of `term(shift)` times x^`shift`, over the places of a word's four-bit digits, by Horner's rule.
#[inline(always)]
fn by_digits<C: Cpu>(cpu: C, term: impl Fn(u32) -> C::Vector) -> C::Vector {
    let (mut low, mut high) = (term(60), cpu.load(&Quad::ZERO));
    for digit in (0..15).rev() {
        high = cpu.xor(cpu.shift_left::<4>(high), cpu.shift_right::<60>(low));
        low = cpu.xor(cpu.shift_left::<4>(low), term(4 * digit));
    }
    reduce(cpu, [low, high])
}
