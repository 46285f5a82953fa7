//! Compares the three methods of elimination with textbook Gaussian elimination on a plain matrix
//! of bytes.

use gridlight_gf2::on_every_cpu;
use rand_pcg::{Pcg32, rand_core::Rng};

use super::{certificate, forms::BATCH, solutions};
use crate::{
    Board, Puzzle, Rules, Size, Surface, Unwatched,
    general::{Changes, Ring},
};

/// How many vectors are sums of multiples of these rows, as a power of the prime.
fn log_of_span(mut rows: Vec<Vec<u8>>, ring: Ring) -> u32 {
    let (mut log, mut divisor) = (0, 1);
    // In each round `divisor` divides all entries, and a pivot is one that no higher power divides.
    while divisor < ring.modulus {
        let mut others = Vec::new();
        while let Some(row) = rows.pop() {
            let Some(column) = row.iter().position(|it| !(it / divisor).is_multiple_of(ring.prime))
            else {
                others.push(row);
                continue;
            };
            for other in rows.iter_mut().chain(&mut others).filter(|other| other[column] != 0) {
                let clears = |factor: &u8| {
                    (other[column] + factor * row[column]).is_multiple_of(ring.modulus)
                };
                let factor = (1..ring.modulus).find(clears).unwrap();
                let sums: [[u8; 16]; 16] = std::array::from_fn(|a| {
                    std::array::from_fn(|b| (a as u8 + factor * b as u8) % ring.modulus)
                });
                other
                    .iter_mut()
                    .zip(&row)
                    .for_each(|(a, &b)| *a = sums[usize::from(*a)][usize::from(b)]);
            }
            log += (ring.modulus / divisor).ilog(ring.prime);
        }
        (rows, divisor) = (others, divisor * ring.prime);
    }
    log
}

/// Checks all that elimination says of a puzzle. Returns whether it has a solution.
fn check(puzzle: &Puzzle) -> bool {
    let (buttons, lights) = (puzzle.buttons(), puzzle.start().size().cells() as usize);
    let columns =
        Vec::from_iter((0..buttons.size().cells() as usize).map(|it| puzzle.steps_of(it)));
    let mut is_solvable = true;
    for ring in Ring::factors_of(puzzle.colours()) {
        let modulus = u32::from(ring.modulus);
        let effect = |presses: &[u8]| {
            let mut sums = vec![0; lights];
            for (column, &times) in columns.iter().zip(presses) {
                column.iter().for_each(|&(light, steps)| sums[light] += u32::from(steps * times));
            }
            Vec::from_iter(sums.into_iter().map(|sum| (sum % modulus) as u8))
        };
        let dot = |weights: &[u8], digits: &[u8]| {
            weights.iter().zip(digits).map(|(a, b)| u32::from(a * b)).sum::<u32>() % modulus
        };
        let changes = puzzle.goal().digits().zip(puzzle.start().digits());
        let targets = Vec::from_iter(
            changes.map(|(goal, start)| (puzzle.colours() + goal - start) % ring.modulus),
        );
        let table = Vec::from_iter(columns.iter().map(|column| {
            let mut row = vec![0; lights];
            column.iter().for_each(|&(light, steps)| row[light] = steps % ring.modulus);
            row
        }));
        let all_presses =
            buttons.cells().iter().flatten().count() as u32 * ring.modulus.ilog(ring.prime);
        let quiet_log = all_presses - log_of_span(table.clone(), ring);

        let mut spanned = None;
        on_every_cpu(|| {
            let solved = solutions(puzzle, Changes::ToGoal, ring, &Unwatched).unwrap();
            match (&solved, certificate(puzzle, ring, &Unwatched).unwrap()) {
                (Some(solved), None) => assert_eq!(effect(&solved.particular), targets),
                (None, Some(weights)) => {
                    assert!(table.iter().all(|row| dot(&weights, row) == 0));
                    assert_ne!(dot(&weights, &targets), 0);
                    is_solvable = false;
                }
                _ => panic!("there must be either a solution or a certificate"),
            }
            let quiet = solutions(puzzle, Changes::None, ring, &Unwatched).unwrap().unwrap();
            assert_eq!(
                quiet.orders.iter().map(|order| order.ilog(ring.prime)).sum::<u32>(),
                quiet_log
            );
            let patterns = Vec::from_iter(quiet.patterns().map(|(pattern, _)| pattern));
            let first = spanned.get_or_insert_with(|| {
                assert!(patterns.iter().all(|pattern| effect(pattern) == vec![0; lights]));
                assert_eq!(log_of_span(patterns.clone(), ring), quiet_log);
                patterns.clone()
            });
            assert!(patterns == *first, "each instruction set must give the same basis");
        });
    }
    is_solvable
}

