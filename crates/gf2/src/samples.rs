//! Seeded inputs for tests, and the slow, obvious arithmetic that they compare with.

use rand_pcg::{
    Pcg64Mcg,
    rand_core::{Rng, SeedableRng},
};

use crate::{Bits, Poly};

pub struct Samples(Pcg64Mcg);

impl Samples {
    pub fn new() -> Self {
        Self(Pcg64Mcg::seed_from_u64(8635))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn words(&mut self, len: usize) -> Vec<u64> {
        (0..len).map(|_| self.word()).collect()
    }

    pub fn bits(&mut self, len: usize) -> Bits {
        Bits::from_words(self.words(len.div_ceil(64)), len)
    }

    /// A polynomial with exactly `len` coefficients.
    pub fn poly(&mut self, len: usize) -> Poly {
        match len.checked_sub(1) {
            Some(degree) => Poly::from(self.bits(degree)) + &(&Poly::from(1) << degree),
            None => Poly::default(),
        }
    }
}

/// Shifts and adds.
pub fn slow_product(a: &Poly, b: &Poly) -> Poly {
    let mut product = vec![0; a.words().len() + b.words().len() + 1];
    for shift in 0..64 {
        let shifted = a << shift;
        for (place, word) in b.words().iter().enumerate() {
            if word >> shift & 1 == 1 {
                product[place..]
                    .iter_mut()
                    .zip(shifted.words())
                    .for_each(|(sum, term)| *sum ^= term);
            }
        }
    }
    Poly::from_words(product)
}

/// Cancels one leading term at a time.
pub fn slow_remainder(a: &Poly, b: &Poly) -> Poly {
    let mut rest = a.clone();
    while let Some(shift) = rest.len().checked_sub(b.len()) {
        rest += &(b << shift);
    }
    rest
}
