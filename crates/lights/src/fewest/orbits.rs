//! A numbering of a coset's words in which its symmetries move whole runs of words together.
//!
//! The basis takes in a pattern and all its images before the next pattern. So its first few span
//! a space that every symmetry keeps, and the words whose numbers differ only in those bits, a
//! *slab*, go to one other slab. A listing need weigh only one slab of each set of images.
//!
//! The basis may instead begin with all the patterns that the half turn keeps. Within that slab, a
//! cell and the one opposite always flip together. So their terms of the transform either cancel or
//! add up to one even term, which leaves a quarter of the terms and lets the sums fit in bytes.

use super::linear::{Echelon, Linear, Reading};

pub(super) struct Orbits {
    /// A word's index, from its number.
    pub basis: Linear,
    /// The numbers of bits that a slab may have, rising.
    slab_bits: Vec<u32>,
    /// What each symmetry but the identity does to a number.
    moves: Vec<Reading>,
}

impl Orbits {
    /// Takes what each symmetry but the identity does to an index. With none, numbers are indices.
    pub fn new(dimension: usize, symmetries: &[Reading], half_turn: Option<&Reading>) -> Self {
        let (mut basis, mut numbers, mut slab_bits) = (Vec::new(), Echelon::default(), vec![0]);
        if let Some(half_turn) = half_turn {
            let mut changes = Echelon::default();
            for (bit, image) in half_turn.slope.0.iter().enumerate() {
                if let Err(kept) = changes.insert(image ^ (1 << bit), 1 << bit) {
                    numbers.insert(kept, 1 << basis.len()).expect("independent patterns");
                    basis.push(kept);
                }
            }
            slab_bits.push(basis.len() as u32);
        }
        for bit in 0..dimension {
            let images = symmetries.iter().map(|symmetry| symmetry.slope.0[bit]);
            for index in [1 << bit].into_iter().chain(images) {
                if basis.len() < dimension && numbers.insert(index, 1 << basis.len()).is_ok() {
                    basis.push(index);
                }
            }
            slab_bits.push(basis.len() as u32);
        }
        let number = |index| numbers.reduce(index).1;
        let on_numbers = |symmetry: &Reading| Reading {
            origin: number(symmetry.origin),
            slope: Linear(basis.iter().map(|&index| number(symmetry.slope.at(index))).collect()),
        };
        let moves = symmetries.iter().map(on_numbers).collect();
        Self { basis: Linear(basis), slab_bits, moves }
    }

    /// The smallest slabs of at least 2 to this power words, which the coset must have.
    pub fn slabs(&self, least_bits: u32) -> Slabs {
        let bits = self.slab_bits.iter().find(|&&bits| bits >= least_bits).expect("enough words");
        Slabs { bits: *bits, moves: self.moves.clone() }
    }
}

/// Chooses one word of each set of images, its *leader*, so that most slabs have none.
pub(super) struct Slabs {
    pub bits: u32,
    moves: Vec<Reading>,
}

impl Slabs {
    /// The number of symmetries, the identity too.
    pub fn order(&self) -> u64 {
        self.moves.len() as u64 + 1
    }

    /// The test of which numbers are leaders in the slab of this one, unless none are. Given a
    /// number and some low bits, it says whether those bits could be changed to make a leader.
    pub fn leaders(&self, number: u64) -> Option<impl Fn(u64, u32) -> bool> {
        // Ranking slabs by a scrambled number spreads the chosen ones evenly over the units.
        let rank =
            |number: u128| ((number >> self.bits) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (own, mut keeping) = (rank(number.into()), Vec::new());
        for symmetry in &self.moves {
            match rank(symmetry.at(number.into())) {
                other if other < own => return None,
                other if other == own => keeping.push((symmetry, fixed_bits(symmetry))),
                _ => {}
            }
        }
        Some(move |number: u64, bits: u32| {
            keeping.iter().all(|&(symmetry, fixed)| {
                bits > fixed || u128::from(number) >> bits <= symmetry.at(number.into()) >> bits
            })
        })
    }
}

/// How many of a number's lowest bits a symmetry leaves in their places.
fn fixed_bits(symmetry: &Reading) -> u32 {
    (0..).zip(&symmetry.slope.0).take_while(|&(bit, &image)| image == 1 << bit).count() as u32
}
