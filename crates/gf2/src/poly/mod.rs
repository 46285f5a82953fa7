//! Polynomials over GF(2), and their operations that take linear time.

mod divide;
mod fibonacci;
mod gcd;
mod half_gcd;
mod multiply;
mod substitute;

use std::ops::{Add, AddAssign, Shl, Shr};

pub use gcd::Bezout;

use crate::{Bits, shift};

/// A polynomial over GF(2). The default is zero, and shifts multiply and divide by powers of x.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poly {
    /// Lowest degree first, with no zero word at the end.
    words: Vec<u64>,
}

impl Poly {
    pub(crate) fn from_words(mut words: Vec<u64>) -> Self {
        while words.pop_if(|word| *word == 0).is_some() {}
        Self { words }
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// The number of coefficients: one more than the degree.
    pub(crate) fn len(&self) -> usize {
        self.words.last().map_or(0, |last| 64 * self.words.len() - last.leading_zeros() as usize)
    }

    /// The highest power of x, or `None` for zero.
    pub fn degree(&self) -> Option<usize> {
        self.len().checked_sub(1)
    }

    /// Whether this is the zero polynomial.
    pub fn is_zero(&self) -> bool {
        self.words.is_empty()
    }

    /// The coefficient of x to the given power.
    pub fn coefficient(&self, power: usize) -> bool {
        self.words.get(power / 64).is_some_and(|word| word >> (power % 64) & 1 == 1)
    }

    /// The square, which over GF(2) only spreads the coefficients out.
    pub fn square(&self) -> Self {
        Self::interleaved(self, &Self::default())
    }

    /// The `len` coefficients from that of x^`start` on.
    fn slice(&self, start: usize, len: usize) -> Self {
        let mut words = vec![0; len.div_ceil(64)];
        shift::add_from(&mut words, &self.words, start as isize);
        Bits::from_words(words, len).into()
    }

    /// The first `len` coefficients, last first.
    fn reversed(&self, len: usize) -> Self {
        let mut words = vec![0; len.div_ceil(64)];
        shift::add_backwards_from(&mut words, &self.words, len as isize - 1);
        Self::from_words(words)
    }
}

/// Bit `i` of the number is the coefficient of x^i.
impl From<u64> for Poly {
    fn from(coefficients: u64) -> Self {
        Self::from_words(vec![coefficients])
    }
}

/// Bit `i` of the row is the coefficient of x^i.
impl From<Bits> for Poly {
    fn from(coefficients: Bits) -> Self {
        Self::from_words(coefficients.into_words())
    }
}

impl AddAssign<&Poly> for Poly {
    fn add_assign(&mut self, other: &Poly) {
        let mut words = std::mem::take(&mut self.words);
        words.resize(words.len().max(other.words.len()), 0);
        shift::add(&mut words, &other.words);
        *self = Self::from_words(words);
    }
}

impl Add<&Poly> for Poly {
    type Output = Poly;

    fn add(mut self, other: &Poly) -> Poly {
        self += other;
        self
    }
}

impl Shl<usize> for &Poly {
    type Output = Poly;

    fn shl(self, power: usize) -> Poly {
        let mut words = vec![0; (self.len() + power).div_ceil(64)];
        shift::add_from(&mut words, &self.words, -(power as isize));
        Poly::from_words(words)
    }
}

impl Shr<usize> for &Poly {
    type Output = Poly;

    fn shr(self, power: usize) -> Poly {
        self.slice(power, self.len().saturating_sub(power))
    }
}
