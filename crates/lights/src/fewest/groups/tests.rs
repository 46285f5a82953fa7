//! Each method against listing every solution, in every number of colours and from scrambled bases.

use gridlight_gf2::on_every_cpu;
use rand_pcg::{Pcg32, rand_core::Rng};

use super::*;
use crate::Stopped;

struct Solutions {
    base: Vec<u8>,
    quiet: Vec<(Vec<u8>, u8)>,
    colours: u8,
}

impl Solutions {
    /// Each pattern has a button to itself, and others up to `reach` away.
    fn random(colours: u8, most: usize, reach: usize, random: &mut Pcg32) -> Self {
        let mut below = |end: usize| random.next_u32() as usize % end;
        let prime_powers = [2, 3, 4, 5, 7, 8, 9].into_iter();
        let choices = Vec::from_iter(prime_powers.filter(|&order| colours.is_multiple_of(order)));
        let (mut orders, mut count) = (Vec::new(), 1);
        while count * usize::from(colours) <= most {
            orders.push(choices[below(choices.len())]);
            count *= usize::from(orders[orders.len() - 1]);
        }
        let spacing = 2 + below(12);
        let buttons = 0..spacing * orders.len();
        let pattern = |(row, &order): (usize, &u8)| {
            let own = spacing * row + 1;
            let times = |button: usize| match button % spacing {
                1 => usize::from(button == own),
                _ if button.abs_diff(own) <= reach => below(order.into()),
                _ => 0,
            };
            (buttons.clone().map(times).map(|it| it as u8 * (colours / order)).collect(), order)
        };
        let mut quiet: Vec<(Vec<u8>, u8)> = orders.iter().enumerate().map(pattern).collect();
        for _ in 0..4 * quiet.len() {
            let [to, from] = [0; 2].map(|_| below(quiet.len()));
            if to != from && orders[to].is_multiple_of(orders[from]) {
                quiet[to].0 = sum(&quiet[to].0, &quiet[from].0, colours);
            }
        }
        Self { base: buttons.map(|_| below(colours.into()) as u8).collect(), quiet, colours }
    }

    /// The same solutions side by side, as one puzzle.
    fn repeated(&self, copies: usize) -> Self {
        let len = self.base.len();
        let placed = |copy: usize| {
            self.quiet.iter().map(move |(pattern, order)| {
                let mut digits = vec![0; copies * len];
                digits[copy * len..][..len].copy_from_slice(pattern);
                (digits, *order)
            })
        };
        let quiet = (0..copies).flat_map(placed).collect();
        Self { base: self.base.repeat(copies), quiet, colours: self.colours }
    }

    fn by_listing(&self) -> Vec<u8> {
        let mut all = vec![self.base.clone()];
        for (pattern, order) in &self.quiet {
            for earlier in 0..all.len() * usize::from(order - 1) {
                all.push(sum(&all[earlier], pattern, self.colours));
            }
        }
        all.into_iter()
            .map(|it| (it.iter().map(|&x| u32::from(x)).sum::<u32>(), it))
            .min()
            .unwrap()
            .1
    }

    fn groups(&self, search: Search) -> Option<Groups> {
        Groups::new(&self.base, self.quiet.iter().cloned(), self.quiet.len(), self.colours, search)
    }

    fn trimmed_patterns(&self) -> Vec<TrimmedPattern> {
        self.quiet.iter().map(|(pattern, order)| TrimmedPattern::new(pattern, *order)).collect()
    }
}

fn sum(a: &[u8], b: &[u8], colours: u8) -> Vec<u8> {
    a.iter().zip(b).map(|(a, b)| (a + b) % colours).collect()
}

fn for_random_solutions(test: impl Fn(&Solutions, &[u8]) + Sync) {
    on_every_cpu(|| {
        let mut random = Pcg32::new(1, 0);
        for (colours, reach) in (2..=10).cycle().zip([1, 3, 8, 20, 200].repeat(54)) {
            let solutions = Solutions::random(colours, 1 << 11, reach, &mut random);
            test(&solutions, &solutions.by_listing());
        }
    });
}

