//! Random numbers that are the same on every machine and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

/// PCG's default stream.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// A PCG32 generator. Ranges and shuffles are ours, so that no library update changes a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
    }

    /// Seeds from any text.
    pub fn from_text(text: &str) -> Self {
        Self::new(fnv1a(text))
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        u64::from(self.0.next_u32()) << 32 | u64::from(self.0.next_u32())
    }

    /// A number below `bound`, by multiplying and shifting. The bias is less than `bound` / 2^32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// The Fisher–Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// The 64-bit FNV-1a hash.
pub fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

impl From<Random> for String {
    fn from(random: Random) -> Self {
        format!("pcg32:{:016x}", random.0.state())
    }
}

impl TryFrom<String> for Random {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.strip_prefix("pcg32:")
            .and_then(|hex| u64::from_str_radix(hex, 16).ok())
            .map(|state| Self(Pcg32::from_state(state, STREAM)))
            .ok_or("expected `pcg32:` and 16 hexadecimal digits")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn a_stored_generator_goes_on_where_it_stopped() {
        let mut random = Random::from_text("seed");
        random.below(10);
        let mut stored = Random::try_from(String::from(random.clone())).unwrap();
        assert_eq!(stored.seed(), random.seed());
    }

    #[test]
    fn every_order_is_equally_likely() {
        let mut random = Random::new(1);
        let mut counts = HashMap::new();
        for _ in 0..24_000 {
            let mut order = [0, 1, 2, 3];
            random.shuffle(&mut order);
            *counts.entry(order).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)));
    }
}
