//! Tests the general solver against brute force, and checks its certificates that a puzzle has no
//! solution.

use gridlight_lights::{
    Board, Grid, Proof, Puzzle, PuzzleError, Rules, Search, Size, Solution, Stage, Stopped, Task,
    Unwatched, Verdict, solve, torus_nullity,
};
use rand_pcg::{Pcg32, rand_core::Rng};

const PATTERNS: [&str; 9] = [
    "plus",
    "diagonal",
    "square",
    "knight",
    "row-column",
    "no-self",
    "100/011/010",
    "10011",
    "1/0/0",
];

struct Random(Pcg32);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn digits(&mut self, shape: &Board, colours: u8) -> Board {
        shape.with_digits(|_| self.below(colours.into()) as u8)
    }

    fn shape(&mut self, size: Size, hole_percent: usize) -> Board {
        Board::new(
            size,
            (0..size.cells()).map(|_| (self.below(100) >= hole_percent).then_some(0)).collect(),
        )
        .unwrap()
    }

    fn rules(&mut self, colours: u8) -> Rules {
        Rules::new(
            colours,
            self.below(3) == 0,
            PATTERNS[self.below(PATTERNS.len())].parse().unwrap(),
        )
    }

    /// Gives a puzzle random lights, and a goal that half of the time is known to be in reach.
    fn scramble(&mut self, puzzle: Puzzle) -> Puzzle {
        let (start, colours) = (self.digits(puzzle.start(), puzzle.colours()), puzzle.colours());
        let puzzle = puzzle.with_start(&start).unwrap();
        let goal = match self.below(2) {
            0 => self.digits(&start, colours),
            _ => puzzle.after(&self.digits(&puzzle.buttons(), colours)).unwrap(),
        };
        puzzle.with_goal(&goal).unwrap()
    }
}

fn board(text: &str) -> Board {
    let rows: Vec<&str> = text.split('/').collect();
    let cells =
        rows.concat().chars().map(|symbol| symbol.to_digit(10).map(|digit| digit as u8)).collect();
    Board::new(Size::new(rows[0].len(), rows.len()).unwrap(), cells).unwrap()
}

/// Every solution, the smallest when read row by row first.
fn all_solutions(puzzle: &Puzzle) -> Vec<Board> {
    let (buttons, colours) = (puzzle.buttons(), usize::from(puzzle.colours()));
    let ways = colours.pow(buttons.cells().iter().flatten().count() as u32);
    let presses = |way: usize| {
        let mut place = ways;
        buttons.with_digits(|_| {
            place /= colours;
            (way / place % colours) as u8
        })
    };
    (0..ways)
        .map(presses)
        .filter(|presses| puzzle.after(presses).as_ref() == Ok(puzzle.goal()))
        .collect()
}

/// Checks a solution by pressing it and a certificate by weighing, and returns the solution.
fn checked(puzzle: &Puzzle, search: Search) -> Option<Solution<Board>> {
    match puzzle.solve(search, &Unwatched).unwrap() {
        Verdict::Solved(solution) => {
            assert_eq!(puzzle.after(&solution.presses).as_ref(), Ok(puzzle.goal()), "{puzzle:?}");
            assert!(
                solution.lower_bound <= solution.count && solution.count == solution.presses.sum()
            );
            Some(solution)
        }
        Verdict::Unsolvable { certificate } => {
            let colours = u64::from(puzzle.colours());
            let weight = |light: usize| u64::from(certificate.cells()[light].unwrap_or(0));
            for button in 0..puzzle.buttons().cells().len() {
                assert_eq!(
                    puzzle.lights_of(button).into_iter().map(weight).sum::<u64>() % colours,
                    0,
                    "{puzzle:?}"
                );
            }
            let [start, goal] = [puzzle.start(), puzzle.goal()].map(|board| {
                let terms = board
                    .cells()
                    .iter()
                    .enumerate()
                    .map(|(light, digit)| weight(light) * u64::from(digit.unwrap_or(0)));
                terms.sum::<u64>() % colours
            });
            assert_ne!(start, goal, "{puzzle:?}");
            None
        }
    }
}

