//! The four classes of a rectangle's cells, by the parity of row and column.
//!
//! Applying the press rule twice links only cells of one class. So on a class the quiet patterns
//! span about half of their dimensions, and two classes fix all or nearly all of a solution.

use std::sync::OnceLock;

use gridlight_gf2::{Bits, RowSums, WordMap};

use super::{
    coset::{Candidate, Coset},
    linear::Reading,
    lists::{Listing, Word},
    orbits::Orbits,
};

/// A symmetry of the puzzle: for each place, the one whose press moves there.
pub(super) type Permutation = Vec<usize>;

pub(super) struct Classes {
    pub classes: [Class; 4],
    pub families: Vec<Family>,
    /// Every symmetry but the identity.
    symmetries: Vec<Permutation>,
}

/// The classes that symmetries turn into one another. They share one list.
pub(super) struct Family {
    /// The first of them, whose leaders are listed.
    pub head: usize,
    pub orbits: Orbits,
}

pub(super) struct Class {
    /// The *words* that the solutions spell on this class.
    pub words: Coset,
    /// The index of a solution's word, from the solution's own.
    pub index: Reading,
    pub family: usize,
    /// Where the words' pivots lie in a solution.
    pub pivots: Vec<usize>,
    /// For each symmetry that takes the family's head here, the index of a word's image from the
    /// word's number, as a constant and a linear map.
    arrivals: Vec<(u64, WordMap)>,
    patterns: OnceLock<RowSums>,
}

impl Class {
    /// The excess of the word that the solution of this index spells here.
    pub fn excess(&self, solution: u128) -> i64 {
        let word = self.words.solution(self.index.at(solution));
        2 * word.count_ones() as i64 - word.len() as i64
    }

    /// The sums of the words' basis patterns, by index.
    pub fn patterns(&self) -> &RowSums {
        self.patterns.get_or_init(|| RowSums::new(&self.words.basis, self.words.base.len()))
    }

    /// The most words of this class that a leader stands for.
    pub fn image_count(&self) -> usize {
        self.arrivals.len()
    }

    pub fn one_image(&self, leader: Word) -> Word {
        let (origin, slope) = &self.arrivals[0];
        Word { index: origin ^ slope.image(leader.index), ..leader }
    }

    /// What `keep` makes of each word of this class that these leaders stand for.
    pub fn images<T>(&self, leaders: &[Word], keep: impl Fn(Word) -> T) -> Vec<T> {
        let mut images = Vec::with_capacity(leaders.len() * self.image_count());
        let mut indices = vec![0; self.image_count()];
        for &leader in leaders {
            for (place, (origin, slope)) in self.arrivals.iter().enumerate() {
                let index = origin ^ slope.image(leader.index);
                indices[place] = index;
                if indices[..place].iter().all(|&earlier| earlier != index) {
                    images.push(keep(Word { index, ..leader }));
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
        let words = cells.each_ref().map(|cells| solutions.restricted(cells));
        let mut families = Vec::<Family>::new();
        let classes = std::array::from_fn(|class| {
            let pivots =
                Vec::from_iter(words[class].pivots.iter().map(|&pivot| cells[class][pivot]));
            // What each symmetry that takes `source` to this class does to the index of a word.
            let arrivals_from = |source: usize, symmetries: &[Permutation]| {
                let place = |cell: usize| cells[source].binary_search(&cell).ok();
                let arriving = symmetries.iter().filter(|sources| {
                    cells[class].first().is_some_and(|&cell| place(sources[cell]).is_some())
                });
                let reading = |sources: &Permutation| {
                    let places = pivots.iter().map(|&pivot| place(sources[pivot]).expect("a cell"));
                    words[source].reading(places)
                };
                Vec::from_iter(arriving.map(reading))
            };
            let known =
                families.iter().map(|family| arrivals_from(family.head, &symmetries)).enumerate();
            let known = { known }.find(|(_, arrivals)| !arrivals.is_empty());
            let (family, arrivals) = known.unwrap_or_else(|| {
                let mut arrivals = arrivals_from(class, &symmetries);
                let half_turn = arrivals_from(class, half_turn.as_slice()).pop();
                let orbits = Orbits::new(pivots.len(), &arrivals, half_turn.as_ref());
                families.push(Family { head: class, orbits });
                arrivals.insert(0, words[class].reading(words[class].pivots.iter().copied()));
                (families.len() - 1, arrivals)
            });
            let tabulated = |arrival: &Reading| {
                let Reading { origin, slope } = arrival.after(&families[family].orbits.basis);
                (origin as u64, slope.tabulated())
            };
            Class {
                words: words[class].clone(),
                index: solutions.reading(pivots.iter().copied()),
                family,
                arrivals: arrivals.iter().map(tabulated).collect(),
                pivots,
                patterns: OnceLock::new(),
            }
        });
        Self { classes, families, symmetries }
    }

    /// The steps that it takes to list every family, at most.
    pub fn listing_cost(&self) -> f64 {
        self.families.iter().map(|family| Listing::cost(&self.classes[family.head].words)).sum()
    }

    /// Lists at most the `longest` lightest leaders of each family, up to the `ceiling` of its head.
    pub fn listing(&self, ceiling: impl Fn(usize) -> i32, longest: usize) -> Listing {
        let families = self.families.iter();
        let cosets = families
            .map(|&Family { head, ref orbits }| (&self.classes[head].words, orbits, ceiling(head)));
        Listing::new(cosets, longest)
    }

    pub fn cell_count(&self) -> i64 {
        self.classes.iter().map(|class| class.words.base.len() as i64).sum()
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
