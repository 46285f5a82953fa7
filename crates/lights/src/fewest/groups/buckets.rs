//! Finds the fewest presses by Dechter's bucket elimination, a form of dynamic programming. It
//! suits quiet patterns (sets of presses that change no light) that each overlap only a few others.
//!
//! Each pattern is a variable: how often it is added. A button's presses depend on the few patterns
//! that contain it. To eliminate a variable, gather the tables that depend on it into its *bucket*,
//! and replace them by one table of their least sum for each value of their other variables.
//!
//! A table's entry is a *key* of several words: a number of presses, and then those presses
//! themselves in reading order. Keys of different buttons add up without a carry, so the least key
//! of all is the lightest solution, and the smallest of its ties.

use std::collections::{BTreeSet, HashMap};

use super::basis::TrimmedPattern;
use crate::{Stage, Watcher};

/// The most words in all tables at one time: 32 MiB.
const MAX_WORDS: f64 = (1 << 22) as f64;

/// A table of more variables than this would not fit.
const MAX_VARIABLES: u8 = 22;

/// Buttons that each pattern presses equally often, so that the first one's presses tell the rest.
struct ButtonSet {
    /// The patterns that contain them, each with its digit.
    terms: Vec<(usize, usize)>,
    buttons: Vec<usize>,
}

/// The key for each choice of values of some variables.
struct CostTable {
    /// Each variable with its factor. A key's number is their sum, modulo the number of keys.
    terms: Vec<(usize, usize)>,
    keys: Vec<u64>,
}

struct Bucket {
    variable: usize,
    /// The variables of the table that it leaves.
    others: Vec<usize>,
    button_sets: Vec<usize>,
    /// The earlier buckets whose tables it takes.
    children: Vec<usize>,
}

/// A planned elimination.
pub(super) struct BucketElimination {
    colours: usize,
    orders: Vec<usize>,
    /// In the order of their first buttons.
    button_sets: Vec<ButtonSet>,
    /// In the order of elimination.
    buckets: Vec<Bucket>,
}

impl BucketElimination {
    /// Each button must be in some pattern. The next variable is always the one that leaves the
    /// smallest table. `None` if the tables would not fit.
    pub fn plan(basis: &[TrimmedPattern], buttons: usize, colours: u8) -> Option<Self> {
        let button_sets = button_sets(basis, buttons)?;
        let orders = basis.iter().map(|pattern| pattern.order.into()).collect();
        let mut plan = Self { colours: colours.into(), orders, button_sets, buckets: Vec::new() };

        let mut neighbours = vec![BTreeSet::new(); basis.len()];
        for set in &plan.button_sets {
            let variables = set.terms.iter().map(|&(variable, _)| variable);
            for variable in variables.clone() {
                neighbours[variable].extend(variables.clone().filter(|&other| other != variable));
            }
        }
        let mut sizes: Vec<f64> = neighbours.iter().map(|others| plan.size(others)).collect();
        let mut places = vec![0; basis.len()];
        for place in 0..basis.len() {
            let variable = (0..sizes.len()).min_by(|&a, &b| sizes[a].total_cmp(&sizes[b]))?;
            if sizes[variable] > MAX_WORDS {
                return None;
            }
            let others = Vec::from_iter(std::mem::take(&mut neighbours[variable]));
            for &other in &others {
                neighbours[other].extend(others.iter().filter(|&&it| it != other));
                neighbours[other].remove(&variable);
                sizes[other] = plan.size(&neighbours[other]);
            }
            (sizes[variable], places[variable]) = (f64::INFINITY, place);
            plan.buckets.push(Bucket { variable, others, button_sets: vec![], children: vec![] });
        }

        for (index, set) in plan.button_sets.iter().enumerate() {
            let first = set.terms.iter().map(|&(variable, _)| places[variable]).min()?;
            plan.buckets[first].button_sets.push(index);
        }
        for child in 0..basis.len() - 1 {
            // A table with no variables left goes to the last bucket.
            let first = plan.buckets[child].others.iter().map(|&other| places[other]).min();
            plan.buckets[first.unwrap_or(basis.len() - 1)].children.push(child);
        }
        (plan.most_keys() * plan.key_len() as f64 <= MAX_WORDS).then_some(plan)
    }