fn assert_agrees_with_brute_force(puzzle: &Puzzle) {
    let (all, solution) = (all_solutions(puzzle), checked(puzzle, Search::Short));
    let found = solution.map(|solution| {
        (solution.is_proven_fewest(), solution.solutions.to_u64(), solution.presses)
    });
    let expected = all
        .iter()
        .min_by_key(|presses| presses.sum())
        .map(|best| (true, Some(all.len() as u64), best.clone()));
    assert_eq!(found, expected, "{puzzle:?}");
    let in_two_colours = expected.filter(|_| puzzle.colours() == 2).map(|(.., best)| best);
    assert_eq!(by_units(puzzle), in_two_colours, "{puzzle:?}");
}

/// The presses that a proof ends with, when its units are taken by their numbers.
fn by_units(puzzle: &Puzzle) -> Option<Board> {
    let mut proof = Proof::of_puzzle(puzzle, &Unwatched).unwrap()?;
    while let Some(unit) = { proof.units_in(proof.done_count()..proof.done_count() + 1).next() } {
        proof.merge(proof.work(unit).unwrap()).unwrap();
    }
    assert_eq!((proof.unit_count(), proof.lower_bound()), (0, proof.count()));
    Some(puzzle.buttons().with_digits(|button| proof.presses().get(button).into()))
}

/// The most buttons whose every way to press is quick to try.
fn most_buttons(colours: u8) -> usize {
    8200u32.ilog(colours.into()) as usize
}

#[test]
fn random_boards_agree_with_brute_force() {
    let mut random = Random(Pcg32::new(1, 0));
    for colours in (2..=10).cycle().take(900) {
        let size = Size::new(1 + random.below(4), 1 + random.below(4)).unwrap();
        let holes = [0, 20, 50][random.below(3)];
        let shape = random.shape(size, holes);
        if shape.cells().iter().flatten().count() <= most_buttons(colours) {
            let puzzle = Puzzle::new(shape, random.rules(colours)).unwrap();
            assert_agrees_with_brute_force(&random.scramble(puzzle));
        }
    }
}

#[test]
fn random_buttons_agree_with_brute_force() {
    let mut random = Random(Pcg32::new(2, 0));
    for colours in (2..=10).cycle().take(450) {
        let (lights, count) = (1 + random.below(6), 1 + random.below(most_buttons(colours)));
        let buttons =
            (0..count).map(|_| (0..lights).filter(|_| random.below(2) == 0).collect()).collect();
        let [lights, layout] = [lights, count].map(|len| Size::new(len, 1).unwrap());
        assert_agrees_with_brute_force(&random.scramble(
            Puzzle::with_buttons(Board::dark(lights), colours, buttons, layout).unwrap(),
        ));
    }
}

#[test]
fn larger_puzzles_get_a_solution_or_a_certificate() {
    let mut random = Random(Pcg32::new(3, 0));
    for colours in (2..=10).cycle().take(270) {
        let size = Size::new(1 + random.below(24), 1 + random.below(24)).unwrap();
        let holes = [0, 10, 40][random.below(3)];
        let puzzle = Puzzle::new(random.shape(size, holes), random.rules(colours)).unwrap();
        checked(&random.scramble(puzzle), Search::Any);
    }
}

/// Five buttons that each miss one of five lights have determinant 4.
#[test]
fn constraints_that_the_prime_divides_are_counted_right() {
    let buttons = vec![
        vec![1, 2, 3, 4],
        vec![0, 2, 3, 4],
        vec![0, 1, 3, 4],
        vec![0, 1, 2, 4],
        vec![0, 1, 2, 3],
    ];
    let size = Size::new(5, 1).unwrap();
    let mut random = Random(Pcg32::new(4, 0));
    for colours in [4, 8, 8, 8] {
        assert_agrees_with_brute_force(&random.scramble(
            Puzzle::with_buttons(Board::dark(size), colours, buttons.clone(), size).unwrap(),
        ));
    }
}

#[test]
fn tori_have_as_many_solutions_as_their_polynomials_say() {
    for (width, height) in [(30, 30), (62, 93), (200, 120)] {
        let size = Size::new(width, height).unwrap();
        let puzzle =
            Puzzle::new(Board::dark(size), Rules::new(2, true, "plus".parse().unwrap())).unwrap();
        let factors: Vec<_> = checked(&puzzle, Search::Any).unwrap().solutions.factors().collect();
        assert_eq!(factors, [(2, torus_nullity(size, &Unwatched).unwrap() as u64)]);
    }
}

