//! Linear forms in the symbols of a chase, modulo a power of a prime.

use gridlight_gf2::vectorized;

use crate::general::Ring;

/// A coefficient for each slot; all but finitely many are zero.
pub(super) trait Form: Clone + Default {
    fn get(&self, slot: usize) -> u8;
    fn add(&mut self, slot: usize, number: u8, ring: Ring);
    fn add_multiple(&mut self, other: &Self, factor: u8, ring: Ring);
    fn dot(&self, other: &Self, ring: Ring) -> u8;
    /// No slot from this one on is in use.
    fn end(&self) -> usize;
}

/// A form modulo 2, 64 slots to a word.
#[derive(Clone, Default)]
pub(super) struct BitForm(Vec<u64>);

/// A form modulo anything else, a byte a slot.
#[derive(Clone, Default)]
pub(super) struct ByteForm(Vec<u8>);

/// The first `len` items, after padding with zeros if need be.
fn padded<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> &mut [T] {
    items.resize(items.len().max(len), T::default());
    &mut items[..len]
}

impl Form for BitForm {
    fn get(&self, slot: usize) -> u8 {
        self.0.get(slot / 64).map_or(0, |word| (word >> (slot % 64)) as u8 & 1)
    }

    fn add(&mut self, slot: usize, number: u8, _: Ring) {
        padded(&mut self.0, slot / 64 + 1)[slot / 64] ^= u64::from(number & 1) << (slot % 64);
    }

    fn add_multiple(&mut self, other: &Self, factor: u8, _: Ring) {
        if factor & 1 == 1 {
            padded(&mut self.0, other.0.len())
                .iter_mut()
                .zip(&other.0)
                .for_each(|(sum, term)| *sum ^= term);
        }
    }

    fn dot(&self, other: &Self, _: Ring) -> u8 {
        self.0.iter().zip(&other.0).fold(0, |sum, (a, b)| sum ^ (a & b)).count_ones() as u8 & 1
    }

    fn end(&self) -> usize {
        64 * self.0.len()
    }
}

impl Form for ByteForm {
    fn get(&self, slot: usize) -> u8 {
        self.0.get(slot).copied().unwrap_or(0)
    }

    fn add(&mut self, slot: usize, number: u8, ring: Ring) {
        // Whole vectors, so that no loop has a slow end.
        let sum = &mut padded(&mut self.0, (slot + 1).next_multiple_of(128))[slot];
        *sum = (*sum + number) % ring.modulus;
    }

    fn add_multiple(&mut self, other: &Self, factor: u8, ring: Ring) {
        let (sums, factor) = (padded(&mut self.0, other.0.len()), factor % ring.modulus);
        vectorized(
            #[inline(always)]
            move || {
                for (sum, term) in sums.iter_mut().zip(&other.0) {
                    *sum = sum.wrapping_add(factor.wrapping_mul(*term));
                    // The sum is at most 8 times the modulus, and a subtraction that wraps loses.
                    for multiple in [8, 4, 2, 1] {
                        *sum = (*sum).min(sum.wrapping_sub(ring.modulus.wrapping_mul(multiple)));
                    }
                }
            },
        );
    }

    fn dot(&self, other: &Self, ring: Ring) -> u8 {
        let sum: u32 =
            self.0.iter().zip(&other.0).map(|(&a, &b)| u32::from(a) * u32::from(b)).sum();
        (sum % u32::from(ring.modulus)) as u8
    }

    fn end(&self) -> usize {
        self.0.len()
    }
}
