//! The number of a puzzle's solutions, which is often far too large for an integer.

use std::fmt;

/// Every number of colours is a product of these.
const PRIMES: [u64; 4] = [2, 3, 5, 7];

/// A number of solutions. As text it is decimal below 2^64, and from there a product such as `2^64*3^2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolutionCount {
    exponents: [u64; 4],
}

impl SolutionCount {
    /// 2 to the given power.
    pub fn power_of_two(exponent: usize) -> Self {
        Self { exponents: [exponent as u64, 0, 0, 0] }
    }

    /// The product of numbers from 1 to 10.
    pub(crate) fn product(factors: impl IntoIterator<Item = u8>) -> Self {
        factors.into_iter().fold(Self::power_of_two(0), Self::times)
    }

    /// This many times as many, for a factor from 1 to 10.
    pub(crate) fn times(mut self, factor: u8) -> Self {
        for (exponent, prime) in self.exponents.iter_mut().zip(PRIMES) {
            let divides = |&power: &u32| u64::from(factor).is_multiple_of(prime.pow(power));
            *exponent += (1..=3).filter(divides).count() as u64;
        }
        self
    }

    /// The number itself, if it is below 2^64.
    pub fn to_u64(self) -> Option<u64> {
        self.factors().try_fold(1u64, |product, (prime, exponent)| {
            product.checked_mul(prime.checked_pow(exponent.try_into().ok()?)?)
        })
    }

    /// Each prime that divides the number, with its exponent.
    pub fn factors(self) -> impl Iterator<Item = (u64, u64)> {
        PRIMES.into_iter().zip(self.exponents).filter(|&(_, exponent)| exponent > 0)
    }
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.to_u64() {
            return write!(f, "{number}");
        }
        let powers: Vec<String> =
            self.factors().map(|(prime, exponent)| format!("{prime}^{exponent}")).collect();
        f.write_str(&powers.join("*"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_turns_to_powers_at_2_to_the_64() {
        assert_eq!(SolutionCount::product([]).to_string(), "1");
        assert_eq!(SolutionCount::product([8, 9, 10, 7]).to_string(), "5040");
        assert_eq!(SolutionCount::power_of_two(63).to_string(), "9223372036854775808");
        assert_eq!(SolutionCount::product([4; 32].into_iter().chain([9])).to_string(), "2^64*3^2");
    }
}
