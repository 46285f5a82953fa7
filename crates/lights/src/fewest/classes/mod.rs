//! A meet-in-the-middle search for plain rectangles, whose cells it splits into four *classes* by
//! the parity of their row and column.
//!
//! A solution's presses on one class are its *codeword* there. A codeword's *excess* is its pressed
//! cells minus its other cells, so the four excesses add up to that of the solution.
//!
//! Applying the press rule twice links only cells of one class. So if a board has 2^d solutions, a
//! class has only about 2^(d/2) codewords, and the codewords of two classes determine all or nearly
//! all of a solution. The search lists the lightest codewords of each class, with one
//! *representative* for each set of mirror images, and then `join` tries them in pairs.

pub(super) mod join;
mod lift;
mod tile_search;

use std::sync::OnceLock;

use gridlight_gf2::{Bits, RowSums, WordMap};

use super::coset::{
    Candidate, Coset,
    linear::AffineMap,
    lists::{Codeword, Listing},
    orbits::Orbits,
};

/// A symmetry of the puzzle: for each place, the one whose press moves there.
pub(crate) type Permutation = Vec<usize>;

pub(crate) struct Classes {
    pub classes: [Class; 4],
    pub families: Vec<Family>,
    /// Every symmetry but the identity.
    symmetries: Vec<Permutation>,
}

/// The classes that symmetries turn into one another. They share one list.
pub(crate) struct Family {
    /// The first of them, whose representatives are listed.
    pub first_class: usize,
    pub orbits: Orbits,
}

pub(crate) struct Class {
    /// The solutions, cut down to the cells of this class.
    pub codewords: Coset,
    /// Maps a solution's index to the index of its codeword on this class.
    pub index: AffineMap,
    pub family: usize,
    /// Where the codewords' pivots lie in a solution.
    pub pivots: Vec<usize>,
    /// One for each symmetry that maps the family's first class onto this one. It takes the number
    /// of a codeword there to the index of its image here, and is a constant plus a linear map.
    symmetry_maps: Vec<(u64, WordMap)>,
    patterns: OnceLock<RowSums>,
}

impl Class {
    /// The excess on this class of the solution with this index.
    pub fn excess(&self, solution: u128) -> i64 {
        let codeword = self.codewords.solution(self.index.at(solution));
        2 * codeword.count_ones() as i64 - codeword.len() as i64
    }

    /// The sums of the codewords' basis patterns, by index.
    pub fn patterns(&self) -> &RowSums {
        self.patterns.get_or_init(|| RowSums::new(&self.codewords.basis, self.codewords.base.len()))
    }

    /// The most codewords of this class that a representative stands for.
    pub fn image_count(&self) -> usize {
        self.symmetry_maps.len()
    }

    pub fn one_image(&self, representative: Codeword) -> Codeword {
        let (constant, linear) = &self.symmetry_maps[0];
        Codeword { index: constant ^ linear.image(representative.index), ..representative }
    }

    /// What `keep` makes of each codeword of this class that these representatives stand for.
    pub fn images<T>(&self, representatives: &[Codeword], keep: impl Fn(Codeword) -> T) -> Vec<T> {
        let mut images = Vec::with_capacity(representatives.len() * self.image_count());
        let mut indices = vec![0; self.image_count()];
        for &representative in representatives {
            for (place, (constant, linear)) in self.symmetry_maps.iter().enumerate() {
                let index = constant ^ linear.image(representative.index);
                indices[place] = index;
                if indices[..place].iter().all(|&earlier| earlier != index) {
                    images.push(keep(Codeword { index, ..representative }));
                }
            }
        }
        images
    }
}

impl Classes {
    /// Takes the places of each class's cells, rising. The solutions' dimension must be at most 128.
    ///
    /// A `half_turn` must keep the quiet patterns and commute with the symmetries. Each class that
    /// it keeps is then numbered for a quicker listing: see [`Orbits`].
    pub fn new(
        solutions: &Coset,
        cells: [Vec<usize>; 4],
        symmetries: Vec<Permutation>,
        half_turn: Option<Permutation>,
    ) -> Self {
        let codewords = cells.each_ref().map(|cells| solutions.restricted(cells));
        let mut families = Vec::<Family>::new();
        let classes = std::array::from_fn(|class| {
            let pivots =
                Vec::from_iter(codewords[class].pivots.iter().map(|&pivot| cells[class][pivot]));
            // What each symmetry that takes `source` to this class does to the index of a codeword.
            let maps_from = |source: usize, symmetries: &[Permutation]| {
                let place = |cell: usize| cells[source].binary_search(&cell).ok();
                let onto_class = symmetries.iter().filter(|sources| {
                    cells[class].first().is_some_and(|&cell| place(sources[cell]).is_some())
                });
                let map_of = |sources: &Permutation| {
                    let places = pivots.iter().map(|&pivot| place(sources[pivot]).expect("a cell"));
                    codewords[source].presses_at(places)
                };
                Vec::from_iter(onto_class.map(map_of))
            };
            let known = families
                .iter()
                .map(|family| maps_from(family.first_class, &symmetries))
                .enumerate();
            let known = { known }.find(|(_, symmetry_maps)| !symmetry_maps.is_empty());
            let (family, symmetry_maps) = known.unwrap_or_else(|| {
                let mut symmetry_maps = maps_from(class, &symmetries);
                let half_turn = maps_from(class, half_turn.as_slice()).pop();
                let orbits = Orbits::new(pivots.len(), &symmetry_maps, half_turn.as_ref());
                families.push(Family { first_class: class, orbits });
                symmetry_maps.insert(
                    0,
                    codewords[class].presses_at(codewords[class].pivots.iter().copied()),
                );
                (families.len() - 1, symmetry_maps)
            });
            let tabulated = |map: &AffineMap| {
                let AffineMap { constant, linear } = map.after(&families[family].orbits.basis);
                (constant as u64, linear.tabulated())
            };
            Class {
                codewords: codewords[class].clone(),
                index: solutions.presses_at(pivots.iter().copied()),
                family,
                symmetry_maps: symmetry_maps.iter().map(tabulated).collect(),
                pivots,
                patterns: OnceLock::new(),
            }
        });
        Self { classes, families, symmetries }
    }

    /// The most steps that it takes to list the codewords of every family.
    pub fn listing_cost(&self) -> f64 {
        self.families
            .iter()
            .map(|family| Listing::cost(&self.classes[family.first_class].codewords))
            .sum()
    }

    /// Lists at most the `longest` lightest representatives of each family, up to the excess that
    /// `ceiling` gives for its first class.
    pub fn listing(&self, ceiling: impl Fn(usize) -> i32, longest: usize) -> Listing {
        let families = self.families.iter();
        let cosets = families.map(|&Family { first_class, ref orbits }| {
            (&self.classes[first_class].codewords, orbits, ceiling(first_class))
        });
        Listing::new(cosets, longest)
    }

    pub fn cell_count(&self) -> i64 {
        self.classes.iter().map(|class| class.codewords.base.len() as i64).sum()
    }

    /// The smallest, in reading order, of a solution and its mirror images.
    pub fn least_image(&self, presses: Bits) -> Candidate {
        let images = self
            .symmetries
            .iter()
            .map(|sources| sources.iter().map(|&source| presses.get(source)).collect());
        images.fold(presses.clone(), Bits::min).into()
    }
}