/// The puzzle from lights that random presses leave, which are changed in one place if `is_spoilt`.
fn scrambled(puzzle: Puzzle, is_spoilt: bool, random: &mut Pcg32) -> Puzzle {
    let colours = puzzle.colours();
    let presses = puzzle.buttons().with_digits(|_| (random.next_u32() % u32::from(colours)) as u8);
    let lights = puzzle.after(&presses).unwrap();
    let spoilt = random.next_u32() as usize % lights.cells().len();
    let digit = |cell: usize| lights.cells()[cell].unwrap() + u8::from(is_spoilt && cell == spoilt);
    puzzle.with_start(&lights.with_digits(|cell| digit(cell) % colours)).unwrap()
}

fn board(size: Size, holes_in_100: u32, random: &mut Pcg32) -> Board {
    let cells = (0..size.cells()).map(|_| (random.next_u32() % 100 >= holes_in_100).then_some(0));
    Board::new(size, cells.collect()).unwrap()
}

#[test]
fn small_boards_of_every_kind_agree_with_the_textbook() {
    let patterns = ["plus", "knight", "diagonal", "square", "no-self", "row-column", "110/001/010"];
    let (mut random, mut unsolvable) = (Pcg32::new(19, 1), 0);
    for round in 0..315 {
        let size =
            Size::new(1 + random.next_u32() as usize % 11, 1 + random.next_u32() as usize % 11);
        let board = board(size.unwrap(), [0, 10, 40][random.next_u32() as usize % 3], &mut random);
        let rules = Rules::new(2 + (round % 9) as u8, false, patterns[round % 7].parse().unwrap());
        let puzzle = Puzzle::new(board, rules.on(Surface::all().nth(round % 5).unwrap())).unwrap();
        unsolvable += usize::from(!check(&scrambled(puzzle, round % 2 == 1, &mut random)));
    }
    assert!(unsolvable > 30, "only {unsolvable} needed a certificate");
}

/// These span several tiles of a sweep, either way round.
#[test]
fn swept_boards_on_every_surface_agree_with_the_textbook() {
    let mut random = Pcg32::new(19, 4);
    let patterns = ["plus", "knight", "diagonal", "001/110/001", "100/011/000", "1"];
    for (round, surface) in (0..6).flat_map(|_| Surface::all()).enumerate() {
        let size = Size::new(35, [6, 36][usize::from(round % 7 == 0)]).unwrap();
        let size = if round % 4 < 2 { size } else { size.transposed() };
        let rules = Rules::new(
            [2, 3, 4, 2, 5, 8, 2][round % 7],
            false,
            patterns[round % 6].parse().unwrap(),
        );
        let puzzle =
            Puzzle::new(board(size, 3 * (round % 4) as u32, &mut random), rules.on(surface));
        check(&scrambled(puzzle.unwrap(), round % 3 == 0, &mut random));
    }
}

/// These have more symbols than a form has slots, and symbols that no later form has.
#[test]
fn boards_that_reuse_slots_agree_with_the_textbook() {
    let mut random = Pcg32::new(19, 2);
    for (colours, pattern, holes) in
        [(2, "plus", 35), (3, "no-self", 30), (4, "knight", 30), (9, "square", 25)]
    {
        let rules = Rules::new(colours, false, pattern.parse().unwrap());
        let puzzle = Puzzle::new(board(Size::new(12, 300).unwrap(), holes, &mut random), rules);
        assert!(check(&scrambled(puzzle.unwrap(), false, &mut random)));
    }
}

#[test]
fn matrices_on_both_sides_of_being_dense_agree_with_the_textbook() {
    let (mut random, mut dense, mut unsolvable) = (Pcg32::new(19, 3), 0, 0);
    let cases = [
        (2, [40 + BATCH / 4, 2 * BATCH + 400], 1),
        (2, [BATCH + 60, BATCH + 1], 1),
        (2, [255, 300], 1),
        (2, [600, 600], 15),
        (2, [600, 600], 17),
        (3, [512, 513], 1),
        (4, [260, 256], 1),
        (8, [256, 260], 3),
        (9, [256, 256], 1),
        (10, [260, 270], 1),
    ];
    for (colours, [buttons, lights], rarity) in cases {
        // Each third button is weak, and each tenth repeats another.
        let prime = i64::from(Ring::factors_of(colours).next().unwrap().prime);
        let mut rows: Vec<Vec<(usize, i64)>> = Vec::new();
        for button in 0..buttons {
            let factor = if button % 3 == 0 && prime * prime <= colours.into() { prime } else { 1 };
            let mut steps = || match random.next_u32() % rarity {
                0 => factor * i64::from(random.next_u32() % 360),
                _ => 0,
            };
            let row = (0..lights).map(|light| (light, steps())).collect();
            rows.push(if button % 10 == 9 { rows[button / 2].clone() } else { row });
        }
        let [dark, layout] = [lights, buttons].map(|count| Size::new(count, 1).unwrap());
        let puzzle = Puzzle::with_steps(Board::dark(dark), colours, rows, layout).unwrap();
        dense += usize::from(puzzle.step_matrix().is_some());
        assert!(check(&scrambled(puzzle.clone(), false, &mut random)));
        unsolvable += usize::from(!check(&scrambled(puzzle, true, &mut random)));
    }
    assert_eq!(dense, 8);
    assert!(unsolvable > 5, "only {unsolvable} needed a certificate");
}
