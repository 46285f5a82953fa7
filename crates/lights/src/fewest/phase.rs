//! Chooses the phases of a two-colour search for the fewest presses, by their estimated cost in
//! steps.
//!
//! A puzzle with few solutions has them all weighed in one phase. On a plain rectangle with more,
//! the search lists the lightest codewords of each [parity class](super::classes) and joins the
//! lists, each time to a greater *depth*: the number of codewords of a class that are paired. Any
//! other puzzle gets a random walk, to find a good solution, and then the cheaper of two proofs:
//! weighing every solution, or the Brouwer–Zimmermann algorithm.

use super::{
    classes::{
        Classes,
        join::{Join, TileShape},
    },
    coset::{
        Candidate, Coset,
        lists::{List, Listing},
        orbits::Orbits,
    },
    information_sets::{BrouwerZimmermann, WALK_COST},
};

/// The depths of the first joins, which look for a good solution before the proof. The first lists
/// are as long as the last of these.
const SHALLOW_DEPTHS: [usize; 3] = [1 << 7, 1 << 10, 1 << 13];

/// The second lists reach as far as the proof needs, unless that takes more representatives than
/// this.
const LONGEST_LIST: usize = 1 << 24;

/// A search is *long* if listing its classes takes more steps than this. It then lists them only
/// once if it can, and has larger units.
pub(super) const LONG_LISTING: f64 = (1_u64 << 36) as f64;

/// A long search lists the codewords that are at least this many standard deviations lighter than
/// the mean. That is usually enough even if the best solution is no lighter than chance would give.
const LISTED_DEVIATIONS: f64 = 4.0;

/// If a very light solution is known, it lists fewer: as many as the proof needs if no codeword is
/// more than this many standard deviations lighter than the mean.
const LIGHTEST_DEVIATIONS: f64 = 10.0;

/// A long search's lists have up to this many representatives, and a join of `WHOLE_DEPTH` takes
/// all their images.
const LONGEST_LONG_LIST: usize = 1 << 27;
const WHOLE_DEPTH: usize = 8 * LONGEST_LONG_LIST;

/// A long search's listing has units this many times as long.
const LONG_UNITS: u64 = 32;

/// Below this many steps, nothing is quicker than weighing every solution.
const SMALL_COST: f64 = (1 << 23) as f64;

/// A part of the search whose units can be done in any order.
pub(super) enum Phase {
    /// Weighs every solution, by the Walsh–Hadamard transform.
    WeighAll(Listing),
    /// Lists the lightest codewords of each class, for a join of this depth.
    Lists(Listing, usize),
    /// Pairs the codewords of those lists.
    Join(Join),
    /// Looks for a light solution by information-set decoding.
    RandomWalk,
    /// One level of that algorithm.
    BrouwerZimmermann(BrouwerZimmermann),
    Over,
}

/// The solutions to search, the best one so far, and all else that decides the next phase.
pub(super) struct Plan {
    pub solutions: Coset,
    /// Whether those are all of the puzzle's solutions.
    pub has_all_solutions: bool,
    /// A lower bound that holds without any search.
    pub known_bound: u64,
    pub classes: Option<Classes>,
    /// See [`LONG_LISTING`].
    pub is_long: bool,
    /// The search that follows this one, if this one only finds it a good solution to start from.
    pub next: Option<Box<Plan>>,
    pub best: Candidate,
    /// The steps left to spend. A phase that would take more is skipped.
    pub budget: f64,
}

impl Plan {
    /// Becomes the search that follows, if there is one.
    pub fn begin_next(&mut self) -> Option<Phase> {
        let mut next = *self.next.take()?;
        next.best = next.best.min(self.best.clone());
        next.known_bound = self.known_bound;
        *self = next;
        Some(self.first_phase())
    }

    pub fn first_phase(&mut self) -> Phase {
        let transform_cost = Listing::cost(&self.solutions);
        let by_classes = self.classes.as_ref().filter(|_| transform_cost > SMALL_COST);
        let lists = by_classes.is_some_and(|classes| classes.listing_cost() < transform_cost);
        let phase = if lists { self.first_listing() } else { None };
        phase.unwrap_or_else(|| self.without_classes())
    }

    /// The phase that first lists each class's lightest codewords, if there are classes and the
    /// budget allows it.
    pub fn first_listing(&mut self) -> Option<Phase> {
        if !self.is_long {
            return self.lists([i32::MAX; 4], SHALLOW_DEPTHS[2], SHALLOW_DEPTHS[0]);
        }
        let ceilings = self.classes.as_ref()?.classes.each_ref().map(|class| {
            let deviation = (class.codewords.base.len() as f64).sqrt();
            let needed = (self.best_excess() as f64 + LIGHTEST_DEVIATIONS * deviation) / 3.0;
            needed.min(-LISTED_DEVIATIONS * deviation) as i32
        });
        self.lists(ceilings, LONGEST_LONG_LIST, SHALLOW_DEPTHS[0])
    }

