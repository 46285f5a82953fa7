//! Tests the solver of plain rectangles against trying all 2^N first rows, and against pressing
//! cell by cell.

use gridlight_lights::{
    Grid, Search, Size, Solution, Stage, Stopped, Unwatched, Verdict, all_lights_first_row,
    all_lights_left_dark, nullity, solve,
};
use rand_pcg::{
    Pcg32,
    rand_core::{Rng, SeedableRng},
};

use crate::oracle;

fn random_grid(size: Size, rng: &mut Pcg32) -> Grid {
    Grid::from_fn(size, |_, _| rng.next_u32() & 1 == 1)
}

fn effect(presses: &Grid) -> Grid {
    let mut lights = Grid::dark(presses.size());
    presses.cells().for_each(|(row, column)| lights.press(row, column));
    lights
}

fn solution(toggles: &Grid, search: Search) -> Solution {
    match solve(toggles.clone(), search, &Unwatched).unwrap() {
        Verdict::Solved(solution) => solution,
        Verdict::Unsolvable { .. } => panic!("{toggles:?} has a solution"),
    }
}

fn assert_certifies(certificate: &Grid, toggles: &Grid) {
    assert_eq!(effect(certificate).count(), 0);
    assert_eq!(
        certificate.cells().filter(|&(row, column)| toggles.get(row, column)).count() % 2,
        1
    );
}

fn sizes(sides: &[usize]) -> impl Iterator<Item = Size> {
    sides
        .iter()
        .flat_map(|&width| sides.iter().map(move |&height| Size::new(width, height).unwrap()))
}

#[test]
fn every_shape_up_to_12_by_12_agrees_with_trying_all_first_rows() {
    let mut rng = Pcg32::seed_from_u64(1);
    for size in sizes(&Vec::from_iter(1..=12)) {
        let [a, b, c, d] = [(); 4].map(|()| random_grid(size, &mut rng));
        for toggles in [a, b, effect(&c), effect(&d), Grid::lit(size)] {
            let all = oracle::all_solutions(&toggles);
            match solve(toggles.clone(), Search::Short, &Unwatched).unwrap() {
                Verdict::Solved(solution) => {
                    assert_eq!(
                        Some(&solution.presses),
                        all.iter().min_by_key(|presses| presses.count())
                    );
                    assert_eq!(solution.solutions.to_u64(), Some(all.len() as u64));
                    assert_eq!(1 << nullity(size, &Unwatched).unwrap(), all.len());
                    assert!(solution.is_proven_fewest());
                }
                Verdict::Unsolvable { certificate } => {
                    assert_eq!(all, []);
                    assert_certifies(&certificate, &toggles);
                }
            }
        }
    }
}

#[test]
fn larger_boards_get_a_solution_or_a_certificate() {
    let mut rng = Pcg32::seed_from_u64(2);
    let mut certificates = 0;
    for size in sizes(&[1, 2, 5, 63, 64, 65, 79, 128, 129, 191, 319]) {
        let presses = random_grid(size, &mut rng);
        let mut toggles = Grid::dark(size);
        toggles.press_all(&presses);
        assert_eq!(toggles, effect(&presses));
        assert_eq!(effect(&solution(&toggles, Search::Any).presses), toggles);

        toggles.toggle(rng.next_u32() as usize % size.height(), 0);
        match solve(toggles.clone(), Search::Any, &Unwatched).unwrap() {
            Verdict::Solved(solution) => assert_eq!(effect(&solution.presses), toggles),
            Verdict::Unsolvable { certificate } => {
                assert_certifies(&certificate, &toggles);
                certificates += 1;
            }
        }
    }
    assert!(certificates > 10);
}

#[test]
fn all_lights_first_rows_survive_a_plain_chase() {
    let squares = (1..=330).map(|side| Size::square(side).unwrap());
    let thin = [(3, 5000), (5000, 3), (2_200_000, 2)]
        .map(|(width, height)| Size::new(width, height).unwrap());
    for size in sizes(&Vec::from_iter(1..=24)).chain(squares).chain(thin) {
        let first_row = all_lights_first_row(size, &Unwatched).unwrap();
        let (_, lights) = oracle::chase(&Grid::lit(size), |column| first_row.presses.get(column));
        assert_eq!(lights.count(), 0, "{size}");
        assert_eq!(nullity(size, &Unwatched), Ok(first_row.nullity));
        assert_eq!(solution(&Grid::lit(size), Search::Any).presses.row(0), first_row.presses);
    }
}

#[test]
fn jumps_leave_the_same_lights_dark_as_a_plain_chase() {
    let mut rng = Pcg32::seed_from_u64(3);
    for size in sizes(&[1, 2, 3, 4, 7, 8, 9, 63, 64, 65, 127, 192, 200]) {
        let first_row = random_grid(size, &mut rng).row(0);
        let (_, unflipped) = oracle::chase(&Grid::lit(size), |column| first_row.get(column));
        assert_eq!(
            all_lights_left_dark(&first_row, size.height(), &Unwatched),
            Ok(unflipped.row(size.height() - 1)),
            "{size}"
        );
    }
}

#[test]
fn known_minimums_are_proven() {
    for (side, count) in [(5, 15), (19, 141), (30, 376), (64, 1838)] {
        let solution = solution(&Grid::lit(Size::square(side).unwrap()), Search::Short);
        assert_eq!((solution.count, solution.lower_bound), (count, count));
    }
}

#[test]
fn a_stopped_search_keeps_its_best_answer_and_claims_no_proof() {
    let toggles = Grid::lit(Size::square(95).unwrap());
    let impatient = |stage, _| {
        if stage == Stage::Searching { Err(Stopped) } else { Ok(()) }
    };
    let Ok(Verdict::Solved(solution)) = solve(toggles.clone(), Search::Fewest, &impatient) else {
        panic!("the board has a solution");
    };
    assert_eq!(effect(&solution.presses), toggles);
    assert!(solution.lower_bound < solution.count);
}

#[test]
fn a_stopped_proof_is_no_worse_than_the_short_search() {
    let toggles = Grid::lit(Size::square(639).unwrap());
    let impatient = |stage, _| if stage == Stage::Searching { Err(Stopped) } else { Ok(()) };
    let Ok(Verdict::Solved(stopped)) = solve(toggles.clone(), Search::Fewest, &impatient) else {
        panic!("the board has a solution");
    };
    assert!(stopped.count <= solution(&toggles, Search::Short).count);
    assert_eq!(effect(&stopped.presses), toggles);
}

#[test]
fn jumps_hear_their_watcher_to_the_end() {
    let first_row = Grid::dark(Size::new(1000, 1).unwrap()).row(0);
    let late = |_, share| if share < 0.85 { Ok(()) } else { Err(Stopped) };
    assert_eq!(all_lights_left_dark(&first_row, 1000, &late), Err(Stopped));
}
