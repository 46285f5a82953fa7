//! Bucket elimination (Dechter), for quiet patterns that each overlap only a few others.
//!
//! Each pattern is a variable: how often it is added. A button's presses depend on the few patterns
//! that contain it. To eliminate a variable, gather the tables that depend on it into its *bucket*,
//! and replace them by one table of their least sum for each value of their other variables.
//!
//! A table's entry is a *key* of several words: a number of presses, and then those presses
//! themselves in reading order. Keys of different buttons add up without a carry, so the least key
//! of all is the lightest solution, and the smallest of its ties.

use std::collections::{BTreeSet, HashMap};

use super::basis::Span;
use crate::{Stage, Watcher};

/// The most words in all tables at one time: 32 MiB.
const MAX_WORDS: f64 = (1 << 22) as f64;

/// A table of more variables than this would not fit.
const MAX_VARIABLES: u8 = 22;

/// Buttons that each pattern presses equally often, so that the first one's presses tell the rest.
struct Class {
    /// The patterns that contain them, each with its digit.
    terms: Vec<(usize, usize)>,
    buttons: Vec<usize>,
}

struct Table {
    /// Each variable with its factor. A key's number is their sum, modulo the number of keys.
    terms: Vec<(usize, usize)>,
    keys: Vec<u64>,
}

struct Bucket {
    variable: usize,
    /// The variables of the table that it leaves.
    others: Vec<usize>,
    classes: Vec<usize>,
    /// The earlier buckets whose tables it takes.
    children: Vec<usize>,
}

/// A planned elimination.
pub(super) struct Buckets {
    colours: usize,
    orders: Vec<usize>,
    /// In the order of their first buttons.
    classes: Vec<Class>,
    /// In the order of elimination.
    buckets: Vec<Bucket>,
}

impl Buckets {
    /// Each button must be in some pattern. The next variable is always the one that leaves the
    /// smallest table. `None` if the tables would not fit.
    pub fn plan(basis: &[Span], buttons: usize, colours: u8) -> Option<Self> {
        let classes = classes(basis, buttons)?;
        let orders = basis.iter().map(|pattern| pattern.order.into()).collect();
        let mut plan = Self { colours: colours.into(), orders, classes, buckets: Vec::new() };

        let mut neighbours = vec![BTreeSet::new(); basis.len()];
        for class in &plan.classes {
            let variables = class.terms.iter().map(|&(variable, _)| variable);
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
            plan.buckets.push(Bucket { variable, others, classes: vec![], children: vec![] });
        }

        for (index, class) in plan.classes.iter().enumerate() {
            let first = class.terms.iter().map(|&(variable, _)| places[variable]).min()?;
            plan.buckets[first].classes.push(index);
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
            let tables = bucket.classes.len() + bucket.children.len();
            self.size(&bucket.others) * (self.orders[bucket.variable] * (tables + 1)) as f64
        });
        additions.sum::<f64>() * (self.key_len() / 2 + 8) as f64
    }

    /// The best of `solution` plus the sums of the patterns, unless the watcher stops it.
    pub fn lightest(&self, solution: &[u8], watcher: &dyn Watcher) -> Option<Vec<u8>> {
        let mut left: Vec<Option<Table>> = Vec::new();
        for (place, bucket) in self.buckets.iter().enumerate() {
            watcher.progress(Stage::Searching, place as f64 / self.buckets.len() as f64).ok()?;
            let tables: Vec<Table> = (bucket.classes.iter())
                .map(|&class| self.table_of(class, solution))
                .chain(bucket.children.iter().filter_map(|&child| left[child].take()))
                .collect();
            left.push(Some(self.eliminate(bucket, &tables)));
        }
        let key = left.pop().flatten().expect("the last bucket's table").keys;

        let mut presses = solution.to_vec();
        for (index, Class { buttons, .. }) in self.classes.iter().enumerate() {
            let (word, shift) = self.place_in_key(index);
            let first = (key[word] >> shift) as usize % self.colours.next_power_of_two();
            let more = first + self.colours - usize::from(solution[buttons[0]]);
            for &button in buttons {
                presses[button] = ((usize::from(solution[button]) + more) % self.colours) as u8;
            }
        }
        Some(presses)
    }

    /// A key for each number of further presses on the buttons of a class.
    fn table_of(&self, class: usize, solution: &[u8]) -> Table {
        let (Class { terms, buttons }, (word, shift)) =
            (&self.classes[class], self.place_in_key(class));
        let mut keys = vec![0; self.colours * self.key_len()];
        for (more, key) in keys.chunks_mut(self.key_len()).enumerate() {
            let times = |&button: &usize| (usize::from(solution[button]) + more) % self.colours;
            key[0] = buttons.iter().map(times).sum::<usize>() as u64;
            key[word] = (times(&buttons[0]) as u64) << shift;
        }
        Table { terms: terms.clone(), keys }
    }

    fn eliminate(&self, bucket: &Bucket, tables: &[Table]) -> Table {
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
        Table { terms: terms.collect(), keys }
    }

    /// The number of ways to give these variables values.
    fn size<'a>(&self, variables: impl IntoIterator<Item = &'a usize>) -> f64 {
        variables.into_iter().map(|&variable| self.orders[variable] as f64).product()
    }

    /// The most keys that are held at one time.
    fn most_keys(&self) -> f64 {
        let (mut held, mut most) = (0.0, 0f64);
        for Bucket { others, classes, children, .. } in &self.buckets {
            held += self.size(others);
            most = most.max(held + (classes.len() * self.colours) as f64);
            held -= children.iter().map(|&it| self.size(&self.buckets[it].others)).sum::<f64>();
        }
        most
    }

    fn key_len(&self) -> usize {
        self.place_in_key(self.classes.len() - 1).0 + 1
    }

    /// The word and the lowest bit that hold the presses of a class's first button.
    fn place_in_key(&self, class: usize) -> (usize, usize) {
        let bits = self.colours.next_power_of_two().ilog2() as usize;
        let per_word = 64 / bits;
        (1 + class / per_word, 64 - bits * (1 + class % per_word))
    }
}

impl Table {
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

/// `None` if a button is in too many patterns.
fn classes(basis: &[Span], buttons: usize) -> Option<Vec<Class>> {
    // Each pattern splits the classes so far. A class is its parent and one more term.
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
    let (mut classes, mut numbers) = (Vec::new(), vec![None; tree.len()]);
    for (button, node) in nodes.into_iter().enumerate() {
        let number = *numbers[node].get_or_insert_with(|| {
            let path = std::iter::successors(Some(node), |&node| Some(tree[node].0));
            let terms = path.take(depths[button].into()).map(|node| tree[node].1).collect();
            classes.push(Class { terms, buttons: Vec::new() });
            classes.len() - 1
        });
        classes[number].buttons.push(button);
    }
    Some(classes)
}
