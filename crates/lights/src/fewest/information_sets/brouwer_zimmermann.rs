//! The Brouwer–Zimmermann algorithm, which proves a lower bound on the presses of any two-colour
//! puzzle.
//!
//! Take m disjoint information sets: sets of cells, here called pivots, whose presses determine a
//! solution. *Level* p counts the presses of each solution that presses exactly p cells of one of
//! the sets. Any solution that levels 0 to p have not seen presses more than p cells of every set,
//! so at least m (p + 1) in all.

use gridlight_gf2::Bits;

use crate::fewest::coset::{Candidate, Coset};

/// Finding the sets of pivots takes at most about this many steps, and a unit at least so many.
const PLANNING_COST: f64 = (1 << 26) as f64;
const UNIT_COST: f64 = (1 << 24) as f64;

/// One level of the algorithm. Each level is a phase of the search.
pub(crate) struct BrouwerZimmermann {
    pivot_sets: Vec<Vec<usize>>,
    /// The presses that are in no quiet pattern, and so in every solution.
    forced: u64,
    level: usize,
}

impl BrouwerZimmermann {
    /// Level 0, given that the best solution so far has `best` presses. More sets than that would
    /// be of no use.
    pub fn new(solutions: &Coset, best: u64) -> Self {
        let words = 0..solutions.base.words().len();
        let varies = |place: usize| {
            solutions.basis.iter().fold(0, |any, pattern| any | pattern.words()[place])
        };
        let forced: u64 = words
            .map(|place| u64::from((solutions.base.words()[place] & !varies(place)).count_ones()))
            .sum();

        let wanted = (best - forced + 1).min((PLANNING_COST / pivoting_cost(solutions)) as u64 + 1);
        let (mut solutions, mut used) = (solutions.clone(), Bits::zeros(solutions.base.len()));
        let sets = (0..wanted).map_while(|_| {
            for row in 0..solutions.dimension() {
                let pattern = &solutions.basis[row];
                let cells =
                    std::iter::successors(pattern.first_one(), |&cell| pattern.next_one(cell + 1));
                let cell = { cells }.find(|&cell| !used.get(cell))?;
                used.toggle(cell);
                solutions.move_pivot(row, cell);
            }
            Some(solutions.pivots.clone())
        });
        Self { pivot_sets: sets.collect(), forced, level: 0 }
    }

    pub fn next(self) -> Self {
        Self { level: self.level + 1, ..self }
    }

    /// The fewest presses of a solution that no level has met, given whether this one is finished.
    pub fn unseen_count(&self, solutions: &Coset, is_finished: bool) -> u64 {
        match self.level + usize::from(is_finished) {
            levels if levels > solutions.dimension() => u64::MAX,
            levels => self.forced + (self.pivot_sets.len() * levels) as u64,
        }
    }

    pub fn cost(&self, solutions: &Coset) -> f64 {
        self.cost_of(self.level, solutions)
    }

    /// The cost of all the levels that it would take to pass `best`.
    pub fn cost_of_proof(&self, solutions: &Coset, best: u64) -> f64 {
        let last = solutions.dimension().min((best - self.forced) as usize / self.pivot_sets.len());
        (self.level..=last).map(|level| self.cost_of(level, solutions)).sum()
    }

    fn cost_of(&self, level: usize, solutions: &Coset) -> f64 {
        let weighing = binomial(solutions.dimension(), level) as f64 * 3.0 * solutions.row_cost();
        self.pivot_sets.len() as f64 * (weighing + pivoting_cost(solutions))
    }

    /// Whether moving the pivots, which each unit begins with, sets the length of a unit.
    pub fn has_long_units(solutions: &Coset) -> bool {
        pivoting_cost(solutions) > UNIT_COST
    }

    pub fn units(&self, solutions: &Coset) -> u64 {
        let units_per_set =
            binomial(solutions.dimension(), self.level).div_ceil(unit_len(solutions));
        units_per_set.saturating_mul(self.pivot_sets.len() as u64)
    }