    /// What follows a finished phase that left the proof open.
    pub fn after(&mut self, finished: Phase) -> Phase {
        let by_classes = match finished {
            Phase::Lists(listing, depth) => {
                self.join(listing.into_lists(), depth, self.best_excess())
            }
            Phase::Join(join) => self.after_join(join),
            Phase::RandomWalk => return self.exhaustive(),
            Phase::BrouwerZimmermann(levels) => return self.levels(levels.next()),
            Phase::WeighAll(_) | Phase::Over => return Phase::Over,
        };
        by_classes.unwrap_or_else(|| self.without_classes())
    }

    /// The best solution's pressed cells less its other cells, if there are classes to count them.
    pub fn best_excess(&self) -> i64 {
        2 * self.best.count as i64 - self.classes.as_ref().map_or(0, Classes::cell_count)
    }

    /// The fewest presses of a solution with at least this excess.
    pub fn count_of(&self, excess: i64) -> u64 {
        ((excess + self.classes.as_ref().map_or(0, Classes::cell_count)).max(0) as u64).div_ceil(2)
    }

    fn lists(&mut self, ceilings: [i32; 4], longest: usize, depth: usize) -> Option<Phase> {
        self.spend(self.classes.as_ref()?.listing_cost())?;
        let listing = self.classes.as_ref()?.listing(|class| ceilings[class], longest);
        let listing = if self.is_long { listing.with_longer_units(LONG_UNITS) } else { listing };
        Some(Phase::Lists(listing, depth))
    }

    /// A deeper join, or the longer lists that the last one needs.
    fn after_join(&mut self, join: Join) -> Option<Phase> {
        let best = self.best_excess();
        if let Some(depth) = SHALLOW_DEPTHS.into_iter().find(|&depth| depth > join.depth) {
            return self.join(join.lists, depth, best);
        }
        if self.is_long && join.depth < WHOLE_DEPTH {
            // A solution beyond the lists' reach could not be proven the best.
            let best = best.min(join.provable_excess());
            return self.join(join.lists, WHOLE_DEPTH, best);
        }
        (join.depth < usize::MAX).then_some(())?;
        let ceilings = std::array::from_fn(|class| join.needed_excess(class, best));
        let longest = if self.is_long { LONGEST_LONG_LIST } else { LONGEST_LIST };
        self.lists(ceilings, longest, usize::MAX)
    }

    /// A join for the solutions with an excess of at most `best`, unless it costs more than the
    /// budget or than weighing every solution.
    fn join(&mut self, lists: Vec<List>, depth: usize, best: i64) -> Option<Phase> {
        let classes = self.classes.as_ref()?;
        let shape = TileShape { is_cyclic: self.is_long, ..TileShape::of(classes) };
        let join = Join::new(&self.solutions, classes, lists, depth, best, shape);
        let cost = join.cost(classes);
        (cost < Listing::cost(&self.solutions).max(SMALL_COST)).then_some(())?;
        self.spend(cost).map(|()| Phase::Join(join))
    }

    fn without_classes(&mut self) -> Phase {
        if self.next.is_some() {
            return self.weigh_all().unwrap_or(Phase::Over);
        }
        let transform =
            if Listing::cost(&self.solutions) <= 2.0 * WALK_COST { self.weigh_all() } else { None };
        transform
            .or_else(|| self.spend(WALK_COST).map(|()| Phase::RandomWalk))
            .unwrap_or(Phase::Over)
    }

    /// The cheaper of the two phases that can finish any proof.
    fn exhaustive(&mut self) -> Phase {
        let levels = BrouwerZimmermann::new(&self.solutions, self.best.count);
        let prefers_transform =
            Listing::cost(&self.solutions) < levels.cost_of_proof(&self.solutions, self.best.count);
        let transform = if prefers_transform { self.weigh_all() } else { None };
        transform.unwrap_or_else(|| self.levels(levels))
    }

    pub fn weigh_all(&mut self) -> Option<Phase> {
        self.spend(Listing::cost(&self.solutions))?;
        let plain = Orbits::new(self.solutions.dimension(), &[], None);
        Some(Phase::WeighAll(Listing::new([(&self.solutions, &plain, i32::MAX)], 1)))
    }

    fn levels(&mut self, levels: BrouwerZimmermann) -> Phase {
        self.spend(levels.cost(&self.solutions))
            .map_or(Phase::Over, |()| Phase::BrouwerZimmermann(levels))
    }

    fn spend(&mut self, cost: f64) -> Option<()> {
        (cost.is_finite() && cost <= self.budget).then(|| self.budget -= cost)
    }
}
