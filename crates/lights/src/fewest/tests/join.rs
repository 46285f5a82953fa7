//! The join of parity classes, with tiny lists and tiles that send small puzzles through the code
//! for large ones.

use gridlight_gf2::Bits;
use rand_pcg::{Pcg32, rand_core::Rng};

use super::{board_plan, by_transform, finished, proven, random_bits};
use crate::{
    Grid, Search, Size, Unwatched,
    fewest::{
        Proof,
        classes::{
            Classes,
            join::{Join, TileShape},
        },
        coset::{Candidate, lists::List},
        phase::{Phase, Plan},
        plan, rectangle,
    },
};

const SINGLE_PAIRS: TileShape =
    TileShape { firsts: 1, seconds: 1, sieve_bias: 0.0, is_cyclic: false };

/// Arbitrary classes of arbitrary solutions share many bits, or leave many over.
fn random_plan(random: &mut Pcg32) -> Plan {
    let (len, rows) = (4 + random.next_u32() as usize % 36, 1 + random.next_u32() % 9);
    let quiet: Vec<_> = (0..rows).map(|_| random_bits(len, 3, random)).collect();
    let (solution, nullity) = (random_bits(len, 2, random), quiet.len());
    let mut plan = plan(solution, quiet.into_iter(), nullity, Search::Fewest);
    let mut cells = [const { Vec::new() }; 4];
    (0..len).for_each(|cell| cells[random.next_u32() as usize % 4].push(cell));
    plan.classes = Some(Classes::new(&plan.solutions, cells, Vec::new(), None));
    plan
}

/// A board whose puzzle has no symmetry, one mirror, or all that its size allows.
fn symmetric_plan(random: &mut Pcg32) -> Plan {
    let sizes = [(4, 4), (5, 5), (9, 9), (11, 11), (14, 14), (16, 16), (9, 4), (11, 7), (8, 5)];
    let (width, height) = sizes[random.next_u32() as usize % sizes.len()];
    let size = Size::new(width, height).unwrap();
    let any = Grid::from_bits(size, &random_bits(width * height, 2, random));
    let presses = match random.next_u32() % 3 {
        0 => any,
        1 => Grid::from_fn(size, |row, column| any.get(row, column.min(width - 1 - column))),
        _ => Grid::from_bits(size, Proof::all_lights(size, &Unwatched).unwrap().presses()),
    };
    let mut plan = board_plan(&presses);
    plan.classes = Some(rectangle::classes(&plan, size, random.next_u32().is_multiple_of(2)));
    plan
}

/// Each plan, with a random solution as its best so far, and the best of all.
fn cases() -> impl Iterator<Item = (Plan, Candidate, Pcg32)> {
    (0..6000).map(|seed| {
        let make = [random_plan, symmetric_plan][seed as usize % 2];
        let mut random = Pcg32::new(seed, 0);
        let expected = by_transform(make(&mut random.clone()));
        let mut plan = make(&mut random);
        let index = random.next_u32() % (1 << plan.solutions.dimension());
        plan.best = plan.solutions.solution(index.into()).into();
        (plan, expected, random)
    })
}

fn lists(plan: &Plan, longest: usize) -> Vec<List> {
    finished(plan.classes.as_ref().unwrap().listing(|_| i32::MAX, longest))
}

fn join(plan: &Plan, longest: usize, depth: usize, shape: TileShape) -> Join {
    let classes = plan.classes.as_ref().unwrap();
    Join::new(&plan.solutions, classes, lists(plan, longest), depth, plan.best_excess(), shape)
}