#[test]
fn groups_find_the_smallest_of_the_lightest() {
    for_random_solutions(|solutions, expected| {
        assert_eq!(solutions.groups(Search::Short).unwrap().into_proven().unwrap(), expected);
    });
}

#[test]
fn so_do_buckets_however_far_the_basis_was_made_sparser() {
    for_random_solutions(|solutions, expected| {
        let Solutions { base, colours, .. } = solutions;
        for steps in [0.0, 500.0, f64::INFINITY] {
            let mut basis = solutions.trimmed_patterns();
            basis::sparsify(&mut basis, *colours, &mut Budget(steps));
            let whole = Group::joined(&split(basis, base.len()));
            let buckets =
                BucketElimination::plan(&whole.basis, whole.buttons.len(), *colours).unwrap();
            let mut groups = Groups { colours: *colours, presses: base.clone(), unproven: vec![] };
            groups.search(&Group { buckets: Some(buckets), ..whole }, Search::Short, &Unwatched);
            assert_eq!(groups.presses, expected);
        }
    });
}

#[test]
fn any_basis_falls_into_its_groups_unless_the_steps_run_out() {
    for colours in [2, 3, 5, 6, 7, 10] {
        let solutions = Solutions::random(colours, 1 << 30, 0, &mut Pcg32::new(2, 0));
        let mut basis = solutions.trimmed_patterns();
        assert!(basis::to_reduced_echelon_form(&mut basis, colours, &mut Budget(50.0)).is_none());
        basis::to_reduced_echelon_form(&mut basis, colours, &mut Budget(1e9)).unwrap();
        assert_eq!(split(basis, solutions.base.len()).len(), solutions.quiet.len());
    }
}

/// Each pattern moves a press to the last button, so that button is in all of them at first.
#[test]
fn a_hundred_equal_buttons_become_a_chain() {
    let pattern =
        |button| (0..100).map(|it| u8::from(it == button) + 2 * u8::from(it == 99)).collect();
    let quiet = (0..99).map(|button| (pattern(button), 3)).collect();
    let solutions = Solutions { base: vec![2; 100], quiet, colours: 3 };
    let presses = solutions.groups(Search::Short).unwrap().into_proven().unwrap();
    assert_eq!(presses, [&[0; 99][..], &[2]].concat());
}

#[test]
fn open_groups_are_proven_one_by_one_and_every_bound_is_true() {
    // Dense patterns, too many for the budget to settle all three copies.
    let one = Solutions::random(2, 1 << 27, 1000, &mut Pcg32::new(3, 0));
    let (base, quiet) = (one.base.clone(), one.quiet.iter().cloned());
    let best = lightest_together(base, quiet, one.quiet.len(), 2, Search::Fewest, &Unwatched);
    let (expected, three) = (Lightest::proven(best.presses.repeat(3)), one.repeated(3));
    let groups = || three.groups(Search::Fewest).unwrap();
    assert_eq!(groups().unproven.len(), 2);

    let long = groups().lightest(Search::Fewest, &Unwatched);
    assert_eq!((&long.presses, long.lower_bound), (&expected.presses, expected.lower_bound));
    let stopped = groups().lightest(Search::Fewest, &|_, _| Err(Stopped));
    for found in [stopped, groups().lightest(Search::Short, &Unwatched)] {
        assert!((best.lower_bound..=expected.count()).contains(&found.lower_bound));
        assert!(found.count() >= expected.count());
    }
}

#[test]
fn long_patterns_are_given_up_after_the_first_few() {
    let (pattern, mut taken) = (vec![1; 1 << 22], 0);
    let quiet = std::iter::repeat_with(|| (pattern.clone(), 2)).inspect(|_| taken += 1);
    assert!(Groups::new(&pattern, quiet, 1000, 2, Search::Fewest).is_none());
    assert_eq!(taken, 5);
}
