//! Compares the method with elimination.

use std::sync::atomic::{AtomicUsize, Ordering};

use gridlight_gf2::on_every_cpu;
use rand_pcg::{Pcg32, rand_core::Rng};

use super::*;
use crate::{Board, Search, Surface, Unwatched, Verdict, general::elimination};

const PATTERNS: [&str; 3] = ["plus", "no-self", "square"];
const SURFACES: [Surface; 3] = [Surface::Plane, Surface::Cylinder, Surface::Torus];

fn every_rule(colours: &[u8]) -> impl Iterator<Item = Rules> {
    let on = |pattern: &str, colours| {
        SURFACES.map(|surface| Rules::new(colours, false, pattern.parse().unwrap()).on(surface))
    };
    colours
        .iter()
        .flat_map(move |&colours| PATTERNS.into_iter().flat_map(move |it| on(it, colours)))
}

struct Samples(Pcg32);

impl Samples {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// A puzzle with exactly so many holes. Half of them can be solved for sure.
    fn puzzle(&mut self, size: Size, rules: &Rules, holes: usize) -> Puzzle {
        let mut cells = vec![Some(0); size.cells() as usize];
        let mut left = holes;
        while left > 0 {
            let cell = self.below(cells.len());
            left -= usize::from(cells[cell].take().is_some());
        }
        let dark = Board::new(size, cells).unwrap();
        let [start, goal, presses] =
            [(); 3].map(|()| dark.with_digits(|_| self.below(rules.colours.into()) as u8));
        let puzzle = Puzzle::new(start, rules.clone()).unwrap();
        let goal = if self.below(2) == 0 { puzzle.after(&presses).unwrap() } else { goal };
        puzzle.with_goal(&goal).unwrap()
    }
}

/// The number of independent rows, by Gaussian elimination.
fn rank(mut rows: Vec<Vec<u8>>, ring: Ring) -> usize {
    let mut rank = 0;
    while let Some(row) = rows.pop() {
        let Some(lead) = row.iter().position(|&digit| digit != 0) else { continue };
        for other in &mut rows {
            let factor = other[lead] * ring.negative_inverse(row[lead]).unwrap() % ring.prime;
            digits::add_multiple(other, factor, &row, ring.prime);
        }
        rank += 1;
    }
    rank
}

/// Checks all that the method says of a puzzle in a prime number of colours. Returns its nullity.
fn compare(puzzle: &Puzzle) -> usize {
    let (rules, start) = (puzzle.rules().unwrap(), puzzle.start());
    let ring = Ring { prime: rules.colours, modulus: rules.colours };
    let solver = PolynomialMethod::new(start.size(), rules)
        .unwrap()
        .prepare(puzzle, ring, &Unwatched)
        .unwrap();
    let board = |digits: Vec<u8>| {
        assert!(start.holes().all(|hole| digits[hole] == 0), "a hole is pressed in {puzzle:?}");
        start.with_digit_vec(digits)
    };

    let quiet = solver.solutions(puzzle, Changes::None, &Unwatched).unwrap().unwrap();
    let slow = elimination::solutions(puzzle, Changes::None, ring, &Unwatched).unwrap().unwrap();
    assert_eq!(quiet.orders, slow.orders, "{puzzle:?}");
    // As many independent quiet patterns have the same span.
    let patterns: Vec<_> = quiet.patterns().map(|(pattern, _)| pattern).collect();
    for pattern in &patterns {
        assert_eq!(&puzzle.after(&board(pattern.clone())).unwrap(), start, "{puzzle:?}");
    }
    assert_eq!(rank(patterns, ring), quiet.orders.len(), "{puzzle:?}");

    let found = solver.solutions(puzzle, Changes::ToGoal, &Unwatched).unwrap();
    let slow = elimination::solutions(puzzle, Changes::ToGoal, ring, &Unwatched).unwrap();
    assert_eq!(found.is_some(), slow.is_some(), "{puzzle:?}");
    if let Some(found) = found {
        assert_eq!(&puzzle.after(&board(found.particular)).unwrap(), puzzle.goal(), "{puzzle:?}");
    }

    for puzzle in [puzzle.clone(), puzzle.clone().with_goal_same()] {
        let weights = solver.certificate(&puzzle, &Unwatched).unwrap();
        let slow = elimination::certificate(&puzzle, ring, &Unwatched).unwrap();
        assert_eq!(weights.is_some(), slow.is_some(), "{puzzle:?}");
        if let Some(weights) = weights.map(board) {
            let sum = |it: &Board| digits::dot(it.as_digits(), weights.as_digits(), ring.prime);
            assert!(puzzle.keeps_sum(&weights), "{puzzle:?}");
            assert!(
                puzzle.with_each_goal().all(|each| sum(each.goal()) != sum(start)),
                "{puzzle:?}"
            );
        }
    }
    quiet.orders.len()
}

