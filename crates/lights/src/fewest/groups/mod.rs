//! Splits the search for the fewest presses into independent smaller ones.
//!
//! The quiet patterns (the sets of presses that change no light) often fall into *groups* that
//! share no button, above all on a board with many holes. Each group is then searched alone. Their
//! presses add up, and the smallest tie of the whole is made of the smallest tie of each.

mod basis;
mod buckets;
#[cfg(test)]
mod tests;

use self::{basis::TrimmedPattern, buckets::BucketElimination};
use super::{Budget, Lightest, SHORT_BUDGET, lightest_together, weighing_cost};
use crate::{Search, Stage, Unwatched, Watcher};

/// Finding the groups takes about 20 bytes for each button.
const MAX_BUTTONS: usize = 1 << 22;

/// The most digits of all patterns. Reading gives up early once the patterns so far exceed their
/// proportional share by an eighth of this.
const MAX_DIGITS: u64 = 1 << 27;

/// The steps for bringing all patterns to echelon form, in a short search and in a long one.
const SHORT_ECHELON: f64 = (1 << 27) as f64;
const LONG_ECHELON: f64 = (1u64 << 32) as f64;

/// The steps for making the groups' patterns sparser, likewise.
const SHORT_SPARSIFYING: f64 = (1 << 26) as f64;
const LONG_SPARSIFYING: f64 = (1 << 30) as f64;

/// Below this many steps, weighing each solution of a group is quicker than planning anything else.
const SMALL_COST: f64 = (1 << 15) as f64;

/// A solution, and the groups in which it is not yet known to be the best.
pub(crate) struct Groups {
    colours: u8,
    presses: Vec<u8>,
    unproven: Vec<Group>,
}

struct Group {
    /// In order. The patterns number them from 0.
    buttons: Vec<usize>,
    basis: Vec<TrimmedPattern>,
    /// Present if that is quicker than weighing every solution.
    buckets: Option<BucketElimination>,
}

impl Groups {
    /// Takes all `nullity` quiet patterns, each with its order, which is a power of a prime. Solves
    /// the groups that a fixed budget allows. `None` if the patterns are too long or too many.
    pub fn new(
        solution: &[u8],
        mut quiet: impl Iterator<Item = (Vec<u8>, u8)>,
        nullity: usize,
        colours: u8,
        search: Search,
    ) -> Option<Self> {
        (solution.len() <= MAX_BUTTONS).then_some(())?;
        let (mut basis, mut digits) = (Vec::new(), 0);
        while basis.len() < nullity {
            let (pattern, order) = quiet.next()?;
            let pattern = TrimmedPattern::new(&pattern, order);
            digits += pattern.len() as u64;
            basis.push(pattern);
            let share = MAX_DIGITS * basis.len() as u64 / nullity as u64;
            if digits > MAX_DIGITS.min(share + MAX_DIGITS / 8) {
                return None;
            }
        }
        let [mut echelon, mut sparsifying] = match search {
            Search::Fewest => [LONG_ECHELON, LONG_SPARSIFYING].map(Budget),
            _ => [SHORT_ECHELON, SHORT_SPARSIFYING].map(Budget),
        };
        basis::to_reduced_echelon_form(&mut basis, colours, &mut echelon)?;

        let mut unproven = split(basis, solution.len());
        unproven.sort_by_key(|group| group.basis.len());
        unproven.iter_mut().for_each(|group| group.plan(colours, &mut sparsifying));
        unproven.sort_by(|a, b| a.cost(colours).total_cmp(&b.cost(colours)));

        let mut groups = Self { colours, presses: solution.to_vec(), unproven: Vec::new() };
        let mut budget = Budget(SHORT_BUDGET / 2.0);
        for group in unproven {
            match budget.spend(group.cost(colours)) {
                Some(()) => _ = groups.search(&group, Search::Fewest, &Unwatched),
                None => groups.unproven.push(group),
            }
        }
        Some(groups)
    }

    /// The best solution, if that of every group is proven.
    pub fn into_proven(self) -> Option<Vec<u8>> {
        self.unproven.is_empty().then_some(self.presses)
    }

