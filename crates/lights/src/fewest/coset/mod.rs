//! The solutions of a two-colour puzzle as a coset of a binary linear code: one solution, plus any
//! sum of the quiet patterns (the sets of presses that change no light).
//!
//! `lists` finds a coset's members with the fewest presses, `orbits` lets it skip their mirror
//! images, and `linear` has the maps between the indices that number the members.

pub(super) mod linear;
pub(super) mod lists;
pub(super) mod orbits;

use std::collections::HashMap;

use gridlight_gf2::{Bits, Term, Walsh, set_bits};

use self::linear::{AffineMap, LinearMap};

/// A set of solutions, each a bit for every button.
///
/// Each pattern of the basis has a *pivot*, its first cell, which no other pattern and not the base
/// has. So a solution's presses at the pivots, its *index*, say which patterns it contains. The last
/// pivot is bit 0, which makes indices sort as their solutions do when read from the start.
#[derive(Clone, Debug)]
pub(crate) struct Coset {
    pub base: Bits,
    pub basis: Vec<Bits>,
    pub pivots: Vec<usize>,
}

impl Coset {
    /// The patterns need not be independent.
    pub fn new(solution: Bits, patterns: impl IntoIterator<Item = Bits>) -> Self {
        let mut coset = Self { base: solution, basis: Vec::new(), pivots: Vec::new() };
        for mut pattern in patterns {
            coset.clear_pivots(&mut pattern);
            if let Some(pivot) = pattern.first_one() {
                let row = coset.pivots.partition_point(|&other| other > pivot);
                coset.basis.insert(row, pattern);
                coset.pivots.insert(row, pivot);
                coset.move_pivot(row, pivot);
            }
        }
        coset
    }

    pub fn dimension(&self) -> usize {
        self.basis.len()
    }

    /// The steps that it takes to add up or weigh one solution.
    pub fn row_cost(&self) -> f64 {
        self.base.words().len() as f64 + 8.0
    }

    /// Makes `cell`, which must be in that pattern, its pivot. Indices then sort in no useful way.
    pub fn move_pivot(&mut self, row: usize, cell: usize) {
        let pattern = std::mem::take(&mut self.basis[row]);
        for other in self.basis.iter_mut().chain([&mut self.base]) {
            if !other.is_empty() && other.get(cell) {
                *other ^= &pattern;
            }
        }
        (self.basis[row], self.pivots[row]) = (pattern, cell);
    }

    pub fn contains(&self, presses: &Bits) -> bool {
        presses.len() == self.base.len() && {
            let mut rest = presses.clone();
            self.clear_pivots(&mut rest);
            rest == self.base
        }
    }

    pub fn solution(&self, index: u128) -> Bits {
        let mut solution = self.base.clone();
        set_bits(index).for_each(|row| solution ^= &self.basis[row]);
        solution
    }

    /// The coset that is left when each solution is cut down to these cells.
    pub fn restricted(&self, cells: &[usize]) -> Self {
        let restrict = |presses: &Bits| cells.iter().map(|&cell| presses.get(cell)).collect();
        Self::new(restrict(&self.base), self.basis.iter().map(restrict))
    }

    /// A solution's presses at up to 128 cells, as a function of its index.
    pub fn presses_at(&self, cells: impl DoubleEndedIterator<Item = usize> + Clone) -> AffineMap {
        let read = |presses: &Bits| {
            cells.clone().rev().fold(0, |bits, cell| (bits << 1) | u128::from(presses.get(cell)))
        };
        AffineMap {
            constant: read(&self.base),
            linear: LinearMap(self.basis.iter().map(read).collect()),
        }
    }

    /// The Walsh–Hadamard transform that weighs all solutions. Its value at n is the unpressed
    /// cells minus the pressed cells of the solution whose index is `numbering.at(n)`.
    ///
    /// Call the set of patterns that contain a cell its *signature*. A number flips the cells whose
    /// signature shares an odd number of bits with it, which is the sign rule of Walsh's transform.
    pub(crate) fn walsh(&self, numbering: &LinearMap) -> Walsh {
        let mut weights = HashMap::new();
        for (place, &pressed) in self.base.words().iter().enumerate() {
            let mut signatures = [0; 64];
            for (row, &index) in numbering.0.iter().enumerate() {
                let word =
                    set_bits(index).fold(0, |word, bit| word ^ self.basis[bit].words()[place]);
                signatures
                    .iter_mut()
                    .enumerate()
                    .for_each(|(bit, signature)| *signature |= (word >> bit & 1) << row);
            }
            for (bit, signature) in
                signatures.into_iter().enumerate().take(self.base.len() - 64 * place)
            {
                *weights.entry(signature).or_default() += 1 - 2 * (pressed >> bit & 1) as i32;
            }
        }
        let terms = weights.into_iter().map(|(place, weight)| Term { place, weight });
        Walsh::new(terms.collect(), self.dimension() as u32)
    }

    fn clear_pivots(&self, presses: &mut Bits) {
        for (pattern, &pivot) in self.basis.iter().zip(&self.pivots) {
            if presses.get(pivot) {
                *presses ^= pattern;
            }
        }
    }
}

/// A solution, ordered by its number of presses and then as read from the start.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub count: u64,
    pub presses: Bits,
}

impl From<Bits> for Candidate {
    fn from(presses: Bits) -> Self {
        Self { count: presses.count_ones(), presses }
    }
}
