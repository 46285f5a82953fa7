//! Compares each search with weighing every solution by the Walsh–Hadamard transform, and that with
//! listing every solution.

mod join;
mod long;
mod representatives;

use std::convert::Infallible;

use gridlight_gf2::Bits;
use rand_pcg::{Pcg32, rand_core::Rng};

use super::{
    Foreign, Proof,
    coset::{
        Candidate,
        lists::{List, Listing},
    },
    information_sets::BrouwerZimmermann,
    phase::{Phase, Plan},
    rectangle,
};
use crate::{Grid, Search, Size, Unwatched, rectangle::Equation};

fn random_bits(len: usize, one_in: u32, random: &mut Pcg32) -> Bits {
    (0..len).map(|_| random.next_u32().is_multiple_of(one_in)).collect()
}

fn proven(mut proof: Proof) -> Candidate {
    let Ok(()) = proof.run(&Unwatched, |_| Ok::<(), Infallible>(()));
    assert_eq!(proof.lower_bound(), proof.count());
    proof.presses().clone().into()
}

fn finished(mut listing: Listing) -> Vec<List> {
    for unit in 0..listing.units() {
        listing.merge(unit, listing.work(unit, listing.cutoff(unit)));
    }
    listing.into_lists()
}

fn by_transform(plan: Plan) -> Candidate {
    proven(Proof::start(plan, |plan| plan.weigh_all().unwrap()))
}

fn by_levels(plan: Plan) -> Candidate {
    proven(Proof::start(plan, |plan| {
        Phase::BrouwerZimmermann(BrouwerZimmermann::new(&plan.solutions, plan.best.count))
    }))
}

fn board_plan(presses: &Grid) -> Plan {
    let equation = Equation::new(presses.size(), &Unwatched).unwrap();
    rectangle::plan(presses, &equation, Search::Fewest)
}

/// Fails if the classes ever hand the work to another method.
fn by_classes(presses: &Grid) -> Candidate {
    let mut plan = board_plan(presses);
    plan.classes = Some(rectangle::classes(&plan, presses.size(), false));
    plan.best = presses.to_bits().into();
    let mut proof = Proof::start(plan, |plan| plan.first_listing().unwrap());
    while let Some(unit) = { proof.units().next() } {
        assert!(matches!(proof.phase, Phase::Lists(..) | Phase::Join(_)), "{}", presses.size());
        proof.merge(proof.work(unit).unwrap()).unwrap();
    }
    proven(proof)
}

#[test]
fn random_cosets_agree_with_listing_every_solution() {
    let mut random = Pcg32::new(1, 0);
    for _ in 0..300 {
        let (len, rows, one_in) =
            (1 + random.next_u32() % 90, random.next_u32() % 11, 2 + random.next_u32() % 6);
        let solution = random_bits(len as usize, 2, &mut random);
        let quiet: Vec<Bits> =
            (0..rows).map(|_| random_bits(len as usize, one_in, &mut random)).collect();
        let mut all = vec![solution.clone()];
        for pattern in &quiet {
            all.extend_from_within(..);
            let half = all.len() / 2;
            all[half..].iter_mut().for_each(|presses| *presses ^= pattern);
        }
        let expected = all
            .into_iter()
            .min_by_key(|presses| (presses.iter().filter(|&bit| bit).count(), presses.to_string()));
        let plan =
            || super::plan(solution.clone(), quiet.iter().cloned(), quiet.len(), Search::Fewest);
        assert_eq!(Some(by_transform(plan()).presses), expected);
        assert_eq!(Some(by_levels(plan()).presses), expected);
    }
}

#[test]
fn levels_of_many_units_agree_with_the_transform() {
    let mut random = Pcg32::new(2, 0);
    let solution = random_bits(51, 2, &mut random);
    let quiet: Vec<Bits> = (0..26).map(|_| random_bits(51, 2, &mut random)).collect();
    let plan = || super::plan(solution.clone(), quiet.iter().cloned(), 26, Search::Fewest);
    let expected = by_transform(plan());
    assert_eq!(by_levels(plan()), expected);
    assert_eq!(proven(Proof::start(plan(), |_| Phase::RandomWalk)), expected);
}

#[test]
fn classes_agree_with_the_transform_on_random_boards_of_singular_sizes() {
    let mut random = Pcg32::new(3, 0);
    let small = (1..=20).flat_map(|width| (1..=20).map(move |height| (width, height)));
    let large = [
        (23, 23),
        (30, 30),
        (32, 32),
        (62, 62),
        (59, 59),
        (64, 64),
        (39, 19),
        (30, 61),
        (29, 59),
        (65, 32),
    ];
    let mut compared = 0;
    for size in small.chain(large).map(|(width, height)| Size::new(width, height).unwrap()) {
        if crate::nullity(size, &Unwatched) == Ok(0) {
            continue;
        }
        let [dense, sparse] = [2, 9].map(|one_in| {
            Grid::from_bits(size, &random_bits(size.cells() as usize, one_in, &mut random))
        });
        let mirrored = Grid::from_fn(size, |row, column| {
            dense.get(row, column.min(size.width() - 1 - column))
        });
        let classic = Grid::from_bits(size, Proof::all_lights(size, &Unwatched).unwrap().presses());
        for presses in [dense, sparse, mirrored, classic] {
            assert_eq!(by_classes(&presses), by_transform(board_plan(&presses)), "{presses:?}");
            compared += 1;
        }
    }
    assert!(compared > 400);
}

#[test]
fn the_order_of_work_changes_nothing_and_every_bound_is_true() {
    let start = || Proof::all_lights(Size::square(65).unwrap(), &Unwatched).unwrap();
    let expected = proven(start());
    let (mut backwards, mut findings) = (start(), Vec::new());
    while let Some(unit) = backwards.units().last() {
        findings.push(backwards.work(unit).unwrap());
        backwards.merge(findings[findings.len() - 1].clone()).unwrap();
        assert!(backwards.lower_bound() <= expected.count);
    }
    assert_eq!(proven(backwards), expected);

    let mut replayed = start();
    assert_eq!(replayed.merge(findings[findings.len() - 1].clone()), Err(Foreign));
    for finding in findings {
        replayed.merge(finding.clone()).unwrap();
        replayed.merge(finding).unwrap();
    }
    assert_eq!(replayed.units().count(), 0);
    assert_eq!(replayed.presses(), &expected.presses);
}
