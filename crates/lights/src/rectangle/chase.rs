//! Light chasing on a plain rectangle, 64 cells to a word.
//!
//! Once a row has been pressed, only the row below can still change its lights. So the first row of
//! presses determines all the others. *Toggles* are the lights that have to flip.

use std::mem::swap;

use gridlight_gf2::{Bits, vectorized};

use crate::Grid;

/// What the word-by-word work on rows needs to know of their width.
#[derive(Clone, Copy)]
pub(crate) struct RowShape {
    last_word_mask: u64,
}

impl RowShape {
    pub fn new(width: usize) -> Self {
        Self { last_word_mask: !0 >> (width.wrapping_neg() % 64) }
    }

    /// Flips the lights of a row that presses in it and in one row next to it reach.
    pub fn add_effect(self, lights: &mut [u64], beside: &[u64], here: &[u64]) {
        let last = here.len() - 1;
        if last == 0 {
            lights[0] ^= beside[0] ^ effect(0, here[0], 0);
        } else {
            lights[0] ^= beside[0] ^ effect(0, here[0], here[1]);
            // Choosing the instructions costs more than a short row does.
            if last < 8 {
                add_inner_effect(lights, beside, here);
            } else {
                vectorized(
                    #[inline(always)]
                    || add_inner_effect(lights, beside, here),
                );
            }
            lights[last] ^= beside[last] ^ effect(here[last - 1], here[last], 0);
        }
        lights[last] &= self.last_word_mask;
    }
}

/// The part of [`RowShape::add_effect`] between a row's first and last words.
#[inline(always)]
fn add_inner_effect(lights: &mut [u64], beside: &[u64], here: &[u64]) {
    let inner = lights[1..].iter_mut().zip(&beside[1..]);
    for ((light, beside), near) in inner.zip(here.windows(3)) {
        *light ^= beside ^ effect(near[0], near[1], near[2]);
    }
}

/// The lights that a word of presses flips in its own row, given the words on either side.
#[inline(always)]
fn effect(left: u64, word: u64, right: u64) -> u64 {
    word ^ (word << 1) ^ (word >> 1) ^ (left >> 63) ^ (right << 63)
}

/// The two latest rows of presses.
struct Chase {
    shape: RowShape,
    above: Vec<u64>,
    here: Vec<u64>,
}

impl Chase {
    fn new(first_row: &Bits) -> Self {
        let here = first_row.words().to_vec();
        Self { shape: RowShape::new(first_row.len()), above: vec![0; here.len()], here }
    }

    /// Moves down a row, given the toggles that the current row wants.
    fn descend(&mut self, toggles: &[u64]) {
        self.shape.add_effect(&mut self.above, toggles, &self.here);
        swap(&mut self.above, &mut self.here);
    }
}

/// The toggles that the bottom row still wants after chasing from an empty first row.
pub(crate) fn residue(toggles: &Grid) -> Bits {
    let width = toggles.size().width();
    let mut chase = Chase::new(&Bits::zeros(width));
    toggles.rows().for_each(|row| chase.descend(row));
    Bits::from_words(chase.here, width)
}

/// The presses that begin with `first_row` and make the wanted toggles in all rows but the last.
/// They take over the memory of `toggles`. Panics if the widths differ.
pub fn presses_from_first_row(mut toggles: Grid, first_row: &Bits) -> Grid {
    assert_eq!(first_row.len(), toggles.size().width(), "a first row of another width");
    let mut chase = Chase::new(first_row);
    for row in toggles.rows_mut() {
        chase.descend(row);
        row.copy_from_slice(&chase.above);
    }
    toggles
}