#[test]
fn a_long_walk_in_colours_is_complete_and_a_stopped_one_claims_no_proof() {
    // Every button changes the one light, so one press is best, and the smallest is of the last button.
    let puzzle = |count| {
        Puzzle::with_buttons(board("2"), 3, vec![vec![0]; count], Size::new(count, 1).unwrap())
            .unwrap()
    };
    let solution = checked(&puzzle(15), Search::Fewest).unwrap();
    assert_eq!(
        (solution.presses.to_string(), solution.solutions.to_u64()),
        ("000000000000001".into(), Some(3u64.pow(14)))
    );

    let puzzle = Puzzle::new(
        Board::dark(Size::square(35).unwrap()),
        Rules::new(3, false, "square".parse().unwrap()),
    )
    .unwrap();
    let goal = puzzle.after(&Random(Pcg32::new(5, 0)).digits(&puzzle.buttons(), 3)).unwrap();
    let impatient = |stage, _| {
        if stage == Stage::Searching { Err(Stopped) } else { Ok(()) }
    };
    let Ok(Verdict::Solved(solution)) =
        puzzle.with_goal(&goal).unwrap().solve(Search::Fewest, &impatient)
    else {
        panic!("the goal is in reach");
    };
    assert!(!solution.is_proven_fewest());
}

#[test]
fn a_search_for_the_fewest_ends_when_it_has_nothing_to_gain() {
    // Among 3^27 solutions, one has no presses at all.
    let rules = Rules::new(3, false, "square".parse().unwrap());
    let puzzle = Puzzle::new(Board::dark(Size::square(14).unwrap()), rules).unwrap();
    assert_eq!(checked(&puzzle, Search::Fewest).unwrap().count, 0);

    // There are 2,048 quiet patterns, which are too many to hold.
    let verdict = solve(Grid::lit(Size::square(2559).unwrap()), Search::Fewest, &Unwatched);
    assert!(matches!(verdict, Ok(Verdict::Solved(solution)) if !solution.is_proven_fewest()));
}

#[test]
fn boards_with_holes_agree_with_weighing_every_solution() {
    let (mut random, mut compared) = (Random(Pcg32::new(6, 0)), 0);
    for colours in (2..=10).cycle().take(270) {
        let size = Size::new(4 + random.below(14), 4 + random.below(14)).unwrap();
        let puzzle = Puzzle::new(random.shape(size, 45), random.rules(colours)).unwrap();
        let goal = puzzle.after(&random.digits(&puzzle.buttons(), colours)).unwrap();
        let puzzle = puzzle.with_goal(&goal).unwrap();
        let count = checked(&puzzle, Search::Any).unwrap().solutions.to_u64();
        if count.is_some_and(|count| (2..1 << 18).contains(&count)) {
            let first = Task::General(puzzle.clone()).all_solutions(1, &Unwatched).unwrap();
            assert_eq!(first, [puzzle.solve(Search::Short, &Unwatched).unwrap()], "{puzzle:?}");
            compared += 1;
        }
    }
    assert!(compared > 100);
}

#[test]
fn the_short_search_proves_large_boards_with_many_holes() {
    let mut random = Random(Pcg32::new(7, 0));
    for (colours, holes) in (2..=6).flat_map(|colours| [30, 40, 50].map(|it| (colours, it))) {
        let dark = random.shape(Size::square(100).unwrap(), holes);
        let puzzle = Puzzle::new(dark, Rules::new(colours, false, Default::default())).unwrap();
        let goal = puzzle.after(&random.digits(&puzzle.buttons(), colours)).unwrap();
        let puzzle = puzzle.with_goal(&goal).unwrap();
        let short = checked(&puzzle, Search::Short).unwrap();
        assert!(short.is_proven_fewest(), "{colours} colours, {holes}% holes");
        assert_eq!(by_units(&puzzle), (colours == 2).then(|| short.presses.clone()));
        assert_eq!(checked(&puzzle, Search::Fewest), Some(short));
    }
}