    /// Searches the unproven groups. A long search takes one after another, easiest first. A short
    /// or stopped one takes all that are left together, so that its steps stay fixed.
    pub fn lightest(mut self, search: Search, watcher: &dyn Watcher) -> Lightest<Vec<u8>> {
        let (mut unproven, mut gap) = (std::mem::take(&mut self.unproven).into_iter(), 0);
        while search == Search::Fewest
            && let Some(group) = unproven.next()
        {
            gap += self.search(&group, search, watcher);
            if unproven.len() > 0 && watcher.progress(Stage::Searching, 0.0).is_err() {
                break;
            }
        }
        if unproven.len() > 0 {
            gap += self.search(&Group::joined(unproven.as_slice()), Search::Short, watcher);
        }
        let Lightest { presses, lower_bound } = Lightest::proven(self.presses);
        Lightest { presses, lower_bound: lower_bound - gap }
    }

    /// Improves the presses in a group, and returns how many more might still be saved there.
    fn search(&mut self, group: &Group, search: Search, watcher: &dyn Watcher) -> u64 {
        let solution: Vec<u8> = group.buttons.iter().map(|&button| self.presses[button]).collect();
        let by_buckets = group.buckets.as_ref().and_then(|it| it.lightest(&solution, watcher));
        let best = by_buckets.map(Lightest::proven).unwrap_or_else(|| {
            let was_stopped = group.buckets.is_some();
            let search = if was_stopped { Search::Short } else { search };
            let quiet = group.basis.iter().map(|it| (it.to_digits(group.buttons.len()), it.order));
            lightest_together(solution, quiet, group.basis.len(), self.colours, search, watcher)
        });
        for (&button, &times) in group.buttons.iter().zip(&best.presses) {
            self.presses[button] = times;
        }
        best.count() - best.lower_bound
    }
}

impl Group {
    fn joined(groups: &[Self]) -> Self {
        let mut buttons: Vec<usize> = groups.iter().flat_map(|it| &it.buttons).copied().collect();
        buttons.sort_unstable();
        let mut basis = Vec::new();
        for group in groups {
            let number = |button: &usize| buttons.partition_point(|other| other < button);
            let numbers: Vec<usize> = group.buttons.iter().map(number).collect();
            basis.extend(group.basis.iter().map(|it| it.renumbered(|button| numbers[button])));
        }
        Self { buttons, basis, buckets: None }
    }

    /// Plans a bucket elimination, if that is quicker than weighing every solution. Planning may
    /// take a quarter of the steps that weighing would.
    fn plan(&mut self, colours: u8, sparsifying: &mut Budget) {
        let weighing = self.cost(colours);
        if weighing > SMALL_COST {
            let allowed = sparsifying.0.min(weighing / 4.0);
            let mut budget = Budget(allowed);
            basis::sparsify(&mut self.basis, colours, &mut budget);
            sparsifying.0 -= allowed - budget.0;
            self.buckets = BucketElimination::plan(&self.basis, self.buttons.len(), colours)
                .filter(|buckets| buckets.cost() < weighing);
        }
    }

    /// The steps that it takes to prove the group's best solution.
    fn cost(&self, colours: u8) -> f64 {
        let orders = self.basis.iter().map(|pattern| pattern.order);
        let weighing = || weighing_cost(orders, self.buttons.len(), colours);
        self.buckets.as_ref().map_or_else(weighing, BucketElimination::cost)
    }
}

/// The patterns in groups that are linked by shared buttons, found by union–find.
fn split(basis: Vec<TrimmedPattern>, buttons: usize) -> Vec<Group> {
    fn root(parents: &mut [usize], mut pattern: usize) -> usize {
        while parents[pattern] != pattern {
            parents[pattern] = parents[parents[pattern]];
            pattern = parents[pattern];
        }
        pattern
    }
    let (mut parents, mut owners) = (Vec::from_iter(0..basis.len()), vec![None; buttons]);
    for (index, pattern) in basis.iter().enumerate() {
        for (button, _) in pattern.entries() {
            if let Some(other) = owners[button].replace(index as u32) {
                let other = root(&mut parents, other as usize);
                parents[other] = index;
            }
        }
    }
    let empty = |_| Group { buttons: Vec::new(), basis: Vec::new(), buckets: None };
    let mut groups: Vec<Group> = basis.iter().map(empty).collect();
    let mut numbers = vec![0; buttons];
    for (button, owner) in owners.into_iter().enumerate() {
        if let Some(owner) = owner {
            let members = &mut groups[root(&mut parents, owner as usize)].buttons;
            numbers[button] = members.len() as u32;
            members.push(button);
        }
    }
    for (index, pattern) in basis.into_iter().enumerate() {
        let pattern = pattern.renumbered(|button| numbers[button] as usize);
        groups[root(&mut parents, index)].basis.push(pattern);
    }
    groups.retain(|group| !group.basis.is_empty());
    groups
}
