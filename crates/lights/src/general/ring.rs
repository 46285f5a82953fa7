//! Arithmetic modulo a power of a prime.

/// The integers modulo a power of a prime, up to 9. A number is invertible unless the prime divides it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    pub prime: u8,
    pub modulus: u8,
}

impl Ring {
    /// One ring for each prime power in `colours`. By the Chinese remainder theorem, arithmetic
    /// modulo `colours` is arithmetic in each of them.
    pub fn factors_of(colours: u8) -> impl Iterator<Item = Self> {
        [2, 3, 5, 7].into_iter().filter_map(move |prime: u8| {
            let modulus = (1..=3)
                .filter_map(|power| prime.checked_pow(power))
                .rfind(|&power| colours.is_multiple_of(power))?;
            Some(Self { prime, modulus })
        })
    }

    pub fn negative(self, number: u8) -> u8 {
        (self.modulus - number % self.modulus) % self.modulus
    }

    /// The negative of each byte. A lookup is quicker than a division.
    pub fn negatives(self) -> [u8; 256] {
        std::array::from_fn(|number| self.negative(number as u8))
    }

    /// What to multiply `number` by to get -1, if anything.
    pub fn negative_inverse(self, number: u8) -> Option<u8> {
        (1..self.modulus).find(|factor| (factor * number + 1).is_multiple_of(self.modulus))
    }
}