#[test]
fn the_smallest_tiling_of_a_torus_starts_as_late_as_it_can() {
    for (side, colours) in [(6, 3), (9, 3), (12, 2), (30, 6), (99, 2)] {
        let dark = Board::dark(Size::square(side).unwrap());
        let expected = dark.with_digits(|cell| u8::from(cell / side % 3 == 2 && cell % 3 == 2));
        let rules = Rules::new(colours, true, "square".parse().unwrap());
        let puzzle = Puzzle::new(dark.clone(), rules).unwrap();
        let lit = puzzle.clone().with_goal(&dark.with_digits(|_| 1)).unwrap();
        let found = checked(&lit, Search::Fewest).unwrap();
        assert_eq!((found.is_proven_fewest(), &found.presses), (true, &expected));
        assert_eq!(by_units(&lit), (colours == 2).then_some(expected));
    }
}

#[test]
fn a_goal_that_cannot_win_is_not_searched() {
    // To light all of it is a search without end.
    let rules = Rules::new(3, false, "square".parse().unwrap());
    let puzzle = Puzzle::new(Board::dark(Size::square(35).unwrap()), rules).unwrap();
    let found = checked(&puzzle.with_goal_same(), Search::Fewest).unwrap();
    assert_eq!((found.count, found.solutions.factors().collect()), (0, vec![(3, 70)]));
}

#[test]
fn a_goal_that_is_not_searched_leaves_the_proof_whole() {
    // In one row a press turns three lights, though the bound for plain rectangles assumes five.
    let start = Grid::from_fn(Size::new(32, 1).unwrap(), |_, column| column < 15);
    let puzzle = Puzzle::new(Board::from(&start), Rules::default()).unwrap();
    let found = checked(&puzzle.with_goal_same(), Search::Fewest).unwrap();
    assert_eq!((found.lower_bound, found.count), (5, 5));
}

#[test]
fn faults_that_other_solvers_have_shipped() {
    for (start, colours, wrap, presses) in [
        ("01000/00100/11000/00100/01110", 2, false, None),
        ("_1_/111/_1_", 2, false, Some(1)),
        ("1_1/_1_/1_1", 2, false, Some(5)),
        ("11/10", 2, true, Some(1)),
        ("020/000", 4, false, Some(8)),
        ("200/000", 4, false, None),
        ("100/000/000", 6, false, Some(15)),
        ("22/22", 6, false, None),
    ] {
        let puzzle =
            Puzzle::new(board(start), Rules::new(colours, wrap, "plus".parse().unwrap())).unwrap();
        assert_eq!(
            checked(&puzzle, Search::Short).map(|solution| solution.count),
            presses,
            "{start}"
        );
    }
}

#[test]
fn a_press_reaches_what_its_pattern_draws() {
    for (pattern, wrap, button, lights) in [
        ("100/011/000", false, 5, &[0, 5, 6][..]),
        ("100/011/000", true, 3, &[0, 3, 10]),
        ("knight", false, 0, &[0, 6, 9]),
        ("row-column", false, 6, &[2, 4, 5, 6, 10]),
        ("plus", false, 7, &[]),
    ] {
        let puzzle =
            Puzzle::new(board("0000/000_/0000"), Rules::new(2, wrap, pattern.parse().unwrap()))
                .unwrap();
        assert_eq!(puzzle.lights_of(button), lights, "{pattern}");
    }
}

#[test]
fn parts_that_do_not_fit_are_refused_with_their_place() {
    let puzzle = |text| Puzzle::new(board(text), Rules::default());
    let message = |result: Result<Puzzle, PuzzleError>| result.unwrap_err().to_string();
    assert_eq!(
        message(puzzle("01/20")),
        "row 2, column 1 of the board is 2, but 2 colours end at 1"
    );
    assert_eq!(
        message(puzzle("01").unwrap().with_goal(&board("0"))),
        "the goal must be 2x1, not 1x1"
    );
    assert!(
        message(puzzle("0_").unwrap().with_goal(&board("11")))
            .starts_with("row 1, column 2 of the goal")
    );
    assert!(
        message(Puzzle::with_buttons(board("0"), 2, vec![vec![1]], Size::square(1).unwrap()))
            .contains("no such light")
    );
    let vast = Puzzle::new(
        Board::dark(Size::square(2100).unwrap()),
        Rules::new(3, false, "row-column".parse().unwrap()),
    );
    assert!(matches!(vast, Err(PuzzleError::TooLarge { .. })));
}