#[test]
fn no_bound_passes_the_best_solution_before_it_is_found() {
    let (mut proofs, mut open) = (0, 0);
    for (plan, expected, mut random) in cases() {
        let sieve_bias = [0.0, f64::INFINITY][random.next_u32() as usize % 2];
        let is_cyclic = random.next_u32().is_multiple_of(2);
        let mut up_to = |most: u32| 1 + (random.next_u32() % most) as usize;
        let shape = TileShape { firsts: up_to(2), seconds: up_to(3), sieve_bias, is_cyclic };
        let scale = 1 << up_to(6);
        let join = join(&plan, up_to(scale), up_to(scale), shape);
        let (classes, mut best) = (plan.classes.as_ref().unwrap(), plan.best.clone());
        let passes = |unit| plan.count_of(join.unseen_excess(unit)) > expected.count;
        for unit in 0..=join.units() {
            assert!(best == expected || !passes(unit), "{best:?} is not {expected:?}");
            if unit < join.units() {
                let cutoff = 2 * best.count as i64 - classes.cell_count();
                let found = join.work(&plan.solutions, classes, unit, cutoff);
                best = found.into_iter().fold(best, Candidate::min);
            }
        }
        *(if passes(join.units()) { &mut proofs } else { &mut open }) += 1;
    }
    assert!(proofs > 500 && open > 50, "{proofs} proofs, and {open} left open");
}

#[test]
fn sieving_finds_what_weighing_does_under_any_cutoff() {
    let (mut sieved, mut weighed) = (0, 0);
    for (plan, expected, mut random) in cases().take(3000) {
        let classes = plan.classes.as_ref().unwrap();
        let (longest, depth) = (1 + random.next_u32() % 64, 1 + random.next_u32() % 32);
        let least = 2 * expected.count as i64 - classes.cell_count();
        let cutoff = least + i64::from(random.next_u32() % 8);
        let is_cyclic = random.next_u32().is_multiple_of(2);
        let [by_weight, by_sieve] = [0.0, f64::INFINITY].map(|sieve_bias| {
            let shape = TileShape { firsts: 1, seconds: 2, sieve_bias, is_cyclic };
            join(&plan, longest as usize, depth as usize, shape)
        });
        let outcome = |join: &Join| {
            let work = |unit| join.work(&plan.solutions, classes, unit, cutoff);
            (0..join.units()).filter_map(work).min()
        };
        assert_eq!(outcome(&by_sieve), outcome(&by_weight));
        assert_eq!(by_weight.sieved_units(), 0);
        sieved += by_sieve.sieved_units();
        weighed += by_sieve.units() as usize - by_sieve.sieved_units();
    }
    assert!(sieved > 5000 && weighed > 5000, "{sieved} sieved, and {weighed} weighed");
}

#[test]
fn the_second_listing_completes_what_short_lists_leave_open() {
    let mut second_listings = 0;
    for (plan, expected, _) in cases() {
        // One word of each class, passed off as the deepest of the first joins.
        let shallow = join(&plan, 1, 1 << 13, SINGLE_PAIRS);
        let (mut proof, mut is_listed) = (Proof::start(plan, |_| Phase::Join(shallow)), false);
        while let Some(unit) = { proof.units().next() } {
            assert!(matches!(proof.phase, Phase::Lists(..) | Phase::Join(_)));
            is_listed |= matches!(proof.phase, Phase::Lists(..));
            proof.merge(proof.work(unit).unwrap()).unwrap();
        }
        assert_eq!(proven(proof), expected);
        second_listings += usize::from(is_listed);
    }
    assert!(second_listings > 500, "{second_listings}");
}

#[test]
fn the_bound_is_exact_when_three_words_are_just_off_their_lists() {
    // The solutions are 00 10 10 10 and 11 01 01 01, and a join of depth 1 sees 00 and each 01.
    let [best, quiet] = [0b0101_0100, 0xff].map(|word| Bits::from_words(vec![word], 8));
    let mut plan = plan(best, [quiet].into_iter(), 1, Search::Fewest);
    let cells = [0, 2, 4, 6].map(|cell| vec![cell, cell + 1]);
    plan.classes = Some(Classes::new(&plan.solutions, cells, Vec::new(), None));
    let join = join(&plan, 2, 1, SINGLE_PAIRS);
    assert_eq!(plan.count_of(join.unseen_excess(join.units())), 3);
}