    /// The lightest solution of a unit. On a large board a unit takes many seconds, so it asks
    /// `is_stopped` now and then, and returns `None` if it is.
    pub fn work(
        &self,
        solutions: &Coset,
        unit: u64,
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Candidate> {
        let (sets, dimension) = (self.pivot_sets.len() as u64, solutions.dimension());
        let Coset { base: mut presses, basis, .. } =
            with_pivots(solutions, &self.pivot_sets[(unit % sets) as usize]);
        let mut rows = nth_subset(unit / sets * unit_len(solutions), self.level, dimension);
        rows.iter().for_each(|&row| presses ^= &basis[row]);
        let mut best = Candidate::from(presses.clone());
        let check_interval = ((UNIT_COST / solutions.row_cost()) as u64).next_power_of_two();
        for weighed in 1..unit_len(solutions) {
            if weighed & (check_interval - 1) == 0 && is_stopped() {
                return None;
            }
            // The next subset: the lowest row that can move up does, and those below it start over.
            let can_move = |i: usize| rows[i] + 1 < rows.get(i + 1).copied().unwrap_or(dimension);
            let Some(moving) = (0..rows.len()).find(|&i| can_move(i)) else {
                break;
            };
            for (i, row) in rows[..=moving].iter_mut().enumerate() {
                presses ^= &basis[*row];
                *row = if i == moving { *row + 1 } else { i };
                presses ^= &basis[*row];
            }
            if presses.count_ones() <= best.count {
                best = best.min(presses.clone().into());
            }
        }
        Some(best)
    }
}

fn pivoting_cost(solutions: &Coset) -> f64 {
    (solutions.dimension() as f64).powi(2) * solutions.row_cost() / 2.0
}

fn unit_len(solutions: &Coset) -> u64 {
    (UNIT_COST.max(4.0 * pivoting_cost(solutions)) / solutions.row_cost()).ceil() as u64
}

fn with_pivots(solutions: &Coset, cells: &[usize]) -> Coset {
    let mut solutions = solutions.clone();
    for (row, &cell) in cells.iter().enumerate() {
        let holder = (row..cells.len())
            .find(|&other| solutions.basis[other].get(cell))
            .expect("independent cells");
        solutions.basis.swap(row, holder);
        solutions.move_pivot(row, cell);
    }
    solutions
}

/// The binomial coefficient. It saturates at `u64::MAX`, which is more solutions than any search
/// gets through.
fn binomial(n: usize, k: usize) -> u64 {
    let Some(rest) = n.checked_sub(k) else {
        return 0;
    };
    let grow = |count: u64, i: usize| {
        u64::try_from(u128::from(count) * (n - i) as u128 / (i + 1) as u128).ok()
    };
    (0..k.min(rest)).try_fold(1, grow).unwrap_or(u64::MAX)
}

/// Subset number `rank` of `size` numbers below `end`, where subsets sort by their highest members.
fn nth_subset(mut rank: u64, size: usize, end: usize) -> Vec<usize> {
    let mut members = vec![0; size];
    for (i, member) in members.iter_mut().enumerate().rev() {
        *member =
            (i..end).take_while(|&member| binomial(member, i + 1) <= rank).last().unwrap_or(i);
        rank -= binomial(*member, i + 1);
    }
    members
}

#[cfg(test)]
mod tests {
    use rand_pcg::{Pcg32, rand_core::Rng};

    use super::*;

    #[test]
    fn the_units_of_a_level_meet_the_subsets_at_their_seams() {
        let (dimension, level, mut random) = (26, 9, Pcg32::new(1, 0));
        let word = |word| Bits::from_words(vec![word], 64);
        let patterns =
            (0..dimension).map(|row| word((1 << row) | (random.next_u64() << dimension)));
        let quiet = Coset::new(word(0), patterns);
        let levels = BrouwerZimmermann { pivot_sets: vec![quiet.pivots.clone()], forced: 0, level };
        for rank in [unit_len(&quiet) - 1, unit_len(&quiet), binomial(dimension, level) - 1] {
            // The one solution of the level that presses nothing but its pivots.
            let mut planted = word(0);
            for row in nth_subset(rank, level, dimension) {
                planted.toggle(quiet.pivots[row]);
            }
            let solutions = Coset::new(planted.clone(), quiet.basis.clone());
            let work = |unit| levels.work(&solutions, unit, &|| false).unwrap();
            assert_eq!((0..levels.units(&solutions)).map(work).min(), Some(planted.into()));
        }
    }

    #[test]
    fn a_long_unit_can_be_stopped_part_of_the_way() {
        let (dimension, len) = (256, 1 << 16);
        let patterns =
            (0..dimension).map(|row| (0..len).map(|cell| cell % dimension == row).collect());
        let solutions = Coset::new(Bits::zeros(len), patterns);
        assert!(BrouwerZimmermann::has_long_units(&solutions));
        let pivot_sets = vec![solutions.pivots.clone()];
        let levels = BrouwerZimmermann { pivot_sets, forced: 0, level: 2 };
        assert_eq!(levels.work(&solutions, 0, &|| true), None);
    }
}