#[test]
fn every_small_size_agrees_with_elimination() {
    let mut samples = Samples(Pcg32::new(1, 0));
    for rules in every_rule(&[2, 3, 5, 7]) {
        for (width, height) in (1..=9).flat_map(|width| (1..=9).map(move |it| (width, it))) {
            for holes in [0, samples.below(width * height).min(12)] {
                compare(&samples.puzzle(Size::new(width, height).unwrap(), &rules, holes));
            }
        }
    }
}

#[test]
fn rows_of_several_vectors_agree_with_elimination_on_every_cpu() {
    let mut samples = Samples(Pcg32::new(2, 0));
    on_every_cpu(|| {
        let mut singular = 0;
        for rules in every_rule(&[2, 3, 5, 7]) {
            // Sides next to a number with many divisors are often singular.
            let sizes = ["71x47", "72x48", "70x41", "290x5", "6x300", "11x269"];
            let (size, holes) = (sizes[samples.below(sizes.len())], samples.below(2) * 20);
            singular += compare(&samples.puzzle(size.parse().unwrap(), &rules, holes)).min(1);
        }
        assert!(singular > 9, "{singular}");
    });
}

#[test]
fn answers_are_alike_on_both_sides_of_each_threshold() {
    let mut samples = Samples(Pcg32::new(3, 0));
    let cases = [
        ("100x100", 0, false),
        ("101x100", 0, true),
        ("599x17", 20, true),
        ("599x17", 21, false),
        ("35x288", 35, true),
        ("35x288", 36, false),
    ];
    for (index, rules) in every_rule(&[2, 3, 6, 10]).enumerate() {
        for (size, holes, is_chosen) in cases.into_iter().skip(index % 3 * 2).take(2) {
            let (size, colours) = (size.parse().unwrap(), rules.colours);
            assert_eq!(
                PolynomialMethod::chosen_for(size, &rules, holes as u64).is_some(),
                is_chosen
            );
            let puzzle = samples.puzzle(size, &rules, holes);
            let slow = |ring| elimination::solutions(&puzzle, Changes::ToGoal, ring, &Unwatched);
            let slow: Option<Vec<_>> =
                Ring::factors_of(colours).map(|it| slow(it).unwrap()).collect();
            match (puzzle.solve(Search::Any, &Unwatched).unwrap(), slow) {
                (Verdict::Solved(solution), Some(slow)) => {
                    assert_eq!(solution.solutions, crate::general::solutions::count(&slow));
                    assert_eq!(&puzzle.after(&solution.presses).unwrap(), puzzle.goal());
                }
                (Verdict::Unsolvable { certificate }, None) => {
                    let sum =
                        |it: &Board| digits::dot(it.as_digits(), certificate.as_digits(), colours);
                    assert!(
                        puzzle.keeps_sum(&certificate) && sum(puzzle.start()) != sum(puzzle.goal())
                    );
                }
                _ => panic!("the methods disagree on {size} with {rules:?}"),
            }
        }
    }
}

#[test]
fn other_rules_and_many_holes_are_left_to_elimination() {
    let size = Size::square(1000).unwrap();
    let is_chosen =
        |rules: Rules, holes| PolynomialMethod::chosen_for(size, &rules, holes).is_some();
    assert!(is_chosen(Rules::default(), 500) && !is_chosen(Rules::default(), 501));
    assert!(every_rule(&[4, 8, 9]).all(|rules| !is_chosen(rules, 0)));
    assert!(!is_chosen(Rules::default().on(Surface::Mobius), 0));
    assert!(!is_chosen(Rules::new(2, false, "diagonal".parse().unwrap()), 0));
}

#[test]
fn a_watcher_can_stop_the_work_at_each_report() {
    let mut samples = Samples(Pcg32::new(4, 0));
    for rules in every_rule(&[3]) {
        let puzzle = samples.puzzle(Size::square(101).unwrap(), &rules, 2);
        let solve = |allowed: usize| {
            let reports = AtomicUsize::new(0);
            let watcher = |_, share: f64| {
                assert!((0.0..=1.0).contains(&share), "{share}");
                if reports.fetch_add(1, Ordering::Relaxed) < allowed {
                    Ok(())
                } else {
                    Err(Stopped)
                }
            };
            (puzzle.solve(Search::Any, &watcher).is_ok(), reports.into_inner())
        };
        let (_, reports) = solve(usize::MAX);
        assert!(reports > 4 && (0..reports).all(|allowed| solve(allowed) == (false, allowed + 1)));
    }
}
