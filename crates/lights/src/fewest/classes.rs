//! The four classes of a rectangle's cells, by the parity of row and column.
//!
//! Applying the press rule twice links only cells of one class. So on a class the quiet patterns
//! span about half of their dimensions, and two classes fix all or nearly all of a solution.

use gridlight_gf2::Bits;

use super::coset::{Candidate, Coset, Linear, Reading};

/// A symmetry of the puzzle: for each place, the one whose press moves there.
pub(super) type Permutation = Vec<usize>;

pub(super) struct Classes {
    pub classes: [Class; 4],
    /// Every symmetry but the identity.
    symmetries: Vec<Permutation>,
}

pub(super) struct Class {
    /// The *words* that the solutions spell on this class.
    pub words: Coset,
    /// The index of a solution's word, from the solution's own.
    pub index: Reading,
    /// Where the words' pivots lie in a solution.
    pivots: Vec<usize>,
    /// For each symmetry, the class that this one becomes, and the index of the image's word there.
    images: Vec<(usize, Reading)>,
}

impl Classes {
    /// Takes the places of each class's cells. The solutions' dimension must be at most 128.
    pub fn new(solutions: &Coset, cells: [Vec<usize>; 4], symmetries: Vec<Permutation>) -> Self {
        let mut classes = cells.each_ref().map(|cells| {
            let words = solutions.restricted(cells);
            let pivots: Vec<usize> = words.pivots.iter().map(|&pivot| cells[pivot]).collect();
            Class {
                words,
                index: solutions.reading(pivots.iter().copied()),
                pivots,
                images: Vec::new(),
            }
        });
        for sources in &symmetries {
            for target in 0..4 {
                let Some(&cell) = cells[target].first() else {
                    continue;
                };
                let source =
                    cells.iter().position(|cells| cells.contains(&sources[cell])).expect("a class");
                let image =
                    solutions.reading(classes[target].pivots.iter().map(|&pivot| sources[pivot]));
                classes[source].images.push((target, image));
            }
        }
        Self { classes, symmetries }
    }

    pub fn cell_count(&self) -> i64 {
        self.classes.iter().map(|class| class.words.base.len() as i64).sum()
    }

    /// Whether no symmetry turns this solution's word on a class into an earlier class or word.
    pub fn is_first_image(&self, class: usize, solution: u128) -> bool {
        let word = (class, self.classes[class].index.at(solution));
        self.classes[class]
            .images
            .iter()
            .all(|(target, image)| word <= (*target, image.at(solution)))
    }

    /// The least of a solution and its images.
    pub fn least_image(&self, presses: Bits) -> Candidate {
        let images = self
            .symmetries
            .iter()
            .map(|sources| sources.iter().map(|&source| presses.get(source)).collect());
        images.fold(presses.clone(), Bits::min).into()
    }
}

/// The way back from the words on two classes to the solutions that spell them both.
///
/// Each word maps to a *key* and a part of the index. The words go together if their keys are equal,
/// and then the solutions are the sum of the two parts, plus any sum of the `leftover` indices.
pub(super) struct Lift {
    first_rank: usize,
    origin: u128,
    keys: Linear,
    parts: Linear,
    pub leftover: Linear,
    pub key_bits: usize,
}

impl Lift {
    /// The two classes' dimensions must add up to at most 128.
    pub fn new(solutions: &Coset, first: &Class, second: &Class) -> Self {
        let both = solutions.reading(first.pivots.iter().chain(&second.pivots).copied());
        // Elimination from the lowest bit up, so that only the second word's bits are left as keys.
        let (mut pivots, mut leftover) = (Vec::<(u128, u128)>::new(), Vec::new());
        let reduce = |pivots: &[(u128, u128)], start: (u128, u128)| {
            pivots.iter().fold(start, |(words, index), pivot| {
                match words >> pivot.0.trailing_zeros() & 1 {
                    1 => (words ^ pivot.0, index ^ pivot.1),
                    _ => (words, index),
                }
            })
        };
        for (bit, &words) in both.slope.0.iter().enumerate() {
            match reduce(&pivots, (words, 1 << bit)) {
                (0, index) => leftover.push(index),
                pivot => pivots.push(pivot),
            }
        }
        let rank = first.pivots.len() + second.pivots.len();
        let (keys, parts) = (0..rank).map(|bit| reduce(&pivots, (1 << bit, 0))).unzip();
        Self {
            first_rank: first.pivots.len(),
            origin: both.origin,
            keys: Linear(keys),
            parts: Linear(parts),
            leftover: Linear(leftover),
            key_bits: rank - pivots.len(),
        }
    }

    /// The key and the part of a word of the first class. The part alone spells that word.
    pub fn first(&self, index: u64) -> (u128, u128) {
        self.key_and_part(u128::from(index) ^ self.origin)
    }

    pub fn second(&self, index: u64) -> (u128, u128) {
        self.key_and_part(u128::from(index) << self.first_rank)
    }

    fn key_and_part(&self, words: u128) -> (u128, u128) {
        (self.keys.at(words), self.parts.at(words))
    }
}
