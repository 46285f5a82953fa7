//! Chooses one *representative* from each orbit of a coset under the board's symmetries, that is,
//! from each set of codewords that are mirror images or rotations of one another.
//!
//! The codewords are renumbered so that long runs of numbers have no representative and can be
//! skipped. The new basis takes in a pattern and all its images before the next pattern, so its
//! first few patterns span a space that every symmetry maps to itself. The codewords whose numbers
//! differ only in those low bits form a *slab*. Each symmetry maps slabs to slabs, so only one slab
//! of each orbit needs to be weighed.
//!
//! The basis may instead begin with all the patterns that a half turn of the board leaves
//! unchanged. Within such a slab, a cell and the one opposite always flip together. Their terms in
//! the Walsh–Hadamard transform then either cancel or add up to one even term, which leaves a
//! quarter of the terms and lets the sums fit in bytes.

use super::linear::{AffineMap, Echelon, LinearMap};

/// A numbering of a coset's codewords, and what the symmetries do to those numbers.
pub(crate) struct Orbits {
    /// A codeword's index, from its number.
    pub basis: LinearMap,
    /// The numbers of bits that a slab may have, rising.
    slab_bits: Vec<u32>,
    /// What each symmetry but the identity does to a number.
    symmetries_on_numbers: Vec<AffineMap>,
}

impl Orbits {
    /// Takes what each symmetry but the identity does to an index. With none, numbers are indices.
    pub fn new(dimension: usize, symmetries: &[AffineMap], half_turn: Option<&AffineMap>) -> Self {
        let (mut basis, mut numbers, mut slab_bits) = (Vec::new(), Echelon::default(), vec![0]);
        if let Some(half_turn) = half_turn {
            let mut changes = Echelon::default();
            for (bit, image) in half_turn.linear.0.iter().enumerate() {
                if let Err(kept) = changes.insert(image ^ (1 << bit), 1 << bit) {
                    numbers.insert(kept, 1 << basis.len()).expect("independent patterns");
                    basis.push(kept);
                }
            }
            slab_bits.push(basis.len() as u32);
        }
        for bit in 0..dimension {
            let images = symmetries.iter().map(|symmetry| symmetry.linear.0[bit]);
            for index in [1 << bit].into_iter().chain(images) {
                if basis.len() < dimension && numbers.insert(index, 1 << basis.len()).is_ok() {
                    basis.push(index);
                }
            }
            slab_bits.push(basis.len() as u32);
        }
        let number = |index| numbers.reduce(index).1;
        let on_numbers = |symmetry: &AffineMap| AffineMap {
            constant: number(symmetry.constant),
            linear: LinearMap(
                basis.iter().map(|&index| number(symmetry.linear.at(index))).collect(),
            ),
        };
        let symmetries_on_numbers = symmetries.iter().map(on_numbers).collect();
        Self { basis: LinearMap(basis), slab_bits, symmetries_on_numbers }
    }

    /// The smallest slabs of at least 2 to this power codewords, which the coset must have.
    pub fn slabs(&self, least_bits: u32) -> Slabs {
        let bits =
            self.slab_bits.iter().find(|&&bits| bits >= least_bits).expect("enough codewords");
        Slabs { bits: *bits, symmetries_on_numbers: self.symmetries_on_numbers.clone() }
    }
}

/// Chooses one codeword of each set of images, its *representative*, so that most slabs have none.
pub(crate) struct Slabs {
    pub bits: u32,
    symmetries_on_numbers: Vec<AffineMap>,
}

impl Slabs {
    /// The number of symmetries, the identity too.
    pub fn order(&self) -> u64 {
        self.symmetries_on_numbers.len() as u64 + 1
    }

    /// The test of which numbers are representatives in the slab of this one, unless none are.
    /// Given a number and some low bits, it says whether those bits could be changed to make a
    /// representative.
    pub fn representatives(&self, number: u64) -> Option<impl Fn(u64, u32) -> bool> {
        // Ranking slabs by a scrambled number spreads the chosen ones evenly over the units.
        let rank =
            |number: u128| ((number >> self.bits) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let (own, mut stabilizer) = (rank(number.into()), Vec::new());
        for symmetry in &self.symmetries_on_numbers {
            match rank(symmetry.at(number.into())) {
                other if other < own => return None,
                other if other == own => stabilizer.push((symmetry, fixed_bits(symmetry))),
                _ => {}
            }
        }
        Some(move |number: u64, bits: u32| {
            stabilizer.iter().all(|&(symmetry, fixed)| {
                bits > fixed || u128::from(number) >> bits <= symmetry.at(number.into()) >> bits
            })
        })
    }
}

/// How many of a number's lowest bits a symmetry leaves in their places.
fn fixed_bits(symmetry: &AffineMap) -> u32 {
    (0..).zip(&symmetry.linear.0).take_while(|&(bit, &image)| image == 1 << bit).count() as u32
}