    /// The steps that [`lightest`](Self::lightest) takes.
    pub fn cost(&self) -> f64 {
        let additions = self.buckets.iter().map(|bucket| {
            let tables = bucket.button_sets.len() + bucket.children.len();
            self.size(&bucket.others) * (self.orders[bucket.variable] * (tables + 1)) as f64
        });
        additions.sum::<f64>() * (self.key_len() / 2 + 8) as f64
    }

    /// The best of `solution` plus the sums of the patterns, unless the watcher stops it.
    pub fn lightest(&self, solution: &[u8], watcher: &dyn Watcher) -> Option<Vec<u8>> {
        let mut left: Vec<Option<CostTable>> = Vec::new();
        for (place, bucket) in self.buckets.iter().enumerate() {
            watcher.progress(Stage::Searching, place as f64 / self.buckets.len() as f64).ok()?;
            let tables: Vec<CostTable> = (bucket.button_sets.iter())
                .map(|&set| self.table_of(set, solution))
                .chain(bucket.children.iter().filter_map(|&child| left[child].take()))
                .collect();
            left.push(Some(self.eliminate(bucket, &tables)));
        }
        let key = left.pop().flatten().expect("the last bucket's table").keys;

        let mut presses = solution.to_vec();
        for (index, ButtonSet { buttons, .. }) in self.button_sets.iter().enumerate() {
            let (word, shift) = self.place_in_key(index);
            let first = (key[word] >> shift) as usize % self.colours.next_power_of_two();
            let more = first + self.colours - usize::from(solution[buttons[0]]);
            for &button in buttons {
                presses[button] = ((usize::from(solution[button]) + more) % self.colours) as u8;
            }
        }
        Some(presses)
    }

    /// A key for each number of further presses on the buttons of a set.
    fn table_of(&self, set: usize, solution: &[u8]) -> CostTable {
        let (ButtonSet { terms, buttons }, (word, shift)) =
            (&self.button_sets[set], self.place_in_key(set));
        let mut keys = vec![0; self.colours * self.key_len()];
        for (more, key) in keys.chunks_mut(self.key_len()).enumerate() {
            let times = |&button: &usize| (usize::from(solution[button]) + more) % self.colours;
            key[0] = buttons.iter().map(times).sum::<usize>() as u64;
            key[word] = (times(&buttons[0]) as u64) << shift;
        }
        CostTable { terms: terms.clone(), keys }
    }

    fn eliminate(&self, bucket: &Bucket, tables: &[CostTable]) -> CostTable {
        let key_len = self.key_len();
        let variables = [&[bucket.variable], &bucket.others[..]].concat();
        let orders: Vec<usize> = variables.iter().map(|&variable| self.orders[variable]).collect();
        let jumps: Vec<Vec<usize>> =
            tables.iter().map(|table| table.jumps(&variables, &orders, key_len)).collect();

        let mut keys = vec![u64::MAX; self.size(&bucket.others) as usize * key_len];
        let (mut values, mut starts) = (vec![0; variables.len()], vec![0; tables.len()]);
        let mut sum = vec![0u64; key_len];
        for least in keys.chunks_exact_mut(key_len) {
            for _ in 0..orders[0] {
                // The values count like an odometer, with the bucket's own variable fastest.
                let mut moving = 0;
                while moving + 1 < values.len() && values[moving] + 1 == orders[moving] {
                    values[moving] = 0;
                    moving += 1;
                }
                values[moving] += 1;
                sum.fill(0);
                for ((table, start), jumps) in tables.iter().zip(&mut starts).zip(&jumps) {
                    sum.iter_mut().zip(&table.keys[*start..]).for_each(|(sum, word)| *sum += word);
                    let next = *start + jumps[moving];
                    *start = next.min(next.wrapping_sub(table.keys.len()));
                }
                if *sum < *least {
                    least.copy_from_slice(&sum);
                }
            }
        }
        let factor = |place: usize| orders[1..=place].iter().product();
        let terms = bucket.others.iter().enumerate().map(|(place, &other)| (other, factor(place)));
        CostTable { terms: terms.collect(), keys }
    }

    /// The number of ways to give these variables values.
    fn size<'a>(&self, variables: impl IntoIterator<Item = &'a usize>) -> f64 {
        variables.into_iter().map(|&variable| self.orders[variable] as f64).product()
    }

    /// The most keys that are held at one time.
    fn most_keys(&self) -> f64 {
        let (mut held, mut most) = (0.0, 0f64);
        for Bucket { others, button_sets, children, .. } in &self.buckets {
            held += self.size(others);
            most = most.max(held + (button_sets.len() * self.colours) as f64);
            held -= children.iter().map(|&it| self.size(&self.buckets[it].others)).sum::<f64>();
        }
        most
    }

    fn key_len(&self) -> usize {
        self.place_in_key(self.button_sets.len() - 1).0 + 1
    }

    /// The word and the lowest bit that hold the presses of a set's first button.
    fn place_in_key(&self, set: usize) -> (usize, usize) {
        let bits = self.colours.next_power_of_two().ilog2() as usize;
        let per_word = 64 / bits;
        (1 + set / per_word, 64 - bits * (1 + set % per_word))
    }
}

impl CostTable {
    /// For each of the variables, how many words further the table's key lies when that one grows
    /// by 1, and those before it fall from their last values to 0.
    fn jumps(&self, variables: &[usize], orders: &[usize], key_len: usize) -> Vec<usize> {
        let (len, mut fallen) = (self.keys.len(), 0);
        let jump = |(variable, order): (&usize, &usize)| {
            let term = self.terms.iter().find(|(other, _)| other == variable);
            let stride = term.map_or(0, |(_, factor)| factor * key_len);
            let jump = (stride + len - fallen) % len;
            fallen = (fallen + (order - 1) * stride) % len;
            jump
        };
        variables.iter().zip(orders).map(jump).collect()
    }
}

/// Sorts the buttons into sets that the same patterns press equally often. `None` if a button is in
/// too many patterns.
fn button_sets(basis: &[TrimmedPattern], buttons: usize) -> Option<Vec<ButtonSet>> {
    // Each pattern splits the sets so far. A set is a node of a tree: its parent's terms and one
    // more.
    let (mut tree, mut nodes) = (vec![(0, (0, 0))], vec![0; buttons]);
    let mut depths = vec![0; buttons];
    for (variable, pattern) in basis.iter().enumerate() {
        let mut children = HashMap::new();
        for (button, digit) in pattern.entries() {
            depths[button] += 1;
            if depths[button] > MAX_VARIABLES {
                return None;
            }
            let parent = nodes[button];
            nodes[button] = *children.entry((parent, digit)).or_insert_with(|| {
                tree.push((parent, (variable, usize::from(digit))));
                tree.len() - 1
            });
        }
    }
    let (mut button_sets, mut numbers) = (Vec::new(), vec![None; tree.len()]);
    for (button, node) in nodes.into_iter().enumerate() {
        let number = *numbers[node].get_or_insert_with(|| {
            let path = std::iter::successors(Some(node), |&node| Some(tree[node].0));
            let terms = path.take(depths[button].into()).map(|node| tree[node].1).collect();
            button_sets.push(ButtonSet { terms, buttons: Vec::new() });
            button_sets.len() - 1
        });
        button_sets[number].buttons.push(button);
    }
    Some(button_sets)
}
